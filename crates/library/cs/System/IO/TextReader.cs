using System.Threading;
using System.Threading.Tasks;
using Whet;

namespace System.IO;

public abstract class TextReader : IDisposable
{
    public static TextReader Null => field ??= new NullTextReader();

    private protected virtual bool MayWait => false;

    public virtual int Peek() => -1;
    public virtual int Read() => -1;

    public virtual int Read(char[] buffer, int index, int count)
    {
        var target = TextErrors.Segment(buffer, index, count);
        int total = 0;
        for (int c; total < count && (c = Read()) >= 0;) target[total++] = (char)c;
        return total;
    }

    public virtual int Read(Span<char> buffer)
    {
        var array = new char[buffer.Length];
        int count = Read(array, 0, array.Length);
        array.AsSpan(0, count).CopyTo(buffer);
        return count;
    }

    public virtual int ReadBlock(char[] buffer, int index, int count) =>
        ReadBlock(TextErrors.Segment(buffer, index, count));

    public virtual int ReadBlock(Span<char> buffer)
    {
        int total = 0;
        for (int count; total < buffer.Length && (count = Read(buffer.Slice(total))) > 0;) total += count;
        return total;
    }

    public virtual string? ReadLine()
    {
        var line = new TextBuffer(32);
        int c;
        while ((c = Read()) is not (-1 or '\r' or '\n')) line.Append((char)c);
        if (c == '\r' && Peek() == '\n') Read();
        return c == -1 && line.Length == 0 ? null : line.Finish();
    }

    public virtual string ReadToEnd()
    {
        var text = new TextBuffer(0);
        var block = new char[4096];
        for (int count; (count = Read(block, 0, block.Length)) > 0;) text.Append(block.AsSpan(0, count));
        return text.Finish();
    }

    public virtual Task<string> ReadLineAsync() => Immediate.Read(MayWait, ReadLine);
    public virtual ValueTask<string> ReadLineAsync(CancellationToken cancellationToken) =>
        new(Immediate.Read(MayWait, ReadLine, cancellationToken));
    public virtual Task<string> ReadToEndAsync() => Immediate.Read(MayWait, ReadToEnd);
    public virtual Task<string> ReadToEndAsync(CancellationToken cancellationToken) =>
        Immediate.Read(MayWait, ReadToEnd, cancellationToken);
    public virtual Task<int> ReadAsync(char[] buffer, int index, int count) =>
        Immediate.Read(MayWait, () => Read(buffer, index, count));
    public virtual ValueTask<int> ReadAsync(Memory<char> buffer, CancellationToken cancellationToken = default) =>
        new(Immediate.Read(MayWait, () => Read(buffer.Span), cancellationToken));
    public virtual Task<int> ReadBlockAsync(char[] buffer, int index, int count) =>
        Immediate.Read(MayWait, () => ReadBlock(buffer, index, count));
    public virtual ValueTask<int> ReadBlockAsync(Memory<char> buffer, CancellationToken cancellationToken = default) =>
        new(Immediate.Read(MayWait, () => ReadBlock(buffer.Span), cancellationToken));

    public virtual void Close() => Dispose(true);
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }

    private protected static ObjectDisposedException Closed(string name) =>
        new(name, "Cannot read from a closed TextReader.");

    /// <summary>The index of the first carriage return or line feed, or -1.</summary>
    internal static int FindLineEnd(ReadOnlySpan<char> text)
    {
        for (int i = 0; i < text.Length; i++)
        {
            if (text[i] <= '\r' && text[i] is '\r' or '\n') return i;
        }
        return -1;
    }

    sealed class NullTextReader : TextReader;
}

public class StringReader : TextReader
{
    string text;
    int position;

    public StringReader(string s) => text = s ?? throw new ArgumentNullException(nameof(s));

    ReadOnlySpan<char> Rest => (text ?? throw Closed(null)).AsSpan(position);

    public override int Peek() => Rest.IsEmpty ? -1 : text[position];
    public override int Read() => Rest.IsEmpty ? -1 : text[position++];
    public override string ReadToEnd() => new(Take(int.MaxValue));

    public override int Read(char[] buffer, int index, int count)
    {
        var target = TextErrors.Segment(buffer, index, count);
        var taken = Take(count);
        taken.CopyTo(target);
        return taken.Length;
    }

    public override string? ReadLine()
    {
        if (Rest.IsEmpty) return null;
        int end = FindLineEnd(Rest);
        string line = new(Take(end < 0 ? int.MaxValue : end));
        Take(Rest is ['\r', '\n', ..] ? 2 : 1);
        return line;
    }

    protected override void Dispose(bool disposing) => text = null;

    ReadOnlySpan<char> Take(int most)
    {
        var taken = Rest.Slice(0, Math.Min(most, Rest.Length));
        position += taken.Length;
        return taken;
    }
}
