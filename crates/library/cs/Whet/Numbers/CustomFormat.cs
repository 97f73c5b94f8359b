using System;
using System.Globalization;

namespace Whet;

/// <summary>
/// One section of a custom numeric format, such as <c>#,##0.00</c>: measured first, then filled with digits.
/// </summary>
internal ref struct CustomFormat
{
    readonly ReadOnlySpan<char> pattern;

    /// <summary>The placeholders before and after the point, and how many of those always show a digit.</summary>
    readonly int wholePlaces, decimalPlaces, leastWhole, leastDecimals;

    /// <summary>The power of ten from percent signs, and from commas just before the point.</summary>
    readonly int scaling;
    readonly bool grouped, scientific;

    public static void Append(ref TextBuffer text, ref Digits number, ReadOnlySpan<char> format, NumberFormatInfo info)
    {
        format = BeforeNul(format);
        int start = SectionStart(format, number.Count == 0 ? 2 : number.Negative ? 1 : 0);
        var section = new CustomFormat(format.Slice(start));
        bool wasZero = number.Count == 0;
        number.Point += section.scaling;
        number.Round((section.scientific ? section.wholePlaces : number.Point) + section.decimalPlaces);
        if (number.Count == 0 && !wasZero)
        {
            start = SectionStart(format, 2);
            section = new CustomFormat(format.Slice(start));
        }

        int before = text.Length;
        if (number.Negative && start == 0) text.AppendSymbol(info.NegativeSign);
        int afterSign = text.Length;
        section.Fill(ref text, in number, info);
        if (text.Length == afterSign && number.Point == 0) text.Length = before;
    }

    /// <summary>A NUL ends the format, even within quotes.</summary>
    static ReadOnlySpan<char> BeforeNul(ReadOnlySpan<char> format)
    {
        int end = 0;
        while (end < format.Length && format[end] != '\0') end++;
        return format.Slice(0, end);
    }

    /// <summary>
    /// Where the section for positive (0), negative (1) or zero (2) starts. The first serves for one that is absent.
    /// </summary>
    static int SectionStart(ReadOnlySpan<char> format, int section)
    {
        int start = 0;
        for (; section > 0; section--)
        {
            start += SectionLength(format.Slice(start));
            if (start == format.Length || format[start++] != ';') return 0;
        }
        return SectionLength(format.Slice(start)) == 0 ? 0 : start;
    }

    static int SectionLength(ReadOnlySpan<char> format)
    {
        int end = 0;
        while (end < format.Length && format[end] != ';') end = TokenEnd(format, end);
        return end;
    }

    /// <summary>Steps over quoted text, an escape, an exponent such as <c>E+00</c>, or else one character.</summary>
    static int TokenEnd(ReadOnlySpan<char> format, int start)
    {
        char first = format[start];
        int end = start + 1;
        if (first == '\\') return end < format.Length ? end + 1 : end;
        if (first == '\'' || first == '"')
        {
            while (end < format.Length && format[end++] != first) { }
        }
        else if (first == 'E' || first == 'e')
        {
            int zeros = end < format.Length && (format[end] == '+' || format[end] == '-') ? end + 1 : end;
            while (zeros < format.Length && format[zeros] == '0') end = ++zeros;
        }
        return end;
    }

    CustomFormat(ReadOnlySpan<char> format)
    {
        pattern = format.Slice(0, SectionLength(format));
        bool afterPoint = false;
        int commas = 0;
        for (int start = 0, end; start < pattern.Length; start = end)
        {
            end = TokenEnd(pattern, start);
            char token = pattern[start];
            switch (token)
            {
                case '0' or '#' when afterPoint:
                    decimalPlaces++;
                    if (token == '0') leastDecimals = decimalPlaces;
                    break;
                case '0' or '#':
                    wholePlaces++;
                    if (token == '0' || leastWhole > 0) leastWhole++;
                    grouped |= commas > 0;
                    commas = 0;
                    break;
                case ',' when wholePlaces > 0 && !afterPoint: commas++; break;
                case '.': afterPoint = true; break;
                case '%': scaling += 2; break;
                case '\u2030': scaling += 3; break;
                case 'E' or 'e': scientific |= end > start + 1; break;
            }
        }
        scaling -= 3 * commas;
    }

    readonly void Fill(ref TextBuffer text, in Digits number, NumberFormatInfo info)
    {
        // A digit's place counts from the point: 1 is the units, 0 the tenths, -1 the hundredths.
        int point = scientific ? wholePlaces : number.Point;
        int place = Math.Max(point, wholePlaces), nextPlaceholder = wholePlaces;
        bool pointShown = false, exponentPending = scientific;
        for (int start = 0, end; start < pattern.Length; start = end)
        {
            end = TokenEnd(pattern, start);
            char token = pattern[start];
            switch (token)
            {
                case '0' or '#':
                    for (nextPlaceholder--; place > nextPlaceholder; place--)
                        AppendDigit(ref text, in number, point, place, info);
                    break;
                case '.':
                    for (; place > nextPlaceholder; place--) AppendDigit(ref text, in number, point, place, info);
                    if (pointShown || place != 0) break;
                    pointShown = leastDecimals > 0 || decimalPlaces > 0 && number.Count > Math.Max(point, 0);
                    if (pointShown) text.AppendSymbol(info.NumberDecimalSeparator);
                    break;
                case ',': break;
                case '%': text.AppendSymbol(info.PercentSymbol); break;
                case '\u2030': text.AppendSymbol(info.PerMilleSymbol); break;
                case '\\': text.AppendSymbol(pattern.Slice(start + 1, end - start - 1)); break;
                case '\'' or '"':
                    bool closed = end > start + 1 && pattern[end - 1] == token;
                    text.AppendSymbol(pattern.Slice(start + 1, end - start - (closed ? 2 : 1)));
                    break;
                case 'E' or 'e' when exponentPending && end > start + 1:
                    char sign = pattern[start + 1];
                    int exponent = number.Count == 0 ? 0 : number.Point - wholePlaces;
                    int leastDigits = Math.Min(end - start - (sign == '0' ? 1 : 2), 10);
                    StandardFormat.AppendExponent(ref text, exponent, token, leastDigits, sign == '+', info);
                    exponentPending = false;
                    break;
                default: text.AppendSymbol(pattern.Slice(start, end - start)); break;
            }
        }
    }

    readonly void AppendDigit(ref TextBuffer text, in Digits number, int point, int place, NumberFormatInfo info)
    {
        int index = point - place;
        if (place > 0 ? index < 0 && place > leastWhole : index >= number.Count && -place >= leastDecimals) return;
        text.Append(number[index]);
        if (grouped && StandardFormat.EndsGroup(place - 1, info.NumberGroups))
            text.AppendSymbol(info.NumberGroupSeparator);
    }
}
