// Generated from templates/Vector.cs.in by tests/templates.rs.
using System.Runtime.InteropServices;
using Whet;

// T is never a reference in a vector that works.
#pragma warning disable CS8500

namespace System.Numerics;

[InVectors(32), StructLayout(LayoutKind.Sequential, Size = 32)]
public readonly struct Vector<T> : IEquatable<Vector<T>>, IFormattable
{
    // It gives the struct its alignment.
    readonly ulong firstWord;

    public Vector(T value) => this = Lanes<Vector<T>, T>.Splat(value);
    public Vector(T[] values) => this = Elements<Vector<T>, T>.From(values, 0);
    public Vector(T[] values, int index) => this = Elements<Vector<T>, T>.From(values, index);
    public Vector(Span<T> values) => this = Elements<Vector<T>, T>.From(values);
    public Vector(ReadOnlySpan<T> values) => this = Elements<Vector<T>, T>.From(values);
    public Vector(ReadOnlySpan<byte> values) => this = Elements<Vector<byte>, byte>.From(values).As<byte, T>();

    public static bool IsSupported => Lanes<Vector<T>, T>.IsSupported();
    public static int Count => Lanes<Vector<T>, T>.Count();
    public static Vector<T> Zero => Lanes<Vector<T>, T>.Zero;
    public static Vector<T> One => Lanes<Vector<T>, T>.One;
    public static Vector<T> AllBitsSet => Lanes<Vector<T>, T>.SplatBits(-1);
    public static Vector<T> Indices => Lanes<Vector<T>, T>.Indices();

    public T this[int index] => Elements<Vector<T>, T>.Get(this, index);

    public static Vector<T> operator +(Vector<T> left, Vector<T> right) => Lanes<Vector<T>, T>.Add(left, right);
    public static Vector<T> operator -(Vector<T> left, Vector<T> right) => Lanes<Vector<T>, T>.Subtract(left, right);
    public static Vector<T> operator *(Vector<T> left, Vector<T> right) => Lanes<Vector<T>, T>.Multiply(left, right);
    public static Vector<T> operator *(Vector<T> left, T right) =>
        Lanes<Vector<T>, T>.Multiply(left, Lanes<Vector<T>, T>.Splat(right));
    public static Vector<T> operator *(T left, Vector<T> right) =>
        Lanes<Vector<T>, T>.Multiply(Lanes<Vector<T>, T>.Splat(left), right);
    public static Vector<T> operator /(Vector<T> left, Vector<T> right) => Lanes<Vector<T>, T>.Divide(left, right);
    public static Vector<T> operator /(Vector<T> left, T right) =>
        Lanes<Vector<T>, T>.Divide(left, Lanes<Vector<T>, T>.Splat(right));
    public static Vector<T> operator &(Vector<T> left, Vector<T> right) => Lanes<Vector<T>, T>.And(left, right);
    public static Vector<T> operator |(Vector<T> left, Vector<T> right) => Lanes<Vector<T>, T>.Or(left, right);
    public static Vector<T> operator ^(Vector<T> left, Vector<T> right) => Lanes<Vector<T>, T>.Xor(left, right);
    public static Vector<T> operator <<(Vector<T> value, int shiftCount) =>
        Lanes<Vector<T>, T>.ShiftLeft(value, shiftCount);
    public static Vector<T> operator >>(Vector<T> value, int shiftCount) =>
        Lanes<Vector<T>, T>.ShiftRight(value, shiftCount);
    public static Vector<T> operator >>>(Vector<T> value, int shiftCount) =>
        Lanes<Vector<T>, T>.ShiftRightLogical(value, shiftCount);
    public static Vector<T> operator +(Vector<T> value) => value;
    public static Vector<T> operator -(Vector<T> value) => Lanes<Vector<T>, T>.Negate(value);
    public static Vector<T> operator ~(Vector<T> value) => Lanes<Vector<T>, T>.Not(value);
    public static bool operator ==(Vector<T> left, Vector<T> right) =>
        Lanes<Vector<T>, T>.All(Lanes<Vector<T>, T>.Equal(left, right));
    public static bool operator !=(Vector<T> left, Vector<T> right) => !(left == right);

    public readonly bool Equals(Vector<T> other) => Lanes<Vector<T>, T>.Same(this, other);
    public override readonly bool Equals(object obj) => obj is Vector<T> other && Equals(other);
    public override readonly int GetHashCode() => Elements<Vector<T>, T>.Hash(this);
    public override readonly string ToString() => ToString("G", null);
    public readonly string ToString(string format) => ToString(format, null);
    public readonly string ToString(string format, IFormatProvider formatProvider) =>
        Elements<Vector<T>, T>.Text(this, format, formatProvider);

    public void CopyTo(T[] destination) => Elements<Vector<T>, T>.CopyTo(this, destination);
    public void CopyTo(T[] destination, int startIndex) => Elements<Vector<T>, T>.CopyTo(this, destination, startIndex);
    public void CopyTo(Span<T> destination) => Elements<Vector<T>, T>.CopyTo(this, destination);
    public void CopyTo(Span<byte> destination) => Elements<Vector<byte>, byte>.CopyTo(this.As<T, byte>(), destination);
    public bool TryCopyTo(Span<T> destination) => Elements<Vector<T>, T>.TryCopyTo(this, destination);
    public bool TryCopyTo(Span<byte> destination) =>
        Elements<Vector<byte>, byte>.TryCopyTo(this.As<T, byte>(), destination);

    public static explicit operator Vector<byte>(Vector<T> value) => value.As<T, byte>();
    public static explicit operator Vector<sbyte>(Vector<T> value) => value.As<T, sbyte>();
    public static explicit operator Vector<short>(Vector<T> value) => value.As<T, short>();
    public static explicit operator Vector<ushort>(Vector<T> value) => value.As<T, ushort>();
    public static explicit operator Vector<int>(Vector<T> value) => value.As<T, int>();
    public static explicit operator Vector<uint>(Vector<T> value) => value.As<T, uint>();
    public static explicit operator Vector<long>(Vector<T> value) => value.As<T, long>();
    public static explicit operator Vector<ulong>(Vector<T> value) => value.As<T, ulong>();
    public static explicit operator Vector<nint>(Vector<T> value) => value.As<T, nint>();
    public static explicit operator Vector<nuint>(Vector<T> value) => value.As<T, nuint>();
    public static explicit operator Vector<float>(Vector<T> value) => value.As<T, float>();
    public static explicit operator Vector<double>(Vector<T> value) => value.As<T, double>();
}

