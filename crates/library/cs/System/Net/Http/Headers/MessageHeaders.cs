using System.Collections.Generic;
using Whet.Net;

namespace System.Net.Http.Headers;

public sealed class HttpRequestHeaders : HttpGeneralHeaders
{
    static readonly NameValueWithParametersHeaderValue Continue = new("100-continue");

    bool saysContinue;

    internal HttpRequestHeaders() : base(HeaderPlace.Request) { }

    public HttpHeaderValueCollection<MediaTypeWithQualityHeaderValue> Accept => new(this, "Accept");
    public HttpHeaderValueCollection<StringWithQualityHeaderValue> AcceptCharset => new(this, "Accept-Charset");
    public HttpHeaderValueCollection<StringWithQualityHeaderValue> AcceptEncoding => new(this, "Accept-Encoding");
    public HttpHeaderValueCollection<StringWithQualityHeaderValue> AcceptLanguage => new(this, "Accept-Language");
    public HttpHeaderValueCollection<NameValueWithParametersHeaderValue> Expect => new(this, "Expect");
    public HttpHeaderValueCollection<EntityTagHeaderValue> IfMatch => new(this, "If-Match");
    public HttpHeaderValueCollection<EntityTagHeaderValue> IfNoneMatch => new(this, "If-None-Match");
    public HttpHeaderValueCollection<ProductInfoHeaderValue> UserAgent => new(this, "User-Agent");
    public AuthenticationHeaderValue Authorization
        { get => Get<AuthenticationHeaderValue>("Authorization"); set => Set("Authorization", value); }
    public AuthenticationHeaderValue ProxyAuthorization
        { get => Get<AuthenticationHeaderValue>("Proxy-Authorization"); set => Set("Proxy-Authorization", value); }
    public string From { get => Get<string>("From"); set => SetText("From", value); }
    public string Host { get => Get<string>("Host"); set => SetText("Host", value); }
    public DateTimeOffset? IfModifiedSince
        { get => Get<DateTimeOffset?>("If-Modified-Since"); set => Set("If-Modified-Since", value); }
    public DateTimeOffset? IfUnmodifiedSince
        { get => Get<DateTimeOffset?>("If-Unmodified-Since"); set => Set("If-Unmodified-Since", value); }
    public RangeConditionHeaderValue IfRange
        { get => Get<RangeConditionHeaderValue>("If-Range"); set => Set("If-Range", value); }
    public RangeHeaderValue Range { get => Get<RangeHeaderValue>("Range"); set => Set("Range", value); }
    public Uri Referrer { get => Get<Uri>("Referer"); set => Set("Referer", value); }
    public int? MaxForwards { get => (int?)Get<long?>("Max-Forwards"); set => Set("Max-Forwards", (long?)value); }

    public bool? ExpectContinue
    {
        get => Has("Expect", Continue, saysContinue);
        set => saysContinue = Include("Expect", Continue, value);
    }
}

public sealed class HttpResponseHeaders : HttpGeneralHeaders
{
    internal HttpResponseHeaders() : base(HeaderPlace.Response) { }

    public HttpHeaderValueCollection<string> AcceptRanges => new(this, "Accept-Ranges");
    public HttpHeaderValueCollection<AuthenticationHeaderValue> ProxyAuthenticate => new(this, "Proxy-Authenticate");
    public HttpHeaderValueCollection<ProductInfoHeaderValue> Server => new(this, "Server");
    public HttpHeaderValueCollection<string> Vary => new(this, "Vary");
    public HttpHeaderValueCollection<AuthenticationHeaderValue> WwwAuthenticate => new(this, "WWW-Authenticate");
    public TimeSpan? Age { get => Get<TimeSpan?>("Age"); set => Set("Age", value); }
    public EntityTagHeaderValue ETag { get => Get<EntityTagHeaderValue>("ETag"); set => Set("ETag", value); }
    public Uri Location { get => Get<Uri>("Location"); set => Set("Location", value); }
    public RetryConditionHeaderValue RetryAfter
        { get => Get<RetryConditionHeaderValue>("Retry-After"); set => Set("Retry-After", value); }
}

public sealed class HttpContentHeaders : HttpHeaders
{
    readonly HttpContent content;
    bool saysLength;

    internal HttpContentHeaders(HttpContent content) : base(HeaderPlace.Content) => this.content = content;

    public ICollection<string> Allow => new HttpHeaderValueCollection<string>(this, "Allow");
    public ICollection<string> ContentEncoding => new HttpHeaderValueCollection<string>(this, "Content-Encoding");
    public ICollection<string> ContentLanguage => new HttpHeaderValueCollection<string>(this, "Content-Language");
    public ContentDispositionHeaderValue ContentDisposition
        { get => Get<ContentDispositionHeaderValue>("Content-Disposition"); set => Set("Content-Disposition", value); }
    public Uri ContentLocation { get => Get<Uri>("Content-Location"); set => Set("Content-Location", value); }
    public byte[] ContentMD5 { get => Get<byte[]>("Content-MD5"); set => Set("Content-MD5", value); }
    public ContentRangeHeaderValue ContentRange
        { get => Get<ContentRangeHeaderValue>("Content-Range"); set => Set("Content-Range", value); }
    public MediaTypeHeaderValue ContentType
        { get => Get<MediaTypeHeaderValue>("Content-Type"); set => Set("Content-Type", value); }
    public DateTimeOffset? Expires { get => Get<DateTimeOffset?>("Expires"); set => Set("Expires", value); }
    public DateTimeOffset? LastModified
        { get => Get<DateTimeOffset?>("Last-Modified"); set => Set("Last-Modified", value); }

    public long? ContentLength
    {
        get
        {
            if (Get<long?>("Content-Length") is { } length) return length;
            if (!saysLength && content.KnownLength is { } known) Set("Content-Length", known);
            return Get<long?>("Content-Length");
        }
        set
        {
            Set("Content-Length", value);
            saysLength = true;
        }
    }
}
