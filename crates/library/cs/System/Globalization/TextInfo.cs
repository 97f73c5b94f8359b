using Whet;
using Fact = Whet.CultureData.Fact;

namespace System.Globalization;

public sealed class TextInfo : ICloneable
{
    readonly CultureData data;

    internal TextInfo(CultureData data, bool readOnly) => (this.data, IsReadOnly) = (data, readOnly);

    public string CultureName => data.Name;
    public bool IsReadOnly { get; private set; }
    public bool IsRightToLeft => data.Number(Fact.IsRightToLeft) != 0;
    public int LCID => data.Number(Fact.Id);
    public int ANSICodePage => data.Number(Fact.AnsiCodePage);
    public int OEMCodePage => data.Number(Fact.OemCodePage);

    public string ListSeparator
    {
        get => field ??= data[Fact.ListSeparator];
        set
        {
            ArgumentNullException.ThrowIfNull(value);
            CultureInfo.CheckWritable(IsReadOnly);
            field = value;
        }
    }

    public static TextInfo ReadOnly(TextInfo textInfo) =>
        textInfo.IsReadOnly ? textInfo : textInfo.Copy(readOnly: true);

    public char ToLower(char c) => Casing.Change(c, upper: false, data.Traits);
    public char ToUpper(char c) => Casing.Change(c, upper: true, data.Traits);
    public string ToLower(string str) =>
        Casing.Change(str ?? throw new ArgumentNullException(nameof(str)), upper: false, data.Traits);
    public string ToUpper(string str) =>
        Casing.Change(str ?? throw new ArgumentNullException(nameof(str)), upper: true, data.Traits);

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
            text.Append(ToUpper(str[start]));
            bool isDutchPair = data.Name.StartsWith("nl-", StringComparison.Ordinal)
                && str.AsSpan(start).StartsWith("ij", StringComparison.OrdinalIgnoreCase);
            if (isDutchPair) text.Append('J');
            string rest = str[(start + (isDutchPair ? 2 : 1))..end];
            text.Append(hasLower ? ToLower(rest) : rest);
        }
        return text.Finish();
    }

    public object Clone() => Copy(readOnly: false);
    public override bool Equals(object obj) => obj is TextInfo other && CultureName == other.CultureName;
    public override int GetHashCode() => CultureName.GetHashCode();
    public override string ToString() => "TextInfo - " + CultureName;

    internal TextInfo Copy(bool readOnly)
    {
        var copy = (TextInfo)MemberwiseClone();
        copy.IsReadOnly = readOnly;
        return copy;
    }

    static bool EndsWord(char c) =>
        c != '\'' && Categories.Has(c,
            Categories.Separator | Categories.Punctuation | Categories.Symbol | 1 << (int)UnicodeCategory.Control
                | 1 << (int)UnicodeCategory.Format);
}
