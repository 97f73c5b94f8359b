using System;
using System.Collections;
using System.Collections.Generic;

namespace Whet;

/// <summary>The enumerator of an untyped collection, which has no Current before its start or after its end.</summary>
internal sealed class ObjectEnumerator(Func<int> version, int count, Func<int, object> at) : IEnumerator
{
    IndexWalk walk = new(version());
    object current;

    public object Current => walk.Checked(current);
    public void Reset() => walk.Reset(version());

    public bool MoveNext()
    {
        if (walk.Version != version()) CollectionErrors.Modified();
        int index = walk.Advance(count);
        current = index < 0 ? null : at(index);
        return index >= 0;
    }
}

internal static class UntypedCollections
{
    public static List<object> ToList(ICollection collection, string name)
    {
        if (collection is null) Throw.ArgumentNull(name);
        var list = new List<object>(collection.Count);
        foreach (object item in collection) list.Add(item);
        return list;
    }

    public static void CopyTo(ICollection collection, Array array, int index)
    {
        CollectionErrors.CheckTarget(array, index, collection.Count);
        Array.Copy(ToList(collection, null).ToArray(), 0, array, index, collection.Count);
    }

    public static IComparer<object> Typed(IComparer comparer) =>
        comparer is null ? null : Comparer<object>.Create(comparer.Compare);
}
