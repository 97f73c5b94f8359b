using System.Collections.Generic;
using System.Text;
using Whet;
using Whet.Net;

namespace System.Net.Http.Headers;

public class MediaTypeHeaderValue : HeaderValue
{
    private protected readonly ParameterList parameters = [];

    public MediaTypeHeaderValue(string mediaType) : this(mediaType, null) { }

    public MediaTypeHeaderValue(string mediaType, string charSet)
    {
        ArgumentException.ThrowIfNullOrEmpty(mediaType);
        (MediaType, CharSet) = (mediaType, charSet);
    }

    public string MediaType
    {
        get;
        set => field = HeaderScanner.Parse(value, ReadType) == value ? value : throw HeaderScanner.Invalid(value);
    }

    public string CharSet { get => parameters["charset"]; set => parameters["charset"] = value; }
    public ICollection<NameValueHeaderValue> Parameters => parameters;

    private protected override string Identity => IdentityOf(MediaType, parameters);

    public static MediaTypeHeaderValue Parse(string input) => HeaderScanner.Parse(input, Read);
    public static bool TryParse(string input, out MediaTypeHeaderValue parsedValue) =>
        HeaderScanner.TryParse(input, Read, out parsedValue);
    public override string ToString() => MediaType + parameters;

    internal static MediaTypeHeaderValue Read(HeaderScanner s) =>
        ReadType(s) is { } type && new MediaTypeHeaderValue(type) is var read
            ? s.Parameters(read, read.parameters) : null;

    private protected static string ReadType(HeaderScanner s) =>
        s.Token() is { } type && s.Skip('/') && s.Token() is { } subtype ? $"{type}/{subtype}" : null;
}

public sealed class MediaTypeWithQualityHeaderValue(string mediaType) : MediaTypeHeaderValue(mediaType)
{
    public MediaTypeWithQualityHeaderValue(string mediaType, double quality) : this(mediaType) => Quality = quality;

    public double? Quality { get => parameters.Quality; set => parameters.Quality = value; }

    public static new MediaTypeWithQualityHeaderValue Parse(string input) => HeaderScanner.Parse(input, Read);
    public static bool TryParse(string input, out MediaTypeWithQualityHeaderValue parsedValue) =>
        HeaderScanner.TryParse(input, Read, out parsedValue);

    internal static new MediaTypeWithQualityHeaderValue Read(HeaderScanner s) =>
        ReadType(s) is { } type && new MediaTypeWithQualityHeaderValue(type) is var read
            ? s.Parameters(read, read.parameters) : null;
}

public class ContentDispositionHeaderValue(string dispositionType) : HeaderValue
{
    const string WordStart = "=?utf-8?B?", WordEnd = "?=";

    readonly ParameterList parameters = [];

    public string DispositionType { get; set => field = HeaderScanner.CheckToken(value, nameof(value)); } =
        HeaderScanner.CheckToken(dispositionType, nameof(dispositionType));
    public ICollection<NameValueHeaderValue> Parameters => parameters;
    public string Name { get => Decode(parameters["name"]); set => parameters["name"] = Encode(value); }
    public string FileName { get => Decode(parameters["filename"]); set => parameters["filename"] = Encode(value); }
    public DateTimeOffset? CreationDate { get => GetDate("creation-date"); set => SetDate("creation-date", value); }

    public DateTimeOffset? ModificationDate
    {
        get => GetDate("modification-date");
        set => SetDate("modification-date", value);
    }

    public DateTimeOffset? ReadDate { get => GetDate("read-date"); set => SetDate("read-date", value); }

    public long? Size
    {
        get => new HeaderScanner(parameters["size"] ?? "").Number();
        set => parameters["size"] = HeaderKind.Write(value);
    }

    /// <summary>As in RFC 8187.</summary>
    public string FileNameStar
    {
        get => parameters["filename*"]?.Split('\'') is [_, _, var text] ? Uri.UnescapeDataString(text) : null;
        set => parameters["filename*"] = value is null or ""
            ? null : "utf-8''" + PercentEncoding.Escape(value, "!#$&+-.^_`|~");
    }

    private protected override string Identity => IdentityOf(DispositionType, parameters);

    public static ContentDispositionHeaderValue Parse(string input) => HeaderScanner.Parse(input, Read);
    public static bool TryParse(string input, out ContentDispositionHeaderValue parsedValue) =>
        HeaderScanner.TryParse(input, Read, out parsedValue);
    public override string ToString() => DispositionType + parameters;

    internal static ContentDispositionHeaderValue Read(HeaderScanner s) =>
        s.Token() is { } type && new ContentDispositionHeaderValue(type) is var read
            ? s.Parameters(read, read.parameters) : null;

