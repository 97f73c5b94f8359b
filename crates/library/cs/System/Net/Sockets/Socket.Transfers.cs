using System.Collections.Generic;
using System.IO;
using System.Threading;
using System.Threading.Tasks;
using Whet;
using Whet.Net;

namespace System.Net.Sockets;

public struct SocketReceiveFromResult
{
    public int ReceivedBytes;
    public EndPoint RemoteEndPoint;
}

public partial class Socket
{
    public int Send(byte[] buffer) => Send(buffer, SocketFlags.None);
    public int Send(byte[] buffer, SocketFlags socketFlags) => Send(buffer, 0, buffer?.Length ?? 0, socketFlags);
    public int Send(byte[] buffer, int size, SocketFlags socketFlags) => Send(buffer, 0, size, socketFlags);
    public int Send(byte[] buffer, int offset, int size, SocketFlags socketFlags) =>
        Send(Part(buffer, offset, size), socketFlags);
    public int Send(byte[] buffer, int offset, int size, SocketFlags socketFlags, out SocketError errorCode) =>
        Send(Part(buffer, offset, size), socketFlags, out errorCode);
    public int Send(ReadOnlySpan<byte> buffer) => Send(buffer, SocketFlags.None);
    public int Send(ReadOnlySpan<byte> buffer, SocketFlags socketFlags) =>
        SocketCalls.Check(TrySend(buffer, socketFlags, null));
    public int Send(ReadOnlySpan<byte> buffer, SocketFlags socketFlags, out SocketError errorCode) =>
        Split(TrySend(buffer, socketFlags, null), out errorCode);
    public int Send(IList<ArraySegment<byte>> buffers) => Send(buffers, SocketFlags.None);
    public int Send(IList<ArraySegment<byte>> buffers, SocketFlags socketFlags) => Send(Gather(buffers), socketFlags);
    public int Send(IList<ArraySegment<byte>> buffers, SocketFlags socketFlags, out SocketError errorCode) =>
        Send(Gather(buffers), socketFlags, out errorCode);

    public int SendTo(byte[] buffer, EndPoint remoteEP) => SendTo(buffer, SocketFlags.None, remoteEP);
    public int SendTo(byte[] buffer, SocketFlags socketFlags, EndPoint remoteEP) =>
        SendTo(buffer, 0, buffer?.Length ?? 0, socketFlags, remoteEP);
    public int SendTo(byte[] buffer, int size, SocketFlags socketFlags, EndPoint remoteEP) =>
        SendTo(buffer, 0, size, socketFlags, remoteEP);
    public int SendTo(byte[] buffer, int offset, int size, SocketFlags socketFlags, EndPoint remoteEP) =>
        SendTo(Part(buffer, offset, size), socketFlags, remoteEP);
    public int SendTo(ReadOnlySpan<byte> buffer, EndPoint remoteEP) => SendTo(buffer, SocketFlags.None, remoteEP);
    public int SendTo(ReadOnlySpan<byte> buffer, SocketFlags socketFlags, EndPoint remoteEP) =>
        SocketCalls.Check(TrySend(buffer, socketFlags, AddressOf(remoteEP, nameof(remoteEP))));

    public Task<int> SendAsync(ArraySegment<byte> buffer) => SendAsync(buffer, SocketFlags.None);
    public Task<int> SendAsync(ArraySegment<byte> buffer, SocketFlags socketFlags) =>
        SendAsync(buffer.AsMemory(), socketFlags, default).AsTask();
    public Task<int> SendAsync(IList<ArraySegment<byte>> buffers) => SendAsync(buffers, SocketFlags.None);
    public Task<int> SendAsync(IList<ArraySegment<byte>> buffers, SocketFlags socketFlags) =>
        SendAsync(new ArraySegment<byte>(Gather(buffers)), socketFlags);
    public ValueTask<int> SendAsync(ReadOnlyMemory<byte> buffer, CancellationToken cancellationToken = default) =>
        SendAsync(buffer, SocketFlags.None, cancellationToken);
    public ValueTask<int> SendAsync(
        ReadOnlyMemory<byte> buffer, SocketFlags socketFlags, CancellationToken cancellationToken = default) =>
        Checked(TrySendAsync(buffer, socketFlags, null, cancellationToken));

