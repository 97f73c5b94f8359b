using System.Globalization;
using Whet;

namespace System.Numerics;

public readonly partial struct Complex : ISignedNumber<Complex>
{
    static Complex INumberBase<Complex>.Zero => Zero;
    static Complex INumberBase<Complex>.One => One;
    const NumberStyles DefaultStyle = NumberStyles.Float | NumberStyles.AllowThousands;

    static Complex IAdditiveIdentity<Complex, Complex>.AdditiveIdentity => Zero;
    static Complex IMultiplicativeIdentity<Complex, Complex>.MultiplicativeIdentity => One;
    static Complex ISignedNumber<Complex>.NegativeOne => -1;
    static int INumberBase<Complex>.Radix => 2;
    static Complex INumberBase<Complex>.Abs(Complex value) => value.Magnitude;
    static bool INumberBase<Complex>.IsCanonical(Complex value) => true;
    static bool INumberBase<Complex>.IsZero(Complex value) => value == Zero;

    public static bool IsFinite(Complex value) => double.IsFinite(value.Real) && double.IsFinite(value.Imaginary);
    public static bool IsInfinity(Complex value) => double.IsInfinity(value.Real) || double.IsInfinity(value.Imaginary);
    public static bool IsNaN(Complex value) => !IsInfinity(value) && !IsFinite(value);
    public static bool IsComplexNumber(Complex value) => value.Real != 0 && value.Imaginary != 0;
    public static bool IsImaginaryNumber(Complex value) => value.Real == 0 && !double.IsNaN(value.Imaginary);
    public static bool IsRealNumber(Complex value) => !double.IsNaN(value.OnRealAxis);
    public static bool IsInteger(Complex value) => double.IsInteger(value.OnRealAxis);
    public static bool IsEvenInteger(Complex value) => double.IsEvenInteger(value.OnRealAxis);
    public static bool IsOddInteger(Complex value) => double.IsOddInteger(value.OnRealAxis);
    public static bool IsNegative(Complex value) => value.Imaginary == 0 && double.IsNegative(value.Real);
    public static bool IsPositive(Complex value) => value.Imaginary == 0 && double.IsPositive(value.Real);
    public static bool IsNegativeInfinity(Complex value) => double.IsNegativeInfinity(value.OnRealAxis);
    public static bool IsPositiveInfinity(Complex value) => double.IsPositiveInfinity(value.OnRealAxis);
    public static bool IsNormal(Complex value) =>
        double.IsNormal(value.Real) && (value.Imaginary == 0 || double.IsNormal(value.Imaginary));
    public static bool IsSubnormal(Complex value) =>
        double.IsSubnormal(value.Real) || double.IsSubnormal(value.Imaginary);

    /// <summary>The real part, or NaN if there is an imaginary one.</summary>
    double OnRealAxis => Imaginary == 0 ? Real : double.NaN;

    public static Complex MaxMagnitude(Complex x, Complex y) =>
        double.IsNaN(x.Magnitude) || CompareMagnitude(x, y) > 0 ? x : y;
    public static Complex MinMagnitude(Complex x, Complex y) =>
        double.IsNaN(x.Magnitude) || CompareMagnitude(x, y) < 0 ? x : y;
    static Complex INumberBase<Complex>.MaxMagnitudeNumber(Complex x, Complex y) =>
        double.IsNaN(y.Magnitude) || CompareMagnitude(x, y) > 0 ? x : y;
    static Complex INumberBase<Complex>.MinMagnitudeNumber(Complex x, Complex y) =>
        double.IsNaN(y.Magnitude) || CompareMagnitude(x, y) < 0 ? x : y;

    /// <summary>NaN if the two have no order. Between equal magnitudes the signs decide, the real ones first.</summary>
    static double CompareMagnitude(Complex x, Complex y)
    {
        if (x.Magnitude != y.Magnitude) return x.Magnitude - y.Magnitude;
        bool yIsGreater = double.IsNegative(x.Real) == double.IsNegative(y.Real)
            ? double.IsPositive(y.Imaginary)
            : double.IsPositive(y.Real);
        return yIsGreater ? -1 : 1;
    }

    public static Complex CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<Complex>.Create(value, Narrowing.Checked);
    public static Complex CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<Complex>.Create(value, Narrowing.Saturating);
    public static Complex CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        INumberBase<Complex>.Create(value, Narrowing.Truncating);
    static bool INumberBase<Complex>.TryConvertFromChecked<TOther>(TOther value, out Complex result) =>
        TryFrom(value, out result);
    static bool INumberBase<Complex>.TryConvertFromSaturating<TOther>(TOther value, out Complex result) =>
        TryFrom(value, out result);
    static bool INumberBase<Complex>.TryConvertFromTruncating<TOther>(TOther value, out Complex result) =>
        TryFrom(value, out result);
    static bool INumberBase<Complex>.TryConvertToChecked<TOther>(Complex value, out TOther result) =>
        value.TryTo(Narrowing.Checked, out result);
    static bool INumberBase<Complex>.TryConvertToSaturating<TOther>(Complex value, out TOther result) =>
        value.TryTo(Narrowing.Saturating, out result);
    static bool INumberBase<Complex>.TryConvertToTruncating<TOther>(Complex value, out TOther result) =>
        value.TryTo(Narrowing.Truncating, out result);

    static bool IsBuiltIn<T>() =>
        NumberConversion.IsKnown<T>() || IsFloat<T>() || typeof(T) == typeof(Int128) || typeof(T) == typeof(UInt128)
            || typeof(T) == typeof(BigInteger);
    static bool IsFloat<T>() => typeof(T) == typeof(double) || typeof(T) == typeof(float) || typeof(T) == typeof(Half);

    static bool TryFrom<TOther>(TOther value, out Complex result) where TOther : INumberBase<TOther>
    {
        result = IsBuiltIn<TOther>() ? double.CreateTruncating(value) : Zero;
        return IsBuiltIn<TOther>();
    }

    /// <summary>
    /// Only a checked conversion minds the imaginary part: it gives NaN, or overflows if the target has no NaN.
    /// </summary>
    bool TryTo<TOther>(Narrowing mode, out TOther result) where TOther : INumberBase<TOther>
    {
        result = default;
        if (!IsBuiltIn<TOther>()) return false;
        if (mode == Narrowing.Checked && Imaginary != 0 && !IsFloat<TOther>()) throw new OverflowException();
        result = INumberBase<TOther>.Create(mode == Narrowing.Checked ? OnRealAxis : Real, mode);
        return true;
    }

    public static Complex Parse(string s, IFormatProvider provider) => Parse(s, DefaultStyle, provider);
    public static Complex Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, DefaultStyle, provider);
    public static Complex Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse((s ?? throw new ArgumentNullException(nameof(s))).AsSpan(), style, provider);
    public static Complex Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider) =>
        TryParse(s, style, provider, out var result) ? result : throw new OverflowException();
    public static bool TryParse(string s, IFormatProvider provider, out Complex result) =>
        TryParse(s, DefaultStyle, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out Complex result) =>
        TryParse(s, DefaultStyle, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out Complex result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    /// <summary>Reads `&lt;real; imaginary&gt;`.</summary>
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out Complex result)
    {
        result = Zero;
        if (style.HasFlag(NumberStyles.AllowLeadingWhite)) s = s.TrimStart();
        int separator = s.IndexOf(';');
        if (s is not ['<', .., '>'] || separator < 0) return false;
        var second = s[(separator + 1)..^1];
        if (second is [var first, ..] && char.IsWhiteSpace(first)) second = second[1..];
        if (!double.TryParse(s[1..separator], style, provider, out double x)
            || !double.TryParse(second, style, provider, out double y))
            return false;
        result = new(x, y);
        return true;
    }
}
