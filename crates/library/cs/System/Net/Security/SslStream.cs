using System.IO;
using System.Linq;
using System.Security.Authentication;
using System.Security.Cryptography.X509Certificates;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Whet.Net;

namespace System.Net.Security;

public class SslStream : UnseekableStream
{
    readonly RemoteCertificateValidationCallback validation;

    /// <summary>Set only once the peer's certificate has been accepted.</summary>
    TlsSession session;
    bool hasStarted, isShutDown, disposed;

    public SslStream(Stream innerStream) : this(innerStream, false, null) { }
    public SslStream(Stream innerStream, bool leaveInnerStreamOpen) : this(innerStream, leaveInnerStreamOpen, null) { }

    public SslStream(Stream innerStream, bool leaveInnerStreamOpen,
        RemoteCertificateValidationCallback userCertificateValidationCallback)
    {
        ArgumentNullException.ThrowIfNull(innerStream);
        if (!innerStream.CanRead || !innerStream.CanWrite)
            throw new ArgumentException("The stream has to be read/write.", nameof(innerStream));
        (InnerStream, LeaveInnerStreamOpen, validation) =
            (innerStream, leaveInnerStreamOpen, userCertificateValidationCallback);
    }

    public bool LeaveInnerStreamOpen { get; }
    public bool IsServer { get; private set; }
    public bool IsAuthenticated => session is not null && !disposed;
    public bool IsMutuallyAuthenticated =>
        IsAuthenticated && LocalCertificate is not null && RemoteCertificate is not null;
    public bool IsEncrypted => IsAuthenticated;
    public bool IsSigned => IsAuthenticated;
    public string TargetHostName { get; private set; } = "";
    public virtual X509Certificate LocalCertificate => Session.Identity?.TargetCertificate;
    public virtual X509Certificate RemoteCertificate => Session.Peer.FirstOrDefault();
    public virtual SslProtocols SslProtocol =>
        Session.Number(TlsFact.Version) == 0x304 ? SslProtocols.Tls13 : SslProtocols.Tls12;
    public virtual TlsCipherSuite NegotiatedCipherSuite => (TlsCipherSuite)Session.Number(TlsFact.CipherSuite);
    public SslApplicationProtocol NegotiatedApplicationProtocol =>
        Session.Bytes(TlsFact.Protocol) is [_, ..] name ? new(name) : default;
    public override bool CanRead => IsAuthenticated && InnerStream.CanRead;
    public override bool CanWrite => IsAuthenticated && InnerStream.CanWrite && !isShutDown;
    public override bool CanTimeout => InnerStream.CanTimeout;
    public override int ReadTimeout { get => InnerStream.ReadTimeout; set => InnerStream.ReadTimeout = value; }
    public override int WriteTimeout { get => InnerStream.WriteTimeout; set => InnerStream.WriteTimeout = value; }
    protected Stream InnerStream { get; }

    TlsSession Session => disposed ? throw new ObjectDisposedException(nameof(SslStream))
        : session ?? throw new InvalidOperationException(
        "This operation is only allowed using a successfully authenticated context.");

    public virtual void AuthenticateAsClient(string targetHost) => AuthenticateAsClient(targetHost, null, false);
    public virtual void AuthenticateAsClient(
        string targetHost, X509CertificateCollection clientCertificates, bool checkCertificateRevocation) =>
        AuthenticateAsClient(targetHost, clientCertificates, default, checkCertificateRevocation);
    public virtual void AuthenticateAsClient(
        string targetHost, X509CertificateCollection clientCertificates, SslProtocols enabledSslProtocols,
            bool checkCertificateRevocation) =>
        AuthenticateAsClient(Options(targetHost, clientCertificates, enabledSslProtocols, checkCertificateRevocation));
    public void AuthenticateAsClient(SslClientAuthenticationOptions sslClientAuthenticationOptions) =>
        Authenticate(sslClientAuthenticationOptions, Waiting.Blocking).Join();

