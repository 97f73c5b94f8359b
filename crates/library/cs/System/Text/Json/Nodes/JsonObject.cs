using System.Collections;
using System.Collections.Generic;

namespace System.Text.Json.Nodes;

using Property = KeyValuePair<string, JsonNode>;

public sealed class JsonObject(JsonNodeOptions? options = null) : JsonNode(options), IDictionary<string, JsonNode>
{
    readonly OrderedDictionary<string, JsonNode> members = new(options?.PropertyNameCaseInsensitive == true ? StringComparer.OrdinalIgnoreCase : null);

    public JsonObject(IEnumerable<Property> properties, JsonNodeOptions? options = null) : this(options)
    {
        foreach (Property property in properties) Add(property);
    }

    public int Count => members.Count;

    public static JsonObject Create(JsonElement element, JsonNodeOptions? options = null)
    {
        if (element.ValueKind == JsonValueKind.Null) return null;
        var members = new JsonObject(options);
        foreach (JsonProperty property in element.EnumerateObject()) members.Add(property.Name, From(property.Value, options));
        return members;
    }

    public void Add(Property property) => Add(property.Key, property.Value);
    public void Add(string propertyName, JsonNode value) => Insert(Count, propertyName, value);
    public bool ContainsKey(string propertyName) => members.ContainsKey(propertyName);
    public bool TryGetPropertyValue(string propertyName, out JsonNode jsonNode) => members.TryGetValue(propertyName, out jsonNode);
    public Property GetAt(int index) => members.GetAt(index);
    public int IndexOf(string propertyName) => members.IndexOf(propertyName);
    public void RemoveAt(int index) => Remove(GetAt(index).Key);
    public IEnumerator<Property> GetEnumerator() => members.GetEnumerator();

    public void Insert(int index, string propertyName, JsonNode value)
    {
        members.Insert(index, propertyName, null);
        members[propertyName] = Adopted(value);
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
        foreach (var (name, value) in members)
        {
            writer.WritePropertyName(name);
            Write(value, writer, options);
        }
        writer.WriteEndObject();
    }

    ICollection<string> IDictionary<string, JsonNode>.Keys => members.Keys;
    ICollection<JsonNode> IDictionary<string, JsonNode>.Values => members.Values;
    bool IDictionary<string, JsonNode>.TryGetValue(string propertyName, out JsonNode jsonNode) => TryGetPropertyValue(propertyName, out jsonNode);
    bool ICollection<Property>.IsReadOnly => false;
    bool ICollection<Property>.Contains(Property item) => ((ICollection<Property>)members).Contains(item);
    void ICollection<Property>.CopyTo(Property[] array, int index) => ((ICollection<Property>)members).CopyTo(array, index);
    bool ICollection<Property>.Remove(Property item) => Remove(item.Key);
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
