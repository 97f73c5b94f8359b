using Whet;

namespace System.Globalization;

public enum UnicodeCategory
{
    UppercaseLetter, LowercaseLetter, TitlecaseLetter, ModifierLetter, OtherLetter, NonSpacingMark, SpacingCombiningMark, EnclosingMark,
    DecimalDigitNumber, LetterNumber, OtherNumber, SpaceSeparator, LineSeparator, ParagraphSeparator, Control, Format, Surrogate, PrivateUse,
    ConnectorPunctuation, DashPunctuation, OpenPunctuation, ClosePunctuation, InitialQuotePunctuation, FinalQuotePunctuation, OtherPunctuation,
    MathSymbol, CurrencySymbol, ModifierSymbol, OtherSymbol, OtherNotAssigned,
}

public static class CharUnicodeInfo
{
    public static UnicodeCategory GetUnicodeCategory(char ch) => (UnicodeCategory)Categories.Of(ch);
    public static UnicodeCategory GetUnicodeCategory(string s, int index) => char.GetUnicodeCategory(s, index);

    public static UnicodeCategory GetUnicodeCategory(int codePoint) =>
        (uint)codePoint <= 0x10FFFF ? (UnicodeCategory)Categories.Of(codePoint) : throw new ArgumentOutOfRangeException(nameof(codePoint));

    /// <summary>Unicode keeps each script's digits together and in order, starting with zero.</summary>
    public static int GetDecimalDigitValue(char ch)
    {
        if (char.IsAsciiDigit(ch)) return ch - '0';
        int value = -1;
        while (char.IsDigit((char)(ch - value - 1))) value++;
        return value;
    }

    public static double GetNumericValue(char ch) => char.IsNumber(ch) && !char.IsDigit(ch) ? NumericValues.Of(ch) : GetDecimalDigitValue(ch);
}
