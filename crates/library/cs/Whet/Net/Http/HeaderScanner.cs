using System;
using System.Collections.Generic;
using System.Globalization;
using System.Net.Http.Headers;

namespace Whet.Net;

/// <summary>
/// Reads the pieces of a field's value (RFC 9110, section 5.6). Each gives null if it is not next, and skips spaces
/// after itself.
/// </summary>
internal sealed class HeaderScanner(string text)
{
    static readonly string[] DateForms =
        ["r", "ddd, d MMM yyyy H:m:s 'GMT'", "ddd, d'-'MMM'-'yyyy H:m:s 'GMT'", "dddd, d'-'MMM'-'yy H:m:s 'GMT'",
            "ddd MMM d H:m:s yyyy"];

    int at = text.Length - text.AsSpan().TrimStart(" \t").Length;

    public bool AtEnd => at == text.Length;
    public char Next => AtEnd ? '\0' : text[at];

    public static T Parse<T>(string input, Func<HeaderScanner, T> read) where T : class =>
        TryParse(input, read, out T value) ? value : throw Invalid(input);

    public static bool TryParse<T>(string input, Func<HeaderScanner, T> read, out T value) where T : class
    {
        var scanner = new HeaderScanner(input ?? "");
        value = !HasLineBreak(input) && read(scanner) is { } found && scanner.AtEnd ? found : null;
        return value is not null;
    }

    public static bool HasLineBreak(string text) => text.AsSpan().ContainsAny("\r\n\0");
    public static FormatException Invalid(string value) =>
        new($"The format of value '{value ?? "<null>"}' is invalid.");

    public static string CheckToken(string value, string name)
    {
        ArgumentException.ThrowIfNullOrEmpty(value, name);
        return HttpWire.IsToken(value) ? value : throw Invalid(value);
    }

    public static DateTimeOffset? ReadDate(string text) =>
        DateTimeOffset.TryParseExact(text.Trim().Replace("  ", " "), DateForms, CultureInfo.InvariantCulture,
            DateTimeStyles.AssumeUniversal, out var date) ? date : null;

    public bool Skip(char c) => Next == c && Take(1) is not null;

    public string Token()
    {
        int end = at;
        while (end < text.Length && HttpWire.IsTokenCharacter(text[end])) end++;
        return Take(end - at);
    }

    public string Rest() => Take(text.Length - at)?.TrimEnd(' ', '\t');
    public string Quoted() => Enclosed('"', '"');
    public string Comment() => Enclosed('(', ')');
    public DateTimeOffset? Date() => ReadDate(Rest() ?? "");

    public long? Number() => long.TryParse(Take(text.AsSpan(at).IndexOfAnyExceptInRange('0', '9') is >= 0 and int count
        ? count : text.Length - at),
        NumberStyles.None, null, out long number) ? number : null;

    public TimeSpan? Seconds() => Number() is <= int.MaxValue and long seconds ? TimeSpan.FromSeconds(seconds) : null;

    /// <summary>Up to the next item that is not of the form name=value.</summary>
    public string ChallengeParameters()
    {
        int start = at, end = at;
        for (bool isFirst = true; !AtEnd && Next != ','
            && (isFirst || Token() is not null && Next == '='); isFirst = false)
        {
            while (!AtEnd && Next != ',') _ = Quoted() ?? Take(1);
            end = at;
            Skip(',');
        }
        at = end;
        return end == start ? null : text[start..end].TrimEnd();
    }

    /// <summary>
    /// Adds each parameter that follows a semicolon, and gives their owner, or null if one is malformed.
    /// </summary>
    public T Parameters<T>(T owner, ICollection<NameValueHeaderValue> parameters) where T : class
    {
        while (Skip(';'))
        {
            if (NameValueHeaderValue.Read(this) is not { } parameter) return null;
            parameters.Add(parameter);
        }
        return owner;
    }

    /// <summary>All the items, which are parted by commas or else by spaces.</summary>
    public List<T> List<T>(Func<HeaderScanner, T> read, bool byCommas = true) where T : class
    {
        List<T> items = [];
        while (!AtEnd)
        {
            if (byCommas && Skip(',')) continue;
            if (read(this) is not { } item || !(AtEnd || (byCommas ? Next == ',' : text[at - 1] is ' ' or '\t')))
                return null;
            items.Add(item);
        }
        return items;
    }

    string Enclosed(char open, char close)
    {
        if (Next != open) return null;
        for (int end = at + 1, depth = 1; end < text.Length; end += text[end] == '\\' ? 2 : 1)
        {
            depth += text[end] == close ? -1 : text[end] == open ? 1 : 0;
            if (depth == 0) return Take(end + 1 - at);
        }
        return null;
    }

    string Take(int count)
    {
        string taken = count == 0 ? null : text.Substring(at, count);
        for (at += count; Next is ' ' or '\t';) at++;
        return taken;
    }
}
