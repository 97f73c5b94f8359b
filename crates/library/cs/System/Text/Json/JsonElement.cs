using System.Collections;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Whet.Json;

namespace System.Text.Json;

public readonly partial struct JsonElement
{
    readonly JsonDocument document;
    readonly int index;

    internal JsonElement(JsonDocument document, int index) => (this.document, this.index) = (document, index);

    ref JsonDocument.Row Row
    {
        get
        {
            _ = (document ?? throw new InvalidOperationException()).Text;
            return ref document[index];
        }
    }

    internal ReadOnlySpan<byte> Raw => document.Text.AsSpan(Row.Start..Row.End);
    internal Utf8JsonReader Reader =>
        new(Raw, new JsonReaderOptions { AllowTrailingCommas = true, CommentHandling = JsonCommentHandling.Skip,
            MaxDepth = int.MaxValue });
    JsonElement First => new(document, index + 1);
    JsonElement Next => new(document, Row.Next);

    public JsonValueKind ValueKind => document is null ? JsonValueKind.Undefined : Row.Kind;

    public JsonElement this[int index]
    {
        get
        {
            if ((uint)index >= (uint)GetArrayLength()) throw new IndexOutOfRangeException();
            // Without containers among them, the elements are in consecutive rows.
            if (Row.Next == this.index + 1 + Row.Count) return new(document, this.index + 1 + index);
            JsonElement element = First;
            while (index-- > 0) element = element.Next;
            return element;
        }
    }

    public static JsonElement Parse(string json, JsonDocumentOptions options = default) =>
        JsonDocument.Parse(json, options).RootElement;
    public static JsonElement Parse(ReadOnlySpan<char> json, JsonDocumentOptions options = default) =>
        Parse(json.ToString(), options);
    public static JsonElement Parse(ReadOnlySpan<byte> utf8Json, JsonDocumentOptions options = default) =>
        JsonDocument.Parse(utf8Json.ToArray(), options).RootElement;
    public static bool TryParseValue(ref Utf8JsonReader reader, out JsonElement? element) =>
        (element = JsonDocument.TryParseValue(ref reader, out var document) ? document.RootElement : null) is not null;
    public static JsonElement ParseValue(ref Utf8JsonReader reader) => JsonDocument.ParseValue(ref reader).RootElement;

    public int GetArrayLength() => Require(JsonValueKind.Array).Row.Count;
    public int GetPropertyCount() => Require(JsonValueKind.Object).Row.Count;
    public ArrayEnumerator EnumerateArray() => new(this, GetArrayLength());
    public ObjectEnumerator EnumerateObject() => new(new(this, 2 * GetPropertyCount()));
    public string GetRawText() => Encoding.UTF8.GetString(Require(Row.Kind).Raw);
    public JsonElement Clone() => new(Require(Row.Kind).document.Detached(), index);

    public JsonElement GetProperty(string propertyName) =>
        TryGetProperty(propertyName, out JsonElement value) ? value : throw new KeyNotFoundException();
    public JsonElement GetProperty(ReadOnlySpan<char> propertyName) => GetProperty(propertyName.ToString());
    public JsonElement GetProperty(ReadOnlySpan<byte> utf8PropertyName) =>
        GetProperty(Encoding.UTF8.GetString(utf8PropertyName));
    public bool TryGetProperty(ReadOnlySpan<char> propertyName, out JsonElement value) =>
        TryGetProperty(propertyName.ToString(), out value);
    public bool TryGetProperty(ReadOnlySpan<byte> utf8PropertyName, out JsonElement value) =>
        TryGetProperty(Encoding.UTF8.GetString(utf8PropertyName), out value);

    /// <summary>The last property of this name counts.</summary>
    public bool TryGetProperty(string propertyName, out JsonElement value)
    {
        ArgumentNullException.ThrowIfNull(propertyName);
        value = default;
        foreach (JsonProperty property in EnumerateObject())
            if (property.NameEquals(propertyName)) value = property.Value;
        return value.document != null;
    }

    public void WriteTo(Utf8JsonWriter writer)
    {
        ArgumentNullException.ThrowIfNull(writer);
        Stack<JsonElement> open = new();
        for (JsonElement next = this; ; next = new(document, next.index + 1))
        {
            if (open.TryPeek(out JsonElement parent) && parent.Row.Kind == JsonValueKind.Object)
            {
                writer.WritePropertyName(next.GetString());
                next = next.Next;
            }
            JsonValueKind kind = next.Row.Kind;
            if (kind == JsonValueKind.Object) writer.WriteStartObject();
            else if (kind == JsonValueKind.Array) writer.WriteStartArray();
            else if (kind == JsonValueKind.String) writer.WriteStringValue(next.GetString());
            else writer.WriteToken(next.Raw);
            if (kind is JsonValueKind.Object or JsonValueKind.Array) open.Push(next);
            while (open.TryPeek(out parent) && parent.Row.Next == next.index + 1)
            {
                if (open.Pop().Row.Kind == JsonValueKind.Object) writer.WriteEndObject();
                else writer.WriteEndArray();
            }
            if (open.Count == 0) return;
        }
    }

    public static bool DeepEquals(JsonElement element1, JsonElement element2)
    {
        if (element1.Row.Kind != element2.Row.Kind || element1.Row.Count != element2.Row.Count) return false;
        switch (element1.ValueKind)
        {
            case JsonValueKind.Object:
                // Properties of one name are paired in their order.
                Dictionary<string, Queue<JsonElement>> unpaired = [];
                foreach (JsonProperty property in element2.EnumerateObject())
                    (CollectionsMarshal.GetValueRefOrAddDefault(unpaired, property.Name, out _) ??= new(1))
                        .Enqueue(property.Value);
                foreach (JsonProperty property in element1.EnumerateObject())
                    if (unpaired.GetValueOrDefault(property.Name) is not { Count: > 0 } others
                        || !DeepEquals(property.Value, others.Dequeue())) return false;
                return true;
            case JsonValueKind.Array:
                for (ArrayEnumerator left = element1.EnumerateArray(),
                    right = element2.EnumerateArray(); left.MoveNext() && right.MoveNext();)
                    if (!DeepEquals(left.Current, right.Current)) return false;
                return true;
            case JsonValueKind.Number:
                return element1.GetDouble() == element2.GetDouble()
                    && (element1.TryGetDecimal(out decimal a), a) == (element2.TryGetDecimal(out decimal b), b);
            default:
                return element1.ToString() == element2.ToString();
        }
    }

    public override string ToString() => ValueKind switch
    {
        JsonValueKind.Undefined or JsonValueKind.Null => "",
        JsonValueKind.True or JsonValueKind.False => GetBoolean().ToString(),
        JsonValueKind.String => GetString(),
        _ => GetRawText(),
    };

    internal string RawTextThrough(JsonElement last) =>
        Encoding.UTF8.GetString(document.Text.AsSpan(Row.Start..last.Row.End));

    JsonElement Require(JsonValueKind kind) => Row.Kind == kind ? this : throw WrongKind(kind.ToString());

    InvalidOperationException WrongKind(string wanted) =>
        new("The requested operation requires an element of type '" + wanted + "', but the target element has type '"
            + Row.Kind + "'.") { Source = Faults.Marker };

    public struct ArrayEnumerator : IEnumerable<JsonElement>, IEnumerator<JsonElement>
    {
        readonly JsonElement container;
        readonly int count;
        int taken;

        internal ArrayEnumerator(JsonElement container, int count) => (this.container, this.count) = (container, count);

        public JsonElement Current { get; private set; }

        public bool MoveNext()
        {
            if (taken == count) return false;
            Current = taken++ == 0 ? container.First : Current.Next;
            return true;
        }

        public readonly ArrayEnumerator GetEnumerator() => new(container, count);
        public void Reset() => this = GetEnumerator();
        public void Dispose() => taken = count;

        object IEnumerator.Current => Current;
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        IEnumerator<JsonElement> IEnumerable<JsonElement>.GetEnumerator() => GetEnumerator();
    }

    public struct ObjectEnumerator : IEnumerable<JsonProperty>, IEnumerator<JsonProperty>
    {
        // Names and values take turns.
        ArrayEnumerator rows;

        internal ObjectEnumerator(ArrayEnumerator rows) => this.rows = rows;

        public JsonProperty Current { get; private set; }

        public bool MoveNext()
        {
            if (!rows.MoveNext()) return false;
            JsonElement name = rows.Current;
            rows.MoveNext();
            Current = new(name, rows.Current);
            return true;
        }

        public readonly ObjectEnumerator GetEnumerator() => new(rows.GetEnumerator());
        public void Reset() => rows.Reset();
        public void Dispose() => rows.Dispose();

        object IEnumerator.Current => Current;
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        IEnumerator<JsonProperty> IEnumerable<JsonProperty>.GetEnumerator() => GetEnumerator();
    }
}

public readonly struct JsonProperty
{
    readonly JsonElement name;

    internal JsonProperty(JsonElement name, JsonElement value) => (this.name, Value) = (name, value);

    public string Name => name.GetString();
    public JsonElement Value { get; }

    public bool NameEquals(string text) => JsonText.Matches(name.Raw[1..^1], text ?? "");
    public bool NameEquals(ReadOnlySpan<char> text) => name.ValueEquals(text);
    public bool NameEquals(ReadOnlySpan<byte> utf8Text) => name.ValueEquals(utf8Text);
    public override string ToString() => Value.ValueKind == JsonValueKind.Undefined ? "" : name.RawTextThrough(Value);

    public void WriteTo(Utf8JsonWriter writer)
    {
        writer.WritePropertyName(Name);
        Value.WriteTo(writer);
    }
}
