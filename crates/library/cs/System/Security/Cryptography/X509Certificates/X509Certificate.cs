using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.IO;
using System.Linq;
using System.Net;
using System.Text;
using Whet.Net;

namespace System.Security.Cryptography.X509Certificates;

public enum X509NameType { SimpleName, EmailName, DnsName = 3, DnsFromAlternativeName }

public class X509Certificate : IDisposable
{
    internal readonly CertificateFields Fields;

    /// <summary>In PEM, if there is one.</summary>
    internal string Key;

    public X509Certificate(X509Certificate cert) =>
        (Fields, Key) = ((cert ?? throw new ArgumentNullException(nameof(cert))).Fields, cert.Key);

    private protected X509Certificate(ReadOnlySpan<byte> data) =>
        Fields = new(data is [DerReader.Sequence, >= 0x80, ..] ? data
        : CertificateFields.PemBlocks(Encoding.Latin1.GetString(data), "CERTIFICATE").FirstOrDefault());

    public string Subject => CertificateFields.Write(Fields.Subject);
    public string Issuer => CertificateFields.Write(Fields.Issuer);

    public virtual byte[] GetRawCertData() => [.. Fields.Der];
    public virtual string GetRawCertDataString() => Convert.ToHexString(Fields.Der);
    public virtual byte[] GetPublicKey() => [.. Fields.PublicKey];
    public virtual string GetPublicKeyString() => Convert.ToHexString(Fields.PublicKey);
    public virtual byte[] GetSerialNumber() => [.. Enumerable.Reverse(Fields.SerialNumber)];
    public virtual string GetSerialNumberString() => Convert.ToHexString(Fields.SerialNumber);
    public virtual string GetEffectiveDateString() => Fields.NotBefore.ToLocalTime().ToString();
    public virtual string GetExpirationDateString() => Fields.NotAfter.ToLocalTime().ToString();
    public virtual byte[] GetCertHash() => SHA1.HashData(Fields.Der);
    public virtual string GetCertHashString() => Convert.ToHexString(GetCertHash());
    public virtual string GetCertHashString(HashAlgorithmName hashAlgorithm) =>
        Convert.ToHexString(GetCertHash(hashAlgorithm));

    public virtual byte[] GetCertHash(HashAlgorithmName hashAlgorithm)
    {
        using var hash = IncrementalHash.CreateHash(hashAlgorithm);
        hash.AppendData(Fields.Der);
        return hash.GetHashAndReset();
    }

    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }

    public virtual bool Equals(X509Certificate other) =>
        other is not null && Fields.Der.AsSpan().SequenceEqual(other.Fields.Der);
    public override bool Equals(object obj) => Equals(obj as X509Certificate);
    public override int GetHashCode() => GetCertHashString().GetHashCode();

    public override string ToString() =>
        ($"[Subject]\n  {Subject}\n\n[Issuer]\n  {Issuer}\n\n[Serial Number]\n  {GetSerialNumberString()}\n\n"
        + $"[Not Before]\n  {GetEffectiveDateString()}\n\n[Not After]\n  {GetExpirationDateString()}\n\n"
        + $"[Thumbprint]\n  {GetCertHashString()}\n").ReplaceLineEndings();

    internal string Pem =>
        "-----BEGIN CERTIFICATE-----\n"
        + string.Concat(Fields.Der.Chunk(48).Select(line => Convert.ToBase64String(line) + "\n"))
        + "-----END CERTIFICATE-----";

    internal static string PemOf(IEnumerable<X509Certificate> certificates) =>
        string.Join('\n', certificates.Select(certificate => certificate.Pem));
}

public class X509Certificate2 : X509Certificate
{
    const string Loading =
        "Loading certificate data through the constructor or Import is obsolete. Use X509CertificateLoader instead "
        + "to load certificates.";

    internal X509Certificate2(ReadOnlySpan<byte> data) : base(data) { }
    public X509Certificate2(X509Certificate certificate) : base(certificate) { }

    [Obsolete(Loading, DiagnosticId = "SYSLIB0057")]
    public X509Certificate2(byte[] rawData) : base(rawData) { }

    [Obsolete(Loading, DiagnosticId = "SYSLIB0057")]
    public X509Certificate2(string fileName) : base(File.ReadAllBytes(fileName)) { }

    public byte[] RawData => GetRawCertData();
    public ReadOnlyMemory<byte> RawDataMemory => Fields.Der;
    public string Thumbprint => GetCertHashString();
    public string SerialNumber => GetSerialNumberString();
    public DateTime NotBefore => Fields.NotBefore.ToLocalTime();
    public DateTime NotAfter => Fields.NotAfter.ToLocalTime();
    public int Version => Fields.Version;
    public bool HasPrivateKey => Key is not null;

