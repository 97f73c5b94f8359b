using System.Numerics;

namespace Whet;

/// <summary>
/// The members of generic math that are the same for all the library's numbers, and that none shows as its own.
/// </summary>
internal interface IRealNumber<T> : INumber<T> where T : struct, IRealNumber<T>
{
    static T INumberBase<T>.Zero => default;
    static T IAdditiveIdentity<T, T>.AdditiveIdentity => default;
    static T IMultiplicativeIdentity<T, T>.MultiplicativeIdentity => T.One;
    static int INumberBase<T>.Radix => 2;

    static bool INumberBase<T>.IsCanonical(T value) => true;
    static bool INumberBase<T>.IsComplexNumber(T value) => false;
    static bool INumberBase<T>.IsImaginaryNumber(T value) => false;
    static bool INumberBase<T>.IsZero(T value) => value == T.Zero;

    // Floats have their own versions of these.
    static bool INumberBase<T>.IsFinite(T value) => true;
    static bool INumberBase<T>.IsInfinity(T value) => false;
    static bool INumberBase<T>.IsInteger(T value) => true;
    static bool INumberBase<T>.IsNaN(T value) => false;
    static bool INumberBase<T>.IsNegativeInfinity(T value) => false;
    static bool INumberBase<T>.IsNormal(T value) => value != T.Zero;
    static bool INumberBase<T>.IsPositiveInfinity(T value) => false;
    static bool INumberBase<T>.IsRealNumber(T value) => true;
    static bool INumberBase<T>.IsSubnormal(T value) => false;
    static T INumberBase<T>.MaxMagnitudeNumber(T x, T y) => T.MaxMagnitude(x, y);
    static T INumberBase<T>.MinMagnitudeNumber(T x, T y) => T.MinMagnitude(x, y);

    static bool INumberBase<T>.TryConvertFromChecked<TOther>(TOther value, out T result) =>
        NumberConversion.TryConvert(value, Narrowing.Checked, out result);
    static bool INumberBase<T>.TryConvertFromSaturating<TOther>(TOther value, out T result) =>
        NumberConversion.TryConvert(value, Narrowing.Saturating, out result);
    static bool INumberBase<T>.TryConvertFromTruncating<TOther>(TOther value, out T result) =>
        NumberConversion.TryConvert(value, Narrowing.Truncating, out result);
    static bool INumberBase<T>.TryConvertToChecked<TOther>(T value, out TOther result) =>
        NumberConversion.TryConvert(value, Narrowing.Checked, out result);
    static bool INumberBase<T>.TryConvertToSaturating<TOther>(T value, out TOther result) =>
        NumberConversion.TryConvert(value, Narrowing.Saturating, out result);
    static bool INumberBase<T>.TryConvertToTruncating<TOther>(T value, out TOther result) =>
        NumberConversion.TryConvert(value, Narrowing.Truncating, out result);
}