public static unsafe partial class Vector
{
    public static bool IsHardwareAccelerated => true;

    public static Vector<T> Create<T>(T value) => Lanes<Vector<T>, T>.Splat(value);
    public static Vector<T> Create<T>(ReadOnlySpan<T> values) => Elements<Vector<T>, T>.From(values);
    public static Vector<T> CreateScalar<T>(T value) => Elements<Vector<T>, T>.With(default, 0, value);
    public static Vector<T> CreateScalarUnsafe<T>(T value) => CreateScalar(value);
    public static Vector<T> CreateSequence<T>(T start, T step) => Vector<T>.Indices * step + Create(start);
    public static T ToScalar<T>(this Vector<T> vector) => Elements<Vector<T>, T>.Get(vector, 0);
    public static T GetElement<T>(this Vector<T> vector, int index) => Elements<Vector<T>, T>.Get(vector, index);
    public static Vector<T> WithElement<T>(this Vector<T> vector, int index, T value) =>
        Elements<Vector<T>, T>.With(vector, index, value);
    public static uint ExtractMostSignificantBits<T>(this Vector<T> vector) => (uint)Lanes<Vector<T>, T>.Signs(vector);
    public static void Store<T>(this Vector<T> source, T* destination) =>
        Elements<Vector<T>, T>.Store(source, ref *destination);
    public static void StoreAligned<T>(this Vector<T> source, T* destination) => source.Store(destination);
    public static void StoreAlignedNonTemporal<T>(this Vector<T> source, T* destination) => source.Store(destination);
    public static void StoreUnsafe<T>(this Vector<T> source, ref T destination) =>
        Elements<Vector<T>, T>.Store(source, ref destination);
    public static void StoreUnsafe<T>(this Vector<T> source, ref T destination, nuint elementOffset) =>
        Elements<Vector<T>, T>.Store(source, ref destination, elementOffset);

    public static Vector<TTo> As<TFrom, TTo>(this Vector<TFrom> vector)
    {
        _ = Lanes<Vector<TFrom>, TFrom>.Count() + Lanes<Vector<TTo>, TTo>.Count();
        return Whet.Intrinsics.Reinterpret<Vector<TFrom>, Vector<TTo>>(vector);
    }

    public static Vector<T> Add<T>(Vector<T> left, Vector<T> right) => left + right;
    public static Vector<T> Subtract<T>(Vector<T> left, Vector<T> right) => left - right;
    public static Vector<T> Multiply<T>(Vector<T> left, Vector<T> right) => left * right;
    public static Vector<T> Divide<T>(Vector<T> left, Vector<T> right) => left / right;
    public static Vector<T> BitwiseAnd<T>(Vector<T> left, Vector<T> right) => left & right;
    public static Vector<T> BitwiseOr<T>(Vector<T> left, Vector<T> right) => left | right;
    public static Vector<T> Xor<T>(Vector<T> left, Vector<T> right) => left ^ right;
    public static Vector<T> Multiply<T>(Vector<T> left, T right) => left * right;
    public static Vector<T> Multiply<T>(T left, Vector<T> right) => left * right;
    public static Vector<T> Divide<T>(Vector<T> left, T right) => left / right;
    public static Vector<T> AndNot<T>(Vector<T> left, Vector<T> right) => left & ~right;
    public static Vector<T> Negate<T>(Vector<T> value) => -value;
    public static Vector<T> OnesComplement<T>(Vector<T> value) => ~value;
    public static Vector<T> Abs<T>(Vector<T> value) => Lanes<Vector<T>, T>.Abs(value);
    public static Vector<T> SquareRoot<T>(Vector<T> value) => Lanes<Vector<T>, T>.Sqrt(value);
    public static Vector<T> CopySign<T>(Vector<T> value, Vector<T> sign) => Lanes<Vector<T>, T>.CopySign(value, sign);
    public static Vector<T> ConditionalSelect<T>(Vector<T> condition, Vector<T> left, Vector<T> right) =>
        Lanes<Vector<T>, T>.Select(condition, left, right);