    /// <summary>What is not printable ASCII becomes an encoded word, as in RFC 2047.</summary>
    static string Encode(string value)
    {
        if (value is null or "" || HttpWire.IsToken(value)) return value;
        string text = value is ['"', .. var inner, '"'] ? inner : value;
        if (text.Contains('"')) throw new ArgumentException($"The format of value '{value}' is invalid.");
        if (text.AsSpan().ContainsAnyExceptInRange(' ', '~'))
            text = WordStart + Convert.ToBase64String(Encoding.UTF8.GetBytes(text)) + WordEnd;
        return $"\"{text}\"";
    }

    static string Decode(string value)
    {
        if (value is not ['"', .. var text, '"']) return value;
        var bytes = new byte[text.Length];
        return text.Split('?') is ["=", "utf-8" or "UTF-8", "B" or "b", var encoded, "="]
            && Convert.TryFromBase64String(encoded, bytes, out int count)
            ? Encoding.UTF8.GetString(bytes, 0, count) : value;
    }

    DateTimeOffset? GetDate(string name) => HeaderScanner.ReadDate(parameters[name]?.Trim('"') ?? "");
    void SetDate(string name, DateTimeOffset? date) => parameters[name] = date is null ? null : $"\"{date:r}\"";
}

public class RangeItemHeaderValue : HeaderValue
{
    public RangeItemHeaderValue(long? from, long? to)
    {
        if (from is null && to is null)
            throw new ArgumentException("Invalid range. At least one of the two parameters must not be null.");
        ArgumentOutOfRangeException.ThrowIfNegative(from ?? 0, nameof(from));
        ArgumentOutOfRangeException.ThrowIfNegative(to ?? 0, nameof(to));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(from ?? 0, to ?? long.MaxValue, nameof(from));
        (From, To) = (from, to);
    }

    public long? From { get; }
    public long? To { get; }

    public override string ToString() => $"{From}-{To}";

    internal static RangeItemHeaderValue Read(HeaderScanner s) =>
        (s.Number(), s.Skip('-'), s.Number()) is (var from, true, var to) && (from ?? to) is not null && !(from > to)
            ? new(from, to) : null;
}

public class RangeHeaderValue : HeaderValue
{
    public RangeHeaderValue() { }
    public RangeHeaderValue(long? from, long? to) => Ranges.Add(new(from, to));

    public string Unit { get; set => field = HeaderScanner.CheckToken(value, nameof(value)); } = "bytes";
    public ICollection<RangeItemHeaderValue> Ranges { get; private init; } = [];

    public static RangeHeaderValue Parse(string input) => HeaderScanner.Parse(input, Read);
    public static bool TryParse(string input, out RangeHeaderValue parsedValue) =>
        HeaderScanner.TryParse(input, Read, out parsedValue);
    public override string ToString() => $"{Unit}={string.Join(", ", Ranges)}";

    internal static RangeHeaderValue Read(HeaderScanner s) =>
        s.Token() is { } unit && s.Skip('=') && s.List(RangeItemHeaderValue.Read) is [_, ..] ranges
            ? new() { Unit = unit, Ranges = ranges } : null;
}

public class ContentRangeHeaderValue : HeaderValue
{
    readonly RangeItemHeaderValue range;

    ContentRangeHeaderValue(RangeItemHeaderValue range, long? length) => (this.range, Length) = (range, length);

    public ContentRangeHeaderValue(long from, long to) : this(new RangeItemHeaderValue(from, to), null) { }
    public ContentRangeHeaderValue(long length) : this(null, length) =>
        ArgumentOutOfRangeException.ThrowIfNegative(length);
    public ContentRangeHeaderValue(long from, long to, long length)
        : this(new RangeItemHeaderValue(from, to), length) =>
        ArgumentOutOfRangeException.ThrowIfGreaterThan(to, length);

    public string Unit { get; set => field = HeaderScanner.CheckToken(value, nameof(value)); } = "bytes";
    public long? From => range?.From;
    public long? To => range?.To;
    public long? Length { get; }
    public bool HasRange => range is not null;
    public bool HasLength => Length is not null;

    public static ContentRangeHeaderValue Parse(string input) => HeaderScanner.Parse(input, Read);
    public static bool TryParse(string input, out ContentRangeHeaderValue parsedValue) =>
        HeaderScanner.TryParse(input, Read, out parsedValue);
    public override string ToString() => $"{Unit} {range?.ToString() ?? "*"}/{Length?.ToString() ?? "*"}";

    internal static ContentRangeHeaderValue Read(HeaderScanner s)
    {
        RangeItemHeaderValue range = null;
        long? length = null;
        return s.Token() is { } unit
            && (s.Skip('*') || (range = RangeItemHeaderValue.Read(s)) is { From: not null, To: not null })
            && s.Skip('/') && (s.Skip('*') || (length = s.Number()) > (range?.To ?? -1))
                ? new(range, length) { Unit = unit } : null;
    }
}
