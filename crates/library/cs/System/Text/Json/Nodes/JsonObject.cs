using System.Collections;
using System.Collections.Generic;
using System.Threading;
using static Whet.Argument;

namespace System.Text.Json.Nodes;

using Property = KeyValuePair<string, JsonNode>;

public sealed class JsonObject(JsonNodeOptions? options = null)
    : JsonNode(options), IDictionary<string, JsonNode>, IList<Property>
{
    // What was parsed is taken apart only when a member is wanted, so a repeated name matters no sooner.
    JsonElement? source;
    OrderedDictionary<string, JsonNode> members;

    OrderedDictionary<string, JsonNode> Members => members ?? ReadSource();

    public JsonObject(IEnumerable<Property> properties, JsonNodeOptions? options = null) : this(options)
    {
        foreach (Property property in properties) Add(property);
    }

    public int Count => Members.Count;

    public static JsonObject Create(JsonElement element, JsonNodeOptions? options = null) => element.ValueKind switch
    {
        JsonValueKind.Null => null,
        JsonValueKind.Object => new(options) { source = element },
        _ => throw new InvalidOperationException("The element must be of type 'Object'"),
    };

    OrderedDictionary<string, JsonNode> ReadSource()
    {
        OrderedDictionary<string, JsonNode> read =
            new(Options?.PropertyNameCaseInsensitive == true ? StringComparer.OrdinalIgnoreCase : null);
        if (source is { } element)
        {
            foreach (JsonProperty property in element.EnumerateObject())
                read.Add(property.Name, Adopted(From(property.Value, Options)));
        }
        return Interlocked.CompareExchange(ref members, read, null) ?? read;
    }

    public void Add(Property property) => Add(property.Key, property.Value);
    public void Add(string propertyName, JsonNode value) => Insert(Count, propertyName, value);
    public bool ContainsKey(string propertyName) => Members.ContainsKey(Required(propertyName));
    public bool TryGetPropertyValue(string propertyName, out JsonNode jsonNode) =>
        Members.TryGetValue(Required(propertyName), out jsonNode);
    public Property GetAt(int index) => Members.GetAt(index);
    public void SetAt(int index, JsonNode value) => Set(GetAt(index).Key, value);
    public int IndexOf(string propertyName) => Members.IndexOf(Required(propertyName));
    public void RemoveAt(int index) => Remove(GetAt(index).Key);
    public IEnumerator<Property> GetEnumerator() => Members.GetEnumerator();

    public void Insert(int index, string propertyName, JsonNode value)
    {
        Members.Insert(index, Required(propertyName), null);
        Members[propertyName] = Adopted(value);
    }

    public void SetAt(int index, string propertyName, JsonNode value)
    {
        Members.SetAt(index, Required(propertyName), GetAt(index).Value);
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
        bool found = Members.Remove(Required(propertyName), out JsonNode value);
        value?.Parent = null;
        return found;
    }

    public void Clear()
    {
        foreach (JsonNode value in Members.Values) value?.Parent = null;
        Members.Clear();
    }

    internal void Set(string propertyName, JsonNode value)
    {
        if (Members.TryGetValue(Required(propertyName), out JsonNode old) && old == value) return;
        Members[propertyName] = Adopted(value);
        old?.Parent = null;
    }

    internal string NameOf(JsonNode child)
    {
        foreach (var (name, value) in Members)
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
        if (members is null && source is { } element)
        {
            foreach (JsonProperty property in element.EnumerateObject()) property.WriteTo(writer);
            return;
        }
        foreach (var (name, value) in Members)
        {
            writer.WritePropertyName(name);
            Write(value, writer, options);
        }
    }

    Property IList<Property>.this[int index] { get => GetAt(index); set => SetAt(index, value.Key, value.Value); }
    int IList<Property>.IndexOf(Property item) => ((IList<Property>)Members).IndexOf(item);
    void IList<Property>.Insert(int index, Property item) => Insert(index, item.Key, item.Value);
    ICollection<string> IDictionary<string, JsonNode>.Keys => Members.Keys;
    ICollection<JsonNode> IDictionary<string, JsonNode>.Values => Members.Values;
    bool IDictionary<string, JsonNode>.TryGetValue(string propertyName, out JsonNode jsonNode) =>
        TryGetPropertyValue(propertyName, out jsonNode);
    bool ICollection<Property>.IsReadOnly => false;
    bool ICollection<Property>.Contains(Property item) => ((ICollection<Property>)Members).Contains(item);
    void ICollection<Property>.CopyTo(Property[] array, int index) =>
        ((ICollection<Property>)Members).CopyTo(array, index);
    bool ICollection<Property>.Remove(Property item) => Remove(item.Key);
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
