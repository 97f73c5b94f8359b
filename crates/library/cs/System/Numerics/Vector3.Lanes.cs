// Generated from templates/SmallVector.cs.in by tests/templates.rs.
using Whet;

namespace System.Numerics;

[InVectors(12)]
public unsafe partial struct Vector3 : IEquatable<Vector3>, IFormattable
{
    public Vector3(float value) => this = Lanes<Vector3, float>.Splat(value);
    public Vector3(ReadOnlySpan<float> values) => this = Elements<Vector3, float>.From(values);

    public static Vector3 Zero => default;
    public static Vector3 One => new(1);
    public static Vector3 UnitX => new() { X = 1 };
    public static Vector3 UnitY => new() { Y = 1 };
    public static Vector3 AllBitsSet => Lanes<Vector3, float>.SplatBits(-1);
    public static Vector3 E => new(float.E);
    public static Vector3 Pi => new(float.Pi);
    public static Vector3 Tau => new(float.Tau);
    public static Vector3 Epsilon => new(float.Epsilon);
    public static Vector3 NaN => new(float.NaN);
    public static Vector3 NegativeZero => new(float.NegativeZero);
    public static Vector3 PositiveInfinity => new(float.PositiveInfinity);
    public static Vector3 NegativeInfinity => new(float.NegativeInfinity);

    public float this[int index] { readonly get => this.GetElement(
        index); set => this = this.WithElement(index, value); }

    public static Vector3 operator +(Vector3 left, Vector3 right) => Lanes<Vector3, float>.Add(left, right);
    public static Vector3 operator -(Vector3 left, Vector3 right) => Lanes<Vector3, float>.Subtract(left, right);
    public static Vector3 operator *(Vector3 left, Vector3 right) => Lanes<Vector3, float>.Multiply(left, right);
    public static Vector3 operator *(Vector3 left, float right) =>
        Lanes<Vector3, float>.Multiply(left, Lanes<Vector3, float>.Splat(right));
    public static Vector3 operator *(float left, Vector3 right) =>
        Lanes<Vector3, float>.Multiply(Lanes<Vector3, float>.Splat(left), right);
    public static Vector3 operator /(Vector3 left, Vector3 right) => Lanes<Vector3, float>.Divide(left, right);
    public static Vector3 operator /(Vector3 left, float right) =>
        Lanes<Vector3, float>.Divide(left, Lanes<Vector3, float>.Splat(right));
    public static Vector3 operator &(Vector3 left, Vector3 right) => Lanes<Vector3, float>.And(left, right);
    public static Vector3 operator |(Vector3 left, Vector3 right) => Lanes<Vector3, float>.Or(left, right);
    public static Vector3 operator ^(Vector3 left, Vector3 right) => Lanes<Vector3, float>.Xor(left, right);
    public static Vector3 operator <<(Vector3 value, int shiftCount) =>
        Lanes<Vector3, float>.ShiftLeft(value, shiftCount);
    public static Vector3 operator >>(Vector3 value, int shiftCount) =>
        Lanes<Vector3, float>.ShiftRight(value, shiftCount);
    public static Vector3 operator >>>(Vector3 value, int shiftCount) =>
        Lanes<Vector3, float>.ShiftRightLogical(value, shiftCount);
    public static Vector3 operator +(Vector3 value) => value;
    public static Vector3 operator -(Vector3 value) => Lanes<Vector3, float>.Negate(value);
    public static Vector3 operator ~(Vector3 value) => Lanes<Vector3, float>.Not(value);
    public static bool operator ==(Vector3 left, Vector3 right) =>
        Lanes<Vector3, float>.All(Lanes<Vector3, float>.Equal(left, right));
    public static bool operator !=(Vector3 left, Vector3 right) => !(left == right);

