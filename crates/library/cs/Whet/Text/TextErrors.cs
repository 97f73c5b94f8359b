using System;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>Argument checks and exceptions that numbers, strings and streams share.</summary>
internal static class TextErrors
{
    /// <summary>IComparable.CompareTo, given null or a value of another type.</summary>
    public static int CompareWithOther(object other, string type) =>
        other is null ? 1 : throw new ArgumentException("Object must be of type " + type + ".");

    public static ArgumentException ShortDestination() => new("Destination is too short.", "destination");

    public static void IndexPastEnd(string name) =>
        Throw.ArgumentOutOfRange(
            name, "Index was out of range. Must be non-negative and less than or equal to the size of the collection.");

    public static void IndexAtEnd(string name) =>
        Throw.ArgumentOutOfRange(
            name, "Index was out of range. Must be non-negative and less than the size of the collection.");

    public static void CountPastEnd() =>
        Throw.ArgumentOutOfRange(
            "count", "Count must be positive and count must refer to a location within the string/array/collection.");

    public static void BadSubstring(int startIndex, int length, int whole)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(startIndex);
        if (startIndex > whole)
            Throw.ArgumentOutOfRange(nameof(startIndex), "startIndex cannot be larger than length of string.");
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        Throw.ArgumentOutOfRange(nameof(length), "Index and length must refer to a location within the string.");
    }

    public static ReadOnlySpan<T> Slice<T>(ReadOnlySpan<T> whole, int startIndex, int length)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(startIndex);
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(startIndex, whole.Length - length);
        return whole.Slice(startIndex, length);
    }

    /// <summary>The part of an array that an encoder or decoder was given.</summary>
    public static Span<T> Run<T>(
        T[] array, int index, int count, [CallerArgumentExpression(nameof(array))] string name = null,
        [CallerArgumentExpression(nameof(index))] string indexName = null,
        [CallerArgumentExpression(nameof(count))] string countName = null)
    {
        ArgumentNullException.ThrowIfNull(array, name);
        ArgumentOutOfRangeException.ThrowIfNegative(index, indexName);
        ArgumentOutOfRangeException.ThrowIfNegative(count, countName);
        if (array.Length - index < count)
            Throw.ArgumentOutOfRange(name, "Index and count must refer to a location within the buffer.");
        return array.AsSpan(index, count);
    }

    public static Span<T> Rest<T>(
        T[] array, int index, [CallerArgumentExpression(nameof(array))] string name = null,
        [CallerArgumentExpression(nameof(index))] string indexName = null)
    {
        if ((uint)index > (uint)Argument.Required(array, name).Length) IndexPastEnd(indexName);
        return array.AsSpan(index);
    }

    /// <summary>The part of a buffer that a reader or writer was given.</summary>
    public static Span<T> Segment<T>(T[] buffer, int index, int count)
    {
        ArgumentNullException.ThrowIfNull(buffer);
        ArgumentOutOfRangeException.ThrowIfNegative(index);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        if (buffer.Length - index < count) Throw.Argument(BadSegment);
        return buffer.AsSpan(index, count);
    }

    public const string BadSegment =
        "Offset and length were out of bounds for the array or count is greater than the number of elements from index "
            + "to the end of the source collection.";
}
