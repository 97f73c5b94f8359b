using System;

namespace Whet;

/// <summary>
/// Convert's integers in base 2, 8, 10 or 16. Except in base 10, the text shows the bits, and has no sign.
/// </summary>
internal static class RadixText
{
    public static string Format(long value, int radix, TypeCode type)
    {
        CheckRadix(radix);
        if (radix == 10) return value.ToString();
        var text = new TextBuffer(IntegerTypes.Width(type));
        IntegerFormat.AppendBits(
            ref text, (ulong)value & IntegerTypes.Mask(type), Intrinsics.TrailingZeros(radix), 1, lowerCase: true);
        return text.Finish();
    }

    public static long Parse(string value, int radix, TypeCode type)
    {
        CheckRadix(radix);
        if (value is null) return 0;
        if (value.Length == 0)
            Throw.ArgumentOutOfRange(
                "Index was out of range. Must be non-negative and less than the size of the collection.");
        bool negative = value[0] == '-', signed = radix == 10 && IntegerTypes.IsSigned(type);
        if (negative && radix != 10) Throw.Argument("String cannot contain a minus sign if the base is not 10.");
        if (negative && !signed)
            throw new OverflowException(
                "The string was being parsed as an unsigned number and could not have a negative sign.");
        var digits = value.AsSpan(negative || value[0] == '+' ? 1 : 0);
        if (radix == 16 && digits is ['0', 'x' or 'X', ..]) digits = digits.Slice(2);

        // The digits are gathered in a word of 32 or 64 bits, which an overflow then names.
        var word = (IntegerTypes.Width(type) == 64 ? TypeCode.Int64 : TypeCode.Int32) + (signed ? 0 : 1);
        ulong magnitude = 0;
        int count = 0;
        for (; count < digits.Length && IntegerParser.DigitValue(digits[count]) < radix; count++)
        {
            uint digit = (uint)IntegerParser.DigitValue(digits[count]);
            if (magnitude > (ulong.MaxValue - digit) / (uint)radix) throw IntegerTypes.Overflow(word);
            magnitude = magnitude * (uint)radix + digit;
            if (!IntegerTypes.Holds(word, magnitude, negative)) throw IntegerTypes.Overflow(word);
        }
        if (count == 0) throw new FormatException("Could not find any recognizable digits.");
        if (count < digits.Length)
            throw new FormatException("Additional non-parsable characters are at the end of the string.");
        if (signed ? !IntegerTypes.Holds(type, magnitude, negative) : magnitude > IntegerTypes.Mask(type))
            throw IntegerTypes.Overflow(type);
        return negative ? -(long)magnitude : (long)magnitude;
    }

    static void CheckRadix(int radix)
    {
        if (radix is not (2 or 8 or 10 or 16)) Throw.Argument("Invalid Base.");
    }
}