    public readonly bool Equals(Vector3 other) => Lanes<Vector3, float>.Same(this, other);
    public override readonly bool Equals(object obj) => obj is Vector3 other && Equals(other);
    public override readonly int GetHashCode() => Elements<Vector3, float>.Hash(this);
    public override readonly string ToString() => ToString("G", null);
    public readonly string ToString(string format) => ToString(format, null);
    public readonly string ToString(string format, IFormatProvider formatProvider) =>
        Elements<Vector3, float>.Text(this, format, formatProvider);

    public readonly float Length() => MathF.Sqrt(Dot(this, this));
    public readonly float LengthSquared() => Dot(this, this);
    public readonly void CopyTo(float[] array) => Elements<Vector3, float>.CopyTo(this, array);
    public readonly void CopyTo(float[] array, int index) => Elements<Vector3, float>.CopyTo(this, array, index);
    public readonly void CopyTo(Span<float> destination) => Elements<Vector3, float>.CopyTo(this, destination);
    public readonly bool TryCopyTo(Span<float> destination) => Elements<Vector3, float>.TryCopyTo(this, destination);

    public static Vector3 Create(float value) => new(value);
    public static Vector3 Create(ReadOnlySpan<float> values) => new(values);
    public static Vector3 CreateScalar(float x) => new() { X = x };
    public static Vector3 CreateScalarUnsafe(float x) => CreateScalar(x);

    public static float Distance(Vector3 value1, Vector3 value2) => (value1 - value2).Length();
    public static float DistanceSquared(Vector3 value1, Vector3 value2) => (value1 - value2).LengthSquared();
    public static Vector3 Normalize(Vector3 value) => value / value.Length();
    public static Vector3 Lerp(Vector3 value1, Vector3 value2, float amount) =>
        Lerp(value1, value2, new Vector3(amount));
    public static Vector3 Lerp(Vector3 value1, Vector3 value2, Vector3 amount) =>
        Lanes<Vector3, float>.Lerp(value1, value2, amount);
    public static Vector3 Reflect(Vector3 vector, Vector3 normal) =>
        FusedMultiplyAdd(new(-2 * Dot(vector, normal)), normal, vector);

    // .NET adds four lanes, of which the spare ones are zero. That makes a sum of negative zeros positive.
    public static float Sum(Vector3 value) => Lanes<Vector3, float>.Sum(value) + 0;
    public static float Dot(Vector3 vector1, Vector3 vector2) => Sum(vector1 * vector2);

    public static Vector3 Add(Vector3 left, Vector3 right) => left + right;
    public static Vector3 Subtract(Vector3 left, Vector3 right) => left - right;
    public static Vector3 Multiply(Vector3 left, Vector3 right) => left * right;
    public static Vector3 Divide(Vector3 left, Vector3 right) => left / right;
    public static Vector3 BitwiseAnd(Vector3 left, Vector3 right) => left & right;
    public static Vector3 BitwiseOr(Vector3 left, Vector3 right) => left | right;
    public static Vector3 Xor(Vector3 left, Vector3 right) => left ^ right;
    public static Vector3 Multiply(Vector3 left, float right) => left * right;
    public static Vector3 Multiply(float left, Vector3 right) => left * right;
    public static Vector3 Divide(Vector3 left, float divisor) => left / divisor;
    public static Vector3 AndNot(Vector3 left, Vector3 right) => left & ~right;
    public static Vector3 Negate(Vector3 value) => -value;
    public static Vector3 OnesComplement(Vector3 value) => ~value;
    public static Vector3 Abs(Vector3 value) => Lanes<Vector3, float>.Abs(value);
    public static Vector3 SquareRoot(Vector3 value) => Lanes<Vector3, float>.Sqrt(value);
    public static Vector3 CopySign(Vector3 value, Vector3 sign) => Lanes<Vector3, float>.CopySign(value, sign);
    public static Vector3 ConditionalSelect(Vector3 condition, Vector3 left, Vector3 right) =>
        Lanes<Vector3, float>.Select(condition, left, right);

