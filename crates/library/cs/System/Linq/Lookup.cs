using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Whet;
using Whet.Linq;

namespace System.Linq;

public class Lookup<TKey, TElement> : ILookup<TKey, TElement>
{
    HashIndex<TKey, Grouping<TKey, TElement>> table;

    Lookup(IEqualityComparer<TKey> comparer) => table.Initialize(0, comparer);

    internal static Lookup<TKey, TElement> Of<TSource, TProjection>(
        IEnumerable<TSource> source, Func<TSource, TKey> keySelector, TProjection elementOf,
        IEqualityComparer<TKey> comparer, bool dropsNullKeys = false)
        where TProjection : struct, IProjection<TSource, TElement>
    {
        var lookup = new Lookup<TKey, TElement>(comparer);
        foreach (TSource item in new Items<TSource>(source))
        {
            TKey key = keySelector(item);
            if (dropsNullKeys && key is null) continue;
            int index = lookup.table.FindOrAdd(key);
            if (index < 0) lookup.table.At(index = ~index).Value = new(key);
            lookup.GroupAt(index).Append(elementOf.Of(item));
        }
        return lookup;
    }

    public int Count => table.Count;
    public IEnumerable<TElement> this[TKey key] => (IEnumerable<TElement>)Find(key) ?? Array.Empty<TElement>();
    public bool Contains(TKey key) => table.Find(key) >= 0;

    internal Grouping<TKey, TElement> Find(TKey key) => table.Find(key) is >= 0 and int index ? GroupAt(index) : null;
    internal Grouping<TKey, TElement> GroupAt(int index) => table.At(index).Value;

    public IEnumerable<TResult> ApplyResultSelector<TResult>(
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector) =>
        this.Select(group => resultSelector(group.Key, group));

    public IEnumerator<IGrouping<TKey, TElement>> GetEnumerator()
    {
        for (int i = 0; i < Count; i++) yield return GroupAt(i);
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

internal sealed class Grouping<TKey, TElement> : ArrayPrefix<TElement>, IGrouping<TKey, TElement>, IList<TElement>
{
    public Grouping(TKey key)
    {
        Key = key;
        Items = new TElement[2];
    }

    public TKey Key { get; }
    public int Count => Size;
    public bool IsReadOnly => true;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Append(TElement element)
    {
        if (Size == Items.Length) Items = Backing.Resized(Items, Size, Backing.Grown(Size, 8));
        Intrinsics.UncheckedElement(Items, Size++) = element;
    }

    public TElement this[int index]
    {
        get => (uint)index < (uint)Size ? Items[index] : throw new ArgumentOutOfRangeException(nameof(index));
        set => throw new NotSupportedException();
    }

    public int IndexOf(TElement item) => Backing.Prefix(Items, Size).IndexOf(item);
    public bool Contains(TElement item) => IndexOf(item) >= 0;
    public void CopyTo(TElement[] array, int arrayIndex) => Array.Copy(Items, 0, array, arrayIndex, Size);
    public void Add(TElement item) => throw new NotSupportedException();
    public void Clear() => throw new NotSupportedException();
    public void Insert(int index, TElement item) => throw new NotSupportedException();
    public bool Remove(TElement item) => throw new NotSupportedException();
    public void RemoveAt(int index) => throw new NotSupportedException();

    public IEnumerator<TElement> GetEnumerator()
    {
        for (int i = 0; i < Size; i++) yield return Items[i];
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
