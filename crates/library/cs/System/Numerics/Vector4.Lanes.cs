// Generated from templates/SmallVector.cs.in by tests/templates.rs.
using Whet;

namespace System.Numerics;

[InVectors(16)]
public unsafe partial struct Vector4 : IEquatable<Vector4>, IFormattable
{
    public Vector4(float value) => this = Lanes<Vector4, float>.Splat(value);
    public Vector4(ReadOnlySpan<float> values) => this = Elements<Vector4, float>.From(values);

    public static Vector4 Zero => default;
    public static Vector4 One => new(1);
    public static Vector4 UnitX => new() { X = 1 };
    public static Vector4 UnitY => new() { Y = 1 };
    public static Vector4 AllBitsSet => Lanes<Vector4, float>.SplatBits(-1);
    public static Vector4 E => new(float.E);
    public static Vector4 Pi => new(float.Pi);
    public static Vector4 Tau => new(float.Tau);
    public static Vector4 Epsilon => new(float.Epsilon);
    public static Vector4 NaN => new(float.NaN);
    public static Vector4 NegativeZero => new(float.NegativeZero);
    public static Vector4 PositiveInfinity => new(float.PositiveInfinity);
    public static Vector4 NegativeInfinity => new(float.NegativeInfinity);

    public float this[int index] { readonly get => this.GetElement(
        index); set => this = this.WithElement(index, value); }

    public static Vector4 operator +(Vector4 left, Vector4 right) => Lanes<Vector4, float>.Add(left, right);
    public static Vector4 operator -(Vector4 left, Vector4 right) => Lanes<Vector4, float>.Subtract(left, right);
    public static Vector4 operator *(Vector4 left, Vector4 right) => Lanes<Vector4, float>.Multiply(left, right);
    public static Vector4 operator *(Vector4 left, float right) =>
        Lanes<Vector4, float>.Multiply(left, Lanes<Vector4, float>.Splat(right));
    public static Vector4 operator *(float left, Vector4 right) =>
        Lanes<Vector4, float>.Multiply(Lanes<Vector4, float>.Splat(left), right);
    public static Vector4 operator /(Vector4 left, Vector4 right) => Lanes<Vector4, float>.Divide(left, right);
    public static Vector4 operator /(Vector4 left, float right) =>
        Lanes<Vector4, float>.Divide(left, Lanes<Vector4, float>.Splat(right));
    public static Vector4 operator &(Vector4 left, Vector4 right) => Lanes<Vector4, float>.And(left, right);
    public static Vector4 operator |(Vector4 left, Vector4 right) => Lanes<Vector4, float>.Or(left, right);
    public static Vector4 operator ^(Vector4 left, Vector4 right) => Lanes<Vector4, float>.Xor(left, right);
    public static Vector4 operator <<(Vector4 value, int shiftCount) =>
        Lanes<Vector4, float>.ShiftLeft(value, shiftCount);
    public static Vector4 operator >>(Vector4 value, int shiftCount) =>
        Lanes<Vector4, float>.ShiftRight(value, shiftCount);
    public static Vector4 operator >>>(Vector4 value, int shiftCount) =>
        Lanes<Vector4, float>.ShiftRightLogical(value, shiftCount);
    public static Vector4 operator +(Vector4 value) => value;
    public static Vector4 operator -(Vector4 value) => Lanes<Vector4, float>.Negate(value);
    public static Vector4 operator ~(Vector4 value) => Lanes<Vector4, float>.Not(value);
    public static bool operator ==(Vector4 left, Vector4 right) =>
        Lanes<Vector4, float>.All(Lanes<Vector4, float>.Equal(left, right));
    public static bool operator !=(Vector4 left, Vector4 right) => !(left == right);

    public readonly bool Equals(Vector4 other) => Lanes<Vector4, float>.Same(this, other);
    public override readonly bool Equals(object obj) => obj is Vector4 other && Equals(other);
    public override readonly int GetHashCode() => Elements<Vector4, float>.Hash(this);
    public override readonly string ToString() => ToString("G", null);
    public readonly string ToString(string format) => ToString(format, null);
    public readonly string ToString(string format, IFormatProvider formatProvider) =>
        Elements<Vector4, float>.Text(this, format, formatProvider);

    public readonly float Length() => MathF.Sqrt(Dot(this, this));
    public readonly float LengthSquared() => Dot(this, this);
    public readonly void CopyTo(float[] array) => Elements<Vector4, float>.CopyTo(this, array);
    public readonly void CopyTo(float[] array, int index) => Elements<Vector4, float>.CopyTo(this, array, index);
    public readonly void CopyTo(Span<float> destination) => Elements<Vector4, float>.CopyTo(this, destination);
    public readonly bool TryCopyTo(Span<float> destination) => Elements<Vector4, float>.TryCopyTo(this, destination);

