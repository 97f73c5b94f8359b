using System.Collections.Generic;
using System.IO;
using System.Text.Encodings.Web;
using System.Threading;
using System.Threading.Tasks;

namespace System.Text.Json;

public sealed partial class Utf8JsonWriter : IDisposable, IAsyncDisposable
{
    readonly JavaScriptEncoder encoder;
    // Whether each open container is an object.
    readonly Stack<bool> containers = new();
    Stream stream;
    byte[] buffer = new byte[256];
    int length;
    JsonTokenType last;

    public Utf8JsonWriter(Stream utf8Json, JsonWriterOptions options = default) : this(options)
    {
        ArgumentNullException.ThrowIfNull(utf8Json);
        stream = utf8Json.CanWrite ? utf8Json : throw new ArgumentException("Stream is not writable.");
    }

    internal Utf8JsonWriter(JsonWriterOptions options) => (Options, encoder) = (options, options.Encoder ?? JavaScriptEncoder.Default);

    public JsonWriterOptions Options { get; }
    public long BytesCommitted { get; private set; }
    public int BytesPending => length;
    public int CurrentDepth => containers.Count;

    internal ReadOnlySpan<byte> Pending => buffer.AsSpan(0, length);
    internal string PendingText => Encoding.UTF8.GetString(Pending);

    public void WriteStartObject() => Open(isObject: true);
    public void WriteStartArray() => Open(isObject: false);
    public void WriteEndObject() => Close(isObject: true);
    public void WriteEndArray() => Close(isObject: false);

    public void WritePropertyName(string propertyName) => WritePropertyName((propertyName ?? throw new ArgumentNullException(nameof(propertyName))).AsSpan());

    public void WritePropertyName(ReadOnlySpan<char> propertyName)
    {
        if (!Options.SkipValidation && (last == JsonTokenType.PropertyName || !containers.TryPeek(out bool inObject) || !inObject))
            throw new InvalidOperationException(last == JsonTokenType.PropertyName
                ? "Cannot write a JSON property name following another property name. A JSON value is missing."
                : "Cannot write a JSON property within an array or as the first JSON token. Current token type is '" + last + "'.");
        Separate();
        AppendQuoted(propertyName);
        AppendAscii(Options.Indented ? ": " : ":");
        last = JsonTokenType.PropertyName;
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

    public void WriteRawValue(string json, bool skipInputValidation = false) => WriteRawValue(Encoding.UTF8.GetBytes(json), skipInputValidation);

    public void WriteRawValue(ReadOnlySpan<byte> utf8Json, bool skipInputValidation = false)
    {
        for (var reader = new Utf8JsonReader(utf8Json); !skipInputValidation && reader.Read();) { }
        WriteToken(utf8Json);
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
        ObjectDisposedException.ThrowIf(stream is null, this);
        stream.Write(buffer, 0, length);
        stream.Flush();
        (BytesCommitted, length) = (BytesCommitted + length, 0);
    }

    internal void FlushIfOutermost()
    {
        if (stream != null && containers.Count == 0) Flush();
    }

    public Task FlushAsync(CancellationToken cancellationToken = default)
    {
        Flush();
        return Task.CompletedTask;
    }

    public void Reset()
    {
        (BytesCommitted, length, last) = (0, 0, JsonTokenType.None);
        containers.Clear();
    }

    public void Dispose()
    {
        if (stream != null) Flush();
        stream = null;
    }

    public ValueTask DisposeAsync()
    {
        Dispose();
        return default;
    }

    void BeginValue()
    {
        if (last != JsonTokenType.PropertyName)
        {
            if (!Options.SkipValidation && (containers.TryPeek(out bool inObject) ? inObject : last != JsonTokenType.None))
                throw new InvalidOperationException((inObject
                    ? "Cannot write a JSON value within an object without a property name."
                    : "Cannot write a JSON value after a single JSON value or outside of an existing closed object/array.") + " Current token type is '" + last + "'.");
            Separate();
        }
        last = JsonTokenType.String;
    }

    void Separate()
    {
        if (last is not (JsonTokenType.None or JsonTokenType.StartObject or JsonTokenType.StartArray)) Reserve(1)[0] = (byte)',';
        if (last != JsonTokenType.None) BreakLine();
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
            throw new InvalidOperationException("CurrentDepth (" + most + ") is equal to or larger than the maximum allowed depth of " + most + ". Cannot write the next JSON object or array.");
        WriteToken(isObject ? "{"u8 : "["u8);
        containers.Push(isObject);
        last = isObject ? JsonTokenType.StartObject : JsonTokenType.StartArray;
    }

    void Close(bool isObject)
    {
        char closer = isObject ? '}' : ']';
        if (!Options.SkipValidation && (last == JsonTokenType.PropertyName || !containers.TryPeek(out bool inObject) || inObject != isObject))
            throw new InvalidOperationException("'" + closer + "' is invalid " + (last == JsonTokenType.PropertyName ? "following a property name." : "without a matching open."));
        containers.TryPop(out _);
        if (last is not (JsonTokenType.StartObject or JsonTokenType.StartArray)) BreakLine();
        Reserve(1)[0] = (byte)closer;
        last = isObject ? JsonTokenType.EndObject : JsonTokenType.EndArray;
    }

    void AppendQuoted(ReadOnlySpan<char> text)
    {
        Reserve(1)[0] = (byte)'"';
        for (int i = 0; i < text.Length; i++)
        {
            char c = text[i];
            if (encoder.Escapes(c)) AppendEscape(char.IsSurrogate(c) && !IsPaired(text, i) ? '\uFFFD' : c);
            else if (c < 0x80) Reserve(1)[0] = (byte)c;
            else Encoding.UTF8.GetBytes(text.Slice(i, 1), Reserve(c < 0x800 ? 2 : 3));
        }
        Reserve(1)[0] = (byte)'"';
    }

    static bool IsPaired(ReadOnlySpan<char> text, int i) =>
        i + 1 < text.Length && char.IsSurrogatePair(text[i], text[i + 1]) || i > 0 && char.IsSurrogatePair(text[i - 1], text[i]);

    void AppendEscape(char c)
    {
        int named = (encoder.IsRelaxed ? "\\\b\f\n\r\t\"" : "\\\b\f\n\r\t").IndexOf(c);
        AppendAscii(named >= 0 ? "\\" + "\\bfnrt\""[named] : "\\u" + ((int)c).ToString("X4"));
    }

    void AppendAscii(ReadOnlySpan<char> text)
    {
        Span<byte> target = Reserve(text.Length);
        for (int i = 0; i < target.Length; i++) target[i] = (byte)text[i];
    }

    Span<byte> Reserve(int count)
    {
        if (buffer.Length - length < count) Array.Resize(ref buffer, (int)Math.Min(Math.Max(2L * buffer.Length, (long)length + count), Array.MaxLength));
        length += count;
        return buffer.AsSpan(length - count, count);
    }
}
