// Generated from templates/SmallVector.cs.in by tests/templates.rs.
using Whet;

namespace System.Numerics;

[InVectors(8)]
public unsafe partial struct Vector2 : IEquatable<Vector2>, IFormattable
{
    public Vector2(float value) => this = Lanes<Vector2, float>.Splat(value);
    public Vector2(ReadOnlySpan<float> values) => this = Elements<Vector2, float>.From(values);

    public static Vector2 Zero => default;
    public static Vector2 One => new(1);
    public static Vector2 UnitX => new() { X = 1 };
    public static Vector2 UnitY => new() { Y = 1 };
    public static Vector2 AllBitsSet => Lanes<Vector2, float>.SplatBits(-1);
    public static Vector2 E => new(float.E);
    public static Vector2 Pi => new(float.Pi);
    public static Vector2 Tau => new(float.Tau);
    public static Vector2 Epsilon => new(float.Epsilon);
    public static Vector2 NaN => new(float.NaN);
    public static Vector2 NegativeZero => new(float.NegativeZero);
    public static Vector2 PositiveInfinity => new(float.PositiveInfinity);
    public static Vector2 NegativeInfinity => new(float.NegativeInfinity);

    public float this[int index] { readonly get => this.GetElement(
        index); set => this = this.WithElement(index, value); }

    public static Vector2 operator +(Vector2 left, Vector2 right) => Lanes<Vector2, float>.Add(left, right);
    public static Vector2 operator -(Vector2 left, Vector2 right) => Lanes<Vector2, float>.Subtract(left, right);
    public static Vector2 operator *(Vector2 left, Vector2 right) => Lanes<Vector2, float>.Multiply(left, right);
    public static Vector2 operator *(Vector2 left, float right) =>
        Lanes<Vector2, float>.Multiply(left, Lanes<Vector2, float>.Splat(right));
    public static Vector2 operator *(float left, Vector2 right) =>
        Lanes<Vector2, float>.Multiply(Lanes<Vector2, float>.Splat(left), right);
    public static Vector2 operator /(Vector2 left, Vector2 right) => Lanes<Vector2, float>.Divide(left, right);
    public static Vector2 operator /(Vector2 left, float right) =>
        Lanes<Vector2, float>.Divide(left, Lanes<Vector2, float>.Splat(right));
    public static Vector2 operator &(Vector2 left, Vector2 right) => Lanes<Vector2, float>.And(left, right);
    public static Vector2 operator |(Vector2 left, Vector2 right) => Lanes<Vector2, float>.Or(left, right);
    public static Vector2 operator ^(Vector2 left, Vector2 right) => Lanes<Vector2, float>.Xor(left, right);
    public static Vector2 operator <<(Vector2 value, int shiftCount) =>
        Lanes<Vector2, float>.ShiftLeft(value, shiftCount);
    public static Vector2 operator >>(Vector2 value, int shiftCount) =>
        Lanes<Vector2, float>.ShiftRight(value, shiftCount);
    public static Vector2 operator >>>(Vector2 value, int shiftCount) =>
        Lanes<Vector2, float>.ShiftRightLogical(value, shiftCount);
    public static Vector2 operator +(Vector2 value) => value;
    public static Vector2 operator -(Vector2 value) => Lanes<Vector2, float>.Negate(value);
    public static Vector2 operator ~(Vector2 value) => Lanes<Vector2, float>.Not(value);
    public static bool operator ==(Vector2 left, Vector2 right) =>
        Lanes<Vector2, float>.All(Lanes<Vector2, float>.Equal(left, right));
    public static bool operator !=(Vector2 left, Vector2 right) => !(left == right);

