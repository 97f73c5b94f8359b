// Generated from templates/Vector.cs.in by tests/templates.rs.
using System.Runtime.InteropServices;
using Whet;

// T is never a reference in a vector that works.
#pragma warning disable CS8500

namespace System.Runtime.Intrinsics;

[InVectors(16), StructLayout(LayoutKind.Sequential, Size = 16)]
public readonly struct Vector128<T> : IEquatable<Vector128<T>>
{
    // It gives the struct its alignment.
    readonly ulong firstWord;

    public static bool IsSupported => Lanes<Vector128<T>, T>.IsSupported();
    public static int Count => Lanes<Vector128<T>, T>.Count();
    public static Vector128<T> Zero => Lanes<Vector128<T>, T>.Zero;
    public static Vector128<T> One => Lanes<Vector128<T>, T>.One;
    public static Vector128<T> AllBitsSet => Lanes<Vector128<T>, T>.SplatBits(-1);
    public static Vector128<T> Indices => Lanes<Vector128<T>, T>.Indices();

    public T this[int index] => Elements<Vector128<T>, T>.Get(this, index);

    public static Vector128<T> operator +(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.Add(left, right);
    public static Vector128<T> operator -(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.Subtract(left, right);
    public static Vector128<T> operator *(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.Multiply(left, right);
    public static Vector128<T> operator *(Vector128<T> left, T right) =>
        Lanes<Vector128<T>, T>.Multiply(left, Lanes<Vector128<T>, T>.Splat(right));
    public static Vector128<T> operator *(T left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.Multiply(Lanes<Vector128<T>, T>.Splat(left), right);
    public static Vector128<T> operator /(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.Divide(left, right);
    public static Vector128<T> operator /(Vector128<T> left, T right) =>
        Lanes<Vector128<T>, T>.Divide(left, Lanes<Vector128<T>, T>.Splat(right));
    public static Vector128<T> operator &(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.And(left, right);
    public static Vector128<T> operator |(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.Or(left, right);
    public static Vector128<T> operator ^(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.Xor(left, right);
    public static Vector128<T> operator <<(Vector128<T> value, int shiftCount) =>
        Lanes<Vector128<T>, T>.ShiftLeft(value, shiftCount);
    public static Vector128<T> operator >>(Vector128<T> value, int shiftCount) =>
        Lanes<Vector128<T>, T>.ShiftRight(value, shiftCount);
    public static Vector128<T> operator >>>(Vector128<T> value, int shiftCount) =>
        Lanes<Vector128<T>, T>.ShiftRightLogical(value, shiftCount);
    public static Vector128<T> operator +(Vector128<T> value) => value;
    public static Vector128<T> operator -(Vector128<T> value) => Lanes<Vector128<T>, T>.Negate(value);
    public static Vector128<T> operator ~(Vector128<T> value) => Lanes<Vector128<T>, T>.Not(value);
    public static bool operator ==(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.All(Lanes<Vector128<T>, T>.Equal(left, right));
    public static bool operator !=(Vector128<T> left, Vector128<T> right) => !(left == right);

    public readonly bool Equals(Vector128<T> other) => Lanes<Vector128<T>, T>.Same(this, other);
    public override readonly bool Equals(object obj) => obj is Vector128<T> other && Equals(other);
    public override readonly int GetHashCode() => Elements<Vector128<T>, T>.Hash(this);
    public override readonly string ToString() =>
        Elements<Vector128<T>, T>.Text(this, "G", System.Globalization.CultureInfo.InvariantCulture);
}

public static unsafe partial class Vector128
{
    public static bool IsHardwareAccelerated => true;

    public static Vector128<T> Create<T>(T value) => Lanes<Vector128<T>, T>.Splat(value);
    public static Vector128<T> Create<T>(ReadOnlySpan<T> values) => Elements<Vector128<T>, T>.From(values);
    public static Vector128<T> Create<T>(T[] values) => Elements<Vector128<T>, T>.From(values, 0);
    public static Vector128<T> Create<T>(T[] values, int index) => Elements<Vector128<T>, T>.From(values, index);
    public static Vector128<T> CreateScalar<T>(T value) => Elements<Vector128<T>, T>.With(default, 0, value);
    public static Vector128<T> CreateScalarUnsafe<T>(T value) => CreateScalar(value);
    public static Vector128<T> CreateSequence<T>(T start, T step) => Vector128<T>.Indices * step + Create(start);
    public static void CopyTo<T>(this Vector128<T> vector, T[] destination) =>
        Elements<Vector128<T>, T>.CopyTo(vector, destination);
    public static void CopyTo<T>(this Vector128<T> vector, T[] destination, int startIndex) =>
        Elements<Vector128<T>, T>.CopyTo(vector, destination, startIndex);
    public static void CopyTo<T>(this Vector128<T> vector, Span<T> destination) =>
        Elements<Vector128<T>, T>.CopyTo(vector, destination);
    public static bool TryCopyTo<T>(this Vector128<T> vector, Span<T> destination) =>
        Elements<Vector128<T>, T>.TryCopyTo(vector, destination);
    public static T ToScalar<T>(this Vector128<T> vector) => Elements<Vector128<T>, T>.Get(vector, 0);
    public static T GetElement<T>(this Vector128<T> vector, int index) => Elements<Vector128<T>, T>.Get(vector, index);
    public static Vector128<T> WithElement<T>(this Vector128<T> vector, int index, T value) =>
        Elements<Vector128<T>, T>.With(vector, index, value);
    public static uint ExtractMostSignificantBits<T>(this Vector128<T> vector) =>
        (uint)Lanes<Vector128<T>, T>.Signs(vector);
    public static void Store<T>(this Vector128<T> source, T* destination) =>
        Elements<Vector128<T>, T>.Store(source, ref *destination);
    public static void StoreAligned<T>(this Vector128<T> source, T* destination) => source.Store(destination);
    public static void StoreAlignedNonTemporal<T>(this Vector128<T> source, T* destination) =>
        source.Store(destination);
    public static void StoreUnsafe<T>(this Vector128<T> source, ref T destination) =>
        Elements<Vector128<T>, T>.Store(source, ref destination);
    public static void StoreUnsafe<T>(this Vector128<T> source, ref T destination, nuint elementOffset) =>
        Elements<Vector128<T>, T>.Store(source, ref destination, elementOffset);

    public static Vector128<TTo> As<TFrom, TTo>(this Vector128<TFrom> vector)
    {
        _ = Lanes<Vector128<TFrom>, TFrom>.Count() + Lanes<Vector128<TTo>, TTo>.Count();
        return Whet.Intrinsics.Reinterpret<Vector128<TFrom>, Vector128<TTo>>(vector);
    }

    public static Vector128<T> Create<T>(Vector64<T> value) => Create(value, value);
    public static Vector128<T> Create<T>(Vector64<T> lower, Vector64<T> upper) =>
        Vector128<T>.Zero.WithLower(lower).WithUpper(upper);
    public static Vector64<T> GetLower<T>(this Vector128<T> vector) =>
        Elements.Part<Vector128<T>, Vector64<T>>(vector, 0);
    public static Vector64<T> GetUpper<T>(this Vector128<T> vector) =>
        Elements.Part<Vector128<T>, Vector64<T>>(vector, 1);
    public static Vector128<T> WithLower<T>(this Vector128<T> vector, Vector64<T> value) =>
        Elements.WithPart(vector, value, 0);
    public static Vector128<T> WithUpper<T>(this Vector128<T> vector, Vector64<T> value) =>
        Elements.WithPart(vector, value, 1);
    public static Vector256<T> ToVector256<T>(this Vector128<T> vector) => Vector256<T>.Zero.WithLower(vector);
    public static Vector256<T> ToVector256Unsafe<T>(this Vector128<T> vector) => vector.ToVector256();

    public static Vector128<T> Add<T>(Vector128<T> left, Vector128<T> right) => left + right;
    public static Vector128<T> Subtract<T>(Vector128<T> left, Vector128<T> right) => left - right;
    public static Vector128<T> Multiply<T>(Vector128<T> left, Vector128<T> right) => left * right;
    public static Vector128<T> Divide<T>(Vector128<T> left, Vector128<T> right) => left / right;
    public static Vector128<T> BitwiseAnd<T>(Vector128<T> left, Vector128<T> right) => left & right;
    public static Vector128<T> BitwiseOr<T>(Vector128<T> left, Vector128<T> right) => left | right;
    public static Vector128<T> Xor<T>(Vector128<T> left, Vector128<T> right) => left ^ right;
    public static Vector128<T> Multiply<T>(Vector128<T> left, T right) => left * right;
    public static Vector128<T> Multiply<T>(T left, Vector128<T> right) => left * right;
    public static Vector128<T> Divide<T>(Vector128<T> left, T right) => left / right;
    public static Vector128<T> AndNot<T>(Vector128<T> left, Vector128<T> right) => left & ~right;
    public static Vector128<T> Negate<T>(Vector128<T> vector) => -vector;
    public static Vector128<T> OnesComplement<T>(Vector128<T> vector) => ~vector;
    public static Vector128<T> Abs<T>(Vector128<T> vector) => Lanes<Vector128<T>, T>.Abs(vector);
    public static Vector128<T> Sqrt<T>(Vector128<T> vector) => Lanes<Vector128<T>, T>.Sqrt(vector);
    public static Vector128<T> CopySign<T>(Vector128<T> value, Vector128<T> sign) =>
        Lanes<Vector128<T>, T>.CopySign(value, sign);
    public static Vector128<T> ConditionalSelect<T>(Vector128<T> condition, Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.Select(condition, left, right);

    public static Vector128<T> Min<T>(Vector128<T> left, Vector128<T> right) => Lanes<Vector128<T>, T>.Min(left, right);
    public static Vector128<T> MinNative<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.MinNative(left, right);
    public static Vector128<T> MinNumber<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.MinNumber(left, right);
    public static Vector128<T> MinMagnitude<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.MinMagnitude(left, right);
    public static Vector128<T> MinMagnitudeNumber<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.MinMagnitudeNumber(left, right);
    public static Vector128<T> Max<T>(Vector128<T> left, Vector128<T> right) => Lanes<Vector128<T>, T>.Max(left, right);
    public static Vector128<T> MaxNative<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.MaxNative(left, right);
    public static Vector128<T> MaxNumber<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.MaxNumber(left, right);
    public static Vector128<T> MaxMagnitude<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.MaxMagnitude(left, right);
    public static Vector128<T> MaxMagnitudeNumber<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.MaxMagnitudeNumber(left, right);
    public static Vector128<T> Clamp<T>(Vector128<T> value, Vector128<T> min, Vector128<T> max) =>
        Min(Max(value, min), max);
    public static Vector128<T> ClampNative<T>(Vector128<T> value, Vector128<T> min, Vector128<T> max) =>
        MinNative(MaxNative(value, min), max);

    public static Vector128<T> Equals<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.Equal(left, right);
    public static bool EqualsAll<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.All(Lanes<Vector128<T>, T>.Equal(left, right));
    public static bool EqualsAny<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.Any(Lanes<Vector128<T>, T>.Equal(left, right));
    public static Vector128<T> LessThan<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.Less(left, right);
    public static bool LessThanAll<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.All(Lanes<Vector128<T>, T>.Less(left, right));
    public static bool LessThanAny<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.Any(Lanes<Vector128<T>, T>.Less(left, right));
    public static Vector128<T> LessThanOrEqual<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.LessOrEqual(left, right);
    public static bool LessThanOrEqualAll<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.All(Lanes<Vector128<T>, T>.LessOrEqual(left, right));
    public static bool LessThanOrEqualAny<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.Any(Lanes<Vector128<T>, T>.LessOrEqual(left, right));
    public static Vector128<T> GreaterThan<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.Less(right, left);
    public static bool GreaterThanAll<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.All(Lanes<Vector128<T>, T>.Less(right, left));
    public static bool GreaterThanAny<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.Any(Lanes<Vector128<T>, T>.Less(right, left));
    public static Vector128<T> GreaterThanOrEqual<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.LessOrEqual(right, left);
    public static bool GreaterThanOrEqualAll<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.All(Lanes<Vector128<T>, T>.LessOrEqual(right, left));
    public static bool GreaterThanOrEqualAny<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.Any(Lanes<Vector128<T>, T>.LessOrEqual(right, left));

    public static bool All<T>(Vector128<T> vector, T value) =>
        Lanes<Vector128<T>, T>.All(Lanes<Vector128<T>, T>.Equal(vector, Lanes<Vector128<T>, T>.Splat(value)));
    public static bool AllWhereAllBitsSet<T>(Vector128<T> vector) =>
        Lanes<Vector128<T>, T>.All(Lanes<Vector128<T>, T>.IsAllSet(vector));
    public static bool Any<T>(Vector128<T> vector, T value) =>
        Lanes<Vector128<T>, T>.Any(Lanes<Vector128<T>, T>.Equal(vector, Lanes<Vector128<T>, T>.Splat(value)));
    public static bool AnyWhereAllBitsSet<T>(Vector128<T> vector) =>
        Lanes<Vector128<T>, T>.Any(Lanes<Vector128<T>, T>.IsAllSet(vector));
    public static bool None<T>(Vector128<T> vector, T value) =>
        !Lanes<Vector128<T>, T>.Any(Lanes<Vector128<T>, T>.Equal(vector, Lanes<Vector128<T>, T>.Splat(value)));
    public static bool NoneWhereAllBitsSet<T>(Vector128<T> vector) =>
        !Lanes<Vector128<T>, T>.Any(Lanes<Vector128<T>, T>.IsAllSet(vector));
    public static int Count<T>(Vector128<T> vector, T value) =>
        Lanes<Vector128<T>, T>.CountOf(Lanes<Vector128<T>, T>.Equal(vector, Lanes<Vector128<T>, T>.Splat(value)));
    public static int CountWhereAllBitsSet<T>(Vector128<T> vector) =>
        Lanes<Vector128<T>, T>.CountOf(Lanes<Vector128<T>, T>.IsAllSet(vector));
    public static int IndexOf<T>(Vector128<T> vector, T value) =>
        Lanes<Vector128<T>, T>.First(Lanes<Vector128<T>, T>.Equal(vector, Lanes<Vector128<T>, T>.Splat(value)));
    public static int IndexOfWhereAllBitsSet<T>(Vector128<T> vector) =>
        Lanes<Vector128<T>, T>.First(Lanes<Vector128<T>, T>.IsAllSet(vector));
    public static int LastIndexOf<T>(Vector128<T> vector, T value) =>
        Lanes<Vector128<T>, T>.Last(Lanes<Vector128<T>, T>.Equal(vector, Lanes<Vector128<T>, T>.Splat(value)));
    public static int LastIndexOfWhereAllBitsSet<T>(Vector128<T> vector) =>
        Lanes<Vector128<T>, T>.Last(Lanes<Vector128<T>, T>.IsAllSet(vector));

    public static Vector128<T> IsZero<T>(Vector128<T> vector) => Lanes<Vector128<T>, T>.Equal(vector, default);
    public static Vector128<T> IsPositive<T>(Vector128<T> vector) => ~IsNegative(vector);
    public static Vector128<T> IsEvenInteger<T>(Vector128<T> vector) => Lanes<Vector128<T>, T>.IsEven(vector);
    public static Vector128<T> IsOddInteger<T>(Vector128<T> vector) => Lanes<Vector128<T>, T>.IsOdd(vector);
    public static Vector128<T> IsNegative<T>(Vector128<T> vector) => Lanes<Vector128<T>, T>.IsNegative(vector);
    public static Vector128<T> IsInteger<T>(Vector128<T> vector) => Lanes<Vector128<T>, T>.IsInteger(vector);
    public static Vector128<T> IsNaN<T>(Vector128<T> vector) => Lanes<Vector128<T>, T>.IsNaN(vector);
    public static Vector128<T> IsFinite<T>(Vector128<T> vector) => Lanes<Vector128<T>, T>.IsFinite(vector);
    public static Vector128<T> IsNormal<T>(Vector128<T> vector) => Lanes<Vector128<T>, T>.IsNormal(vector);
    public static Vector128<T> IsSubnormal<T>(Vector128<T> vector) => Lanes<Vector128<T>, T>.IsSubnormal(vector);
    public static Vector128<T> IsInfinity<T>(Vector128<T> vector) => Lanes<Vector128<T>, T>.IsInfinity(vector);
    public static Vector128<T> IsPositiveInfinity<T>(Vector128<T> vector) =>
        Lanes<Vector128<T>, T>.Is(vector, double.PositiveInfinity);
    public static Vector128<T> IsNegativeInfinity<T>(Vector128<T> vector) =>
        Lanes<Vector128<T>, T>.Is(vector, double.NegativeInfinity);

    public static Vector128<T> Load<T>(T* source) => Elements<Vector128<T>, T>.Load(ref *source);
    public static Vector128<T> LoadAligned<T>(T* source) => Elements<Vector128<T>, T>.Load(ref *source);
    public static Vector128<T> LoadAlignedNonTemporal<T>(T* source) => Elements<Vector128<T>, T>.Load(ref *source);
    public static Vector128<T> LoadUnsafe<T>(ref readonly T source) => Elements<Vector128<T>, T>.Load(in source);
    public static Vector128<T> LoadUnsafe<T>(ref readonly T source, nuint elementOffset) =>
        Elements<Vector128<T>, T>.Load(in source, elementOffset);

    public static Vector128<T> AddSaturate<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.AddSaturate(left, right);
    public static Vector128<T> SubtractSaturate<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.SubtractSaturate(left, right);
    public static T Sum<T>(Vector128<T> vector) => Lanes<Vector128<T>, T>.Sum(vector);
    public static T Dot<T>(Vector128<T> left, Vector128<T> right) => Sum(left * right);

    public static Vector128<byte> AsByte<T>(this Vector128<T> vector) => vector.As<T, byte>();
    public static Vector128<byte> Create(byte value) => Lanes<Vector128<byte>, byte>.Splat(value);
    public static Vector128<byte> CreateScalar(byte value) => CreateScalar<byte>(value);
    public static Vector128<byte> CreateScalarUnsafe(byte value) => CreateScalar<byte>(value);
    public static Vector128<sbyte> AsSByte<T>(this Vector128<T> vector) => vector.As<T, sbyte>();
    public static Vector128<sbyte> Create(sbyte value) => Lanes<Vector128<sbyte>, sbyte>.Splat(value);
    public static Vector128<sbyte> CreateScalar(sbyte value) => CreateScalar<sbyte>(value);
    public static Vector128<sbyte> CreateScalarUnsafe(sbyte value) => CreateScalar<sbyte>(value);
    public static Vector128<short> AsInt16<T>(this Vector128<T> vector) => vector.As<T, short>();
    public static Vector128<short> Create(short value) => Lanes<Vector128<short>, short>.Splat(value);
    public static Vector128<short> CreateScalar(short value) => CreateScalar<short>(value);
    public static Vector128<short> CreateScalarUnsafe(short value) => CreateScalar<short>(value);
    public static Vector128<ushort> AsUInt16<T>(this Vector128<T> vector) => vector.As<T, ushort>();
    public static Vector128<ushort> Create(ushort value) => Lanes<Vector128<ushort>, ushort>.Splat(value);
    public static Vector128<ushort> CreateScalar(ushort value) => CreateScalar<ushort>(value);
    public static Vector128<ushort> CreateScalarUnsafe(ushort value) => CreateScalar<ushort>(value);
    public static Vector128<int> AsInt32<T>(this Vector128<T> vector) => vector.As<T, int>();
    public static Vector128<int> Create(int value) => Lanes<Vector128<int>, int>.Splat(value);
    public static Vector128<int> CreateScalar(int value) => CreateScalar<int>(value);
    public static Vector128<int> CreateScalarUnsafe(int value) => CreateScalar<int>(value);
    public static Vector128<uint> AsUInt32<T>(this Vector128<T> vector) => vector.As<T, uint>();
    public static Vector128<uint> Create(uint value) => Lanes<Vector128<uint>, uint>.Splat(value);
    public static Vector128<uint> CreateScalar(uint value) => CreateScalar<uint>(value);
    public static Vector128<uint> CreateScalarUnsafe(uint value) => CreateScalar<uint>(value);
    public static Vector128<long> AsInt64<T>(this Vector128<T> vector) => vector.As<T, long>();
    public static Vector128<long> Create(long value) => Lanes<Vector128<long>, long>.Splat(value);
    public static Vector128<long> CreateScalar(long value) => CreateScalar<long>(value);
    public static Vector128<long> CreateScalarUnsafe(long value) => CreateScalar<long>(value);
    public static Vector128<ulong> AsUInt64<T>(this Vector128<T> vector) => vector.As<T, ulong>();
    public static Vector128<ulong> Create(ulong value) => Lanes<Vector128<ulong>, ulong>.Splat(value);
    public static Vector128<ulong> CreateScalar(ulong value) => CreateScalar<ulong>(value);
    public static Vector128<ulong> CreateScalarUnsafe(ulong value) => CreateScalar<ulong>(value);
    public static Vector128<nint> AsNInt<T>(this Vector128<T> vector) => vector.As<T, nint>();
    public static Vector128<nint> Create(nint value) => Lanes<Vector128<nint>, nint>.Splat(value);
    public static Vector128<nint> CreateScalar(nint value) => CreateScalar<nint>(value);
    public static Vector128<nint> CreateScalarUnsafe(nint value) => CreateScalar<nint>(value);
    public static Vector128<nuint> AsNUInt<T>(this Vector128<T> vector) => vector.As<T, nuint>();
    public static Vector128<nuint> Create(nuint value) => Lanes<Vector128<nuint>, nuint>.Splat(value);
    public static Vector128<nuint> CreateScalar(nuint value) => CreateScalar<nuint>(value);
    public static Vector128<nuint> CreateScalarUnsafe(nuint value) => CreateScalar<nuint>(value);
    public static Vector128<float> AsSingle<T>(this Vector128<T> vector) => vector.As<T, float>();
    public static Vector128<float> Create(float value) => Lanes<Vector128<float>, float>.Splat(value);
    public static Vector128<float> CreateScalar(float value) => CreateScalar<float>(value);
    public static Vector128<float> CreateScalarUnsafe(float value) => CreateScalar<float>(value);
    public static Vector128<double> AsDouble<T>(this Vector128<T> vector) => vector.As<T, double>();
    public static Vector128<double> Create(double value) => Lanes<Vector128<double>, double>.Splat(value);
    public static Vector128<double> CreateScalar(double value) => CreateScalar<double>(value);
    public static Vector128<double> CreateScalarUnsafe(double value) => CreateScalar<double>(value);
    public static Vector128<byte> Create(Vector64<byte> lower, Vector64<byte> upper) => Create<byte>(lower, upper);
    public static Vector128<sbyte> Create(Vector64<sbyte> lower, Vector64<sbyte> upper) => Create<sbyte>(lower, upper);
    public static Vector128<short> Create(Vector64<short> lower, Vector64<short> upper) => Create<short>(lower, upper);
    public static Vector128<ushort> Create(Vector64<ushort> lower, Vector64<ushort> upper) =>
        Create<ushort>(lower, upper);
    public static Vector128<int> Create(Vector64<int> lower, Vector64<int> upper) => Create<int>(lower, upper);
    public static Vector128<uint> Create(Vector64<uint> lower, Vector64<uint> upper) => Create<uint>(lower, upper);
    public static Vector128<long> Create(Vector64<long> lower, Vector64<long> upper) => Create<long>(lower, upper);
    public static Vector128<ulong> Create(Vector64<ulong> lower, Vector64<ulong> upper) => Create<ulong>(lower, upper);
    public static Vector128<nint> Create(Vector64<nint> lower, Vector64<nint> upper) => Create<nint>(lower, upper);
    public static Vector128<nuint> Create(Vector64<nuint> lower, Vector64<nuint> upper) => Create<nuint>(lower, upper);
    public static Vector128<float> Create(Vector64<float> lower, Vector64<float> upper) => Create<float>(lower, upper);
    public static Vector128<double> Create(Vector64<double> lower, Vector64<double> upper) =>
        Create<double>(lower, upper);

    public static Vector128<byte> Create(
        byte e0, byte e1, byte e2, byte e3, byte e4, byte e5, byte e6, byte e7, byte e8, byte e9, byte e10, byte e11,
        byte e12, byte e13, byte e14, byte e15) =>
        Create<byte>((ReadOnlySpan<byte>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15]);
    public static Vector128<byte> Shuffle(Vector128<byte> vector, Vector128<byte> indices) =>
        Lanes<Vector128<byte>, byte>.Shuffle(vector, indices.AsByte());
    public static Vector128<byte> ShuffleNative(Vector128<byte> vector, Vector128<byte> indices) =>
        Shuffle(vector, indices);
    public static Vector128<sbyte> Create(
        sbyte e0, sbyte e1, sbyte e2, sbyte e3, sbyte e4, sbyte e5, sbyte e6, sbyte e7, sbyte e8, sbyte e9, sbyte e10,
        sbyte e11, sbyte e12, sbyte e13, sbyte e14, sbyte e15) =>
        Create<sbyte>((ReadOnlySpan<sbyte>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15]);
    public static Vector128<sbyte> Shuffle(Vector128<sbyte> vector, Vector128<sbyte> indices) =>
        Lanes<Vector128<sbyte>, sbyte>.Shuffle(vector, indices.AsSByte());
    public static Vector128<sbyte> ShuffleNative(Vector128<sbyte> vector, Vector128<sbyte> indices) =>
        Shuffle(vector, indices);
    public static Vector128<short> Create(
        short e0, short e1, short e2, short e3, short e4, short e5, short e6, short e7) =>
        Create<short>((ReadOnlySpan<short>)[e0, e1, e2, e3, e4, e5, e6, e7]);
    public static Vector128<short> Shuffle(Vector128<short> vector, Vector128<short> indices) =>
        Lanes<Vector128<short>, short>.Shuffle(vector, indices.AsInt16());
    public static Vector128<short> ShuffleNative(Vector128<short> vector, Vector128<short> indices) =>
        Shuffle(vector, indices);
    public static Vector128<ushort> Create(
        ushort e0, ushort e1, ushort e2, ushort e3, ushort e4, ushort e5, ushort e6, ushort e7) =>
        Create<ushort>((ReadOnlySpan<ushort>)[e0, e1, e2, e3, e4, e5, e6, e7]);
    public static Vector128<ushort> Shuffle(Vector128<ushort> vector, Vector128<ushort> indices) =>
        Lanes<Vector128<ushort>, ushort>.Shuffle(vector, indices.AsUInt16());
    public static Vector128<ushort> ShuffleNative(Vector128<ushort> vector, Vector128<ushort> indices) =>
        Shuffle(vector, indices);
    public static Vector128<int> Create(int e0, int e1, int e2, int e3) =>
        Create<int>((ReadOnlySpan<int>)[e0, e1, e2, e3]);
    public static Vector128<int> Shuffle(Vector128<int> vector, Vector128<int> indices) =>
        Lanes<Vector128<int>, int>.Shuffle(vector, indices.AsInt32());
    public static Vector128<int> ShuffleNative(Vector128<int> vector, Vector128<int> indices) =>
        Shuffle(vector, indices);
    public static Vector128<uint> Create(uint e0, uint e1, uint e2, uint e3) =>
        Create<uint>((ReadOnlySpan<uint>)[e0, e1, e2, e3]);
    public static Vector128<uint> Shuffle(Vector128<uint> vector, Vector128<uint> indices) =>
        Lanes<Vector128<uint>, uint>.Shuffle(vector, indices.AsUInt32());
    public static Vector128<uint> ShuffleNative(Vector128<uint> vector, Vector128<uint> indices) =>
        Shuffle(vector, indices);
    public static Vector128<long> Create(long e0, long e1) => Create<long>((ReadOnlySpan<long>)[e0, e1]);
    public static Vector128<long> Shuffle(Vector128<long> vector, Vector128<long> indices) =>
        Lanes<Vector128<long>, long>.Shuffle(vector, indices.AsInt64());
    public static Vector128<long> ShuffleNative(Vector128<long> vector, Vector128<long> indices) =>
        Shuffle(vector, indices);
    public static Vector128<ulong> Create(ulong e0, ulong e1) => Create<ulong>((ReadOnlySpan<ulong>)[e0, e1]);
    public static Vector128<ulong> Shuffle(Vector128<ulong> vector, Vector128<ulong> indices) =>
        Lanes<Vector128<ulong>, ulong>.Shuffle(vector, indices.AsUInt64());
    public static Vector128<ulong> ShuffleNative(Vector128<ulong> vector, Vector128<ulong> indices) =>
        Shuffle(vector, indices);
    public static Vector128<float> Create(float e0, float e1, float e2, float e3) =>
        Create<float>((ReadOnlySpan<float>)[e0, e1, e2, e3]);
    public static Vector128<float> Shuffle(Vector128<float> vector, Vector128<int> indices) =>
        Lanes<Vector128<float>, float>.Shuffle(vector, indices.AsSingle());
    public static Vector128<float> ShuffleNative(Vector128<float> vector, Vector128<int> indices) =>
        Shuffle(vector, indices);
    public static Vector128<double> Create(double e0, double e1) => Create<double>((ReadOnlySpan<double>)[e0, e1]);
    public static Vector128<double> Shuffle(Vector128<double> vector, Vector128<long> indices) =>
        Lanes<Vector128<double>, double>.Shuffle(vector, indices.AsDouble());
    public static Vector128<double> ShuffleNative(Vector128<double> vector, Vector128<long> indices) =>
        Shuffle(vector, indices);

    public static Vector128<byte> ShiftLeft(Vector128<byte> vector, int shiftCount) => vector << shiftCount;
    public static Vector128<byte> ShiftRightLogical(Vector128<byte> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector128<sbyte> ShiftLeft(Vector128<sbyte> vector, int shiftCount) => vector << shiftCount;
    public static Vector128<sbyte> ShiftRightLogical(Vector128<sbyte> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector128<sbyte> ShiftRightArithmetic(Vector128<sbyte> vector, int shiftCount) =>
        vector >> shiftCount;
    public static Vector128<short> ShiftLeft(Vector128<short> vector, int shiftCount) => vector << shiftCount;
    public static Vector128<short> ShiftRightLogical(Vector128<short> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector128<short> ShiftRightArithmetic(Vector128<short> vector, int shiftCount) =>
        vector >> shiftCount;
    public static Vector128<ushort> ShiftLeft(Vector128<ushort> vector, int shiftCount) => vector << shiftCount;
    public static Vector128<ushort> ShiftRightLogical(Vector128<ushort> vector, int shiftCount) =>
        vector >>> shiftCount;
    public static Vector128<int> ShiftLeft(Vector128<int> vector, int shiftCount) => vector << shiftCount;
    public static Vector128<int> ShiftRightLogical(Vector128<int> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector128<int> ShiftRightArithmetic(Vector128<int> vector, int shiftCount) => vector >> shiftCount;
    public static Vector128<uint> ShiftLeft(Vector128<uint> vector, int shiftCount) => vector << shiftCount;
    public static Vector128<uint> ShiftRightLogical(Vector128<uint> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector128<long> ShiftLeft(Vector128<long> vector, int shiftCount) => vector << shiftCount;
    public static Vector128<long> ShiftRightLogical(Vector128<long> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector128<long> ShiftRightArithmetic(Vector128<long> vector, int shiftCount) => vector >> shiftCount;
    public static Vector128<ulong> ShiftLeft(Vector128<ulong> vector, int shiftCount) => vector << shiftCount;
    public static Vector128<ulong> ShiftRightLogical(Vector128<ulong> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector128<nint> ShiftLeft(Vector128<nint> vector, int shiftCount) => vector << shiftCount;
    public static Vector128<nint> ShiftRightLogical(Vector128<nint> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector128<nint> ShiftRightArithmetic(Vector128<nint> vector, int shiftCount) => vector >> shiftCount;
    public static Vector128<nuint> ShiftLeft(Vector128<nuint> vector, int shiftCount) => vector << shiftCount;
    public static Vector128<nuint> ShiftRightLogical(Vector128<nuint> vector, int shiftCount) => vector >>> shiftCount;

    public static Vector128<ushort> WidenLower(Vector128<byte> source) =>
        Lanes<Vector128<byte>, byte>.WidenLower(source).As<byte, ushort>();
    public static Vector128<ushort> WidenUpper(Vector128<byte> source) =>
        Lanes<Vector128<byte>, byte>.WidenUpper(source).As<byte, ushort>();
    public static Vector128<byte> Narrow(Vector128<ushort> lower, Vector128<ushort> upper) =>
        Lanes<Vector128<ushort>, ushort>.Narrow(lower, upper).As<ushort, byte>();
    public static Vector128<byte> NarrowWithSaturation(Vector128<ushort> lower, Vector128<ushort> upper) =>
        Lanes<Vector128<ushort>, ushort>.NarrowWithSaturation(lower, upper).As<ushort, byte>();
    public static Vector128<short> WidenLower(Vector128<sbyte> source) =>
        Lanes<Vector128<sbyte>, sbyte>.WidenLower(source).As<sbyte, short>();
    public static Vector128<short> WidenUpper(Vector128<sbyte> source) =>
        Lanes<Vector128<sbyte>, sbyte>.WidenUpper(source).As<sbyte, short>();
    public static Vector128<sbyte> Narrow(Vector128<short> lower, Vector128<short> upper) =>
        Lanes<Vector128<short>, short>.Narrow(lower, upper).As<short, sbyte>();
    public static Vector128<sbyte> NarrowWithSaturation(Vector128<short> lower, Vector128<short> upper) =>
        Lanes<Vector128<short>, short>.NarrowWithSaturation(lower, upper).As<short, sbyte>();
    public static Vector128<int> WidenLower(Vector128<short> source) =>
        Lanes<Vector128<short>, short>.WidenLower(source).As<short, int>();
    public static Vector128<int> WidenUpper(Vector128<short> source) =>
        Lanes<Vector128<short>, short>.WidenUpper(source).As<short, int>();
    public static Vector128<short> Narrow(Vector128<int> lower, Vector128<int> upper) =>
        Lanes<Vector128<int>, int>.Narrow(lower, upper).As<int, short>();
    public static Vector128<short> NarrowWithSaturation(Vector128<int> lower, Vector128<int> upper) =>
        Lanes<Vector128<int>, int>.NarrowWithSaturation(lower, upper).As<int, short>();
    public static Vector128<uint> WidenLower(Vector128<ushort> source) =>
        Lanes<Vector128<ushort>, ushort>.WidenLower(source).As<ushort, uint>();
    public static Vector128<uint> WidenUpper(Vector128<ushort> source) =>
        Lanes<Vector128<ushort>, ushort>.WidenUpper(source).As<ushort, uint>();
    public static Vector128<ushort> Narrow(Vector128<uint> lower, Vector128<uint> upper) =>
        Lanes<Vector128<uint>, uint>.Narrow(lower, upper).As<uint, ushort>();
    public static Vector128<ushort> NarrowWithSaturation(Vector128<uint> lower, Vector128<uint> upper) =>
        Lanes<Vector128<uint>, uint>.NarrowWithSaturation(lower, upper).As<uint, ushort>();
    public static Vector128<long> WidenLower(Vector128<int> source) =>
        Lanes<Vector128<int>, int>.WidenLower(source).As<int, long>();
    public static Vector128<long> WidenUpper(Vector128<int> source) =>
        Lanes<Vector128<int>, int>.WidenUpper(source).As<int, long>();
    public static Vector128<int> Narrow(Vector128<long> lower, Vector128<long> upper) =>
        Lanes<Vector128<long>, long>.Narrow(lower, upper).As<long, int>();
    public static Vector128<int> NarrowWithSaturation(Vector128<long> lower, Vector128<long> upper) =>
        Lanes<Vector128<long>, long>.NarrowWithSaturation(lower, upper).As<long, int>();
    public static Vector128<ulong> WidenLower(Vector128<uint> source) =>
        Lanes<Vector128<uint>, uint>.WidenLower(source).As<uint, ulong>();
    public static Vector128<ulong> WidenUpper(Vector128<uint> source) =>
        Lanes<Vector128<uint>, uint>.WidenUpper(source).As<uint, ulong>();
    public static Vector128<uint> Narrow(Vector128<ulong> lower, Vector128<ulong> upper) =>
        Lanes<Vector128<ulong>, ulong>.Narrow(lower, upper).As<ulong, uint>();
    public static Vector128<uint> NarrowWithSaturation(Vector128<ulong> lower, Vector128<ulong> upper) =>
        Lanes<Vector128<ulong>, ulong>.NarrowWithSaturation(lower, upper).As<ulong, uint>();
    public static Vector128<double> WidenLower(Vector128<float> source) =>
        Lanes<Vector128<float>, float>.WidenLower(source).As<float, double>();
    public static Vector128<double> WidenUpper(Vector128<float> source) =>
        Lanes<Vector128<float>, float>.WidenUpper(source).As<float, double>();
    public static Vector128<float> Narrow(Vector128<double> lower, Vector128<double> upper) =>
        Lanes<Vector128<double>, double>.Narrow(lower, upper).As<double, float>();
    public static Vector128<float> NarrowWithSaturation(Vector128<double> lower, Vector128<double> upper) =>
        Lanes<Vector128<double>, double>.NarrowWithSaturation(lower, upper).As<double, float>();
    public static (Vector128<ushort> Lower, Vector128<ushort> Upper) Widen(Vector128<byte> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector128<short> Lower, Vector128<short> Upper) Widen(Vector128<sbyte> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector128<int> Lower, Vector128<int> Upper) Widen(Vector128<short> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector128<uint> Lower, Vector128<uint> Upper) Widen(Vector128<ushort> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector128<long> Lower, Vector128<long> Upper) Widen(Vector128<int> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector128<ulong> Lower, Vector128<ulong> Upper) Widen(Vector128<uint> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector128<double> Lower, Vector128<double> Upper) Widen(Vector128<float> source) =>
        (WidenLower(source), WidenUpper(source));

    public static Vector128<float> ConvertToSingle(Vector128<int> vector) =>
        Lanes<Vector128<int>, int>.ToFloat(vector).As<int, float>();
    public static Vector128<float> ConvertToSingle(Vector128<uint> vector) =>
        Lanes<Vector128<uint>, uint>.ToFloat(vector).As<uint, float>();
    public static Vector128<int> ConvertToInt32(Vector128<float> vector) =>
        Lanes<Vector128<float>, float>.ToSigned(vector).As<float, int>();
    public static Vector128<int> ConvertToInt32Native(Vector128<float> vector) =>
        Lanes<Vector128<float>, float>.ToSignedNative(vector).As<float, int>();
    public static Vector128<uint> ConvertToUInt32(Vector128<float> vector) =>
        Lanes<Vector128<float>, float>.ToUnsigned(vector).As<float, uint>();
    public static Vector128<uint> ConvertToUInt32Native(Vector128<float> vector) => ConvertToUInt32(vector);
    public static Vector128<float> Floor(Vector128<float> vector) => Lanes<Vector128<float>, float>.Floor(vector);
    public static Vector128<float> Ceiling(Vector128<float> vector) => Lanes<Vector128<float>, float>.Ceiling(vector);
    public static Vector128<float> Lerp(Vector128<float> x, Vector128<float> y, Vector128<float> amount) =>
        Lanes<Vector128<float>, float>.Lerp(x, y, amount);
    public static Vector128<float> Truncate(Vector128<float> vector) => Lanes<Vector128<float>, float>.Truncate(vector);
    public static Vector128<float> Round(Vector128<float> vector) => Lanes<Vector128<float>, float>.RoundToEven(vector);
    public static Vector128<float> Round(Vector128<float> vector, MidpointRounding mode) =>
        Lanes<Vector128<float>, float>.Round(vector, mode);
    public static Vector128<float> FusedMultiplyAdd(
        Vector128<float> left, Vector128<float> right, Vector128<float> addend) =>
        Lanes<Vector128<float>, float>.FusedMultiplyAdd(left, right, addend);
    public static Vector128<float> MultiplyAddEstimate(
        Vector128<float> left, Vector128<float> right, Vector128<float> addend) =>
        FusedMultiplyAdd(left, right, addend);
    public static Vector128<float> DegreesToRadians(Vector128<float> degrees) =>
        Lanes<Vector128<float>, float>.DegreesToRadians(degrees);
    public static Vector128<float> RadiansToDegrees(Vector128<float> radians) =>
        Lanes<Vector128<float>, float>.RadiansToDegrees(radians);
    public static Vector128<float> Hypot(Vector128<float> x, Vector128<float> y) =>
        Elements<Vector128<float>, float>.Map(x, y, float.Hypot);
    public static Vector128<float> Exp(Vector128<float> vector) =>
        Elements<Vector128<float>, float>.Map(vector, float.Exp);
    public static Vector128<float> Log(Vector128<float> vector) =>
        Elements<Vector128<float>, float>.Map(vector, float.Log);
    public static Vector128<float> Log2(Vector128<float> vector) =>
        Elements<Vector128<float>, float>.Map(vector, float.Log2);
    public static Vector128<float> Sin(Vector128<float> vector) =>
        Elements<Vector128<float>, float>.Map(vector, float.Sin);
    public static Vector128<float> Cos(Vector128<float> vector) =>
        Elements<Vector128<float>, float>.Map(vector, float.Cos);
    public static (Vector128<float> Sin, Vector128<float> Cos) SinCos(Vector128<float> vector) =>
        (Sin(vector), Cos(vector));

    public static Vector128<double> ConvertToDouble(Vector128<long> vector) =>
        Lanes<Vector128<long>, long>.ToFloat(vector).As<long, double>();
    public static Vector128<double> ConvertToDouble(Vector128<ulong> vector) =>
        Lanes<Vector128<ulong>, ulong>.ToFloat(vector).As<ulong, double>();
    public static Vector128<long> ConvertToInt64(Vector128<double> vector) =>
        Lanes<Vector128<double>, double>.ToSigned(vector).As<double, long>();
    public static Vector128<long> ConvertToInt64Native(Vector128<double> vector) =>
        Lanes<Vector128<double>, double>.ToSignedNative(vector).As<double, long>();
    public static Vector128<ulong> ConvertToUInt64(Vector128<double> vector) =>
        Lanes<Vector128<double>, double>.ToUnsigned(vector).As<double, ulong>();
    public static Vector128<ulong> ConvertToUInt64Native(Vector128<double> vector) => ConvertToUInt64(vector);
    public static Vector128<double> Floor(Vector128<double> vector) => Lanes<Vector128<double>, double>.Floor(vector);
    public static Vector128<double> Ceiling(Vector128<double> vector) =>
        Lanes<Vector128<double>, double>.Ceiling(vector);
    public static Vector128<double> Lerp(Vector128<double> x, Vector128<double> y, Vector128<double> amount) =>
        Lanes<Vector128<double>, double>.Lerp(x, y, amount);
    public static Vector128<double> Truncate(Vector128<double> vector) =>
        Lanes<Vector128<double>, double>.Truncate(vector);
    public static Vector128<double> Round(Vector128<double> vector) =>
        Lanes<Vector128<double>, double>.RoundToEven(vector);
    public static Vector128<double> Round(Vector128<double> vector, MidpointRounding mode) =>
        Lanes<Vector128<double>, double>.Round(vector, mode);
    public static Vector128<double> FusedMultiplyAdd(
        Vector128<double> left, Vector128<double> right, Vector128<double> addend) =>
        Lanes<Vector128<double>, double>.FusedMultiplyAdd(left, right, addend);
    public static Vector128<double> MultiplyAddEstimate(
        Vector128<double> left, Vector128<double> right, Vector128<double> addend) =>
        FusedMultiplyAdd(left, right, addend);
    public static Vector128<double> DegreesToRadians(Vector128<double> degrees) =>
        Lanes<Vector128<double>, double>.DegreesToRadians(degrees);
    public static Vector128<double> RadiansToDegrees(Vector128<double> radians) =>
        Lanes<Vector128<double>, double>.RadiansToDegrees(radians);
    public static Vector128<double> Hypot(Vector128<double> x, Vector128<double> y) =>
        Elements<Vector128<double>, double>.Map(x, y, double.Hypot);
    public static Vector128<double> Exp(Vector128<double> vector) =>
        Elements<Vector128<double>, double>.Map(vector, double.Exp);
    public static Vector128<double> Log(Vector128<double> vector) =>
        Elements<Vector128<double>, double>.Map(vector, double.Log);
    public static Vector128<double> Log2(Vector128<double> vector) =>
        Elements<Vector128<double>, double>.Map(vector, double.Log2);
    public static Vector128<double> Sin(Vector128<double> vector) =>
        Elements<Vector128<double>, double>.Map(vector, double.Sin);
    public static Vector128<double> Cos(Vector128<double> vector) =>
        Elements<Vector128<double>, double>.Map(vector, double.Cos);
    public static (Vector128<double> Sin, Vector128<double> Cos) SinCos(Vector128<double> vector) =>
        (Sin(vector), Cos(vector));
}
