using System;
using System.Numerics;
using System.Runtime.CompilerServices;
using static System.Runtime.CompilerServices.MethodImplOptions;

namespace Whet;

/// <summary>This struct lives in vectors of so many bytes, and not in its fields.</summary>
[AttributeUsage(AttributeTargets.Struct)]
internal sealed class InVectorsAttribute(int bytes) : Attribute
{
    public int Bytes => bytes;
}

/// <summary>
/// The arithmetic of every vector type. V is a struct that lives in one vector, whose bits are taken as lanes of T.
/// The extern methods are instructions, and throw if T is no primitive number. A test sets all the bits of a lane.
/// </summary>
[Intrinsic]
internal abstract class Lanes<V, T>
{
    public static extern bool IsSupported();
    public static extern bool IsFloat();
    public static extern int Count();

    public static extern V Splat(T value);
    public static extern V SplatBits(long bits);

    /// <summary>The number of each lane: as a T, and as an integer of its width.</summary>
    public static extern V Indices();
    public static extern V Positions();

    /// <summary>Picks lanes by integer indices. One that is out of range gives zero.</summary>
    public static extern V Shuffle(V vector, V indices);

    /// <summary>A shuffle of at most four lanes of 32 bits.</summary>
    public static extern V Swizzle(V vector, int x, int y, int z, int w);

    // On the bits of the lanes. A shift takes its count modulo their width, and LessBits takes them as signed.
    public static extern V Not(V vector);
    public static extern V AddBits(V left, V right);
    public static extern V And(V left, V right);
    public static extern V Or(V left, V right);
    public static extern V Xor(V left, V right);
    public static extern V Select(V mask, V set, V clear);
    public static extern V ShiftLeft(V vector, int count);
    public static extern V ShiftRight(V vector, int count);
    public static extern V ShiftRightLogical(V vector, int count);
    public static extern V EqualBits(V left, V right);
    public static extern V LessBits(V left, V right);

    /// <summary>The highest bit of each lane.</summary>
    public static extern ulong Signs(V vector);

    public static extern V Negate(V vector);
    public static extern V Add(V left, V right);
    public static extern V Subtract(V left, V right);
    public static extern V Multiply(V left, V right);
    public static extern V Equal(V left, V right);
    public static extern V NotEqual(V left, V right);
    public static extern V Less(V left, V right);
    public static extern V LessOrEqual(V left, V right);

    /// <summary>Adds neighbours, then neighbouring pairs, and so on.</summary>
    public static extern T Sum(V vector);

    // The lanes of the result are not of T. Conversions to integers saturate.
    public static extern V WidenLower(V vector);
    public static extern V WidenUpper(V vector);
    public static extern V Narrow(V lower, V upper);
    public static extern V ToFloat(V vector);
    public static extern V ToSigned(V vector);
    public static extern V ToUnsigned(V vector);

    // Only for float and double.
    public static extern V DivideFloats(V left, V right);
    public static extern V AbsFloats(V vector);
    public static extern V SqrtFloats(V vector);
    public static extern V Floor(V vector);
    public static extern V Ceiling(V vector);
    public static extern V Truncate(V vector);
    public static extern V RoundToEven(V vector);
    public static extern V FusedMultiplyAdd(V left, V right, V addend);

    public static V Zero => SplatBits(0);
    public static V One => IsFloat() ? Real(1) : SplatBits(1);
    public static V SignBit => SplatBits(1L << (Intrinsics.SizeOf<T>() * 8 - 1));

    public static V Real(double value) =>
        Intrinsics.SizeOf<T>() == 4 ? Lanes<V, float>.Splat((float)value) : Lanes<V, double>.Splat(value);

    public static bool All(V mask) => Signs(mask) == ulong.MaxValue >> (64 - Count());
    public static bool Any(V mask) => Signs(mask) != 0;
    public static int CountOf(V mask) => BitOperations.PopCount(Signs(mask));
    public static int First(V mask) => Signs(mask) == 0 ? -1 : BitOperations.TrailingZeroCount(Signs(mask));
    public static int Last(V mask) => 63 - BitOperations.LeadingZeroCount(Signs(mask));

