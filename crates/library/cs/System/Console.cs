using System.IO;
using System.Text;
using Whet;

namespace System;

// Output needs no writer, encoding or culture until the program asks for one.
public static class Console
{
    static IRedirectedOutput redirected;
    static TextReader input;
    static TextWriter output, error;

    public static void Write(char value)
    {
        if (redirected is null) StandardStreams.Write(StandardStreams.Output, ref value, 1, 0);
        else redirected.Write(value);
    }

    public static void Write(string value)
    {
        if (redirected is null) StandardStreams.Write(StandardStreams.Output, value, false);
        else redirected.Write(value);
    }

    public static void WriteLine()
    {
        if (redirected is null) StandardStreams.Write(StandardStreams.Output, "", true);
        else redirected.WriteLine();
    }

    public static void WriteLine(string value)
    {
        if (redirected is null) StandardStreams.Write(StandardStreams.Output, value, true);
        else redirected.WriteLine(value);
    }

    public static void Write(bool value) => Write(value.ToString());
    public static void Write(int value) => Write(value.ToString());
    public static void Write(uint value) => Write(value.ToString());
    public static void Write(long value) => Write(value.ToString());
    public static void Write(ulong value) => Write(value.ToString());
    public static void Write(float value) => Write(value.ToString());
    public static void Write(double value) => Write(value.ToString());
    public static void Write(decimal value) => Write(value.ToString());
    public static void Write(object value) => Write(Formatting.Describe(value, null));
    public static void Write(char[] buffer) => Write(new string(buffer));
    public static void Write(char[] buffer, int index, int count) => Write(TextErrors.Segment(buffer, index, count));
    public static void Write(ReadOnlySpan<char> value) => Write(new string(value));
    public static void Write(string format, object arg0) => Write(string.Format(format, arg0));
    public static void Write(string format, object arg0, object arg1) => Write(string.Format(format, arg0, arg1));
    public static void Write(string format, object arg0, object arg1, object arg2) => Write(string.Format(format, arg0, arg1, arg2));
    public static void Write(string format, params object[] arg) => Write(string.Format(format, arg ?? [null, null]));
    public static void Write(string format, params ReadOnlySpan<object> arg) => Write(string.Format(format, arg));

    public static void WriteLine(bool value) => WriteLine(value.ToString());
    public static void WriteLine(char value) => WriteLine(value.ToString());
    public static void WriteLine(int value) => WriteLine(value.ToString());
    public static void WriteLine(uint value) => WriteLine(value.ToString());
    public static void WriteLine(long value) => WriteLine(value.ToString());
    public static void WriteLine(ulong value) => WriteLine(value.ToString());
    public static void WriteLine(float value) => WriteLine(value.ToString());
    public static void WriteLine(double value) => WriteLine(value.ToString());
    public static void WriteLine(decimal value) => WriteLine(value.ToString());
    public static void WriteLine(object value) => WriteLine(Formatting.Describe(value, null));
    public static void WriteLine(char[] buffer) => WriteLine(new string(buffer));
    public static void WriteLine(char[] buffer, int index, int count) => WriteLine(TextErrors.Segment(buffer, index, count));
    public static void WriteLine(ReadOnlySpan<char> value) => WriteLine(new string(value));
    public static void WriteLine(string format, object arg0) => WriteLine(string.Format(format, arg0));
    public static void WriteLine(string format, object arg0, object arg1) => WriteLine(string.Format(format, arg0, arg1));
    public static void WriteLine(string format, object arg0, object arg1, object arg2) => WriteLine(string.Format(format, arg0, arg1, arg2));
    public static void WriteLine(string format, params object[] arg) => WriteLine(string.Format(format, arg ?? [null, null]));
    public static void WriteLine(string format, params ReadOnlySpan<object> arg) => WriteLine(string.Format(format, arg));

    public static int Read() { lock (In) return In.Read(); }
    public static string? ReadLine() { lock (In) return In.ReadLine(); }
    public static ConsoleKeyInfo ReadKey() => ReadKey(false);
    public static ConsoleKeyInfo ReadKey(bool intercept) => Terminal.ReadKey(intercept);