    public Task<int> SendToAsync(ArraySegment<byte> buffer, EndPoint remoteEP) =>
        SendToAsync(buffer, SocketFlags.None, remoteEP);
    public Task<int> SendToAsync(ArraySegment<byte> buffer, SocketFlags socketFlags, EndPoint remoteEP) =>
        SendToAsync(buffer.AsMemory(), socketFlags, remoteEP, default).AsTask();
    public ValueTask<int> SendToAsync(
        ReadOnlyMemory<byte> buffer, EndPoint remoteEP, CancellationToken cancellationToken = default) =>
        SendToAsync(buffer, SocketFlags.None, remoteEP, cancellationToken);
    public ValueTask<int> SendToAsync(ReadOnlyMemory<byte> buffer, SocketFlags socketFlags, EndPoint remoteEP,
        CancellationToken cancellationToken = default) =>
        Checked(TrySendAsync(buffer, socketFlags, AddressOf(remoteEP, nameof(remoteEP)), cancellationToken));

    public void SendFile(string fileName)
    {
        using FileStream file = File.OpenRead(fileName);
        file.CopyTo(new NetworkStream(this));
    }

    public async ValueTask SendFileAsync(string fileName, CancellationToken cancellationToken = default)
    {
        using FileStream file = File.OpenRead(fileName);
        await file.CopyToAsync(new NetworkStream(this), cancellationToken).ConfigureAwait(false);
    }

    public int Receive(byte[] buffer) => Receive(buffer, SocketFlags.None);
    public int Receive(byte[] buffer, SocketFlags socketFlags) => Receive(buffer, 0, buffer?.Length ?? 0, socketFlags);
    public int Receive(byte[] buffer, int size, SocketFlags socketFlags) => Receive(buffer, 0, size, socketFlags);
    public int Receive(byte[] buffer, int offset, int size, SocketFlags socketFlags) =>
        Receive(Part(buffer, offset, size), socketFlags);
    public int Receive(byte[] buffer, int offset, int size, SocketFlags socketFlags, out SocketError errorCode) =>
        Receive(Part(buffer, offset, size), socketFlags, out errorCode);
    public int Receive(Span<byte> buffer) => Receive(buffer, SocketFlags.None);
    public int Receive(Span<byte> buffer, SocketFlags socketFlags) =>
        SocketCalls.Check(TryReceive(buffer, socketFlags, null));
    public int Receive(Span<byte> buffer, SocketFlags socketFlags, out SocketError errorCode) =>
        Split(TryReceive(buffer, socketFlags, null), out errorCode);
    public int Receive(IList<ArraySegment<byte>> buffers) => Receive(buffers, SocketFlags.None);

    public int Receive(IList<ArraySegment<byte>> buffers, SocketFlags socketFlags)
    {
        byte[] whole = Gather(buffers);
        return Scatter(whole, Receive(whole, socketFlags), buffers);
    }

    public int ReceiveFrom(byte[] buffer, ref EndPoint remoteEP) => ReceiveFrom(buffer, SocketFlags.None, ref remoteEP);
    public int ReceiveFrom(byte[] buffer, SocketFlags socketFlags, ref EndPoint remoteEP) =>
        ReceiveFrom(buffer, 0, buffer?.Length ?? 0, socketFlags, ref remoteEP);
    public int ReceiveFrom(byte[] buffer, int size, SocketFlags socketFlags, ref EndPoint remoteEP) =>
        ReceiveFrom(buffer, 0, size, socketFlags, ref remoteEP);
    public int ReceiveFrom(byte[] buffer, int offset, int size, SocketFlags socketFlags, ref EndPoint remoteEP) =>
        ReceiveFrom(Part(buffer, offset, size), socketFlags, ref remoteEP);
    public int ReceiveFrom(Span<byte> buffer, ref EndPoint remoteEP) =>
        ReceiveFrom(buffer, SocketFlags.None, ref remoteEP);