    public static Vector<T> Min<T>(Vector<T> left, Vector<T> right) => Lanes<Vector<T>, T>.Min(left, right);
    public static Vector<T> MinNative<T>(Vector<T> left, Vector<T> right) => Lanes<Vector<T>, T>.MinNative(left, right);
    public static Vector<T> MinNumber<T>(Vector<T> left, Vector<T> right) => Lanes<Vector<T>, T>.MinNumber(left, right);
    public static Vector<T> MinMagnitude<T>(Vector<T> left, Vector<T> right) =>
        Lanes<Vector<T>, T>.MinMagnitude(left, right);
    public static Vector<T> MinMagnitudeNumber<T>(Vector<T> left, Vector<T> right) =>
        Lanes<Vector<T>, T>.MinMagnitudeNumber(left, right);
    public static Vector<T> Max<T>(Vector<T> left, Vector<T> right) => Lanes<Vector<T>, T>.Max(left, right);
    public static Vector<T> MaxNative<T>(Vector<T> left, Vector<T> right) => Lanes<Vector<T>, T>.MaxNative(left, right);
    public static Vector<T> MaxNumber<T>(Vector<T> left, Vector<T> right) => Lanes<Vector<T>, T>.MaxNumber(left, right);
    public static Vector<T> MaxMagnitude<T>(Vector<T> left, Vector<T> right) =>
        Lanes<Vector<T>, T>.MaxMagnitude(left, right);
    public static Vector<T> MaxMagnitudeNumber<T>(Vector<T> left, Vector<T> right) =>
        Lanes<Vector<T>, T>.MaxMagnitudeNumber(left, right);
    public static Vector<T> Clamp<T>(Vector<T> value, Vector<T> min, Vector<T> max) => Min(Max(value, min), max);
    public static Vector<T> ClampNative<T>(Vector<T> value, Vector<T> min, Vector<T> max) =>
        MinNative(MaxNative(value, min), max);

    public static Vector<T> Equals<T>(Vector<T> left, Vector<T> right) => Lanes<Vector<T>, T>.Equal(left, right);
    public static bool EqualsAll<T>(Vector<T> left, Vector<T> right) =>
        Lanes<Vector<T>, T>.All(Lanes<Vector<T>, T>.Equal(left, right));
    public static bool EqualsAny<T>(Vector<T> left, Vector<T> right) =>
        Lanes<Vector<T>, T>.Any(Lanes<Vector<T>, T>.Equal(left, right));
    public static Vector<T> LessThan<T>(Vector<T> left, Vector<T> right) => Lanes<Vector<T>, T>.Less(left, right);
    public static bool LessThanAll<T>(Vector<T> left, Vector<T> right) =>
        Lanes<Vector<T>, T>.All(Lanes<Vector<T>, T>.Less(left, right));
    public static bool LessThanAny<T>(Vector<T> left, Vector<T> right) =>
        Lanes<Vector<T>, T>.Any(Lanes<Vector<T>, T>.Less(left, right));
    public static Vector<T> LessThanOrEqual<T>(Vector<T> left, Vector<T> right) =>
        Lanes<Vector<T>, T>.LessOrEqual(left, right);
    public static bool LessThanOrEqualAll<T>(Vector<T> left, Vector<T> right) =>
        Lanes<Vector<T>, T>.All(Lanes<Vector<T>, T>.LessOrEqual(left, right));
    public static bool LessThanOrEqualAny<T>(Vector<T> left, Vector<T> right) =>
        Lanes<Vector<T>, T>.Any(Lanes<Vector<T>, T>.LessOrEqual(left, right));
    public static Vector<T> GreaterThan<T>(Vector<T> left, Vector<T> right) => Lanes<Vector<T>, T>.Less(right, left);
    public static bool GreaterThanAll<T>(Vector<T> left, Vector<T> right) =>
        Lanes<Vector<T>, T>.All(Lanes<Vector<T>, T>.Less(right, left));
    public static bool GreaterThanAny<T>(Vector<T> left, Vector<T> right) =>
        Lanes<Vector<T>, T>.Any(Lanes<Vector<T>, T>.Less(right, left));
    public static Vector<T> GreaterThanOrEqual<T>(Vector<T> left, Vector<T> right) =>
        Lanes<Vector<T>, T>.LessOrEqual(right, left);
    public static bool GreaterThanOrEqualAll<T>(Vector<T> left, Vector<T> right) =>
        Lanes<Vector<T>, T>.All(Lanes<Vector<T>, T>.LessOrEqual(right, left));
    public static bool GreaterThanOrEqualAny<T>(Vector<T> left, Vector<T> right) =>
        Lanes<Vector<T>, T>.Any(Lanes<Vector<T>, T>.LessOrEqual(right, left));

