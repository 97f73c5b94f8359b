using System.Collections.Concurrent;
using Whet.Xml;

namespace System.Xml.Linq;

/// <summary>There is one object for each name, and one for each namespace, so they compare by reference.</summary>
public sealed class XName : IEquatable<XName>
{
    internal XName(XNamespace space, string localName) =>
        (Namespace, LocalName) = (space, Lexical.CheckedName(localName));

    public string LocalName { get; }
    public XNamespace Namespace { get; }
    public string NamespaceName => Namespace.NamespaceName;

    public static XName Get(string localName, string namespaceName) => XNamespace.Get(namespaceName).GetName(localName);

    public static XName Get(string expandedName)
    {
        ArgumentException.ThrowIfNullOrEmpty(expandedName);
        if (expandedName[0] != '{') return XNamespace.None.GetName(expandedName);
        int end = expandedName.LastIndexOf('}');
        return end > 1 && end < expandedName.Length - 1 ? Get(expandedName[(end + 1)..], expandedName[1..end])
            : throw new ArgumentException($"'{expandedName}' is an invalid expanded name.");
    }

    public static implicit operator XName(string expandedName) => expandedName is null ? null : Get(expandedName);
    public static bool operator ==(XName left, XName right) => (object)left == (object)right;
    public static bool operator !=(XName left, XName right) => !(left == right);
    bool IEquatable<XName>.Equals(XName other) => this == other;
    public override bool Equals(object obj) => (object)this == obj;
    public override int GetHashCode() => HashCode.Combine(LocalName, Namespace);
    public override string ToString() => NamespaceName == "" ? LocalName : $"{{{NamespaceName}}}{LocalName}";
}

public sealed class XNamespace
{
    static readonly ConcurrentDictionary<string, XNamespace> all = new();

    readonly ConcurrentDictionary<string, XName> names = new();

    XNamespace(string name) => NamespaceName = name;

    public static XNamespace None { get; } = Get("");
    public static XNamespace Xml { get; } = Get("http://www.w3.org/XML/1998/namespace");
    public static XNamespace Xmlns { get; } = Get("http://www.w3.org/2000/xmlns/");
    public string NamespaceName { get; }

    public static XNamespace Get(string namespaceName) =>
        all.GetOrAdd(namespaceName ?? throw new ArgumentNullException(nameof(namespaceName)), name => new(name));

    public XName GetName(string localName) =>
        names.GetOrAdd(localName
            ?? throw new ArgumentNullException(nameof(localName)), (name, space) => new(space, name), this);

    public static implicit operator XNamespace(string namespaceName) =>
        namespaceName is null ? null : Get(namespaceName);
    public static XName operator +(XNamespace ns, string localName) =>
        (ns ?? throw new ArgumentNullException(nameof(ns))).GetName(localName);
    public static bool operator ==(XNamespace left, XNamespace right) => (object)left == (object)right;
    public static bool operator !=(XNamespace left, XNamespace right) => !(left == right);
    public override bool Equals(object obj) => (object)this == obj;
    public override int GetHashCode() => NamespaceName.GetHashCode();
    public override string ToString() => NamespaceName;
}
