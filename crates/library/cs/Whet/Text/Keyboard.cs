using System;

namespace Whet;

/// <summary>What a terminal sends: single keys, as xterm encodes them, and where its cursor is.</summary>
internal static class Keyboard
{
    /// <summary>What has been typed and noticed, and not yet read.</summary>
    static string typed = "";

    public static bool HasControlC
    {
        get;
        set
        {
            if (!Console.IsInputRedirected) TreatControlC((field = value) ? 1 : 0);
        }
    }

    public static bool KeyAvailable => !Console.IsInputRedirected ? typed != "" || Listen("", 0)
        : throw new InvalidOperationException("Cannot see if a key has been pressed when either application does not "
            + "have a console or when console input has been redirected from a file. Try Console.In.Peek.");

    public static ConsoleKeyInfo ReadKey(bool intercept)
    {
        if (Console.IsInputRedirected)
        {
            Throw.InvalidOperation("Cannot read keys when either application does not have a console or when console "
                + "input has been redirected. Try Console.Read.");
        }
        if (typed == "" && !Listen("", -1)) return default;
        ConsoleKeyInfo key = Decode(typed, out int length);
        typed = typed[length..];
        if (!intercept && key.KeyChar != '\0') Console.Write(key.KeyChar);
        return key;
    }

    /// <summary>The terminal's answer comes among the keys, which are kept.</summary>
    public static (int Left, int Top) FindCursor()
    {
        if (Console.IsInputRedirected || Console.IsOutputRedirected) return default;
        for (string question = "\e[6n"; Listen(question, 1000); question = "")
        {
            for (int start = 0; (start = typed.IndexOf('\e', start)) >= 0; start++)
            {
                if (Sequence(typed.AsSpan(start), out int row, out int column, out int length) != 'R') continue;
                typed = typed.Remove(start, length);
                return (column - 1, row - 1);
            }
        }
        return default;
    }

    /// <summary>False if nothing comes in time.</summary>
    static bool Listen(string question, int milliseconds)
    {
        Span<byte> bytes = stackalloc byte[4096];
        int count = ReadKeyPress(ref question.FirstChar, question.Length, ref bytes.first, bytes.length, milliseconds);
        typed += Utf8.ToString(bytes[..count]);
        return count > 0;
    }

    static ConsoleKeyInfo Decode(ReadOnlySpan<char> sent, out int length)
    {
        char last = Sequence(sent, out int number, out int modifiers, out length);
        if (SpecialKey(last, number) is not ConsoleKey.None and var key)
        {
            int held = last == 'Z' ? 1 : Math.Max(modifiers - 1, 0);
            return new('\0', key, (held & 1) != 0, (held & 2) != 0, (held & 4) != 0);
        }
        bool alt = sent is ['\e', not '\e'];
        length = alt ? 2 : 1;
        char c = sent[length - 1];
        return c switch
        {
            '\n' or '\r' => new('\r', ConsoleKey.Enter, false, alt, false),
            '\x7F' or '\b' => new(Platform.IsWindows ? '\b' : c, ConsoleKey.Backspace, false, alt, c == '\b'),
            '\t' or '\e' or ' ' or (>= '0' and <= '9') => new(c, (ConsoleKey)c, false, alt, false),
            >= '\x01' and <= '\x1A' => new(c, (ConsoleKey)(c | 0x40), false, alt, true),
            '\0' => new(c, ConsoleKey.D2, false, alt, true),
            >= '\x1C' and <= '\x1F' => new('\0', ConsoleKey.D4 + (c - '\x1C'), false, alt, true),
            _ => new(c, PlainKey(c), char.IsAsciiLetterUpper(c), alt, false),
        };
    }

    /// <summary>Reads `ESC [ first ; second last`, and gives its last character, or zero if there is none.</summary>
    static char Sequence(ReadOnlySpan<char> sent, out int first, out int second, out int length)
    {
        (first, second, length) = (0, 0, 2);
        if (sent is not ['\e', '[' or 'O', ..]) return '\0';
        for (bool isSecond = false; length < sent.Length;)
        {
            char c = sent[length++];
            if (c == ';') isSecond = true;
            else if (!char.IsAsciiDigit(c)) return c;
            else if (isSecond) second = second * 10 + (c - '0');
            else first = first * 10 + (c - '0');
        }
        return '\0';
    }

    static ConsoleKey PlainKey(char c) => c switch
    {
        '*' => ConsoleKey.Multiply,
        '+' => ConsoleKey.Add,
        '-' => ConsoleKey.Subtract,
        '/' => ConsoleKey.Divide,
        ',' => ConsoleKey.OemComma,
        '.' => ConsoleKey.OemPeriod,
        _ => char.IsAsciiLetter(c) ? (ConsoleKey)(c & ~0x20) : ConsoleKey.None,
    };

    static ConsoleKey SpecialKey(char last, int number) => (last, number) switch
    {
        ('A', _) => ConsoleKey.UpArrow,
        ('B', _) => ConsoleKey.DownArrow,
        ('C', _) => ConsoleKey.RightArrow,
        ('D', _) => ConsoleKey.LeftArrow,
        ('Z', _) => ConsoleKey.Tab,
        ('H', _) or ('~', 1 or 7) => ConsoleKey.Home,
        ('F', _) or ('~', 4 or 8) => ConsoleKey.End,
        ('~', 2) => ConsoleKey.Insert,
        ('~', 3) => ConsoleKey.Delete,
        ('~', 5) => ConsoleKey.PageUp,
        ('~', 6) => ConsoleKey.PageDown,
        (>= 'P' and <= 'S', _) => ConsoleKey.F1 + (last - 'P'),
        ('~', >= 11 and <= 15) => ConsoleKey.F1 + (number - 11),
        ('~', >= 17 and <= 21) => ConsoleKey.F6 + (number - 17),
        ('~', >= 23 and <= 26) => ConsoleKey.F11 + (number - 23),
        _ => ConsoleKey.None,
    };

    [RuntimeImport("whet_read_key")]
    static extern int ReadKeyPress(ref char question, int questionLength, ref byte bytes, int length, int milliseconds);

    [RuntimeImport("whet_treat_control_c")]
    static extern void TreatControlC(int asInput);
}
