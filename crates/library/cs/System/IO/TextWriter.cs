using System.Globalization;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Whet;

namespace System.IO;

public abstract class TextWriter : IDisposable, IAsyncDisposable, IRedirectedOutput
{
    readonly IFormatProvider provider;

    protected char[] CoreNewLine = Platform.IsWindows ? ['\r', '\n'] : ['\n'];

    protected TextWriter() { }
    protected TextWriter(IFormatProvider formatProvider) => provider = formatProvider;

    public static TextWriter Null => field ??= new NullTextWriter();

    public abstract Encoding Encoding { get; }
    public virtual IFormatProvider FormatProvider => provider ?? CultureInfo.CurrentCulture;
    internal bool HasUsualNewLine => Platform.IsWindows ? CoreNewLine is ['\r', '\n'] : CoreNewLine is ['\n'];
    public virtual string NewLine
    {
        get => new(CoreNewLine);
        set => CoreNewLine = (value ?? Environment.NewLine).ToCharArray();
    }

    public virtual void Flush() { }
    public virtual void Close() => Dispose(true);
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }

    // Each of these falls back on the one before, so a derived class needs to override only the first.
    public virtual void Write(char value) { }

    public virtual void Write(char[] buffer, int index, int count)
    {
        foreach (char c in TextErrors.Segment(buffer, index, count)) Write(c);
    }

    public virtual void Write(char[] buffer)
    {
        if (buffer is not null) Write(buffer, 0, buffer.Length);
    }

    public virtual void Write(ReadOnlySpan<char> buffer) => Write(buffer.ToArray(), 0, buffer.Length);

    public virtual void Write(string value)
    {
        if (value is not null) Write(value.ToCharArray());
    }

    public virtual void Write(StringBuilder value) => Write((value?.ToString()).AsSpan());
    public virtual void Write(bool value) => Write(value.ToString());
    public virtual void Write(int value) => Write(Text(value));
    public virtual void Write(uint value) => Write(Text(value));
    public virtual void Write(long value) => Write(Text(value));
    public virtual void Write(ulong value) => Write(Text(value));
    public virtual void Write(float value) => Write(Text(value));
    public virtual void Write(double value) => Write(Text(value));
    public virtual void Write(decimal value) => Write(Text(value));
    public virtual void Write(string format, object arg0) => Write(string.Format(FormatProvider, format, arg0));
    public virtual void Write(string format, object arg0, object arg1) =>
        Write(string.Format(FormatProvider, format, arg0, arg1));
    public virtual void Write(string format, object arg0, object arg1, object arg2) =>
        Write(string.Format(FormatProvider, format, arg0, arg1, arg2));
    public virtual void Write(string format, params object[] arg) => Write(string.Format(FormatProvider, format, arg));
    public virtual void Write(string format, params ReadOnlySpan<object> arg) =>
        Write(string.Format(FormatProvider, format, arg));

    public virtual void Write(object value)
    {
        if (value is not null) Write(Formatting.Describe(value, FormatProvider));
    }

    public virtual void WriteLine() => Write(CoreNewLine);
    public virtual void WriteLine(char value) { Write(value); WriteLine(); }
    public virtual void WriteLine(char[] buffer) { Write(buffer); WriteLine(); }
    public virtual void WriteLine(char[] buffer, int index, int count) { Write(buffer, index, count); WriteLine(); }
    public virtual void WriteLine(ReadOnlySpan<char> buffer) { Write(buffer); WriteLine(); }
    public virtual void WriteLine(StringBuilder value) { Write(value); WriteLine(); }
    public virtual void WriteLine(bool value) { Write(value); WriteLine(); }
    public virtual void WriteLine(int value) { Write(value); WriteLine(); }
    public virtual void WriteLine(uint value) { Write(value); WriteLine(); }
    public virtual void WriteLine(long value) { Write(value); WriteLine(); }
    public virtual void WriteLine(ulong value) { Write(value); WriteLine(); }
    public virtual void WriteLine(float value) { Write(value); WriteLine(); }
    public virtual void WriteLine(double value) { Write(value); WriteLine(); }
    public virtual void WriteLine(decimal value) { Write(value); WriteLine(); }
    public virtual void WriteLine(string format, object arg0) => WriteLine(string.Format(FormatProvider, format, arg0));
    public virtual void WriteLine(string format, object arg0, object arg1) =>
        WriteLine(string.Format(FormatProvider, format, arg0, arg1));
    public virtual void WriteLine(string format, object arg0, object arg1, object arg2) =>
        WriteLine(string.Format(FormatProvider, format, arg0, arg1, arg2));
    public virtual void WriteLine(string format, params object[] arg) =>
        WriteLine(string.Format(FormatProvider, format, arg));
    public virtual void WriteLine(string format, params ReadOnlySpan<object> arg) =>
        WriteLine(string.Format(FormatProvider, format, arg));

    public virtual void WriteLine(string value)
    {
        if (value is not null) Write(value);
        Write(HasUsualNewLine ? Environment.NewLine : new string(CoreNewLine));
    }

    public virtual void WriteLine(object value)
    {
        if (value is null) WriteLine();
        else WriteLine(Formatting.Describe(value, FormatProvider));
    }

    public virtual Task WriteAsync(char value) => Defer(() => Write(value));
    public virtual Task WriteAsync(string value) => Defer(() => Write(value));
    public virtual Task WriteAsync(char[] buffer, int index, int count) => Defer(() => Write(buffer, index, count));
    public virtual Task WriteAsync(ReadOnlyMemory<char> buffer, CancellationToken cancellationToken = default) =>
        Defer(() => Write(buffer.Span), cancellationToken);
    public Task WriteAsync(char[] buffer) => Defer(() => Write(buffer));
    public virtual Task WriteAsync(StringBuilder value, CancellationToken cancellationToken = default) =>
        Defer(() => Write(value), cancellationToken);
    public virtual Task WriteLineAsync() => Defer(WriteLine);
    public virtual Task WriteLineAsync(char value) => Defer(() => WriteLine(value));
    public virtual Task WriteLineAsync(string value) => Defer(() => WriteLine(value));
    public virtual Task WriteLineAsync(char[] buffer, int index, int count) =>
        Defer(() => WriteLine(buffer, index, count));
    public virtual Task WriteLineAsync(StringBuilder value, CancellationToken cancellationToken = default) =>
        Defer(() => WriteLine(value), cancellationToken);
    public virtual Task WriteLineAsync(ReadOnlyMemory<char> buffer, CancellationToken cancellationToken = default) =>
        Defer(() => WriteLine(buffer.Span), cancellationToken);
    public virtual Task FlushAsync() => Defer(Flush);
    public virtual Task FlushAsync(CancellationToken cancellationToken) => Defer(Flush, cancellationToken);
    public virtual ValueTask DisposeAsync() => new(Immediate.Do(Dispose));

    /// <summary>Makes the asynchronous form of some writing.</summary>
    private protected virtual Task Defer(Action work, CancellationToken token = default) => Immediate.Do(work, token);

    public static TextWriter Synchronized(TextWriter writer) => writer is SynchronizedWriter or ConsoleWriter ? writer
        : new SynchronizedWriter(writer ?? throw new ArgumentNullException(nameof(writer)));

    private protected static ObjectDisposedException Closed(string name) =>
        new(name, "Cannot write to a closed TextWriter.");

    string Text<T>(T value) where T : IFormattable =>
        FormatProvider is var own && own == CultureInfo.CurrentCulture ? value.ToString() : value.ToString(null, own);

    sealed class NullTextWriter : TextWriter
    {
        public override Encoding Encoding => Encoding.Unicode;
    }
}
