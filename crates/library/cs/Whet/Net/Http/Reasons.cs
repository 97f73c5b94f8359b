using System;
using System.Linq;
using System.Net;

namespace Whet.Net;

internal static class Reasons
{
    /// <summary>The usual phrase for a status, which for most is its name in words. Null if there is none.</summary>
    public static string For(int status) => status switch
    {
        200 => "OK",
        203 => "Non-Authoritative Information",
        207 => "Multi-Status",
        226 => "IM Used",
        300 => "Multiple Choices",
        301 => "Moved Permanently",
        302 => "Found",
        303 => "See Other",
        306 => null,
        307 => "Temporary Redirect",
        414 => "Request-Uri Too Long",
        422 => "Unprocessable Entity",
        _ => Enum.GetName((HttpStatusCode)status) is { } name
        ? string.Concat(name.Select(c => char.IsUpper(c) ? $" {c}" : $"{c}"))[1..] : null,
    };
}
