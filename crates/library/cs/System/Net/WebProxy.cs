using System.Collections;
using System.Linq;
using System.Text.RegularExpressions;

namespace System.Net;

public interface IWebProxy
{
    ICredentials? Credentials { get; set; }

    Uri? GetProxy(Uri destination);
    bool IsBypassed(Uri host);
}

public class WebProxy : IWebProxy
{
    public WebProxy() { }
    public WebProxy(string Host, int Port) : this($"{Host}:{Port}") { }

    public WebProxy(
        string Address, bool BypassOnLocal = false, string[] BypassList = null, ICredentials Credentials = null)
        : this(Address is null ? null
        : new Uri(Address.Contains("://") ? Address : "http://" + Address), BypassOnLocal, BypassList, Credentials) { }

    public WebProxy(
        Uri Address, bool BypassOnLocal = false, string[] BypassList = null, ICredentials Credentials = null) =>
        (this.Address, BypassProxyOnLocal, this.BypassList, this.Credentials) =
            (Address, BypassOnLocal, BypassList, Credentials
                ?? (Address is null ? null : NetworkCredential.In(Address)));

    public Uri? Address { get; set; }
    public bool BypassProxyOnLocal { get; set; }
    public ArrayList BypassArrayList { get; private set; } = [];

    public string[] BypassList
    {
        get => [.. BypassArrayList.Cast<string>()];
        set => BypassArrayList = new(value ?? []);
    }

    public ICredentials? Credentials { get; set; }

    public Uri? GetProxy(Uri destination) => IsBypassed(destination) ? destination : Address;

    public bool IsBypassed(Uri host)
    {
        ArgumentNullException.ThrowIfNull(host);
        return Address is null || BypassProxyOnLocal
            && (host.IsLoopback || host.HostNameType == UriHostNameType.Dns && !host.Host.Contains('.'))
            || BypassList.Any(pattern =>
                Regex.IsMatch($"{host.Scheme}://{host.Authority}", pattern, RegexOptions.IgnoreCase));
    }
}
