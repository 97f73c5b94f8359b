using System;
using System.Collections.Generic;
using System.Linq;
using System.Net.Http.Headers;

namespace Whet.Net;

/// <summary>Two values of a kind are equal if they are written alike, but for the case of their tokens.</summary>
public abstract class HeaderValue
{
    private protected HeaderValue() { }

    private protected virtual string Identity => ToString().ToLowerInvariant();

    public override bool Equals(object obj) =>
        obj is HeaderValue other && (GetType().IsInstanceOfType(other) || other.GetType().IsInstanceOfType(this))
            && Identity == other.Identity;
    public override int GetHashCode() => Identity.GetHashCode();

    private protected static string IdentityOf(string name, IEnumerable<NameValueHeaderValue> parameters) =>
        name.ToLowerInvariant()
            + string.Concat(parameters.Select(parameter => ";" + parameter.Identity).Order(StringComparer.Ordinal));
}
