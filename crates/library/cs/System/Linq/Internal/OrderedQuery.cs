using System;
using System.Collections.Generic;
using System.Linq;

namespace Whet.Linq;

/// <summary>A stable sort. It orders the indices of the elements, by keys that are each selected once.</summary>
internal sealed class OrderedQuery<T>(IEnumerable<T> source, SortRule<T> rule) : Query<T>, IOrderedEnumerable<T>
{
    T[] items;
    int[] order;
    int next;

    public IOrderedEnumerable<T> CreateOrderedEnumerable<TKey>(
        Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending) =>
        new OrderedQuery<T>(source, new SortRule<T, TKey>(rule, Argument.Required(keySelector), comparer, descending));

    public override Query<T> Open()
    {
        List<T> list = Sequences.ToList(source);
        return Running(list, rule.KeysOf(list).Sorted());
    }

    public override Query<T> OpenFirst(int count)
    {
        List<T> list = Sequences.ToList(source);
        return Running(list, rule.KeysOf(list).First(count));
    }

    static OrderedQuery<T> Running(List<T> list, int[] order) => new(null, null) { items = list.items, order = order };

    public override T Next(out bool found) => (found = next < order.Length) ? items[order[next++]] : default;
    public override int KnownCount => Sequences.KnownCount(source);
    public override int Count() => Sequences.Count(source);
    public override T TryLast(out bool found) => rule.Leader(null).Find(source, true, out found);
    public override T TryLast(Func<T, bool> predicate, out bool found) =>
        rule.Leader(null).Find(source.Where(predicate), true, out found);
    public override bool Contains(T value) => source.Contains(value);
    public override T TryAt(int index, out bool found) =>
        index == 0 ? rule.Leader(null).Find(source, false, out found) : base.TryAt(index, out found);
}

/// <summary>One OrderBy or ThenBy, with those before it.</summary>
internal abstract class SortRule<T>(SortRule<T> earlier)
{
    /// <summary>The keys of the first rule, linked to those of the later ones.</summary>
    public SortKeys KeysOf(List<T> items)
    {
        SortKeys first = earlier?.KeysOf(items), own = OwnKeys(items);
        first?.Append(own);
        return first ?? own;
    }

    /// <summary>That of the first rule, linked to those of the later ones.</summary>
    public Leader<T> Leader(Leader<T> later) => earlier is null ? OwnLeader(later) : earlier.Leader(OwnLeader(later));

    protected abstract SortKeys OwnKeys(List<T> items);
    protected abstract Leader<T> OwnLeader(Leader<T> later);
}

internal sealed class SortRule<T, TKey>(
    SortRule<T> earlier, Func<T, TKey> selector, IComparer<TKey> comparer, bool descends)
    : SortRule<T>(earlier)
{
    IComparer<TKey> UnusualComparer => comparer is GenericComparer<TKey> ? null : comparer;

    protected override Leader<T> OwnLeader(Leader<T> later) =>
        new Leader<T, TKey>(selector, UnusualComparer, descends, later);

    protected override SortKeys OwnKeys(List<T> items)
    {
        var keys = new TKey[items.size];
        for (int i = 0; i < keys.Length; i++) Intrinsics.TrustedElement(keys, i) = selector(items.items[i]);
        return new SortKeys<TKey>(keys, UnusualComparer, descends);
    }
}
