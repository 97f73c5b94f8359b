using Whet;

namespace System.Globalization;

public sealed class TextInfo
{
    internal TextInfo(string cultureName, string listSeparator) => (CultureName, ListSeparator) = (cultureName, listSeparator);

    public string CultureName { get; }
    public string ListSeparator { get; }

    public char ToLower(char c) => char.ToLower(c);
    public char ToUpper(char c) => char.ToUpper(c);
    public string ToLower(string str) => (str ?? throw new ArgumentNullException(nameof(str))).ToLower();
    public string ToUpper(string str) => (str ?? throw new ArgumentNullException(nameof(str))).ToUpper();

    /// <summary>A word that is all in capitals is taken for an acronym, and kept.</summary>
    public string ToTitleCase(string str)
    {
        ArgumentNullException.ThrowIfNull(str);
        var text = new TextBuffer(str.Length);
        for (int start = 0, end; start < str.Length; start = end)
        {
            end = start + 1;
            if (!char.IsLetter(str[start]))
            {
                text.Append(str[start]);
                continue;
            }
            bool hasLower = char.IsLower(str[start]);
            for (; end < str.Length && !EndsWord(str[end]); end++) hasLower |= char.IsLower(str[end]);
            string rest = str[(start + 1)..end];
            text.Append(ToUpper(str[start]));
            text.Append(hasLower ? rest.ToLower() : rest);
        }
        return text.Finish();
    }

    static bool EndsWord(char c) =>
        c != '\'' && Categories.Has(c, Categories.Separator | Categories.Punctuation | Categories.Symbol | 1 << (int)UnicodeCategory.Control | 1 << (int)UnicodeCategory.Format);
}
