using System.Collections.Generic;
using System.Linq;
using Whet.Net;

namespace System.Net.Http.Headers;

public class EntityTagHeaderValue : HeaderValue
{
    EntityTagHeaderValue() => Tag = "*";

    public EntityTagHeaderValue(string tag) : this(tag, false) { }

    public EntityTagHeaderValue(string tag, bool isWeak)
    {
        ArgumentException.ThrowIfNullOrEmpty(tag);
        (Tag, IsWeak) = HeaderScanner.TryParse(tag, s => s.Quoted(), out string quoted) ? (quoted, isWeak)
            : throw new FormatException("The specified value is not a valid quoted string.");
    }

    public static EntityTagHeaderValue Any { get; } = new();

    public string Tag { get; }
    public bool IsWeak { get; }

    private protected override string Identity => ToString();

    public static EntityTagHeaderValue Parse(string input) => HeaderScanner.Parse(input, Read);
    public static bool TryParse(string input, out EntityTagHeaderValue parsedValue) =>
        HeaderScanner.TryParse(input, Read, out parsedValue);
    public override string ToString() => IsWeak ? "W/" + Tag : Tag;

    internal static EntityTagHeaderValue Read(HeaderScanner s)
    {
        if (s.Skip('*')) return Any;
        bool isWeak = s.Skip('W') || s.Skip('w');
        return (!isWeak || s.Skip('/')) && s.Quoted() is { } tag ? new(tag, isWeak) : null;
    }
}

public class RangeConditionHeaderValue : HeaderValue
{
    public RangeConditionHeaderValue(DateTimeOffset date) => Date = date;
    public RangeConditionHeaderValue(string entityTag) => EntityTag = new(entityTag);
    public RangeConditionHeaderValue(EntityTagHeaderValue entityTag) =>
        EntityTag = entityTag ?? throw new ArgumentNullException(nameof(entityTag));

    public DateTimeOffset? Date { get; }
    public EntityTagHeaderValue EntityTag { get; }

    public static RangeConditionHeaderValue Parse(string input) => HeaderScanner.Parse(input, Read);
    public static bool TryParse(string input, out RangeConditionHeaderValue parsedValue) =>
        HeaderScanner.TryParse(input, Read, out parsedValue);
    public override string ToString() => HeaderKind.Write(EntityTag ?? (object)Date);

    internal static RangeConditionHeaderValue Read(HeaderScanner s) => s.Rest() is not { } text ? null
        : EntityTagHeaderValue.TryParse(text, out var tag)
        ? new(tag) : HeaderScanner.ReadDate(text) is { } date ? new(date) : null;
}

public class RetryConditionHeaderValue : HeaderValue
{
    public RetryConditionHeaderValue(DateTimeOffset date) => Date = date;
    public RetryConditionHeaderValue(TimeSpan delta) => Delta = delta;

    public DateTimeOffset? Date { get; }
    public TimeSpan? Delta { get; }

    public static RetryConditionHeaderValue Parse(string input) => HeaderScanner.Parse(input, Read);
    public static bool TryParse(string input, out RetryConditionHeaderValue parsedValue) =>
        HeaderScanner.TryParse(input, Read, out parsedValue);
    public override string ToString() => HeaderKind.Write(Delta ?? (object)Date);

    internal static RetryConditionHeaderValue Read(HeaderScanner s) =>
        s.Seconds() is { } delta ? new(delta) : s.Date() is { } date ? new(date) : null;
}

public class CacheControlHeaderValue : HeaderValue
{
    /// <summary>In the order in which they are written.</summary>
    static readonly string[] Standard =
    [
        "no-store", "no-transform", "only-if-cached", "public", "must-revalidate", "proxy-revalidate", "no-cache",
            "max-age",
        "s-maxage", "max-stale", "min-fresh", "private",
    ];

    readonly ParameterList directives = [];

    public bool NoStore { get => Has("no-store"); set => Set("no-store", value); }
    public bool NoTransform { get => Has("no-transform"); set => Set("no-transform", value); }
    public bool OnlyIfCached { get => Has("only-if-cached"); set => Set("only-if-cached", value); }
    public bool Public { get => Has("public"); set => Set("public", value); }
    public bool Private { get => Has("private"); set => Set("private", value); }
    public bool MustRevalidate { get => Has("must-revalidate"); set => Set("must-revalidate", value); }
    public bool ProxyRevalidate { get => Has("proxy-revalidate"); set => Set("proxy-revalidate", value); }
    public bool NoCache { get => Has("no-cache"); set => Set("no-cache", value); }
    public bool MaxStale { get => Has("max-stale"); set => Set("max-stale", value); }
    public TimeSpan? MaxAge { get => Seconds("max-age"); set => Set("max-age", value is not null, value); }
    public TimeSpan? SharedMaxAge { get => Seconds("s-maxage"); set => Set("s-maxage", value is not null, value); }
    public TimeSpan? MinFresh { get => Seconds("min-fresh"); set => Set("min-fresh", value is not null, value); }

    public TimeSpan? MaxStaleLimit
    {
        get => Seconds("max-stale");
        set => Set("max-stale", MaxStale || value is not null, value);
    }

    public ICollection<NameValueHeaderValue> Extensions { get; } = [];

    public static CacheControlHeaderValue Parse(string input) => HeaderScanner.Parse(input, Read);
    public static bool TryParse(string input, out CacheControlHeaderValue parsedValue) =>
        HeaderScanner.TryParse(input, Read, out parsedValue);
    public override string ToString() =>
        string.Join(", ", Standard.Select(directives.Named).Where(found => found is not null).Concat(Extensions));

    internal static CacheControlHeaderValue Read(HeaderScanner s)
    {
        if (s.List(NameValueHeaderValue.Read) is not { } all) return null;
        var read = new CacheControlHeaderValue();
        foreach (NameValueHeaderValue directive in all)
            (Standard.Contains(directive.Name, StringComparer.OrdinalIgnoreCase)
                ? read.directives : read.Extensions).Add(directive);
        return read;
    }

    bool Has(string name) => directives.Named(name) is not null;
    TimeSpan? Seconds(string name) => new HeaderScanner(directives[name] ?? "").Seconds();

    void Set(string name, bool isPresent, TimeSpan? span = null)
    {
        directives[name] = null;
        if (isPresent) directives.Add(new(name, HeaderKind.Write(span)));
    }
}
