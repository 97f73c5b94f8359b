using System;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Whet.Immutable;

/// <summary>
/// A persistent AVL tree, addressed by position. A change copies the path to its node and shares the rest. Null is the
/// empty tree, so the operations are static.
/// </summary>
internal sealed class Tree<T>
{
    public readonly Tree<T> Left, Right;
    public readonly T Item;
    readonly int count, height;

    Tree(Tree<T> left, T item, Tree<T> right)
    {
        Left = left;
        Item = item;
        Right = right;
        count = Count(left) + 1 + Count(right);
        height = (Height(left) > Height(right) ? Height(left) : Height(right)) + 1;
    }

    public static int Count(Tree<T> tree) => tree is null ? 0 : tree.count;
    static int Height(Tree<T> tree) => tree is null ? 0 : tree.height;

    public static Tree<T> Of(ReadOnlySpan<T> items) =>
        items.IsEmpty
            ? null
            : new(Of(items.Slice(0, items.Length / 2)), items[items.Length / 2], Of(items.Slice(items.Length / 2 + 1)));

    public static ref readonly T At(Tree<T> tree, int index)
    {
        if ((uint)index >= (uint)Count(tree)) Throw.ArgumentOutOfRange(nameof(index));
        for (int before; index != (before = Count(tree.Left));)
        {
            tree = index < before ? tree.Left : tree.Right;
            if (index > before) index -= before + 1;
        }
        return ref tree.Item;
    }

    public static Tree<T> Insert(Tree<T> tree, int index, T item)
    {
        if (tree is null) return new(null, item, null);
        int before = Count(tree.Left);
        return index <= before
            ? Balanced(Insert(tree.Left, index, item), tree.Item, tree.Right)
            : Balanced(tree.Left, tree.Item, Insert(tree.Right, index - before - 1, item));
    }

    public static Tree<T> Set(Tree<T> tree, int index, T item) => (index - Count(tree.Left)) switch
    {
        < 0 => new(Set(tree.Left, index, item), tree.Item, tree.Right),
        0 => new(tree.Left, item, tree.Right),
        int past => new(tree.Left, tree.Item, Set(tree.Right, past - 1, item)),
    };

    public static Tree<T> Remove(Tree<T> tree, int index) => (index - Count(tree.Left)) switch
    {
        < 0 => Balanced(Remove(tree.Left, index), tree.Item, tree.Right),
        0 => tree.Right is null ? tree.Left : Balanced(tree.Left, At(tree.Right, 0), Remove(tree.Right, 0)),
        int past => Balanced(tree.Left, tree.Item, Remove(tree.Right, past - 1)),
    };

    /// <summary>Joins subtrees whose heights differ by at most two.</summary>
    static Tree<T> Balanced(Tree<T> left, T item, Tree<T> right)
    {
        if (Height(left) > Height(right) + 1)
        {
            Tree<T> inner = left.Right;
            return Height(left.Left) >= Height(inner)
                ? new(left.Left, left.Item, new(inner, item, right))
                : new(new(left.Left, left.Item, inner.Left), inner.Item, new(inner.Right, item, right));
        }
        if (Height(right) > Height(left) + 1)
        {
            Tree<T> inner = right.Left;
            return Height(right.Right) >= Height(inner)
                ? new(new(left, item, inner), right.Item, right.Right)
                : new(new(left, item, inner.Left), inner.Item, new(inner.Right, right.Item, right.Right));
        }
        return new(left, item, right);
    }

    public static List<T> ToList(Tree<T> tree)
    {
        var list = new List<T>(Count(tree));
        for (var walk = new Walk(tree); walk.MoveNext();) list.Add(walk.Current);
        return list;
    }

    /// <summary>Visits the items in order.</summary>
    public struct Walk(Tree<T> root)
    {
        Tree<T>[] path;
        int depth;
        Tree<T> current;

        public readonly T Current => (current ?? throw new InvalidOperationException()).Item;

        public bool MoveNext()
        {
            Tree<T> next = path is null ? root : current?.Right;
            path ??= new Tree<T>[Height(root)];
            for (; next is not null; next = next.Left) path[depth++] = next;
            current = depth > 0 ? path[--depth] : null;
            return current is not null;
        }

        public void Reset() => this = new(root);
    }
}

/// <summary>Refuses changes, as an immutable collection does when it is seen through a mutable interface.</summary>
internal interface IImmutableView<T> : ICollectionView<T>
{
    NotSupportedException ICollectionView<T>.Refusal() => new();
}

internal static class ImmutableErrors
{
    public static InvalidOperationException Empty() => new("This operation does not apply to an empty instance.");
    public static ArgumentException NoOldValue() => new("Cannot find the old value", "oldValue");

    /// <summary>Gives the count.</summary>
    public static int CheckRange(
        int index, int count, int size, [CallerArgumentExpression(nameof(index))] string indexName = null,
        [CallerArgumentExpression(nameof(count))] string countName = null)
    {
        if ((uint)index > (uint)size) Throw.ArgumentOutOfRange(indexName);
        if ((uint)count > (uint)(size - index)) Throw.ArgumentOutOfRange(countName);
        return count;
    }

    public static ReadOnlySpan<T> Part<T>(ReadOnlySpan<T> items, int start, int length) =>
        items.Slice(start, CheckRange(start, length, items.Length));

    /// <summary>Enumerates a builder by way of its present value, which must stay the same.</summary>
    public static IEnumerator<T> WhileUnchanged<T>(Func<IEnumerable<T>> value)
    {
        IEnumerable<T> first = value();
        foreach (T item in first)
        {
            yield return item;
            if (value() != first) CollectionErrors.Modified();
        }
    }
}
