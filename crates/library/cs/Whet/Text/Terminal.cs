using System;

namespace Whet;

/// <summary>Colours, the cursor and single keys, through ANSI sequences. None is sent when output is redirected.</summary>
internal static class Terminal
{
    const ConsoleColor Unknown = (ConsoleColor)(-1);

    public static ConsoleColor Foreground { get; set => field = Paint(value, 30); } = Unknown;
    public static ConsoleColor Background { get; set => field = Paint(value, 40); } = Unknown;
    public static int Width => Size() & 0xFFFF;
    public static int Height => Size() >>> 16;

    /// <summary>What has been typed and noticed, and not yet read.</summary>
    static string typed;

    public static bool KeyAvailable => !Console.IsInputRedirected ? (typed ??= Exchange("", 0)) is not null : throw new InvalidOperationException(
        "Cannot see if a key has been pressed when either application does not have a console or when console input has been redirected from a file. Try Console.In.Peek.");

    public static void Control(string sequence)
    {
        if (!Console.IsOutputRedirected) StandardStreams.Write(StandardStreams.Output, sequence, false);
    }

    public static void ResetColor() => Foreground = Background = Unknown;

    public static void MoveCursor(int left, int top)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(left);
        ArgumentOutOfRangeException.ThrowIfNegative(top);
        Control($"\e[{top + 1};{left + 1}H");
    }

    public static ConsoleKeyInfo ReadKey(bool intercept)
    {
        if (Console.IsInputRedirected)
        {
            Throw.InvalidOperation("Cannot read keys when either application does not have a console or when console input has been redirected. Try Console.Read.");
        }
        var key = Decode(NextKey());
        if (!intercept && key.KeyChar != '\0') Console.Write(key.KeyChar);
        return key;
    }

    /// <summary>The terminal answers the question as if a key had been pressed.</summary>
    public static (int Left, int Top) FindCursor()
    {
        string answer = Console.IsInputRedirected || Console.IsOutputRedirected ? null : Exchange("\e[6n", 1000);
        return answer?.Split('[', ';', 'R') is [.., var row, var column, ""] && int.TryParse(row, out int top) && int.TryParse(column, out int left) ? (left - 1, top - 1) : (0, 0);
    }

    /// <summary>An escape sequence is one key. Otherwise each character is.</summary>
    static string NextKey()
    {
        string heard = typed ?? Exchange("", -1) ?? "";
        int length = heard is [not '\e', ..] ? 1 : heard.Length;
        typed = length < heard.Length ? heard[length..] : null;
        return heard[..length];
    }

    /// <summary>Null if nothing comes in time.</summary>
    static string Exchange(string question, int milliseconds)
    {
        Span<byte> bytes = stackalloc byte[32];
        int count = ReadKeyPress(ref question.FirstChar, question.Length, ref bytes.first, bytes.length, milliseconds);
        return count == 0 ? null : Utf8.ToString(bytes.Slice(0, count));
    }

    /// <summary>ANSI numbers its colours with red and blue the other way round.</summary>
    static ConsoleColor Paint(ConsoleColor value, int first)
    {
        int color = (int)value;
        if (color is < -1 or > 15) Throw.Argument("The ConsoleColor enum value was not defined on that enum. Please use a defined color from the enum.");
        Control($"\e[{(value == Unknown ? first + 9 : first + (color >> 3) * 60 + (color >> 2 & 1 | color & 2 | color << 2 & 4))}m");
        return value;
    }

    static ConsoleKeyInfo Decode(string sent)
    {
        if (sent is ['\e', '[' or 'O', _, ..]) return new('\0', SpecialKey(sent.Substring(2)), false, false, false);
        bool alt = sent is ['\e', _, ..];
        char c = sent.Length == 0 ? '\0' : sent[alt ? 1 : 0];
        return c switch
        {
            '\n' or '\r' => new('\r', ConsoleKey.Enter, false, alt, false),
            '\x7F' => new(c, ConsoleKey.Backspace, false, alt, false),
            '\t' or '\b' or '\e' or ' ' or (>= '0' and <= '9') => new(c, (ConsoleKey)c, false, alt, false),
            >= '\x01' and <= '\x1A' => new(c, (ConsoleKey)(c | 0x40), false, alt, true),
            _ => new(c, char.IsAsciiLetter(c) ? (ConsoleKey)(c & ~0x20) : ConsoleKey.None, char.IsAsciiLetterUpper(c), alt, false),
        };
    }

    static ConsoleKey SpecialKey(string code) => code switch
    {
        "A" => ConsoleKey.UpArrow,
        "B" => ConsoleKey.DownArrow,
        "C" => ConsoleKey.RightArrow,
        "D" => ConsoleKey.LeftArrow,
        "H" or "1~" => ConsoleKey.Home,
        "F" or "4~" => ConsoleKey.End,
        "2~" => ConsoleKey.Insert,
        "3~" => ConsoleKey.Delete,
        "5~" => ConsoleKey.PageUp,
        "6~" => ConsoleKey.PageDown,
        "P" or "Q" or "R" or "S" => ConsoleKey.F1 + (code[0] - 'P'),
        _ => ConsoleKey.None,
    };

    [RuntimeImport("whet_terminal_size")]
    static extern int Size();

    [RuntimeImport("whet_read_key")]
    static extern int ReadKeyPress(ref char question, int questionLength, ref byte bytes, int length, int milliseconds);
}