    public readonly bool Equals(Vector2 other) => Lanes<Vector2, float>.Same(this, other);
    public override readonly bool Equals(object obj) => obj is Vector2 other && Equals(other);
    public override readonly int GetHashCode() => Elements<Vector2, float>.Hash(this);
    public override readonly string ToString() => ToString("G", null);
    public readonly string ToString(string format) => ToString(format, null);
    public readonly string ToString(string format, IFormatProvider formatProvider) =>
        Elements<Vector2, float>.Text(this, format, formatProvider);

    public readonly float Length() => MathF.Sqrt(Dot(this, this));
    public readonly float LengthSquared() => Dot(this, this);
    public readonly void CopyTo(float[] array) => Elements<Vector2, float>.CopyTo(this, array);
    public readonly void CopyTo(float[] array, int index) => Elements<Vector2, float>.CopyTo(this, array, index);
    public readonly void CopyTo(Span<float> destination) => Elements<Vector2, float>.CopyTo(this, destination);
    public readonly bool TryCopyTo(Span<float> destination) => Elements<Vector2, float>.TryCopyTo(this, destination);

    public static Vector2 Create(float value) => new(value);
    public static Vector2 Create(ReadOnlySpan<float> values) => new(values);
    public static Vector2 CreateScalar(float x) => new() { X = x };
    public static Vector2 CreateScalarUnsafe(float x) => CreateScalar(x);

    public static float Distance(Vector2 value1, Vector2 value2) => (value1 - value2).Length();
    public static float DistanceSquared(Vector2 value1, Vector2 value2) => (value1 - value2).LengthSquared();
    public static Vector2 Normalize(Vector2 value) => value / value.Length();
    public static Vector2 Lerp(Vector2 value1, Vector2 value2, float amount) =>
        Lerp(value1, value2, new Vector2(amount));
    public static Vector2 Lerp(Vector2 value1, Vector2 value2, Vector2 amount) =>
        Lanes<Vector2, float>.Lerp(value1, value2, amount);
    public static Vector2 Reflect(Vector2 vector, Vector2 normal) =>
        FusedMultiplyAdd(new(-2 * Dot(vector, normal)), normal, vector);

    // .NET adds four lanes, of which the spare ones are zero. That makes a sum of negative zeros positive.
    public static float Sum(Vector2 value) => Lanes<Vector2, float>.Sum(value) + 0;
    public static float Dot(Vector2 value1, Vector2 value2) => Sum(value1 * value2);

    public static Vector2 Add(Vector2 left, Vector2 right) => left + right;
    public static Vector2 Subtract(Vector2 left, Vector2 right) => left - right;
    public static Vector2 Multiply(Vector2 left, Vector2 right) => left * right;
    public static Vector2 Divide(Vector2 left, Vector2 right) => left / right;
    public static Vector2 BitwiseAnd(Vector2 left, Vector2 right) => left & right;
    public static Vector2 BitwiseOr(Vector2 left, Vector2 right) => left | right;
    public static Vector2 Xor(Vector2 left, Vector2 right) => left ^ right;
    public static Vector2 Multiply(Vector2 left, float right) => left * right;
    public static Vector2 Multiply(float left, Vector2 right) => left * right;
    public static Vector2 Divide(Vector2 left, float divisor) => left / divisor;
    public static Vector2 AndNot(Vector2 left, Vector2 right) => left & ~right;
    public static Vector2 Negate(Vector2 value) => -value;
    public static Vector2 OnesComplement(Vector2 value) => ~value;
    public static Vector2 Abs(Vector2 value) => Lanes<Vector2, float>.Abs(value);
    public static Vector2 SquareRoot(Vector2 value) => Lanes<Vector2, float>.Sqrt(value);
    public static Vector2 CopySign(Vector2 value, Vector2 sign) => Lanes<Vector2, float>.CopySign(value, sign);
    public static Vector2 ConditionalSelect(Vector2 condition, Vector2 left, Vector2 right) =>
        Lanes<Vector2, float>.Select(condition, left, right);

