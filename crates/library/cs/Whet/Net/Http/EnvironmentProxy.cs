using System;
using System.Net;

namespace Whet.Net;

/// <summary>The proxies that http_proxy, https_proxy, all_proxy and no_proxy name.</summary>
internal sealed class EnvironmentProxy : IWebProxy, ICredentials
{
    readonly Uri forHttp = Address(Variable("http_proxy") ?? Variable("all_proxy")),
        forHttps = Address(Variable("https_proxy") ?? Variable("all_proxy"));
    readonly string[] direct = (Variable("no_proxy")
        ?? "").Split(',', StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries);

    public EnvironmentProxy() => Credentials = (forHttp?.UserInfo + forHttps?.UserInfo) == "" ? null : this;

    public ICredentials Credentials { get; set; }

    public Uri GetProxy(Uri destination) => destination.Scheme is "http" or "ws" ? forHttp : forHttps;

    /// <summary>A name with a leading dot stands for itself and all under it.</summary>
    public bool IsBypassed(Uri host) => GetProxy(host) is null || Array.Exists(direct, name => name is ['.', ..]
        ? ("." + host.Host).EndsWith(name, StringComparison.OrdinalIgnoreCase)
        : host.Host.Equals(name, StringComparison.OrdinalIgnoreCase));

    public NetworkCredential GetCredential(Uri uri, string authType) =>
        Array.Find([forHttp, forHttps], proxy => proxy == uri && proxy.UserInfo != "") is { } found
            ? NetworkCredential.In(found) : null;

    /// <summary>Under CGI, HTTP_PROXY comes from a field of the request, and so from a stranger.</summary>
    static string Variable(string name) =>
        Environment.GetEnvironmentVariable(name) is [_, ..] value ? value
        : name == "http_proxy" && Environment.GetEnvironmentVariable("GATEWAY_INTERFACE") is not null ? null
        : Environment.GetEnvironmentVariable(name.ToUpperInvariant()) is [_, ..] upper ? upper : null;

    static Uri Address(string text)
    {
        if (text is null) return null;
        string[] parts = text.Split("://", 2);
        // The password is often written unescaped.
        int at = parts[^1].LastIndexOf('@');
        string user = at < 0 ? "" : PercentEncoding.Escape(parts[^1].AsSpan(0, at), ":%") + "@";
        return Uri.TryCreate($"{(parts.Length > 1 ? parts[0] : "http")}://{user}{parts[^1][(at + 1)..]}",
            UriKind.Absolute, out Uri address) ? address : null;
    }
}