    public static X509Certificate2 CreateFromPem(ReadOnlySpan<char> certPem) =>
        CertificateFields.PemBlocks(certPem.ToString(), "CERTIFICATE").FirstOrDefault() is { } der ? new(der.AsSpan())
        : throw new CryptographicException(
        "The certificate contents do not contain a PEM with a CERTIFICATE label, or the content is malformed.");

    public static X509Certificate2 CreateFromPem(ReadOnlySpan<char> certPem, ReadOnlySpan<char> keyPem)
    {
        X509Certificate2 certificate = CreateFromPem(certPem);
        foreach (string label in (string[])["PRIVATE KEY", "RSA PRIVATE KEY", "EC PRIVATE KEY"])
        {
            if (CertificateFields.PemBlocks(keyPem.ToString(), label).FirstOrDefault() is not { } key) continue;
            certificate.Key = $"-----BEGIN {label}-----\n{Convert.ToBase64String(key)}\n-----END {label}-----";
            if (TlsCalls.CheckKey($"{certificate.Pem}\n{certificate.Key}") != 0) return certificate;
        }
        throw new CryptographicException(
            "The key contents do not contain a PEM, the content is malformed, or the key does not match the "
            + "certificate.");
    }

    public static X509Certificate2 CreateFromPemFile(string certPemFilePath, string keyPemFilePath = null) =>
        CreateFromPem(File.ReadAllText(certPemFilePath), File.ReadAllText(keyPemFilePath ?? certPemFilePath));

    public string ExportCertificatePem() => Pem;

    public string GetNameInfo(X509NameType nameType, bool forIssuer)
    {
        string Part(string kind) => (forIssuer ? Fields.Issuer : Fields.Subject).Find(part => part.Kind == kind).Value;
        string alternative = forIssuer ? null : Fields.DnsNames.FirstOrDefault();
        return nameType switch
        {
            X509NameType.SimpleName => Part("CN") ?? Part("OU") ?? Part("O") ?? Part("E") ?? alternative,
            X509NameType.EmailName => Part("E"),
            X509NameType.DnsName => alternative ?? Part("CN"),
            _ => alternative,
        } ?? "";
    }

    public bool MatchesHostname(string hostname)
    {
        ArgumentNullException.ThrowIfNull(hostname);
        hostname = hostname.TrimEnd('.');
        if (TlsCalls.CheckName(Fields.Der, hostname) != 0) return true;
        return Fields.DnsNames.Count == 0 && !IPAddress.IsValid(hostname)
            && Fields.Subject.FindAll(part => part.Kind == "CN") is [var only]
                && hostname.Equals(only.Value, StringComparison.OrdinalIgnoreCase);
    }

    /// <summary>Reads certificates that stand one after another, up to the end or a zero.</summary>
    internal static X509Certificate2[] ReadAll(ReadOnlySpan<byte> der)
    {
        List<X509Certificate2> all = [];
        for (var reader = new DerReader(der); reader.Tag != 0;) all.Add(new(reader.Whole()));
        return all.ToArray();
    }
}

public static class X509CertificateLoader
{
    public static X509Certificate2 LoadCertificate(byte[] data) =>
        new((data ?? throw new ArgumentNullException(nameof(data))).AsSpan());
    public static X509Certificate2 LoadCertificate(ReadOnlySpan<byte> data) => new(data);
    public static X509Certificate2 LoadCertificateFromFile(string path) => LoadCertificate(File.ReadAllBytes(path));
}

public class X509CertificateCollection : Collection<X509Certificate>
{
    public X509CertificateCollection() { }
    public X509CertificateCollection(X509Certificate[] value) => AddRange(value);
    public X509CertificateCollection(X509CertificateCollection value) => AddRange(value);

    public void AddRange(X509Certificate[] value) => Array.ForEach(value, Add);
    public void AddRange(X509CertificateCollection value) => AddRange(value.ToArray<X509Certificate>());
}

public class X509Certificate2Collection : X509CertificateCollection, IEnumerable<X509Certificate2>
{
    public X509Certificate2Collection() { }
    public X509Certificate2Collection(X509Certificate2 certificate) => Add(certificate);
    public X509Certificate2Collection(X509Certificate2[] certificates) : base(certificates) { }
    public X509Certificate2Collection(X509Certificate2Collection certificates) : base(certificates) { }

    public new X509Certificate2 this[int index] { get => (X509Certificate2)base[index]; set => base[index] = value; }

    public new IEnumerator<X509Certificate2> GetEnumerator() => Items.Cast<X509Certificate2>().GetEnumerator();
    public string ExportCertificatePems() => X509Certificate.PemOf(Items);
    public void ImportFromPemFile(string certPemFilePath) => ImportFromPem(File.ReadAllText(certPemFilePath));
    public void ImportFromPem(ReadOnlySpan<char> certPem) =>
        AddRange(CertificateFields.PemBlocks(certPem.ToString(), "CERTIFICATE")
            .Select(X509CertificateLoader.LoadCertificate).ToArray());
}