    public static Vector2 Min(Vector2 value1, Vector2 value2) => Lanes<Vector2, float>.Min(value1, value2);
    public static Vector2 MinNative(Vector2 value1, Vector2 value2) => Lanes<Vector2, float>.MinNative(value1, value2);
    public static Vector2 MinNumber(Vector2 value1, Vector2 value2) => Lanes<Vector2, float>.MinNumber(value1, value2);
    public static Vector2 MinMagnitude(Vector2 value1, Vector2 value2) =>
        Lanes<Vector2, float>.MinMagnitude(value1, value2);
    public static Vector2 MinMagnitudeNumber(Vector2 value1, Vector2 value2) =>
        Lanes<Vector2, float>.MinMagnitudeNumber(value1, value2);
    public static Vector2 Max(Vector2 value1, Vector2 value2) => Lanes<Vector2, float>.Max(value1, value2);
    public static Vector2 MaxNative(Vector2 value1, Vector2 value2) => Lanes<Vector2, float>.MaxNative(value1, value2);
    public static Vector2 MaxNumber(Vector2 value1, Vector2 value2) => Lanes<Vector2, float>.MaxNumber(value1, value2);
    public static Vector2 MaxMagnitude(Vector2 value1, Vector2 value2) =>
        Lanes<Vector2, float>.MaxMagnitude(value1, value2);
    public static Vector2 MaxMagnitudeNumber(Vector2 value1, Vector2 value2) =>
        Lanes<Vector2, float>.MaxMagnitudeNumber(value1, value2);
    public static Vector2 Clamp(Vector2 value1, Vector2 min, Vector2 max) => Min(Max(value1, min), max);
    public static Vector2 ClampNative(Vector2 value1, Vector2 min, Vector2 max) =>
        MinNative(MaxNative(value1, min), max);

    public static Vector2 Equals(Vector2 left, Vector2 right) => Lanes<Vector2, float>.Equal(left, right);
    public static bool EqualsAll(Vector2 left, Vector2 right) =>
        Lanes<Vector2, float>.All(Lanes<Vector2, float>.Equal(left, right));
    public static bool EqualsAny(Vector2 left, Vector2 right) =>
        Lanes<Vector2, float>.Any(Lanes<Vector2, float>.Equal(left, right));
    public static Vector2 LessThan(Vector2 left, Vector2 right) => Lanes<Vector2, float>.Less(left, right);
    public static bool LessThanAll(Vector2 left, Vector2 right) =>
        Lanes<Vector2, float>.All(Lanes<Vector2, float>.Less(left, right));
    public static bool LessThanAny(Vector2 left, Vector2 right) =>
        Lanes<Vector2, float>.Any(Lanes<Vector2, float>.Less(left, right));
    public static Vector2 LessThanOrEqual(Vector2 left, Vector2 right) =>
        Lanes<Vector2, float>.LessOrEqual(left, right);
    public static bool LessThanOrEqualAll(Vector2 left, Vector2 right) =>
        Lanes<Vector2, float>.All(Lanes<Vector2, float>.LessOrEqual(left, right));
    public static bool LessThanOrEqualAny(Vector2 left, Vector2 right) =>
        Lanes<Vector2, float>.Any(Lanes<Vector2, float>.LessOrEqual(left, right));
    public static Vector2 GreaterThan(Vector2 left, Vector2 right) => Lanes<Vector2, float>.Less(right, left);
    public static bool GreaterThanAll(Vector2 left, Vector2 right) =>
        Lanes<Vector2, float>.All(Lanes<Vector2, float>.Less(right, left));
    public static bool GreaterThanAny(Vector2 left, Vector2 right) =>
        Lanes<Vector2, float>.Any(Lanes<Vector2, float>.Less(right, left));
    public static Vector2 GreaterThanOrEqual(Vector2 left, Vector2 right) =>
        Lanes<Vector2, float>.LessOrEqual(right, left);
    public static bool GreaterThanOrEqualAll(Vector2 left, Vector2 right) =>
        Lanes<Vector2, float>.All(Lanes<Vector2, float>.LessOrEqual(right, left));
    public static bool GreaterThanOrEqualAny(Vector2 left, Vector2 right) =>
        Lanes<Vector2, float>.Any(Lanes<Vector2, float>.LessOrEqual(right, left));

