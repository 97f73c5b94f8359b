using System.Collections.Generic;
using Whet.Net;

namespace System.Net.Http.Headers;

public class NameValueHeaderValue : HeaderValue
{
    public NameValueHeaderValue(string name) : this(name, null) { }
    public NameValueHeaderValue(string name, string value) =>
        (Name, Value) = (HeaderScanner.CheckToken(name, nameof(name)), value);

    public string Name { get; }

    public string Value
    {
        get;
        set => field = value is null or "" || HeaderScanner.Parse(value, s => s.Token() ?? s.Quoted()) == value
            ? value : throw HeaderScanner.Invalid(value);
    }

    private protected override string Identity =>
        Value is ['"', ..] ? $"{Name.ToLowerInvariant()}={Value}" : base.Identity;

    public static NameValueHeaderValue Parse(string input) => HeaderScanner.Parse(input, Read);
    public static bool TryParse(string input, out NameValueHeaderValue parsedValue) =>
        HeaderScanner.TryParse(input, Read, out parsedValue);
    public override string ToString() => Value is null or "" ? Name : $"{Name}={Value}";

    internal static NameValueHeaderValue Read(HeaderScanner s) =>
        s.Token() is not { } name
            ? null : !s.Skip('=') ? new(name) : (s.Token() ?? s.Quoted()) is { } value ? new(name, value) : null;
}

public class NameValueWithParametersHeaderValue(string name, string value) : NameValueHeaderValue(name, value)
{
    public NameValueWithParametersHeaderValue(string name) : this(name, null) { }

    public ICollection<NameValueHeaderValue> Parameters { get; } = new ParameterList();

    public static new NameValueWithParametersHeaderValue Parse(string input) => HeaderScanner.Parse(input, Read);
    public static bool TryParse(string input, out NameValueWithParametersHeaderValue parsedValue) =>
        HeaderScanner.TryParse(input, Read, out parsedValue);
    public override string ToString() => base.ToString() + Parameters;

    internal static new NameValueWithParametersHeaderValue Read(HeaderScanner s) =>
        NameValueHeaderValue.Read(s) is { } pair && new NameValueWithParametersHeaderValue(pair.Name,
            pair.Value) is var read ? s.Parameters(read, read.Parameters) : null;
}

public class TransferCodingHeaderValue(string value) : HeaderValue
{
    public string Value { get; } = HeaderScanner.CheckToken(value, nameof(value));
    public ICollection<NameValueHeaderValue> Parameters { get; } = new ParameterList();

    public static TransferCodingHeaderValue Parse(string input) => HeaderScanner.Parse(input, Read);
    public static bool TryParse(string input, out TransferCodingHeaderValue parsedValue) =>
        HeaderScanner.TryParse(input, Read, out parsedValue);
    public override string ToString() => Value + Parameters;

    internal static TransferCodingHeaderValue Read(HeaderScanner s) =>
        s.Token() is { } name && new TransferCodingHeaderValue(name) is var read
            ? s.Parameters(read, read.Parameters) : null;
}

public class StringWithQualityHeaderValue(string value) : HeaderValue
{
    readonly ParameterList parameters = [];

    public StringWithQualityHeaderValue(string value, double quality) : this(value) => parameters.Quality = quality;

    public string Value { get; } = HeaderScanner.CheckToken(value, nameof(value));
    public double? Quality => parameters.Quality;

    public static StringWithQualityHeaderValue Parse(string input) => HeaderScanner.Parse(input, Read);
    public static bool TryParse(string input, out StringWithQualityHeaderValue parsedValue) =>
        HeaderScanner.TryParse(input, Read, out parsedValue);
    public override string ToString() => Value + parameters;

    internal static StringWithQualityHeaderValue Read(HeaderScanner s) =>
        s.Token() is { } name && new ParameterList() is var found && s.Parameters(name, found) is not null
            ? found switch { [] => new(name), [_] and { Quality: <= 1 and double quality } => new(name, quality), _ =>
            null } : null;
}

public class AuthenticationHeaderValue(string scheme, string parameter) : HeaderValue
{
    public AuthenticationHeaderValue(string scheme) : this(scheme, null) { }

    public string Scheme { get; } = HeaderScanner.CheckToken(scheme, nameof(scheme));
    public string Parameter { get; } = !HeaderScanner.HasLineBreak(parameter) ? parameter
        : throw new FormatException("New-line or NUL characters are not allowed in header values.");

    private protected override string Identity => $"{Scheme.ToLowerInvariant()} {Parameter}";

    public static AuthenticationHeaderValue Parse(string input) => HeaderScanner.Parse(input, Read);
    public static bool TryParse(string input, out AuthenticationHeaderValue parsedValue) =>
        HeaderScanner.TryParse(input, Read, out parsedValue);
    public override string ToString() => Parameter is null or "" ? Scheme : $"{Scheme} {Parameter}";

    internal static AuthenticationHeaderValue Read(HeaderScanner s) =>
        s.Token() is { } scheme ? new(scheme, s.Rest()) : null;
    internal static AuthenticationHeaderValue ReadChallenge(HeaderScanner s) =>
        s.Token() is { } scheme ? new(scheme, s.ChallengeParameters()) : null;
}

public class ProductHeaderValue(string name, string version) : HeaderValue
{
    public ProductHeaderValue(string name) : this(name, null) { }

    public string Name { get; } = HeaderScanner.CheckToken(name, nameof(name));
    public string Version { get; } = version is null or "" ? null : HeaderScanner.CheckToken(version, nameof(version));

    public static ProductHeaderValue Parse(string input) => HeaderScanner.Parse(input, Read);
    public static bool TryParse(string input, out ProductHeaderValue parsedValue) =>
        HeaderScanner.TryParse(input, Read, out parsedValue);
    public override string ToString() => Version is null ? Name : $"{Name}/{Version}";

    internal static ProductHeaderValue Read(HeaderScanner s) =>
        s.Token() is not { } name
            ? null : !s.Skip('/') ? new(name) : s.Token() is { } version ? new(name, version) : null;
}

public class ProductInfoHeaderValue : HeaderValue
{
    public ProductInfoHeaderValue(string productName, string productVersion) =>
        Product = new(productName, productVersion);
    public ProductInfoHeaderValue(ProductHeaderValue product) =>
        Product = product ?? throw new ArgumentNullException(nameof(product));
    public ProductInfoHeaderValue(string comment) => Comment = HeaderScanner.Parse(comment, s => s.Comment());

    public ProductHeaderValue Product { get; }
    public string Comment { get; }

    public static ProductInfoHeaderValue Parse(string input) => HeaderScanner.Parse(input, Read);
    public static bool TryParse(string input, out ProductInfoHeaderValue parsedValue) =>
        HeaderScanner.TryParse(input, Read, out parsedValue);
    public override string ToString() => Comment ?? Product.ToString();

    internal static ProductInfoHeaderValue Read(HeaderScanner s) =>
        s.Comment() is { } comment ? new(comment) : ProductHeaderValue.Read(s) is { } product ? new(product) : null;
}
