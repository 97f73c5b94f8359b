namespace System.Text.Unicode;

public sealed class UnicodeRange(int firstCodePoint, int length)
{
    public int FirstCodePoint { get; } = (uint)firstCodePoint <= char.MaxValue
        ? firstCodePoint : throw new ArgumentOutOfRangeException(nameof(firstCodePoint));
    public int Length { get; } = (uint)length <= 0x10000 - firstCodePoint
        ? length : throw new ArgumentOutOfRangeException(nameof(length));

    public static UnicodeRange Create(char firstCharacter, char lastCharacter) =>
        new(firstCharacter, lastCharacter - firstCharacter + 1);
}

/// <summary>The commoner of Unicode's blocks.</summary>
public static class UnicodeRanges
{
    public static UnicodeRange None => new(0, 0);
    public static UnicodeRange All => new(0, 0x10000);
    public static UnicodeRange BasicLatin => UnicodeRange.Create('\u0000', '\u007F');
    public static UnicodeRange Latin1Supplement => UnicodeRange.Create('\u0080', '\u00FF');
    public static UnicodeRange LatinExtendedA => UnicodeRange.Create('\u0100', '\u017F');
    public static UnicodeRange LatinExtendedB => UnicodeRange.Create('\u0180', '\u024F');
    public static UnicodeRange IpaExtensions => UnicodeRange.Create('\u0250', '\u02AF');
    public static UnicodeRange SpacingModifierLetters => UnicodeRange.Create('\u02B0', '\u02FF');
    public static UnicodeRange CombiningDiacriticalMarks => UnicodeRange.Create('\u0300', '\u036F');
    public static UnicodeRange GreekandCoptic => UnicodeRange.Create('\u0370', '\u03FF');
    public static UnicodeRange Cyrillic => UnicodeRange.Create('\u0400', '\u04FF');
    public static UnicodeRange CyrillicSupplement => UnicodeRange.Create('\u0500', '\u052F');
    public static UnicodeRange Armenian => UnicodeRange.Create('\u0530', '\u058F');
    public static UnicodeRange Hebrew => UnicodeRange.Create('\u0590', '\u05FF');
    public static UnicodeRange Arabic => UnicodeRange.Create('\u0600', '\u06FF');
    public static UnicodeRange Devanagari => UnicodeRange.Create('\u0900', '\u097F');
    public static UnicodeRange Bengali => UnicodeRange.Create('\u0980', '\u09FF');
    public static UnicodeRange Tamil => UnicodeRange.Create('\u0B80', '\u0BFF');
    public static UnicodeRange Thai => UnicodeRange.Create('\u0E00', '\u0E7F');
    public static UnicodeRange Georgian => UnicodeRange.Create('\u10A0', '\u10FF');
    public static UnicodeRange HangulJamo => UnicodeRange.Create('\u1100', '\u11FF');
    public static UnicodeRange LatinExtendedAdditional => UnicodeRange.Create('\u1E00', '\u1EFF');
    public static UnicodeRange GreekExtended => UnicodeRange.Create('\u1F00', '\u1FFF');
    public static UnicodeRange GeneralPunctuation => UnicodeRange.Create('\u2000', '\u206F');
    public static UnicodeRange CurrencySymbols => UnicodeRange.Create('\u20A0', '\u20CF');
    public static UnicodeRange LetterlikeSymbols => UnicodeRange.Create('\u2100', '\u214F');
    public static UnicodeRange Arrows => UnicodeRange.Create('\u2190', '\u21FF');
    public static UnicodeRange MathematicalOperators => UnicodeRange.Create('\u2200', '\u22FF');
    public static UnicodeRange BoxDrawing => UnicodeRange.Create('\u2500', '\u257F');
    public static UnicodeRange MiscellaneousSymbols => UnicodeRange.Create('\u2600', '\u26FF');
    public static UnicodeRange Dingbats => UnicodeRange.Create('\u2700', '\u27BF');
    public static UnicodeRange CjkSymbolsandPunctuation => UnicodeRange.Create('\u3000', '\u303F');
    public static UnicodeRange Hiragana => UnicodeRange.Create('\u3040', '\u309F');
    public static UnicodeRange Katakana => UnicodeRange.Create('\u30A0', '\u30FF');
    public static UnicodeRange CjkUnifiedIdeographsExtensionA => UnicodeRange.Create('\u3400', '\u4DBF');
    public static UnicodeRange CjkUnifiedIdeographs => UnicodeRange.Create('\u4E00', '\u9FFF');
    public static UnicodeRange HangulSyllables => UnicodeRange.Create('\uAC00', '\uD7AF');
    public static UnicodeRange HalfwidthandFullwidthForms => UnicodeRange.Create('\uFF00', '\uFFEF');
}