    public int ReceiveFrom(Span<byte> buffer, SocketFlags socketFlags, ref EndPoint remoteEP)
    {
        RawAddress[] sender = RoomForSender(remoteEP, nameof(remoteEP));
        int count = SocketCalls.Check(TryReceive(buffer, socketFlags, sender));
        remoteEP = Sender(sender[0]);
        return count;
    }

    public Task<int> ReceiveAsync(ArraySegment<byte> buffer) => ReceiveAsync(buffer, SocketFlags.None);
    public Task<int> ReceiveAsync(ArraySegment<byte> buffer, SocketFlags socketFlags) =>
        ReceiveAsync(buffer.AsMemory(), socketFlags, default).AsTask();
    public ValueTask<int> ReceiveAsync(Memory<byte> buffer, CancellationToken cancellationToken = default) =>
        ReceiveAsync(buffer, SocketFlags.None, cancellationToken);
    public ValueTask<int> ReceiveAsync(
        Memory<byte> buffer, SocketFlags socketFlags, CancellationToken cancellationToken = default) =>
        Checked(TryReceiveAsync(buffer, socketFlags, null, cancellationToken));
    public Task<int> ReceiveAsync(IList<ArraySegment<byte>> buffers) => ReceiveAsync(buffers, SocketFlags.None);

    public async Task<int> ReceiveAsync(IList<ArraySegment<byte>> buffers, SocketFlags socketFlags)
    {
        byte[] whole = Gather(buffers);
        return Scatter(whole, await ReceiveAsync(whole.AsMemory(), socketFlags).ConfigureAwait(false), buffers);
    }

    public Task<SocketReceiveFromResult> ReceiveFromAsync(ArraySegment<byte> buffer, EndPoint remoteEndPoint) =>
        ReceiveFromAsync(buffer, SocketFlags.None, remoteEndPoint);
    public Task<SocketReceiveFromResult> ReceiveFromAsync(
        ArraySegment<byte> buffer, SocketFlags socketFlags, EndPoint remoteEndPoint) =>
        ReceiveFromAsync(buffer.AsMemory(), socketFlags, remoteEndPoint, default).AsTask();
    public ValueTask<SocketReceiveFromResult> ReceiveFromAsync(
        Memory<byte> buffer, EndPoint remoteEndPoint, CancellationToken cancellationToken = default) =>
        ReceiveFromAsync(buffer, SocketFlags.None, remoteEndPoint, cancellationToken);

    public ValueTask<SocketReceiveFromResult> ReceiveFromAsync(
        Memory<byte> buffer, SocketFlags socketFlags, EndPoint remoteEndPoint,
            CancellationToken cancellationToken = default)
    {
        RawAddress[] sender = RoomForSender(remoteEndPoint, nameof(remoteEndPoint));
        return Received(TryReceiveAsync(buffer, socketFlags, sender, cancellationToken));

        async ValueTask<SocketReceiveFromResult> Received(ValueTask<int> outcome) =>
            new() { ReceivedBytes = Check(await outcome.ConfigureAwait(false)), RemoteEndPoint = Sender(sender[0]) };
    }

    // These four give a count, or a SocketError negated.

    internal unsafe int TrySend(ReadOnlySpan<byte> buffer, SocketFlags flags, RawAddress? to)
    {
        fixed (byte* first = buffer)
        {
            var sending = new Sending(this, flags, to) { Start = first, Length = buffer.Length };
            int result = Run(Ready.Write, sending.Continue, Waiting.Blocking, sendTimeout).Result;
            return result == SocketCalls.WouldBlock && sending.Sent > 0 ? sending.Sent : Interrupted(result);
        }
    }

    internal ValueTask<int> TrySendAsync(
        ReadOnlyMemory<byte> buffer, SocketFlags flags, RawAddress? to, CancellationToken token) =>
        Live.RunAsync(Ready.Write, new Sending(this, flags, to) { Memory = buffer, Length = buffer.Length }.Continue,
            token);

    internal unsafe int TryReceive(Span<byte> buffer, SocketFlags flags, RawAddress[] sender)
    {
        fixed (byte* first = buffer)
        {
            var (start, length) = ((nint)first, buffer.Length);
            Attempt attempt = number => ReceiveNow(number, new((byte*)start, length), flags, sender);
            return Interrupted(Run(Ready.Read, attempt, Waiting.Blocking, receiveTimeout).Result);
        }
    }

