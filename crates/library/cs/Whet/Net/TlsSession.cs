using System;
using System.IO;
using System.Net.Security;
using System.Security.Authentication;
using System.Security.Cryptography.X509Certificates;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Whet.Net;

/// <summary>
/// Carries the bytes of one TLS connection between the TLS library and a stream. A read and a write may overlap.
/// </summary>
internal sealed class TlsSession : IDisposable
{
    const int RecordHeader = 5, RoomForRecords = 34_000;

    readonly Stream transport;
    readonly Inbox inbox;
    readonly SemaphoreSlim sending = new(1);
    byte[] outgoing;
    nint session;

    public TlsSession(Stream transport, SslAuthenticationOptions options, string host)
    {
        (this.transport, inbox, Identity) = (transport, new(transport, RoomForRecords), options.Identity);
        bool Allows(SslProtocols version) =>
            options.EnabledSslProtocols == SslProtocols.None || options.EnabledSslProtocols.HasFlag(version);
        session = TlsCalls.Start(new()
        {
            Host = host, Identity = Identity?.Pem, Protocols = string.Join('\n', options.ApplicationProtocols ?? []),
            IsServer = options is SslServerAuthenticationOptions,
            AsksForCertificate = options is SslServerAuthenticationOptions { ClientCertificateRequired: true },
            AllowsTls12 = Allows(SslProtocols.Tls12), AllowsTls13 = Allows(SslProtocols.Tls13),
        });
    }

    ~TlsSession() => Dispose();

    public SslStreamCertificateContext Identity { get; }
    public X509Certificate2[] Peer => field ??= X509Certificate2.ReadAll(Bytes(TlsFact.PeerCertificates));

    nint Live => session != 0 ? session : throw new ObjectDisposedException(nameof(SslStream));

    public int Number(TlsFact fact)
    {
        lock (this) return TlsCalls.Fact(Live, fact, default);
    }

    public byte[] Bytes(TlsFact fact)
    {
        var bytes = new byte[Number(fact)];
        lock (this) TlsCalls.Fact(Live, fact, bytes);
        return bytes;
    }

    public async Task Handshake(Waiting waiting)
    {
        try
        {
            for (await Send(waiting); Number(TlsFact.IsHandshaking) != 0; await Send(waiting))
            {
                if (!await Receive(waiting)) throw Truncated();
            }
        }
        catch (InvalidDataException failure)
        {
            // The peer is told why, if it still listens.
            try { await Send(waiting); }
            catch (Exception e) when (e is IOException or InvalidDataException) { }
            throw new AuthenticationException("Authentication failed, see inner exception.", failure);
        }
    }

    public async ValueTask<int> Read(Memory<byte> buffer, Waiting waiting)
    {
        try
        {
            while (true)
            {
                int count = Step(TlsStep.Read, buffer.Span);
                if (count != TlsCalls.NeedsMore) return count;
                // As on .NET, the stream may end between records with no notice.
                if (!await Receive(waiting).ConfigureAwait(false)) return inbox.Count == 0 ? 0 : throw Truncated();
            }
        }
        catch (InvalidDataException failure)
        {
            throw new IOException("The decryption operation failed, see inner exception.", failure);
        }
    }

    public async ValueTask Write(ReadOnlyMemory<byte> bytes, Waiting waiting)
    {
        Waiting.LeaveContext();
        await waiting.Enter(sending);
        try
        {
            while (!bytes.IsEmpty)
            {
                bytes = bytes[Step(TlsStep.Write, bytes.Span[..Math.Min(bytes.Length, 1 << 15)])..];
                await Send(waiting);
            }
        }
        catch (InvalidDataException failure)
        {
            throw new IOException("The encryption operation failed, see inner exception.", failure);
        }
        finally { sending.Release(); }
    }

    public async Task ShutDown()
    {
        Waiting.LeaveContext();
        await sending.WaitAsync();
        try
        {
            Step(TlsStep.Close, default);
            await Send(CancellationToken.None);
        }
        finally { sending.Release(); }
    }

    public void Dispose()
    {
        lock (this)
        {
            if (session != 0) TlsCalls.End(session);
            session = 0;
        }
        GC.SuppressFinalize(this);
    }

    static IOException Truncated() => new("Received an unexpected EOF or 0 bytes from the transport stream.");

    int Step(TlsStep step, ReadOnlySpan<byte> bytes)
    {
        int result;
        lock (this) result = TlsCalls.Step(Live, step, new(bytes));
        return result != TlsCalls.Failed
            ? result : throw new InvalidDataException(Encoding.UTF8.GetString(Bytes(TlsFact.Failure)));
    }

    async ValueTask Send(Waiting waiting)
    {
        outgoing ??= new byte[RoomForRecords];
        for (int count; (count = Step(TlsStep.Send, outgoing)) > 0;)
            await waiting.Write(transport, outgoing.AsMemory(0, count));
        await waiting.Flush(transport);
    }

    /// <summary>Hands over one whole record, or what is plainly none. False if the stream ends first.</summary>
    async ValueTask<bool> Receive(Waiting waiting)
    {
        int length;
        while ((length = inbox.Unread is [var kind, _, _, var high, var low, ..] && kind is >= 20 and <= 23
            ? RecordHeader + (high << 8 | low) : RecordHeader) > inbox.Count)
        {
            if (!await inbox.Fill(waiting).ConfigureAwait(false)) return false;
        }
        for (Span<byte> rest = inbox.Take(length); !rest.IsEmpty && Step(TlsStep.Receive, rest) is > 0 and int taken;)
            rest = rest[taken..];
        return true;
    }
}
