// TLS on the loopback interface, with certificates made for this test. All of the leaves have the same key.
using System.Net;
using System.Net.Security;
using System.Net.Sockets;
using System.Security.Authentication;
using System.Security.Cryptography.X509Certificates;
using System.Text;

var listener = new TcpListener(IPAddress.Loopback, 0);
listener.Start();
var home = (IPEndPoint)listener.LocalEndpoint;
X509Certificate2 root = X509Certificate2.CreateFromPem(Pem.Root), middle = X509Certificate2.CreateFromPem(Pem.Middle), good = Keyed(Pem.Good);
Console.WriteLine($"{good.Subject} / {good.Issuer} / {good.SerialNumber} {good.Thumbprint} {good.NotAfter.ToUniversalTime():u} {good.Version}");
Console.WriteLine($"{good.GetNameInfo(X509NameType.DnsName, false)} {good.GetNameInfo(X509NameType.SimpleName, true)} {good.HasPrivateKey} {root.HasPrivateKey}");
Console.WriteLine(X509CertificateLoader.LoadCertificate(root.RawData).ExportCertificatePem() == Pem.Root);

await Connect("system roots", Pem.Good, new() { TargetHost = "localhost" });
await Connect("good", Pem.Good, Trusting("localhost"));
await Connect("by address", Pem.Good, Trusting("127.0.0.1", SslProtocols.Tls12));
await Connect("expired", Pem.Expired, Trusting("localhost"));
await Connect("wrong name", Pem.Misnamed, Trusting("localhost"));
await Connect("wildcard", Pem.Misnamed, Trusting("a.other.test"));
await Connect("wildcard too deep", Pem.Misnamed, Trusting("a.b.other.test"));
await Connect("self-signed", Pem.Self, Trusting("localhost"));
await Connect("self-signed and trusted", Pem.Self, Trusting("localhost", trusted: Keyed(Pem.Self)));
await Connect("forged", Pem.Forged, Trusting("localhost"));
await Connect("issuer missing", Pem.Deep, Trusting("localhost"));
await Connect("issuer sent", Pem.Deep, Trusting("localhost"), new() { ServerCertificateContext = SslStreamCertificateContext.Create(Keyed(Pem.Deep), new(middle), true) });
await Connect("no version in common", Pem.Good, Trusting("localhost", SslProtocols.Tls12), new() { ServerCertificate = good, EnabledSslProtocols = SslProtocols.Tls13 });
foreach (bool verdict in (bool[])[true, false])
{
    await Connect($"callback {verdict}", Pem.Self, new() { TargetHost = "wrong.test", RemoteCertificateValidationCallback = (_, shown, chain, errors) =>
    {
        Console.WriteLine($"{shown.Subject} {errors} {chain.ChainStatus.Single().Status} {chain.ChainElements.Count}");
        return verdict;
    } });
}
SslClientAuthenticationOptions mutual = Trusting("localhost");
(mutual.ClientCertificates, mutual.ApplicationProtocols) = ([good], [new("a"), SslApplicationProtocol.Http11]);
await Connect("mutual", Pem.Good, mutual, new()
{
    ServerCertificate = good, ClientCertificateRequired = true, ApplicationProtocols = [SslApplicationProtocol.Http11], CertificateChainPolicy = Policy(root),
});

await Get("https", new SocketsHttpHandler { UseProxy = false, SslOptions = Trusting(null) }, "200 OK");
await Get("https to http", new SocketsHttpHandler { UseProxy = false, SslOptions = Trusting(null) }, $"302 Found\r\nLocation: http://{home}/");
await Get("https, untrusted", new HttpClientHandler { UseProxy = false }, "200 OK");
await Get("https, pinned", new HttpClientHandler { UseProxy = false, ServerCertificateCustomValidationCallback = (_, shown, _, _) => shown.Thumbprint == good.Thumbprint }, "200 OK");
await Get("https, by proxy", new SocketsHttpHandler { Proxy = new WebProxy($"{home}"), SslOptions = Trusting(null) }, "200 OK", isTunnel: true);

static X509Certificate2 Keyed(string pem) => X509Certificate2.CreateFromPem(pem, Pem.Key);

static X509ChainPolicy Policy(X509Certificate2 root) =>
    new() { TrustMode = X509ChainTrustMode.CustomRootTrust, CustomTrustStore = { root }, RevocationMode = X509RevocationMode.NoCheck, DisableCertificateDownloads = true };

SslClientAuthenticationOptions Trusting(string host, SslProtocols versions = default, X509Certificate2 trusted = null) =>
    new() { TargetHost = host, EnabledSslProtocols = versions, CertificateChainPolicy = Policy(trusted ?? root) };

