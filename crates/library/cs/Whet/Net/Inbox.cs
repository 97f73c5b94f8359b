using System;
using System.IO;
using System.Threading.Tasks;

namespace Whet.Net;

/// <summary>Bytes that have been read from a stream and not yet used.</summary>
internal sealed class Inbox(Stream stream, int capacity)
{
    byte[] bytes = new byte[capacity];
    int start, end;

    public Span<byte> Unread => bytes.AsSpan(start..end);
    public int Count => end - start;

    public Span<byte> Take(int count) => bytes.AsSpan((start += count) - count, count);

    /// <summary>Reads more, and says whether there was any. The caller limits how much it lets gather.</summary>
    public async ValueTask<bool> Fill(Waiting waiting)
    {
        byte[] room = Count == bytes.Length ? new byte[2 * bytes.Length] : bytes;
        Unread.CopyTo(room);
        (bytes, start, end) = (room, 0, Count);
        int count = await waiting.Read(stream, bytes.AsMemory(end)).ConfigureAwait(false);
        end += count;
        return count > 0;
    }

    /// <summary>Reads what has gathered, or else straight from the stream.</summary>
    public ValueTask<int> Read(Memory<byte> target, Waiting waiting)
    {
        if (Count == 0) return waiting.Read(stream, target);
        int count = Math.Min(Count, target.Length);
        Take(count).CopyTo(target.Span);
        return new(count);
    }
}
