using System.Buffers;
using System.Collections.Generic;
using System.IO;
using System.Text.Encodings.Web;
using System.Threading;
using System.Threading.Tasks;
using Whet;
using Whet.Json;

namespace System.Text.Json;

public sealed partial class Utf8JsonWriter : IDisposable, IAsyncDisposable
{
    readonly JavaScriptEncoder encoder;
    // Whether each open container is an object.
    readonly Stack<bool> containers = new();
    Stream stream;
    IBufferWriter<byte> sink;
    byte[] buffer = new byte[256];
    int length;
    JsonTokenType last;
    bool isAfterComment;

    /// <summary>
    /// The serialiser's: the objects that it has met, and the members through which an exception has come.
    /// </summary>
    internal References References;
    internal string FailedPath;

    public Utf8JsonWriter(Stream utf8Json, JsonWriterOptions options = default) : this(options) => Reset(utf8Json);
    public Utf8JsonWriter(IBufferWriter<byte> bufferWriter, JsonWriterOptions options = default) : this(options) =>
        Reset(bufferWriter);

    internal Utf8JsonWriter(JsonWriterOptions options) =>
        (Options, encoder) = (options, options.Encoder ?? JavaScriptEncoder.Default);

    public JsonWriterOptions Options { get; }
    public long BytesCommitted { get; private set; }
    public int BytesPending => length;
    public int CurrentDepth => containers.Count;

    internal ReadOnlySpan<byte> Pending => buffer.AsSpan(0, length);
    internal ReadOnlyMemory<byte> PendingMemory => buffer.AsMemory(0, length);
    internal string PendingText => Encoding.UTF8.GetString(Pending);

    public void WriteStartObject() => Open(isObject: true);
    public void WriteStartArray() => Open(isObject: false);
    public void WriteEndObject() => Close(isObject: true);
    public void WriteEndArray() => Close(isObject: false);

    public void WritePropertyName(string propertyName) =>
        WritePropertyName((propertyName ?? throw new ArgumentNullException(nameof(propertyName))).AsSpan());
    public void WritePropertyName(ReadOnlySpan<byte> utf8PropertyName) =>
        WritePropertyName(Encoding.UTF8.GetString(utf8PropertyName));
    public void WritePropertyName(JsonEncodedText propertyName) => WriteEscapedName(propertyName.EncodedUtf8Bytes);

    public void WritePropertyName(ReadOnlySpan<char> propertyName)
    {
        BeginName();
        AppendQuoted(propertyName);
        AppendAscii(Options.Indented ? ": " : ":");
    }

    internal void WriteEscapedName(ReadOnlySpan<byte> name)
    {
        BeginName();
        AppendEscaped(name);
        AppendAscii(Options.Indented ? ": " : ":");
    }

    public void WriteStringValue(JsonEncodedText value)
    {
        BeginValue();
        AppendEscaped(value.EncodedUtf8Bytes);
    }

    public void WriteCommentValue(string value)
    {
        ArgumentNullException.ThrowIfNull(value);
        if (value.Contains("*/", StringComparison.Ordinal))
            Throw.Argument("Cannot write a comment value which contains the end of comment delimiter.");
        if (last != JsonTokenType.None || isAfterComment) BreakLine();
        byte[] comment = Encoding.UTF8.GetBytes("/*" + value + "*/");
        comment.CopyTo(Reserve(comment.Length));
        isAfterComment = true;
    }

    public void WriteStringValue(string value)
    {
        if (value is null) WriteNullValue();
        else WriteStringValue(value.AsSpan());
    }

    public void WriteStringValue(ReadOnlySpan<char> value)
    {
        BeginValue();
        AppendQuoted(value);
    }

    public void WriteRawValue(string json, bool skipInputValidation = false) =>
        WriteRawValue(Argument.Chars(json), skipInputValidation);
    public void WriteRawValue(ReadOnlySpan<char> json, bool skipInputValidation = false) =>
        WriteRawValue(JsonText.Utf8Of(json), skipInputValidation);

    public void WriteRawValue(ReadOnlySpan<byte> utf8Json, bool skipInputValidation = false)
    {
        for (var reader = new Utf8JsonReader(utf8Json); !skipInputValidation && reader.Read();) { }
        if (utf8Json.IsEmpty) Throw.Argument("The input does not contain any JSON tokens.");
        // Raw text is not indented.
        BeginValue(breaksLine: false);
        utf8Json.CopyTo(Reserve(utf8Json.Length));
    }

    internal void WriteToken(ReadOnlySpan<byte> token)
    {
        BeginValue();
        token.CopyTo(Reserve(token.Length));
    }

    /// <summary>A string of ASCII that .NET writes without escaping.</summary>
    internal void WriteTrusted(string text)
    {
        BeginValue();
        AppendAscii("\"" + text + "\"");
    }

    public void Flush()
    {
        ObjectDisposedException.ThrowIf(stream is null && sink is null, this);
        if (length > 0) stream?.Write(buffer, 0, length);
        stream?.Flush();
        if (sink is not null && length > 0)
        {
            Pending.CopyTo(sink.GetSpan(length));
            sink.Advance(length);
        }
        (BytesCommitted, length) = (BytesCommitted + length, 0);
    }

    internal void FlushIfOutermost()
    {
        if ((stream is not null || sink is not null) && containers.Count == 0) Flush();
    }