    public static bool All<T>(Vector<T> vector, T value) =>
        Lanes<Vector<T>, T>.All(Lanes<Vector<T>, T>.Equal(vector, Lanes<Vector<T>, T>.Splat(value)));
    public static bool AllWhereAllBitsSet<T>(Vector<T> vector) =>
        Lanes<Vector<T>, T>.All(Lanes<Vector<T>, T>.IsAllSet(vector));
    public static bool Any<T>(Vector<T> vector, T value) =>
        Lanes<Vector<T>, T>.Any(Lanes<Vector<T>, T>.Equal(vector, Lanes<Vector<T>, T>.Splat(value)));
    public static bool AnyWhereAllBitsSet<T>(Vector<T> vector) =>
        Lanes<Vector<T>, T>.Any(Lanes<Vector<T>, T>.IsAllSet(vector));
    public static bool None<T>(Vector<T> vector, T value) =>
        !Lanes<Vector<T>, T>.Any(Lanes<Vector<T>, T>.Equal(vector, Lanes<Vector<T>, T>.Splat(value)));
    public static bool NoneWhereAllBitsSet<T>(Vector<T> vector) =>
        !Lanes<Vector<T>, T>.Any(Lanes<Vector<T>, T>.IsAllSet(vector));
    public static int Count<T>(Vector<T> vector, T value) =>
        Lanes<Vector<T>, T>.CountOf(Lanes<Vector<T>, T>.Equal(vector, Lanes<Vector<T>, T>.Splat(value)));
    public static int CountWhereAllBitsSet<T>(Vector<T> vector) =>
        Lanes<Vector<T>, T>.CountOf(Lanes<Vector<T>, T>.IsAllSet(vector));
    public static int IndexOf<T>(Vector<T> vector, T value) =>
        Lanes<Vector<T>, T>.First(Lanes<Vector<T>, T>.Equal(vector, Lanes<Vector<T>, T>.Splat(value)));
    public static int IndexOfWhereAllBitsSet<T>(Vector<T> vector) =>
        Lanes<Vector<T>, T>.First(Lanes<Vector<T>, T>.IsAllSet(vector));
    public static int LastIndexOf<T>(Vector<T> vector, T value) =>
        Lanes<Vector<T>, T>.Last(Lanes<Vector<T>, T>.Equal(vector, Lanes<Vector<T>, T>.Splat(value)));
    public static int LastIndexOfWhereAllBitsSet<T>(Vector<T> vector) =>
        Lanes<Vector<T>, T>.Last(Lanes<Vector<T>, T>.IsAllSet(vector));

    public static Vector<T> IsZero<T>(Vector<T> vector) => Lanes<Vector<T>, T>.Equal(vector, default);
    public static Vector<T> IsPositive<T>(Vector<T> vector) => ~IsNegative(vector);
    public static Vector<T> IsEvenInteger<T>(Vector<T> vector) => Lanes<Vector<T>, T>.IsEven(vector);
    public static Vector<T> IsOddInteger<T>(Vector<T> vector) => Lanes<Vector<T>, T>.IsOdd(vector);
    public static Vector<T> IsNegative<T>(Vector<T> vector) => Lanes<Vector<T>, T>.IsNegative(vector);
    public static Vector<T> IsInteger<T>(Vector<T> vector) => Lanes<Vector<T>, T>.IsInteger(vector);
    public static Vector<T> IsNaN<T>(Vector<T> vector) => Lanes<Vector<T>, T>.IsNaN(vector);
    public static Vector<T> IsFinite<T>(Vector<T> vector) => Lanes<Vector<T>, T>.IsFinite(vector);
    public static Vector<T> IsNormal<T>(Vector<T> vector) => Lanes<Vector<T>, T>.IsNormal(vector);
    public static Vector<T> IsSubnormal<T>(Vector<T> vector) => Lanes<Vector<T>, T>.IsSubnormal(vector);
    public static Vector<T> IsInfinity<T>(Vector<T> vector) => Lanes<Vector<T>, T>.IsInfinity(vector);
    public static Vector<T> IsPositiveInfinity<T>(Vector<T> vector) =>
        Lanes<Vector<T>, T>.Is(vector, double.PositiveInfinity);
    public static Vector<T> IsNegativeInfinity<T>(Vector<T> vector) =>
        Lanes<Vector<T>, T>.Is(vector, double.NegativeInfinity);

    public static Vector<T> Load<T>(T* source) => Elements<Vector<T>, T>.Load(ref *source);
    public static Vector<T> LoadAligned<T>(T* source) => Elements<Vector<T>, T>.Load(ref *source);
    public static Vector<T> LoadAlignedNonTemporal<T>(T* source) => Elements<Vector<T>, T>.Load(ref *source);
    public static Vector<T> LoadUnsafe<T>(ref readonly T source) => Elements<Vector<T>, T>.Load(in source);
    public static Vector<T> LoadUnsafe<T>(ref readonly T source, nuint elementOffset) =>
        Elements<Vector<T>, T>.Load(in source, elementOffset);

