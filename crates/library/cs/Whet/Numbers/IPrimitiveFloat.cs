using System;
using System.Numerics;
using static Whet.Intrinsics;

namespace Whet;

/// <summary>
/// Generic math for float and double, computed in double. That has more than twice a float's digits, so rounding a sum,
/// product or quotient twice gives the same float as rounding it once.
/// </summary>
internal interface IPrimitiveFloat<T> : IBinaryFloatingPointIeee754<T>, IMinMaxValue<T>, IRealNumber<T>
    where T : struct, IPrimitiveFloat<T>
{
    static T INumberBase<T>.One => Narrow(1);
    static T ISignedNumber<T>.NegativeOne => Narrow(-1);
    static T IMinMaxValue<T>.MinValue => -T.MaxValue;
    static T IMinMaxValue<T>.MaxValue => Narrow(SizeOf<T>() == 4 ? float.MaxValue : double.MaxValue);
    static T IFloatingPointConstants<T>.E => Narrow(double.E);
    static T IFloatingPointConstants<T>.Pi => Narrow(double.Pi);
    static T IFloatingPointConstants<T>.Tau => Narrow(double.Tau);
    static T IFloatingPointIeee754<T>.Epsilon => WithBits(1);
    static T IFloatingPointIeee754<T>.NaN => Narrow(double.NaN);
    static T IFloatingPointIeee754<T>.NegativeInfinity => Narrow(double.NegativeInfinity);
    static T IFloatingPointIeee754<T>.NegativeZero => Narrow(double.NegativeZero);
    static T IFloatingPointIeee754<T>.PositiveInfinity => Narrow(double.PositiveInfinity);

    static T IAdditionOperators<T, T, T>.operator +(T left, T right) => Narrow(Widen(left) + Widen(right));
    static T ISubtractionOperators<T, T, T>.operator -(T left, T right) => Narrow(Widen(left) - Widen(right));
    static T IMultiplyOperators<T, T, T>.operator *(T left, T right) => Narrow(Widen(left) * Widen(right));
    static T IDivisionOperators<T, T, T>.operator /(T left, T right) => Narrow(Widen(left) / Widen(right));
    static T IModulusOperators<T, T, T>.operator %(T left, T right) => Narrow(Widen(left) % Widen(right));
    static T IIncrementOperators<T>.operator ++(T value) => Narrow(Widen(value) + 1);
    static T IDecrementOperators<T>.operator --(T value) => Narrow(Widen(value) - 1);
    static T IUnaryPlusOperators<T, T>.operator +(T value) => value;
    static T IUnaryNegationOperators<T, T>.operator -(T value) => Narrow(-Widen(value));

    static T IBitwiseOperators<T, T, T>.operator &(T left, T right) => WithBits(Bits(left) & Bits(right));
    static T IBitwiseOperators<T, T, T>.operator |(T left, T right) => WithBits(Bits(left) | Bits(right));
    static T IBitwiseOperators<T, T, T>.operator ^(T left, T right) => WithBits(Bits(left) ^ Bits(right));
    static T IBitwiseOperators<T, T, T>.operator ~(T value) => WithBits(~Bits(value));

    static bool IEqualityOperators<T, T, bool>.operator ==(T left, T right) => Widen(left) == Widen(right);
    static bool IEqualityOperators<T, T, bool>.operator !=(T left, T right) => Widen(left) != Widen(right);
    static bool IComparisonOperators<T, T, bool>.operator <(T left, T right) => Widen(left) < Widen(right);
    static bool IComparisonOperators<T, T, bool>.operator >(T left, T right) => Widen(left) > Widen(right);
    static bool IComparisonOperators<T, T, bool>.operator <=(T left, T right) => Widen(left) <= Widen(right);
    static bool IComparisonOperators<T, T, bool>.operator >=(T left, T right) => Widen(left) >= Widen(right);

    private static double Widen(T value) =>
        SizeOf<T>() == 4 ? Reinterpret<T, float>(value) : Reinterpret<T, double>(value);
    private static T Narrow(double value) =>
        SizeOf<T>() == 4 ? Reinterpret<float, T>((float)value) : Reinterpret<double, T>(value);
    private static long Bits(T value) => SizeOf<T>() == 4 ? Reinterpret<T, int>(value) : Reinterpret<T, long>(value);
    private static T WithBits(long bits) =>
        SizeOf<T>() == 4 ? Reinterpret<int, T>((int)bits) : Reinterpret<long, T>(bits);
}
