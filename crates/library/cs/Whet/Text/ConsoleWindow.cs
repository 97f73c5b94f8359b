using System;
using System.IO;

namespace Whet;

/// <summary>The parts of Console that only Windows has. Elsewhere they throw, as on .NET.</summary>
internal struct ConsoleWindow
{
    public short Left, Top, Width, Height, BufferWidth, BufferHeight, LargestWidth, LargestHeight;
    public short CursorSize, CursorIsVisible;

    public static ConsoleWindow Current
    {
        get
        {
            if (!Platform.IsWindows) throw new PlatformNotSupportedException();
            Check(Read(out ConsoleWindow window));
            return window;
        }
        set => Check(Change(Current, value));
    }

    public static string Title =>
        Platform.IsWindows ? NativeCalls.Take(ReadTitle()) : throw new PlatformNotSupportedException();

    public static void Move(int left, int top) =>
        Current = Current with { Left = Within(left, 0, nameof(left)), Top = Within(top, 0, nameof(top)) };

    public static void Resize(int width, int height) =>
        Current = Current with { Width = Within(width, 1, nameof(width)), Height = Within(height, 1, nameof(height)) };

    public static void ResizeBuffer(int width, int height)
    {
        ConsoleWindow now = Current;
        now.BufferWidth = Within(width, now.Left + now.Width, nameof(width));
        now.BufferHeight = Within(height, now.Top + now.Height, nameof(height));
        Current = now;
    }

    public static void ResizeCursor(int value) =>
        Current = Current with { CursorSize = Within(value, 1, nameof(value), 100) };

    public static void Beep(int frequency, int duration)
    {
        if (!Platform.IsWindows) throw new PlatformNotSupportedException();
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(duration);
        Sound(Within(frequency, 37, nameof(frequency), short.MaxValue), duration);
    }

    static short Within(int value, int least, string name, int most = short.MaxValue - 1)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(value, least, name);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(value, most, name);
        return (short)value;
    }

    static void Check(int error)
    {
        if (error != 0) throw new IOException(NativeCalls.Describe(error), unchecked((int)0x80070000) | error);
    }

    [RuntimeImport("whet_window_read")]
    static extern int Read(out ConsoleWindow window);

    [RuntimeImport("whet_window_change")]
    static extern int Change(in ConsoleWindow old, in ConsoleWindow changed);

    [RuntimeImport("whet_window_title")]
    static extern nint ReadTitle();

    [RuntimeImport("whet_beep")]
    static extern void Sound(int hertz, int milliseconds);
}