    public static bool All(Vector2 vector, float value) =>
        Lanes<Vector2, float>.All(Lanes<Vector2, float>.Equal(vector, Lanes<Vector2, float>.Splat(value)));
    public static bool AllWhereAllBitsSet(Vector2 vector) =>
        Lanes<Vector2, float>.All(Lanes<Vector2, float>.IsAllSet(vector));
    public static bool Any(Vector2 vector, float value) =>
        Lanes<Vector2, float>.Any(Lanes<Vector2, float>.Equal(vector, Lanes<Vector2, float>.Splat(value)));
    public static bool AnyWhereAllBitsSet(Vector2 vector) =>
        Lanes<Vector2, float>.Any(Lanes<Vector2, float>.IsAllSet(vector));
    public static bool None(Vector2 vector, float value) =>
        !Lanes<Vector2, float>.Any(Lanes<Vector2, float>.Equal(vector, Lanes<Vector2, float>.Splat(value)));
    public static bool NoneWhereAllBitsSet(Vector2 vector) =>
        !Lanes<Vector2, float>.Any(Lanes<Vector2, float>.IsAllSet(vector));
    public static int Count(Vector2 vector, float value) =>
        Lanes<Vector2, float>.CountOf(Lanes<Vector2, float>.Equal(vector, Lanes<Vector2, float>.Splat(value)));
    public static int CountWhereAllBitsSet(Vector2 vector) =>
        Lanes<Vector2, float>.CountOf(Lanes<Vector2, float>.IsAllSet(vector));
    public static int IndexOf(Vector2 vector, float value) =>
        Lanes<Vector2, float>.First(Lanes<Vector2, float>.Equal(vector, Lanes<Vector2, float>.Splat(value)));
    public static int IndexOfWhereAllBitsSet(Vector2 vector) =>
        Lanes<Vector2, float>.First(Lanes<Vector2, float>.IsAllSet(vector));
    public static int LastIndexOf(Vector2 vector, float value) =>
        Lanes<Vector2, float>.Last(Lanes<Vector2, float>.Equal(vector, Lanes<Vector2, float>.Splat(value)));
    public static int LastIndexOfWhereAllBitsSet(Vector2 vector) =>
        Lanes<Vector2, float>.Last(Lanes<Vector2, float>.IsAllSet(vector));

    public static Vector2 IsZero(Vector2 vector) => Lanes<Vector2, float>.Equal(vector, default);
    public static Vector2 IsPositive(Vector2 vector) => ~IsNegative(vector);
    public static Vector2 IsEvenInteger(Vector2 vector) => Lanes<Vector2, float>.IsEven(vector);
    public static Vector2 IsOddInteger(Vector2 vector) => Lanes<Vector2, float>.IsOdd(vector);
    public static Vector2 IsNegative(Vector2 vector) => Lanes<Vector2, float>.IsNegative(vector);
    public static Vector2 IsInteger(Vector2 vector) => Lanes<Vector2, float>.IsInteger(vector);
    public static Vector2 IsNaN(Vector2 vector) => Lanes<Vector2, float>.IsNaN(vector);
    public static Vector2 IsFinite(Vector2 vector) => Lanes<Vector2, float>.IsFinite(vector);
    public static Vector2 IsNormal(Vector2 vector) => Lanes<Vector2, float>.IsNormal(vector);
    public static Vector2 IsSubnormal(Vector2 vector) => Lanes<Vector2, float>.IsSubnormal(vector);
    public static Vector2 IsInfinity(Vector2 vector) => Lanes<Vector2, float>.IsInfinity(vector);
    public static Vector2 IsPositiveInfinity(Vector2 vector) =>
        Lanes<Vector2, float>.Is(vector, double.PositiveInfinity);
    public static Vector2 IsNegativeInfinity(Vector2 vector) =>
        Lanes<Vector2, float>.Is(vector, double.NegativeInfinity);

