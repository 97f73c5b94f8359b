// Generated from templates/Vector.cs.in by tests/templates.rs.
using System.Runtime.InteropServices;
using Whet;

// T is never a reference in a vector that works.
#pragma warning disable CS8500

namespace System.Runtime.Intrinsics;

[InVectors(64), StructLayout(LayoutKind.Sequential, Size = 64)]
public readonly struct Vector512<T> : IEquatable<Vector512<T>>
{
    // It gives the struct its alignment.
    readonly ulong firstWord;

    public static bool IsSupported => Lanes<Vector512<T>, T>.IsSupported();
    public static int Count => Lanes<Vector512<T>, T>.Count();
    public static Vector512<T> Zero => Lanes<Vector512<T>, T>.Zero;
    public static Vector512<T> One => Lanes<Vector512<T>, T>.One;
    public static Vector512<T> AllBitsSet => Lanes<Vector512<T>, T>.SplatBits(-1);
    public static Vector512<T> Indices => Lanes<Vector512<T>, T>.Indices();

    public T this[int index] => Elements<Vector512<T>, T>.Get(this, index);

    public static Vector512<T> operator +(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.Add(left, right);
    public static Vector512<T> operator -(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.Subtract(left, right);
    public static Vector512<T> operator *(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.Multiply(left, right);
    public static Vector512<T> operator *(Vector512<T> left, T right) =>
        Lanes<Vector512<T>, T>.Multiply(left, Lanes<Vector512<T>, T>.Splat(right));
    public static Vector512<T> operator *(T left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.Multiply(Lanes<Vector512<T>, T>.Splat(left), right);
    public static Vector512<T> operator /(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.Divide(left, right);
    public static Vector512<T> operator /(Vector512<T> left, T right) =>
        Lanes<Vector512<T>, T>.Divide(left, Lanes<Vector512<T>, T>.Splat(right));
    public static Vector512<T> operator &(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.And(left, right);
    public static Vector512<T> operator |(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.Or(left, right);
    public static Vector512<T> operator ^(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.Xor(left, right);
    public static Vector512<T> operator <<(Vector512<T> value, int shiftCount) =>
        Lanes<Vector512<T>, T>.ShiftLeft(value, shiftCount);
    public static Vector512<T> operator >>(Vector512<T> value, int shiftCount) =>
        Lanes<Vector512<T>, T>.ShiftRight(value, shiftCount);
    public static Vector512<T> operator >>>(Vector512<T> value, int shiftCount) =>
        Lanes<Vector512<T>, T>.ShiftRightLogical(value, shiftCount);
    public static Vector512<T> operator +(Vector512<T> value) => value;
    public static Vector512<T> operator -(Vector512<T> value) => Lanes<Vector512<T>, T>.Negate(value);
    public static Vector512<T> operator ~(Vector512<T> value) => Lanes<Vector512<T>, T>.Not(value);
    public static bool operator ==(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.All(Lanes<Vector512<T>, T>.Equal(left, right));
    public static bool operator !=(Vector512<T> left, Vector512<T> right) => !(left == right);

    public readonly bool Equals(Vector512<T> other) => Lanes<Vector512<T>, T>.Same(this, other);
    public override readonly bool Equals(object obj) => obj is Vector512<T> other && Equals(other);
    public override readonly int GetHashCode() => Elements<Vector512<T>, T>.Hash(this);
    public override readonly string ToString() =>
        Elements<Vector512<T>, T>.Text(this, "G", System.Globalization.CultureInfo.InvariantCulture);
}

public static unsafe partial class Vector512
{
    public static bool IsHardwareAccelerated => false;

    public static Vector512<T> Create<T>(T value) => Lanes<Vector512<T>, T>.Splat(value);
    public static Vector512<T> Create<T>(ReadOnlySpan<T> values) => Elements<Vector512<T>, T>.From(values);
    public static Vector512<T> Create<T>(T[] values) => Elements<Vector512<T>, T>.From(values, 0);
    public static Vector512<T> Create<T>(T[] values, int index) => Elements<Vector512<T>, T>.From(values, index);
    public static Vector512<T> CreateScalar<T>(T value) => Elements<Vector512<T>, T>.With(default, 0, value);
    public static Vector512<T> CreateScalarUnsafe<T>(T value) => CreateScalar(value);
    public static Vector512<T> CreateSequence<T>(T start, T step) => Vector512<T>.Indices * step + Create(start);
    public static void CopyTo<T>(this Vector512<T> vector, T[] destination) =>
        Elements<Vector512<T>, T>.CopyTo(vector, destination);
    public static void CopyTo<T>(this Vector512<T> vector, T[] destination, int startIndex) =>
        Elements<Vector512<T>, T>.CopyTo(vector, destination, startIndex);
    public static void CopyTo<T>(this Vector512<T> vector, Span<T> destination) =>
        Elements<Vector512<T>, T>.CopyTo(vector, destination);
    public static bool TryCopyTo<T>(this Vector512<T> vector, Span<T> destination) =>
        Elements<Vector512<T>, T>.TryCopyTo(vector, destination);
    public static T ToScalar<T>(this Vector512<T> vector) => Elements<Vector512<T>, T>.Get(vector, 0);
    public static T GetElement<T>(this Vector512<T> vector, int index) => Elements<Vector512<T>, T>.Get(vector, index);
    public static Vector512<T> WithElement<T>(this Vector512<T> vector, int index, T value) =>
        Elements<Vector512<T>, T>.With(vector, index, value);
    public static ulong ExtractMostSignificantBits<T>(this Vector512<T> vector) =>
        (ulong)Lanes<Vector512<T>, T>.Signs(vector);
    public static void Store<T>(this Vector512<T> source, T* destination) =>
        Elements<Vector512<T>, T>.Store(source, ref *destination);
    public static void StoreAligned<T>(this Vector512<T> source, T* destination) => source.Store(destination);
    public static void StoreAlignedNonTemporal<T>(this Vector512<T> source, T* destination) =>
        source.Store(destination);
    public static void StoreUnsafe<T>(this Vector512<T> source, ref T destination) =>
        Elements<Vector512<T>, T>.Store(source, ref destination);
    public static void StoreUnsafe<T>(this Vector512<T> source, ref T destination, nuint elementOffset) =>
        Elements<Vector512<T>, T>.Store(source, ref destination, elementOffset);

    public static Vector512<TTo> As<TFrom, TTo>(this Vector512<TFrom> vector)
    {
        _ = Lanes<Vector512<TFrom>, TFrom>.Count() + Lanes<Vector512<TTo>, TTo>.Count();
        return Whet.Intrinsics.Reinterpret<Vector512<TFrom>, Vector512<TTo>>(vector);
    }

    public static Vector512<T> Create<T>(Vector256<T> value) => Create(value, value);
    public static Vector512<T> Create<T>(Vector64<T> value) => Create(Vector256.Create(value));
    public static Vector512<T> Create<T>(Vector128<T> value) => Create(Vector256.Create(value));
    public static Vector512<T> Create<T>(Vector256<T> lower, Vector256<T> upper) =>
        Vector512<T>.Zero.WithLower(lower).WithUpper(upper);
    public static Vector256<T> GetLower<T>(this Vector512<T> vector) =>
        Elements.Part<Vector512<T>, Vector256<T>>(vector, 0);
    public static Vector256<T> GetUpper<T>(this Vector512<T> vector) =>
        Elements.Part<Vector512<T>, Vector256<T>>(vector, 1);
    public static Vector512<T> WithLower<T>(this Vector512<T> vector, Vector256<T> value) =>
        Elements.WithPart(vector, value, 0);
    public static Vector512<T> WithUpper<T>(this Vector512<T> vector, Vector256<T> value) =>
        Elements.WithPart(vector, value, 1);

    public static Vector512<T> Add<T>(Vector512<T> left, Vector512<T> right) => left + right;
    public static Vector512<T> Subtract<T>(Vector512<T> left, Vector512<T> right) => left - right;
    public static Vector512<T> Multiply<T>(Vector512<T> left, Vector512<T> right) => left * right;
    public static Vector512<T> Divide<T>(Vector512<T> left, Vector512<T> right) => left / right;
    public static Vector512<T> BitwiseAnd<T>(Vector512<T> left, Vector512<T> right) => left & right;
    public static Vector512<T> BitwiseOr<T>(Vector512<T> left, Vector512<T> right) => left | right;
    public static Vector512<T> Xor<T>(Vector512<T> left, Vector512<T> right) => left ^ right;
    public static Vector512<T> Multiply<T>(Vector512<T> left, T right) => left * right;
    public static Vector512<T> Multiply<T>(T left, Vector512<T> right) => left * right;
    public static Vector512<T> Divide<T>(Vector512<T> left, T right) => left / right;
    public static Vector512<T> AndNot<T>(Vector512<T> left, Vector512<T> right) => left & ~right;
    public static Vector512<T> Negate<T>(Vector512<T> vector) => -vector;
    public static Vector512<T> OnesComplement<T>(Vector512<T> vector) => ~vector;
    public static Vector512<T> Abs<T>(Vector512<T> vector) => Lanes<Vector512<T>, T>.Abs(vector);
    public static Vector512<T> Sqrt<T>(Vector512<T> vector) => Lanes<Vector512<T>, T>.Sqrt(vector);
    public static Vector512<T> CopySign<T>(Vector512<T> value, Vector512<T> sign) =>
        Lanes<Vector512<T>, T>.CopySign(value, sign);
    public static Vector512<T> ConditionalSelect<T>(Vector512<T> condition, Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.Select(condition, left, right);

    public static Vector512<T> Min<T>(Vector512<T> left, Vector512<T> right) => Lanes<Vector512<T>, T>.Min(left, right);
    public static Vector512<T> MinNative<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.MinNative(left, right);
    public static Vector512<T> MinNumber<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.MinNumber(left, right);
    public static Vector512<T> MinMagnitude<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.MinMagnitude(left, right);
    public static Vector512<T> MinMagnitudeNumber<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.MinMagnitudeNumber(left, right);
    public static Vector512<T> Max<T>(Vector512<T> left, Vector512<T> right) => Lanes<Vector512<T>, T>.Max(left, right);
    public static Vector512<T> MaxNative<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.MaxNative(left, right);
    public static Vector512<T> MaxNumber<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.MaxNumber(left, right);
    public static Vector512<T> MaxMagnitude<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.MaxMagnitude(left, right);
    public static Vector512<T> MaxMagnitudeNumber<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.MaxMagnitudeNumber(left, right);
    public static Vector512<T> Clamp<T>(Vector512<T> value, Vector512<T> min, Vector512<T> max) =>
        Min(Max(value, min), max);
    public static Vector512<T> ClampNative<T>(Vector512<T> value, Vector512<T> min, Vector512<T> max) =>
        MinNative(MaxNative(value, min), max);

    public static Vector512<T> Equals<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.Equal(left, right);
    public static bool EqualsAll<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.All(Lanes<Vector512<T>, T>.Equal(left, right));
    public static bool EqualsAny<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.Any(Lanes<Vector512<T>, T>.Equal(left, right));
    public static Vector512<T> LessThan<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.Less(left, right);
    public static bool LessThanAll<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.All(Lanes<Vector512<T>, T>.Less(left, right));
    public static bool LessThanAny<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.Any(Lanes<Vector512<T>, T>.Less(left, right));
    public static Vector512<T> LessThanOrEqual<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.LessOrEqual(left, right);
    public static bool LessThanOrEqualAll<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.All(Lanes<Vector512<T>, T>.LessOrEqual(left, right));
    public static bool LessThanOrEqualAny<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.Any(Lanes<Vector512<T>, T>.LessOrEqual(left, right));
    public static Vector512<T> GreaterThan<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.Less(right, left);
    public static bool GreaterThanAll<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.All(Lanes<Vector512<T>, T>.Less(right, left));
    public static bool GreaterThanAny<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.Any(Lanes<Vector512<T>, T>.Less(right, left));
    public static Vector512<T> GreaterThanOrEqual<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.LessOrEqual(right, left);
    public static bool GreaterThanOrEqualAll<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.All(Lanes<Vector512<T>, T>.LessOrEqual(right, left));
    public static bool GreaterThanOrEqualAny<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.Any(Lanes<Vector512<T>, T>.LessOrEqual(right, left));

    public static bool All<T>(Vector512<T> vector, T value) =>
        Lanes<Vector512<T>, T>.All(Lanes<Vector512<T>, T>.Equal(vector, Lanes<Vector512<T>, T>.Splat(value)));
    public static bool AllWhereAllBitsSet<T>(Vector512<T> vector) =>
        Lanes<Vector512<T>, T>.All(Lanes<Vector512<T>, T>.IsAllSet(vector));
    public static bool Any<T>(Vector512<T> vector, T value) =>
        Lanes<Vector512<T>, T>.Any(Lanes<Vector512<T>, T>.Equal(vector, Lanes<Vector512<T>, T>.Splat(value)));
    public static bool AnyWhereAllBitsSet<T>(Vector512<T> vector) =>
        Lanes<Vector512<T>, T>.Any(Lanes<Vector512<T>, T>.IsAllSet(vector));
    public static bool None<T>(Vector512<T> vector, T value) =>
        !Lanes<Vector512<T>, T>.Any(Lanes<Vector512<T>, T>.Equal(vector, Lanes<Vector512<T>, T>.Splat(value)));
    public static bool NoneWhereAllBitsSet<T>(Vector512<T> vector) =>
        !Lanes<Vector512<T>, T>.Any(Lanes<Vector512<T>, T>.IsAllSet(vector));
    public static int Count<T>(Vector512<T> vector, T value) =>
        Lanes<Vector512<T>, T>.CountOf(Lanes<Vector512<T>, T>.Equal(vector, Lanes<Vector512<T>, T>.Splat(value)));
    public static int CountWhereAllBitsSet<T>(Vector512<T> vector) =>
        Lanes<Vector512<T>, T>.CountOf(Lanes<Vector512<T>, T>.IsAllSet(vector));
    public static int IndexOf<T>(Vector512<T> vector, T value) =>
        Lanes<Vector512<T>, T>.First(Lanes<Vector512<T>, T>.Equal(vector, Lanes<Vector512<T>, T>.Splat(value)));
    public static int IndexOfWhereAllBitsSet<T>(Vector512<T> vector) =>
        Lanes<Vector512<T>, T>.First(Lanes<Vector512<T>, T>.IsAllSet(vector));
    public static int LastIndexOf<T>(Vector512<T> vector, T value) =>
        Lanes<Vector512<T>, T>.Last(Lanes<Vector512<T>, T>.Equal(vector, Lanes<Vector512<T>, T>.Splat(value)));
    public static int LastIndexOfWhereAllBitsSet<T>(Vector512<T> vector) =>
        Lanes<Vector512<T>, T>.Last(Lanes<Vector512<T>, T>.IsAllSet(vector));

    public static Vector512<T> IsZero<T>(Vector512<T> vector) => Lanes<Vector512<T>, T>.Equal(vector, default);
    public static Vector512<T> IsPositive<T>(Vector512<T> vector) => ~IsNegative(vector);
    public static Vector512<T> IsEvenInteger<T>(Vector512<T> vector) => Lanes<Vector512<T>, T>.IsEven(vector);
    public static Vector512<T> IsOddInteger<T>(Vector512<T> vector) => Lanes<Vector512<T>, T>.IsOdd(vector);
    public static Vector512<T> IsNegative<T>(Vector512<T> vector) => Lanes<Vector512<T>, T>.IsNegative(vector);
    public static Vector512<T> IsInteger<T>(Vector512<T> vector) => Lanes<Vector512<T>, T>.IsInteger(vector);
    public static Vector512<T> IsNaN<T>(Vector512<T> vector) => Lanes<Vector512<T>, T>.IsNaN(vector);
    public static Vector512<T> IsFinite<T>(Vector512<T> vector) => Lanes<Vector512<T>, T>.IsFinite(vector);
    public static Vector512<T> IsNormal<T>(Vector512<T> vector) => Lanes<Vector512<T>, T>.IsNormal(vector);
    public static Vector512<T> IsSubnormal<T>(Vector512<T> vector) => Lanes<Vector512<T>, T>.IsSubnormal(vector);
    public static Vector512<T> IsInfinity<T>(Vector512<T> vector) => Lanes<Vector512<T>, T>.IsInfinity(vector);
    public static Vector512<T> IsPositiveInfinity<T>(Vector512<T> vector) =>
        Lanes<Vector512<T>, T>.Is(vector, double.PositiveInfinity);
    public static Vector512<T> IsNegativeInfinity<T>(Vector512<T> vector) =>
        Lanes<Vector512<T>, T>.Is(vector, double.NegativeInfinity);

    public static Vector512<T> Load<T>(T* source) => Elements<Vector512<T>, T>.Load(ref *source);
    public static Vector512<T> LoadAligned<T>(T* source) => Elements<Vector512<T>, T>.Load(ref *source);
    public static Vector512<T> LoadAlignedNonTemporal<T>(T* source) => Elements<Vector512<T>, T>.Load(ref *source);
    public static Vector512<T> LoadUnsafe<T>(ref readonly T source) => Elements<Vector512<T>, T>.Load(in source);
    public static Vector512<T> LoadUnsafe<T>(ref readonly T source, nuint elementOffset) =>
        Elements<Vector512<T>, T>.Load(in source, elementOffset);

    public static Vector512<T> AddSaturate<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.AddSaturate(left, right);
    public static Vector512<T> SubtractSaturate<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.SubtractSaturate(left, right);
    public static T Sum<T>(Vector512<T> vector) => Lanes<Vector512<T>, T>.Sum(vector);
    public static T Dot<T>(Vector512<T> left, Vector512<T> right) => Sum(left * right);

    public static Vector512<byte> AsByte<T>(this Vector512<T> vector) => vector.As<T, byte>();
    public static Vector512<byte> Create(byte value) => Lanes<Vector512<byte>, byte>.Splat(value);
    public static Vector512<byte> CreateScalar(byte value) => CreateScalar<byte>(value);
    public static Vector512<byte> CreateScalarUnsafe(byte value) => CreateScalar<byte>(value);
    public static Vector512<sbyte> AsSByte<T>(this Vector512<T> vector) => vector.As<T, sbyte>();
    public static Vector512<sbyte> Create(sbyte value) => Lanes<Vector512<sbyte>, sbyte>.Splat(value);
    public static Vector512<sbyte> CreateScalar(sbyte value) => CreateScalar<sbyte>(value);
    public static Vector512<sbyte> CreateScalarUnsafe(sbyte value) => CreateScalar<sbyte>(value);
    public static Vector512<short> AsInt16<T>(this Vector512<T> vector) => vector.As<T, short>();
    public static Vector512<short> Create(short value) => Lanes<Vector512<short>, short>.Splat(value);
    public static Vector512<short> CreateScalar(short value) => CreateScalar<short>(value);
    public static Vector512<short> CreateScalarUnsafe(short value) => CreateScalar<short>(value);
    public static Vector512<ushort> AsUInt16<T>(this Vector512<T> vector) => vector.As<T, ushort>();
    public static Vector512<ushort> Create(ushort value) => Lanes<Vector512<ushort>, ushort>.Splat(value);
    public static Vector512<ushort> CreateScalar(ushort value) => CreateScalar<ushort>(value);
    public static Vector512<ushort> CreateScalarUnsafe(ushort value) => CreateScalar<ushort>(value);
    public static Vector512<int> AsInt32<T>(this Vector512<T> vector) => vector.As<T, int>();
    public static Vector512<int> Create(int value) => Lanes<Vector512<int>, int>.Splat(value);
    public static Vector512<int> CreateScalar(int value) => CreateScalar<int>(value);
    public static Vector512<int> CreateScalarUnsafe(int value) => CreateScalar<int>(value);
    public static Vector512<uint> AsUInt32<T>(this Vector512<T> vector) => vector.As<T, uint>();
    public static Vector512<uint> Create(uint value) => Lanes<Vector512<uint>, uint>.Splat(value);
    public static Vector512<uint> CreateScalar(uint value) => CreateScalar<uint>(value);
    public static Vector512<uint> CreateScalarUnsafe(uint value) => CreateScalar<uint>(value);
    public static Vector512<long> AsInt64<T>(this Vector512<T> vector) => vector.As<T, long>();
    public static Vector512<long> Create(long value) => Lanes<Vector512<long>, long>.Splat(value);
    public static Vector512<long> CreateScalar(long value) => CreateScalar<long>(value);
    public static Vector512<long> CreateScalarUnsafe(long value) => CreateScalar<long>(value);
    public static Vector512<ulong> AsUInt64<T>(this Vector512<T> vector) => vector.As<T, ulong>();
    public static Vector512<ulong> Create(ulong value) => Lanes<Vector512<ulong>, ulong>.Splat(value);
    public static Vector512<ulong> CreateScalar(ulong value) => CreateScalar<ulong>(value);
    public static Vector512<ulong> CreateScalarUnsafe(ulong value) => CreateScalar<ulong>(value);
    public static Vector512<nint> AsNInt<T>(this Vector512<T> vector) => vector.As<T, nint>();
    public static Vector512<nint> Create(nint value) => Lanes<Vector512<nint>, nint>.Splat(value);
    public static Vector512<nint> CreateScalar(nint value) => CreateScalar<nint>(value);
    public static Vector512<nint> CreateScalarUnsafe(nint value) => CreateScalar<nint>(value);
    public static Vector512<nuint> AsNUInt<T>(this Vector512<T> vector) => vector.As<T, nuint>();
    public static Vector512<nuint> Create(nuint value) => Lanes<Vector512<nuint>, nuint>.Splat(value);
    public static Vector512<nuint> CreateScalar(nuint value) => CreateScalar<nuint>(value);
    public static Vector512<nuint> CreateScalarUnsafe(nuint value) => CreateScalar<nuint>(value);
    public static Vector512<float> AsSingle<T>(this Vector512<T> vector) => vector.As<T, float>();
    public static Vector512<float> Create(float value) => Lanes<Vector512<float>, float>.Splat(value);
    public static Vector512<float> CreateScalar(float value) => CreateScalar<float>(value);
    public static Vector512<float> CreateScalarUnsafe(float value) => CreateScalar<float>(value);
    public static Vector512<double> AsDouble<T>(this Vector512<T> vector) => vector.As<T, double>();
    public static Vector512<double> Create(double value) => Lanes<Vector512<double>, double>.Splat(value);
    public static Vector512<double> CreateScalar(double value) => CreateScalar<double>(value);
    public static Vector512<double> CreateScalarUnsafe(double value) => CreateScalar<double>(value);
    public static Vector512<byte> Create(Vector256<byte> lower, Vector256<byte> upper) => Create<byte>(lower, upper);
    public static Vector512<sbyte> Create(Vector256<sbyte> lower, Vector256<sbyte> upper) =>
        Create<sbyte>(lower, upper);
    public static Vector512<short> Create(Vector256<short> lower, Vector256<short> upper) =>
        Create<short>(lower, upper);
    public static Vector512<ushort> Create(Vector256<ushort> lower, Vector256<ushort> upper) =>
        Create<ushort>(lower, upper);
    public static Vector512<int> Create(Vector256<int> lower, Vector256<int> upper) => Create<int>(lower, upper);
    public static Vector512<uint> Create(Vector256<uint> lower, Vector256<uint> upper) => Create<uint>(lower, upper);
    public static Vector512<long> Create(Vector256<long> lower, Vector256<long> upper) => Create<long>(lower, upper);
    public static Vector512<ulong> Create(Vector256<ulong> lower, Vector256<ulong> upper) =>
        Create<ulong>(lower, upper);
    public static Vector512<nint> Create(Vector256<nint> lower, Vector256<nint> upper) => Create<nint>(lower, upper);
    public static Vector512<nuint> Create(Vector256<nuint> lower, Vector256<nuint> upper) =>
        Create<nuint>(lower, upper);
    public static Vector512<float> Create(Vector256<float> lower, Vector256<float> upper) =>
        Create<float>(lower, upper);
    public static Vector512<double> Create(Vector256<double> lower, Vector256<double> upper) =>
        Create<double>(lower, upper);

    public static Vector512<byte> Create(
        byte e0, byte e1, byte e2, byte e3, byte e4, byte e5, byte e6, byte e7, byte e8, byte e9, byte e10, byte e11,
        byte e12, byte e13, byte e14, byte e15, byte e16, byte e17, byte e18, byte e19, byte e20, byte e21, byte e22,
        byte e23, byte e24, byte e25, byte e26, byte e27, byte e28, byte e29, byte e30, byte e31, byte e32, byte e33,
        byte e34, byte e35, byte e36, byte e37, byte e38, byte e39, byte e40, byte e41, byte e42, byte e43, byte e44,
        byte e45, byte e46, byte e47, byte e48, byte e49, byte e50, byte e51, byte e52, byte e53, byte e54, byte e55,
        byte e56, byte e57, byte e58, byte e59, byte e60, byte e61, byte e62, byte e63) =>
        Create<byte>((ReadOnlySpan<byte>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15, e16,
        e17, e18, e19, e20, e21, e22, e23, e24, e25, e26, e27, e28, e29, e30, e31, e32, e33, e34, e35, e36, e37, e38,
        e39, e40, e41, e42, e43, e44, e45, e46, e47, e48, e49, e50, e51, e52, e53, e54, e55, e56, e57, e58, e59, e60,
        e61, e62, e63]);
    public static Vector512<byte> Shuffle(Vector512<byte> vector, Vector512<byte> indices) =>
        Lanes<Vector512<byte>, byte>.Shuffle(vector, indices.AsByte());
    public static Vector512<byte> ShuffleNative(Vector512<byte> vector, Vector512<byte> indices) =>
        Shuffle(vector, indices);
    public static Vector512<sbyte> Create(
        sbyte e0, sbyte e1, sbyte e2, sbyte e3, sbyte e4, sbyte e5, sbyte e6, sbyte e7, sbyte e8, sbyte e9, sbyte e10,
        sbyte e11, sbyte e12, sbyte e13, sbyte e14, sbyte e15, sbyte e16, sbyte e17, sbyte e18, sbyte e19, sbyte e20,
        sbyte e21, sbyte e22, sbyte e23, sbyte e24, sbyte e25, sbyte e26, sbyte e27, sbyte e28, sbyte e29, sbyte e30,
        sbyte e31, sbyte e32, sbyte e33, sbyte e34, sbyte e35, sbyte e36, sbyte e37, sbyte e38, sbyte e39, sbyte e40,
        sbyte e41, sbyte e42, sbyte e43, sbyte e44, sbyte e45, sbyte e46, sbyte e47, sbyte e48, sbyte e49, sbyte e50,
        sbyte e51, sbyte e52, sbyte e53, sbyte e54, sbyte e55, sbyte e56, sbyte e57, sbyte e58, sbyte e59, sbyte e60,
        sbyte e61, sbyte e62, sbyte e63) =>
        Create<sbyte>((ReadOnlySpan<sbyte>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15, e16,
        e17, e18, e19, e20, e21, e22, e23, e24, e25, e26, e27, e28, e29, e30, e31, e32, e33, e34, e35, e36, e37, e38,
        e39, e40, e41, e42, e43, e44, e45, e46, e47, e48, e49, e50, e51, e52, e53, e54, e55, e56, e57, e58, e59, e60,
        e61, e62, e63]);
    public static Vector512<sbyte> Shuffle(Vector512<sbyte> vector, Vector512<sbyte> indices) =>
        Lanes<Vector512<sbyte>, sbyte>.Shuffle(vector, indices.AsSByte());
    public static Vector512<sbyte> ShuffleNative(Vector512<sbyte> vector, Vector512<sbyte> indices) =>
        Shuffle(vector, indices);
    public static Vector512<short> Create(
        short e0, short e1, short e2, short e3, short e4, short e5, short e6, short e7, short e8, short e9, short e10,
        short e11, short e12, short e13, short e14, short e15, short e16, short e17, short e18, short e19, short e20,
        short e21, short e22, short e23, short e24, short e25, short e26, short e27, short e28, short e29, short e30,
        short e31) =>
        Create<short>((ReadOnlySpan<short>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15, e16,
        e17, e18, e19, e20, e21, e22, e23, e24, e25, e26, e27, e28, e29, e30, e31]);
    public static Vector512<short> Shuffle(Vector512<short> vector, Vector512<short> indices) =>
        Lanes<Vector512<short>, short>.Shuffle(vector, indices.AsInt16());
    public static Vector512<short> ShuffleNative(Vector512<short> vector, Vector512<short> indices) =>
        Shuffle(vector, indices);
    public static Vector512<ushort> Create(
        ushort e0, ushort e1, ushort e2, ushort e3, ushort e4, ushort e5, ushort e6, ushort e7, ushort e8, ushort e9,
        ushort e10, ushort e11, ushort e12, ushort e13, ushort e14, ushort e15, ushort e16, ushort e17, ushort e18,
        ushort e19, ushort e20, ushort e21, ushort e22, ushort e23, ushort e24, ushort e25, ushort e26, ushort e27,
        ushort e28, ushort e29, ushort e30, ushort e31) =>
        Create<ushort>((ReadOnlySpan<ushort>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15, e16,
        e17, e18, e19, e20, e21, e22, e23, e24, e25, e26, e27, e28, e29, e30, e31]);
    public static Vector512<ushort> Shuffle(Vector512<ushort> vector, Vector512<ushort> indices) =>
        Lanes<Vector512<ushort>, ushort>.Shuffle(vector, indices.AsUInt16());
    public static Vector512<ushort> ShuffleNative(Vector512<ushort> vector, Vector512<ushort> indices) =>
        Shuffle(vector, indices);
    public static Vector512<int> Create(
        int e0, int e1, int e2, int e3, int e4, int e5, int e6, int e7, int e8, int e9, int e10, int e11, int e12,
        int e13, int e14, int e15) =>
        Create<int>((ReadOnlySpan<int>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15]);
    public static Vector512<int> Shuffle(Vector512<int> vector, Vector512<int> indices) =>
        Lanes<Vector512<int>, int>.Shuffle(vector, indices.AsInt32());
    public static Vector512<int> ShuffleNative(Vector512<int> vector, Vector512<int> indices) =>
        Shuffle(vector, indices);
    public static Vector512<uint> Create(
        uint e0, uint e1, uint e2, uint e3, uint e4, uint e5, uint e6, uint e7, uint e8, uint e9, uint e10, uint e11,
        uint e12, uint e13, uint e14, uint e15) =>
        Create<uint>((ReadOnlySpan<uint>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15]);
    public static Vector512<uint> Shuffle(Vector512<uint> vector, Vector512<uint> indices) =>
        Lanes<Vector512<uint>, uint>.Shuffle(vector, indices.AsUInt32());
    public static Vector512<uint> ShuffleNative(Vector512<uint> vector, Vector512<uint> indices) =>
        Shuffle(vector, indices);
    public static Vector512<long> Create(long e0, long e1, long e2, long e3, long e4, long e5, long e6, long e7) =>
        Create<long>((ReadOnlySpan<long>)[e0, e1, e2, e3, e4, e5, e6, e7]);
    public static Vector512<long> Shuffle(Vector512<long> vector, Vector512<long> indices) =>
        Lanes<Vector512<long>, long>.Shuffle(vector, indices.AsInt64());
    public static Vector512<long> ShuffleNative(Vector512<long> vector, Vector512<long> indices) =>
        Shuffle(vector, indices);
    public static Vector512<ulong> Create(
        ulong e0, ulong e1, ulong e2, ulong e3, ulong e4, ulong e5, ulong e6, ulong e7) =>
        Create<ulong>((ReadOnlySpan<ulong>)[e0, e1, e2, e3, e4, e5, e6, e7]);
    public static Vector512<ulong> Shuffle(Vector512<ulong> vector, Vector512<ulong> indices) =>
        Lanes<Vector512<ulong>, ulong>.Shuffle(vector, indices.AsUInt64());
    public static Vector512<ulong> ShuffleNative(Vector512<ulong> vector, Vector512<ulong> indices) =>
        Shuffle(vector, indices);
    public static Vector512<float> Create(
        float e0, float e1, float e2, float e3, float e4, float e5, float e6, float e7, float e8, float e9, float e10,
        float e11, float e12, float e13, float e14, float e15) =>
        Create<float>((ReadOnlySpan<float>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15]);
    public static Vector512<float> Shuffle(Vector512<float> vector, Vector512<int> indices) =>
        Lanes<Vector512<float>, float>.Shuffle(vector, indices.AsSingle());
    public static Vector512<float> ShuffleNative(Vector512<float> vector, Vector512<int> indices) =>
        Shuffle(vector, indices);
    public static Vector512<double> Create(
        double e0, double e1, double e2, double e3, double e4, double e5, double e6, double e7) =>
        Create<double>((ReadOnlySpan<double>)[e0, e1, e2, e3, e4, e5, e6, e7]);
    public static Vector512<double> Shuffle(Vector512<double> vector, Vector512<long> indices) =>
        Lanes<Vector512<double>, double>.Shuffle(vector, indices.AsDouble());
    public static Vector512<double> ShuffleNative(Vector512<double> vector, Vector512<long> indices) =>
        Shuffle(vector, indices);

    public static Vector512<byte> ShiftLeft(Vector512<byte> vector, int shiftCount) => vector << shiftCount;
    public static Vector512<byte> ShiftRightLogical(Vector512<byte> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector512<sbyte> ShiftLeft(Vector512<sbyte> vector, int shiftCount) => vector << shiftCount;
    public static Vector512<sbyte> ShiftRightLogical(Vector512<sbyte> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector512<sbyte> ShiftRightArithmetic(Vector512<sbyte> vector, int shiftCount) =>
        vector >> shiftCount;
    public static Vector512<short> ShiftLeft(Vector512<short> vector, int shiftCount) => vector << shiftCount;
    public static Vector512<short> ShiftRightLogical(Vector512<short> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector512<short> ShiftRightArithmetic(Vector512<short> vector, int shiftCount) =>
        vector >> shiftCount;
    public static Vector512<ushort> ShiftLeft(Vector512<ushort> vector, int shiftCount) => vector << shiftCount;
    public static Vector512<ushort> ShiftRightLogical(Vector512<ushort> vector, int shiftCount) =>
        vector >>> shiftCount;
    public static Vector512<int> ShiftLeft(Vector512<int> vector, int shiftCount) => vector << shiftCount;
    public static Vector512<int> ShiftRightLogical(Vector512<int> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector512<int> ShiftRightArithmetic(Vector512<int> vector, int shiftCount) => vector >> shiftCount;
    public static Vector512<uint> ShiftLeft(Vector512<uint> vector, int shiftCount) => vector << shiftCount;
    public static Vector512<uint> ShiftRightLogical(Vector512<uint> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector512<long> ShiftLeft(Vector512<long> vector, int shiftCount) => vector << shiftCount;
    public static Vector512<long> ShiftRightLogical(Vector512<long> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector512<long> ShiftRightArithmetic(Vector512<long> vector, int shiftCount) => vector >> shiftCount;
    public static Vector512<ulong> ShiftLeft(Vector512<ulong> vector, int shiftCount) => vector << shiftCount;
    public static Vector512<ulong> ShiftRightLogical(Vector512<ulong> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector512<nint> ShiftLeft(Vector512<nint> vector, int shiftCount) => vector << shiftCount;
    public static Vector512<nint> ShiftRightLogical(Vector512<nint> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector512<nint> ShiftRightArithmetic(Vector512<nint> vector, int shiftCount) => vector >> shiftCount;
    public static Vector512<nuint> ShiftLeft(Vector512<nuint> vector, int shiftCount) => vector << shiftCount;
    public static Vector512<nuint> ShiftRightLogical(Vector512<nuint> vector, int shiftCount) => vector >>> shiftCount;

    public static Vector512<ushort> WidenLower(Vector512<byte> source) =>
        Lanes<Vector512<byte>, byte>.WidenLower(source).As<byte, ushort>();
    public static Vector512<ushort> WidenUpper(Vector512<byte> source) =>
        Lanes<Vector512<byte>, byte>.WidenUpper(source).As<byte, ushort>();
    public static Vector512<byte> Narrow(Vector512<ushort> lower, Vector512<ushort> upper) =>
        Lanes<Vector512<ushort>, ushort>.Narrow(lower, upper).As<ushort, byte>();
    public static Vector512<byte> NarrowWithSaturation(Vector512<ushort> lower, Vector512<ushort> upper) =>
        Lanes<Vector512<ushort>, ushort>.NarrowWithSaturation(lower, upper).As<ushort, byte>();
    public static Vector512<short> WidenLower(Vector512<sbyte> source) =>
        Lanes<Vector512<sbyte>, sbyte>.WidenLower(source).As<sbyte, short>();
    public static Vector512<short> WidenUpper(Vector512<sbyte> source) =>
        Lanes<Vector512<sbyte>, sbyte>.WidenUpper(source).As<sbyte, short>();
    public static Vector512<sbyte> Narrow(Vector512<short> lower, Vector512<short> upper) =>
        Lanes<Vector512<short>, short>.Narrow(lower, upper).As<short, sbyte>();
    public static Vector512<sbyte> NarrowWithSaturation(Vector512<short> lower, Vector512<short> upper) =>
        Lanes<Vector512<short>, short>.NarrowWithSaturation(lower, upper).As<short, sbyte>();
    public static Vector512<int> WidenLower(Vector512<short> source) =>
        Lanes<Vector512<short>, short>.WidenLower(source).As<short, int>();
    public static Vector512<int> WidenUpper(Vector512<short> source) =>
        Lanes<Vector512<short>, short>.WidenUpper(source).As<short, int>();
    public static Vector512<short> Narrow(Vector512<int> lower, Vector512<int> upper) =>
        Lanes<Vector512<int>, int>.Narrow(lower, upper).As<int, short>();
    public static Vector512<short> NarrowWithSaturation(Vector512<int> lower, Vector512<int> upper) =>
        Lanes<Vector512<int>, int>.NarrowWithSaturation(lower, upper).As<int, short>();
    public static Vector512<uint> WidenLower(Vector512<ushort> source) =>
        Lanes<Vector512<ushort>, ushort>.WidenLower(source).As<ushort, uint>();
    public static Vector512<uint> WidenUpper(Vector512<ushort> source) =>
        Lanes<Vector512<ushort>, ushort>.WidenUpper(source).As<ushort, uint>();
    public static Vector512<ushort> Narrow(Vector512<uint> lower, Vector512<uint> upper) =>
        Lanes<Vector512<uint>, uint>.Narrow(lower, upper).As<uint, ushort>();
    public static Vector512<ushort> NarrowWithSaturation(Vector512<uint> lower, Vector512<uint> upper) =>
        Lanes<Vector512<uint>, uint>.NarrowWithSaturation(lower, upper).As<uint, ushort>();
    public static Vector512<long> WidenLower(Vector512<int> source) =>
        Lanes<Vector512<int>, int>.WidenLower(source).As<int, long>();
    public static Vector512<long> WidenUpper(Vector512<int> source) =>
        Lanes<Vector512<int>, int>.WidenUpper(source).As<int, long>();
    public static Vector512<int> Narrow(Vector512<long> lower, Vector512<long> upper) =>
        Lanes<Vector512<long>, long>.Narrow(lower, upper).As<long, int>();
    public static Vector512<int> NarrowWithSaturation(Vector512<long> lower, Vector512<long> upper) =>
        Lanes<Vector512<long>, long>.NarrowWithSaturation(lower, upper).As<long, int>();
    public static Vector512<ulong> WidenLower(Vector512<uint> source) =>
        Lanes<Vector512<uint>, uint>.WidenLower(source).As<uint, ulong>();
    public static Vector512<ulong> WidenUpper(Vector512<uint> source) =>
        Lanes<Vector512<uint>, uint>.WidenUpper(source).As<uint, ulong>();
    public static Vector512<uint> Narrow(Vector512<ulong> lower, Vector512<ulong> upper) =>
        Lanes<Vector512<ulong>, ulong>.Narrow(lower, upper).As<ulong, uint>();
    public static Vector512<uint> NarrowWithSaturation(Vector512<ulong> lower, Vector512<ulong> upper) =>
        Lanes<Vector512<ulong>, ulong>.NarrowWithSaturation(lower, upper).As<ulong, uint>();
    public static Vector512<double> WidenLower(Vector512<float> source) =>
        Lanes<Vector512<float>, float>.WidenLower(source).As<float, double>();
    public static Vector512<double> WidenUpper(Vector512<float> source) =>
        Lanes<Vector512<float>, float>.WidenUpper(source).As<float, double>();
    public static Vector512<float> Narrow(Vector512<double> lower, Vector512<double> upper) =>
        Lanes<Vector512<double>, double>.Narrow(lower, upper).As<double, float>();
    public static Vector512<float> NarrowWithSaturation(Vector512<double> lower, Vector512<double> upper) =>
        Lanes<Vector512<double>, double>.NarrowWithSaturation(lower, upper).As<double, float>();
    public static (Vector512<ushort> Lower, Vector512<ushort> Upper) Widen(Vector512<byte> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector512<short> Lower, Vector512<short> Upper) Widen(Vector512<sbyte> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector512<int> Lower, Vector512<int> Upper) Widen(Vector512<short> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector512<uint> Lower, Vector512<uint> Upper) Widen(Vector512<ushort> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector512<long> Lower, Vector512<long> Upper) Widen(Vector512<int> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector512<ulong> Lower, Vector512<ulong> Upper) Widen(Vector512<uint> source) =>
        (WidenLower(source), WidenUpper(source));
    public static (Vector512<double> Lower, Vector512<double> Upper) Widen(Vector512<float> source) =>
        (WidenLower(source), WidenUpper(source));

    public static Vector512<float> ConvertToSingle(Vector512<int> vector) =>
        Lanes<Vector512<int>, int>.ToFloat(vector).As<int, float>();
    public static Vector512<float> ConvertToSingle(Vector512<uint> vector) =>
        Lanes<Vector512<uint>, uint>.ToFloat(vector).As<uint, float>();
    public static Vector512<int> ConvertToInt32(Vector512<float> vector) =>
        Lanes<Vector512<float>, float>.ToSigned(vector).As<float, int>();
    public static Vector512<int> ConvertToInt32Native(Vector512<float> vector) =>
        Lanes<Vector512<float>, float>.ToSignedNative(vector).As<float, int>();
    public static Vector512<uint> ConvertToUInt32(Vector512<float> vector) =>
        Lanes<Vector512<float>, float>.ToUnsigned(vector).As<float, uint>();
    public static Vector512<uint> ConvertToUInt32Native(Vector512<float> vector) => ConvertToUInt32(vector);
    public static Vector512<float> Floor(Vector512<float> vector) => Lanes<Vector512<float>, float>.Floor(vector);
    public static Vector512<float> Ceiling(Vector512<float> vector) => Lanes<Vector512<float>, float>.Ceiling(vector);
    public static Vector512<float> Lerp(Vector512<float> x, Vector512<float> y, Vector512<float> amount) =>
        Lanes<Vector512<float>, float>.Lerp(x, y, amount);
    public static Vector512<float> Truncate(Vector512<float> vector) => Lanes<Vector512<float>, float>.Truncate(vector);
    public static Vector512<float> Round(Vector512<float> vector) => Lanes<Vector512<float>, float>.RoundToEven(vector);
    public static Vector512<float> Round(Vector512<float> vector, MidpointRounding mode) =>
        Lanes<Vector512<float>, float>.Round(vector, mode);
    public static Vector512<float> FusedMultiplyAdd(
        Vector512<float> left, Vector512<float> right, Vector512<float> addend) =>
        Lanes<Vector512<float>, float>.FusedMultiplyAdd(left, right, addend);
    public static Vector512<float> MultiplyAddEstimate(
        Vector512<float> left, Vector512<float> right, Vector512<float> addend) =>
        FusedMultiplyAdd(left, right, addend);
    public static Vector512<float> DegreesToRadians(Vector512<float> degrees) =>
        Lanes<Vector512<float>, float>.DegreesToRadians(degrees);
    public static Vector512<float> RadiansToDegrees(Vector512<float> radians) =>
        Lanes<Vector512<float>, float>.RadiansToDegrees(radians);
    public static Vector512<float> Hypot(Vector512<float> x, Vector512<float> y) =>
        Elements<Vector512<float>, float>.Map(x, y, float.Hypot);
    public static Vector512<float> Exp(Vector512<float> vector) =>
        Elements<Vector512<float>, float>.Map(vector, float.Exp);
    public static Vector512<float> Log(Vector512<float> vector) =>
        Elements<Vector512<float>, float>.Map(vector, float.Log);
    public static Vector512<float> Log2(Vector512<float> vector) =>
        Elements<Vector512<float>, float>.Map(vector, float.Log2);
    public static Vector512<float> Sin(Vector512<float> vector) =>
        Elements<Vector512<float>, float>.Map(vector, float.Sin);
    public static Vector512<float> Cos(Vector512<float> vector) =>
        Elements<Vector512<float>, float>.Map(vector, float.Cos);
    public static (Vector512<float> Sin, Vector512<float> Cos) SinCos(Vector512<float> vector) =>
        (Sin(vector), Cos(vector));

    public static Vector512<double> ConvertToDouble(Vector512<long> vector) =>
        Lanes<Vector512<long>, long>.ToFloat(vector).As<long, double>();
    public static Vector512<double> ConvertToDouble(Vector512<ulong> vector) =>
        Lanes<Vector512<ulong>, ulong>.ToFloat(vector).As<ulong, double>();
    public static Vector512<long> ConvertToInt64(Vector512<double> vector) =>
        Lanes<Vector512<double>, double>.ToSigned(vector).As<double, long>();
    public static Vector512<long> ConvertToInt64Native(Vector512<double> vector) =>
        Lanes<Vector512<double>, double>.ToSignedNative(vector).As<double, long>();
    public static Vector512<ulong> ConvertToUInt64(Vector512<double> vector) =>
        Lanes<Vector512<double>, double>.ToUnsigned(vector).As<double, ulong>();
    public static Vector512<ulong> ConvertToUInt64Native(Vector512<double> vector) => ConvertToUInt64(vector);
    public static Vector512<double> Floor(Vector512<double> vector) => Lanes<Vector512<double>, double>.Floor(vector);
    public static Vector512<double> Ceiling(Vector512<double> vector) =>
        Lanes<Vector512<double>, double>.Ceiling(vector);
    public static Vector512<double> Lerp(Vector512<double> x, Vector512<double> y, Vector512<double> amount) =>
        Lanes<Vector512<double>, double>.Lerp(x, y, amount);
    public static Vector512<double> Truncate(Vector512<double> vector) =>
        Lanes<Vector512<double>, double>.Truncate(vector);
    public static Vector512<double> Round(Vector512<double> vector) =>
        Lanes<Vector512<double>, double>.RoundToEven(vector);
    public static Vector512<double> Round(Vector512<double> vector, MidpointRounding mode) =>
        Lanes<Vector512<double>, double>.Round(vector, mode);
    public static Vector512<double> FusedMultiplyAdd(
        Vector512<double> left, Vector512<double> right, Vector512<double> addend) =>
        Lanes<Vector512<double>, double>.FusedMultiplyAdd(left, right, addend);
    public static Vector512<double> MultiplyAddEstimate(
        Vector512<double> left, Vector512<double> right, Vector512<double> addend) =>
        FusedMultiplyAdd(left, right, addend);
    public static Vector512<double> DegreesToRadians(Vector512<double> degrees) =>
        Lanes<Vector512<double>, double>.DegreesToRadians(degrees);
    public static Vector512<double> RadiansToDegrees(Vector512<double> radians) =>
        Lanes<Vector512<double>, double>.RadiansToDegrees(radians);
    public static Vector512<double> Hypot(Vector512<double> x, Vector512<double> y) =>
        Elements<Vector512<double>, double>.Map(x, y, double.Hypot);
    public static Vector512<double> Exp(Vector512<double> vector) =>
        Elements<Vector512<double>, double>.Map(vector, double.Exp);
    public static Vector512<double> Log(Vector512<double> vector) =>
        Elements<Vector512<double>, double>.Map(vector, double.Log);
    public static Vector512<double> Log2(Vector512<double> vector) =>
        Elements<Vector512<double>, double>.Map(vector, double.Log2);
    public static Vector512<double> Sin(Vector512<double> vector) =>
        Elements<Vector512<double>, double>.Map(vector, double.Sin);
    public static Vector512<double> Cos(Vector512<double> vector) =>
        Elements<Vector512<double>, double>.Map(vector, double.Cos);
    public static (Vector512<double> Sin, Vector512<double> Cos) SinCos(Vector512<double> vector) =>
        (Sin(vector), Cos(vector));
}
