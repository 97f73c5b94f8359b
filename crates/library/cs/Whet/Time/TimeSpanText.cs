using System;
using System.Globalization;

namespace Whet;

/// <summary>Formats time spans.</summary>
internal static class TimeSpanText
{
    public static void Append(ref TextBuffer text, TimeSpan value, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        if (format.Length <= 1)
        {
            AppendStandard(ref text, value, format.IsEmpty ? 'c' : format[0], provider);
            return;
        }
        for (var pattern = new Pattern(format); pattern.MoveNext();)
        {
            int width = pattern.Text.Length;
            switch (pattern.Letter)
            {
                case '\0': text.Append(pattern.Text); break;
                case 'd' when width <= 8: AppendPart(ref text, value.Days, width); break;
                case 'h' when width <= 2: AppendPart(ref text, value.Hours, width); break;
                case 'm' when width <= 2: AppendPart(ref text, value.Minutes, width); break;
                case 's' when width <= 2: AppendPart(ref text, value.Seconds, width); break;
                case 'f' or 'F': pattern.AppendFraction(ref text, value.Ticks); break;
                default: throw Pattern.Malformed();
            }
        }
    }

    static void AppendStandard(ref TextBuffer text, TimeSpan value, char kind, IFormatProvider provider)
    {
        bool isConstant = kind is 'c' or 't' or 'T';
        if (!isConstant && kind is not ('g' or 'G')) throw Pattern.Malformed();
        var (days, ticks) = Math.DivRem((ulong)(value.Ticks < 0 ? -value.Ticks : value.Ticks), TimeSpan.TicksPerDay);
        var (seconds, fraction) = Math.DivRem(ticks, TimeSpan.TicksPerSecond);
        if (value.Ticks < 0) text.Append('-');
        if (days > 0 || kind == 'G')
        {
            IntegerText.Append(ref text, days);
            text.Append(isConstant ? '.' : ':');
        }
        if (kind == 'g') IntegerText.Append(ref text, seconds / 3600);
        else DateFormat.WritePair((uint)seconds / 3600, ref text.Extend(2));
        DateFormat.WriteField(':', (uint)seconds / 60 % 60, ref text.Extend(3));
        DateFormat.WriteField(':', (uint)seconds % 60, ref text.Extend(3));
        if (fraction == 0 && kind != 'G') return;
        if (isConstant) text.Append('.');
        else text.Append(NumberFormatInfo.GetInstance(provider).NumberDecimalSeparator);
        IntegerText.WriteDigits(fraction, ref text.Extend(7), 7);
        while (kind == 'g' && text.Written[^1] == '0') text.Length--;
    }

    static void AppendPart(ref TextBuffer text, int value, int width) =>
        IntegerText.Append(ref text, (ulong)Math.Abs(value), width);
}
