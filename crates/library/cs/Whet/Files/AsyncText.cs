using System;
using System.IO;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Whet;

/// <summary>The asynchronous forms of a StreamReader whose stream may keep it waiting.</summary>
internal static class AsyncText
{
    public static async ValueTask<string> ReadLine(StreamReader reader, CancellationToken token)
    {
        string line = null;
        StringBuilder earlier = null;
        while (await HasChars(reader, token).ConfigureAwait(false))
        {
            if (line is not null) (earlier ??= new()).Append(line);
            int length = TextReader.FindLineEnd(reader.Buffered);
            line = new(reader.Consume(length < 0 ? int.MaxValue : length));
            if (length < 0) continue;
            if (reader.Consume(1) is "\r" && await HasChars(reader, token).ConfigureAwait(false)
                && reader.Buffered[0] == '\n') reader.Consume(1);
            break;
        }
        return earlier?.Append(line).ToString() ?? line;
    }

    public static async Task<string> ReadToEnd(StreamReader reader, CancellationToken token)
    {
        var text = new StringBuilder();
        while (await HasChars(reader, token).ConfigureAwait(false)) text.Append(reader.Consume(int.MaxValue));
        return text.ToString();
    }

    public static async ValueTask<int> Read(
        StreamReader reader, Memory<char> target, bool untilFull, CancellationToken token)
    {
        int total = 0;
        while (total < target.Length && (untilFull || total == 0)
            && await HasChars(reader, token).ConfigureAwait(false))
        {
            ReadOnlySpan<char> part = reader.Consume(target.Length - total);
            part.CopyTo(target.Span[total..]);
            total += part.Length;
        }
        return total;
    }

    static async ValueTask<bool> HasChars(StreamReader reader, CancellationToken token)
    {
        token.ThrowIfCancellationRequested();
        for (int read = -1; reader.Buffered.IsEmpty && read != 0;)
            reader.Decode(read = await reader.BaseStream.ReadAsync(reader.Room, token).ConfigureAwait(false));
        return !reader.Buffered.IsEmpty;
    }
}