    public async Task FlushAsync(CancellationToken cancellationToken = default)
    {
        if (stream is null)
        {
            Flush();
            return;
        }
        await stream.WriteAsync(PendingMemory, cancellationToken).ConfigureAwait(false);
        (BytesCommitted, length) = (BytesCommitted + length, 0);
        await stream.FlushAsync(cancellationToken).ConfigureAwait(false);
    }

    public void Reset()
    {
        (BytesCommitted, length, last, isAfterComment) = (0, 0, JsonTokenType.None, false);
        containers.Clear();
    }

    public void Reset(Stream utf8Json)
    {
        ArgumentNullException.ThrowIfNull(utf8Json);
        (stream, sink) = (utf8Json.CanWrite ? utf8Json : throw new ArgumentException("Stream is not writable."), null);
        Reset();
    }

    public void Reset(IBufferWriter<byte> bufferWriter)
    {
        (stream, sink) = (null, bufferWriter ?? throw new ArgumentNullException(nameof(bufferWriter)));
        Reset();
    }

    public void Dispose()
    {
        if (stream is not null || sink is not null) Flush();
        (stream, sink) = (null, null);
    }

    public ValueTask DisposeAsync()
    {
        Dispose();
        return default;
    }

    void BeginName()
    {
        if (!Options.SkipValidation
            && (last == JsonTokenType.PropertyName || !containers.TryPeek(out bool inObject) || !inObject))
            Throw.InvalidOperation(last == JsonTokenType.PropertyName
                ? "Cannot write a JSON property name following another property name. A JSON value is missing."
                : "Cannot write a JSON property within an array or as the first JSON token. Current token type is '"
                    + last + "'.");
        Separate();
        last = JsonTokenType.PropertyName;
    }

    void BeginValue(JsonTokenType token = JsonTokenType.String, bool breaksLine = true)
    {
        if (last != JsonTokenType.PropertyName)
        {
            if (!Options.SkipValidation
                && (containers.TryPeek(out bool inObject) ? inObject : last != JsonTokenType.None))
                throw new InvalidOperationException((inObject
                    ? "Cannot write a JSON value within an object without a property name."
                    : "Cannot write a JSON value after a single JSON value or outside of an existing closed "
                        + "object/array.")
                    + " Current token type is '" + last + "'.");
            Separate(breaksLine);
        }
        (last, isAfterComment) = (token, false);
    }

    void Separate(bool breaksLine = true)
    {
        if (last is not (JsonTokenType.None or JsonTokenType.StartObject or JsonTokenType.StartArray))
            Reserve(1)[0] = (byte)',';
        if (breaksLine && (last != JsonTokenType.None || isAfterComment)) BreakLine();
        isAfterComment = false;
    }

    void BreakLine()
    {
        if (!Options.Indented) return;
        AppendAscii(Options.NewLine);
        Reserve(containers.Count * Options.IndentSize).Fill((byte)Options.IndentCharacter);
    }

    void Open(bool isObject)
    {
        int most = Options.MaxDepth == 0 ? 1000 : Options.MaxDepth;
        if (containers.Count >= most)
            throw new InvalidOperationException("CurrentDepth (" + most
                + ") is equal to or larger than the maximum allowed depth of " + most
                + ". Cannot write the next JSON object or array.");
        WriteToken(isObject ? "{"u8 : "["u8);
        containers.Push(isObject);
        last = isObject ? JsonTokenType.StartObject : JsonTokenType.StartArray;
    }

    void Close(bool isObject)
    {
        char closer = isObject ? '}' : ']';
        if (!Options.SkipValidation
            && (last == JsonTokenType.PropertyName || !containers.TryPeek(out bool inObject) || inObject != isObject))
            throw new InvalidOperationException("'" + closer + "' is invalid "
                + (last == JsonTokenType.PropertyName ? "following a property name." : "without a matching open."));
        containers.TryPop(out _);
        if (last is not (JsonTokenType.StartObject or JsonTokenType.StartArray) || isAfterComment) BreakLine();
        isAfterComment = false;
        Reserve(1)[0] = (byte)closer;
        last = isObject ? JsonTokenType.EndObject : JsonTokenType.EndArray;
    }

    void AppendQuoted(ReadOnlySpan<char> text)
    {
        Span<byte> target = Reserve(text.Length + 2);
        int plain = 0;
        for (; plain < text.Length && encoder.KeepsAscii(text[plain]); plain++) target[plain + 1] = (byte)text[plain];
        target[0] = target[^1] = (byte)'"';
        if (plain == text.Length) return;
        length -= text.Length - plain + 1;
        ReadOnlySpan<char> rest = encoder.EscapeForJson(text.Slice(plain));
        target = Reserve(Utf8.Encode(rest, default) + 1);
        target[Utf8.Encode(rest, target)] = (byte)'"';
    }

    void AppendEscaped(ReadOnlySpan<byte> text)
    {
        Span<byte> target = Reserve(text.Length + 2);
        text.CopyTo(target.Slice(1));
        target[0] = target[^1] = (byte)'"';
    }

    void AppendAscii(ReadOnlySpan<char> text)
    {
        Span<byte> target = Reserve(text.Length);
        for (int i = 0; i < target.Length; i++) target[i] = (byte)text[i];
    }

    Span<byte> Reserve(int count)
    {
        if (buffer.Length - length < count)
            Array.Resize(ref buffer,
                (int)Math.Min(Math.Max(2L * buffer.Length, (long)length + count), Array.MaxLength));
        length += count;
        return buffer.AsSpan(length - count, count);
    }
}