    public static Vector3 Min(Vector3 value1, Vector3 value2) => Lanes<Vector3, float>.Min(value1, value2);
    public static Vector3 MinNative(Vector3 value1, Vector3 value2) => Lanes<Vector3, float>.MinNative(value1, value2);
    public static Vector3 MinNumber(Vector3 value1, Vector3 value2) => Lanes<Vector3, float>.MinNumber(value1, value2);
    public static Vector3 MinMagnitude(Vector3 value1, Vector3 value2) =>
        Lanes<Vector3, float>.MinMagnitude(value1, value2);
    public static Vector3 MinMagnitudeNumber(Vector3 value1, Vector3 value2) =>
        Lanes<Vector3, float>.MinMagnitudeNumber(value1, value2);
    public static Vector3 Max(Vector3 value1, Vector3 value2) => Lanes<Vector3, float>.Max(value1, value2);
    public static Vector3 MaxNative(Vector3 value1, Vector3 value2) => Lanes<Vector3, float>.MaxNative(value1, value2);
    public static Vector3 MaxNumber(Vector3 value1, Vector3 value2) => Lanes<Vector3, float>.MaxNumber(value1, value2);
    public static Vector3 MaxMagnitude(Vector3 value1, Vector3 value2) =>
        Lanes<Vector3, float>.MaxMagnitude(value1, value2);
    public static Vector3 MaxMagnitudeNumber(Vector3 value1, Vector3 value2) =>
        Lanes<Vector3, float>.MaxMagnitudeNumber(value1, value2);
    public static Vector3 Clamp(Vector3 value1, Vector3 min, Vector3 max) => Min(Max(value1, min), max);
    public static Vector3 ClampNative(Vector3 value1, Vector3 min, Vector3 max) =>
        MinNative(MaxNative(value1, min), max);

    public static Vector3 Equals(Vector3 left, Vector3 right) => Lanes<Vector3, float>.Equal(left, right);
    public static bool EqualsAll(Vector3 left, Vector3 right) =>
        Lanes<Vector3, float>.All(Lanes<Vector3, float>.Equal(left, right));
    public static bool EqualsAny(Vector3 left, Vector3 right) =>
        Lanes<Vector3, float>.Any(Lanes<Vector3, float>.Equal(left, right));
    public static Vector3 LessThan(Vector3 left, Vector3 right) => Lanes<Vector3, float>.Less(left, right);
    public static bool LessThanAll(Vector3 left, Vector3 right) =>
        Lanes<Vector3, float>.All(Lanes<Vector3, float>.Less(left, right));
    public static bool LessThanAny(Vector3 left, Vector3 right) =>
        Lanes<Vector3, float>.Any(Lanes<Vector3, float>.Less(left, right));
    public static Vector3 LessThanOrEqual(Vector3 left, Vector3 right) =>
        Lanes<Vector3, float>.LessOrEqual(left, right);
    public static bool LessThanOrEqualAll(Vector3 left, Vector3 right) =>
        Lanes<Vector3, float>.All(Lanes<Vector3, float>.LessOrEqual(left, right));
    public static bool LessThanOrEqualAny(Vector3 left, Vector3 right) =>
        Lanes<Vector3, float>.Any(Lanes<Vector3, float>.LessOrEqual(left, right));
    public static Vector3 GreaterThan(Vector3 left, Vector3 right) => Lanes<Vector3, float>.Less(right, left);
    public static bool GreaterThanAll(Vector3 left, Vector3 right) =>
        Lanes<Vector3, float>.All(Lanes<Vector3, float>.Less(right, left));
    public static bool GreaterThanAny(Vector3 left, Vector3 right) =>
        Lanes<Vector3, float>.Any(Lanes<Vector3, float>.Less(right, left));
    public static Vector3 GreaterThanOrEqual(Vector3 left, Vector3 right) =>
        Lanes<Vector3, float>.LessOrEqual(right, left);
    public static bool GreaterThanOrEqualAll(Vector3 left, Vector3 right) =>
        Lanes<Vector3, float>.All(Lanes<Vector3, float>.LessOrEqual(right, left));
    public static bool GreaterThanOrEqualAny(Vector3 left, Vector3 right) =>
        Lanes<Vector3, float>.Any(Lanes<Vector3, float>.LessOrEqual(right, left));

