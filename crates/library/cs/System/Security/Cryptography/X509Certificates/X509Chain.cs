using System.Collections.ObjectModel;
using System.Linq;
using Whet.Net;
using static System.Security.Cryptography.X509Certificates.X509ChainStatusFlags;

namespace System.Security.Cryptography.X509Certificates;

public enum X509RevocationMode { NoCheck, Online, Offline }

public enum X509RevocationFlag { EndCertificateOnly, EntireChain, ExcludeRoot }

public enum X509ChainTrustMode { System, CustomRootTrust }

[Flags]
public enum X509VerificationFlags
{
    NoFlag = 0, IgnoreNotTimeValid = 1, AllowUnknownCertificateAuthority = 0x10, IgnoreWrongUsage = 0x20,
    IgnoreEndRevocationUnknown = 0x100, IgnoreCertificateAuthorityRevocationUnknown = 0x400,
    IgnoreRootRevocationUnknown = 0x800,
    AllFlags = 0xFFF,
}

[Flags]
public enum X509ChainStatusFlags
{
    NoError = 0, NotTimeValid = 1, NotTimeNested = 2, Revoked = 4, NotSignatureValid = 8, NotValidForUsage = 0x10,
    UntrustedRoot = 0x20, RevocationStatusUnknown = 0x40, Cyclic = 0x80, InvalidExtension = 0x100,
    InvalidPolicyConstraints = 0x200, InvalidBasicConstraints = 0x400, InvalidNameConstraints = 0x800,
    PartialChain = 0x10000,
    OfflineRevocation = 0x1000000,
}

public struct X509ChainStatus
{
    public X509ChainStatusFlags Status { get; set; }
    public string StatusInformation { get => field ?? ""; set; }
}

public class X509ChainElement
{
    internal X509ChainElement(X509Certificate2 certificate) => Certificate = certificate;

    public X509Certificate2 Certificate { get; }
}

public sealed class X509ChainElementCollection : ReadOnlyCollection<X509ChainElement>
{
    internal X509ChainElementCollection(X509Certificate2[] certificates)
        : base(Array.ConvertAll(certificates, certificate => new X509ChainElement(certificate))) { }
}

public sealed class X509ChainPolicy
{
    public X509Certificate2Collection ExtraStore { get; private set; } = [];
    public X509Certificate2Collection CustomTrustStore { get; private set; } = [];
    public X509ChainTrustMode TrustMode { get; set; }
    public X509RevocationMode RevocationMode { get; set; } = X509RevocationMode.Online;
    public X509RevocationFlag RevocationFlag { get; set; } = X509RevocationFlag.ExcludeRoot;
    public X509VerificationFlags VerificationFlags { get; set; }
    public DateTime VerificationTime { get; set => (field, VerificationTimeIgnored) = (value, false); } = DateTime.Now;
    public bool VerificationTimeIgnored { get; set; } = true;
    public bool DisableCertificateDownloads { get; set; }
    internal CertificatePurpose Purpose { get; set; }

    public X509ChainPolicy Clone()
    {
        var clone = (X509ChainPolicy)MemberwiseClone();
        (clone.ExtraStore, clone.CustomTrustStore) = (new(ExtraStore), new(CustomTrustStore));
        return clone;
    }
}

public class X509Chain : IDisposable
{
    public X509ChainPolicy ChainPolicy { get; set; } = new();
    public X509ChainStatus[] ChainStatus { get; private set; } = [];
    public X509ChainElementCollection ChainElements { get; private set; } = new([]);

    public static X509Chain Create() => new();

    public bool Build(X509Certificate2 certificate)
    {
        if (certificate is null)
            throw new ArgumentException("The chain context handle is invalid.", nameof(certificate));
        X509ChainStatusFlags faults = Check(certificate, ChainPolicy.TrustMode == X509ChainTrustMode.System
            ? null : ChainPolicy.CustomTrustStore);
        if (faults.HasFlag(PartialChain))
        {
            // Signatures may still lead to a root that came with the certificate.
            X509Certificate2[] offered = [certificate, .. ChainPolicy.ExtraStore];
            X509ChainStatusFlags others =
                Check(certificate, new(Array.FindAll(offered, root => root.Subject == root.Issuer)));
            faults = others.HasFlag(PartialChain) ? faults : others | UntrustedRoot;
        }
        // Nothing asks whether a certificate was revoked, so a policy that wants to know is not met.
        if (ChainPolicy.RevocationMode != X509RevocationMode.NoCheck && ChainElements.Count > 1)
            faults |= RevocationStatusUnknown | OfflineRevocation;
        ChainStatus = [.. Enum.GetValues<X509ChainStatusFlags>().Where(fault => (faults & fault) != 0)
            .Select(fault => new X509ChainStatus { Status = fault, StatusInformation = Describe(fault) })];
        return (faults & ~(Excused(X509VerificationFlags.IgnoreNotTimeValid, NotTimeValid)
            | Excused(X509VerificationFlags.AllowUnknownCertificateAuthority, UntrustedRoot | PartialChain)
            | Excused(X509VerificationFlags.IgnoreWrongUsage, NotValidForUsage)
            | Excused(X509VerificationFlags.IgnoreEndRevocationUnknown,
            RevocationStatusUnknown | OfflineRevocation))) == 0;
    }

    public void Reset() => (ChainStatus, ChainElements) = ([], new([]));
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) => Reset();

    static string Describe(X509ChainStatusFlags fault) => fault switch
    {
        NotTimeValid => "certificate has expired or is not yet valid",
        UntrustedRoot => "self-signed certificate",
        PartialChain => "unable to get local issuer certificate",
        RevocationStatusUnknown or OfflineRevocation => "unable to get certificate CRL",
        _ => fault.ToString(),
    };

    X509ChainStatusFlags Excused(X509VerificationFlags excuse, X509ChainStatusFlags faults) =>
        ChainPolicy.VerificationFlags.HasFlag(excuse) ? faults : NoError;

    /// <summary>With no roots given, the system's are trusted.</summary>
    X509ChainStatusFlags Check(X509Certificate2 certificate, X509Certificate2Collection roots)
    {
        DateTimeOffset time = ChainPolicy.VerificationTimeIgnored ? DateTime.UtcNow : ChainPolicy.VerificationTime;
        var query = new ChainQuery
        {
            Certificate = certificate.Fields.Der, Intermediates = ChainPolicy.ExtraStore.ExportCertificatePems(),
            CustomRoots = roots?.ExportCertificatePems(), TrustsSystem = roots is null, Purpose = ChainPolicy.Purpose,
            UnixSeconds = Math.Max(time.ToUnixTimeSeconds(), 0),
        };
        var issuers = new byte[1 << 16];
        X509ChainStatusFlags faults = TlsCalls.CheckChain(query, issuers);
        ChainElements = new([certificate, .. X509Certificate2.ReadAll(issuers)]);
        return faults;
    }
}