    public static Vector4 Create(float value) => new(value);
    public static Vector4 Create(ReadOnlySpan<float> values) => new(values);
    public static Vector4 CreateScalar(float x) => new() { X = x };
    public static Vector4 CreateScalarUnsafe(float x) => CreateScalar(x);

    public static float Distance(Vector4 value1, Vector4 value2) => (value1 - value2).Length();
    public static float DistanceSquared(Vector4 value1, Vector4 value2) => (value1 - value2).LengthSquared();
    public static Vector4 Normalize(Vector4 vector) => vector / vector.Length();
    public static Vector4 Lerp(Vector4 value1, Vector4 value2, float amount) =>
        Lerp(value1, value2, new Vector4(amount));
    public static Vector4 Lerp(Vector4 value1, Vector4 value2, Vector4 amount) =>
        Lanes<Vector4, float>.Lerp(value1, value2, amount);
    public static float Sum(Vector4 value) => Lanes<Vector4, float>.Sum(value);
    public static float Dot(Vector4 vector1, Vector4 vector2) => Sum(vector1 * vector2);

    public static Vector4 Add(Vector4 left, Vector4 right) => left + right;
    public static Vector4 Subtract(Vector4 left, Vector4 right) => left - right;
    public static Vector4 Multiply(Vector4 left, Vector4 right) => left * right;
    public static Vector4 Divide(Vector4 left, Vector4 right) => left / right;
    public static Vector4 BitwiseAnd(Vector4 left, Vector4 right) => left & right;
    public static Vector4 BitwiseOr(Vector4 left, Vector4 right) => left | right;
    public static Vector4 Xor(Vector4 left, Vector4 right) => left ^ right;
    public static Vector4 Multiply(Vector4 left, float right) => left * right;
    public static Vector4 Multiply(float left, Vector4 right) => left * right;
    public static Vector4 Divide(Vector4 left, float divisor) => left / divisor;
    public static Vector4 AndNot(Vector4 left, Vector4 right) => left & ~right;
    public static Vector4 Negate(Vector4 value) => -value;
    public static Vector4 OnesComplement(Vector4 value) => ~value;
    public static Vector4 Abs(Vector4 value) => Lanes<Vector4, float>.Abs(value);
    public static Vector4 SquareRoot(Vector4 value) => Lanes<Vector4, float>.Sqrt(value);
    public static Vector4 CopySign(Vector4 value, Vector4 sign) => Lanes<Vector4, float>.CopySign(value, sign);
    public static Vector4 ConditionalSelect(Vector4 condition, Vector4 left, Vector4 right) =>
        Lanes<Vector4, float>.Select(condition, left, right);

    public static Vector4 Min(Vector4 value1, Vector4 value2) => Lanes<Vector4, float>.Min(value1, value2);
    public static Vector4 MinNative(Vector4 value1, Vector4 value2) => Lanes<Vector4, float>.MinNative(value1, value2);
    public static Vector4 MinNumber(Vector4 value1, Vector4 value2) => Lanes<Vector4, float>.MinNumber(value1, value2);
    public static Vector4 MinMagnitude(Vector4 value1, Vector4 value2) =>
        Lanes<Vector4, float>.MinMagnitude(value1, value2);
    public static Vector4 MinMagnitudeNumber(Vector4 value1, Vector4 value2) =>
        Lanes<Vector4, float>.MinMagnitudeNumber(value1, value2);
    public static Vector4 Max(Vector4 value1, Vector4 value2) => Lanes<Vector4, float>.Max(value1, value2);
    public static Vector4 MaxNative(Vector4 value1, Vector4 value2) => Lanes<Vector4, float>.MaxNative(value1, value2);
    public static Vector4 MaxNumber(Vector4 value1, Vector4 value2) => Lanes<Vector4, float>.MaxNumber(value1, value2);
    public static Vector4 MaxMagnitude(Vector4 value1, Vector4 value2) =>
        Lanes<Vector4, float>.MaxMagnitude(value1, value2);
    public static Vector4 MaxMagnitudeNumber(Vector4 value1, Vector4 value2) =>
        Lanes<Vector4, float>.MaxMagnitudeNumber(value1, value2);
    public static Vector4 Clamp(Vector4 value1, Vector4 min, Vector4 max) => Min(Max(value1, min), max);
    public static Vector4 ClampNative(Vector4 value1, Vector4 min, Vector4 max) =>
        MinNative(MaxNative(value1, min), max);

