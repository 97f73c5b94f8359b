using System.Collections.Generic;
using System.IO;
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;
using Whet;
using Whet.Json;

namespace System.Text.Json;

/// <summary>A text, and one row for each value and property name in it, in order.</summary>
public sealed class JsonDocument : IDisposable
{
    internal struct Row
    {
        public JsonValueKind Kind;
        public int Start, End;
        // How many elements or properties it holds, and the first row after them.
        public int Count, Next;
    }

    readonly List<Row> rows = [];
    byte[] text;

    JsonDocument() { }

    public JsonElement RootElement => new(this, 0);

    internal byte[] Text => text ?? throw new ObjectDisposedException(nameof(JsonDocument));
    internal ref Row this[int index] => ref CollectionsMarshal.AsSpan(rows)[index];

    public static JsonDocument Parse(string json, JsonDocumentOptions options = default) =>
        Parse(JsonText.Utf8Of(Argument.Chars(json)), options);

    public static JsonDocument Parse(ReadOnlyMemory<char> json, JsonDocumentOptions options = default) =>
        Parse(json.ToString(), options);
    public static JsonDocument Parse(Stream utf8Json, JsonDocumentOptions options = default) =>
        Parse(Contents(utf8Json), options);

    public static async Task<JsonDocument> ParseAsync(Stream utf8Json, JsonDocumentOptions options = default,
        CancellationToken cancellationToken = default) =>
        Parse(await JsonStreams.ContentsAsync(utf8Json, cancellationToken).ConfigureAwait(false), options);

    public static JsonDocument Parse(ReadOnlyMemory<byte> utf8Json, JsonDocumentOptions options = default)
    {
        var reader = new Utf8JsonReader(utf8Json.Span, options.ForReader);
        JsonDocument document = ParseValue(ref reader, options.AllowDuplicateProperties);
        reader.Read();
        return document;
    }

    public static JsonDocument ParseValue(ref Utf8JsonReader reader) => ParseValue(ref reader, allowsDuplicates: true);

    public static bool TryParseValue(ref Utf8JsonReader reader, out JsonDocument document)
    {
        var ahead = reader;
        bool isWhole = (ahead.TokenType != JsonTokenType.None || ahead.Read()) && ahead.TrySkip();
        document = isWhole ? ParseValue(ref reader) : null;
        return isWhole;
    }

    internal static JsonDocument ParseValue(ref Utf8JsonReader reader, bool allowsDuplicates)
    {
        if (reader.TokenType is JsonTokenType.None or JsonTokenType.PropertyName) reader.Read();
        var (document, first) = (new JsonDocument(), (int)reader.TokenStartIndex);
        document.ReadRows(ref reader, first);
        document.text = reader.Text[first..(int)reader.BytesConsumed].ToArray();
        for (int row = 0; !allowsDuplicates && row < document.rows.Count; row++) document.RefuseDuplicates(row);
        return document;
    }

    void RefuseDuplicates(int row)
    {
        if (this[row].Kind != JsonValueKind.Object) return;
        HashSet<string> names = [];
        foreach (JsonProperty property in new JsonElement(this, row).EnumerateObject())
            if (!names.Add(property.Name)) throw Faults.Duplicate(property.Name);
    }

    void ReadRows(ref Utf8JsonReader reader, int origin)
    {
        for (Stack<int> open = new(); ; reader.Read())
        {
            int start = (int)reader.TokenStartIndex - origin;
            if (reader.TokenType is JsonTokenType.EndObject or JsonTokenType.EndArray)
            {
                ref Row container = ref this[open.Pop()];
                (container.End, container.Next) = (start + 1, rows.Count);
            }
            else if (reader.TokenType != JsonTokenType.Comment)
            {
                JsonValueKind kind = KindOf(reader.TokenType);
                if (reader.TokenType != JsonTokenType.PropertyName && open.TryPeek(out int parent))
                    this[parent].Count++;
                if (kind is JsonValueKind.Object or JsonValueKind.Array) open.Push(rows.Count);
                rows.Add(new() { Kind = kind, Start = start, End = start + reader.ValueSpan.Length
                    + (kind == JsonValueKind.String ? 2 : 0), Next = rows.Count + 1 });
            }
            if (open.Count == 0) return;
        }
    }

    static JsonValueKind KindOf(JsonTokenType token) => token switch
    {
        JsonTokenType.StartObject => JsonValueKind.Object,
        JsonTokenType.StartArray => JsonValueKind.Array,
        JsonTokenType.Number => JsonValueKind.Number,
        JsonTokenType.True => JsonValueKind.True,
        JsonTokenType.False => JsonValueKind.False,
        JsonTokenType.Null => JsonValueKind.Null,
        _ => JsonValueKind.String,
    };

    /// <summary>The rest of a stream, without a byte order mark.</summary>
    internal static ReadOnlyMemory<byte> Contents(Stream utf8Json)
    {
        ArgumentNullException.ThrowIfNull(utf8Json);
        var copy = new MemoryStream();
        utf8Json.CopyTo(copy);
        return JsonStreams.WithoutMark(copy.ToArray());
    }

    /// <summary>A document with the same rows that outlives this one.</summary>
    internal JsonDocument Detached() => (JsonDocument)MemberwiseClone();

    public void WriteTo(Utf8JsonWriter writer) => RootElement.WriteTo(writer);
    public void Dispose() => text = null;
}
