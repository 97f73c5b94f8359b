using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>The checks and exceptions that collections share.</summary>
internal static class CollectionErrors
{
    public const string IndexMustBeAtMost =
        "Index was out of range. Must be non-negative and less than or equal to the size of the collection.";
    public const string NeedsNonNegative = "Non-negative number required.";
    public const string CapacityTooSmall = "capacity was less than the current size.";
    public const string RangeOutside =
        "Offset and length were out of bounds for the array or count is greater than the number of elements from index "
            + "to the end of the source collection.";
    public const string TargetTooShort =
        "Destination array is not long enough to copy all the items in the collection. Check array index and length.";
    public const string DuplicateKey = "An item with the same key has already been added. Key: ";

    [DoesNotReturn]
    public static void Modified() =>
        throw new InvalidOperationException("Collection was modified; enumeration operation may not execute.");
    [DoesNotReturn]
    public static void ModifiedAfterStart() =>
        throw new InvalidOperationException("Collection was modified after the enumerator was instantiated.");
    [DoesNotReturn]
    public static void Raced() => throw new InvalidOperationException(
        "Operations that change non-concurrent collections must have exclusive access. A concurrent update was "
            + "performed on this collection and corrupted its state. The collection's state is no longer correct.");
    [DoesNotReturn]
    public static void NoCurrent() =>
        throw new InvalidOperationException("Enumeration has either not started or has already finished.");
    [DoesNotReturn]
    public static void BadIndex() => throw new ArgumentOutOfRangeException("index", Array.IndexMustBeLess);
    [DoesNotReturn]
    public static void BadIndex(int index) =>
        throw new ArgumentOutOfRangeException("index", index, Array.IndexMustBeLess);
    [DoesNotReturn]
    public static void Duplicate(object key, string name = null) =>
        throw new ArgumentException(DuplicateKey + key?.ToString(), name);
    [DoesNotReturn]
    public static void MissingKey(object key) =>
        throw new KeyNotFoundException("The given key '" + key?.ToString() + "' was not present in the dictionary.");

    [DoesNotReturn]
    public static void Negative(int value, string name) =>
        throw new ArgumentOutOfRangeException(
            name, value, name + " ('" + value.ToString() + "') must be a non-negative value.");

    public static NotSupportedException ReadOnly() => new("Collection is read-only.");

    public static ArgumentException AlreadyAdded(object existing, object added) =>
        new("Item has already been added. Key in dictionary: '" + existing + "'  Key being added: '" + added + "'");

    public static void CheckNotNegative(int value, string name)
    {
        if (value < 0) Negative(value, name);
    }

    public static void CheckRange(int index, int count, int size)
    {
        if (index < 0 || count < 0)
            Throw.ArgumentOutOfRange(index < 0 ? nameof(index) : nameof(count), NeedsNonNegative);
        if (size - index < count) Throw.Argument(RangeOutside);
    }

    /// <summary>The arguments of a CopyTo that will write count elements.</summary>
    public static void CheckTarget(Array array, int index, int count, string tooShort = TargetTooShort)
    {
        if (array is null) Throw.ArgumentNull(nameof(array));
        if (array.Rank != 1)
            Throw.Argument("Only single dimensional arrays are supported for the requested action.", nameof(array));
        if ((uint)index > (uint)array.Length) Throw.ArgumentOutOfRange(nameof(index), NeedsNonNegative);
        if (array.Length - index < count) Throw.Argument(tooShort);
    }

    /// <summary>Likewise, for the collections to which an index past the end only makes the array too short.</summary>
    public static void CheckRoom(
        Array array, int index, int count, [CallerArgumentExpression(nameof(index))] string indexName = null)
    {
        if (array is null) Throw.ArgumentNull(nameof(array));
        CheckNotNegative(index, indexName);
        if (array.Length - index < count) Throw.Argument(TargetTooShort);
    }

    /// <summary>A value that reaches a generic collection through an untyped interface.</summary>
    public static T Typed<T>(object value, string name, string nameIfNull = null)
    {
        if (value is null && default(T) is not null) Throw.ArgumentNull(nameIfNull ?? name);
        if (!Fits<T>(value))
            Throw.Argument(
                "The value \"" + value.ToString() + "\" is not of type \"" + typeof(T).ToString()
                    + "\" and cannot be used in this generic collection.",
                name);
        return (T)value;
    }

    public static bool Fits<T>(object value) => value is T || (value is null && default(T) is null);
}
