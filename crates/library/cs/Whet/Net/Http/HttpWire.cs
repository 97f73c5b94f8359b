using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Net.Http;
using System.Text;
using System.Threading.Tasks;

namespace Whet.Net;

/// <summary>The first line and the fields of a message.</summary>
internal sealed class MessageHead
{
    public string StartLine;
    public readonly List<(string Name, string Value)> Fields = [];

    /// <summary>The comma-separated items of all fields with this name.</summary>
    public List<string> Items(string name)
    {
        List<string> items = [];
        foreach (var (other, value) in Fields)
            if (other.Equals(name, StringComparison.OrdinalIgnoreCase))
                items.AddRange(value.Split(',', StringSplitOptions.TrimEntries));
        return items;
    }

    public bool Has(string name, string item) =>
        Items(name).Exists(other => other.Equals(item, StringComparison.OrdinalIgnoreCase));
    public bool KeepsAlive(Version version) =>
        version.Minor == 0 ? Has("Connection", "keep-alive") : !Has("Connection", "close");

    /// <summary>A count of bytes, or Chunked, or UntilClose if the head does not say (RFC 9112, section 6.3).</summary>
    public long BodyLength()
    {
        if (Items("Transfer-Encoding") is [.., var last])
            return last.Equals("chunked", StringComparison.OrdinalIgnoreCase) ? HttpWire.Chunked : HttpWire.UntilClose;
        List<string> lengths = Items("Content-Length");
        if (lengths.Count == 0) return HttpWire.UntilClose;
        return long.TryParse(lengths[0], NumberStyles.None, null, out long length) && lengths.TrueForAll(other =>
            other == lengths[0])
            ? length : throw HttpWire.Malformed($"Received an invalid Content-Length: '{string.Join(", ", lengths)}'.");
    }
}

/// <summary>HTTP/1.1 (RFC 9112) on a stream, for clients and servers alike.</summary>
internal sealed class HttpWire(Stream stream)
{
    /// <summary>Lengths that are no counts.</summary>
    public const long Chunked = -1, UntilClose = -2;

    /// <summary>What is written gathers up to this size, so that a short message is one packet.</summary>
    const int Gathered = 8192;

    readonly MemoryStream outbox = new();

    public Inbox Inbox { get; } = new(stream, 4096);
    public Stream Stream => stream;

    public static HttpRequestException Malformed(string message) => new(HttpRequestError.InvalidResponse, message);
    public static HttpIOException Ended() => new(HttpRequestError.ResponseEnded, "The response ended prematurely.");

    public static bool IsToken(ReadOnlySpan<char> text)
    {
        foreach (char c in text)
            if (!IsTokenCharacter(c)) return false;
        return !text.IsEmpty;
    }

    public static bool IsTokenCharacter(char c) => char.IsAsciiLetterOrDigit(c) || "-_.!#$%&'*+^`|~".Contains(c);

    /// <summary>Null if the stream ends before the message starts. Trailers have no start line.</summary>
    public async ValueTask<MessageHead> ReadHead(int limit, bool hasStartLine, Waiting waiting)
    {
        var head = new MessageHead();
        for (int left = limit; ;)
        {
            string line = TakeLine() ?? await ReadLine(left, waiting).ConfigureAwait(false);
            if (line is null && left == limit && Inbox.Count == 0) return null;
            if ((left -= line?.Length + 2 ?? Inbox.Count) < 0)
                throw new HttpRequestException(HttpRequestError.ConfigurationLimitExceeded,
                    $"The HTTP response headers length exceeded the set limit of {limit} bytes.");
            if (line is null) throw Ended();
            if (hasStartLine && head.StartLine is null) head.StartLine = line == "" ? null : line;
            else if (line == "") return head;
            else AddField(head.Fields, line);
        }
    }

    /// <summary>Null if the stream ends first, or the line passes the limit.</summary>
    public async ValueTask<string> ReadLine(int limit, Waiting waiting)
    {
        for (int searched = 0; !Inbox.Unread[searched..].Contains((byte)'\n');)
        {
            if ((searched = Inbox.Count) > limit || !await Inbox.Fill(waiting).ConfigureAwait(false)) return null;
        }
        return TakeLine();
    }

    public void WriteLine(string line)
    {
        outbox.Write(Encoding.UTF8.GetBytes(line));
        outbox.Write("\r\n"u8);
    }

    /// <summary>A value must not be able to end its line, and so forge others.</summary>
    public void WriteField(string name, string value) =>
        WriteLine(!value.AsSpan().ContainsAny("\r\n\0") ? $"{name}: {value}"
        : throw new HttpRequestException("New-line or NUL characters are not allowed in header values."));

    public async ValueTask Write(ReadOnlyMemory<byte> bytes, Waiting waiting)
    {
        if (outbox.Length + bytes.Length > Gathered) await Flush(waiting).ConfigureAwait(false);
        if (bytes.Length > Gathered) await waiting.Write(stream, bytes).ConfigureAwait(false);
        else outbox.Write(bytes.Span);
    }

    public ValueTask Flush(Waiting waiting)
    {
        Memory<byte> gathered = outbox.GetBuffer().AsMemory(0, (int)outbox.Length);
        outbox.SetLength(0);
        return gathered.IsEmpty ? default : waiting.Write(stream, gathered);
    }

    string TakeLine()
    {
        int end = Inbox.Unread.IndexOf((byte)'\n');
        if (end < 0) return null;
        Span<byte> line = Inbox.Take(end + 1)[..^1];
        return Encoding.Latin1.GetString(line is [.., (byte)'\r'] ? line[..^1] : line);
    }

    static void AddField(List<(string Name, string Value)> fields, string line)
    {
        // Others on the way may take these for the end of a line.
        line = line.Replace('\r', ' ').Replace('\0', ' ');
        if (line[0] is ' ' or '\t' && fields is [.., var (name, value)])
        {
            fields[^1] = (name, $"{value}  {line}".Trim(' ', '\t'));
            return;
        }
        int colon = line.IndexOf(':');
        if (colon < 0) throw Malformed($"Received an invalid header line: '{line}'.");
        if (!IsToken(line.AsSpan(0, colon))) throw Malformed($"Received an invalid header name: '{line[..colon]}'.");
        fields.Add((line[..colon], line.AsSpan(colon + 1).Trim(" \t").ToString()));
    }
}