    public static bool All(Vector3 vector, float value) =>
        Lanes<Vector3, float>.All(Lanes<Vector3, float>.Equal(vector, Lanes<Vector3, float>.Splat(value)));
    public static bool AllWhereAllBitsSet(Vector3 vector) =>
        Lanes<Vector3, float>.All(Lanes<Vector3, float>.IsAllSet(vector));
    public static bool Any(Vector3 vector, float value) =>
        Lanes<Vector3, float>.Any(Lanes<Vector3, float>.Equal(vector, Lanes<Vector3, float>.Splat(value)));
    public static bool AnyWhereAllBitsSet(Vector3 vector) =>
        Lanes<Vector3, float>.Any(Lanes<Vector3, float>.IsAllSet(vector));
    public static bool None(Vector3 vector, float value) =>
        !Lanes<Vector3, float>.Any(Lanes<Vector3, float>.Equal(vector, Lanes<Vector3, float>.Splat(value)));
    public static bool NoneWhereAllBitsSet(Vector3 vector) =>
        !Lanes<Vector3, float>.Any(Lanes<Vector3, float>.IsAllSet(vector));
    public static int Count(Vector3 vector, float value) =>
        Lanes<Vector3, float>.CountOf(Lanes<Vector3, float>.Equal(vector, Lanes<Vector3, float>.Splat(value)));
    public static int CountWhereAllBitsSet(Vector3 vector) =>
        Lanes<Vector3, float>.CountOf(Lanes<Vector3, float>.IsAllSet(vector));
    public static int IndexOf(Vector3 vector, float value) =>
        Lanes<Vector3, float>.First(Lanes<Vector3, float>.Equal(vector, Lanes<Vector3, float>.Splat(value)));
    public static int IndexOfWhereAllBitsSet(Vector3 vector) =>
        Lanes<Vector3, float>.First(Lanes<Vector3, float>.IsAllSet(vector));
    public static int LastIndexOf(Vector3 vector, float value) =>
        Lanes<Vector3, float>.Last(Lanes<Vector3, float>.Equal(vector, Lanes<Vector3, float>.Splat(value)));
    public static int LastIndexOfWhereAllBitsSet(Vector3 vector) =>
        Lanes<Vector3, float>.Last(Lanes<Vector3, float>.IsAllSet(vector));

    public static Vector3 IsZero(Vector3 vector) => Lanes<Vector3, float>.Equal(vector, default);
    public static Vector3 IsPositive(Vector3 vector) => ~IsNegative(vector);
    public static Vector3 IsEvenInteger(Vector3 vector) => Lanes<Vector3, float>.IsEven(vector);
    public static Vector3 IsOddInteger(Vector3 vector) => Lanes<Vector3, float>.IsOdd(vector);
    public static Vector3 IsNegative(Vector3 vector) => Lanes<Vector3, float>.IsNegative(vector);
    public static Vector3 IsInteger(Vector3 vector) => Lanes<Vector3, float>.IsInteger(vector);
    public static Vector3 IsNaN(Vector3 vector) => Lanes<Vector3, float>.IsNaN(vector);
    public static Vector3 IsFinite(Vector3 vector) => Lanes<Vector3, float>.IsFinite(vector);
    public static Vector3 IsNormal(Vector3 vector) => Lanes<Vector3, float>.IsNormal(vector);
    public static Vector3 IsSubnormal(Vector3 vector) => Lanes<Vector3, float>.IsSubnormal(vector);
    public static Vector3 IsInfinity(Vector3 vector) => Lanes<Vector3, float>.IsInfinity(vector);
    public static Vector3 IsPositiveInfinity(Vector3 vector) =>
        Lanes<Vector3, float>.Is(vector, double.PositiveInfinity);
    public static Vector3 IsNegativeInfinity(Vector3 vector) =>
        Lanes<Vector3, float>.Is(vector, double.NegativeInfinity);