async Task Connect(string name, string certificate, SslClientAuthenticationOptions options, SslServerAuthenticationOptions serving = null)
{
    Task server = Task.Run(() =>
    {
        using var stream = new SslStream(listener.AcceptTcpClient().GetStream());
        stream.AuthenticateAsServer(serving ?? new() { ServerCertificate = Keyed(certificate) });
        var block = new byte[100_000];
        stream.ReadExactly(block);
        stream.Write(Encoding.ASCII.GetBytes($"{block.Count(b => b == 7)} [{stream.TargetHostName}] {stream.RemoteCertificate?.Subject}"));
        stream.ShutdownAsync().Wait();
    });
    using (var stream = new SslStream(new TcpClient("127.0.0.1", home.Port).GetStream()))
    {
        try
        {
            await stream.AuthenticateAsClientAsync(options);
            await stream.WriteAsync(Enumerable.Repeat((byte)7, 100_000).ToArray());
            Console.WriteLine($"{name}: {stream.SslProtocol} {stream.NegotiatedApplicationProtocol} {await new StreamReader(stream).ReadToEndAsync()}");
        }
        catch (AuthenticationException e) { Console.WriteLine($"{name}: {(name == "forged" ? "refused" : e.Message)} {stream.IsAuthenticated}"); }
    }
    await server.ContinueWith(_ => { });
}

async Task Get(string name, HttpMessageHandler handler, string status, bool isTunnel = false)
{
    static async Task Reply(Stream stream, string text)
    {
        for (var reader = new StreamReader(stream); await reader.ReadLineAsync() is [_, ..];) { }
        await stream.WriteAsync(Encoding.ASCII.GetBytes(text));
    }
    Task server = Task.Run(async () =>
    {
        using TcpClient peer = await listener.AcceptTcpClientAsync();
        if (isTunnel) await Reply(peer.GetStream(), "HTTP/1.1 200 OK\r\n\r\n");
        await using var stream = new SslStream(peer.GetStream());
        await stream.AuthenticateAsServerAsync(good);
        await Reply(stream, $"HTTP/1.1 {status}\r\nContent-Length: 6\r\n\r\nsecret");
    });
    try
    {
        using HttpResponseMessage response = await new HttpClient(handler).GetAsync($"https://localhost:{home.Port}/");
        Console.WriteLine($"{name}: {response.StatusCode} {await response.Content.ReadAsStringAsync()}");
    }
    catch (HttpRequestException e) { Console.WriteLine($"{name}: {e.HttpRequestError} {e.Message} {e.InnerException.Message}"); }
    await server.ContinueWith(_ => { });
}

static class Pem
{
    public const string Key = """
        -----BEGIN PRIVATE KEY-----
        MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgPYiK/9m2AS1jHlz1
        8TngjtO4u5NKkvagVgHenJe/y7WhRANCAASZat4G1GQUh3BQS9bfPxWryKPdpeUF
        5KBh4HT0ahfNclNUmv96xKY6aaXQGQP7gT7r1uWp0XRu4FqAlGNvgUvb
        -----END PRIVATE KEY-----
        """;

    public const string Root = """
        -----BEGIN CERTIFICATE-----
        MIIBbzCCARSgAwIBAgICEAAwCgYIKoZIzj0EAwIwJTEUMBIGA1UECgwLd2hldCwg
        dGVzdHMxDTALBgNVBAMMBFJvb3QwIBcNMjAwMTAxMDAwMDAwWhgPMjEyMDAxMDEw
        MDAwMDBaMCUxFDASBgNVBAoMC3doZXQsIHRlc3RzMQ0wCwYDVQQDDARSb290MFkw
        EwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEV9Et4F2sO4WDp9P5Ew1zFI6aKvurbFLX
        QdduO2VwWAEllBYkDuN4Eib+eiwYG1Kt24DN/CnnSEgfj6ACoZChuqMyMDAwDwYD
        VR0TAQH/BAUwAwEB/zAdBgNVHQ4EFgQUl4oU0wghQouglXsBq9nu7x21XgUwCgYI
        KoZIzj0EAwIDSQAwRgIhAO3upIlODCF+0C0PaXRG00Ti13PiqkoEHCDucwMWuO/H
        AiEAgRBUmGblC1m5+sGLOerd4j0F6p4/pmw5HE5GoUfMhf0=
        -----END CERTIFICATE-----
        """;

