using System;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>
/// Reads a custom format for a date or a time span: runs of one letter, and quoted or escaped literals.
/// </summary>
internal ref struct Pattern(ReadOnlySpan<char> format)
{
    const string Incorrect = "Input string was not in a correct format.";

    ReadOnlySpan<char> rest = format;

    /// <summary>What is wrong with the format, once reading has come to it.</summary>
    public string Problem;

    /// <summary>The repeated character, or NUL for a literal.</summary>
    public char Letter;

    /// <summary>The whole run, or what the literal stands for.</summary>
    public ReadOnlySpan<char> Text;

    public readonly char Following => rest.IsEmpty ? '\0' : rest[0];

    public static FormatException Malformed() => new(Incorrect);

    /// <summary>The first digits of the fraction of a second, where F drops the zeros at the end.</summary>
    public readonly void AppendFraction(ref TextBuffer text, long ticks)
    {
        if (Text.Length > 7) throw Malformed();
        int start = text.Length;
        IntegerText.WriteDigits((ulong)Math.Abs(ticks % TimeSpan.TicksPerSecond), ref text.Extend(7), 7);
        text.Length = start + Text.Length;
        while (Letter == 'F' && text.Length > start && text.Chars[text.Length - 1] == '0') text.Length--;
    }

    /// <summary>The runs of letters in the literals of a format.</summary>
    public static string[] WordsOf(string format)
    {
        var words = new TextBuffer(format.Length);
        for (var pattern = new Pattern(format); pattern.TryMoveNext();)
        {
            foreach (char c in pattern.Text)
                words.Append(
                    char.IsAsciiLetter(pattern.Letter) || !char.IsLetter(c) && c is not (>= '\u0E31' and <= '\u0E4E')
                        ? ' '
                        : c);
        }
        return words.Finish().Split((char[])null, StringSplitOptions.RemoveEmptyEntries);
    }

    public bool MoveNext() => TryMoveNext() || (Problem is null ? false : throw new FormatException(Problem));

    /// <summary>False at the end, and at a mistake.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool TryMoveNext()
    {
        var text = rest;
        if (text.IsEmpty) return false;
        char first = text[0];
        if (first is '\\' or '%' or '\'' or '"') return TakeMarked(first);
        int count = 1;
        while (count < text.Length && text[count] == first) count++;
        return Take(AsLetter(first), 0, count, count);
    }

    public bool TrySkip(string next) => rest.StartsWith(next) && Take(Letter, 0, 0, next.Length);

    /// <summary>A NUL that is not quoted is no literal, only a character without a meaning.</summary>
    static char AsLetter(char c) => c == '\0' ? char.MaxValue : c;

    bool TakeMarked(char mark)
    {
        if (mark is '\'' or '"') return TakeQuoted(mark);
        if (rest.Length >= 2 && mark == '\\') return Take('\0', 1, 1, 2);
        if (rest is [_, not ('%' or '\\' or '\'' or '"'), ..]) return Take(AsLetter(rest[1]), 1, 1, 2);
        Problem = Incorrect;
        return false;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    bool Take(char letter, int start, int length, int used)
    {
        Letter = letter;
        Text = rest.Slice(start, length);
        rest = rest.Slice(used);
        return true;
    }

    bool TakeQuoted(char quote)
    {
        int end = 1;
        while (end < rest.Length && rest[end] != quote && rest[end] != '\\') end++;
        if (end < rest.Length && rest[end] == quote) return Take('\0', 1, end - 1, end + 1);

        var literal = new TextBuffer(8);
        for (end = 1; end < rest.Length && rest[end] != quote; end++)
        {
            if (rest[end] != '\\' || ++end < rest.Length) literal.Append(rest[end]);
        }
        if (end >= rest.Length)
        {
            Problem = end > rest.Length
                ? Incorrect
                : "Cannot find a matching quote character for the character '" + quote + "'.";
            return false;
        }
        Take('\0', 0, 0, end + 1);
        Text = literal.Written;
        return true;
    }
}
