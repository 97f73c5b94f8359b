using System;
using System.Collections.Generic;

namespace Whet;

internal static class AlternateComparers
{
    /// <summary>A table's comparer (null for the default) as one that takes keys of another type, if it can.</summary>
    public static IAlternateEqualityComparer<TAlternate, T> Of<TAlternate, T>(IEqualityComparer<T> comparer)
        where TAlternate : allows ref struct =>
        (comparer is null && typeof(T) == typeof(string)
            ? new CharsAsString() : (object)comparer) as IAlternateEqualityComparer<TAlternate, T>;

    public static InvalidOperationException Incompatible() =>
        new("The collection's comparer does not support the requested operation.");

    sealed class CharsAsString : IAlternateEqualityComparer<ReadOnlySpan<char>, string>
    {
        public bool Equals(ReadOnlySpan<char> alternate, string other) =>
            other is not null && alternate.SequenceEqual(other.AsSpan());
        public int GetHashCode(ReadOnlySpan<char> alternate) => string.GetHashCode(alternate);
        public string Create(ReadOnlySpan<char> alternate) => alternate.ToString();
    }
}
