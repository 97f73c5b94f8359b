// Generated from templates/Vector.cs.in by tests/templates.rs.
using System.Runtime.InteropServices;
using Whet;

// T is never a reference in a vector that works.
#pragma warning disable CS8500

namespace System.Runtime.Intrinsics;

[InVectors(8), StructLayout(LayoutKind.Sequential, Size = 8)]
public readonly struct Vector64<T> : IEquatable<Vector64<T>>
{
    // It gives the struct its alignment.
    readonly ulong firstWord;

    public static bool IsSupported => Lanes<Vector64<T>, T>.IsSupported();
    public static int Count => Lanes<Vector64<T>, T>.Count();
    public static Vector64<T> Zero => Lanes<Vector64<T>, T>.Zero;
    public static Vector64<T> One => Lanes<Vector64<T>, T>.One;
    public static Vector64<T> AllBitsSet => Lanes<Vector64<T>, T>.SplatBits(-1);
    public static Vector64<T> Indices => Lanes<Vector64<T>, T>.Indices();

    public T this[int index] => Elements<Vector64<T>, T>.Get(this, index);

    public static Vector64<T> operator +(Vector64<T> left, Vector64<T> right) => Lanes<Vector64<T>, T>.Add(left, right);
    public static Vector64<T> operator -(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.Subtract(left, right);
    public static Vector64<T> operator *(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.Multiply(left, right);
    public static Vector64<T> operator *(Vector64<T> left, T right) =>
        Lanes<Vector64<T>, T>.Multiply(left, Lanes<Vector64<T>, T>.Splat(right));
    public static Vector64<T> operator *(T left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.Multiply(Lanes<Vector64<T>, T>.Splat(left), right);
    public static Vector64<T> operator /(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.Divide(left, right);
    public static Vector64<T> operator /(Vector64<T> left, T right) =>
        Lanes<Vector64<T>, T>.Divide(left, Lanes<Vector64<T>, T>.Splat(right));
    public static Vector64<T> operator &(Vector64<T> left, Vector64<T> right) => Lanes<Vector64<T>, T>.And(left, right);
    public static Vector64<T> operator |(Vector64<T> left, Vector64<T> right) => Lanes<Vector64<T>, T>.Or(left, right);
    public static Vector64<T> operator ^(Vector64<T> left, Vector64<T> right) => Lanes<Vector64<T>, T>.Xor(left, right);
    public static Vector64<T> operator <<(Vector64<T> value, int shiftCount) =>
        Lanes<Vector64<T>, T>.ShiftLeft(value, shiftCount);
    public static Vector64<T> operator >>(Vector64<T> value, int shiftCount) =>
        Lanes<Vector64<T>, T>.ShiftRight(value, shiftCount);
    public static Vector64<T> operator >>>(Vector64<T> value, int shiftCount) =>
        Lanes<Vector64<T>, T>.ShiftRightLogical(value, shiftCount);
    public static Vector64<T> operator +(Vector64<T> value) => value;
    public static Vector64<T> operator -(Vector64<T> value) => Lanes<Vector64<T>, T>.Negate(value);
    public static Vector64<T> operator ~(Vector64<T> value) => Lanes<Vector64<T>, T>.Not(value);
    public static bool operator ==(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.All(Lanes<Vector64<T>, T>.Equal(left, right));
    public static bool operator !=(Vector64<T> left, Vector64<T> right) => !(left == right);

    public readonly bool Equals(Vector64<T> other) => Lanes<Vector64<T>, T>.Same(this, other);
    public override readonly bool Equals(object obj) => obj is Vector64<T> other && Equals(other);
    public override readonly int GetHashCode() => Elements<Vector64<T>, T>.Hash(this);
    public override readonly string ToString() =>
        Elements<Vector64<T>, T>.Text(this, "G", System.Globalization.CultureInfo.InvariantCulture);
}

public static unsafe partial class Vector64
{
    public static bool IsHardwareAccelerated => false;

    public static Vector64<T> Create<T>(T value) => Lanes<Vector64<T>, T>.Splat(value);
    public static Vector64<T> Create<T>(ReadOnlySpan<T> values) => Elements<Vector64<T>, T>.From(values);
    public static Vector64<T> Create<T>(T[] values) => Elements<Vector64<T>, T>.From(values, 0);
    public static Vector64<T> Create<T>(T[] values, int index) => Elements<Vector64<T>, T>.From(values, index);
    public static Vector64<T> CreateScalar<T>(T value) => Elements<Vector64<T>, T>.With(default, 0, value);
    public static Vector64<T> CreateScalarUnsafe<T>(T value) => CreateScalar(value);
    public static Vector64<T> CreateSequence<T>(T start, T step) => Vector64<T>.Indices * step + Create(start);
    public static void CopyTo<T>(this Vector64<T> vector, T[] destination) =>
        Elements<Vector64<T>, T>.CopyTo(vector, destination);
    public static void CopyTo<T>(this Vector64<T> vector, T[] destination, int startIndex) =>
        Elements<Vector64<T>, T>.CopyTo(vector, destination, startIndex);
    public static void CopyTo<T>(this Vector64<T> vector, Span<T> destination) =>
        Elements<Vector64<T>, T>.CopyTo(vector, destination);
    public static bool TryCopyTo<T>(this Vector64<T> vector, Span<T> destination) =>
        Elements<Vector64<T>, T>.TryCopyTo(vector, destination);
    public static T ToScalar<T>(this Vector64<T> vector) => Elements<Vector64<T>, T>.Get(vector, 0);
    public static T GetElement<T>(this Vector64<T> vector, int index) => Elements<Vector64<T>, T>.Get(vector, index);
    public static Vector64<T> WithElement<T>(this Vector64<T> vector, int index, T value) =>
        Elements<Vector64<T>, T>.With(vector, index, value);
    public static uint ExtractMostSignificantBits<T>(this Vector64<T> vector) =>
        (uint)Lanes<Vector64<T>, T>.Signs(vector);
    public static void Store<T>(this Vector64<T> source, T* destination) =>
        Elements<Vector64<T>, T>.Store(source, ref *destination);
    public static void StoreAligned<T>(this Vector64<T> source, T* destination) => source.Store(destination);
    public static void StoreAlignedNonTemporal<T>(this Vector64<T> source, T* destination) => source.Store(destination);
    public static void StoreUnsafe<T>(this Vector64<T> source, ref T destination) =>
        Elements<Vector64<T>, T>.Store(source, ref destination);
    public static void StoreUnsafe<T>(this Vector64<T> source, ref T destination, nuint elementOffset) =>
        Elements<Vector64<T>, T>.Store(source, ref destination, elementOffset);

    public static Vector64<TTo> As<TFrom, TTo>(this Vector64<TFrom> vector)
    {
        _ = Lanes<Vector64<TFrom>, TFrom>.Count() + Lanes<Vector64<TTo>, TTo>.Count();
        return Whet.Intrinsics.Reinterpret<Vector64<TFrom>, Vector64<TTo>>(vector);
    }

    public static Vector128<T> ToVector128<T>(this Vector64<T> vector) => Vector128<T>.Zero.WithLower(vector);
    public static Vector128<T> ToVector128Unsafe<T>(this Vector64<T> vector) => vector.ToVector128();

    public static Vector64<T> Add<T>(Vector64<T> left, Vector64<T> right) => left + right;
    public static Vector64<T> Subtract<T>(Vector64<T> left, Vector64<T> right) => left - right;
    public static Vector64<T> Multiply<T>(Vector64<T> left, Vector64<T> right) => left * right;
    public static Vector64<T> Divide<T>(Vector64<T> left, Vector64<T> right) => left / right;
    public static Vector64<T> BitwiseAnd<T>(Vector64<T> left, Vector64<T> right) => left & right;
    public static Vector64<T> BitwiseOr<T>(Vector64<T> left, Vector64<T> right) => left | right;
    public static Vector64<T> Xor<T>(Vector64<T> left, Vector64<T> right) => left ^ right;
    public static Vector64<T> Multiply<T>(Vector64<T> left, T right) => left * right;
    public static Vector64<T> Multiply<T>(T left, Vector64<T> right) => left * right;
    public static Vector64<T> Divide<T>(Vector64<T> left, T right) => left / right;
    public static Vector64<T> AndNot<T>(Vector64<T> left, Vector64<T> right) => left & ~right;
    public static Vector64<T> Negate<T>(Vector64<T> vector) => -vector;
    public static Vector64<T> OnesComplement<T>(Vector64<T> vector) => ~vector;
    public static Vector64<T> Abs<T>(Vector64<T> vector) => Lanes<Vector64<T>, T>.Abs(vector);
    public static Vector64<T> Sqrt<T>(Vector64<T> vector) => Lanes<Vector64<T>, T>.Sqrt(vector);
    public static Vector64<T> CopySign<T>(Vector64<T> value, Vector64<T> sign) =>
        Lanes<Vector64<T>, T>.CopySign(value, sign);
    public static Vector64<T> ConditionalSelect<T>(Vector64<T> condition, Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.Select(condition, left, right);

    public static Vector64<T> Min<T>(Vector64<T> left, Vector64<T> right) => Lanes<Vector64<T>, T>.Min(left, right);
    public static Vector64<T> MinNative<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.MinNative(left, right);
    public static Vector64<T> MinNumber<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.MinNumber(left, right);
    public static Vector64<T> MinMagnitude<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.MinMagnitude(left, right);
    public static Vector64<T> MinMagnitudeNumber<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.MinMagnitudeNumber(left, right);
    public static Vector64<T> Max<T>(Vector64<T> left, Vector64<T> right) => Lanes<Vector64<T>, T>.Max(left, right);
    public static Vector64<T> MaxNative<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.MaxNative(left, right);
    public static Vector64<T> MaxNumber<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.MaxNumber(left, right);
    public static Vector64<T> MaxMagnitude<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.MaxMagnitude(left, right);
    public static Vector64<T> MaxMagnitudeNumber<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.MaxMagnitudeNumber(left, right);
    public static Vector64<T> Clamp<T>(Vector64<T> value, Vector64<T> min, Vector64<T> max) =>
        Min(Max(value, min), max);
    public static Vector64<T> ClampNative<T>(Vector64<T> value, Vector64<T> min, Vector64<T> max) =>
        MinNative(MaxNative(value, min), max);

    public static Vector64<T> Equals<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.Equal(left, right);
    public static bool EqualsAll<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.All(Lanes<Vector64<T>, T>.Equal(left, right));
    public static bool EqualsAny<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.Any(Lanes<Vector64<T>, T>.Equal(left, right));
    public static Vector64<T> LessThan<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.Less(left, right);
    public static bool LessThanAll<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.All(Lanes<Vector64<T>, T>.Less(left, right));
    public static bool LessThanAny<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.Any(Lanes<Vector64<T>, T>.Less(left, right));
    public static Vector64<T> LessThanOrEqual<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.LessOrEqual(left, right);
    public static bool LessThanOrEqualAll<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.All(Lanes<Vector64<T>, T>.LessOrEqual(left, right));
    public static bool LessThanOrEqualAny<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.Any(Lanes<Vector64<T>, T>.LessOrEqual(left, right));
    public static Vector64<T> GreaterThan<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.Less(right, left);
    public static bool GreaterThanAll<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.All(Lanes<Vector64<T>, T>.Less(right, left));
    public static bool GreaterThanAny<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.Any(Lanes<Vector64<T>, T>.Less(right, left));
    public static Vector64<T> GreaterThanOrEqual<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.LessOrEqual(right, left);
    public static bool GreaterThanOrEqualAll<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.All(Lanes<Vector64<T>, T>.LessOrEqual(right, left));
    public static bool GreaterThanOrEqualAny<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.Any(Lanes<Vector64<T>, T>.LessOrEqual(right, left));

    public static bool All<T>(Vector64<T> vector, T value) =>
        Lanes<Vector64<T>, T>.All(Lanes<Vector64<T>, T>.Equal(vector, Lanes<Vector64<T>, T>.Splat(value)));
    public static bool AllWhereAllBitsSet<T>(Vector64<T> vector) =>
        Lanes<Vector64<T>, T>.All(Lanes<Vector64<T>, T>.IsAllSet(vector));
    public static bool Any<T>(Vector64<T> vector, T value) =>
        Lanes<Vector64<T>, T>.Any(Lanes<Vector64<T>, T>.Equal(vector, Lanes<Vector64<T>, T>.Splat(value)));
    public static bool AnyWhereAllBitsSet<T>(Vector64<T> vector) =>
        Lanes<Vector64<T>, T>.Any(Lanes<Vector64<T>, T>.IsAllSet(vector));
    public static bool None<T>(Vector64<T> vector, T value) =>
        !Lanes<Vector64<T>, T>.Any(Lanes<Vector64<T>, T>.Equal(vector, Lanes<Vector64<T>, T>.Splat(value)));
    public static bool NoneWhereAllBitsSet<T>(Vector64<T> vector) =>
        !Lanes<Vector64<T>, T>.Any(Lanes<Vector64<T>, T>.IsAllSet(vector));
    public static int Count<T>(Vector64<T> vector, T value) =>
        Lanes<Vector64<T>, T>.CountOf(Lanes<Vector64<T>, T>.Equal(vector, Lanes<Vector64<T>, T>.Splat(value)));
    public static int CountWhereAllBitsSet<T>(Vector64<T> vector) =>
        Lanes<Vector64<T>, T>.CountOf(Lanes<Vector64<T>, T>.IsAllSet(vector));
    public static int IndexOf<T>(Vector64<T> vector, T value) =>
        Lanes<Vector64<T>, T>.First(Lanes<Vector64<T>, T>.Equal(vector, Lanes<Vector64<T>, T>.Splat(value)));
    public static int IndexOfWhereAllBitsSet<T>(Vector64<T> vector) =>
        Lanes<Vector64<T>, T>.First(Lanes<Vector64<T>, T>.IsAllSet(vector));
    public static int LastIndexOf<T>(Vector64<T> vector, T value) =>
        Lanes<Vector64<T>, T>.Last(Lanes<Vector64<T>, T>.Equal(vector, Lanes<Vector64<T>, T>.Splat(value)));
    public static int LastIndexOfWhereAllBitsSet<T>(Vector64<T> vector) =>
        Lanes<Vector64<T>, T>.Last(Lanes<Vector64<T>, T>.IsAllSet(vector));

    public static Vector64<T> IsZero<T>(Vector64<T> vector) => Lanes<Vector64<T>, T>.Equal(vector, default);
    public static Vector64<T> IsPositive<T>(Vector64<T> vector) => ~IsNegative(vector);
    public static Vector64<T> IsEvenInteger<T>(Vector64<T> vector) => Lanes<Vector64<T>, T>.IsEven(vector);
    public static Vector64<T> IsOddInteger<T>(Vector64<T> vector) => Lanes<Vector64<T>, T>.IsOdd(vector);
    public static Vector64<T> IsNegative<T>(Vector64<T> vector) => Lanes<Vector64<T>, T>.IsNegative(vector);
    public static Vector64<T> IsInteger<T>(Vector64<T> vector) => Lanes<Vector64<T>, T>.IsInteger(vector);
    public static Vector64<T> IsNaN<T>(Vector64<T> vector) => Lanes<Vector64<T>, T>.IsNaN(vector);
    public static Vector64<T> IsFinite<T>(Vector64<T> vector) => Lanes<Vector64<T>, T>.IsFinite(vector);
    public static Vector64<T> IsNormal<T>(Vector64<T> vector) => Lanes<Vector64<T>, T>.IsNormal(vector);
    public static Vector64<T> IsSubnormal<T>(Vector64<T> vector) => Lanes<Vector64<T>, T>.IsSubnormal(vector);
    public static Vector64<T> IsInfinity<T>(Vector64<T> vector) => Lanes<Vector64<T>, T>.IsInfinity(vector);
    public static Vector64<T> IsPositiveInfinity<T>(Vector64<T> vector) =>
        Lanes<Vector64<T>, T>.Is(vector, double.PositiveInfinity);
    public static Vector64<T> IsNegativeInfinity<T>(Vector64<T> vector) =>
        Lanes<Vector64<T>, T>.Is(vector, double.NegativeInfinity);

    public static Vector64<T> Load<T>(T* source) => Elements<Vector64<T>, T>.Load(ref *source);
    public static Vector64<T> LoadAligned<T>(T* source) => Elements<Vector64<T>, T>.Load(ref *source);
    public static Vector64<T> LoadAlignedNonTemporal<T>(T* source) => Elements<Vector64<T>, T>.Load(ref *source);
    public static Vector64<T> LoadUnsafe<T>(ref readonly T source) => Elements<Vector64<T>, T>.Load(in source);
    public static Vector64<T> LoadUnsafe<T>(ref readonly T source, nuint elementOffset) =>
        Elements<Vector64<T>, T>.Load(in source, elementOffset);

    public static Vector64<T> AddSaturate<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.AddSaturate(left, right);
    public static Vector64<T> SubtractSaturate<T>(Vector64<T> left, Vector64<T> right) =>
        Lanes<Vector64<T>, T>.SubtractSaturate(left, right);

    // At this width .NET starts from zero, which makes a sum of negative zeros positive.
    public static T Sum<T>(Vector64<T> vector) => Lanes<Vector64<T>, T>.Sum(vector + default(Vector64<T>));
    public static T Dot<T>(Vector64<T> left, Vector64<T> right) => Sum(left * right);

    public static Vector64<byte> AsByte<T>(this Vector64<T> vector) => vector.As<T, byte>();
    public static Vector64<byte> Create(byte value) => Lanes<Vector64<byte>, byte>.Splat(value);
    public static Vector64<byte> CreateScalar(byte value) => CreateScalar<byte>(value);
    public static Vector64<byte> CreateScalarUnsafe(byte value) => CreateScalar<byte>(value);
    public static Vector64<sbyte> AsSByte<T>(this Vector64<T> vector) => vector.As<T, sbyte>();
    public static Vector64<sbyte> Create(sbyte value) => Lanes<Vector64<sbyte>, sbyte>.Splat(value);
    public static Vector64<sbyte> CreateScalar(sbyte value) => CreateScalar<sbyte>(value);
    public static Vector64<sbyte> CreateScalarUnsafe(sbyte value) => CreateScalar<sbyte>(value);
    public static Vector64<short> AsInt16<T>(this Vector64<T> vector) => vector.As<T, short>();
    public static Vector64<short> Create(short value) => Lanes<Vector64<short>, short>.Splat(value);
    public static Vector64<short> CreateScalar(short value) => CreateScalar<short>(value);
    public static Vector64<short> CreateScalarUnsafe(short value) => CreateScalar<short>(value);
    public static Vector64<ushort> AsUInt16<T>(this Vector64<T> vector) => vector.As<T, ushort>();
    public static Vector64<ushort> Create(ushort value) => Lanes<Vector64<ushort>, ushort>.Splat(value);
    public static Vector64<ushort> CreateScalar(ushort value) => CreateScalar<ushort>(value);
    public static Vector64<ushort> CreateScalarUnsafe(ushort value) => CreateScalar<ushort>(value);
    public static Vector64<int> AsInt32<T>(this Vector64<T> vector) => vector.As<T, int>();
    public static Vector64<int> Create(int value) => Lanes<Vector64<int>, int>.Splat(value);
    public static Vector64<int> CreateScalar(int value) => CreateScalar<int>(value);
    public static Vector64<int> CreateScalarUnsafe(int value) => CreateScalar<int>(value);
    public static Vector64<uint> AsUInt32<T>(this Vector64<T> vector) => vector.As<T, uint>();
    public static Vector64<uint> Create(uint value) => Lanes<Vector64<uint>, uint>.Splat(value);
    public static Vector64<uint> CreateScalar(uint value) => CreateScalar<uint>(value);
    public static Vector64<uint> CreateScalarUnsafe(uint value) => CreateScalar<uint>(value);
    public static Vector64<long> AsInt64<T>(this Vector64<T> vector) => vector.As<T, long>();
    public static Vector64<long> Create(long value) => Lanes<Vector64<long>, long>.Splat(value);
    public static Vector64<long> CreateScalar(long value) => CreateScalar<long>(value);
    public static Vector64<long> CreateScalarUnsafe(long value) => CreateScalar<long>(value);
    public static Vector64<ulong> AsUInt64<T>(this Vector64<T> vector) => vector.As<T, ulong>();
    public static Vector64<ulong> Create(ulong value) => Lanes<Vector64<ulong>, ulong>.Splat(value);
    public static Vector64<ulong> CreateScalar(ulong value) => CreateScalar<ulong>(value);
    public static Vector64<ulong> CreateScalarUnsafe(ulong value) => CreateScalar<ulong>(value);
    public static Vector64<nint> AsNInt<T>(this Vector64<T> vector) => vector.As<T, nint>();
    public static Vector64<nint> Create(nint value) => Lanes<Vector64<nint>, nint>.Splat(value);
    public static Vector64<nint> CreateScalar(nint value) => CreateScalar<nint>(value);
    public static Vector64<nint> CreateScalarUnsafe(nint value) => CreateScalar<nint>(value);
    public static Vector64<nuint> AsNUInt<T>(this Vector64<T> vector) => vector.As<T, nuint>();
    public static Vector64<nuint> Create(nuint value) => Lanes<Vector64<nuint>, nuint>.Splat(value);
    public static Vector64<nuint> CreateScalar(nuint value) => CreateScalar<nuint>(value);
    public static Vector64<nuint> CreateScalarUnsafe(nuint value) => CreateScalar<nuint>(value);
    public static Vector64<float> AsSingle<T>(this Vector64<T> vector) => vector.As<T, float>();
    public static Vector64<float> Create(float value) => Lanes<Vector64<float>, float>.Splat(value);
    public static Vector64<float> CreateScalar(float value) => CreateScalar<float>(value);
    public static Vector64<float> CreateScalarUnsafe(float value) => CreateScalar<float>(value);
    public static Vector64<double> AsDouble<T>(this Vector64<T> vector) => vector.As<T, double>();
    public static Vector64<double> Create(double value) => Lanes<Vector64<double>, double>.Splat(value);
    public static Vector64<double> CreateScalar(double value) => CreateScalar<double>(value);
    public static Vector64<double> CreateScalarUnsafe(double value) => CreateScalar<double>(value);

    public static Vector64<byte> Create(byte e0, byte e1, byte e2, byte e3, byte e4, byte e5, byte e6, byte e7) =>
        Create<byte>((ReadOnlySpan<byte>)[e0, e1, e2, e3, e4, e5, e6, e7]);
    public static Vector64<byte> Shuffle(Vector64<byte> vector, Vector64<byte> indices) =>
        Lanes<Vector64<byte>, byte>.Shuffle(vector, indices.AsByte());
    public static Vector64<byte> ShuffleNative(Vector64<byte> vector, Vector64<byte> indices) =>
        Shuffle(vector, indices);
    public static Vector64<sbyte> Create(
        sbyte e0, sbyte e1, sbyte e2, sbyte e3, sbyte e4, sbyte e5, sbyte e6, sbyte e7) =>
        Create<sbyte>((ReadOnlySpan<sbyte>)[e0, e1, e2, e3, e4, e5, e6, e7]);
    public static Vector64<sbyte> Shuffle(Vector64<sbyte> vector, Vector64<sbyte> indices) =>
        Lanes<Vector64<sbyte>, sbyte>.Shuffle(vector, indices.AsSByte());
    public static Vector64<sbyte> ShuffleNative(Vector64<sbyte> vector, Vector64<sbyte> indices) =>
        Shuffle(vector, indices);
    public static Vector64<short> Create(short e0, short e1, short e2, short e3) =>
        Create<short>((ReadOnlySpan<short>)[e0, e1, e2, e3]);
    public static Vector64<short> Shuffle(Vector64<short> vector, Vector64<short> indices) =>
        Lanes<Vector64<short>, short>.Shuffle(vector, indices.AsInt16());
    public static Vector64<short> ShuffleNative(Vector64<short> vector, Vector64<short> indices) =>
        Shuffle(vector, indices);
    public static Vector64<ushort> Create(ushort e0, ushort e1, ushort e2, ushort e3) =>
        Create<ushort>((ReadOnlySpan<ushort>)[e0, e1, e2, e3]);
    public static Vector64<ushort> Shuffle(Vector64<ushort> vector, Vector64<ushort> indices) =>
        Lanes<Vector64<ushort>, ushort>.Shuffle(vector, indices.AsUInt16());
    public static Vector64<ushort> ShuffleNative(Vector64<ushort> vector, Vector64<ushort> indices) =>
        Shuffle(vector, indices);
    public static Vector64<int> Create(int e0, int e1) => Create<int>((ReadOnlySpan<int>)[e0, e1]);
    public static Vector64<int> Shuffle(Vector64<int> vector, Vector64<int> indices) =>
        Lanes<Vector64<int>, int>.Shuffle(vector, indices.AsInt32());
    public static Vector64<int> ShuffleNative(Vector64<int> vector, Vector64<int> indices) => Shuffle(vector, indices);
    public static Vector64<uint> Create(uint e0, uint e1) => Create<uint>((ReadOnlySpan<uint>)[e0, e1]);
    public static Vector64<uint> Shuffle(Vector64<uint> vector, Vector64<uint> indices) =>
        Lanes<Vector64<uint>, uint>.Shuffle(vector, indices.AsUInt32());
    public static Vector64<uint> ShuffleNative(Vector64<uint> vector, Vector64<uint> indices) =>
        Shuffle(vector, indices);
    public static Vector64<float> Create(float e0, float e1) => Create<float>((ReadOnlySpan<float>)[e0, e1]);
    public static Vector64<float> Shuffle(Vector64<float> vector, Vector64<int> indices) =>
        Lanes<Vector64<float>, float>.Shuffle(vector, indices.AsSingle());
    public static Vector64<float> ShuffleNative(Vector64<float> vector, Vector64<int> indices) =>
        Shuffle(vector, indices);

    public static Vector64<byte> ShiftLeft(Vector64<byte> vector, int shiftCount) => vector << shiftCount;
    public static Vector64<byte> ShiftRightLogical(Vector64<byte> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector64<sbyte> ShiftLeft(Vector64<sbyte> vector, int shiftCount) => vector << shiftCount;
    public static Vector64<sbyte> ShiftRightLogical(Vector64<sbyte> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector64<sbyte> ShiftRightArithmetic(Vector64<sbyte> vector, int shiftCount) => vector >> shiftCount;
    public static Vector64<short> ShiftLeft(Vector64<short> vector, int shiftCount) => vector << shiftCount;
    public static Vector64<short> ShiftRightLogical(Vector64<short> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector64<short> ShiftRightArithmetic(Vector64<short> vector, int shiftCount) => vector >> shiftCount;
    public static Vector64<ushort> ShiftLeft(Vector64<ushort> vector, int shiftCount) => vector << shiftCount;
    public static Vector64<ushort> ShiftRightLogical(Vector64<ushort> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector64<int> ShiftLeft(Vector64<int> vector, int shiftCount) => vector << shiftCount;
    public static Vector64<int> ShiftRightLogical(Vector64<int> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector64<int> ShiftRightArithmetic(Vector64<int> vector, int shiftCount) => vector >> shiftCount;
    public static Vector64<uint> ShiftLeft(Vector64<uint> vector, int shiftCount) => vector << shiftCount;
    public static Vector64<uint> ShiftRightLogical(Vector64<uint> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector64<long> ShiftLeft(Vector64<long> vector, int shiftCount) => vector << shiftCount;
    public static Vector64<long> ShiftRightLogical(Vector64<long> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector64<long> ShiftRightArithmetic(Vector64<long> vector, int shiftCount) => vector >> shiftCount;
    public static Vector64<ulong> ShiftLeft(Vector64<ulong> vector, int shiftCount) => vector << shiftCount;
    public static Vector64<ulong> ShiftRightLogical(Vector64<ulong> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector64<nint> ShiftLeft(Vector64<nint> vector, int shiftCount) => vector << shiftCount;
    public static Vector64<nint> ShiftRightLogical(Vector64<nint> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector64<nint> ShiftRightArithmetic(Vector64<nint> vector, int shiftCount) => vector >> shiftCount;
    public static Vector64<nuint> ShiftLeft(Vector64<nuint> vector, int shiftCount) => vector << shiftCount;
    public static Vector64<nuint> ShiftRightLogical(Vector64<nuint> vector, int shiftCount) => vector >>> shiftCount;

    public static Vector64<ushort> WidenLower(Vector64<byte> source) =>
        Lanes<Vector64<byte>, byte>.WidenLower(source).As<byte, ushort>();
    public static Vector64<ushort> WidenUpper(Vector64<byte> source) =>
        Lanes<Vector64<byte>, byte>.WidenUpper(source).As<byte, ushort>();
    public static Vector64<byte> Narrow(Vector64<ushort> lower, Vector64<ushort> upper) =>
        Lanes<Vector64<ushort>, ushort>.Narrow(lower, upper).As<ushort, byte>();
    public static Vector64<byte> NarrowWithSaturation(Vector64<ushort> lower, Vector64<ushort> upper) =>
        Lanes<Vector64<ushort>, ushort>.NarrowWithSaturation(lower, upper).As<ushort, byte>();
    public static Vector64<short> WidenLower(Vector64<sbyte> source) =>
        Lanes<Vector64<sbyte>, sbyte>.WidenLower(source).As<sbyte, short>();
    public static Vector64<short> WidenUpper(Vector64<sbyte> source) =>
        Lanes<Vector64<sbyte>, sbyte>.WidenUpper(source).As<sbyte, short>();
    public static Vector64<sbyte> Narrow(Vector64<short> lower, Vector64<short> upper) =>
        Lanes<Vector64<short>, short>.Narrow(lower, upper).As<short, sbyte>();
    public static Vector64<sbyte> NarrowWithSaturation(Vector64<short> lower, Vector64<short> upper) =>
        Lanes<Vector64<short>, short>.NarrowWithSaturation(lower, upper).As<short, sbyte>();
    public static Vector64<int> WidenLower(Vector64<short> source) =>
        Lanes<Vector64<short>, short>.WidenLower(source).As<short, int>();
    public static Vector64<int> WidenUpper(Vector64<short> source) =>
        Lanes<Vector64<short>, short>.WidenUpper(source).As<short, int>();
    public static Vector64<short> Narrow(Vector64<int> lower, Vector64<int> upper) =>
        Lanes<Vector64<int>, int>.Narrow(lower, upper).As<int, short>();
    public static Vector64<short> NarrowWithSaturation(Vector64<int> lower, Vector64<int> upper) =>
        Lanes<Vector64<int>, int>.NarrowWithSaturation(lower, upper).As<int, short>();
    public static Vector64<uint> WidenLower(Vector64<ushort> source) =>
        Lanes<Vector64<ushort>, ushort>.WidenLower(source).As<ushort, uint>();
    public static Vector64<uint> WidenUpper(Vector64<ushort> source) =>
        Lanes<Vector64<ushort>, ushort>.WidenUpper(source).As<ushort, uint>();
    public static Vector64<ushort> Narrow(Vector64<uint> lower, Vector64<uint> upper) =>
        Lanes<Vector64<uint>, uint>.Narrow(lower, upper).As<uint, ushort>();
    public static Vector64<ushort> NarrowWithSaturation(Vector64<uint> lower, Vector64<uint> upper) =>
        Lanes<Vector64<uint>, uint>.NarrowWithSaturation(lower, upper).As<uint, ushort>();
    public static Vector64<long> WidenLower(Vector64<int> source) =>
        Lanes<Vector64<int>, int>.WidenLower(source).As<int, long>();
    public static Vector64<long> WidenUpper(Vector64<int> source) =>
        Lanes<Vector64<int>, int>.WidenUpper(source).As<int, long>();
    public static Vector64<int> Narrow(Vector64<long> lower, Vector64<long> upper) =>
        Lanes<Vector64<long>, long>.Narrow(lower, upper).As<long, int>();
    public static Vector64<int> NarrowWithSaturation(Vector64<long> lower, Vector64<long> upper) =>
        Lanes<Vector64<long>, long>.NarrowWithSaturation(lower, upper).As<long, int>();
    public static Vector64<ulong> WidenLower(Vector64<uint> source) =>
        Lanes<Vector64<uint>, uint>.WidenLower(source).As<uint, ulong>();
    public static Vector64<ulong> WidenUpper(Vector64<uint> source) =>
        Lanes<Vector64<uint>, uint>.WidenUpper(source).As<uint, ulong>();
    public static Vector64<uint> Narrow(Vector64<ulong> lower, Vector64<ulong> upper) =>
        Lanes<Vector64<ulong>, ulong>.Narrow(lower, upper).As<ulong, uint>();
    public static Vector64<uint> NarrowWithSaturation(Vector64<ulong> lower, Vector64<ulong> upper) =>
        Lanes<Vector64<ulong>, ulong>.NarrowWithSaturation(lower, upper).As<ulong, uint>();
    public static Vector64<double> WidenLower(Vector64<float> source) =>
        Lanes<Vector64<float>, float>.WidenLower(source).As<float, double>();
    public static Vector64<double> WidenUpper(Vector64<float> source) =>
        Lanes<Vector64<float>, float>.WidenUpper(source).As<float, double>();
    public static Vector64<float> Narrow(Vector64<double> lower, Vector64<double> upper) =>
        Lanes<Vector64<double>, double>.Narrow(lower, upper).As<double, float>();
    public static Vector64<float> NarrowWithSaturation(Vector64<double> lower, Vector64<double> upper) =>
        Lanes<Vector64<double>, double>.NarrowWithSaturation(lower, upper).As<double, float>();
    public static (Vector64<ushort> Lower, Vector64<ushort> Upper) Widen(Vector64<byte> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector64<short> Lower, Vector64<short> Upper) Widen(Vector64<sbyte> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector64<int> Lower, Vector64<int> Upper) Widen(Vector64<short> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector64<uint> Lower, Vector64<uint> Upper) Widen(Vector64<ushort> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector64<long> Lower, Vector64<long> Upper) Widen(Vector64<int> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector64<ulong> Lower, Vector64<ulong> Upper) Widen(Vector64<uint> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector64<double> Lower, Vector64<double> Upper) Widen(Vector64<float> source) =>
        (WidenLower(source), WidenUpper(source));

    public static Vector64<float> ConvertToSingle(Vector64<int> vector) =>
        Lanes<Vector64<int>, int>.ToFloat(vector).As<int, float>();
    public static Vector64<float> ConvertToSingle(Vector64<uint> vector) =>
        Lanes<Vector64<uint>, uint>.ToFloat(vector).As<uint, float>();
    public static Vector64<int> ConvertToInt32(Vector64<float> vector) =>
        Lanes<Vector64<float>, float>.ToSigned(vector).As<float, int>();
    public static Vector64<int> ConvertToInt32Native(Vector64<float> vector) =>
        Lanes<Vector64<float>, float>.ToSignedNative(vector).As<float, int>();
    public static Vector64<uint> ConvertToUInt32(Vector64<float> vector) =>
        Lanes<Vector64<float>, float>.ToUnsigned(vector).As<float, uint>();
    public static Vector64<uint> ConvertToUInt32Native(Vector64<float> vector) => ConvertToUInt32(vector);
    public static Vector64<float> Floor(Vector64<float> vector) => Lanes<Vector64<float>, float>.Floor(vector);
    public static Vector64<float> Ceiling(Vector64<float> vector) => Lanes<Vector64<float>, float>.Ceiling(vector);
    public static Vector64<float> Lerp(Vector64<float> x, Vector64<float> y, Vector64<float> amount) =>
        Lanes<Vector64<float>, float>.Lerp(x, y, amount);
    public static Vector64<float> Truncate(Vector64<float> vector) => Lanes<Vector64<float>, float>.Truncate(vector);
    public static Vector64<float> Round(Vector64<float> vector) => Lanes<Vector64<float>, float>.RoundToEven(vector);
    public static Vector64<float> Round(Vector64<float> vector, MidpointRounding mode) =>
        Lanes<Vector64<float>, float>.Round(vector, mode);
    public static Vector64<float> FusedMultiplyAdd(
        Vector64<float> left, Vector64<float> right, Vector64<float> addend) =>
        Lanes<Vector64<float>, float>.FusedMultiplyAdd(left, right, addend);
    public static Vector64<float> MultiplyAddEstimate(
        Vector64<float> left, Vector64<float> right, Vector64<float> addend) =>
        FusedMultiplyAdd(left, right, addend);
    public static Vector64<float> DegreesToRadians(Vector64<float> degrees) =>
        Lanes<Vector64<float>, float>.DegreesToRadians(degrees);
    public static Vector64<float> RadiansToDegrees(Vector64<float> radians) =>
        Lanes<Vector64<float>, float>.RadiansToDegrees(radians);
    public static Vector64<float> Hypot(Vector64<float> x, Vector64<float> y) =>
        Elements<Vector64<float>, float>.Map(x, y, float.Hypot);
    public static Vector64<float> Exp(Vector64<float> vector) =>
        Elements<Vector64<float>, float>.Map(vector, float.Exp);
    public static Vector64<float> Log(Vector64<float> vector) =>
        Elements<Vector64<float>, float>.Map(vector, float.Log);
    public static Vector64<float> Log2(Vector64<float> vector) =>
        Elements<Vector64<float>, float>.Map(vector, float.Log2);
    public static Vector64<float> Sin(Vector64<float> vector) =>
        Elements<Vector64<float>, float>.Map(vector, float.Sin);
    public static Vector64<float> Cos(Vector64<float> vector) =>
        Elements<Vector64<float>, float>.Map(vector, float.Cos);
    public static (Vector64<float> Sin, Vector64<float> Cos) SinCos(Vector64<float> vector) =>
        (Sin(vector), Cos(vector));

    public static Vector64<double> ConvertToDouble(Vector64<long> vector) =>
        Lanes<Vector64<long>, long>.ToFloat(vector).As<long, double>();
    public static Vector64<double> ConvertToDouble(Vector64<ulong> vector) =>
        Lanes<Vector64<ulong>, ulong>.ToFloat(vector).As<ulong, double>();
    public static Vector64<long> ConvertToInt64(Vector64<double> vector) =>
        Lanes<Vector64<double>, double>.ToSigned(vector).As<double, long>();
    public static Vector64<long> ConvertToInt64Native(Vector64<double> vector) =>
        Lanes<Vector64<double>, double>.ToSignedNative(vector).As<double, long>();
    public static Vector64<ulong> ConvertToUInt64(Vector64<double> vector) =>
        Lanes<Vector64<double>, double>.ToUnsigned(vector).As<double, ulong>();
    public static Vector64<ulong> ConvertToUInt64Native(Vector64<double> vector) => ConvertToUInt64(vector);
    public static Vector64<double> Floor(Vector64<double> vector) => Lanes<Vector64<double>, double>.Floor(vector);
    public static Vector64<double> Ceiling(Vector64<double> vector) => Lanes<Vector64<double>, double>.Ceiling(vector);
    public static Vector64<double> Lerp(Vector64<double> x, Vector64<double> y, Vector64<double> amount) =>
        Lanes<Vector64<double>, double>.Lerp(x, y, amount);
    public static Vector64<double> Truncate(Vector64<double> vector) =>
        Lanes<Vector64<double>, double>.Truncate(vector);
    public static Vector64<double> Round(Vector64<double> vector) =>
        Lanes<Vector64<double>, double>.RoundToEven(vector);
    public static Vector64<double> Round(Vector64<double> vector, MidpointRounding mode) =>
        Lanes<Vector64<double>, double>.Round(vector, mode);
    public static Vector64<double> FusedMultiplyAdd(
        Vector64<double> left, Vector64<double> right, Vector64<double> addend) =>
        Lanes<Vector64<double>, double>.FusedMultiplyAdd(left, right, addend);
    public static Vector64<double> MultiplyAddEstimate(
        Vector64<double> left, Vector64<double> right, Vector64<double> addend) =>
        FusedMultiplyAdd(left, right, addend);
    public static Vector64<double> DegreesToRadians(Vector64<double> degrees) =>
        Lanes<Vector64<double>, double>.DegreesToRadians(degrees);
    public static Vector64<double> RadiansToDegrees(Vector64<double> radians) =>
        Lanes<Vector64<double>, double>.RadiansToDegrees(radians);
    public static Vector64<double> Hypot(Vector64<double> x, Vector64<double> y) =>
        Elements<Vector64<double>, double>.Map(x, y, double.Hypot);
    public static Vector64<double> Exp(Vector64<double> vector) =>
        Elements<Vector64<double>, double>.Map(vector, double.Exp);
    public static Vector64<double> Log(Vector64<double> vector) =>
        Elements<Vector64<double>, double>.Map(vector, double.Log);
    public static Vector64<double> Log2(Vector64<double> vector) =>
        Elements<Vector64<double>, double>.Map(vector, double.Log2);
    public static Vector64<double> Sin(Vector64<double> vector) =>
        Elements<Vector64<double>, double>.Map(vector, double.Sin);
    public static Vector64<double> Cos(Vector64<double> vector) =>
        Elements<Vector64<double>, double>.Map(vector, double.Cos);
    public static (Vector64<double> Sin, Vector64<double> Cos) SinCos(Vector64<double> vector) =>
        (Sin(vector), Cos(vector));
}
