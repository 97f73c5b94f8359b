namespace System.Numerics;

public struct Vector3(float x, float y, float z) : IEquatable<Vector3>, IFormattable
{
    public float X = x, Y = y, Z = z;

    public Vector3(float value) : this(value, value, value) { }
    public Vector3(ReadOnlySpan<float> values) : this(values[..3][0], values[1], values[2]) { }
    public Vector3(Vector2 value, float z) : this(value.X, value.Y, z) { }

    readonly Vector4 Wide => new(X, Y, Z, 0);
    static Vector3 Of(Vector4 wide) => new(wide.X, wide.Y, wide.Z);

    public static Vector3 Zero => default;
    public static Vector3 One => new(1);
    public static Vector3 UnitX => Of(Vector4.UnitX);
    public static Vector3 UnitY => Of(Vector4.UnitY);
    public static Vector3 UnitZ => Of(Vector4.UnitZ);

    public float this[int index] { readonly get => Vector4.Lane(in X, 3, index); set => Vector4.Lane(in X, 3, index) = value; }

    public static Vector3 operator +(Vector3 left, Vector3 right) => Of(left.Wide + right.Wide);
    public static Vector3 operator -(Vector3 left, Vector3 right) => Of(left.Wide - right.Wide);
    public static Vector3 operator *(Vector3 left, Vector3 right) => Of(left.Wide * right.Wide);
    public static Vector3 operator /(Vector3 left, Vector3 right) => Of(left.Wide / right.Wide);
    public static Vector3 operator *(Vector3 left, float right) => Of(left.Wide * right);
    public static Vector3 operator *(float left, Vector3 right) => right * left;
    public static Vector3 operator /(Vector3 value1, float value2) => Of(value1.Wide / value2);
    public static Vector3 operator -(Vector3 value) => Of(-value.Wide);
    public static bool operator ==(Vector3 left, Vector3 right) => left.Wide == right.Wide;
    public static bool operator !=(Vector3 left, Vector3 right) => left.Wide != right.Wide;

    public static Vector3 Add(Vector3 left, Vector3 right) => left + right;
    public static Vector3 Subtract(Vector3 left, Vector3 right) => left - right;
    public static Vector3 Multiply(Vector3 left, Vector3 right) => left * right;
    public static Vector3 Multiply(Vector3 left, float right) => left * right;
    public static Vector3 Multiply(float left, Vector3 right) => left * right;
    public static Vector3 Divide(Vector3 left, Vector3 right) => left / right;
    public static Vector3 Divide(Vector3 left, float divisor) => left / divisor;
    public static Vector3 Negate(Vector3 value) => -value;
    public static Vector3 Min(Vector3 value1, Vector3 value2) => Of(Vector4.Min(value1.Wide, value2.Wide));
    public static Vector3 Max(Vector3 value1, Vector3 value2) => Of(Vector4.Max(value1.Wide, value2.Wide));
    public static Vector3 Abs(Vector3 value) => Of(Vector4.Abs(value.Wide));
    public static Vector3 SquareRoot(Vector3 value) => Of(Vector4.SquareRoot(value.Wide));
    public static Vector3 Clamp(Vector3 value1, Vector3 min, Vector3 max) => Min(Max(value1, min), max);
    public static Vector3 Lerp(Vector3 value1, Vector3 value2, float amount) => Of(Vector4.Lerp(value1.Wide, value2.Wide, amount));
    public static Vector3 Reflect(Vector3 vector, Vector3 normal) => Of(Vector4.Fused(normal.Wide, -2 * Dot(vector, normal), vector.Wide));
    public static Vector3 Normalize(Vector3 value) => value / value.Length();
    public static float Distance(Vector3 value1, Vector3 value2) => (value1 - value2).Length();
    public static float DistanceSquared(Vector3 value1, Vector3 value2) => (value1 - value2).LengthSquared();
    public static float Dot(Vector3 value1, Vector3 value2) => Vector4.Dot(value1.Wide, value2.Wide);

    public static Vector3 Cross(Vector3 vector1, Vector3 vector2) =>
        new Vector3(vector1.Y, vector1.Z, vector1.X) * new Vector3(vector2.Z, vector2.X, vector2.Y)
        - new Vector3(vector1.Z, vector1.X, vector1.Y) * new Vector3(vector2.Y, vector2.Z, vector2.X);

    public readonly float Length() => MathF.Sqrt(LengthSquared());
    public readonly float LengthSquared() => Dot(this, this);
    public readonly void CopyTo(Span<float> destination) => new ReadOnlySpan<float>(ref Vector4.Lane(in X, 3, 0), 3).CopyTo(destination);
    public readonly bool Equals(Vector3 other) => Wide.Equals(other.Wide);
    public override readonly bool Equals(object obj) => obj is Vector3 other && Equals(other);
    public override readonly int GetHashCode() => HashCode.Combine(X, Y, Z);
    public override readonly string ToString() => ToString("G", null);
    public readonly string ToString(string format) => ToString(format, null);
    public readonly string ToString(string format, IFormatProvider formatProvider) => Vector4.Text([X, Y, Z], format, formatProvider);
}