    public static V IsAllSet(V vector) => EqualBits(vector, SplatBits(-1));
    public static V IsNaN(V vector) => IsFloat() ? NotEqual(vector, vector) : SplatBits(0);
    public static V IsNegative(V vector) =>
        IsFloat() || Intrinsics.IsSigned<T>() ? LessBits(vector, default) : SplatBits(0);
    public static V IsFinite(V vector) =>
        IsFloat() ? Less(AbsFloats(vector), Real(double.PositiveInfinity)) : SplatBits(-1);
    public static V IsInfinity(V vector) => IsFloat() ? Equal(AbsFloats(vector), Real(double.PositiveInfinity)) : Zero;
    public static V Is(V vector, double real) => IsFloat() ? Equal(vector, Real(real)) : Zero;
    public static V IsNormal(V vector) =>
        And(And(IsFinite(vector), NotEqual(vector, default)), Not(IsSubnormal(vector)));
    public static V IsInteger(V vector) =>
        IsFloat() ? And(IsFinite(vector), Equal(vector, Truncate(vector))) : SplatBits(-1);
    public static V IsOdd(V vector) => And(IsInteger(vector), Not(IsEven(vector)));

    public static V IsEven(V vector) =>
        IsFloat() ? And(IsInteger(vector), IsInteger(Multiply(vector, Real(0.5)))) : Equal(And(vector, One), default);

    public static V IsSubnormal(V vector) =>
        IsFloat() ? And(Equal(And(vector, Real(double.PositiveInfinity)), default), NotEqual(vector, default)) : Zero;

    /// <summary>As Equals has it: NaN is equal to itself.</summary>
    public static bool Same(V left, V right) => All(Or(Equal(left, right), And(IsNaN(left), IsNaN(right))));

    public static V Divide(V left, V right) =>
        IsFloat() ? DivideFloats(left, right) : Elements<V, T>.Divide(left, right);
    public static V Sqrt(V vector) => IsFloat() ? SqrtFloats(vector) : Elements<V, T>.Sqrt(vector);
    public static V Abs(V vector) =>
        IsFloat() ? AbsFloats(vector) : Select(Less(vector, default), Negate(vector), vector);

    [MethodImpl(AggressiveInlining)]
    public static V CopySign(V value, V sign) =>
        IsFloat() ? Select(SignBit, sign, value) : Select(IsNegative(Xor(value, sign)), Negate(value), value);

    /// <summary>As x86 has it: the second operand, if they are equal or either is NaN.</summary>
    public static V MinNative(V left, V right) => Select(Less(left, right), left, right);
    public static V MaxNative(V left, V right) => Select(Less(right, left), left, right);

    // Equal floats differ at most in the sign of a zero, which makes the negative one the lesser.
    [MethodImpl(AggressiveInlining)]
    public static V Min(V left, V right) =>
        IsFloat()
            ? Select(IsNaN(left), left, Or(MinNative(left, right), And(Equal(left, right), left)))
            : MinNative(left, right);

    [MethodImpl(AggressiveInlining)]
    public static V Max(V left, V right) =>
        IsFloat()
            ? Select(IsNaN(left), left, And(MaxNative(left, right), Or(NotEqual(left, right), left)))
            : MaxNative(left, right);

    public static V MinNumber(V left, V right) => Min(NumberOr(left, right), NumberOr(right, left));
    public static V MaxNumber(V left, V right) => Max(NumberOr(left, right), NumberOr(right, left));
    public static V MinMagnitude(V left, V right) => ByMagnitude(left, right, left, right, Min(left, right));
    public static V MaxMagnitude(V left, V right) => ByMagnitude(left, right, right, left, Max(left, right));
    public static V MinMagnitudeNumber(V left, V right) => MinMagnitude(NumberOr(left, right), NumberOr(right, left));
    public static V MaxMagnitudeNumber(V left, V right) => MaxMagnitude(NumberOr(left, right), NumberOr(right, left));

