using System;
using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace Whet;

internal enum Wrapping { None, Zlib, Gzip }

internal unsafe struct CodingStep
{
    public void* Input, Output;
    public int InputLength, OutputLength;
}

/// <summary>
/// Compresses to a stream, or expands from one. The runtime does DEFLATE and zlib, and this adds gzip's wrapping (RFC
/// 1952).
/// </summary>
internal sealed class DeflateCoder(Stream stream, Wrapping wrapping, int level)
{
    const int Continue = 0, Sync = 1, Finish = 2;

    readonly byte[] buffer = new byte[1 << 14];
    int start, end;
    nint state;
    uint checksum, length;
    bool ended;

    /// <summary>Makes the asynchronous form of some writing.</summary>
    public Task Defer(Action work, CancellationToken token) =>
        StagedStream.IsWorthwhile(stream)
            ? StagedStream.Run(stream, other => stream = other, work, token)
            : Immediate.Do(work, token);

    /// <summary>This blocks only where gzip's own header or trailer has arrived in part.</summary>
    public async ValueTask<int> ReadAsync(Memory<byte> target, CancellationToken token)
    {
        token.ThrowIfCancellationRequested();
        int made;
        while ((made = Read(target.Span, mayBlock: false)) < 0)
        {
            (start, end) = (0, await stream.ReadAsync(buffer, token).ConfigureAwait(false));
            if (end == 0) return 0;
        }
        return made;
    }

    public void Write(ReadOnlySpan<byte> data)
    {
        if (data.IsEmpty) return;
        if (state == 0 && wrapping == Wrapping.Gzip) stream.Write([0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 3]);
        if (state == 0) Begin();
        Count(data);
        Compress(data, Continue);
    }

    public void Flush()
    {
        if (state != 0) Compress(default, Sync);
        stream.Flush();
    }

    /// <summary>
    /// Data that stops short simply ends, as on .NET. Gives -1 if it needs more, and may not block for it.
    /// </summary>
    public int Read(Span<byte> target, bool mayBlock = true)
    {
        while (!ended && !target.IsEmpty)
        {
            if (state == 0 && start == end && !mayBlock) return -1;
            if (state == 0 && wrapping == Wrapping.Gzip && !SkipHeader()) break;
            if (state == 0) Begin();
            int status = Step(buffer.AsSpan(start..end), target, Continue, out int used, out int made);
            if (status < 0) throw Corrupt();
            start += used;
            Count(target[..made]);
            if (status > 0) EndMember();
            if (made > 0) return made;
            if (status == 0 && start == end && !mayBlock) return -1;
            if (status == 0 && start == end && Peek() < 0) break;
        }
        return 0;
    }

    public void Close()
    {
        if (state != 0 && level >= 0)
        {
            Compress(default, Finish);
            if (wrapping == Wrapping.Gzip) stream.Write(BitConverter.GetBytes(Trailer));
        }
        Release();
    }

    ulong Trailer => (ulong)length << 32 | checksum;

    static InvalidDataException Corrupt() =>
        new("The archive entry was compressed using an unsupported compression method.");

    void Begin() => (state, checksum, length) = (Start(level, wrapping == Wrapping.Zlib ? 1 : 0), 0, 0);

    void Release()
    {
        if (state != 0) End(state);
        state = 0;
    }

    void Count(ReadOnlySpan<byte> data)
    {
        if (wrapping == Wrapping.Gzip)
            (checksum, length) = (Crc32(checksum, ref data.first, data.length), length + (uint)data.Length);
    }

    void Compress(ReadOnlySpan<byte> data, int flush)
    {
        int status, made;
        do
        {
            status = Step(data, buffer, flush, out int used, out made);
            stream.Write(buffer, 0, made);
            data = data.Slice(used);
        }
        while (status == 0 && (!data.IsEmpty || made == buffer.Length || flush == Finish));
    }

    /// <summary>A gzip file may hold several members, one after another.</summary>
    void EndMember()
    {
        Release();
        if (wrapping == Wrapping.Gzip && Number(8) is ulong trailer && trailer != Trailer) throw Corrupt();
        ended = wrapping != Wrapping.Gzip || Peek() != 0x1F;
    }

    /// <summary>False if the data ends first.</summary>
    bool SkipHeader()
    {
        if (Number(3) is not ulong magic) return false;
        if (magic != 0x088B1F) throw Corrupt();
        ulong flags = Number(7) ?? 0;
        for (ulong extra = (flags & 4) == 0 ? 0 : Number(2) ?? 0; extra > 0; extra--) Number(1);
        while ((flags & 8) != 0 && Number(1) > 0) { }
        while ((flags & 16) != 0 && Number(1) > 0) { }
        if ((flags & 2) != 0) Number(2);
        return Peek() >= 0;
    }

    ulong? Number(int bytes)
    {
        ulong value = 0;
        for (int i = 0; i < bytes; i++)
        {
            if (Peek() < 0) return null;
            value |= (ulong)buffer[start++] << 8 * i;
        }
        return value;
    }

    int Peek()
    {
        if (start == end) (start, end) = (0, stream.Read(buffer, 0, buffer.Length));
        return start < end ? buffer[start] : -1;
    }

    unsafe int Step(ReadOnlySpan<byte> input, Span<byte> output, int flush, out int used, out int made)
    {
        var step = new CodingStep
        {
            Input = Intrinsics.AddressOf(in input.first), InputLength = input.Length,
            Output = Intrinsics.AddressOf(in output.first), OutputLength = output.Length,
        };
        int status = Step(state, ref step, flush);
        (used, made) = (step.InputLength, step.OutputLength);
        return status;
    }

    [RuntimeImport("whet_deflate_start")]
    static extern nint Start(int level, int zlib);

    [RuntimeImport("whet_deflate_step")]
    static extern int Step(nint state, ref CodingStep step, int flush);

    [RuntimeImport("whet_deflate_end")]
    static extern void End(nint state);

    [RuntimeImport("whet_crc32")]
    public static extern uint Crc32(uint soFar, ref byte bytes, int length);
}
