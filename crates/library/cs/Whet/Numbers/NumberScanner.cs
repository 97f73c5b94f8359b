using System;
using System.Globalization;

namespace Whet;

/// <summary>Reads the text of a number under any NumberStyles and culture, for every numeric type.</summary>
internal unsafe ref struct NumberScanner(ReadOnlySpan<char> text, NumberStyles style, NumberFormatInfo info)
{
    /// <summary>
    /// One digit more than a double can need. Beyond it, all that matters is whether any digit is not zero.
    /// </summary>
    public const int UsualDigits = 768;

    ReadOnlySpan<char> rest = text;
    bool signed, inParentheses, sawCurrency;

    public uint Radix = 10;
    public int MostDigits = UsualDigits;

    /// <summary>The buffer of <paramref name="number"/> has room for MostDigits. Trailing zeros are kept.</summary>
    public bool TryScan(ref Digits number)
    {
        ScanPrefix(ref number);
        if (!ScanDigits(ref number)) return false;
        if (Allows(NumberStyles.AllowExponent)) ScanExponent(ref number);
        ScanSuffix(ref number);
        return !inParentheses && IsEnd(rest);
    }

    static bool IsSpace(char c) => c == ' ' || c >= '\t' && c <= '\r';

    /// <summary>NULs at the end of a number are ignored.</summary>
    static bool IsEnd(ReadOnlySpan<char> rest)
    {
        foreach (char c in rest)
        {
            if (c != '\0') return false;
        }
        return true;
    }

    public static void Validate(NumberStyles style, bool integer)
    {
        const NumberStyles Radix = NumberStyles.AllowHexSpecifier | NumberStyles.AllowBinarySpecifier;
        if ((style & ~(NumberStyles.Any | Radix)) != 0)
            Throw.Argument("An undefined NumberStyles value is being used.", "style");
        if ((style & Radix) == 0) return;
        if (!integer)
            Throw.Argument(
                "The number styles AllowHexSpecifier and AllowBinarySpecifier are not supported on floating point data "
                    + "types.",
                "style");
        if ((style & ~NumberStyles.HexNumber) != 0 && (style & ~NumberStyles.BinaryNumber) != 0)
        {
            Throw.Argument(
                "With the AllowHexSpecifier or AllowBinarySpecifier bit set in the enum bit field, the only other "
                    + "valid bits that can be "
                + "combined into the enum value must be AllowLeadingWhite and AllowTrailingWhite.", "style");
        }
    }

    public static FormatException Malformed(ReadOnlySpan<char> text) =>
        new(string.Concat("The input string '", text, "' was not in a correct format."));

    readonly char Next => rest.Length > 0 ? rest[0] : '\0';

    readonly bool Allows(NumberStyles flag) => (style & flag) != 0;

    void ScanPrefix(ref Digits number)
    {
        while (true)
        {
            bool spaceFits = !signed || sawCurrency || info.NumberNegativePattern == 2;
            if (IsSpace(Next) && Allows(NumberStyles.AllowLeadingWhite) && spaceFits) rest = rest.Slice(1);
            else if (Allows(NumberStyles.AllowLeadingSign) && TakeSign(ref number)) continue;
            else if (!signed && Allows(NumberStyles.AllowParentheses) && Take("("))
                signed = inParentheses = number.Negative = true;
            else if (!TakeCurrency()) return;
        }
    }

    bool ScanDigits(ref Digits number)
    {
        bool any = false, afterPoint = false, currency = Allows(NumberStyles.AllowCurrencySymbol);
        while (true)
        {
            char digit = Next;
            if (IntegerParser.DigitValue(digit) < Radix)
            {
                rest = rest.Slice(1);
                any = true;
                if (digit == '0' && number.Count == 0)
                {
                    if (afterPoint) number.Point--;
                    continue;
                }
                if (!afterPoint) number.Point++;
                if (number.Count < MostDigits) number.Buffer[number.Count++] = (byte)digit;
                else if (digit != '0') number.Buffer[MostDigits - 1] |= 1;
            }
            else if (afterPoint) return any;
            else if (Allows(NumberStyles.AllowDecimalPoint)
                && TakeSeparator(info.NumberDecimalSeparator, info.CurrencyDecimalSeparator, currency))
                afterPoint = number.HasNegativeZero = true;
            else if (!any || !Allows(NumberStyles.AllowThousands)
                || !TakeSeparator(info.NumberGroupSeparator, info.CurrencyGroupSeparator, currency))
                return any;
        }
    }

    void ScanExponent(ref Digits number)
    {
        var before = rest;
        if (!Take("e") && !Take("E")) return;
        bool negative = !Take(info.PositiveSign) && TakeMinus();
        if (!char.IsAsciiDigit(Next))
        {
            rest = before;
            return;
        }
        const int Huge = 1 << 30;
        long exponent = 0;
        for (; char.IsAsciiDigit(Next); rest = rest.Slice(1)) exponent = Math.Min(exponent * 10 + Next - '0', Huge);
        number.Point += (int)(negative ? -exponent : exponent);
    }

    void ScanSuffix(ref Digits number)
    {
        while (true)
        {
            if (IsSpace(Next) && Allows(NumberStyles.AllowTrailingWhite)) rest = rest.Slice(1);
            else if (Allows(NumberStyles.AllowTrailingSign) && TakeSign(ref number)) continue;
            else if (inParentheses && Take(")")) inParentheses = false;
            else if (!TakeCurrency()) return;
        }
    }

    bool TakeSign(ref Digits number)
    {
        if (signed) return false;
        if (Take(info.PositiveSign)) return signed = true;
        return signed = number.Negative = TakeMinus();
    }

    /// <summary>A hyphen stands for the dashes that some cultures have as their minus sign.</summary>
    bool TakeMinus() => Take(info.NegativeSign)
        || info.NegativeSign is ['\u2012' or '\u207B' or '\u208B' or '\u2212' or '\u2796' or '\uFE63' or '\uFF0D']
            && Take("-");

    bool TakeCurrency() =>
        !sawCurrency && Allows(NumberStyles.AllowCurrencySymbol) && (sawCurrency = Take(info.CurrencySymbol));

    bool TakeSeparator(string ofNumbers, string ofCurrency, bool currency) =>
        currency && Take(ofCurrency) || !sawCurrency && Take(ofNumbers);

    /// <summary>A plain space stands for the no-break spaces that some cultures group with.</summary>
    bool Take(string symbol)
    {
        if (symbol.Length == 0 || symbol.Length > rest.Length) return false;
        for (int i = 0; i < symbol.Length; i++)
        {
            if (rest[i] != symbol[i] && !(rest[i] == ' ' && symbol[i] is '\u00A0' or '\u202F')) return false;
        }
        rest = rest.Slice(symbol.Length);
        return true;
    }
}
