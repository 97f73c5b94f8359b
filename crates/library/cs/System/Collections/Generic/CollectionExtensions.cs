using System.Collections.ObjectModel;
using Whet;

namespace System.Collections.Generic;

public static class CollectionExtensions
{
    public static TValue? GetValueOrDefault<TKey, TValue>(
        this IReadOnlyDictionary<TKey, TValue> dictionary, TKey key) =>
        dictionary.GetValueOrDefault(key, default);

    public static TValue GetValueOrDefault<TKey, TValue>(
        this IReadOnlyDictionary<TKey, TValue> dictionary, TKey key, TValue defaultValue)
    {
        if (dictionary is null) Throw.ArgumentNull(nameof(dictionary));
        TValue value;
        bool isFound = dictionary.GetType() == typeof(Dictionary<TKey, TValue>)
            ? Intrinsics.Reinterpret<object, Dictionary<TKey, TValue>>(dictionary).TryGetValue(key, out value)
            : dictionary.TryGetValue(key, out value);
        return isFound ? value : defaultValue;
    }

    public static bool TryAdd<TKey, TValue>(this IDictionary<TKey, TValue> dictionary, TKey key, TValue value)
    {
        if (dictionary is null) Throw.ArgumentNull(nameof(dictionary));
        if (dictionary.ContainsKey(key)) return false;
        dictionary.Add(key, value);
        return true;
    }

    public static bool Remove<TKey, TValue>(this IDictionary<TKey, TValue> dictionary, TKey key, out TValue value)
    {
        if (dictionary is null) Throw.ArgumentNull(nameof(dictionary));
        return dictionary.TryGetValue(key, out value) && dictionary.Remove(key);
    }

    public static ReadOnlyCollection<T> AsReadOnly<T>(this IList<T> list) => new(list);
    public static ReadOnlySet<T> AsReadOnly<T>(this ISet<T> set) => new(set);
    public static ReadOnlyDictionary<TKey, TValue> AsReadOnly<TKey, TValue>(
        this IDictionary<TKey, TValue> dictionary) =>
        new(dictionary);

    public static void AddRange<T>(this List<T> list, params ReadOnlySpan<T> source) =>
        InsertRange(list, list?.size ?? 0, source);

    public static void InsertRange<T>(this List<T> list, int index, params ReadOnlySpan<T> source)
    {
        if (list is null) Throw.ArgumentNull(nameof(list));
        if ((uint)index > (uint)list.size) Throw.ArgumentOutOfRange(nameof(index), CollectionErrors.IndexMustBeAtMost);
        if (source.IsEmpty) return;
        list.OpenGap(index, source.Length);
        source.CopyTo(list.Span.Slice(index));
    }

    public static void CopyTo<T>(this List<T> list, Span<T> destination)
    {
        if (list is null) Throw.ArgumentNull(nameof(list));
        list.Span.CopyTo(destination);
    }
}