    public virtual Task AuthenticateAsClientAsync(string targetHost) =>
        AuthenticateAsClientAsync(targetHost, null, false);
    public virtual Task AuthenticateAsClientAsync(
        string targetHost, X509CertificateCollection clientCertificates, bool checkCertificateRevocation) =>
        AuthenticateAsClientAsync(targetHost, clientCertificates, default, checkCertificateRevocation);
    public virtual Task AuthenticateAsClientAsync(
        string targetHost, X509CertificateCollection clientCertificates, SslProtocols enabledSslProtocols,
            bool checkCertificateRevocation) =>
        AuthenticateAsClientAsync(
            Options(targetHost, clientCertificates, enabledSslProtocols, checkCertificateRevocation));
    public Task AuthenticateAsClientAsync(
        SslClientAuthenticationOptions sslClientAuthenticationOptions, CancellationToken cancellationToken = default) =>
        Authenticate(sslClientAuthenticationOptions, cancellationToken);

    public virtual void AuthenticateAsServer(X509Certificate serverCertificate) =>
        AuthenticateAsServer(serverCertificate, false, false);
    public virtual void AuthenticateAsServer(
        X509Certificate serverCertificate, bool clientCertificateRequired, bool checkCertificateRevocation) =>
        AuthenticateAsServer(serverCertificate, clientCertificateRequired, default, checkCertificateRevocation);
    public virtual void AuthenticateAsServer(
        X509Certificate serverCertificate, bool clientCertificateRequired, SslProtocols enabledSslProtocols,
            bool checkCertificateRevocation) =>
        AuthenticateAsServer(
            Options(serverCertificate, clientCertificateRequired, enabledSslProtocols, checkCertificateRevocation));
    public void AuthenticateAsServer(SslServerAuthenticationOptions sslServerAuthenticationOptions) =>
        Authenticate(sslServerAuthenticationOptions, Waiting.Blocking).Join();

    public virtual Task AuthenticateAsServerAsync(X509Certificate serverCertificate) =>
        AuthenticateAsServerAsync(serverCertificate, false, false);
    public virtual Task AuthenticateAsServerAsync(
        X509Certificate serverCertificate, bool clientCertificateRequired, bool checkCertificateRevocation) =>
        AuthenticateAsServerAsync(serverCertificate, clientCertificateRequired, default, checkCertificateRevocation);
    public virtual Task AuthenticateAsServerAsync(
        X509Certificate serverCertificate, bool clientCertificateRequired, SslProtocols enabledSslProtocols,
            bool checkCertificateRevocation) =>
        AuthenticateAsServerAsync(
            Options(serverCertificate, clientCertificateRequired, enabledSslProtocols, checkCertificateRevocation));
    public Task AuthenticateAsServerAsync(
        SslServerAuthenticationOptions sslServerAuthenticationOptions, CancellationToken cancellationToken = default) =>
        Authenticate(sslServerAuthenticationOptions, cancellationToken);

    public void Write(byte[] buffer) => Write(buffer, 0, buffer.Length);
    public override void Flush() => InnerStream.Flush();
    public override Task FlushAsync(CancellationToken cancellationToken) => InnerStream.FlushAsync(cancellationToken);

    public virtual Task ShutdownAsync()
    {
        Task sent = Session.ShutDown();
        isShutDown = true;
        return sent;
    }

    protected override void Dispose(bool disposing)
    {
        disposed = true;
        session?.Dispose();
        if (!LeaveInnerStreamOpen) InnerStream.Dispose();
    }

    internal override ValueTask<int> Read(Memory<byte> buffer, Waiting waiting) => Session.Read(buffer, waiting);

    internal override ValueTask Write(ReadOnlyMemory<byte> bytes, Waiting waiting) =>
        !isShutDown ? Session.Write(bytes, waiting)
        : throw new InvalidOperationException("Write operations are not allowed after the channel was shutdown.");