    public static TextReader In => input ?? Intrinsics.CompareExchange(ref input, new StreamReader(OpenStandardInput(), InputEncoding, false, 1 << 14), null) ?? input;
    public static TextWriter Out => output ??= new ConsoleWriter(StandardStreams.Output);
    public static TextWriter Error => error ??= new ConsoleWriter(StandardStreams.Error);
    public static bool IsInputRedirected => StandardStreams.IsTerminal(StandardStreams.Input) == 0;
    public static bool IsOutputRedirected => StandardStreams.IsTerminal(StandardStreams.Output) == 0;
    public static bool IsErrorRedirected => StandardStreams.IsTerminal(StandardStreams.Error) == 0;
    public static Encoding InputEncoding { get => field ?? Encoding.Default; set => (field, input) = (value ?? throw new ArgumentNullException(nameof(value)), null); }

    public static Encoding OutputEncoding
    {
        get => field ?? Encoding.Default;
        set
        {
            field = value ?? throw new ArgumentNullException(nameof(value));
            if (value is not UTF8Encoding) SetOut(new StreamWriter(OpenStandardOutput(), value, withPreamble: false) { AutoFlush = true });
        }
    }

    public static void SetIn(TextReader newIn) => input = newIn ?? throw new ArgumentNullException(nameof(newIn));
    public static void SetOut(TextWriter newOut) => redirected = output = newOut ?? throw new ArgumentNullException(nameof(newOut));
    public static void SetError(TextWriter newError) => error = newError ?? throw new ArgumentNullException(nameof(newError));
    public static Stream OpenStandardInput() => new ConsoleStream(StandardStreams.Input);
    public static Stream OpenStandardOutput() => new ConsoleStream(StandardStreams.Output);
    public static Stream OpenStandardError() => new ConsoleStream(StandardStreams.Error);
    public static Stream OpenStandardInput(int bufferSize) => OpenStandardInput();
    public static Stream OpenStandardOutput(int bufferSize) => OpenStandardOutput();
    public static Stream OpenStandardError(int bufferSize) => OpenStandardError();

    public static ConsoleColor ForegroundColor { get => Terminal.Foreground; set => Terminal.Foreground = value; }
    public static ConsoleColor BackgroundColor { get => Terminal.Background; set => Terminal.Background = value; }
    public static int WindowWidth { get => Terminal.Width; set => throw WindowsOnly(); }
    public static int WindowHeight { get => Terminal.Height; set => throw WindowsOnly(); }
    public static int BufferWidth { get => Terminal.Width; set => throw WindowsOnly(); }
    public static int BufferHeight { get => Terminal.Height; set => throw WindowsOnly(); }
    public static int WindowLeft { get => 0; set => throw WindowsOnly(); }
    public static int WindowTop { get => 0; set => throw WindowsOnly(); }
    public static int LargestWindowWidth => Terminal.Width;
    public static int LargestWindowHeight => Terminal.Height;
    public static int CursorSize { get => 100; set => throw WindowsOnly(); }
    public static bool CapsLock => throw WindowsOnly();
    public static bool NumberLock => throw WindowsOnly();
    public static bool KeyAvailable => Terminal.KeyAvailable;
    public static int CursorLeft { get => GetCursorPosition().Left; set => SetCursorPosition(value, CursorTop); }
    public static int CursorTop { get => GetCursorPosition().Top; set => SetCursorPosition(CursorLeft, value); }
    public static (int Left, int Top) GetCursorPosition() => Terminal.FindCursor();
    public static bool CursorVisible { get => throw WindowsOnly(); set => Terminal.Control(value ? "\e[?25h" : "\e[?25l"); }
    public static string Title { get => throw WindowsOnly(); set => Terminal.Control("\e]0;" + value + "\a"); }
    public static void ResetColor() => Terminal.ResetColor();
    public static void Beep() => Terminal.Control("\a");
    public static void Clear() => Terminal.Control("\e[3J\e[H\e[2J");
    public static void SetCursorPosition(int left, int top) => Terminal.MoveCursor(left, top);
    public static void Beep(int frequency, int duration) => throw WindowsOnly();
    public static void SetWindowSize(int width, int height) => throw WindowsOnly();
    public static void SetWindowPosition(int left, int top) => throw WindowsOnly();
    public static void SetBufferSize(int width, int height) => throw WindowsOnly();
    public static void MoveBufferArea(int sourceLeft, int sourceTop, int sourceWidth, int sourceHeight, int targetLeft, int targetTop) => throw WindowsOnly();

    /// <summary>What .NET throws on Unix. Programs call these members behind a test of the system.</summary>
    static Exception WindowsOnly() => new PlatformNotSupportedException();
}
