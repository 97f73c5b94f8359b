using System.Globalization;
using System.Runtime.CompilerServices;
using Whet;

namespace System.Numerics;

/// <summary>The smaller vectors compute as this one; the optimiser drops the lanes that they do not read.</summary>
public struct Vector4(float x, float y, float z, float w) : IEquatable<Vector4>, IFormattable
{
    public float X = x, Y = y, Z = z, W = w;

    public Vector4(float value) : this(value, value, value, value) { }
    public Vector4(Vector2 value, float z, float w) : this(value.X, value.Y, z, w) { }
    public Vector4(Vector3 value, float w) : this(value.X, value.Y, value.Z, w) { }
    public Vector4(ReadOnlySpan<float> values) : this(values[..4][0], values[1], values[2], values[3]) { }

    public static Vector4 Zero => default;
    public static Vector4 One => new(1);
    public static Vector4 UnitX => new(1, 0, 0, 0);
    public static Vector4 UnitY => new(0, 1, 0, 0);
    public static Vector4 UnitZ => new(0, 0, 1, 0);
    public static Vector4 UnitW => new(0, 0, 0, 1);

    public float this[int index] { readonly get => Lane(in X, 4, index); set => Lane(in X, 4, index) = value; }

    public static Vector4 operator +(Vector4 left, Vector4 right) => Each(left, right, static (a, b) => a + b);
    public static Vector4 operator -(Vector4 left, Vector4 right) => Each(left, right, static (a, b) => a - b);
    public static Vector4 operator *(Vector4 left, Vector4 right) => Each(left, right, static (a, b) => a * b);
    public static Vector4 operator /(Vector4 left, Vector4 right) => Each(left, right, static (a, b) => a / b);
    public static Vector4 operator *(Vector4 left, float right) => left * new Vector4(right);
    public static Vector4 operator *(float left, Vector4 right) => right * left;
    public static Vector4 operator /(Vector4 value1, float value2) => value1 / new Vector4(value2);
    public static Vector4 operator -(Vector4 value) => new(-value.X, -value.Y, -value.Z, -value.W);
    public static bool operator ==(Vector4 left, Vector4 right) => (left.X, left.Y, left.Z, left.W) == (right.X, right.Y, right.Z, right.W);
    public static bool operator !=(Vector4 left, Vector4 right) => !(left == right);

    public static Vector4 Add(Vector4 left, Vector4 right) => left + right;
    public static Vector4 Subtract(Vector4 left, Vector4 right) => left - right;
    public static Vector4 Multiply(Vector4 left, Vector4 right) => left * right;
    public static Vector4 Multiply(Vector4 left, float right) => left * right;
    public static Vector4 Multiply(float left, Vector4 right) => left * right;
    public static Vector4 Divide(Vector4 left, Vector4 right) => left / right;
    public static Vector4 Divide(Vector4 left, float divisor) => left / divisor;
    public static Vector4 Negate(Vector4 value) => -value;
    public static Vector4 Min(Vector4 value1, Vector4 value2) => Each(value1, value2, MathF.Min);
    public static Vector4 Max(Vector4 value1, Vector4 value2) => Each(value1, value2, MathF.Max);
    public static Vector4 Abs(Vector4 value) => Each(value, value, static (a, _) => MathF.Abs(a));
    public static Vector4 SquareRoot(Vector4 value) => Each(value, value, static (a, _) => MathF.Sqrt(a));
    public static Vector4 Clamp(Vector4 value1, Vector4 min, Vector4 max) => Min(Max(value1, min), max);
    public static Vector4 Lerp(Vector4 value1, Vector4 value2, float amount) => Fused(value1, 1 - amount, value2 * amount);
    public static Vector4 Normalize(Vector4 vector) => vector / vector.Length();
    public static float Distance(Vector4 value1, Vector4 value2) => (value1 - value2).Length();
    public static float DistanceSquared(Vector4 value1, Vector4 value2) => (value1 - value2).LengthSquared();
    public static float Dot(Vector4 vector1, Vector4 vector2) => vector1.X * vector2.X + vector1.Y * vector2.Y + (vector1.Z * vector2.Z + vector1.W * vector2.W);

    public readonly float Length() => MathF.Sqrt(LengthSquared());
    public readonly float LengthSquared() => Dot(this, this);
    public readonly void CopyTo(Span<float> destination) => new ReadOnlySpan<float>(ref Lane(in X, 4, 0), 4).CopyTo(destination);
    public readonly bool Equals(Vector4 other) => (X, Y, Z, W).Equals((other.X, other.Y, other.Z, other.W));
    public override readonly bool Equals(object obj) => obj is Vector4 other && Equals(other);
    public override readonly int GetHashCode() => HashCode.Combine(X, Y, Z, W);
    public override readonly string ToString() => ToString("G", null);
    public readonly string ToString(string format) => ToString(format, null);
    public readonly string ToString(string format, IFormatProvider formatProvider) => Text([X, Y, Z, W], format, formatProvider);

    internal static Vector4 Fused(Vector4 value, float factor, Vector4 addend) => Each(value, addend, (a, b) => MathF.FusedMultiplyAdd(a, factor, b));

    internal static string Text(float[] lanes, string format, IFormatProvider provider) =>
        "<" + string.Join(NumberFormatInfo.GetInstance(provider).NumberGroupSeparator + " ", Array.ConvertAll(lanes, lane => lane.ToString(format, provider))) + ">";

    internal static ref float Lane(ref readonly float first, int count, int index)
    {
        if ((uint)index >= (uint)count) Throw.ArgumentOutOfRange(nameof(index));
        return ref Intrinsics.Add(ref Unsafe.AsRef(in first), index);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static Vector4 Each(Vector4 a, Vector4 b, Func<float, float, float> f) => new(f(a.X, b.X), f(a.Y, b.Y), f(a.Z, b.Z), f(a.W, b.W));
}
