using System.Collections.Generic;
using System.Net.Security;
using System.Security.Authentication;
using System.Security.Cryptography.X509Certificates;

namespace Whet.Net;

/// <summary>What the two sides' options share.</summary>
public abstract class SslAuthenticationOptions
{
    private protected SslAuthenticationOptions() { }

    public bool AllowRenegotiation { get; set; }
    public bool AllowTlsResume { get; set; } = true;
    public List<SslApplicationProtocol> ApplicationProtocols { get; set; }
    public X509ChainPolicy CertificateChainPolicy { get; set; }
    public X509RevocationMode CertificateRevocationCheckMode { get; set; }
    public SslProtocols EnabledSslProtocols { get; set; }
    public RemoteCertificateValidationCallback RemoteCertificateValidationCallback { get; set; }

    /// <summary>The certificates and key that this side shows, if any.</summary>
    internal abstract SslStreamCertificateContext Identity { get; }
}