    public static Vector3 Load(float* source) => Elements<Vector3, float>.Load(ref *source);
    public static Vector3 LoadAligned(float* source) => Elements<Vector3, float>.Load(ref *source);
    public static Vector3 LoadAlignedNonTemporal(float* source) => Elements<Vector3, float>.Load(ref *source);
    public static Vector3 LoadUnsafe(ref readonly float source) => Elements<Vector3, float>.Load(in source);
    public static Vector3 LoadUnsafe(ref readonly float source, nuint elementOffset) =>
        Elements<Vector3, float>.Load(in source, elementOffset);

    public static Vector3 Truncate(Vector3 vector) => Lanes<Vector3, float>.Truncate(vector);
    public static Vector3 Round(Vector3 vector) => Lanes<Vector3, float>.RoundToEven(vector);
    public static Vector3 Round(Vector3 vector, MidpointRounding mode) => Lanes<Vector3, float>.Round(vector, mode);
    public static Vector3 FusedMultiplyAdd(Vector3 left, Vector3 right, Vector3 addend) =>
        Lanes<Vector3, float>.FusedMultiplyAdd(left, right, addend);
    public static Vector3 MultiplyAddEstimate(Vector3 left, Vector3 right, Vector3 addend) =>
        FusedMultiplyAdd(left, right, addend);
    public static Vector3 DegreesToRadians(Vector3 degrees) => Lanes<Vector3, float>.DegreesToRadians(degrees);
    public static Vector3 RadiansToDegrees(Vector3 radians) => Lanes<Vector3, float>.RadiansToDegrees(radians);
    public static Vector3 Hypot(Vector3 x, Vector3 y) => Elements<Vector3, float>.Map(x, y, float.Hypot);
    public static Vector3 Exp(Vector3 vector) => Elements<Vector3, float>.Map(vector, float.Exp);
    public static Vector3 Log(Vector3 vector) => Elements<Vector3, float>.Map(vector, float.Log);
    public static Vector3 Log2(Vector3 vector) => Elements<Vector3, float>.Map(vector, float.Log2);
    public static Vector3 Sin(Vector3 vector) => Elements<Vector3, float>.Map(vector, float.Sin);
    public static Vector3 Cos(Vector3 vector) => Elements<Vector3, float>.Map(vector, float.Cos);
    public static (Vector3 Sin, Vector3 Cos) SinCos(Vector3 vector) => (Sin(vector), Cos(vector));
}

public static unsafe partial class Vector
{
    public static float ToScalar(this Vector3 vector) => Elements<Vector3, float>.Get(vector, 0);
    public static float GetElement(this Vector3 vector, int index) =>
        Elements<Vector3, float>.Get(vector, index, nameof(index));
    public static Vector3 WithElement(this Vector3 vector, int index, float value) =>
        Elements<Vector3, float>.With(vector, index, value, nameof(index));
    public static uint ExtractMostSignificantBits(this Vector3 vector) => (uint)Lanes<Vector3, float>.Signs(vector);
    public static void Store(this Vector3 source, float* destination) =>
        Elements<Vector3, float>.Store(source, ref *destination);
    public static void StoreAligned(this Vector3 source, float* destination) => source.Store(destination);
    public static void StoreAlignedNonTemporal(this Vector3 source, float* destination) => source.Store(destination);
    public static void StoreUnsafe(this Vector3 source, ref float destination) =>
        Elements<Vector3, float>.Store(source, ref destination);
    public static void StoreUnsafe(this Vector3 source, ref float destination, nuint elementOffset) =>
        Elements<Vector3, float>.Store(source, ref destination, elementOffset);
}
