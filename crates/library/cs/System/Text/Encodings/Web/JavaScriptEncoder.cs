using System.Globalization;
using System.Text.Unicode;
using Whet;

namespace System.Text.Encodings.Web;

/// <summary>Which characters a JSON writer escapes.</summary>
public sealed class JavaScriptEncoder
{
    /// <summary>A bit for each ASCII character that stays as it is.</summary>
    readonly ulong lowAscii, highAscii;
    readonly bool isRelaxed;
    readonly Func<char, bool> allows;

    JavaScriptEncoder(bool isRelaxed, Func<char, bool> allows)
    {
        (this.isRelaxed, this.allows) = (isRelaxed, allows);
        for (char c = ' '; c < '\x7F'; c++)
        {
            if (c is '"' or '\\' || !isRelaxed && c is '&' or '\'' or '+' or '<' or '>' or '`' || !allows(c)) continue;
            (c < 64 ? ref lowAscii : ref highAscii) |= 1UL << c;
        }
    }

    public static JavaScriptEncoder Default => field ??= new(false, c => c < 0x80);
    public static JavaScriptEncoder UnsafeRelaxedJsonEscaping => field ??= new(true, IsPrintable);

    public static JavaScriptEncoder Create(params UnicodeRange[] allowedRanges) =>
        Create(new TextEncoderSettings(allowedRanges));

    public static JavaScriptEncoder Create(TextEncoderSettings settings)
    {
        var allowed = new Collections.BitArray(settings.Allowed);
        return new(false, c => allowed[c] && IsPrintable(c));
    }

    public string Encode(string value) =>
        EscapeForJson(value ?? throw new ArgumentNullException(nameof(value))).ToString();
    public bool WillEncode(int unicodeScalar) => unicodeScalar > char.MaxValue || !Keeps((char)unicodeScalar);

    internal bool KeepsAscii(char c) => c < 0x80 && ((c < 64 ? lowAscii : highAscii) >> c & 1) != 0;

    internal ReadOnlySpan<char> EscapeForJson(ReadOnlySpan<char> text)
    {
        var escaped = new TextBuffer(text.Length + 16);
        for (int i = 0; i < text.Length; i++)
        {
            if (Keeps(text[i]))
            {
                escaped.Append(text[i]);
                continue;
            }
            int named = (isRelaxed ? "\\\b\f\n\r\t\"" : "\\\b\f\n\r\t").IndexOf(text[i]);
            escaped.Append('\\');
            escaped.Append("u\\bfnrt\""[named + 1]);
            if (named < 0) IntegerFormat.AppendBits(ref escaped, char.IsSurrogate(text[i]) && !IsPaired(text, i)
                ? '\uFFFD' : text[i], 4, 4, lowerCase: false);
        }
        return escaped.Written;
    }

    bool Keeps(char c) => c < 0x80 ? KeepsAscii(c) : allows(c);

    static bool IsPaired(ReadOnlySpan<char> text, int i) =>
        i + 1 < text.Length && char.IsSurrogatePair(text[i], text[i + 1]) || i > 0
            && char.IsSurrogatePair(text[i - 1], text[i]);

    static bool IsPrintable(char c) =>
        c < 0x80 || c != '\uFEFF' && char.GetUnicodeCategory(c) is not (UnicodeCategory.Control
        or UnicodeCategory.Surrogate or UnicodeCategory.PrivateUse or UnicodeCategory.SpaceSeparator
        or UnicodeCategory.LineSeparator
        or UnicodeCategory.ParagraphSeparator or UnicodeCategory.OtherNotAssigned);
}

public class TextEncoderSettings
{
    internal readonly Collections.BitArray Allowed = new(char.MaxValue + 1);

    public TextEncoderSettings() { }
    public TextEncoderSettings(params UnicodeRange[] allowedRanges) => AllowRanges(allowedRanges);

    public virtual void AllowCharacter(char character) => Allowed[character] = true;
    public virtual void AllowCharacters(params char[] characters) => Array.ForEach(characters, AllowCharacter);
    public virtual void AllowRange(UnicodeRange range) => Mark(range, true);
    public virtual void AllowRanges(params UnicodeRange[] ranges) => Array.ForEach(ranges, AllowRange);
    public virtual void ForbidCharacter(char character) => Allowed[character] = false;
    public virtual void ForbidCharacters(params char[] characters) => Array.ForEach(characters, ForbidCharacter);
    public virtual void ForbidRange(UnicodeRange range) => Mark(range, false);
    public virtual void ForbidRanges(params UnicodeRange[] ranges) => Array.ForEach(ranges, ForbidRange);
    public virtual void Clear() => Allowed.SetAll(false);

    void Mark(UnicodeRange range, bool isAllowed)
    {
        for (int i = 0; i < range.Length; i++) Allowed[range.FirstCodePoint + i] = isAllowed;
    }
}