    public static Vector<T> AddSaturate<T>(Vector<T> left, Vector<T> right) =>
        Lanes<Vector<T>, T>.AddSaturate(left, right);
    public static Vector<T> SubtractSaturate<T>(Vector<T> left, Vector<T> right) =>
        Lanes<Vector<T>, T>.SubtractSaturate(left, right);
    public static T Sum<T>(Vector<T> value) => Lanes<Vector<T>, T>.Sum(value);
    public static T Dot<T>(Vector<T> left, Vector<T> right) => Sum(left * right);

    public static Vector<byte> AsVectorByte<T>(Vector<T> value) => value.As<T, byte>();
    public static Vector<sbyte> AsVectorSByte<T>(Vector<T> value) => value.As<T, sbyte>();
    public static Vector<short> AsVectorInt16<T>(Vector<T> value) => value.As<T, short>();
    public static Vector<ushort> AsVectorUInt16<T>(Vector<T> value) => value.As<T, ushort>();
    public static Vector<int> AsVectorInt32<T>(Vector<T> value) => value.As<T, int>();
    public static Vector<uint> AsVectorUInt32<T>(Vector<T> value) => value.As<T, uint>();
    public static Vector<long> AsVectorInt64<T>(Vector<T> value) => value.As<T, long>();
    public static Vector<ulong> AsVectorUInt64<T>(Vector<T> value) => value.As<T, ulong>();
    public static Vector<nint> AsVectorNInt<T>(Vector<T> value) => value.As<T, nint>();
    public static Vector<nuint> AsVectorNUInt<T>(Vector<T> value) => value.As<T, nuint>();
    public static Vector<float> AsVectorSingle<T>(Vector<T> value) => value.As<T, float>();
    public static Vector<double> AsVectorDouble<T>(Vector<T> value) => value.As<T, double>();

    public static Vector<byte> ShiftLeft(Vector<byte> value, int shiftCount) => value << shiftCount;
    public static Vector<byte> ShiftRightLogical(Vector<byte> value, int shiftCount) => value >>> shiftCount;
    public static Vector<sbyte> ShiftLeft(Vector<sbyte> value, int shiftCount) => value << shiftCount;
    public static Vector<sbyte> ShiftRightLogical(Vector<sbyte> value, int shiftCount) => value >>> shiftCount;
    public static Vector<sbyte> ShiftRightArithmetic(Vector<sbyte> value, int shiftCount) => value >> shiftCount;
    public static Vector<short> ShiftLeft(Vector<short> value, int shiftCount) => value << shiftCount;
    public static Vector<short> ShiftRightLogical(Vector<short> value, int shiftCount) => value >>> shiftCount;
    public static Vector<short> ShiftRightArithmetic(Vector<short> value, int shiftCount) => value >> shiftCount;
    public static Vector<ushort> ShiftLeft(Vector<ushort> value, int shiftCount) => value << shiftCount;
    public static Vector<ushort> ShiftRightLogical(Vector<ushort> value, int shiftCount) => value >>> shiftCount;
    public static Vector<int> ShiftLeft(Vector<int> value, int shiftCount) => value << shiftCount;
    public static Vector<int> ShiftRightLogical(Vector<int> value, int shiftCount) => value >>> shiftCount;
    public static Vector<int> ShiftRightArithmetic(Vector<int> value, int shiftCount) => value >> shiftCount;
    public static Vector<uint> ShiftLeft(Vector<uint> value, int shiftCount) => value << shiftCount;
    public static Vector<uint> ShiftRightLogical(Vector<uint> value, int shiftCount) => value >>> shiftCount;
    public static Vector<long> ShiftLeft(Vector<long> value, int shiftCount) => value << shiftCount;
    public static Vector<long> ShiftRightLogical(Vector<long> value, int shiftCount) => value >>> shiftCount;
    public static Vector<long> ShiftRightArithmetic(Vector<long> value, int shiftCount) => value >> shiftCount;
    public static Vector<ulong> ShiftLeft(Vector<ulong> value, int shiftCount) => value << shiftCount;
    public static Vector<ulong> ShiftRightLogical(Vector<ulong> value, int shiftCount) => value >>> shiftCount;
    public static Vector<nint> ShiftLeft(Vector<nint> value, int shiftCount) => value << shiftCount;
    public static Vector<nint> ShiftRightLogical(Vector<nint> value, int shiftCount) => value >>> shiftCount;
    public static Vector<nint> ShiftRightArithmetic(Vector<nint> value, int shiftCount) => value >> shiftCount;
    public static Vector<nuint> ShiftLeft(Vector<nuint> value, int shiftCount) => value << shiftCount;
    public static Vector<nuint> ShiftRightLogical(Vector<nuint> value, int shiftCount) => value >>> shiftCount;

