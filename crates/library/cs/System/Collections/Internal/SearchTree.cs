using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>
/// The AVL tree inside sorted sets and dictionaries. Nodes know their parents, so a walk needs no stack.
/// </summary>
internal sealed class SearchTree<TKey, TValue>(IComparer<TKey> given)
{
    public sealed class Node
    {
        public Node Left, Right, Parent;
        public TKey Key;
        public TValue Value;
        public int Height = 1;

        /// <summary>The next node in ascending or descending order.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Node Step(bool ascends)
        {
            if ((ascends ? Right : Left) is { } below) return below.Outermost(!ascends);
            Node node = this;
            while (node.Parent is { } parent && node == (ascends ? parent.Right : parent.Left)) node = parent;
            return node.Parent;
        }

        public Node Outermost(bool rightwards)
        {
            Node node = this;
            while ((rightwards ? node.Right : node.Left) is { } child) node = child;
            return node;
        }
    }

    readonly IComparer<TKey> comparer = given is GenericComparer<TKey> ? null : given;
    Node root;
    public int Count;
    public int Version;

    public IComparer<TKey> Comparer => comparer ?? Comparer<TKey>.Default;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public int Compare(TKey left, TKey right) =>
        comparer is null ? Defaults.Compare(left, right) : comparer.Compare(left, right);

    public Node First(bool ascends) => root?.Outermost(!ascends);

    /// <summary>The first node, in ascending or descending order, that does not come before the bound.</summary>
    public Node FirstFrom(TKey bound, bool ascends)
    {
        Node best = null;
        for (Node node = root; node != null;)
        {
            int order = Compare(bound, node.Key);
            if (order == 0) return node;
            if (order < 0 == ascends) best = node;
            node = order < 0 ? node.Left : node.Right;
        }
        return best;
    }

    public Node Find(TKey key)
    {
        Node node = root;
        while (node != null)
        {
            int order = Compare(key, node.Key);
            if (order == 0) break;
            node = order < 0 ? node.Left : node.Right;
        }
        return node;
    }

    public Node FindOrAdd(TKey key, out bool isNew)
    {
        Version++;
        Node parent = null;
        int order = 0;
        isNew = false;
        for (Node node = root; node != null; node = order < 0 ? node.Left : node.Right)
        {
            order = Compare(key, node.Key);
            if (order == 0) return node;
            parent = node;
        }
        var added = new Node { Key = key, Parent = parent };
        if (parent is null) root = added;
        else if (order < 0) parent.Left = added;
        else parent.Right = added;
        isNew = true;
        Count++;
        Rebalance(parent);
        return added;
    }

    public bool Remove(TKey key)
    {
        if (root != null) Version++;
        if (Find(key) is not { } node) return false;
        if (node.Left != null && node.Right != null)
        {
            Node successor = node.Right.Outermost(false);
            node.Key = successor.Key;
            node.Value = successor.Value;
            node = successor;
        }
        Replace(node, node.Left ?? node.Right);
        Count--;
        Rebalance(node.Parent);
        return true;
    }

    public void Clear()
    {
        root = null;
        Count = 0;
        Version++;
    }

    static int HeightOf(Node node) => node is null ? 0 : node.Height;
    static int Lean(Node node) => HeightOf(node.Right) - HeightOf(node.Left);

    static void Measure(Node node)
    {
        int left = HeightOf(node.Left), right = HeightOf(node.Right);
        node.Height = (left > right ? left : right) + 1;
    }

    void Rebalance(Node node)
    {
        for (; node != null; node = node.Parent)
        {
            int height = node.Height, lean = Lean(node);
            if (lean is >= -1 and <= 1)
            {
                Measure(node);
            }
            else
            {
                node = lean > 0 ? node.Right : node.Left;
                if (Lean(node) * lean < 0) RotateUp(node = lean > 0 ? node.Left : node.Right);
                RotateUp(node);
            }
            if (node.Height == height) return;
        }
    }

    void RotateUp(Node node)
    {
        Node parent = node.Parent, moved;
        Replace(parent, node);
        if (parent.Left == node)
        {
            moved = parent.Left = node.Right;
            node.Right = parent;
        }
        else
        {
            moved = parent.Right = node.Left;
            node.Left = parent;
        }
        if (moved != null) moved.Parent = parent;
        parent.Parent = node;
        Measure(parent);
        Measure(node);
    }

    void Replace(Node node, Node replacement)
    {
        Node parent = node.Parent;
        if (replacement != null) replacement.Parent = parent;
        if (parent is null) root = replacement;
        else if (parent.Left == node) parent.Left = replacement;
        else parent.Right = replacement;
    }

    /// <summary>Visits the nodes from first to last, both included.</summary>
    public struct Walk(SearchTree<TKey, TValue> tree, Node first, Node last, bool ascends)
    {
        readonly int version = tree.Version;
        bool hasStarted;
        public Node Current;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool MoveNext()
        {
            if (version != tree.Version) CollectionErrors.ModifiedAfterStart();
            Current = !hasStarted ? first : Current is null || Current == last ? null : Current.Step(ascends);
            hasStarted = true;
            return Current != null;
        }

        public readonly TKey Key => Current is null ? default : Current.Key;
        public readonly TValue Value => Current is null ? default : Current.Value;

        public readonly object Checked(object current)
        {
            if (Current is null) CollectionErrors.NoCurrent();
            return current;
        }

        public void Reset()
        {
            if (version != tree.Version) CollectionErrors.ModifiedAfterStart();
            hasStarted = false;
            Current = null;
        }
    }

    public Walk WalkAll() => new(this, First(true), null, true);
}
