namespace System.Text.Encodings.Web;

/// <summary>Which characters a JSON writer escapes.</summary>
public sealed class JavaScriptEncoder
{
    readonly bool isRelaxed;

    JavaScriptEncoder(bool isRelaxed) => this.isRelaxed = isRelaxed;

    public static JavaScriptEncoder Default { get; } = new(false);
    public static JavaScriptEncoder UnsafeRelaxedJsonEscaping { get; } = new(true);

    internal bool IsRelaxed => isRelaxed;

    internal bool Escapes(char c)
    {
        if (c < 0x80) return c is < ' ' or '"' or '\\' or '\x7F' || !isRelaxed && c is '&' or '\'' or '+' or '<' or '>' or '`';
        return !isRelaxed || c == '\uFEFF' || char.GetUnicodeCategory(c) is Globalization.UnicodeCategory.Control
            or Globalization.UnicodeCategory.Surrogate or Globalization.UnicodeCategory.PrivateUse
            or Globalization.UnicodeCategory.SpaceSeparator or Globalization.UnicodeCategory.LineSeparator
            or Globalization.UnicodeCategory.ParagraphSeparator or Globalization.UnicodeCategory.OtherNotAssigned;
    }
}