    internal ValueTask<int> TryReceiveAsync(
        Memory<byte> buffer, SocketFlags flags, RawAddress[] sender, CancellationToken token) =>
        Live.RunAsync(Ready.Read, number => ReceiveNow(number, buffer.Span, flags, sender), token);

    static Span<byte> Part(byte[] buffer, int offset, int size)
    {
        ArgumentNullException.ThrowIfNull(buffer);
        ArgumentOutOfRangeException.ThrowIfGreaterThan((uint)offset, (uint)buffer.Length, nameof(offset));
        ArgumentOutOfRangeException.ThrowIfGreaterThan((uint)size, (uint)(buffer.Length - offset), nameof(size));
        return buffer.AsSpan(offset, size);
    }

    static int Split(int result, out SocketError error)
    {
        error = (SocketError)Math.Max(-result, 0);
        return Math.Max(result, 0);
    }

    static byte[] Gather(IList<ArraySegment<byte>> buffers)
    {
        ArgumentNullException.ThrowIfNull(buffers);
        if (buffers.Count == 0)
            throw new ArgumentException("The parameter buffers must contain one or more elements.", nameof(buffers));
        var whole = new MemoryStream();
        foreach (ArraySegment<byte> buffer in buffers) whole.Write(buffer);
        return whole.ToArray();
    }

    static int Scatter(byte[] whole, int count, IList<ArraySegment<byte>> buffers)
    {
        for (int i = 0, at = 0; at < count; at += buffers[i++].Count)
            whole.AsSpan(at, Math.Min(buffers[i].Count, count - at)).CopyTo(buffers[i]);
        return count;
    }

    int Interrupted(int result) => Noted(result != SocketCalls.Aborted ? result
        : -(int)(SocketType == SocketType.Stream ? SocketError.ConnectionAborted : SocketError.Interrupted));

    async ValueTask<int> Checked(ValueTask<int> outcome) => Check(await outcome.ConfigureAwait(false));

    EndPoint Sender(RawAddress address) => SocketType == SocketType.Stream ? remote : address.ToEndPoint(Prototype);

    RawAddress[] RoomForSender(EndPoint prototype, string name)
    {
        ArgumentNullException.ThrowIfNull(prototype, name);
        if (prototype.AddressFamily != AddressFamily && !IsDual)
        {
            throw new ArgumentException(
                $"The supplied EndPoint of AddressFamily {prototype.AddressFamily} is not valid for this "
                + $"Socket, use {AddressFamily} instead.", name);
        }
        return IsBound ? new RawAddress[1]
            : throw new InvalidOperationException("You must call the Bind method before performing this operation.");
    }

    /// <summary>Receiving nothing from a stream waits until there is something to receive.</summary>
    unsafe int ReceiveNow(int number, Span<byte> buffer, SocketFlags flags, RawAddress[] sender)
    {
        byte peeked = 0;
        if (buffer.IsEmpty && SocketType == SocketType.Stream)
            return Noted(Math.Min(SocketCalls.Receive(number, ref peeked, 1, flags | SocketFlags.Peek, null), 0));
        fixed (RawAddress* from = sender) return Noted(
            SocketCalls.Receive(number, ref buffer.first, buffer.Length, flags, from));
    }

    /// <summary>
    /// Bytes on their way out, which are either in memory or, while the caller blocks, at an address.
    /// </summary>
    sealed unsafe class Sending(Socket socket, SocketFlags flags, RawAddress? to)
    {
        readonly RawAddress[] destination = to is { } address ? [address] : null;

        public ReadOnlyMemory<byte> Memory;
        public byte* Start;
        public int Length, Sent;

        public int Continue(int number)
        {
            ReadOnlySpan<byte> all = Start is null ? Memory.Span : new(Start, Length);
            if (destination is not null) socket.IsBound = true;
            do
            {
                int count;
                fixed (RawAddress* target = destination) count =
                    SocketCalls.Send(number, ref all[Sent..].first, Length - Sent, flags, target);
                if (count < 0) return socket.Noted(count);
                Sent += count;
            }
            while (Sent < Length);
            return Sent;
        }
    }
}