    public static Vector4 Equals(Vector4 left, Vector4 right) => Lanes<Vector4, float>.Equal(left, right);
    public static bool EqualsAll(Vector4 left, Vector4 right) =>
        Lanes<Vector4, float>.All(Lanes<Vector4, float>.Equal(left, right));
    public static bool EqualsAny(Vector4 left, Vector4 right) =>
        Lanes<Vector4, float>.Any(Lanes<Vector4, float>.Equal(left, right));
    public static Vector4 LessThan(Vector4 left, Vector4 right) => Lanes<Vector4, float>.Less(left, right);
    public static bool LessThanAll(Vector4 left, Vector4 right) =>
        Lanes<Vector4, float>.All(Lanes<Vector4, float>.Less(left, right));
    public static bool LessThanAny(Vector4 left, Vector4 right) =>
        Lanes<Vector4, float>.Any(Lanes<Vector4, float>.Less(left, right));
    public static Vector4 LessThanOrEqual(Vector4 left, Vector4 right) =>
        Lanes<Vector4, float>.LessOrEqual(left, right);
    public static bool LessThanOrEqualAll(Vector4 left, Vector4 right) =>
        Lanes<Vector4, float>.All(Lanes<Vector4, float>.LessOrEqual(left, right));
    public static bool LessThanOrEqualAny(Vector4 left, Vector4 right) =>
        Lanes<Vector4, float>.Any(Lanes<Vector4, float>.LessOrEqual(left, right));
    public static Vector4 GreaterThan(Vector4 left, Vector4 right) => Lanes<Vector4, float>.Less(right, left);
    public static bool GreaterThanAll(Vector4 left, Vector4 right) =>
        Lanes<Vector4, float>.All(Lanes<Vector4, float>.Less(right, left));
    public static bool GreaterThanAny(Vector4 left, Vector4 right) =>
        Lanes<Vector4, float>.Any(Lanes<Vector4, float>.Less(right, left));
    public static Vector4 GreaterThanOrEqual(Vector4 left, Vector4 right) =>
        Lanes<Vector4, float>.LessOrEqual(right, left);
    public static bool GreaterThanOrEqualAll(Vector4 left, Vector4 right) =>
        Lanes<Vector4, float>.All(Lanes<Vector4, float>.LessOrEqual(right, left));
    public static bool GreaterThanOrEqualAny(Vector4 left, Vector4 right) =>
        Lanes<Vector4, float>.Any(Lanes<Vector4, float>.LessOrEqual(right, left));

    public static bool All(Vector4 vector, float value) =>
        Lanes<Vector4, float>.All(Lanes<Vector4, float>.Equal(vector, Lanes<Vector4, float>.Splat(value)));
    public static bool AllWhereAllBitsSet(Vector4 vector) =>
        Lanes<Vector4, float>.All(Lanes<Vector4, float>.IsAllSet(vector));
    public static bool Any(Vector4 vector, float value) =>
        Lanes<Vector4, float>.Any(Lanes<Vector4, float>.Equal(vector, Lanes<Vector4, float>.Splat(value)));
    public static bool AnyWhereAllBitsSet(Vector4 vector) =>
        Lanes<Vector4, float>.Any(Lanes<Vector4, float>.IsAllSet(vector));
    public static bool None(Vector4 vector, float value) =>
        !Lanes<Vector4, float>.Any(Lanes<Vector4, float>.Equal(vector, Lanes<Vector4, float>.Splat(value)));
    public static bool NoneWhereAllBitsSet(Vector4 vector) =>
        !Lanes<Vector4, float>.Any(Lanes<Vector4, float>.IsAllSet(vector));
    public static int Count(Vector4 vector, float value) =>
        Lanes<Vector4, float>.CountOf(Lanes<Vector4, float>.Equal(vector, Lanes<Vector4, float>.Splat(value)));
    public static int CountWhereAllBitsSet(Vector4 vector) =>
        Lanes<Vector4, float>.CountOf(Lanes<Vector4, float>.IsAllSet(vector));
    public static int IndexOf(Vector4 vector, float value) =>
        Lanes<Vector4, float>.First(Lanes<Vector4, float>.Equal(vector, Lanes<Vector4, float>.Splat(value)));
    public static int IndexOfWhereAllBitsSet(Vector4 vector) =>
        Lanes<Vector4, float>.First(Lanes<Vector4, float>.IsAllSet(vector));
    public static int LastIndexOf(Vector4 vector, float value) =>
        Lanes<Vector4, float>.Last(Lanes<Vector4, float>.Equal(vector, Lanes<Vector4, float>.Splat(value)));
    public static int LastIndexOfWhereAllBitsSet(Vector4 vector) =>
        Lanes<Vector4, float>.Last(Lanes<Vector4, float>.IsAllSet(vector));

