using System.Collections.ObjectModel;
using System.Security.Cryptography.X509Certificates;
using System.Text;
using Whet.Net;

namespace System.Net.Security;

[Flags]
public enum SslPolicyErrors { None = 0, RemoteCertificateNotAvailable = 1, RemoteCertificateNameMismatch = 2,
    RemoteCertificateChainErrors = 4 }

public enum TlsCipherSuite : ushort
{
    TLS_AES_128_GCM_SHA256 = 0x1301, TLS_AES_256_GCM_SHA384, TLS_CHACHA20_POLY1305_SHA256,
    TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256 = 0xC02B, TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384,
    TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256 = 0xC02F, TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384,
    TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256 = 0xCCA8, TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256,
}

public delegate bool RemoteCertificateValidationCallback(
    object sender, X509Certificate certificate, X509Chain chain, SslPolicyErrors sslPolicyErrors);

public readonly struct SslApplicationProtocol : IEquatable<SslApplicationProtocol>
{
    public static readonly SslApplicationProtocol Http11 = new("http/1.1"), Http2 = new("h2"), Http3 = new("h3");

    public SslApplicationProtocol(string protocol)
        : this(Encoding.UTF8.GetBytes(protocol ?? throw new ArgumentNullException(nameof(protocol)))) { }

    public SslApplicationProtocol(byte[] protocol) => Protocol = protocol is { Length: > 0 and < 256 } ? protocol[..]
        : throw new ArgumentException("The application protocol value is invalid.", nameof(protocol));

    public ReadOnlyMemory<byte> Protocol { get; }

    public static bool operator ==(SslApplicationProtocol left, SslApplicationProtocol right) => left.Equals(right);
    public static bool operator !=(SslApplicationProtocol left, SslApplicationProtocol right) => !left.Equals(right);
    public bool Equals(SslApplicationProtocol other) => Protocol.Span.SequenceEqual(other.Protocol.Span);
    public override bool Equals(object obj) => obj is SslApplicationProtocol other && Equals(other);
    public override int GetHashCode() => ToString().GetHashCode();
    public override string ToString() => Encoding.UTF8.GetString(Protocol.Span);
}

public class SslStreamCertificateContext
{
    SslStreamCertificateContext(X509Certificate2 target, X509Certificate2[] issuers) =>
        (TargetCertificate, IntermediateCertificates) = (target, new(issuers));

    public X509Certificate2 TargetCertificate { get; }
    public ReadOnlyCollection<X509Certificate2> IntermediateCertificates { get; }

    internal string Pem =>
        X509Certificate.PemOf([TargetCertificate, .. IntermediateCertificates]) + "\n" + TargetCertificate.Key;

    public static SslStreamCertificateContext Create(
        X509Certificate2 target, X509Certificate2Collection additionalCertificates, bool offline = false) =>
        target.HasPrivateKey ? new(target, Array.FindAll<X509Certificate2>([.. additionalCertificates ?? []], other =>
            !other.Equals(target)))
        : throw new NotSupportedException(
        "The server mode SSL must use a certificate with the associated private key.");
}

public class SslClientAuthenticationOptions : SslAuthenticationOptions
{
    public string TargetHost { get; set; }
    public X509CertificateCollection ClientCertificates { get; set; }
    public SslStreamCertificateContext ClientCertificateContext { get; set; }

    internal override SslStreamCertificateContext Identity => ClientCertificateContext
        ?? (Array.Find<X509Certificate>([.. ClientCertificates ?? []], certificate =>
        certificate.Key is not null) is { } found
            ? SslStreamCertificateContext.Create(new(found), null) : null);

    internal SslClientAuthenticationOptions Clone() => (SslClientAuthenticationOptions)MemberwiseClone();
}

public class SslServerAuthenticationOptions : SslAuthenticationOptions
{
    public X509Certificate ServerCertificate { get; set; }
    public SslStreamCertificateContext ServerCertificateContext { get; set; }
    public bool ClientCertificateRequired { get; set; }

    internal override SslStreamCertificateContext Identity =>
        ServerCertificateContext ?? SslStreamCertificateContext.Create(
        new(ServerCertificate ?? throw new NotSupportedException(
            "The server mode SSL must use a certificate with the associated private key.")), null);
}