    public const string Middle = """
        -----BEGIN CERTIFICATE-----
        MIIBezCCASGgAwIBAgICEAEwCgYIKoZIzj0EAwIwJTEUMBIGA1UECgwLd2hldCwg
        dGVzdHMxDTALBgNVBAMMBFJvb3QwIBcNMjAwMTAxMDAwMDAwWhgPMjEyMDAxMDEw
        MDAwMDBaMBExDzANBgNVBAMMBk1pZGRsZTBZMBMGByqGSM49AgEGCCqGSM49AwEH
        A0IABIZFItKpIOD0pRbyjL2NVNnzihSFKBoacfQ28Eb7UPtF5tiCDh9Yf3A/nOm1
        xm3IJZ7p9qLooXWuW0HM7NjBCq+jUzBRMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0O
        BBYEFAJ5caHtwsSFixfknZCad4Lb9hTxMB8GA1UdIwQYMBaAFJeKFNMIIUKLoJV7
        AavZ7u8dtV4FMAoGCCqGSM49BAMCA0gAMEUCIQCo0diEPgGsvn2Ja+aWe4I7Vv3a
        EujUb1iWpmvL+BS6LAIgc+W32redWJAEGiAoFH7mGC5/dkHSFeQggBwmeupt31o=
        -----END CERTIFICATE-----
        """;

    public const string Good = """
        -----BEGIN CERTIFICATE-----
        MIIBhDCCASqgAwIBAgICEAIwCgYIKoZIzj0EAwIwJTEUMBIGA1UECgwLd2hldCwg
        dGVzdHMxDTALBgNVBAMMBFJvb3QwIBcNMjAwMTAxMDAwMDAwWhgPMjEyMDAxMDEw
        MDAwMDBaMA8xDTALBgNVBAMMBEdvb2QwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC
        AASZat4G1GQUh3BQS9bfPxWryKPdpeUF5KBh4HT0ahfNclNUmv96xKY6aaXQGQP7
        gT7r1uWp0XRu4FqAlGNvgUvbo14wXDAaBgNVHREEEzARgglsb2NhbGhvc3SHBH8A
        AAEwHQYDVR0OBBYEFOJUNvzU5VjGiGbY+ti3R0QRUgbfMB8GA1UdIwQYMBaAFJeK
        FNMIIUKLoJV7AavZ7u8dtV4FMAoGCCqGSM49BAMCA0gAMEUCIQDgB800ItUzeW1L
        aPAd5QxVR75oRaCL9AUR25TjmwYIswIgA4FcuZ153iMyJwkTWjVslSknNHSvPWd3
        fTqbRNkkpWI=
        -----END CERTIFICATE-----
        """;

    public const string Expired = """
        -----BEGIN CERTIFICATE-----
        MIIBhjCCASugAwIBAgICEAMwCgYIKoZIzj0EAwIwJTEUMBIGA1UECgwLd2hldCwg
        dGVzdHMxDTALBgNVBAMMBFJvb3QwHhcNMjAwMTAxMDAwMDAwWhcNMjEwMTAxMDAw
        MDAwWjASMRAwDgYDVQQDDAdFeHBpcmVkMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcD
        QgAEmWreBtRkFIdwUEvW3z8Vq8ij3aXlBeSgYeB09GoXzXJTVJr/esSmOmml0BkD
        +4E+69blqdF0buBagJRjb4FL26NeMFwwGgYDVR0RBBMwEYIJbG9jYWxob3N0hwR/
        AAABMB0GA1UdDgQWBBTiVDb81OVYxohm2PrYt0dEEVIG3zAfBgNVHSMEGDAWgBSX
        ihTTCCFCi6CVewGr2e7vHbVeBTAKBggqhkjOPQQDAgNJADBGAiEA2Y2FDMzQSyrt
        cuMGCJyPM6Sg49qj6yoM41zossSbRoQCIQCUkdOIKTNh3CnOqHHyXWWkfe0Y+BH+
        av5yJO4lSotQXQ==
        -----END CERTIFICATE-----
        """;