    public static Vector4 IsZero(Vector4 vector) => Lanes<Vector4, float>.Equal(vector, default);
    public static Vector4 IsPositive(Vector4 vector) => ~IsNegative(vector);
    public static Vector4 IsEvenInteger(Vector4 vector) => Lanes<Vector4, float>.IsEven(vector);
    public static Vector4 IsOddInteger(Vector4 vector) => Lanes<Vector4, float>.IsOdd(vector);
    public static Vector4 IsNegative(Vector4 vector) => Lanes<Vector4, float>.IsNegative(vector);
    public static Vector4 IsInteger(Vector4 vector) => Lanes<Vector4, float>.IsInteger(vector);
    public static Vector4 IsNaN(Vector4 vector) => Lanes<Vector4, float>.IsNaN(vector);
    public static Vector4 IsFinite(Vector4 vector) => Lanes<Vector4, float>.IsFinite(vector);
    public static Vector4 IsNormal(Vector4 vector) => Lanes<Vector4, float>.IsNormal(vector);
    public static Vector4 IsSubnormal(Vector4 vector) => Lanes<Vector4, float>.IsSubnormal(vector);
    public static Vector4 IsInfinity(Vector4 vector) => Lanes<Vector4, float>.IsInfinity(vector);
    public static Vector4 IsPositiveInfinity(Vector4 vector) =>
        Lanes<Vector4, float>.Is(vector, double.PositiveInfinity);
    public static Vector4 IsNegativeInfinity(Vector4 vector) =>
        Lanes<Vector4, float>.Is(vector, double.NegativeInfinity);

    public static Vector4 Load(float* source) => Elements<Vector4, float>.Load(ref *source);
    public static Vector4 LoadAligned(float* source) => Elements<Vector4, float>.Load(ref *source);
    public static Vector4 LoadAlignedNonTemporal(float* source) => Elements<Vector4, float>.Load(ref *source);
    public static Vector4 LoadUnsafe(ref readonly float source) => Elements<Vector4, float>.Load(in source);
    public static Vector4 LoadUnsafe(ref readonly float source, nuint elementOffset) =>
        Elements<Vector4, float>.Load(in source, elementOffset);

    public static Vector4 Truncate(Vector4 vector) => Lanes<Vector4, float>.Truncate(vector);
    public static Vector4 Round(Vector4 vector) => Lanes<Vector4, float>.RoundToEven(vector);
    public static Vector4 Round(Vector4 vector, MidpointRounding mode) => Lanes<Vector4, float>.Round(vector, mode);
    public static Vector4 FusedMultiplyAdd(Vector4 left, Vector4 right, Vector4 addend) =>
        Lanes<Vector4, float>.FusedMultiplyAdd(left, right, addend);
    public static Vector4 MultiplyAddEstimate(Vector4 left, Vector4 right, Vector4 addend) =>
        FusedMultiplyAdd(left, right, addend);
    public static Vector4 DegreesToRadians(Vector4 degrees) => Lanes<Vector4, float>.DegreesToRadians(degrees);
    public static Vector4 RadiansToDegrees(Vector4 radians) => Lanes<Vector4, float>.RadiansToDegrees(radians);
    public static Vector4 Hypot(Vector4 x, Vector4 y) => Elements<Vector4, float>.Map(x, y, float.Hypot);
    public static Vector4 Exp(Vector4 vector) => Elements<Vector4, float>.Map(vector, float.Exp);
    public static Vector4 Log(Vector4 vector) => Elements<Vector4, float>.Map(vector, float.Log);
    public static Vector4 Log2(Vector4 vector) => Elements<Vector4, float>.Map(vector, float.Log2);
    public static Vector4 Sin(Vector4 vector) => Elements<Vector4, float>.Map(vector, float.Sin);
    public static Vector4 Cos(Vector4 vector) => Elements<Vector4, float>.Map(vector, float.Cos);
    public static (Vector4 Sin, Vector4 Cos) SinCos(Vector4 vector) => (Sin(vector), Cos(vector));
}

public static unsafe partial class Vector
{
    public static float ToScalar(this Vector4 vector) => Elements<Vector4, float>.Get(vector, 0);
    public static float GetElement(this Vector4 vector, int index) =>
        Elements<Vector4, float>.Get(vector, index, nameof(index));
    public static Vector4 WithElement(this Vector4 vector, int index, float value) =>
        Elements<Vector4, float>.With(vector, index, value, nameof(index));
    public static uint ExtractMostSignificantBits(this Vector4 vector) => (uint)Lanes<Vector4, float>.Signs(vector);
    public static void Store(this Vector4 source, float* destination) =>
        Elements<Vector4, float>.Store(source, ref *destination);
    public static void StoreAligned(this Vector4 source, float* destination) => source.Store(destination);
    public static void StoreAlignedNonTemporal(this Vector4 source, float* destination) => source.Store(destination);
    public static void StoreUnsafe(this Vector4 source, ref float destination) =>
        Elements<Vector4, float>.Store(source, ref destination);
    public static void StoreUnsafe(this Vector4 source, ref float destination, nuint elementOffset) =>
        Elements<Vector4, float>.Store(source, ref destination, elementOffset);
}
