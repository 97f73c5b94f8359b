using System.Collections;
using System.Collections.Generic;
using Whet;

namespace System.Text.Json.Nodes;

public sealed class JsonArray(JsonNodeOptions? options = null) : JsonNode(options), IList<JsonNode>
{
    public JsonArray(params JsonNode[] items) : this((ReadOnlySpan<JsonNode>)items) { }
    public JsonArray(params ReadOnlySpan<JsonNode> items) : this(options: null) => AddAll(items);
    public JsonArray(JsonNodeOptions options, params JsonNode[] items) : this((JsonNodeOptions?)options) =>
        AddAll(items);
    public JsonArray(JsonNodeOptions options, params ReadOnlySpan<JsonNode> items) : this((JsonNodeOptions?)options) =>
        AddAll(items);

    void AddAll(ReadOnlySpan<JsonNode> items)
    {
        foreach (JsonNode item in items) Add(item);
    }

    internal List<JsonNode> Items { get; } = [];

    public int Count => Items.Count;
    bool ICollection<JsonNode>.IsReadOnly => false;

    public static JsonArray Create(JsonElement element, JsonNodeOptions? options = null)
    {
        if (element.ValueKind == JsonValueKind.Null) return null;
        var array = new JsonArray(options);
        foreach (JsonElement item in element.EnumerateArray()) array.Add(From(item, options));
        return array;
    }

    public void Add(JsonNode item) => Items.Add(Adopted(item));
    public void Add<T>(T value) => Add(JsonValue.NodeFor(value));
    public void Insert(int index, JsonNode item) => Items.Insert(index, Adopted(item));
    public bool Contains(JsonNode item) => Items.Contains(item);
    public int IndexOf(JsonNode item) => Items.IndexOf(item);
    public void Clear() => RemoveRange(0, Count);
    public void RemoveAt(int index)
    {
        if ((uint)index >= (uint)Count) CollectionErrors.BadIndex();
        RemoveRange(index, 1);
    }

    public IEnumerator<JsonNode> GetEnumerator() => Items.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    void ICollection<JsonNode>.CopyTo(JsonNode[] array, int index) => Items.CopyTo(array, index);

    public bool Remove(JsonNode item)
    {
        bool found = Items.Remove(item);
        if (found) item?.Parent = null;
        return found;
    }

    public void RemoveRange(int index, int count)
    {
        foreach (JsonNode item in Items.GetRange(index, count)) item?.Parent = null;
        Items.RemoveRange(index, count);
    }

    public int RemoveAll(Func<JsonNode, bool> match) => Items.RemoveAll(item =>
    {
        bool goes = match(item);
        if (goes) item?.Parent = null;
        return goes;
    });

    public IEnumerable<T> GetValues<T>()
    {
        foreach (JsonNode item in Items) yield return item is null ? default : item.GetValue<T>();
    }

    internal void Replace(int index, JsonNode item)
    {
        JsonNode old = Items[index];
        Items[index] = Adopted(item);
        old?.Parent = null;
    }

    public override void WriteTo(Utf8JsonWriter writer, JsonSerializerOptions options = null)
    {
        writer.WriteStartArray();
        foreach (JsonNode item in Items) Write(item, writer, options);
        writer.WriteEndArray();
    }
}
