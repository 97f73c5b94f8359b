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

    public static void Write(bool value)
        { if (redirected is null) Write(value.ToString()); else redirected.Write(value); }
    public static void Write(int value)
        { if (redirected is null) Write(value.ToString()); else redirected.Write(value); }
    public static void Write(uint value)
        { if (redirected is null) Write(value.ToString()); else redirected.Write(value); }
    public static void Write(long value)
        { if (redirected is null) Write(value.ToString()); else redirected.Write(value); }
    public static void Write(ulong value)
        { if (redirected is null) Write(value.ToString()); else redirected.Write(value); }
    public static void Write(float value)
        { if (redirected is null) Write(value.ToString()); else redirected.Write(value); }
    public static void Write(double value)
        { if (redirected is null) Write(value.ToString()); else redirected.Write(value); }
    public static void Write(decimal value)
        { if (redirected is null) Write(value.ToString()); else redirected.Write(value); }
    public static void Write(object value)
        { if (redirected is null) Write(Formatting.Describe(value, null)); else redirected.Write(value); }
    public static void Write(char[] buffer)
        { if (redirected is null) Write(new string(buffer)); else redirected.Write(buffer); }
    public static void Write(char[] buffer, int index, int count)
        { if (redirected is null) Write(TextErrors.Segment(buffer, index, count)); else redirected.Write(buffer, index,
            count); }
    public static void Write(ReadOnlySpan<char> value)
        { if (redirected is null) Write(new string(value)); else redirected.Write(value); }
    public static void Write(string format, object arg0)
        { if (redirected is null) Write(string.Format(format, arg0)); else redirected.Write(format, arg0); }
    public static void Write(string format, object arg0, object arg1)
        { if (redirected is null) Write(string.Format(format, arg0, arg1)); else redirected.Write(format, arg0, arg1); }
    public static void Write(string format, object arg0, object arg1, object arg2)
        { if (redirected is null) Write(string.Format(format, arg0, arg1, arg2)); else redirected.Write(format, arg0,
            arg1, arg2); }
    public static void Write(string format, params object[] arg)
        { if (redirected is null) Write(string.Format(format, arg ?? [null, null])); else redirected.Write(format,
            arg); }
    public static void Write(string format, params ReadOnlySpan<object> arg)
        { if (redirected is null) Write(string.Format(format, arg)); else redirected.Write(format, arg); }

    public static void WriteLine(bool value)
        { if (redirected is null) WriteLine(value.ToString()); else redirected.WriteLine(value); }
    public static void WriteLine(char value)
        { if (redirected is null) WriteLine(value.ToString()); else redirected.WriteLine(value); }
    public static void WriteLine(int value)
        { if (redirected is null) WriteLine(value.ToString()); else redirected.WriteLine(value); }
    public static void WriteLine(uint value)
        { if (redirected is null) WriteLine(value.ToString()); else redirected.WriteLine(value); }
    public static void WriteLine(long value)
        { if (redirected is null) WriteLine(value.ToString()); else redirected.WriteLine(value); }
    public static void WriteLine(ulong value)
        { if (redirected is null) WriteLine(value.ToString()); else redirected.WriteLine(value); }
    public static void WriteLine(float value)
        { if (redirected is null) WriteLine(value.ToString()); else redirected.WriteLine(value); }
    public static void WriteLine(double value)
        { if (redirected is null) WriteLine(value.ToString()); else redirected.WriteLine(value); }
    public static void WriteLine(decimal value)
        { if (redirected is null) WriteLine(value.ToString()); else redirected.WriteLine(value); }
    public static void WriteLine(object value)
        { if (redirected is null) WriteLine(Formatting.Describe(value, null)); else redirected.WriteLine(value); }
    public static void WriteLine(char[] buffer)
        { if (redirected is null) WriteLine(new string(buffer)); else redirected.WriteLine(buffer); }
    public static void WriteLine(char[] buffer, int index, int count)
        { if (redirected is null) WriteLine(TextErrors.Segment(buffer, index, count)); else redirected.WriteLine(buffer,
            index, count); }
    public static void WriteLine(ReadOnlySpan<char> value)
        { if (redirected is null) WriteLine(new string(value)); else redirected.WriteLine(value); }
    public static void WriteLine(string format, object arg0)
        { if (redirected is null) WriteLine(string.Format(format, arg0)); else redirected.WriteLine(format, arg0); }
    public static void WriteLine(string format, object arg0, object arg1)
        { if (redirected is null) WriteLine(string.Format(format, arg0, arg1)); else redirected.WriteLine(format, arg0,
            arg1); }
    public static void WriteLine(string format, object arg0, object arg1, object arg2)
        { if (redirected is null) WriteLine(string.Format(format, arg0, arg1, arg2)); else redirected.WriteLine(format,
            arg0, arg1, arg2); }
    public static void WriteLine(string format, params object[] arg)
        { if (redirected is null) WriteLine(string.Format(format, arg ?? [null, null])); else redirected.WriteLine(
            format, arg); }
    public static void WriteLine(string format, params ReadOnlySpan<object> arg)
        { if (redirected is null) WriteLine(string.Format(format, arg)); else redirected.WriteLine(format, arg); }

    public static int Read() { lock (In) return In.Read(); }
    public static string? ReadLine() { lock (In) return In.ReadLine(); }
    public static ConsoleKeyInfo ReadKey() => ReadKey(false);
    public static ConsoleKeyInfo ReadKey(bool intercept) => Keyboard.ReadKey(intercept);

    public static TextReader In =>
        input
            ?? Intrinsics.CompareExchange(
                ref input, new StreamReader(OpenStandardInput(), InputEncoding, false, 1 << 14), null)
            ?? input;
    public static TextWriter Out => output ??= new ConsoleWriter(StandardStreams.Output);
    public static TextWriter Error => error ??= new ConsoleWriter(StandardStreams.Error);
    public static bool IsInputRedirected => StandardStreams.IsTerminal(StandardStreams.Input) == 0;
    public static bool IsOutputRedirected => StandardStreams.IsTerminal(StandardStreams.Output) == 0;
    public static bool IsErrorRedirected => StandardStreams.IsTerminal(StandardStreams.Error) == 0;
    public static Encoding InputEncoding
    {
        get => field ?? Encoding.Default;
        set => (field, input) = (value ?? throw new ArgumentNullException(nameof(value)), null);
    }

    public static Encoding OutputEncoding
    {
        get => field ?? Encoding.Default;
        set
        {
            field = value ?? throw new ArgumentNullException(nameof(value));
            if (value is not UTF8Encoding)
                SetOut(new StreamWriter(OpenStandardOutput(), value, withPreamble: false) { AutoFlush = true });
        }
    }

    public static void SetIn(TextReader newIn) => input = newIn ?? throw new ArgumentNullException(nameof(newIn));
    public static void SetOut(TextWriter newOut) =>
        redirected = output = TextWriter.Synchronized(newOut ?? throw new ArgumentNullException(nameof(newOut)));
    public static void SetError(TextWriter newError) =>
        error = TextWriter.Synchronized(newError ?? throw new ArgumentNullException(nameof(newError)));
    public static Stream OpenStandardInput() => new ConsoleStream(StandardStreams.Input);
    public static Stream OpenStandardOutput() => new ConsoleStream(StandardStreams.Output);
    public static Stream OpenStandardError() => new ConsoleStream(StandardStreams.Error);
    public static Stream OpenStandardInput(int bufferSize) => OpenStandardInput();
    public static Stream OpenStandardOutput(int bufferSize) => OpenStandardOutput();
    public static Stream OpenStandardError(int bufferSize) => OpenStandardError();

    public static ConsoleColor ForegroundColor { get => Terminal.Foreground; set => Terminal.Foreground = value; }
    public static ConsoleColor BackgroundColor { get => Terminal.Background; set => Terminal.Background = value; }
    public static int WindowWidth { get => Terminal.Width; set => SetWindowSize(value, WindowHeight); }
    public static int WindowHeight { get => Terminal.Height; set => SetWindowSize(WindowWidth, value); }
    public static int BufferWidth
    {
        get => Platform.IsWindows ? ConsoleWindow.Current.BufferWidth : Terminal.Width;
        set => SetBufferSize(value, BufferHeight);
    }
    public static int BufferHeight
    {
        get => Platform.IsWindows ? ConsoleWindow.Current.BufferHeight : Terminal.Height;
        set => SetBufferSize(BufferWidth, value);
    }
    public static int WindowLeft
    {
        get => Platform.IsWindows ? ConsoleWindow.Current.Left : 0;
        set => SetWindowPosition(value, WindowTop);
    }
    public static int WindowTop
    {
        get => Platform.IsWindows ? ConsoleWindow.Current.Top : 0;
        set => SetWindowPosition(WindowLeft, value);
    }
    public static int LargestWindowWidth => Platform.IsWindows ? ConsoleWindow.Current.LargestWidth : Terminal.Width;
    public static int LargestWindowHeight => Platform.IsWindows ? ConsoleWindow.Current.LargestHeight : Terminal.Height;
    public static int CursorSize
    {
        get => Platform.IsWindows ? ConsoleWindow.Current.CursorSize : 100;
        set => ConsoleWindow.ResizeCursor(value);
    }
    public static bool CapsLock => throw (Platform.IsWindows ? Platform.Lacks() : new PlatformNotSupportedException());
    public static bool NumberLock =>
        throw (Platform.IsWindows ? Platform.Lacks() : new PlatformNotSupportedException());
    public static bool KeyAvailable => Keyboard.KeyAvailable;
    public static bool TreatControlCAsInput { get => Keyboard.HasControlC; set => Keyboard.HasControlC = value; }
    public static event ConsoleCancelEventHandler CancelKeyPress
        { add => CancelKeys.Add(value); remove => CancelKeys.Remove(value); }
    public static int CursorLeft { get => GetCursorPosition().Left; set => SetCursorPosition(value, CursorTop); }
    public static int CursorTop { get => GetCursorPosition().Top; set => SetCursorPosition(CursorLeft, value); }
    public static (int Left, int Top) GetCursorPosition() => Keyboard.FindCursor();
    public static bool CursorVisible
    {
        get => ConsoleWindow.Current.CursorIsVisible != 0;
        set => Terminal.Control(value ? "\e[?25h" : "\e[?25l");
    }
    public static string Title { get => ConsoleWindow.Title; set => Terminal.Control("\e]0;" + value + "\a"); }
    public static void ResetColor() => Terminal.ResetColor();
    public static void Beep() => Terminal.Control("\a");
    public static void Clear() => Terminal.Control("\e[3J\e[H\e[2J");
    public static void SetCursorPosition(int left, int top) => Terminal.MoveCursor(left, top);
    public static void Beep(int frequency, int duration) => ConsoleWindow.Beep(frequency, duration);
    public static void SetWindowSize(int width, int height) => ConsoleWindow.Resize(width, height);
    public static void SetWindowPosition(int left, int top) => ConsoleWindow.Move(left, top);
    public static void SetBufferSize(int width, int height) => ConsoleWindow.ResizeBuffer(width, height);
    public static void MoveBufferArea(
        int sourceLeft, int sourceTop, int sourceWidth, int sourceHeight, int targetLeft, int targetTop) =>
        MoveBufferArea(
            sourceLeft, sourceTop, sourceWidth, sourceHeight, targetLeft, targetTop, ' ', ConsoleColor.Black,
            BackgroundColor);
    public static void MoveBufferArea(int sourceLeft, int sourceTop, int sourceWidth, int sourceHeight, int targetLeft,
        int targetTop, char sourceChar, ConsoleColor sourceForeColor, ConsoleColor sourceBackColor) =>
        throw (Platform.IsWindows ? Platform.Lacks() : new PlatformNotSupportedException());
}