    static V NumberOr(V vector, V other) => Select(IsNaN(vector), other, vector);

    [MethodImpl(AggressiveInlining)]
    static V ByMagnitude(V left, V right, V ifLess, V ifGreater, V otherwise)
    {
        // The least integer has no opposite, so signed magnitudes are compared below zero.
        V a = Abs(left), b = Abs(right);
        if (Intrinsics.IsSigned<T>()) (a, b) = (Negate(b), Negate(a));
        return Select(Less(a, b), ifLess, Select(Less(b, a), ifGreater, otherwise));
    }

    [MethodImpl(AggressiveInlining)]
    public static V AddSaturate(V left, V right)
    {
        V sum = Add(left, right);
        if (IsFloat()) return sum;
        if (!Intrinsics.IsSigned<T>()) return Or(sum, Less(sum, left));
        return Select(IsNegative(And(Xor(sum, left), Xor(sum, right))), LimitBeyond(left), sum);
    }

    [MethodImpl(AggressiveInlining)]
    public static V SubtractSaturate(V left, V right)
    {
        V difference = Subtract(left, right);
        if (IsFloat()) return difference;
        if (!Intrinsics.IsSigned<T>()) return And(difference, LessOrEqual(right, left));
        return Select(IsNegative(And(Xor(difference, left), Xor(left, right))), LimitBeyond(left), difference);
    }

    /// <summary>The least or the greatest signed integer, whichever has the same sign.</summary>
    static V LimitBeyond(V vector) => Xor(IsNegative(vector), Not(SignBit));

    [MethodImpl(AggressiveInlining)]
    public static V NarrowWithSaturation(V lower, V upper)
    {
        if (IsFloat()) return Narrow(lower, upper);
        long most = (1L << (Intrinsics.SizeOf<T>() * 4 - (Intrinsics.IsSigned<T>() ? 1 : 0))) - 1;
        return NarrowWithin(lower, upper, SplatBits(Intrinsics.IsSigned<T>() ? ~most : 0), SplatBits(most));
    }

    [MethodImpl(AggressiveInlining)]
    public static V NarrowWithin(V lower, V upper, V min, V max) =>
        Narrow(MinNative(MaxNative(lower, min), max), MinNative(MaxNative(upper, min), max));

    /// <summary>As x86 has it: what is out of range gives the least integer.</summary>
    [MethodImpl(AggressiveInlining)]
    public static V ToSignedNative(V vector) =>
        Select(Less(vector, Real(1UL << (Intrinsics.SizeOf<T>() * 8 - 1))), ToSigned(vector), SignBit);

    public static V Lerp(V x, V y, V amount) => FusedMultiplyAdd(x, Subtract(One, amount), Multiply(y, amount));
    public static V DegreesToRadians(V degrees) => DivideFloats(Multiply(degrees, Real(Math.PI)), Real(180));
    public static V RadiansToDegrees(V radians) => DivideFloats(Multiply(radians, Real(180)), Real(Math.PI));

    [MethodImpl(AggressiveInlining)]
    public static V Round(V vector, MidpointRounding mode) => mode switch
    {
        MidpointRounding.ToEven => RoundToEven(vector),
        MidpointRounding.AwayFromZero => Truncate(Add(vector, CopySign(AlmostHalf, vector))),
        MidpointRounding.ToZero => Truncate(vector),
        MidpointRounding.ToNegativeInfinity => Floor(vector),
        MidpointRounding.ToPositiveInfinity => Ceiling(vector),
        _ =>
            throw new ArgumentException(
                $"The value '{mode}' is not valid for this usage of the type MidpointRounding.", nameof(mode)),
    };

    static V AlmostHalf => Real(Intrinsics.SizeOf<T>() == 4 ? 0.49999997f : 0.49999999999999994);
}

internal static class Lanes
{
    /// <summary>Stands for an instruction on lanes that are no primitive numbers.</summary>
    public static void Unsupported() => Throw.NotSupported("Specified type is not supported");
}
