using System.Numerics;
using static Whet.Intrinsics;

namespace Whet;

/// <summary>Generic math for char and the integers of up to 64 bits, computed on their bits widened to long.</summary>
internal interface IPrimitiveInteger<T> : IFixedInteger<T> where T : struct, IPrimitiveInteger<T>
{
    static T INumberBase<T>.One => FromBits<T>(1);
    static T IMinMaxValue<T>.MinValue => FromBits<T>(Integer<T>.Least);
    static T IMinMaxValue<T>.MaxValue => FromBits<T>(Integer<T>.Greatest);

    static T IAdditionOperators<T, T, T>.operator +(T left, T right) => FromBits<T>(ToBits(left) + ToBits(right));
    static T ISubtractionOperators<T, T, T>.operator -(T left, T right) => FromBits<T>(ToBits(left) - ToBits(right));
    static T IMultiplyOperators<T, T, T>.operator *(T left, T right) => FromBits<T>(ToBits(left) * ToBits(right));
    static T IDivisionOperators<T, T, T>.operator /(T left, T right) => Integer<T>.Divide(left, right);
    static T IModulusOperators<T, T, T>.operator %(T left, T right) => Integer<T>.Remainder(left, right);
    static T IIncrementOperators<T>.operator ++(T value) => FromBits<T>(ToBits(value) + 1);
    static T IDecrementOperators<T>.operator --(T value) => FromBits<T>(ToBits(value) - 1);
    static T IUnaryPlusOperators<T, T>.operator +(T value) => value;
    static T IUnaryNegationOperators<T, T>.operator -(T value) => FromBits<T>(-ToBits(value));

    static T IAdditionOperators<T, T, T>.operator checked +(T left, T right) => Integer<T>.CheckedAdd(left, right);
    static T ISubtractionOperators<T, T, T>.operator checked -(T left, T right) =>
        Integer<T>.CheckedSubtract(left, right);
    static T IMultiplyOperators<T, T, T>.operator checked *(T left, T right) => Integer<T>.CheckedMultiply(left, right);
    static T IIncrementOperators<T>.operator checked ++(T value) => Integer<T>.CheckedAdd(value, T.One);
    static T IDecrementOperators<T>.operator checked --(T value) => Integer<T>.CheckedSubtract(value, T.One);
    static T IUnaryNegationOperators<T, T>.operator checked -(T value) => Integer<T>.CheckedSubtract(default, value);

    static T IBitwiseOperators<T, T, T>.operator &(T left, T right) => FromBits<T>(ToBits(left) & ToBits(right));
    static T IBitwiseOperators<T, T, T>.operator |(T left, T right) => FromBits<T>(ToBits(left) | ToBits(right));
    static T IBitwiseOperators<T, T, T>.operator ^(T left, T right) => FromBits<T>(ToBits(left) ^ ToBits(right));
    static T IBitwiseOperators<T, T, T>.operator ~(T value) => FromBits<T>(~ToBits(value));
    static T IShiftOperators<T, int, T>.operator <<(T value, int count) =>
        FromBits<T>(ToBits(value) << (count & Integer<T>.Width - 1));
    static T IShiftOperators<T, int, T>.operator >>(T value, int count) =>
        IsSigned<T>() ? FromBits<T>(ToBits(value) >> (count & Integer<T>.Width - 1)) : value >>> count;
    static T IShiftOperators<T, int, T>.operator >>>(T value, int count) =>
        FromBits<T>((long)(Integer<T>.Unsigned(value) >> (count & Integer<T>.Width - 1)));

    static bool IEqualityOperators<T, T, bool>.operator ==(T left, T right) => ToBits(left) == ToBits(right);
    static bool IEqualityOperators<T, T, bool>.operator !=(T left, T right) => ToBits(left) != ToBits(right);
    static bool IComparisonOperators<T, T, bool>.operator <(T left, T right) => Integer<T>.Less(left, right);
    static bool IComparisonOperators<T, T, bool>.operator >(T left, T right) => Integer<T>.Less(right, left);
    static bool IComparisonOperators<T, T, bool>.operator <=(T left, T right) => !Integer<T>.Less(right, left);
    static bool IComparisonOperators<T, T, bool>.operator >=(T left, T right) => !Integer<T>.Less(left, right);
}
