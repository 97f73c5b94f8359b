using System;

namespace Whet;

/// <summary>Reads a custom format for a date or a time span: runs of one letter, and quoted or escaped literals.</summary>
internal ref struct Pattern(ReadOnlySpan<char> format)
{
    ReadOnlySpan<char> rest = format;

    /// <summary>The repeated character, or NUL for a literal.</summary>
    public char Letter;

    /// <summary>The whole run, or what the literal stands for.</summary>
    public ReadOnlySpan<char> Text;

    public readonly char Following => rest.IsEmpty ? '\0' : rest[0];

    public static FormatException Malformed() => new("Input string was not in a correct format.");

    /// <summary>The first digits of the fraction of a second, where F drops the zeros at the end.</summary>
    public readonly void AppendFraction(ref TextBuffer text, long ticks)
    {
        if (Text.Length > 7) throw Malformed();
        int start = text.Length;
        IntegerText.Append(ref text, (ulong)Math.Abs(ticks % TimeSpan.TicksPerSecond), 7);
        text.Length = start + Text.Length;
        while (Letter == 'F' && text.Length > start && text.Chars[text.Length - 1] == '0') text.Length--;
    }

    public bool MoveNext()
    {
        if (rest.IsEmpty) return false;
        char first = rest[0];
        if (first is '\\' or '%')
        {
            if (rest.Length < 2 || first == '%' && rest[1] == '%') throw Malformed();
            return Take(first == '%' ? rest[1] : '\0', 1, 1, 2);
        }
        if (first is '\'' or '"') return TakeQuoted(first);
        int count = 1;
        while (count < rest.Length && rest[count] == first) count++;
        return Take(first, 0, count, count);
    }

    bool Take(char letter, int start, int length, int used)
    {
        Letter = letter;
        Text = rest.Slice(start, length);
        rest = rest.Slice(used);
        return true;
    }

    bool TakeQuoted(char quote)
    {
        var literal = new TextBuffer(8);
        for (int i = 1; i < rest.Length; i++)
        {
            if (rest[i] == quote)
            {
                Take('\0', 0, 0, i + 1);
                Text = literal.Written;
                return true;
            }
            if (rest[i] == '\\' && ++i == rest.Length) throw Malformed();
            literal.Append(rest[i]);
        }
        throw new FormatException($"Cannot find a matching quote character for the character '{quote}'.");
    }
}