    public const string Misnamed = """
        -----BEGIN CERTIFICATE-----
        MIIBhjCCASygAwIBAgICEAQwCgYIKoZIzj0EAwIwJTEUMBIGA1UECgwLd2hldCwg
        dGVzdHMxDTALBgNVBAMMBFJvb3QwIBcNMjAwMTAxMDAwMDAwWhgPMjEyMDAxMDEw
        MDAwMDBaMBQxEjAQBgNVBAMMCWxvY2FsaG9zdDBZMBMGByqGSM49AgEGCCqGSM49
        AwEHA0IABJlq3gbUZBSHcFBL1t8/FavIo92l5QXkoGHgdPRqF81yU1Sa/3rEpjpp
        pdAZA/uBPuvW5anRdG7gWoCUY2+BS9ujWzBZMBcGA1UdEQQQMA6CDCoub3RoZXIu
        dGVzdDAdBgNVHQ4EFgQU4lQ2/NTlWMaIZtj62LdHRBFSBt8wHwYDVR0jBBgwFoAU
        l4oU0wghQouglXsBq9nu7x21XgUwCgYIKoZIzj0EAwIDSAAwRQIhAII95huxI3V0
        N8rRvSo12StiIDg4sZ/gghSp/9BBsNaAAiAwNsjBM9M0y5mkOXeltgEAn2rrjt0M
        XGDWCf6PZ4wc5g==
        -----END CERTIFICATE-----
        """;

    public const string Deep = """
        -----BEGIN CERTIFICATE-----
        MIIBcDCCARagAwIBAgICEAUwCgYIKoZIzj0EAwIwETEPMA0GA1UEAwwGTWlkZGxl
        MCAXDTIwMDEwMTAwMDAwMFoYDzIxMjAwMTAxMDAwMDAwWjAPMQ0wCwYDVQQDDARE
        ZWVwMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEmWreBtRkFIdwUEvW3z8Vq8ij
        3aXlBeSgYeB09GoXzXJTVJr/esSmOmml0BkD+4E+69blqdF0buBagJRjb4FL26Ne
        MFwwGgYDVR0RBBMwEYIJbG9jYWxob3N0hwR/AAABMB0GA1UdDgQWBBTiVDb81OVY
        xohm2PrYt0dEEVIG3zAfBgNVHSMEGDAWgBQCeXGh7cLEhYsX5J2QmneC2/YU8TAK
        BggqhkjOPQQDAgNIADBFAiB/DkA2E7yOKqAFxbrWl7Y+Fz/iW1jV1aTKSgaDrJy8
        VgIhALgsAh4gy3KfC9krmphk3VDxJqQHULDXGN4v8YD2CmEy
        -----END CERTIFICATE-----
        """;

    public const string Self = """
        -----BEGIN CERTIFICATE-----
        MIIBTDCB8qADAgECAgIQBjAKBggqhkjOPQQDAjAUMRIwEAYDVQQDDAlsb2NhbGhv
        c3QwIBcNMjAwMTAxMDAwMDAwWhgPMjEyMDAxMDEwMDAwMDBaMBQxEjAQBgNVBAMM
        CWxvY2FsaG9zdDBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABJlq3gbUZBSHcFBL
        1t8/FavIo92l5QXkoGHgdPRqF81yU1Sa/3rEpjpppdAZA/uBPuvW5anRdG7gWoCU
        Y2+BS9ujMjAwMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFOJUNvzU5VjGiGbY
        +ti3R0QRUgbfMAoGCCqGSM49BAMCA0kAMEYCIQD8Fxta4uSGJg3FnnW+ZSONMVp5
        lwz0JFhzjN64ov6EUAIhAMSJPNXiBXW8dI0atFOFi9TSN/5As7zlJ7Eiey+E/nuR
        -----END CERTIFICATE-----
        """;

    public const string Forged = """
        -----BEGIN CERTIFICATE-----
        MIIBaDCCAQ2gAwIBAgICEAcwCgYIKoZIzj0EAwIwJTEUMBIGA1UECgwLd2hldCwg
        dGVzdHMxDTALBgNVBAMMBFJvb3QwIBcNMjAwMTAxMDAwMDAwWhgPMjEyMDAxMDEw
        MDAwMDBaMBExDzANBgNVBAMMBkZvcmdlZDBZMBMGByqGSM49AgEGCCqGSM49AwEH
        A0IABJlq3gbUZBSHcFBL1t8/FavIo92l5QXkoGHgdPRqF81yU1Sa/3rEpjpppdAZ
        A/uBPuvW5anRdG7gWoCUY2+BS9ujPzA9MBoGA1UdEQQTMBGCCWxvY2FsaG9zdIcE
        fwAAATAfBgNVHSMEGDAWgBQCeXGh7cLEhYsX5J2QmneC2/YU8TAKBggqhkjOPQQD
        AgNJADBGAiEAwYo/HX3HwtkT0foIi9U1L5smUY4C0V5XTB7wR/drFMMCIQC3xaLM
        ujmWJWD2sTa/j7emhh9ky43GEcTuMKjgWBZBCg==
        -----END CERTIFICATE-----
        """;
}
