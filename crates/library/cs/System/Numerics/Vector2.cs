namespace System.Numerics;

public struct Vector2(float x, float y) : IEquatable<Vector2>, IFormattable
{
    public float X = x, Y = y;

    public Vector2(float value) : this(value, value) { }
    public Vector2(ReadOnlySpan<float> values) : this(values[..2][0], values[1]) { }

    readonly Vector4 Wide => new(X, Y, 0, 0);
    static Vector2 Of(Vector4 wide) => new(wide.X, wide.Y);

    public static Vector2 Zero => default;
    public static Vector2 One => new(1);
    public static Vector2 UnitX => Of(Vector4.UnitX);
    public static Vector2 UnitY => Of(Vector4.UnitY);

    public float this[int index] { readonly get => Vector4.Lane(in X, 2, index); set => Vector4.Lane(in X, 2, index) = value; }

    public static Vector2 operator +(Vector2 left, Vector2 right) => Of(left.Wide + right.Wide);
    public static Vector2 operator -(Vector2 left, Vector2 right) => Of(left.Wide - right.Wide);
    public static Vector2 operator *(Vector2 left, Vector2 right) => Of(left.Wide * right.Wide);
    public static Vector2 operator /(Vector2 left, Vector2 right) => Of(left.Wide / right.Wide);
    public static Vector2 operator *(Vector2 left, float right) => Of(left.Wide * right);
    public static Vector2 operator *(float left, Vector2 right) => right * left;
    public static Vector2 operator /(Vector2 value1, float value2) => Of(value1.Wide / value2);
    public static Vector2 operator -(Vector2 value) => Of(-value.Wide);
    public static bool operator ==(Vector2 left, Vector2 right) => left.Wide == right.Wide;
    public static bool operator !=(Vector2 left, Vector2 right) => left.Wide != right.Wide;

    public static Vector2 Add(Vector2 left, Vector2 right) => left + right;
    public static Vector2 Subtract(Vector2 left, Vector2 right) => left - right;
    public static Vector2 Multiply(Vector2 left, Vector2 right) => left * right;
    public static Vector2 Multiply(Vector2 left, float right) => left * right;
    public static Vector2 Multiply(float left, Vector2 right) => left * right;
    public static Vector2 Divide(Vector2 left, Vector2 right) => left / right;
    public static Vector2 Divide(Vector2 left, float divisor) => left / divisor;
    public static Vector2 Negate(Vector2 value) => -value;
    public static Vector2 Min(Vector2 value1, Vector2 value2) => Of(Vector4.Min(value1.Wide, value2.Wide));
    public static Vector2 Max(Vector2 value1, Vector2 value2) => Of(Vector4.Max(value1.Wide, value2.Wide));
    public static Vector2 Abs(Vector2 value) => Of(Vector4.Abs(value.Wide));
    public static Vector2 SquareRoot(Vector2 value) => Of(Vector4.SquareRoot(value.Wide));
    public static Vector2 Clamp(Vector2 value1, Vector2 min, Vector2 max) => Min(Max(value1, min), max);
    public static Vector2 Lerp(Vector2 value1, Vector2 value2, float amount) => Of(Vector4.Lerp(value1.Wide, value2.Wide, amount));
    public static Vector2 Reflect(Vector2 vector, Vector2 normal) => Of(Vector4.Fused(normal.Wide, -2 * Dot(vector, normal), vector.Wide));
    public static Vector2 Normalize(Vector2 value) => value / value.Length();
    public static float Distance(Vector2 value1, Vector2 value2) => (value1 - value2).Length();
    public static float DistanceSquared(Vector2 value1, Vector2 value2) => (value1 - value2).LengthSquared();
    public static float Dot(Vector2 value1, Vector2 value2) => Vector4.Dot(value1.Wide, value2.Wide);

    public readonly float Length() => MathF.Sqrt(LengthSquared());
    public readonly float LengthSquared() => Dot(this, this);
    public readonly void CopyTo(Span<float> destination) => new ReadOnlySpan<float>(ref Vector4.Lane(in X, 2, 0), 2).CopyTo(destination);
    public readonly bool Equals(Vector2 other) => Wide.Equals(other.Wide);
    public override readonly bool Equals(object obj) => obj is Vector2 other && Equals(other);
    public override readonly int GetHashCode() => HashCode.Combine(X, Y);
    public override readonly string ToString() => ToString("G", null);
    public readonly string ToString(string format) => ToString(format, null);
    public readonly string ToString(string format, IFormatProvider formatProvider) => Vector4.Text([X, Y], format, formatProvider);
}
