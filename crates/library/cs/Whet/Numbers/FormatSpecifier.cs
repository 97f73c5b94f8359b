using System;

namespace Whet;

/// <summary>A numeric format, read as a standard one: a letter and perhaps a precision.</summary>
internal readonly struct FormatSpecifier
{
    /// <summary>The letter in upper case, or NUL for a custom format.</summary>
    public readonly char Kind;
    public readonly bool IsLowerCase;

    /// <summary>-1 if the format gives none.</summary>
    public readonly int Precision = -1;

    public FormatSpecifier(ReadOnlySpan<char> format)
    {
        if (format.Length == 0 || format[0] == '\0')
        {
            Kind = 'G';
            return;
        }
        char letter = format[0];
        if (!char.IsAsciiLetter(letter)) return;
        int precision = 0, end = 1;
        for (; end < format.Length && char.IsAsciiDigit(format[end]); end++)
        {
            if (precision >= 100_000_000) Reject();
            precision = precision * 10 + format[end] - '0';
        }
        if (end < format.Length && format[end] != '\0') return;
        Kind = (char)(letter & ~0x20);
        IsLowerCase = letter >= 'a';
        if (format.Length > 1) Precision = precision;
    }

    public int PrecisionOr(int usual) => Precision < 0 ? usual : Precision;

    /// <summary>
    /// Whether F and N give what they give in the invariant culture, whose number of decimals is its own.
    /// </summary>
    public bool IsPlainUnder(IFormatProvider provider) =>
        Cultures.Formats(provider, Precision < 0 ? CultureTraits.InvariantFormats : CultureTraits.PlainNumbers);

    public static void Reject() => throw new FormatException("Format specifier was invalid.");
}
