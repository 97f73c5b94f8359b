using System.Net.Security;

namespace System.Net;

[Flags]
public enum SecurityProtocolType { SystemDefault = 0, Tls = 192, Tls11 = 768, Tls12 = 3072, Tls13 = 12288 }

/// <summary>As on .NET, HttpClient and SslStream take no notice of these.</summary>
[Obsolete("WebRequest, HttpWebRequest, ServicePoint, and WebClient are obsolete. Use HttpClient instead. Settings on "
    + "ServicePointManager no longer affect SslStream or HttpClient.", DiagnosticId = "SYSLIB0014")]
public class ServicePointManager
{
    public const int DefaultNonPersistentConnectionLimit = 4, DefaultPersistentConnectionLimit = 2;

    ServicePointManager() { }

    public static SecurityProtocolType SecurityProtocol { get; set; }
    public static RemoteCertificateValidationCallback? ServerCertificateValidationCallback { get; set; }
    public static bool Expect100Continue { get; set; } = true;
    public static bool UseNagleAlgorithm { get; set; }
    public static bool ReusePort { get; set; }
    public static int DnsRefreshTimeout { get; set => field = Math.Max(value, -1); } = 120_000;

    public static int DefaultConnectionLimit
    {
        get;
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegativeOrZero(value);
            field = value;
        }
    } = DefaultPersistentConnectionLimit;
}
