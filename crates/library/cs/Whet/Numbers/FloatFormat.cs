using System;
using System.Globalization;

namespace Whet;

/// <summary>Formats a double, or a float that has been widened to one.</summary>
internal static unsafe class FloatFormat
{
    /// <summary>The shortest text that reads back as the same value.</summary>
    public static void AppendShortest(
        ref TextBuffer text, double value, bool single, char exponentLetter, IFormatProvider provider)
    {
        bool isPlain = double.IsFinite(value) && Cultures.Formats(provider, CultureTraits.PlainNumbers);
        var info = isPlain ? NumberFormatInfo.InvariantInfo : NumberFormatInfo.GetInstance(provider);
        if (TryAppendSymbol(ref text, value, info)) return;
        byte* buffer = stackalloc byte[24];
        var number = new Digits(buffer, double.IsNegative(value));
        number.Count = Shortest(value, single ? 1 : 0, buffer, out number.Point);
        StandardFormat.AppendGeneral(ref text, in number, single ? 9 : 17, exponentLetter, info);
    }

    public static void Append(
        ref TextBuffer text, double value, bool single, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        var specifier = new FormatSpecifier(format);
        char kind = specifier.Kind;
        if (kind == 'R' || kind == 'G' && specifier.Precision <= 0)
        {
            AppendShortest(ref text, value, single, specifier.IsLowerCase ? 'e' : 'E', provider);
        }
        else if (kind != 'F' && kind != 'N' || !specifier.IsPlainUnder(provider)
            || !TryAppendFixed(ref text, value, specifier.PrecisionOr(2), kind == 'N', '.'))
        {
            AppendThroughDigits(ref text, value, single, format, provider);
        }
    }

    /// <summary>F and N in exact integer arithmetic, for values whose fraction has at most 63 bits.</summary>
    static bool TryAppendFixed(ref TextBuffer text, double value, int decimals, bool grouped, char point)
    {
        long bits = Intrinsics.Reinterpret<double, long>(value);
        int fractionBits = 1075 - ((int)(bits >> 52) & 0x7FF);
        ulong significand = (ulong)bits & (1UL << 52) - 1 | 1UL << 52;
        if (value == 0) (significand, fractionBits) = (0, 1);
        if (fractionBits < 1 || fractionBits > 63 || decimals > 18) return false;

        ulong scale = 1;
        for (int i = 0; i < decimals; i++) scale *= 10;
        ulong whole = significand >> fractionBits, fraction = significand << 64 - fractionBits;
        ulong shown = Intrinsics.MultiplyHigh(fraction, scale), rest = fraction * scale;
        const ulong Half = 1UL << 63;
        bool odd = ((decimals == 0 ? whole : shown) & 1) != 0;
        if ((rest > Half || rest == Half && odd) && ++shown == scale) (whole, shown) = (whole + 1, 0);

        if (bits < 0) text.Append('-');
        if (grouped) IntegerFormat.AppendGrouped(ref text, whole);
        else IntegerText.Append(ref text, whole);
        if (decimals == 0) return true;
        text.Append(point);
        IntegerText.WriteDigits(shown, ref text.Extend(decimals), decimals);
        return true;
    }

    static void AppendThroughDigits(
        ref TextBuffer text, double value, bool single, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        var info = NumberFormatInfo.GetInstance(provider);
        if (TryAppendSymbol(ref text, value, info)) return;
        var specifier = new FormatSpecifier(format);
        if (specifier.Kind == 'F' && (info.Traits & CultureTraits.HyphenMinus) != 0
            && info.NumberDecimalSeparator is [char point]
            && TryAppendFixed(ref text, value, specifier.PrecisionOr(info.NumberDecimalDigits), grouped: false, point))
        {
            return;
        }
        bool afterPoint = specifier.Kind is 'C' or 'F' or 'N' or 'P';
        int precision = specifier.Kind switch
        {
            '\0' => single ? 7 : 15,
            'E' => specifier.PrecisionOr(6) + 1,
            'G' => specifier.Precision,
            'P' => StandardFormat.Decimals(specifier, info) + 2,
            _ => StandardFormat.Decimals(specifier, info),
        };
        byte* buffer = stackalloc byte[Digits.Capacity];
        var number = new Digits(buffer, double.IsNegative(value)) { HasNegativeZero = true };
        number.Count = Rounded(value, precision, afterPoint ? 1 : 0, buffer, out number.Point);
        StandardFormat.Append(ref text, ref number, format, info);
    }

    static bool TryAppendSymbol(ref TextBuffer text, double value, NumberFormatInfo info)
    {
        if (double.IsFinite(value)) return false;
        text.Append(value > 0 ? info.PositiveInfinitySymbol : value < 0 ? info.NegativeInfinitySymbol : info.NaNSymbol);
        return true;
    }

    [RuntimeImport("whet_float_shortest")]
    static extern int Shortest(double value, int single, byte* digits, out int point);

    [RuntimeImport("whet_float_rounded")]
    static extern int Rounded(double value, int precision, int afterPoint, byte* digits, out int point);
}
