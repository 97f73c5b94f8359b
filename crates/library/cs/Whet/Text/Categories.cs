namespace Whet;

/// <summary>Sets of Unicode categories, with one bit for each UnicodeCategory.</summary>
internal static class Categories
{
    public const int Upper = 1, Lower = 2, Letter = 0x1F, Digit = 1 << 8, Number = 7 << 8, Separator = 7 << 11,
        Punctuation = 0x7F << 18, Symbol = 0xF << 25;

    public static bool Has(int code, int set) => (1 << Of(code) & set) != 0;

    [RuntimeImport("whet_unicode_category")]
    public static extern int Of(int code);
}
