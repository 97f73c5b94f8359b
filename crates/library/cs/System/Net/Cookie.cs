using System.Collections;
using System.Collections.Generic;

namespace System.Net;

public class CookieException : FormatException
{
    public CookieException() { }
    internal CookieException(string message) : base(message) { }
}

public sealed class Cookie
{
    public Cookie() { }
    public Cookie(string name, string value) => (Name, Value) = (name, value);
    public Cookie(string name, string value, string path) : this(name, value) => Path = path;
    public Cookie(string name, string value, string path, string domain) : this(name, value, path) => Domain = domain;

    public string Name { get; set => field = IsName(value) ? value : throw Invalid(nameof(Name), value); } = "";
    public string Value { get => field ?? ""; set; }
    public string Path { get => field ?? ""; set; }
    public string Domain { get => field ?? ""; set => (field, IsHostOnly) = (value, false); }
    public string Comment { get => field ?? ""; set; }
    public DateTime Expires { get; set; }
    public bool HttpOnly { get; set; }
    public bool Secure { get; set; }
    public bool Discard { get; set; }
    public int Version { get; set; }
    public DateTime TimeStamp { get; } = DateTime.Now;

    public bool Expired
    {
        get => Expires != default && Expires.ToUniversalTime() <= DateTime.UtcNow;
        set => Expires = value ? DateTime.Now : Expires;
    }

    /// <summary>Whether hosts under its domain are denied it.</summary>
    internal bool IsHostOnly { get; set; }

    public override bool Equals(object comparand) =>
        comparand is Cookie other && Replaces(other) && Value == other.Value;
    public override int GetHashCode() => HashCode.Combine(Name.ToLowerInvariant(), Value, Path);
    public override string ToString() => Name == "" ? "" : $"{Name}={Value}";

    internal static bool IsName(string name) =>
        name is [not ('$' or ' '), ..] and [.., not ' '] && !name.AsSpan().ContainsAny("\t\r\n=;,");
    internal static CookieException Invalid(string part, string value) =>
        new($"The '{part}'='{value ?? "<null>"}' part of the cookie is invalid.");

    internal Cookie Clone() => (Cookie)MemberwiseClone();

    internal bool Replaces(Cookie other) =>
        Path == other.Path && Name.Equals(other.Name, StringComparison.OrdinalIgnoreCase)
        && Domain.TrimStart('.').Equals(other.Domain.TrimStart('.'), StringComparison.OrdinalIgnoreCase);
}

public class CookieCollection : ICollection<Cookie>, IReadOnlyCollection<Cookie>
{
    readonly List<Cookie> cookies;

    public CookieCollection() => cookies = [];
    internal CookieCollection(IEnumerable<Cookie> distinct) => cookies = [.. distinct];

    public int Count => cookies.Count;
    public bool IsReadOnly => false;
    public Cookie this[int index] => cookies[index];
    public Cookie? this[string name] =>
        cookies.Find(cookie => cookie.Name.Equals(name, StringComparison.OrdinalIgnoreCase));

    public void Add(Cookie cookie)
    {
        ArgumentNullException.ThrowIfNull(cookie);
        if (cookies.FindIndex(cookie.Replaces) is >= 0 and int index) cookies[index] = cookie;
        else cookies.Add(cookie);
    }

    public void Add(CookieCollection cookies) => Array.ForEach(cookies.cookies.ToArray(), Add);
    public void Clear() => cookies.Clear();
    public bool Contains(Cookie cookie) => cookies.Exists(cookie.Replaces);
    public bool Remove(Cookie cookie) => cookies.RemoveAll(cookie.Replaces) > 0;
    public void CopyTo(Cookie[] array, int index) => cookies.CopyTo(array, index);
    public IEnumerator<Cookie> GetEnumerator() => cookies.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
