using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Net.Http.Headers;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Whet.Net;

namespace System.Net.Http;

public class ReadOnlyMemoryContent(ReadOnlyMemory<byte> content) : LibraryContent
{
    protected internal override bool TryComputeLength(out long length) => (length = content.Length) >= 0;
    private protected override Task WriteTo(Stream stream, Waiting waiting) => waiting.Write(stream, content).AsTask();
}

internal sealed class EmptyContent() : ReadOnlyMemoryContent(default);

public class ByteArrayContent(byte[] content, int offset, int count)
    : ReadOnlyMemoryContent(new(content, offset, count))
{
    public ByteArrayContent(byte[] content)
        : this(content, 0, (content ?? throw new ArgumentNullException(nameof(content))).Length) { }
}

public class StringContent : ByteArrayContent
{
    public StringContent(string content) : this(content, null, "text/plain") { }
    public StringContent(string content, Encoding encoding) : this(content, encoding, "text/plain") { }
    public StringContent(string content, MediaTypeHeaderValue mediaType) : this(content, null, mediaType) { }
    public StringContent(string content, Encoding encoding, string mediaType)
        : this(content, encoding, new MediaTypeHeaderValue(mediaType
        ?? "text/plain", (encoding ?? Encoding.UTF8).WebName)) { }

    public StringContent(string content, Encoding encoding, MediaTypeHeaderValue mediaType)
        : base((encoding ?? Encoding.UTF8).GetBytes(content ?? throw new ArgumentNullException(nameof(content)))) =>
        Headers.ContentType = mediaType;
}

public class FormUrlEncodedContent : ByteArrayContent
{
    public FormUrlEncodedContent(IEnumerable<KeyValuePair<string, string>> nameValueCollection)
        : base(Encode(nameValueCollection)) =>
        Headers.ContentType = new("application/x-www-form-urlencoded");

    static byte[] Encode(IEnumerable<KeyValuePair<string, string>> nameValueCollection)
    {
        ArgumentNullException.ThrowIfNull(nameValueCollection);
        static string Escape(string text) => Uri.EscapeDataString(text ?? "").Replace("%20", "+");
        return Encoding.ASCII.GetBytes(string.Join('&', nameValueCollection.Select(pair =>
            $"{Escape(pair.Key)}={Escape(pair.Value)}")));
    }
}

public class StreamContent : LibraryContent
{
    readonly Stream content;
    readonly int bufferSize;
    readonly long start;
    bool isConsumed;

    public StreamContent(Stream content) : this(content, 1 << 16) { }

    public StreamContent(Stream content, int bufferSize)
    {
        ArgumentNullException.ThrowIfNull(content);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bufferSize);
        (this.content, this.bufferSize, start) = (content, bufferSize, content.CanSeek ? content.Position : 0);
    }

    protected internal override bool TryComputeLength(out long length) =>
        (length = content.CanSeek ? content.Length - start : -1) >= 0;
    protected override Stream CreateContentReadStream(CancellationToken cancellationToken) => Rewound();
    protected override Task<Stream> CreateContentReadStreamAsync() => Task.FromResult(Rewound());

    protected override void Dispose(bool disposing)
    {
        content.Dispose();
        base.Dispose(disposing);
    }

    private protected override async Task WriteTo(Stream stream, Waiting waiting)
    {
        Stream source = Rewound();
        using CancellationTokenRegistration interruption = source is BodyReader ? waiting.Interrupt(source) : default;
        var buffer = new byte[bufferSize];
        for (int count; (count = await waiting.Read(source, buffer)) > 0;)
            await waiting.Write(stream, buffer.AsMemory(0, count));
    }

    Stream Rewound()
    {
        if (isConsumed) content.Position = content.CanSeek
            ? start : throw new InvalidOperationException("The stream was already consumed. It cannot be read again.");
        isConsumed = true;
        return content;
    }
}

internal sealed class HttpConnectionResponseContent(Stream body, long length)
    : StreamContent(body, length < 0 ? 1 << 14 : (int)Math.Clamp(length, 1, 1 << 16));

public class MultipartContent : LibraryContent, IEnumerable<HttpContent>
{
    readonly List<HttpContent> parts = [];
    readonly string boundary;

    public MultipartContent() : this("mixed") { }
    public MultipartContent(string subtype) : this(subtype, Guid.NewGuid().ToString()) { }

    public MultipartContent(string subtype, string boundary)
    {
        ArgumentException.ThrowIfNullOrWhiteSpace(subtype);
        ArgumentException.ThrowIfNullOrWhiteSpace(boundary);
        if (boundary.Length > 70) throw new ArgumentOutOfRangeException(nameof(boundary), boundary,
            "The field cannot be longer than 70 characters.");
        if (boundary[^1] == ' ' || !boundary.All(c => char.IsAsciiLetterOrDigit(c) || "'()+_,-./:=? ".Contains(c)))
            throw new ArgumentException($"The format of value '{boundary}' is invalid.", nameof(boundary));
        this.boundary = boundary;
        Headers.ContentType = new("multipart/" + subtype) { Parameters = { new("boundary", $"\"{boundary}\"") } };
    }

    byte[] Closing =>
        Encoding.Latin1.GetBytes($"{(parts.Count == 0 ? $"--{boundary}\r\n" : "")}\r\n--{boundary}--\r\n");

    public virtual void Add(HttpContent content) =>
        parts.Add(content ?? throw new ArgumentNullException(nameof(content)));
    public IEnumerator<HttpContent> GetEnumerator() => parts.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    protected internal override bool TryComputeLength(out long length)
    {
        long? total = Closing.Length;
        for (int i = 0; i < parts.Count; i++) total += Opening(i).Length + parts[i].KnownLength;
        return (length = total ?? -1) >= 0;
    }

    protected override void Dispose(bool disposing)
    {
        parts.ForEach(part => part.Dispose());
        base.Dispose(disposing);
    }

    private protected override async Task WriteTo(Stream stream, Waiting waiting)
    {
        for (int i = 0; i < parts.Count; i++)
        {
            await waiting.Write(stream, Opening(i));
            await parts[i].CopyTo(stream, waiting);
        }
        await waiting.Write(stream, Closing);
    }

    byte[] Opening(int index) => Encoding.Latin1.GetBytes($"{(index == 0 ? "" : "\r\n")}--{boundary}\r\n"
        + string.Concat(parts[index].Headers.Fields.Select(field => $"{field.Key}: {field.Value}\r\n")) + "\r\n");
}

public class MultipartFormDataContent : MultipartContent
{
    public MultipartFormDataContent() : base("form-data") { }
    public MultipartFormDataContent(string boundary) : base("form-data", boundary) { }

    public override void Add(HttpContent content) => Add(content, new ContentDispositionHeaderValue("form-data"));

    public void Add(HttpContent content, string name)
    {
        ArgumentException.ThrowIfNullOrWhiteSpace(name);
        Add(content, new ContentDispositionHeaderValue("form-data") { Name = name });
    }

    public void Add(HttpContent content, string name, string fileName)
    {
        ArgumentException.ThrowIfNullOrWhiteSpace(name);
        ArgumentException.ThrowIfNullOrWhiteSpace(fileName);
        Add(content, new ContentDispositionHeaderValue("form-data") { Name = name, FileName = fileName,
            FileNameStar = fileName });
    }

    void Add(HttpContent content, ContentDispositionHeaderValue disposition)
    {
        base.Add(content);
        content.Headers.ContentDisposition ??= disposition;
    }
}