    public static Vector2 Load(float* source) => Elements<Vector2, float>.Load(ref *source);
    public static Vector2 LoadAligned(float* source) => Elements<Vector2, float>.Load(ref *source);
    public static Vector2 LoadAlignedNonTemporal(float* source) => Elements<Vector2, float>.Load(ref *source);
    public static Vector2 LoadUnsafe(ref readonly float source) => Elements<Vector2, float>.Load(in source);
    public static Vector2 LoadUnsafe(ref readonly float source, nuint elementOffset) =>
        Elements<Vector2, float>.Load(in source, elementOffset);

    public static Vector2 Truncate(Vector2 vector) => Lanes<Vector2, float>.Truncate(vector);
    public static Vector2 Round(Vector2 vector) => Lanes<Vector2, float>.RoundToEven(vector);
    public static Vector2 Round(Vector2 vector, MidpointRounding mode) => Lanes<Vector2, float>.Round(vector, mode);
    public static Vector2 FusedMultiplyAdd(Vector2 left, Vector2 right, Vector2 addend) =>
        Lanes<Vector2, float>.FusedMultiplyAdd(left, right, addend);
    public static Vector2 MultiplyAddEstimate(Vector2 left, Vector2 right, Vector2 addend) =>
        FusedMultiplyAdd(left, right, addend);
    public static Vector2 DegreesToRadians(Vector2 degrees) => Lanes<Vector2, float>.DegreesToRadians(degrees);
    public static Vector2 RadiansToDegrees(Vector2 radians) => Lanes<Vector2, float>.RadiansToDegrees(radians);
    public static Vector2 Hypot(Vector2 x, Vector2 y) => Elements<Vector2, float>.Map(x, y, float.Hypot);
    public static Vector2 Exp(Vector2 vector) => Elements<Vector2, float>.Map(vector, float.Exp);
    public static Vector2 Log(Vector2 vector) => Elements<Vector2, float>.Map(vector, float.Log);
    public static Vector2 Log2(Vector2 vector) => Elements<Vector2, float>.Map(vector, float.Log2);
    public static Vector2 Sin(Vector2 vector) => Elements<Vector2, float>.Map(vector, float.Sin);
    public static Vector2 Cos(Vector2 vector) => Elements<Vector2, float>.Map(vector, float.Cos);
    public static (Vector2 Sin, Vector2 Cos) SinCos(Vector2 vector) => (Sin(vector), Cos(vector));
}

public static unsafe partial class Vector
{
    public static float ToScalar(this Vector2 vector) => Elements<Vector2, float>.Get(vector, 0);
    public static float GetElement(this Vector2 vector, int index) =>
        Elements<Vector2, float>.Get(vector, index, nameof(index));
    public static Vector2 WithElement(this Vector2 vector, int index, float value) =>
        Elements<Vector2, float>.With(vector, index, value, nameof(index));
    public static uint ExtractMostSignificantBits(this Vector2 vector) => (uint)Lanes<Vector2, float>.Signs(vector);
    public static void Store(this Vector2 source, float* destination) =>
        Elements<Vector2, float>.Store(source, ref *destination);
    public static void StoreAligned(this Vector2 source, float* destination) => source.Store(destination);
    public static void StoreAlignedNonTemporal(this Vector2 source, float* destination) => source.Store(destination);
    public static void StoreUnsafe(this Vector2 source, ref float destination) =>
        Elements<Vector2, float>.Store(source, ref destination);
    public static void StoreUnsafe(this Vector2 source, ref float destination, nuint elementOffset) =>
        Elements<Vector2, float>.Store(source, ref destination, elementOffset);
}
