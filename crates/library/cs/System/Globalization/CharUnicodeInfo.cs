using Whet;

namespace System.Globalization;

public enum UnicodeCategory
{
    UppercaseLetter, LowercaseLetter, TitlecaseLetter, ModifierLetter, OtherLetter, NonSpacingMark,
        SpacingCombiningMark, EnclosingMark,
    DecimalDigitNumber, LetterNumber, OtherNumber, SpaceSeparator, LineSeparator, ParagraphSeparator, Control, Format,
        Surrogate, PrivateUse,
    ConnectorPunctuation, DashPunctuation, OpenPunctuation, ClosePunctuation, InitialQuotePunctuation,
        FinalQuotePunctuation, OtherPunctuation,
    MathSymbol, CurrencySymbol, ModifierSymbol, OtherSymbol, OtherNotAssigned,
}

public static class CharUnicodeInfo
{
    public static UnicodeCategory GetUnicodeCategory(char ch) => (UnicodeCategory)Categories.Of(ch);
    public static UnicodeCategory GetUnicodeCategory(string s, int index) => char.GetUnicodeCategory(s, index);

    public static UnicodeCategory GetUnicodeCategory(int codePoint) =>
        (uint)codePoint <= 0x10FFFF
            ? (UnicodeCategory)Categories.Of(codePoint) : throw new ArgumentOutOfRangeException(nameof(codePoint));

    /// <summary>Unicode keeps each script's digits together and in order, starting with zero.</summary>
    public static int GetDecimalDigitValue(char ch)
    {
        if (char.IsAsciiDigit(ch)) return ch - '0';
        int value = -1;
        while (char.IsDigit((char)(ch - value - 1))) value++;
        return value;
    }

    public static double GetNumericValue(char ch) =>
        char.IsNumber(ch) && !char.IsDigit(ch) ? NumericValues.Of(ch) : GetDecimalDigitValue(ch);
    public static double GetNumericValue(string s, int index) => GetNumericValue(Surrogates.UnitAt(s, index));
    public static int GetDecimalDigitValue(string s, int index) => GetDecimalDigitValue(Surrogates.UnitAt(s, index));
    public static int GetDigitValue(string s, int index) => GetDigitValue(Surrogates.UnitAt(s, index));

    /// <summary>The decimal digits, and the raised, lowered and enclosed ones, which lie in these ranges.</summary>
    public static int GetDigitValue(char ch) =>
        ch is <= '\u00B9' or >= '\u1369' and <= '\u2089' and not (>= '\u16EE' and <= '\u17F9')
            or >= '\u2460' and <= '\u2793'
        && GetNumericValue(ch) is < 10 and double value
            ? (int)value
            : GetDecimalDigitValue(ch);
}
