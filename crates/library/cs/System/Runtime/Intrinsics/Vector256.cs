// Generated from templates/Vector.cs.in by tests/templates.rs.
using System.Runtime.InteropServices;
using Whet;

// T is never a reference in a vector that works.
#pragma warning disable CS8500

namespace System.Runtime.Intrinsics;

[InVectors(32), StructLayout(LayoutKind.Sequential, Size = 32)]
public readonly struct Vector256<T> : IEquatable<Vector256<T>>
{
    // It gives the struct its alignment.
    readonly ulong firstWord;

    public static bool IsSupported => Lanes<Vector256<T>, T>.IsSupported();
    public static int Count => Lanes<Vector256<T>, T>.Count();
    public static Vector256<T> Zero => Lanes<Vector256<T>, T>.Zero;
    public static Vector256<T> One => Lanes<Vector256<T>, T>.One;
    public static Vector256<T> AllBitsSet => Lanes<Vector256<T>, T>.SplatBits(-1);
    public static Vector256<T> Indices => Lanes<Vector256<T>, T>.Indices();

    public T this[int index] => Elements<Vector256<T>, T>.Get(this, index);

    public static Vector256<T> operator +(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.Add(left, right);
    public static Vector256<T> operator -(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.Subtract(left, right);
    public static Vector256<T> operator *(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.Multiply(left, right);
    public static Vector256<T> operator *(Vector256<T> left, T right) =>
        Lanes<Vector256<T>, T>.Multiply(left, Lanes<Vector256<T>, T>.Splat(right));
    public static Vector256<T> operator *(T left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.Multiply(Lanes<Vector256<T>, T>.Splat(left), right);
    public static Vector256<T> operator /(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.Divide(left, right);
    public static Vector256<T> operator /(Vector256<T> left, T right) =>
        Lanes<Vector256<T>, T>.Divide(left, Lanes<Vector256<T>, T>.Splat(right));
    public static Vector256<T> operator &(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.And(left, right);
    public static Vector256<T> operator |(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.Or(left, right);
    public static Vector256<T> operator ^(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.Xor(left, right);
    public static Vector256<T> operator <<(Vector256<T> value, int shiftCount) =>
        Lanes<Vector256<T>, T>.ShiftLeft(value, shiftCount);
    public static Vector256<T> operator >>(Vector256<T> value, int shiftCount) =>
        Lanes<Vector256<T>, T>.ShiftRight(value, shiftCount);
    public static Vector256<T> operator >>>(Vector256<T> value, int shiftCount) =>
        Lanes<Vector256<T>, T>.ShiftRightLogical(value, shiftCount);
    public static Vector256<T> operator +(Vector256<T> value) => value;
    public static Vector256<T> operator -(Vector256<T> value) => Lanes<Vector256<T>, T>.Negate(value);
    public static Vector256<T> operator ~(Vector256<T> value) => Lanes<Vector256<T>, T>.Not(value);
    public static bool operator ==(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.All(Lanes<Vector256<T>, T>.Equal(left, right));
    public static bool operator !=(Vector256<T> left, Vector256<T> right) => !(left == right);

    public readonly bool Equals(Vector256<T> other) => Lanes<Vector256<T>, T>.Same(this, other);
    public override readonly bool Equals(object obj) => obj is Vector256<T> other && Equals(other);
    public override readonly int GetHashCode() => Elements<Vector256<T>, T>.Hash(this);
    public override readonly string ToString() =>
        Elements<Vector256<T>, T>.Text(this, "G", System.Globalization.CultureInfo.InvariantCulture);
}

public static unsafe partial class Vector256
{
    public static bool IsHardwareAccelerated => true;

    public static Vector256<T> Create<T>(T value) => Lanes<Vector256<T>, T>.Splat(value);
    public static Vector256<T> Create<T>(ReadOnlySpan<T> values) => Elements<Vector256<T>, T>.From(values);
    public static Vector256<T> Create<T>(T[] values) => Elements<Vector256<T>, T>.From(values, 0);
    public static Vector256<T> Create<T>(T[] values, int index) => Elements<Vector256<T>, T>.From(values, index);
    public static Vector256<T> CreateScalar<T>(T value) => Elements<Vector256<T>, T>.With(default, 0, value);
    public static Vector256<T> CreateScalarUnsafe<T>(T value) => CreateScalar(value);
    public static Vector256<T> CreateSequence<T>(T start, T step) => Vector256<T>.Indices * step + Create(start);
    public static void CopyTo<T>(this Vector256<T> vector, T[] destination) =>
        Elements<Vector256<T>, T>.CopyTo(vector, destination);
    public static void CopyTo<T>(this Vector256<T> vector, T[] destination, int startIndex) =>
        Elements<Vector256<T>, T>.CopyTo(vector, destination, startIndex);
    public static void CopyTo<T>(this Vector256<T> vector, Span<T> destination) =>
        Elements<Vector256<T>, T>.CopyTo(vector, destination);
    public static bool TryCopyTo<T>(this Vector256<T> vector, Span<T> destination) =>
        Elements<Vector256<T>, T>.TryCopyTo(vector, destination);
    public static T ToScalar<T>(this Vector256<T> vector) => Elements<Vector256<T>, T>.Get(vector, 0);
    public static T GetElement<T>(this Vector256<T> vector, int index) => Elements<Vector256<T>, T>.Get(vector, index);
    public static Vector256<T> WithElement<T>(this Vector256<T> vector, int index, T value) =>
        Elements<Vector256<T>, T>.With(vector, index, value);
    public static uint ExtractMostSignificantBits<T>(this Vector256<T> vector) =>
        (uint)Lanes<Vector256<T>, T>.Signs(vector);
    public static void Store<T>(this Vector256<T> source, T* destination) =>
        Elements<Vector256<T>, T>.Store(source, ref *destination);
    public static void StoreAligned<T>(this Vector256<T> source, T* destination) => source.Store(destination);
    public static void StoreAlignedNonTemporal<T>(this Vector256<T> source, T* destination) =>
        source.Store(destination);
    public static void StoreUnsafe<T>(this Vector256<T> source, ref T destination) =>
        Elements<Vector256<T>, T>.Store(source, ref destination);
    public static void StoreUnsafe<T>(this Vector256<T> source, ref T destination, nuint elementOffset) =>
        Elements<Vector256<T>, T>.Store(source, ref destination, elementOffset);

    public static Vector256<TTo> As<TFrom, TTo>(this Vector256<TFrom> vector)
    {
        _ = Lanes<Vector256<TFrom>, TFrom>.Count() + Lanes<Vector256<TTo>, TTo>.Count();
        return Whet.Intrinsics.Reinterpret<Vector256<TFrom>, Vector256<TTo>>(vector);
    }

    public static Vector256<T> Create<T>(Vector128<T> value) => Create(value, value);
    public static Vector256<T> Create<T>(Vector64<T> value) => Create(Vector128.Create(value));
    public static Vector256<T> Create<T>(Vector128<T> lower, Vector128<T> upper) =>
        Vector256<T>.Zero.WithLower(lower).WithUpper(upper);
    public static Vector128<T> GetLower<T>(this Vector256<T> vector) =>
        Elements.Part<Vector256<T>, Vector128<T>>(vector, 0);
    public static Vector128<T> GetUpper<T>(this Vector256<T> vector) =>
        Elements.Part<Vector256<T>, Vector128<T>>(vector, 1);
    public static Vector256<T> WithLower<T>(this Vector256<T> vector, Vector128<T> value) =>
        Elements.WithPart(vector, value, 0);
    public static Vector256<T> WithUpper<T>(this Vector256<T> vector, Vector128<T> value) =>
        Elements.WithPart(vector, value, 1);
    public static Vector512<T> ToVector512<T>(this Vector256<T> vector) => Vector512<T>.Zero.WithLower(vector);
    public static Vector512<T> ToVector512Unsafe<T>(this Vector256<T> vector) => vector.ToVector512();

    public static Vector256<T> Add<T>(Vector256<T> left, Vector256<T> right) => left + right;
    public static Vector256<T> Subtract<T>(Vector256<T> left, Vector256<T> right) => left - right;
    public static Vector256<T> Multiply<T>(Vector256<T> left, Vector256<T> right) => left * right;
    public static Vector256<T> Divide<T>(Vector256<T> left, Vector256<T> right) => left / right;
    public static Vector256<T> BitwiseAnd<T>(Vector256<T> left, Vector256<T> right) => left & right;
    public static Vector256<T> BitwiseOr<T>(Vector256<T> left, Vector256<T> right) => left | right;
    public static Vector256<T> Xor<T>(Vector256<T> left, Vector256<T> right) => left ^ right;
    public static Vector256<T> Multiply<T>(Vector256<T> left, T right) => left * right;
    public static Vector256<T> Multiply<T>(T left, Vector256<T> right) => left * right;
    public static Vector256<T> Divide<T>(Vector256<T> left, T right) => left / right;
    public static Vector256<T> AndNot<T>(Vector256<T> left, Vector256<T> right) => left & ~right;
    public static Vector256<T> Negate<T>(Vector256<T> vector) => -vector;
    public static Vector256<T> OnesComplement<T>(Vector256<T> vector) => ~vector;
    public static Vector256<T> Abs<T>(Vector256<T> vector) => Lanes<Vector256<T>, T>.Abs(vector);
    public static Vector256<T> Sqrt<T>(Vector256<T> vector) => Lanes<Vector256<T>, T>.Sqrt(vector);
    public static Vector256<T> CopySign<T>(Vector256<T> value, Vector256<T> sign) =>
        Lanes<Vector256<T>, T>.CopySign(value, sign);
    public static Vector256<T> ConditionalSelect<T>(Vector256<T> condition, Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.Select(condition, left, right);

    public static Vector256<T> Min<T>(Vector256<T> left, Vector256<T> right) => Lanes<Vector256<T>, T>.Min(left, right);
    public static Vector256<T> MinNative<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.MinNative(left, right);
    public static Vector256<T> MinNumber<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.MinNumber(left, right);
    public static Vector256<T> MinMagnitude<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.MinMagnitude(left, right);
    public static Vector256<T> MinMagnitudeNumber<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.MinMagnitudeNumber(left, right);
    public static Vector256<T> Max<T>(Vector256<T> left, Vector256<T> right) => Lanes<Vector256<T>, T>.Max(left, right);
    public static Vector256<T> MaxNative<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.MaxNative(left, right);
    public static Vector256<T> MaxNumber<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.MaxNumber(left, right);
    public static Vector256<T> MaxMagnitude<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.MaxMagnitude(left, right);
    public static Vector256<T> MaxMagnitudeNumber<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.MaxMagnitudeNumber(left, right);
    public static Vector256<T> Clamp<T>(Vector256<T> value, Vector256<T> min, Vector256<T> max) =>
        Min(Max(value, min), max);
    public static Vector256<T> ClampNative<T>(Vector256<T> value, Vector256<T> min, Vector256<T> max) =>
        MinNative(MaxNative(value, min), max);

    public static Vector256<T> Equals<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.Equal(left, right);
    public static bool EqualsAll<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.All(Lanes<Vector256<T>, T>.Equal(left, right));
    public static bool EqualsAny<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.Any(Lanes<Vector256<T>, T>.Equal(left, right));
    public static Vector256<T> LessThan<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.Less(left, right);
    public static bool LessThanAll<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.All(Lanes<Vector256<T>, T>.Less(left, right));
    public static bool LessThanAny<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.Any(Lanes<Vector256<T>, T>.Less(left, right));
    public static Vector256<T> LessThanOrEqual<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.LessOrEqual(left, right);
    public static bool LessThanOrEqualAll<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.All(Lanes<Vector256<T>, T>.LessOrEqual(left, right));
    public static bool LessThanOrEqualAny<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.Any(Lanes<Vector256<T>, T>.LessOrEqual(left, right));
    public static Vector256<T> GreaterThan<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.Less(right, left);
    public static bool GreaterThanAll<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.All(Lanes<Vector256<T>, T>.Less(right, left));
    public static bool GreaterThanAny<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.Any(Lanes<Vector256<T>, T>.Less(right, left));
    public static Vector256<T> GreaterThanOrEqual<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.LessOrEqual(right, left);
    public static bool GreaterThanOrEqualAll<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.All(Lanes<Vector256<T>, T>.LessOrEqual(right, left));
    public static bool GreaterThanOrEqualAny<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.Any(Lanes<Vector256<T>, T>.LessOrEqual(right, left));

    public static bool All<T>(Vector256<T> vector, T value) =>
        Lanes<Vector256<T>, T>.All(Lanes<Vector256<T>, T>.Equal(vector, Lanes<Vector256<T>, T>.Splat(value)));
    public static bool AllWhereAllBitsSet<T>(Vector256<T> vector) =>
        Lanes<Vector256<T>, T>.All(Lanes<Vector256<T>, T>.IsAllSet(vector));
    public static bool Any<T>(Vector256<T> vector, T value) =>
        Lanes<Vector256<T>, T>.Any(Lanes<Vector256<T>, T>.Equal(vector, Lanes<Vector256<T>, T>.Splat(value)));
    public static bool AnyWhereAllBitsSet<T>(Vector256<T> vector) =>
        Lanes<Vector256<T>, T>.Any(Lanes<Vector256<T>, T>.IsAllSet(vector));
    public static bool None<T>(Vector256<T> vector, T value) =>
        !Lanes<Vector256<T>, T>.Any(Lanes<Vector256<T>, T>.Equal(vector, Lanes<Vector256<T>, T>.Splat(value)));
    public static bool NoneWhereAllBitsSet<T>(Vector256<T> vector) =>
        !Lanes<Vector256<T>, T>.Any(Lanes<Vector256<T>, T>.IsAllSet(vector));
    public static int Count<T>(Vector256<T> vector, T value) =>
        Lanes<Vector256<T>, T>.CountOf(Lanes<Vector256<T>, T>.Equal(vector, Lanes<Vector256<T>, T>.Splat(value)));
    public static int CountWhereAllBitsSet<T>(Vector256<T> vector) =>
        Lanes<Vector256<T>, T>.CountOf(Lanes<Vector256<T>, T>.IsAllSet(vector));
    public static int IndexOf<T>(Vector256<T> vector, T value) =>
        Lanes<Vector256<T>, T>.First(Lanes<Vector256<T>, T>.Equal(vector, Lanes<Vector256<T>, T>.Splat(value)));
    public static int IndexOfWhereAllBitsSet<T>(Vector256<T> vector) =>
        Lanes<Vector256<T>, T>.First(Lanes<Vector256<T>, T>.IsAllSet(vector));
    public static int LastIndexOf<T>(Vector256<T> vector, T value) =>
        Lanes<Vector256<T>, T>.Last(Lanes<Vector256<T>, T>.Equal(vector, Lanes<Vector256<T>, T>.Splat(value)));
    public static int LastIndexOfWhereAllBitsSet<T>(Vector256<T> vector) =>
        Lanes<Vector256<T>, T>.Last(Lanes<Vector256<T>, T>.IsAllSet(vector));

    public static Vector256<T> IsZero<T>(Vector256<T> vector) => Lanes<Vector256<T>, T>.Equal(vector, default);
    public static Vector256<T> IsPositive<T>(Vector256<T> vector) => ~IsNegative(vector);
    public static Vector256<T> IsEvenInteger<T>(Vector256<T> vector) => Lanes<Vector256<T>, T>.IsEven(vector);
    public static Vector256<T> IsOddInteger<T>(Vector256<T> vector) => Lanes<Vector256<T>, T>.IsOdd(vector);
    public static Vector256<T> IsNegative<T>(Vector256<T> vector) => Lanes<Vector256<T>, T>.IsNegative(vector);
    public static Vector256<T> IsInteger<T>(Vector256<T> vector) => Lanes<Vector256<T>, T>.IsInteger(vector);
    public static Vector256<T> IsNaN<T>(Vector256<T> vector) => Lanes<Vector256<T>, T>.IsNaN(vector);
    public static Vector256<T> IsFinite<T>(Vector256<T> vector) => Lanes<Vector256<T>, T>.IsFinite(vector);
    public static Vector256<T> IsNormal<T>(Vector256<T> vector) => Lanes<Vector256<T>, T>.IsNormal(vector);
    public static Vector256<T> IsSubnormal<T>(Vector256<T> vector) => Lanes<Vector256<T>, T>.IsSubnormal(vector);
    public static Vector256<T> IsInfinity<T>(Vector256<T> vector) => Lanes<Vector256<T>, T>.IsInfinity(vector);
    public static Vector256<T> IsPositiveInfinity<T>(Vector256<T> vector) =>
        Lanes<Vector256<T>, T>.Is(vector, double.PositiveInfinity);
    public static Vector256<T> IsNegativeInfinity<T>(Vector256<T> vector) =>
        Lanes<Vector256<T>, T>.Is(vector, double.NegativeInfinity);

    public static Vector256<T> Load<T>(T* source) => Elements<Vector256<T>, T>.Load(ref *source);
    public static Vector256<T> LoadAligned<T>(T* source) => Elements<Vector256<T>, T>.Load(ref *source);
    public static Vector256<T> LoadAlignedNonTemporal<T>(T* source) => Elements<Vector256<T>, T>.Load(ref *source);
    public static Vector256<T> LoadUnsafe<T>(ref readonly T source) => Elements<Vector256<T>, T>.Load(in source);
    public static Vector256<T> LoadUnsafe<T>(ref readonly T source, nuint elementOffset) =>
        Elements<Vector256<T>, T>.Load(in source, elementOffset);

    public static Vector256<T> AddSaturate<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.AddSaturate(left, right);
    public static Vector256<T> SubtractSaturate<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.SubtractSaturate(left, right);
    public static T Sum<T>(Vector256<T> vector) => Lanes<Vector256<T>, T>.Sum(vector);
    public static T Dot<T>(Vector256<T> left, Vector256<T> right) => Sum(left * right);

    public static Vector256<byte> AsByte<T>(this Vector256<T> vector) => vector.As<T, byte>();
    public static Vector256<byte> Create(byte value) => Lanes<Vector256<byte>, byte>.Splat(value);
    public static Vector256<byte> CreateScalar(byte value) => CreateScalar<byte>(value);
    public static Vector256<byte> CreateScalarUnsafe(byte value) => CreateScalar<byte>(value);
    public static Vector256<sbyte> AsSByte<T>(this Vector256<T> vector) => vector.As<T, sbyte>();
    public static Vector256<sbyte> Create(sbyte value) => Lanes<Vector256<sbyte>, sbyte>.Splat(value);
    public static Vector256<sbyte> CreateScalar(sbyte value) => CreateScalar<sbyte>(value);
    public static Vector256<sbyte> CreateScalarUnsafe(sbyte value) => CreateScalar<sbyte>(value);
    public static Vector256<short> AsInt16<T>(this Vector256<T> vector) => vector.As<T, short>();
    public static Vector256<short> Create(short value) => Lanes<Vector256<short>, short>.Splat(value);
    public static Vector256<short> CreateScalar(short value) => CreateScalar<short>(value);
    public static Vector256<short> CreateScalarUnsafe(short value) => CreateScalar<short>(value);
    public static Vector256<ushort> AsUInt16<T>(this Vector256<T> vector) => vector.As<T, ushort>();
    public static Vector256<ushort> Create(ushort value) => Lanes<Vector256<ushort>, ushort>.Splat(value);
    public static Vector256<ushort> CreateScalar(ushort value) => CreateScalar<ushort>(value);
    public static Vector256<ushort> CreateScalarUnsafe(ushort value) => CreateScalar<ushort>(value);
    public static Vector256<int> AsInt32<T>(this Vector256<T> vector) => vector.As<T, int>();
    public static Vector256<int> Create(int value) => Lanes<Vector256<int>, int>.Splat(value);
    public static Vector256<int> CreateScalar(int value) => CreateScalar<int>(value);
    public static Vector256<int> CreateScalarUnsafe(int value) => CreateScalar<int>(value);
    public static Vector256<uint> AsUInt32<T>(this Vector256<T> vector) => vector.As<T, uint>();
    public static Vector256<uint> Create(uint value) => Lanes<Vector256<uint>, uint>.Splat(value);
    public static Vector256<uint> CreateScalar(uint value) => CreateScalar<uint>(value);
    public static Vector256<uint> CreateScalarUnsafe(uint value) => CreateScalar<uint>(value);
    public static Vector256<long> AsInt64<T>(this Vector256<T> vector) => vector.As<T, long>();
    public static Vector256<long> Create(long value) => Lanes<Vector256<long>, long>.Splat(value);
    public static Vector256<long> CreateScalar(long value) => CreateScalar<long>(value);
    public static Vector256<long> CreateScalarUnsafe(long value) => CreateScalar<long>(value);
    public static Vector256<ulong> AsUInt64<T>(this Vector256<T> vector) => vector.As<T, ulong>();
    public static Vector256<ulong> Create(ulong value) => Lanes<Vector256<ulong>, ulong>.Splat(value);
    public static Vector256<ulong> CreateScalar(ulong value) => CreateScalar<ulong>(value);
    public static Vector256<ulong> CreateScalarUnsafe(ulong value) => CreateScalar<ulong>(value);
    public static Vector256<nint> AsNInt<T>(this Vector256<T> vector) => vector.As<T, nint>();
    public static Vector256<nint> Create(nint value) => Lanes<Vector256<nint>, nint>.Splat(value);
    public static Vector256<nint> CreateScalar(nint value) => CreateScalar<nint>(value);
    public static Vector256<nint> CreateScalarUnsafe(nint value) => CreateScalar<nint>(value);
    public static Vector256<nuint> AsNUInt<T>(this Vector256<T> vector) => vector.As<T, nuint>();
    public static Vector256<nuint> Create(nuint value) => Lanes<Vector256<nuint>, nuint>.Splat(value);
    public static Vector256<nuint> CreateScalar(nuint value) => CreateScalar<nuint>(value);
    public static Vector256<nuint> CreateScalarUnsafe(nuint value) => CreateScalar<nuint>(value);
    public static Vector256<float> AsSingle<T>(this Vector256<T> vector) => vector.As<T, float>();
    public static Vector256<float> Create(float value) => Lanes<Vector256<float>, float>.Splat(value);
    public static Vector256<float> CreateScalar(float value) => CreateScalar<float>(value);
    public static Vector256<float> CreateScalarUnsafe(float value) => CreateScalar<float>(value);
    public static Vector256<double> AsDouble<T>(this Vector256<T> vector) => vector.As<T, double>();
    public static Vector256<double> Create(double value) => Lanes<Vector256<double>, double>.Splat(value);
    public static Vector256<double> CreateScalar(double value) => CreateScalar<double>(value);
    public static Vector256<double> CreateScalarUnsafe(double value) => CreateScalar<double>(value);
    public static Vector256<byte> Create(Vector128<byte> lower, Vector128<byte> upper) => Create<byte>(lower, upper);
    public static Vector256<sbyte> Create(Vector128<sbyte> lower, Vector128<sbyte> upper) =>
        Create<sbyte>(lower, upper);
    public static Vector256<short> Create(Vector128<short> lower, Vector128<short> upper) =>
        Create<short>(lower, upper);
    public static Vector256<ushort> Create(Vector128<ushort> lower, Vector128<ushort> upper) =>
        Create<ushort>(lower, upper);
    public static Vector256<int> Create(Vector128<int> lower, Vector128<int> upper) => Create<int>(lower, upper);
    public static Vector256<uint> Create(Vector128<uint> lower, Vector128<uint> upper) => Create<uint>(lower, upper);
    public static Vector256<long> Create(Vector128<long> lower, Vector128<long> upper) => Create<long>(lower, upper);
    public static Vector256<ulong> Create(Vector128<ulong> lower, Vector128<ulong> upper) =>
        Create<ulong>(lower, upper);
    public static Vector256<nint> Create(Vector128<nint> lower, Vector128<nint> upper) => Create<nint>(lower, upper);
    public static Vector256<nuint> Create(Vector128<nuint> lower, Vector128<nuint> upper) =>
        Create<nuint>(lower, upper);
    public static Vector256<float> Create(Vector128<float> lower, Vector128<float> upper) =>
        Create<float>(lower, upper);
    public static Vector256<double> Create(Vector128<double> lower, Vector128<double> upper) =>
        Create<double>(lower, upper);

    public static Vector256<byte> Create(
        byte e0, byte e1, byte e2, byte e3, byte e4, byte e5, byte e6, byte e7, byte e8, byte e9, byte e10, byte e11,
        byte e12, byte e13, byte e14, byte e15, byte e16, byte e17, byte e18, byte e19, byte e20, byte e21, byte e22,
        byte e23, byte e24, byte e25, byte e26, byte e27, byte e28, byte e29, byte e30, byte e31) =>
        Create<byte>((ReadOnlySpan<byte>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15, e16,
        e17, e18, e19, e20, e21, e22, e23, e24, e25, e26, e27, e28, e29, e30, e31]);
    public static Vector256<byte> Shuffle(Vector256<byte> vector, Vector256<byte> indices) =>
        Lanes<Vector256<byte>, byte>.Shuffle(vector, indices.AsByte());
    public static Vector256<byte> ShuffleNative(Vector256<byte> vector, Vector256<byte> indices) =>
        Shuffle(vector, indices);
    public static Vector256<sbyte> Create(
        sbyte e0, sbyte e1, sbyte e2, sbyte e3, sbyte e4, sbyte e5, sbyte e6, sbyte e7, sbyte e8, sbyte e9, sbyte e10,
        sbyte e11, sbyte e12, sbyte e13, sbyte e14, sbyte e15, sbyte e16, sbyte e17, sbyte e18, sbyte e19, sbyte e20,
        sbyte e21, sbyte e22, sbyte e23, sbyte e24, sbyte e25, sbyte e26, sbyte e27, sbyte e28, sbyte e29, sbyte e30,
        sbyte e31) =>
        Create<sbyte>((ReadOnlySpan<sbyte>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15, e16,
        e17, e18, e19, e20, e21, e22, e23, e24, e25, e26, e27, e28, e29, e30, e31]);
    public static Vector256<sbyte> Shuffle(Vector256<sbyte> vector, Vector256<sbyte> indices) =>
        Lanes<Vector256<sbyte>, sbyte>.Shuffle(vector, indices.AsSByte());
    public static Vector256<sbyte> ShuffleNative(Vector256<sbyte> vector, Vector256<sbyte> indices) =>
        Shuffle(vector, indices);
    public static Vector256<short> Create(
        short e0, short e1, short e2, short e3, short e4, short e5, short e6, short e7, short e8, short e9, short e10,
        short e11, short e12, short e13, short e14, short e15) =>
        Create<short>((ReadOnlySpan<short>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15]);
    public static Vector256<short> Shuffle(Vector256<short> vector, Vector256<short> indices) =>
        Lanes<Vector256<short>, short>.Shuffle(vector, indices.AsInt16());
    public static Vector256<short> ShuffleNative(Vector256<short> vector, Vector256<short> indices) =>
        Shuffle(vector, indices);
    public static Vector256<ushort> Create(
        ushort e0, ushort e1, ushort e2, ushort e3, ushort e4, ushort e5, ushort e6, ushort e7, ushort e8, ushort e9,
        ushort e10, ushort e11, ushort e12, ushort e13, ushort e14, ushort e15) =>
        Create<ushort>((ReadOnlySpan<ushort>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15]);
    public static Vector256<ushort> Shuffle(Vector256<ushort> vector, Vector256<ushort> indices) =>
        Lanes<Vector256<ushort>, ushort>.Shuffle(vector, indices.AsUInt16());
    public static Vector256<ushort> ShuffleNative(Vector256<ushort> vector, Vector256<ushort> indices) =>
        Shuffle(vector, indices);
    public static Vector256<int> Create(int e0, int e1, int e2, int e3, int e4, int e5, int e6, int e7) =>
        Create<int>((ReadOnlySpan<int>)[e0, e1, e2, e3, e4, e5, e6, e7]);
    public static Vector256<int> Shuffle(Vector256<int> vector, Vector256<int> indices) =>
        Lanes<Vector256<int>, int>.Shuffle(vector, indices.AsInt32());
    public static Vector256<int> ShuffleNative(Vector256<int> vector, Vector256<int> indices) =>
        Shuffle(vector, indices);
    public static Vector256<uint> Create(uint e0, uint e1, uint e2, uint e3, uint e4, uint e5, uint e6, uint e7) =>
        Create<uint>((ReadOnlySpan<uint>)[e0, e1, e2, e3, e4, e5, e6, e7]);
    public static Vector256<uint> Shuffle(Vector256<uint> vector, Vector256<uint> indices) =>
        Lanes<Vector256<uint>, uint>.Shuffle(vector, indices.AsUInt32());
    public static Vector256<uint> ShuffleNative(Vector256<uint> vector, Vector256<uint> indices) =>
        Shuffle(vector, indices);
    public static Vector256<long> Create(long e0, long e1, long e2, long e3) =>
        Create<long>((ReadOnlySpan<long>)[e0, e1, e2, e3]);
    public static Vector256<long> Shuffle(Vector256<long> vector, Vector256<long> indices) =>
        Lanes<Vector256<long>, long>.Shuffle(vector, indices.AsInt64());
    public static Vector256<long> ShuffleNative(Vector256<long> vector, Vector256<long> indices) =>
        Shuffle(vector, indices);
    public static Vector256<ulong> Create(ulong e0, ulong e1, ulong e2, ulong e3) =>
        Create<ulong>((ReadOnlySpan<ulong>)[e0, e1, e2, e3]);
    public static Vector256<ulong> Shuffle(Vector256<ulong> vector, Vector256<ulong> indices) =>
        Lanes<Vector256<ulong>, ulong>.Shuffle(vector, indices.AsUInt64());
    public static Vector256<ulong> ShuffleNative(Vector256<ulong> vector, Vector256<ulong> indices) =>
        Shuffle(vector, indices);
    public static Vector256<float> Create(
        float e0, float e1, float e2, float e3, float e4, float e5, float e6, float e7) =>
        Create<float>((ReadOnlySpan<float>)[e0, e1, e2, e3, e4, e5, e6, e7]);
    public static Vector256<float> Shuffle(Vector256<float> vector, Vector256<int> indices) =>
        Lanes<Vector256<float>, float>.Shuffle(vector, indices.AsSingle());
    public static Vector256<float> ShuffleNative(Vector256<float> vector, Vector256<int> indices) =>
        Shuffle(vector, indices);
    public static Vector256<double> Create(double e0, double e1, double e2, double e3) =>
        Create<double>((ReadOnlySpan<double>)[e0, e1, e2, e3]);
    public static Vector256<double> Shuffle(Vector256<double> vector, Vector256<long> indices) =>
        Lanes<Vector256<double>, double>.Shuffle(vector, indices.AsDouble());
    public static Vector256<double> ShuffleNative(Vector256<double> vector, Vector256<long> indices) =>
        Shuffle(vector, indices);

    public static Vector256<byte> ShiftLeft(Vector256<byte> vector, int shiftCount) => vector << shiftCount;
    public static Vector256<byte> ShiftRightLogical(Vector256<byte> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector256<sbyte> ShiftLeft(Vector256<sbyte> vector, int shiftCount) => vector << shiftCount;
    public static Vector256<sbyte> ShiftRightLogical(Vector256<sbyte> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector256<sbyte> ShiftRightArithmetic(Vector256<sbyte> vector, int shiftCount) =>
        vector >> shiftCount;
    public static Vector256<short> ShiftLeft(Vector256<short> vector, int shiftCount) => vector << shiftCount;
    public static Vector256<short> ShiftRightLogical(Vector256<short> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector256<short> ShiftRightArithmetic(Vector256<short> vector, int shiftCount) =>
        vector >> shiftCount;
    public static Vector256<ushort> ShiftLeft(Vector256<ushort> vector, int shiftCount) => vector << shiftCount;
    public static Vector256<ushort> ShiftRightLogical(Vector256<ushort> vector, int shiftCount) =>
        vector >>> shiftCount;
    public static Vector256<int> ShiftLeft(Vector256<int> vector, int shiftCount) => vector << shiftCount;
    public static Vector256<int> ShiftRightLogical(Vector256<int> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector256<int> ShiftRightArithmetic(Vector256<int> vector, int shiftCount) => vector >> shiftCount;
    public static Vector256<uint> ShiftLeft(Vector256<uint> vector, int shiftCount) => vector << shiftCount;
    public static Vector256<uint> ShiftRightLogical(Vector256<uint> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector256<long> ShiftLeft(Vector256<long> vector, int shiftCount) => vector << shiftCount;
    public static Vector256<long> ShiftRightLogical(Vector256<long> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector256<long> ShiftRightArithmetic(Vector256<long> vector, int shiftCount) => vector >> shiftCount;
    public static Vector256<ulong> ShiftLeft(Vector256<ulong> vector, int shiftCount) => vector << shiftCount;
    public static Vector256<ulong> ShiftRightLogical(Vector256<ulong> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector256<nint> ShiftLeft(Vector256<nint> vector, int shiftCount) => vector << shiftCount;
    public static Vector256<nint> ShiftRightLogical(Vector256<nint> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector256<nint> ShiftRightArithmetic(Vector256<nint> vector, int shiftCount) => vector >> shiftCount;
    public static Vector256<nuint> ShiftLeft(Vector256<nuint> vector, int shiftCount) => vector << shiftCount;
    public static Vector256<nuint> ShiftRightLogical(Vector256<nuint> vector, int shiftCount) => vector >>> shiftCount;

    public static Vector256<ushort> WidenLower(Vector256<byte> source) =>
        Lanes<Vector256<byte>, byte>.WidenLower(source).As<byte, ushort>();
    public static Vector256<ushort> WidenUpper(Vector256<byte> source) =>
        Lanes<Vector256<byte>, byte>.WidenUpper(source).As<byte, ushort>();
    public static Vector256<byte> Narrow(Vector256<ushort> lower, Vector256<ushort> upper) =>
        Lanes<Vector256<ushort>, ushort>.Narrow(lower, upper).As<ushort, byte>();
    public static Vector256<byte> NarrowWithSaturation(Vector256<ushort> lower, Vector256<ushort> upper) =>
        Lanes<Vector256<ushort>, ushort>.NarrowWithSaturation(lower, upper).As<ushort, byte>();
    public static Vector256<short> WidenLower(Vector256<sbyte> source) =>
        Lanes<Vector256<sbyte>, sbyte>.WidenLower(source).As<sbyte, short>();
    public static Vector256<short> WidenUpper(Vector256<sbyte> source) =>
        Lanes<Vector256<sbyte>, sbyte>.WidenUpper(source).As<sbyte, short>();
    public static Vector256<sbyte> Narrow(Vector256<short> lower, Vector256<short> upper) =>
        Lanes<Vector256<short>, short>.Narrow(lower, upper).As<short, sbyte>();
    public static Vector256<sbyte> NarrowWithSaturation(Vector256<short> lower, Vector256<short> upper) =>
        Lanes<Vector256<short>, short>.NarrowWithSaturation(lower, upper).As<short, sbyte>();
    public static Vector256<int> WidenLower(Vector256<short> source) =>
        Lanes<Vector256<short>, short>.WidenLower(source).As<short, int>();
    public static Vector256<int> WidenUpper(Vector256<short> source) =>
        Lanes<Vector256<short>, short>.WidenUpper(source).As<short, int>();
    public static Vector256<short> Narrow(Vector256<int> lower, Vector256<int> upper) =>
        Lanes<Vector256<int>, int>.Narrow(lower, upper).As<int, short>();
    public static Vector256<short> NarrowWithSaturation(Vector256<int> lower, Vector256<int> upper) =>
        Lanes<Vector256<int>, int>.NarrowWithSaturation(lower, upper).As<int, short>();
    public static Vector256<uint> WidenLower(Vector256<ushort> source) =>
        Lanes<Vector256<ushort>, ushort>.WidenLower(source).As<ushort, uint>();
    public static Vector256<uint> WidenUpper(Vector256<ushort> source) =>
        Lanes<Vector256<ushort>, ushort>.WidenUpper(source).As<ushort, uint>();
    public static Vector256<ushort> Narrow(Vector256<uint> lower, Vector256<uint> upper) =>
        Lanes<Vector256<uint>, uint>.Narrow(lower, upper).As<uint, ushort>();
    public static Vector256<ushort> NarrowWithSaturation(Vector256<uint> lower, Vector256<uint> upper) =>
        Lanes<Vector256<uint>, uint>.NarrowWithSaturation(lower, upper).As<uint, ushort>();
    public static Vector256<long> WidenLower(Vector256<int> source) =>
        Lanes<Vector256<int>, int>.WidenLower(source).As<int, long>();
    public static Vector256<long> WidenUpper(Vector256<int> source) =>
        Lanes<Vector256<int>, int>.WidenUpper(source).As<int, long>();
    public static Vector256<int> Narrow(Vector256<long> lower, Vector256<long> upper) =>
        Lanes<Vector256<long>, long>.Narrow(lower, upper).As<long, int>();
    public static Vector256<int> NarrowWithSaturation(Vector256<long> lower, Vector256<long> upper) =>
        Lanes<Vector256<long>, long>.NarrowWithSaturation(lower, upper).As<long, int>();
    public static Vector256<ulong> WidenLower(Vector256<uint> source) =>
        Lanes<Vector256<uint>, uint>.WidenLower(source).As<uint, ulong>();
    public static Vector256<ulong> WidenUpper(Vector256<uint> source) =>
        Lanes<Vector256<uint>, uint>.WidenUpper(source).As<uint, ulong>();
    public static Vector256<uint> Narrow(Vector256<ulong> lower, Vector256<ulong> upper) =>
        Lanes<Vector256<ulong>, ulong>.Narrow(lower, upper).As<ulong, uint>();
    public static Vector256<uint> NarrowWithSaturation(Vector256<ulong> lower, Vector256<ulong> upper) =>
        Lanes<Vector256<ulong>, ulong>.NarrowWithSaturation(lower, upper).As<ulong, uint>();
    public static Vector256<double> WidenLower(Vector256<float> source) =>
        Lanes<Vector256<float>, float>.WidenLower(source).As<float, double>();
    public static Vector256<double> WidenUpper(Vector256<float> source) =>
        Lanes<Vector256<float>, float>.WidenUpper(source).As<float, double>();
    public static Vector256<float> Narrow(Vector256<double> lower, Vector256<double> upper) =>
        Lanes<Vector256<double>, double>.Narrow(lower, upper).As<double, float>();
    public static Vector256<float> NarrowWithSaturation(Vector256<double> lower, Vector256<double> upper) =>
        Lanes<Vector256<double>, double>.NarrowWithSaturation(lower, upper).As<double, float>();
    public static (Vector256<ushort> Lower, Vector256<ushort> Upper) Widen(Vector256<byte> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector256<short> Lower, Vector256<short> Upper) Widen(Vector256<sbyte> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector256<int> Lower, Vector256<int> Upper) Widen(Vector256<short> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector256<uint> Lower, Vector256<uint> Upper) Widen(Vector256<ushort> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector256<long> Lower, Vector256<long> Upper) Widen(Vector256<int> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector256<ulong> Lower, Vector256<ulong> Upper) Widen(Vector256<uint> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector256<double> Lower, Vector256<double> Upper) Widen(Vector256<float> source) =>
        (WidenLower(source), WidenUpper(source));

    public static Vector256<float> ConvertToSingle(Vector256<int> vector) =>
        Lanes<Vector256<int>, int>.ToFloat(vector).As<int, float>();
    public static Vector256<float> ConvertToSingle(Vector256<uint> vector) =>
        Lanes<Vector256<uint>, uint>.ToFloat(vector).As<uint, float>();
    public static Vector256<int> ConvertToInt32(Vector256<float> vector) =>
        Lanes<Vector256<float>, float>.ToSigned(vector).As<float, int>();
    public static Vector256<int> ConvertToInt32Native(Vector256<float> vector) =>
        Lanes<Vector256<float>, float>.ToSignedNative(vector).As<float, int>();
    public static Vector256<uint> ConvertToUInt32(Vector256<float> vector) =>
        Lanes<Vector256<float>, float>.ToUnsigned(vector).As<float, uint>();
    public static Vector256<uint> ConvertToUInt32Native(Vector256<float> vector) => ConvertToUInt32(vector);
    public static Vector256<float> Floor(Vector256<float> vector) => Lanes<Vector256<float>, float>.Floor(vector);
    public static Vector256<float> Ceiling(Vector256<float> vector) => Lanes<Vector256<float>, float>.Ceiling(vector);
    public static Vector256<float> Lerp(Vector256<float> x, Vector256<float> y, Vector256<float> amount) =>
        Lanes<Vector256<float>, float>.Lerp(x, y, amount);
    public static Vector256<float> Truncate(Vector256<float> vector) => Lanes<Vector256<float>, float>.Truncate(vector);
    public static Vector256<float> Round(Vector256<float> vector) => Lanes<Vector256<float>, float>.RoundToEven(vector);
    public static Vector256<float> Round(Vector256<float> vector, MidpointRounding mode) =>
        Lanes<Vector256<float>, float>.Round(vector, mode);
    public static Vector256<float> FusedMultiplyAdd(
        Vector256<float> left, Vector256<float> right, Vector256<float> addend) =>
        Lanes<Vector256<float>, float>.FusedMultiplyAdd(left, right, addend);
    public static Vector256<float> MultiplyAddEstimate(
        Vector256<float> left, Vector256<float> right, Vector256<float> addend) =>
        FusedMultiplyAdd(left, right, addend);
    public static Vector256<float> DegreesToRadians(Vector256<float> degrees) =>
        Lanes<Vector256<float>, float>.DegreesToRadians(degrees);
    public static Vector256<float> RadiansToDegrees(Vector256<float> radians) =>
        Lanes<Vector256<float>, float>.RadiansToDegrees(radians);
    public static Vector256<float> Hypot(Vector256<float> x, Vector256<float> y) =>
        Elements<Vector256<float>, float>.Map(x, y, float.Hypot);
    public static Vector256<float> Exp(Vector256<float> vector) =>
        Elements<Vector256<float>, float>.Map(vector, float.Exp);
    public static Vector256<float> Log(Vector256<float> vector) =>
        Elements<Vector256<float>, float>.Map(vector, float.Log);
    public static Vector256<float> Log2(Vector256<float> vector) =>
        Elements<Vector256<float>, float>.Map(vector, float.Log2);
    public static Vector256<float> Sin(Vector256<float> vector) =>
        Elements<Vector256<float>, float>.Map(vector, float.Sin);
    public static Vector256<float> Cos(Vector256<float> vector) =>
        Elements<Vector256<float>, float>.Map(vector, float.Cos);
    public static (Vector256<float> Sin, Vector256<float> Cos) SinCos(Vector256<float> vector) =>
        (Sin(vector), Cos(vector));

    public static Vector256<double> ConvertToDouble(Vector256<long> vector) =>
        Lanes<Vector256<long>, long>.ToFloat(vector).As<long, double>();
    public static Vector256<double> ConvertToDouble(Vector256<ulong> vector) =>
        Lanes<Vector256<ulong>, ulong>.ToFloat(vector).As<ulong, double>();
    public static Vector256<long> ConvertToInt64(Vector256<double> vector) =>
        Lanes<Vector256<double>, double>.ToSigned(vector).As<double, long>();
    public static Vector256<long> ConvertToInt64Native(Vector256<double> vector) =>
        Lanes<Vector256<double>, double>.ToSignedNative(vector).As<double, long>();
    public static Vector256<ulong> ConvertToUInt64(Vector256<double> vector) =>
        Lanes<Vector256<double>, double>.ToUnsigned(vector).As<double, ulong>();
    public static Vector256<ulong> ConvertToUInt64Native(Vector256<double> vector) => ConvertToUInt64(vector);
    public static Vector256<double> Floor(Vector256<double> vector) => Lanes<Vector256<double>, double>.Floor(vector);
    public static Vector256<double> Ceiling(Vector256<double> vector) =>
        Lanes<Vector256<double>, double>.Ceiling(vector);
    public static Vector256<double> Lerp(Vector256<double> x, Vector256<double> y, Vector256<double> amount) =>
        Lanes<Vector256<double>, double>.Lerp(x, y, amount);
    public static Vector256<double> Truncate(Vector256<double> vector) =>
        Lanes<Vector256<double>, double>.Truncate(vector);
    public static Vector256<double> Round(Vector256<double> vector) =>
        Lanes<Vector256<double>, double>.RoundToEven(vector);
    public static Vector256<double> Round(Vector256<double> vector, MidpointRounding mode) =>
        Lanes<Vector256<double>, double>.Round(vector, mode);
    public static Vector256<double> FusedMultiplyAdd(
        Vector256<double> left, Vector256<double> right, Vector256<double> addend) =>
        Lanes<Vector256<double>, double>.FusedMultiplyAdd(left, right, addend);
    public static Vector256<double> MultiplyAddEstimate(
        Vector256<double> left, Vector256<double> right, Vector256<double> addend) =>
        FusedMultiplyAdd(left, right, addend);
    public static Vector256<double> DegreesToRadians(Vector256<double> degrees) =>
        Lanes<Vector256<double>, double>.DegreesToRadians(degrees);
    public static Vector256<double> RadiansToDegrees(Vector256<double> radians) =>
        Lanes<Vector256<double>, double>.RadiansToDegrees(radians);
    public static Vector256<double> Hypot(Vector256<double> x, Vector256<double> y) =>
        Elements<Vector256<double>, double>.Map(x, y, double.Hypot);
    public static Vector256<double> Exp(Vector256<double> vector) =>
        Elements<Vector256<double>, double>.Map(vector, double.Exp);
    public static Vector256<double> Log(Vector256<double> vector) =>
        Elements<Vector256<double>, double>.Map(vector, double.Log);
    public static Vector256<double> Log2(Vector256<double> vector) =>
        Elements<Vector256<double>, double>.Map(vector, double.Log2);
    public static Vector256<double> Sin(Vector256<double> vector) =>
        Elements<Vector256<double>, double>.Map(vector, double.Sin);
    public static Vector256<double> Cos(Vector256<double> vector) =>
        Elements<Vector256<double>, double>.Map(vector, double.Cos);
    public static (Vector256<double> Sin, Vector256<double> Cos) SinCos(Vector256<double> vector) =>
        (Sin(vector), Cos(vector));
}