    internal async Task Authenticate(SslAuthenticationOptions options, Waiting waiting)
    {
        Waiting.LeaveContext();
        ArgumentNullException.ThrowIfNull(options);
        ObjectDisposedException.ThrowIf(disposed, this);
        if (Interlocked.Exchange(ref hasStarted, true))
            throw new InvalidOperationException(
                "This operation is not allowed on a security context that has already been authenticated.");
        IsServer = options is SslServerAuthenticationOptions;
        string host = HostOf(options);
        var started = new TlsSession(InnerStream, options, host);
        try
        {
            await started.Handshake(waiting);
            TargetHostName = IsServer ? Encoding.ASCII.GetString(started.Bytes(TlsFact.Host)) : host;
            Judge(started.Peer, options, host);
            session = started;
        }
        catch
        {
            started.Dispose();
            throw;
        }
    }

    static X509RevocationMode Revocation(bool isChecked) =>
        isChecked ? X509RevocationMode.Online : X509RevocationMode.NoCheck;

    static SslClientAuthenticationOptions Options(
        string host, X509CertificateCollection certificates, SslProtocols versions, bool revocation) =>
        new() { TargetHost = host, ClientCertificates = certificates, EnabledSslProtocols = versions,
            CertificateRevocationCheckMode = Revocation(revocation) };

    static SslServerAuthenticationOptions Options(
        X509Certificate certificate, bool mutual, SslProtocols versions, bool revocation) =>
        new() { ServerCertificate = certificate, ClientCertificateRequired = mutual, EnabledSslProtocols = versions,
            CertificateRevocationCheckMode = Revocation(revocation) };

    static string HostOf(SslAuthenticationOptions options) =>
        ((options as SslClientAuthenticationOptions)?.TargetHost ?? "").TrimEnd('.') is var host
        && host.AsSpan().ContainsAnyExceptInRange('\0', '\x7F') && Uri.CheckHostName(host) == UriHostNameType.Dns
            ? new Uri($"https://{host}").IdnHost : host;

    /// <summary>Throws unless the peer's certificates are good, or the program's callback accepts them.</summary>
    void Judge(X509Certificate2[] shown, SslAuthenticationOptions options, string host)
    {
        RemoteCertificateValidationCallback callback = options.RemoteCertificateValidationCallback ?? validation;
        X509Chain chain = null;
        SslPolicyErrors errors = SslPolicyErrors.RemoteCertificateNotAvailable;
        if (shown is [var certificate, .. var issuers])
        {
            chain = new() { ChainPolicy = options.CertificateChainPolicy?.Clone()
                ?? new() { RevocationMode = options.CertificateRevocationCheckMode } };
            chain.ChainPolicy.Purpose = IsServer ? CertificatePurpose.Client : CertificatePurpose.Server;
            chain.ChainPolicy.ExtraStore.AddRange(issuers);
            errors = (chain.Build(certificate) ? 0 : SslPolicyErrors.RemoteCertificateChainErrors)
                | (IsServer || certificate.MatchesHostname(host) ? 0 : SslPolicyErrors.RemoteCertificateNameMismatch);
        }
        bool isUnasked = options is SslServerAuthenticationOptions { ClientCertificateRequired: false };
        if (callback?.Invoke(this, shown.FirstOrDefault(), chain, errors)
            ?? (errors == SslPolicyErrors.None || isUnasked)) return;
        throw new AuthenticationException(
            callback is not null
                ? "The remote certificate was rejected by the provided RemoteCertificateValidationCallback."
            : errors != SslPolicyErrors.RemoteCertificateChainErrors
            ? $"The remote certificate is invalid according to the validation procedure: {errors}"
            : $"The remote certificate is invalid because of errors in the certificate chain: "
                + $"{string.Join(", ", chain.ChainStatus.Select(fault => fault.Status))}");
    }
}
