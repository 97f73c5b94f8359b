using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace System.Net;

public interface ICredentials
{
    NetworkCredential? GetCredential(Uri uri, string authType);
}

public class NetworkCredential(string userName, string password, string domain) : ICredentials
{
    public NetworkCredential() : this("", "", "") { }
    public NetworkCredential(string userName, string password) : this(userName, password, "") { }

    public string UserName { get => field ?? ""; set; } = userName;
    public string Password { get => field ?? ""; set; } = password;
    public string Domain { get => field ?? ""; set; } = domain;

    public NetworkCredential GetCredential(Uri uri, string authenticationType) => this;
    public NetworkCredential GetCredential(string host, int port, string authenticationType) => this;

    /// <summary>Those that a URI holds before its host, if any.</summary>
    internal static NetworkCredential In(Uri uri) => uri.UserInfo.Split(':', 2) is [not "" and var user, .. var rest]
        ? new(Uri.UnescapeDataString(user), Uri.UnescapeDataString(rest.FirstOrDefault(""))) : null;
}

public class CredentialCache : ICredentials, IEnumerable
{
    readonly Dictionary<(Uri Prefix, string Scheme), NetworkCredential> entries = [];

    public void Add(Uri uriPrefix, string authType, NetworkCredential cred) =>
        entries.Add((uriPrefix ?? throw new ArgumentNullException(nameof(uriPrefix)), authType.ToLowerInvariant()),
            cred);
    public void Remove(Uri uriPrefix, string authType) => entries.Remove((uriPrefix, authType?.ToLowerInvariant()));
    public IEnumerator GetEnumerator() => entries.Values.GetEnumerator();

    public NetworkCredential? GetCredential(Uri uriPrefix, string authType) => entries
        .Where(entry => entry.Key.Scheme == authType.ToLowerInvariant() && entry.Key.Prefix.IsBaseOf(uriPrefix))
        .OrderBy(entry => entry.Key.Prefix.AbsolutePath.LastIndexOf('/')).LastOrDefault().Value;
}
