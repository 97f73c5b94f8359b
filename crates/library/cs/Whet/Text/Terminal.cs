using System;

namespace Whet;

/// <summary>Colours and the cursor, through ANSI sequences. None is sent when output is redirected.</summary>
internal static class Terminal
{
    const ConsoleColor Unknown = (ConsoleColor)(-1);

    public static ConsoleColor Foreground { get; set => field = Paint(value, 30); } = Unknown;
    public static ConsoleColor Background { get; set => field = Paint(value, 40); } = Unknown;
    public static int Width => Size() & 0xFFFF;
    public static int Height => Size() >>> 16;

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

    /// <summary>ANSI numbers its colours with red and blue the other way round.</summary>
    static ConsoleColor Paint(ConsoleColor value, int first)
    {
        int color = (int)value;
        if (color is < -1 or > 15)
            Throw.Argument(
                "The ConsoleColor enum value was not defined on that enum. Please use a defined color from the enum.");
        Control(
            $"\e[{(value == Unknown ? first + 9 : first + (color >> 3) * 60 + (color >> 2 & 1 | color & 2 | color << 2 & 4))}m");
        return value;
    }

    [RuntimeImport("whet_terminal_size")]
    static extern int Size();
}