    public static Vector<ushort> WidenLower(Vector<byte> source) =>
        Lanes<Vector<byte>, byte>.WidenLower(source).As<byte, ushort>();
    public static Vector<ushort> WidenUpper(Vector<byte> source) =>
        Lanes<Vector<byte>, byte>.WidenUpper(source).As<byte, ushort>();
    public static Vector<byte> Narrow(Vector<ushort> low, Vector<ushort> high) =>
        Lanes<Vector<ushort>, ushort>.Narrow(low, high).As<ushort, byte>();
    public static Vector<byte> NarrowWithSaturation(Vector<ushort> low, Vector<ushort> high) =>
        Lanes<Vector<ushort>, ushort>.NarrowWithSaturation(low, high).As<ushort, byte>();
    public static Vector<short> WidenLower(Vector<sbyte> source) =>
        Lanes<Vector<sbyte>, sbyte>.WidenLower(source).As<sbyte, short>();
    public static Vector<short> WidenUpper(Vector<sbyte> source) =>
        Lanes<Vector<sbyte>, sbyte>.WidenUpper(source).As<sbyte, short>();
    public static Vector<sbyte> Narrow(Vector<short> low, Vector<short> high) =>
        Lanes<Vector<short>, short>.Narrow(low, high).As<short, sbyte>();
    public static Vector<sbyte> NarrowWithSaturation(Vector<short> low, Vector<short> high) =>
        Lanes<Vector<short>, short>.NarrowWithSaturation(low, high).As<short, sbyte>();
    public static Vector<int> WidenLower(Vector<short> source) =>
        Lanes<Vector<short>, short>.WidenLower(source).As<short, int>();
    public static Vector<int> WidenUpper(Vector<short> source) =>
        Lanes<Vector<short>, short>.WidenUpper(source).As<short, int>();
    public static Vector<short> Narrow(Vector<int> low, Vector<int> high) =>
        Lanes<Vector<int>, int>.Narrow(low, high).As<int, short>();
    public static Vector<short> NarrowWithSaturation(Vector<int> low, Vector<int> high) =>
        Lanes<Vector<int>, int>.NarrowWithSaturation(low, high).As<int, short>();
    public static Vector<uint> WidenLower(Vector<ushort> source) =>
        Lanes<Vector<ushort>, ushort>.WidenLower(source).As<ushort, uint>();
    public static Vector<uint> WidenUpper(Vector<ushort> source) =>
        Lanes<Vector<ushort>, ushort>.WidenUpper(source).As<ushort, uint>();
    public static Vector<ushort> Narrow(Vector<uint> low, Vector<uint> high) =>
        Lanes<Vector<uint>, uint>.Narrow(low, high).As<uint, ushort>();
    public static Vector<ushort> NarrowWithSaturation(Vector<uint> low, Vector<uint> high) =>
        Lanes<Vector<uint>, uint>.NarrowWithSaturation(low, high).As<uint, ushort>();
    public static Vector<long> WidenLower(Vector<int> source) =>
        Lanes<Vector<int>, int>.WidenLower(source).As<int, long>();
    public static Vector<long> WidenUpper(Vector<int> source) =>
        Lanes<Vector<int>, int>.WidenUpper(source).As<int, long>();
    public static Vector<int> Narrow(Vector<long> low, Vector<long> high) =>
        Lanes<Vector<long>, long>.Narrow(low, high).As<long, int>();
    public static Vector<int> NarrowWithSaturation(Vector<long> low, Vector<long> high) =>
        Lanes<Vector<long>, long>.NarrowWithSaturation(low, high).As<long, int>();
    public static Vector<ulong> WidenLower(Vector<uint> source) =>
        Lanes<Vector<uint>, uint>.WidenLower(source).As<uint, ulong>();
    public static Vector<ulong> WidenUpper(Vector<uint> source) =>
        Lanes<Vector<uint>, uint>.WidenUpper(source).As<uint, ulong>();
    public static Vector<uint> Narrow(Vector<ulong> low, Vector<ulong> high) =>
        Lanes<Vector<ulong>, ulong>.Narrow(low, high).As<ulong, uint>();
    public static Vector<uint> NarrowWithSaturation(Vector<ulong> low, Vector<ulong> high) =>
        Lanes<Vector<ulong>, ulong>.NarrowWithSaturation(low, high).As<ulong, uint>();
    public static Vector<double> WidenLower(Vector<float> source) =>
        Lanes<Vector<float>, float>.WidenLower(source).As<float, double>();
    public static Vector<double> WidenUpper(Vector<float> source) =>
        Lanes<Vector<float>, float>.WidenUpper(source).As<float, double>();
    public static Vector<float> Narrow(Vector<double> low, Vector<double> high) =>
        Lanes<Vector<double>, double>.Narrow(low, high).As<double, float>();
    public static Vector<float> NarrowWithSaturation(Vector<double> low, Vector<double> high) =>
        Lanes<Vector<double>, double>.NarrowWithSaturation(low, high).As<double, float>();
    public static void Widen(Vector<byte> source, out Vector<ushort> low, out Vector<ushort> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));
    public static void Widen(Vector<sbyte> source, out Vector<short> low, out Vector<short> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));
    public static void Widen(Vector<short> source, out Vector<int> low, out Vector<int> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));
    public static void Widen(Vector<ushort> source, out Vector<uint> low, out Vector<uint> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));
    public static void Widen(Vector<int> source, out Vector<long> low, out Vector<long> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));
    public static void Widen(Vector<uint> source, out Vector<ulong> low, out Vector<ulong> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));
    public static void Widen(Vector<float> source, out Vector<double> low, out Vector<double> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));

    public static Vector<float> ConvertToSingle(Vector<int> value) =>
        Lanes<Vector<int>, int>.ToFloat(value).As<int, float>();
    public static Vector<float> ConvertToSingle(Vector<uint> value) =>
        Lanes<Vector<uint>, uint>.ToFloat(value).As<uint, float>();
    public static Vector<int> ConvertToInt32(Vector<float> value) =>
        Lanes<Vector<float>, float>.ToSigned(value).As<float, int>();
    public static Vector<int> ConvertToInt32Native(Vector<float> value) =>
        Lanes<Vector<float>, float>.ToSignedNative(value).As<float, int>();
    public static Vector<uint> ConvertToUInt32(Vector<float> value) =>
        Lanes<Vector<float>, float>.ToUnsigned(value).As<float, uint>();
    public static Vector<uint> ConvertToUInt32Native(Vector<float> value) => ConvertToUInt32(value);
    public static Vector<float> Floor(Vector<float> value) => Lanes<Vector<float>, float>.Floor(value);
    public static Vector<float> Ceiling(Vector<float> value) => Lanes<Vector<float>, float>.Ceiling(value);
    public static Vector<float> Lerp(Vector<float> x, Vector<float> y, Vector<float> amount) =>
        Lanes<Vector<float>, float>.Lerp(x, y, amount);
    public static Vector<float> Truncate(Vector<float> vector) => Lanes<Vector<float>, float>.Truncate(vector);
    public static Vector<float> Round(Vector<float> vector) => Lanes<Vector<float>, float>.RoundToEven(vector);
    public static Vector<float> Round(Vector<float> vector, MidpointRounding mode) =>
        Lanes<Vector<float>, float>.Round(vector, mode);
    public static Vector<float> FusedMultiplyAdd(Vector<float> left, Vector<float> right, Vector<float> addend) =>
        Lanes<Vector<float>, float>.FusedMultiplyAdd(left, right, addend);
    public static Vector<float> MultiplyAddEstimate(Vector<float> left, Vector<float> right, Vector<float> addend) =>
        FusedMultiplyAdd(left, right, addend);
    public static Vector<float> DegreesToRadians(Vector<float> degrees) =>
        Lanes<Vector<float>, float>.DegreesToRadians(degrees);
    public static Vector<float> RadiansToDegrees(Vector<float> radians) =>
        Lanes<Vector<float>, float>.RadiansToDegrees(radians);
    public static Vector<float> Hypot(Vector<float> x, Vector<float> y) =>
        Elements<Vector<float>, float>.Map(x, y, float.Hypot);
    public static Vector<float> Exp(Vector<float> vector) => Elements<Vector<float>, float>.Map(vector, float.Exp);
    public static Vector<float> Log(Vector<float> vector) => Elements<Vector<float>, float>.Map(vector, float.Log);
    public static Vector<float> Log2(Vector<float> vector) => Elements<Vector<float>, float>.Map(vector, float.Log2);
    public static Vector<float> Sin(Vector<float> vector) => Elements<Vector<float>, float>.Map(vector, float.Sin);
    public static Vector<float> Cos(Vector<float> vector) => Elements<Vector<float>, float>.Map(vector, float.Cos);
    public static (Vector<float> Sin, Vector<float> Cos) SinCos(Vector<float> vector) => (Sin(vector), Cos(vector));

    public static Vector<double> ConvertToDouble(Vector<long> value) =>
        Lanes<Vector<long>, long>.ToFloat(value).As<long, double>();
    public static Vector<double> ConvertToDouble(Vector<ulong> value) =>
        Lanes<Vector<ulong>, ulong>.ToFloat(value).As<ulong, double>();
    public static Vector<long> ConvertToInt64(Vector<double> value) =>
        Lanes<Vector<double>, double>.ToSigned(value).As<double, long>();
    public static Vector<long> ConvertToInt64Native(Vector<double> value) =>
        Lanes<Vector<double>, double>.ToSignedNative(value).As<double, long>();
    public static Vector<ulong> ConvertToUInt64(Vector<double> value) =>
        Lanes<Vector<double>, double>.ToUnsigned(value).As<double, ulong>();
    public static Vector<ulong> ConvertToUInt64Native(Vector<double> value) => ConvertToUInt64(value);
    public static Vector<double> Floor(Vector<double> value) => Lanes<Vector<double>, double>.Floor(value);
    public static Vector<double> Ceiling(Vector<double> value) => Lanes<Vector<double>, double>.Ceiling(value);
    public static Vector<double> Lerp(Vector<double> x, Vector<double> y, Vector<double> amount) =>
        Lanes<Vector<double>, double>.Lerp(x, y, amount);
    public static Vector<double> Truncate(Vector<double> vector) => Lanes<Vector<double>, double>.Truncate(vector);
    public static Vector<double> Round(Vector<double> vector) => Lanes<Vector<double>, double>.RoundToEven(vector);
    public static Vector<double> Round(Vector<double> vector, MidpointRounding mode) =>
        Lanes<Vector<double>, double>.Round(vector, mode);
    public static Vector<double> FusedMultiplyAdd(Vector<double> left, Vector<double> right, Vector<double> addend) =>
        Lanes<Vector<double>, double>.FusedMultiplyAdd(left, right, addend);
    public static Vector<double> MultiplyAddEstimate(
        Vector<double> left, Vector<double> right, Vector<double> addend) =>
        FusedMultiplyAdd(left, right, addend);
    public static Vector<double> DegreesToRadians(Vector<double> degrees) =>
        Lanes<Vector<double>, double>.DegreesToRadians(degrees);
    public static Vector<double> RadiansToDegrees(Vector<double> radians) =>
        Lanes<Vector<double>, double>.RadiansToDegrees(radians);
    public static Vector<double> Hypot(Vector<double> x, Vector<double> y) =>
        Elements<Vector<double>, double>.Map(x, y, double.Hypot);
    public static Vector<double> Exp(Vector<double> vector) => Elements<Vector<double>, double>.Map(vector, double.Exp);
    public static Vector<double> Log(Vector<double> vector) => Elements<Vector<double>, double>.Map(vector, double.Log);
    public static Vector<double> Log2(Vector<double> vector) =>
        Elements<Vector<double>, double>.Map(vector, double.Log2);
    public static Vector<double> Sin(Vector<double> vector) => Elements<Vector<double>, double>.Map(vector, double.Sin);
    public static Vector<double> Cos(Vector<double> vector) => Elements<Vector<double>, double>.Map(vector, double.Cos);
    public static (Vector<double> Sin, Vector<double> Cos) SinCos(Vector<double> vector) => (Sin(vector), Cos(vector));

    public static Vector<float> ConditionalSelect(Vector<int> condition, Vector<float> left, Vector<float> right) =>
        ConditionalSelect((Vector<float>)condition, left, right);
    public static Vector<int> Equals(Vector<float> left, Vector<float> right) =>
        (Vector<int>)Equals<float>(left, right);
    public static Vector<int> LessThan(Vector<float> left, Vector<float> right) =>
        (Vector<int>)LessThan<float>(left, right);
    public static Vector<int> LessThanOrEqual(Vector<float> left, Vector<float> right) =>
        (Vector<int>)LessThanOrEqual<float>(left, right);
    public static Vector<int> GreaterThan(Vector<float> left, Vector<float> right) => LessThan(right, left);
    public static Vector<int> GreaterThanOrEqual(Vector<float> left, Vector<float> right) =>
        LessThanOrEqual(right, left);
    public static Vector<int> Equals(Vector<int> left, Vector<int> right) => Equals<int>(left, right);
    public static Vector<int> LessThan(Vector<int> left, Vector<int> right) => LessThan<int>(left, right);
    public static Vector<int> LessThanOrEqual(Vector<int> left, Vector<int> right) => LessThanOrEqual<int>(left, right);
    public static Vector<int> GreaterThan(Vector<int> left, Vector<int> right) => GreaterThan<int>(left, right);
    public static Vector<int> GreaterThanOrEqual(Vector<int> left, Vector<int> right) =>
        GreaterThanOrEqual<int>(left, right);

    public static Vector<double> ConditionalSelect(Vector<long> condition, Vector<double> left, Vector<double> right) =>
        ConditionalSelect((Vector<double>)condition, left, right);
    public static Vector<long> Equals(Vector<double> left, Vector<double> right) =>
        (Vector<long>)Equals<double>(left, right);
    public static Vector<long> LessThan(Vector<double> left, Vector<double> right) =>
        (Vector<long>)LessThan<double>(left, right);
    public static Vector<long> LessThanOrEqual(Vector<double> left, Vector<double> right) =>
        (Vector<long>)LessThanOrEqual<double>(left, right);
    public static Vector<long> GreaterThan(Vector<double> left, Vector<double> right) => LessThan(right, left);
    public static Vector<long> GreaterThanOrEqual(Vector<double> left, Vector<double> right) =>
        LessThanOrEqual(right, left);
    public static Vector<long> Equals(Vector<long> left, Vector<long> right) => Equals<long>(left, right);
    public static Vector<long> LessThan(Vector<long> left, Vector<long> right) => LessThan<long>(left, right);
    public static Vector<long> LessThanOrEqual(Vector<long> left, Vector<long> right) =>
        LessThanOrEqual<long>(left, right);
    public static Vector<long> GreaterThan(Vector<long> left, Vector<long> right) => GreaterThan<long>(left, right);
    public static Vector<long> GreaterThanOrEqual(Vector<long> left, Vector<long> right) =>
        GreaterThanOrEqual<long>(left, right);
}
