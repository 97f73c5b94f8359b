using System;
using System.Net.Http.Headers;

namespace Whet.Net;

/// <summary>The fields that requests and responses share.</summary>
public abstract class HttpGeneralHeaders : HttpHeaders
{
    static readonly TransferCodingHeaderValue Chunked = new("chunked");

    bool saysClose, saysChunked;

    private protected HttpGeneralHeaders(HeaderPlace place) : base(place) { }

    public HttpHeaderValueCollection<string> Connection => new(this, "Connection");
    public HttpHeaderValueCollection<NameValueHeaderValue> Pragma => new(this, "Pragma");
    public HttpHeaderValueCollection<string> Trailer => new(this, "Trailer");
    public HttpHeaderValueCollection<TransferCodingHeaderValue> TransferEncoding => new(this, "Transfer-Encoding");
    public HttpHeaderValueCollection<ProductHeaderValue> Upgrade => new(this, "Upgrade");
    public CacheControlHeaderValue CacheControl
        { get => Get<CacheControlHeaderValue>("Cache-Control"); set => Set("Cache-Control", value); }
    public DateTimeOffset? Date { get => Get<DateTimeOffset?>("Date"); set => Set("Date", value); }

    public bool? ConnectionClose
    {
        get => Has("Connection", "close", saysClose);
        set => saysClose = Include("Connection", "close", value);
    }

    public bool? TransferEncodingChunked
    {
        get => Has("Transfer-Encoding", Chunked, saysChunked);
        set => saysChunked = Include("Transfer-Encoding", Chunked, value);
    }
}
