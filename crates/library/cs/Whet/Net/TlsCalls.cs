using System;
using System.Security.Cryptography.X509Certificates;

namespace Whet.Net;

internal enum TlsStep { Receive, Send, Read, Write, Close }

internal enum TlsFact { Failure, IsHandshaking, Version, CipherSuite, Protocol, Host, PeerCertificates }

internal enum CertificatePurpose { Any, Server, Client }

/// <summary>
/// A span as the TLS library takes it. While this is on the stack, its address keeps the bytes alive.
/// </summary>
internal readonly unsafe struct Bytes(ReadOnlySpan<byte> span)
{
    readonly void* first = Intrinsics.AddressOf(in span.first);
    readonly int length = span.Length;

    public static implicit operator Bytes(byte[] array) => new(array);
    public static implicit operator Bytes(string text) => new(System.Text.Encoding.UTF8.GetBytes(text ?? ""));
}

internal struct TlsSettings
{
    public Bytes Host, Identity, Protocols;
    public bool IsServer, AsksForCertificate, AllowsTls12, AllowsTls13;
}

internal struct ChainQuery
{
    public Bytes Certificate, Intermediates, CustomRoots;
    public long UnixSeconds;
    public CertificatePurpose Purpose;
    public bool TrustsSystem;
}

/// <summary>The functions of the crate whet-tls, which documents them.</summary>
internal static class TlsCalls
{
    public const int Failed = -1, NeedsMore = -2;

    [RuntimeImport("whet_tls_start")]
    public static extern nint Start(in TlsSettings settings);

    [RuntimeImport("whet_tls_step")]
    public static extern int Step(nint session, TlsStep step, in Bytes bytes);

    [RuntimeImport("whet_tls_fact")]
    public static extern int Fact(nint session, TlsFact fact, in Bytes target);

    [RuntimeImport("whet_tls_end")]
    public static extern void End(nint session);

    [RuntimeImport("whet_tls_check_key")]
    public static extern int CheckKey(in Bytes pem);

    [RuntimeImport("whet_tls_check_chain")]
    public static extern X509ChainStatusFlags CheckChain(in ChainQuery chain, in Bytes issuers);

    [RuntimeImport("whet_tls_check_name")]
    public static extern int CheckName(in Bytes certificate, in Bytes host);
}
