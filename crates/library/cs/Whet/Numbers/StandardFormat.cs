using System;
using System.Globalization;

namespace Whet;

/// <summary>The standard numeric formats C, E, F, G, N, P and R.</summary>
internal static class StandardFormat
{
    public static void Append(
        ref TextBuffer text, ref Digits number, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        var specifier = new FormatSpecifier(format);
        var info = NumberFormatInfo.GetInstance(provider);
        char exponentLetter = specifier.IsLowerCase ? 'e' : 'E';
        switch (specifier.Kind)
        {
            case '\0':
                CustomFormat.Append(ref text, ref number, format, info);
                break;
            case 'C' or 'F' or 'N' or 'P':
                AppendFixed(ref text, ref number, specifier.Kind, Decimals(specifier, info), info);
                break;
            case 'E':
                int decimals = specifier.PrecisionOr(6);
                number.Round(decimals + 1);
                if (number.Negative) text.AppendSymbol(info.NegativeSign);
                AppendScientific(ref text, in number, decimals + 1, exponentLetter, 3, info);
                break;
            case 'G' or 'R':
                int precision = specifier.Precision > 0 ? specifier.Precision : number.Count;
                number.Round(precision);
                AppendGeneral(ref text, in number, precision, exponentLetter, info);
                break;
            default:
                FormatSpecifier.Reject();
                break;
        }
    }

    /// <summary>The format D, for the integers that are too wide for IntegerText.</summary>
    public static void AppendWhole(ref TextBuffer text, in Digits number, int leastDigits, IFormatProvider provider)
    {
        if (number.Negative) text.AppendSymbol(IntegerText.NegativeSign(provider));
        number.Append(ref text, number.Count - Math.Max(Math.Max(leastDigits, 1), number.Count), number.Count);
    }

    /// <summary>How many digits follow the point under C, F, N or P.</summary>
    public static int Decimals(FormatSpecifier specifier, NumberFormatInfo info) =>
        specifier.PrecisionOr(specifier.Kind switch
    {
        'C' => info.CurrencyDecimalDigits,
        'P' => info.PercentDecimalDigits,
        _ => info.NumberDecimalDigits,
    });

    /// <summary>Appends all the digits, with an exponent if the number is tiny or longer than the precision.</summary>
    public static void AppendGeneral(
        ref TextBuffer text, in Digits number, int precision, char exponentLetter, NumberFormatInfo info)
    {
        if (number.Negative) text.AppendSymbol(info.NegativeSign);
        if (number.Point > precision || number.Point < -3)
            AppendScientific(ref text, in number, number.Count, exponentLetter, 2, info);
        else AppendPlain(ref text, in number, number.Count - number.Point, info.NumberDecimalSeparator, null, null);
    }

    public static void AppendPlain(
        ref TextBuffer text, in Digits number, int decimals, string point, int[] groups, string separator)
    {
        if (number.Point <= 0) text.Append('0');
        for (int i = 0; i < number.Point; i++)
        {
            text.Append(number[i]);
            if (groups is not null && EndsGroup(number.Point - i - 1, groups)) text.AppendSymbol(separator);
        }
        if (decimals <= 0) return;
        text.AppendSymbol(point);
        number.Append(ref text, number.Point, number.Point + decimals);
    }

    /// <summary>
    /// Whether a separator comes with this many digits still before the point. The last size repeats, unless it is 0.
    /// </summary>
    public static bool EndsGroup(int remaining, int[] sizes)
    {
        for (int i = 0; i < sizes.Length && remaining > 0 && sizes[i] != 0; i++)
        {
            if (i == sizes.Length - 1) return remaining % sizes[i] == 0;
            remaining -= sizes[i];
            if (remaining == 0) return true;
        }
        return false;
    }

    public static void AppendExponent(
        ref TextBuffer text, int exponent, char letter, int leastDigits, bool showPlus, NumberFormatInfo info)
    {
        text.Append(letter);
        if (exponent < 0) text.AppendSymbol(info.NegativeSign);
        else if (showPlus) text.AppendSymbol(info.PositiveSign);
        IntegerText.Append(ref text, (ulong)(exponent < 0 ? -exponent : exponent), leastDigits);
    }

    static void AppendScientific(
        ref TextBuffer text, in Digits number, int digits, char letter, int exponentDigits, NumberFormatInfo info)
    {
        text.Append(number[0]);
        if (digits > 1) text.AppendSymbol(info.NumberDecimalSeparator);
        number.Append(ref text, 1, digits);
        AppendExponent(ref text, number.Count == 0 ? 0 : number.Point - 1, letter, exponentDigits, true, info);
    }

    static void AppendFixed(ref TextBuffer text, ref Digits number, char kind, int decimals, NumberFormatInfo info)
    {
        if (kind == 'P') number.Point += 2;
        number.Round(number.Point + decimals);
        foreach (char part in Pattern(kind, number.Negative, info))
        {
            if (part == '-') text.AppendSymbol(info.NegativeSign);
            else if (part == '$') text.AppendSymbol(info.CurrencySymbol);
            else if (part == '%') text.AppendSymbol(info.PercentSymbol);
            else if (part != 'n') text.Append(part);
            else if (kind == 'C')
                AppendPlain(
                    ref text, in number, decimals, info.CurrencyDecimalSeparator, info.CurrencyGroups,
                    info.CurrencyGroupSeparator);
            else if (kind == 'P')
                AppendPlain(
                    ref text, in number, decimals, info.PercentDecimalSeparator, info.PercentGroups,
                    info.PercentGroupSeparator);
            else
                AppendPlain(
                    ref text, in number, decimals, info.NumberDecimalSeparator, kind == 'N' ? info.NumberGroups : null,
                    info.NumberGroupSeparator);
        }
    }

    /// <summary>The layout that the culture picks by number, in which n stands for the digits.</summary>
    static ReadOnlySpan<char> Pattern(char kind, bool negative, NumberFormatInfo info) => kind switch
    {
        'C' when negative =>
            Pick(
                "($n)|-$n|$-n|$n-|(n$)|-n$|n-$|n$-|-n $|-$ n|n $-|$ n-|$ -n|n- $|($ n)|(n $)|$- n|",
                info.CurrencyNegativePattern),
        'C' => Pick("$n|n$|$ n|n $|", info.CurrencyPositivePattern),
        'P' when negative =>
            Pick("-n %|-n%|-%n|%-n|%n-|n-%|n%-|-% n|n %-|% n-|% -n|n- %|", info.PercentNegativePattern),
        'P' => Pick("n %|n%|%n|% n|", info.PercentPositivePattern),
        'N' when negative => Pick("(n)|-n|- n|n-|n -|", info.NumberNegativePattern),
        _ => negative ? "-n" : "n",
    };

    static ReadOnlySpan<char> Pick(ReadOnlySpan<char> patterns, int index)
    {
        for (; index > 0; index--) patterns = patterns.Slice(Ordinal.IndexOf(patterns, '|') + 1);
        return patterns.Slice(0, Ordinal.IndexOf(patterns, '|'));
    }
}
