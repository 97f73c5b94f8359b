using System;
using System.Globalization;
using System.IO;
using System.Numerics;
using System.Text;
using System.Xml;
using System.Xml.Linq;

namespace Whet.Xml;

/// <summary>XML's characters and names, and values as XML Schema writes them.</summary>
internal static class Lexical
{
    public const string Spaces = " \t\n\r";

    static CultureInfo Invariant => CultureInfo.InvariantCulture;

    public static bool IsAllowed(char c) => c is '\t' or '\n' or '\r' or (>= ' ' and < '\uFFFE');
    public static bool StartsName(char c) => char.IsLetter(c) || c == '_';
    public static bool ContinuesName(char c) =>
        StartsName(c) || char.IsDigit(c) || c is '-' or '.' or '\u00B7' or (>= '\u0300' and <= '\u036F');
    public static string Described(char c) => $"'{(c == 0 ? '.' : c)}', hexadecimal value 0x{(int)c:X2},";

    public static string NameProblem(char c, bool isFirst) => isFirst
        ? $"Name cannot begin with the '{c}' character, hexadecimal value 0x{(int)c:X2}."
        : $"The '{c}' character, hexadecimal value 0x{(int)c:X2}, cannot be included in a name.";

    public static string CheckedName(string name)
    {
        ArgumentException.ThrowIfNullOrEmpty(name);
        for (int i = 0; i < name.Length; i++)
            if (i == 0 ? !StartsName(name[i]) : !ContinuesName(name[i]))
                throw new XmlException(NameProblem(name[i], i == 0));
        return name;
    }

    /// <summary>Goes by the byte order mark, or else by the declaration.</summary>
    public static string Decoded(byte[] bytes)
    {
        string start = Encoding.Latin1.GetString(bytes, 0, Math.Min(bytes.Length, 100)).Split("?>")[0];
        Encoding encoding = bytes is [(byte)'<', 0, ..] ? Encoding.Unicode
            : new UTF8Encoding(false, throwOnInvalidBytes: true);
        if (start.StartsWith("<?xml ", StringComparison.Ordinal) && start.Split("encoding") is [_, var rest]
            && rest.Split('"', '\'') is [_, var name, ..]
            && !name.StartsWith("utf", StringComparison.OrdinalIgnoreCase)) encoding = Encoding.GetEncoding(name);
        try { return new StreamReader(new MemoryStream(bytes), encoding).ReadToEnd(); }
        catch (DecoderFallbackException) { throw new XmlException("Invalid character in the given encoding."); }
    }

    public static string Of(object value) => value switch
    {
        null => throw new ArgumentNullException(nameof(value)),
        string text => text,
        bool truth => truth ? "true" : "false",
        double.PositiveInfinity or float.PositiveInfinity => "INF",
        double.NegativeInfinity or float.NegativeInfinity => "-INF",
        double or float or decimal => Convert.ToString(value, Invariant),
        DateTime time => time.ToString("yyyy-MM-ddTHH:mm:ss.FFFFFFFK", Invariant),
        DateTimeOffset time =>
            time.ToString("yyyy-MM-ddTHH:mm:ss.FFFFFFF" + (time.Offset.Ticks == 0 ? "'Z'" : "zzz"), Invariant),
        TimeSpan span => Duration(span),
        XObject => throw new ArgumentException("An XObject cannot be used as a value."),
        _ => value.ToString(),
    };

    public static T To<T>(string text) where T : IParsable<T> => T.Parse(text, Invariant);
    public static DateTime ToDateTime(string text) => DateTime.Parse(text, Invariant, DateTimeStyles.RoundtripKind);

    public static T ToReal<T>(string text) where T : IFloatingPointIeee754<T> => text.Trim() switch
    {
        "INF" => T.PositiveInfinity,
        "-INF" => T.NegativeInfinity,
        var digits => T.Parse(digits, NumberStyles.Float, Invariant),
    };

    public static bool ToBoolean(string text) => text.ToLowerInvariant().Trim() switch
    {
        "true" or "1" => true,
        "false" or "0" => false,
        var other => throw new FormatException($"The string '{other}' is not a valid Boolean value."),
    };

    public static TimeSpan ToTimeSpan(string text)
    {
        FormatException Invalid() => new($"The string '{text}' is not a valid TimeSpan value.");
        ReadOnlySpan<char> rest = text.AsSpan().Trim().TrimStart('-') is ['P', _, ..] whole ? whole[1..]
            : throw Invalid();
        decimal seconds = 0;
        for (bool isTime = false; !rest.IsEmpty;)
        {
            if (rest[0] == 'T') isTime = true;
            rest = rest.TrimStart('T');
            int length = rest.IndexOfAnyExcept("0123456789.") is > 0 and int digits ? digits : throw Invalid();
            seconds += decimal.Parse(rest[..length], Invariant) * (rest[length], isTime) switch
            {
                ('Y', false) => 365 * TimeSpan.SecondsPerDay,
                ('M', false) => 30 * TimeSpan.SecondsPerDay,
                ('D', false) => TimeSpan.SecondsPerDay,
                ('H', true) => TimeSpan.SecondsPerHour,
                ('M', true) => TimeSpan.SecondsPerMinute,
                ('S', true) => 1,
                _ => throw Invalid(),
            };
            rest = rest[(length + 1)..];
        }
        return new((long)(seconds * TimeSpan.TicksPerSecond) * (text.Contains('-') ? -1 : 1));
    }

    static string Duration(TimeSpan span)
    {
        static string Part(decimal amount, char unit) =>
            amount == 0 ? "" : Math.Abs(amount).ToString("0.#######", Invariant) + unit;
        string time = Part(span.Hours, 'H') + Part(span.Minutes, 'M')
            + Part((decimal)(span.Ticks % TimeSpan.TicksPerMinute) / TimeSpan.TicksPerSecond, 'S');
        return span.Ticks == 0 ? "PT0S"
            : (span.Ticks < 0 ? "-P" : "P") + Part(span.Days, 'D') + (time == "" ? "" : "T" + time);
    }
}
