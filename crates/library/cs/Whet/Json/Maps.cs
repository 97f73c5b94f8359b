using System;
using System.Collections;
using System.Collections.Generic;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace Whet.Json;

internal abstract class Map(Type type, Type keyType, Type valueType) : Container(type)
{
    JsonConverter keys, values;
    JsonNumberHandling? numberHandling;

    protected override bool CanBeReferenced => Type.Namespace != OtherCollections.Immutable;

    /// <summary>Null if the dictionary cannot be made.</summary>
    public abstract object Create();

    /// <summary>Returns whether the key is new.</summary>
    protected abstract bool Set(object map, object key, object value);
    protected abstract void WriteEntries(Utf8JsonWriter writer, object map, JsonSerializerOptions options,
        bool namesKeys);
    protected virtual object Freeze(object map) => map;
    protected virtual object KeyAt(ref Utf8JsonReader reader, JsonSerializerOptions options) =>
        Keys(options).ReadKey(ref reader, options);

    internal override JsonConverter With(JsonNumberHandling handling)
    {
        var copy = (Map)MemberwiseClone();
        (copy.values, copy.numberHandling) = (null, handling);
        return copy;
    }

    JsonConverter Keys(JsonSerializerOptions options) => keys ??= options.ConverterFor(keyType);
    JsonConverter Values(JsonSerializerOptions options) =>
        values ??= options.ConverterFor(valueType).With(numberHandling);

    protected override object Read(ref Utf8JsonReader reader, object existing, JsonSerializerOptions options)
    {
        string id = StartObject(ref reader);
        object map = (CanBeReferenced ? existing : null) ?? Create() ?? throw CannotFill();
        if (id is not null) reader.References.Add(id, map);
        for (; reader.TokenType != JsonTokenType.EndObject; reader.Read()) ReadEntry(ref reader, map, options);
        return CanBeReferenced ? map : Freeze(map);
    }

    public void ReadEntry(ref Utf8JsonReader reader, object map, JsonSerializerOptions options)
    {
        object key = KeyAt(ref reader, options) ?? throw Faults.Unconvertible(keyType);
        reader.Read();
        if (!Set(map, key, Values(options).ReadAny(ref reader, options)) && !options.AllowDuplicateProperties)
            throw Faults.Duplicate(key.ToString());
    }

    protected override void Write(Utf8JsonWriter writer, object value, string id, JsonSerializerOptions options)
    {
        StartObject(writer, id);
        WriteEntries(writer, value, options, namesKeys: true);
        writer.WriteEndObject();
    }

    /// <summary>Writes the entries as further properties of the object that holds them.</summary>
    public void WriteInline(Utf8JsonWriter writer, object map, JsonSerializerOptions options) =>
        WriteEntries(writer, map, options, namesKeys: false);

    protected void WriteEntry(Utf8JsonWriter writer, object key, object value, JsonSerializerOptions options,
        bool namesKeys)
    {
        if (!namesKeys) writer.WritePropertyName((string)key);
        else (keyType == typeof(object)
            ? options.ConverterFor(key.GetType()) : Keys(options)).WriteKey(writer, key, options);
        Values(options).WriteAny(writer, value, options);
    }
}

internal sealed class Map<T, TKey, TValue>() : Map(typeof(T), typeof(TKey), typeof(TValue))
{
    public override object Create() => Intrinsics.IsAssignable<Dictionary<TKey, TValue>, T>() || !CanBeReferenced
        ? new Dictionary<TKey, TValue>()
        : Intrinsics.HasDefaultConstructor<T>() ? Intrinsics.Construct<T>() as IDictionary<TKey, TValue> : null;

    protected override object Freeze(object map) =>
        OtherCollections.Freeze<T, TKey, TValue>((Dictionary<TKey, TValue>)map) ?? throw CannotFill();

    protected override bool Set(object map, object key, object value)
    {
        var typed = (IDictionary<TKey, TValue>)map;
        int before = typed.Count;
        typed[(TKey)key] = (TValue)value;
        return typed.Count > before;
    }

    protected override void WriteEntries(Utf8JsonWriter writer, object map, JsonSerializerOptions options,
        bool namesKeys)
    {
        foreach (var (key, value) in (IEnumerable<KeyValuePair<TKey, TValue>>)map) WriteEntry(writer, key, value,
            options, namesKeys);
    }
}

[Compact]
internal sealed class UntypedMap<T>() : Map(typeof(T), typeof(object), typeof(object))
{
    public override object Create() =>
        Intrinsics.HasDefaultConstructor<T>() ? Intrinsics.Construct<T>() : new Dictionary<string, object>();

    protected override object KeyAt(ref Utf8JsonReader reader, JsonSerializerOptions options) => reader.GetString();

    protected override bool Set(object map, object key, object value)
    {
        bool isNew = !((IDictionary)map).Contains(key);
        ((IDictionary)map)[key] = value;
        return isNew;
    }

    protected override void WriteEntries(Utf8JsonWriter writer, object map, JsonSerializerOptions options,
        bool namesKeys)
    {
        foreach (DictionaryEntry entry in (IDictionary)map) WriteEntry(writer, entry.Key, entry.Value, options,
            namesKeys);
    }
}
