using System;
using System.Collections;
using System.Collections.Generic;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace Whet.Json;

/// <summary>Each collection type gets only the few lines that need its element type. The rest is shared.</summary>
internal abstract class Sequence(Type type, Type elementType) : Container(type)
{
    JsonConverter element;
    JsonNumberHandling? numberHandling;

    /// <summary>Whether the elements are gathered in a list, from which Finish makes the collection.</summary>
    protected abstract bool IsGathered { get; }
    protected override bool CanBeReferenced => !Type.IsArray && Type.Namespace != OtherCollections.Immutable;

    /// <summary>Null if the collection cannot be made.</summary>
    protected abstract object Create();
    protected abstract void Add(object collection, object item);
    protected virtual object Finish(object list) => list;
    protected virtual IEnumerable Items(object value) => (IEnumerable)value;

    JsonConverter Element(JsonSerializerOptions options) =>
        element ??= options.ConverterFor(elementType).With(numberHandling);

    internal override JsonConverter With(JsonNumberHandling handling)
    {
        var copy = (Sequence)MemberwiseClone();
        (copy.element, copy.numberHandling) = (null, handling);
        return copy;
    }

    protected override object Read(ref Utf8JsonReader reader, object existing, JsonSerializerOptions options)
    {
        string id = reader.References?.Preserves == true && reader.TokenType == JsonTokenType.StartObject
            ? StartObject(ref reader) : null;
        if (id is not null && reader.TokenType == JsonTokenType.PropertyName && reader.ValueTextEquals("$values"))
            reader.Read();
        if (reader.TokenType != JsonTokenType.StartArray) throw Faults.Unconvertible(Type);
        object collection = (IsGathered ? null : existing) ?? Create() ?? throw CannotFill();
        if (id is not null) reader.References.Add(id, collection);
        JsonConverter converter = Element(options);
        while (reader.Read() && reader.TokenType != JsonTokenType.EndArray) Add(collection,
            converter.ReadAny(ref reader, options));
        if (id is not null && reader.Read() && reader.TokenType != JsonTokenType.EndObject)
            throw Faults.Unconvertible(Type);
        return IsGathered ? Finish(collection) : collection;
    }

    protected override void Write(Utf8JsonWriter writer, object value, string id, JsonSerializerOptions options)
    {
        if (id is not null)
        {
            StartObject(writer, id);
            writer.WritePropertyName("$values");
        }
        JsonConverter converter = Element(options);
        writer.WriteStartArray();
        foreach (object item in Items(value)) converter.WriteAny(writer, item, options);
        writer.WriteEndArray();
        if (id is not null) writer.WriteEndObject();
    }
}

internal class Sequence<T, TElement>() : Sequence(typeof(T), typeof(TElement))
{
    protected override bool IsGathered => !CanBeReferenced;

    protected override object Create() =>
        Intrinsics.IsAssignable<List<TElement>, T>() || IsGathered ? new List<TElement>()
        : Intrinsics.IsAssignable<HashSet<TElement>, T>() ? new HashSet<TElement>()
        : Intrinsics.HasDefaultConstructor<T>() ? Intrinsics.Construct<T>()
        : null;

    protected override void Add(object collection, object item)
    {
        if (collection is List<TElement> list) list.Add((TElement)item);
        else if (collection is ICollection<TElement> { IsReadOnly: false } other) other.Add((TElement)item);
        else if (!OtherCollections.TryAdd<T, TElement>(collection, (TElement)item)) throw CannotFill();
    }

    protected override object Finish(object list) => Intrinsics.IsAssignable<TElement[], T>()
        ? ((List<TElement>)list).ToArray()
        : OtherCollections.Freeze<T, TElement>((List<TElement>)list) ?? throw CannotFill();
}

internal sealed class Sequence<T> : Sequence<T, object>
{
    protected override void Add(object collection, object item)
    {
        if (collection is IList list) list.Add(item);
        else if (collection is Queue queue) queue.Enqueue(item);
        else (collection as Stack ?? throw CannotFill()).Push(item);
    }
}

/// <summary>Memory and ReadOnlyMemory.</summary>
internal sealed class MemorySequence<T, TElement> : Sequence<T, TElement>
{
    protected override bool CanBeReferenced => false;

    protected override IEnumerable Items(object value) =>
        value is Memory<TElement> memory ? memory.ToArray() : ((ReadOnlyMemory<TElement>)value).ToArray();

    protected override object Finish(object list)
    {
        Memory<TElement> memory = ((List<TElement>)list).ToArray();
        return typeof(T) == typeof(Memory<TElement>) ? memory : (object)(ReadOnlyMemory<TElement>)memory;
    }
}
