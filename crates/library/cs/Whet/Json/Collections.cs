using System;
using System.Collections;
using System.Collections.Generic;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace Whet.Json;

// Each collection type gets only the few lines that need its element type. The rest is shared.
internal abstract class Sequence(Type type, Type elementType) : JsonConverter(type)
{
    JsonConverter element;

    protected abstract object Build(List<object> items);

    internal sealed override object ReadValue(ref Utf8JsonReader reader, JsonSerializerOptions options)
    {
        if (reader.TokenType != JsonTokenType.StartArray) throw Conversions.Unconvertible(Type);
        element ??= options.GetConverter(elementType);
        List<object> items = [];
        while (reader.Read() && reader.TokenType != JsonTokenType.EndArray) items.Add(element.ReadAny(ref reader, options));
        return Build(items) ?? throw CannotFill(Type);
    }

    internal sealed override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options)
    {
        Conversions.CheckDepth(writer, options);
        element ??= options.GetConverter(elementType);
        writer.WriteStartArray();
        foreach (object item in (IEnumerable)value) element.WriteAny(writer, item, options);
        writer.WriteEndArray();
    }

    public static NotSupportedException CannotFill(Type type) =>
        new("The collection type '" + type + "' is abstract, an interface, or is read only, and could not be instantiated and populated.");
}

internal sealed class Sequence<T> : Sequence<T, object>;

internal class Sequence<T, TElement>() : Sequence(typeof(T), typeof(TElement))
{
    protected override object Build(List<object> items)
    {
        var typed = new TElement[items.Count];
        for (int i = 0; i < typed.Length; i++) typed[i] = (TElement)items[i];
        if (typeof(T) == typeof(TElement[])) return typed;
        if (Intrinsics.IsAssignable<List<TElement>, T>()) return new List<TElement>(typed);
        if (Intrinsics.IsAssignable<HashSet<TElement>, T>()) return new HashSet<TElement>(typed);
        if (typeof(T) == typeof(Queue<TElement>)) return new Queue<TElement>(typed);
        if (typeof(T) == typeof(Stack<TElement>)) return new Stack<TElement>(typed);
        if (!Intrinsics.HasDefaultConstructor<T>() || !Intrinsics.IsAssignable<T, ICollection<TElement>>()) return null;
        var collection = (ICollection<TElement>)Intrinsics.Construct<T>();
        foreach (TElement item in typed) collection.Add(item);
        return collection;
    }
}

internal abstract class Map(Type type, Type keyType, Type valueType) : JsonConverter(type)
{
    JsonConverter values;

    Scalar Keys => field ??= Scalars.For(keyType) ?? throw new NotSupportedException("The type '" + keyType + "' is not a supported dictionary key.");

    protected abstract object Create();
    protected abstract void Set(object map, object key, object value);
    protected abstract void ForEach(object map, Action<object, object> visit);

    internal sealed override object ReadValue(ref Utf8JsonReader reader, JsonSerializerOptions options)
    {
        if (reader.TokenType != JsonTokenType.StartObject) throw Conversions.Unconvertible(Type);
        values ??= options.GetConverter(valueType);
        object map = Create() ?? throw Sequence.CannotFill(Type);
        while (reader.Read() && reader.TokenType != JsonTokenType.EndObject)
        {
            object key = Keys.FromText(reader.GetString()) ?? throw Conversions.Unconvertible(Type);
            reader.Read();
            Set(map, key, values.ReadAny(ref reader, options));
        }
        return map;
    }

    internal sealed override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options)
    {
        Conversions.CheckDepth(writer, options);
        values ??= options.GetConverter(valueType);
        writer.WriteStartObject();
        ForEach(value, (key, item) =>
        {
            string name = Keys.ToText(key);
            writer.WritePropertyName((key is string or Enum ? options.DictionaryKeyPolicy?.ConvertName(name) : null) ?? name);
            values.WriteAny(writer, item, options);
        });
        writer.WriteEndObject();
    }
}

internal sealed class Map<T, TKey, TValue>() : Map(typeof(T), typeof(TKey), typeof(TValue))
{
    protected override object Create() => Intrinsics.IsAssignable<Dictionary<TKey, TValue>, T>()
        ? new Dictionary<TKey, TValue>()
        : Intrinsics.HasDefaultConstructor<T>() ? Intrinsics.Construct<T>() as IDictionary<TKey, TValue> : null;

    protected override void Set(object map, object key, object value) => ((IDictionary<TKey, TValue>)map)[(TKey)key] = (TValue)value;

    protected override void ForEach(object map, Action<object, object> visit)
    {
        foreach (KeyValuePair<TKey, TValue> entry in (IEnumerable<KeyValuePair<TKey, TValue>>)map) visit(entry.Key, entry.Value);
    }
}
