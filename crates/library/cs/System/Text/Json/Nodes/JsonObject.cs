using System.Collections;
using System.Collections.Generic;

namespace System.Text.Json.Nodes;

using Property = KeyValuePair<string, JsonNode>;

public sealed class JsonObject(JsonNodeOptions? options = null)
    : JsonNode(options), IDictionary<string, JsonNode>, IList<Property>
{
    readonly OrderedDictionary<string, JsonNode> members = new(options?.PropertyNameCaseInsensitive == true
        ? StringComparer.OrdinalIgnoreCase : null);

    public JsonObject(IEnumerable<Property> properties, JsonNodeOptions? options = null) : this(options)
    {
        foreach (Property property in properties) Add(property);
    }

    public int Count => members.Count;

    public static JsonObject Create(JsonElement element, JsonNodeOptions? options = null)
    {
        if (element.ValueKind == JsonValueKind.Null) return null;
        var members = new JsonObject(options);
        foreach (JsonProperty property in element.EnumerateObject()) members.Add(property.Name,
            From(property.Value, options));
        return members;
    }

    public void Add(Property property) => Add(property.Key, property.Value);
    public void Add(string propertyName, JsonNode value) => Insert(Count, propertyName, value);
    public bool ContainsKey(string propertyName) => members.ContainsKey(propertyName);
    public bool TryGetPropertyValue(string propertyName, out JsonNode jsonNode) =>
        members.TryGetValue(propertyName, out jsonNode);
    public Property GetAt(int index) => members.GetAt(index);
    public void SetAt(int index, JsonNode value) => Set(GetAt(index).Key, value);
    public int IndexOf(string propertyName) => members.IndexOf(propertyName);
    public void RemoveAt(int index) => Remove(GetAt(index).Key);
    public IEnumerator<Property> GetEnumerator() => members.GetEnumerator();

    public void Insert(int index, string propertyName, JsonNode value)
    {
        members.Insert(index, propertyName, null);
        members[propertyName] = Adopted(value);
    }

    public void SetAt(int index, string propertyName, JsonNode value)
    {
        members.SetAt(index, propertyName, GetAt(index).Value);
        Set(propertyName, value);
    }

    public bool TryGetPropertyValue(string propertyName, out JsonNode jsonNode, out int index)
    {
        index = IndexOf(propertyName);
        return TryGetPropertyValue(propertyName, out jsonNode);
    }

    public bool TryAdd(string propertyName, JsonNode value, out int index)
    {
        bool isNew = TryAdd(propertyName, value);
        index = IndexOf(propertyName);
        return isNew;
    }

    public bool TryAdd(string propertyName, JsonNode value)
    {
        bool isNew = !ContainsKey(propertyName);
        if (isNew) Add(propertyName, value);
        return isNew;
    }

    public bool Remove(string propertyName)
    {
        bool found = members.Remove(propertyName, out JsonNode value);
        value?.Parent = null;
        return found;
    }

    public void Clear()
    {
        foreach (JsonNode value in members.Values) value?.Parent = null;
        members.Clear();
    }

    internal void Set(string propertyName, JsonNode value)
    {
        if (members.TryGetValue(propertyName, out JsonNode old) && old == value) return;
        members[propertyName] = Adopted(value);
        old?.Parent = null;
    }

    internal string NameOf(JsonNode child)
    {
        foreach (var (name, value) in members)
            if (value == child) return name;
        return null;
    }

    public override void WriteTo(Utf8JsonWriter writer, JsonSerializerOptions options = null)
    {
        writer.WriteStartObject();
        WriteMembers(writer, options);
        writer.WriteEndObject();
    }

    internal void WriteMembers(Utf8JsonWriter writer, JsonSerializerOptions options)
    {
        foreach (var (name, value) in members)
        {
            writer.WritePropertyName(name);
            Write(value, writer, options);
        }
    }

    Property IList<Property>.this[int index] { get => GetAt(index); set => SetAt(index, value.Key, value.Value); }
    int IList<Property>.IndexOf(Property item) => ((IList<Property>)members).IndexOf(item);
    void IList<Property>.Insert(int index, Property item) => Insert(index, item.Key, item.Value);
    ICollection<string> IDictionary<string, JsonNode>.Keys => members.Keys;
    ICollection<JsonNode> IDictionary<string, JsonNode>.Values => members.Values;
    bool IDictionary<string, JsonNode>.TryGetValue(string propertyName, out JsonNode jsonNode) =>
        TryGetPropertyValue(propertyName, out jsonNode);
    bool ICollection<Property>.IsReadOnly => false;
    bool ICollection<Property>.Contains(Property item) => ((ICollection<Property>)members).Contains(item);
    void ICollection<Property>.CopyTo(Property[] array, int index) =>
        ((ICollection<Property>)members).CopyTo(array, index);
    bool ICollection<Property>.Remove(Property item) => Remove(item.Key);
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
