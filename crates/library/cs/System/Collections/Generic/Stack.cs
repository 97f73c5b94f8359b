using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using Whet;

namespace System.Collections.Generic;

public class Stack<T> : IReadOnlyCollection<T>, ICollection, IUntypedCollection<T>
{
    T[] items;
    int size;
    int version;

    public Stack() => items = Array.Empty<T>();

    public Stack(int capacity)
    {
        CollectionErrors.CheckNotNegative(capacity, nameof(capacity));
        items = new T[capacity];
    }

    public Stack(IEnumerable<T> collection)
    {
        var list = new List<T>(collection);
        items = list.items ?? Array.Empty<T>();
        size = list.size;
    }

    public int Count => size;
    public int Capacity => items.Length;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Push(T item)
    {
        int index = size;
        T[] array = items;
        if (index >= array.Length) array = Grow(index + 1);
        Intrinsics.TrustedElement(array, index) = item;
        size = index + 1;
        version++;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    T[] Grow(int needed) => items = Backing.Resized(items, size, Backing.Grown(items.Length, needed));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Peek()
    {
        if (size == 0) Throw.InvalidOperation("Stack empty.");
        return Intrinsics.TrustedElement(items, size - 1);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Pop()
    {
        T item = Peek();
        size--;
        version++;
        if (Intrinsics.ContainsReferences<T>()) Intrinsics.TrustedElement(items, size) = default;
        return item;
    }

    public bool TryPeek([MaybeNullWhen(false)] out T result)
    {
        result = size > 0 ? Peek() : default;
        return size > 0;
    }

    public bool TryPop([MaybeNullWhen(false)] out T result)
    {
        bool hasItem = size > 0;
        result = hasItem ? Pop() : default;
        return hasItem;
    }

    public bool Contains(T item) => Backing.Prefix(items, size).LastIndexOf(item) >= 0;

    public void Clear()
    {
        Backing.Release(items, 0, size);
        size = 0;
        version++;
    }

    public void CopyTo(T[] array, int arrayIndex)
    {
        if ((uint)arrayIndex > (uint)Argument.Required(array).Length)
            throw new ArgumentOutOfRangeException(nameof(arrayIndex), arrayIndex, CollectionErrors.IndexMustBeAtMost);
        CollectionErrors.CheckTarget(array, arrayIndex, size, CollectionErrors.RangeOutside);
        for (int i = size - 1; i >= 0; i--) array[arrayIndex++] = items[i];
    }

    public T[] ToArray()
    {
        var array = new T[size];
        CopyTo(array, 0);
        return array;
    }

    public int EnsureCapacity(int capacity)
    {
        CollectionErrors.CheckNotNegative(capacity, nameof(capacity));
        return (capacity > items.Length ? Grow(capacity) : items).Length;
    }

    public void TrimExcess()
    {
        if (Backing.IsWorthTrimming(size, items.Length)) TrimExcess(size);
    }

    public void TrimExcess(int capacity)
    {
        CollectionErrors.CheckNotNegative(capacity, nameof(capacity));
        ArgumentOutOfRangeException.ThrowIfLessThan(capacity, size);
        items = Backing.Resized(items, size, capacity);
    }

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        readonly Stack<T> stack;
        IndexWalk walk;
        T current;

        internal Enumerator(Stack<T> stack)
        {
            this.stack = stack;
            walk = new(stack.version);
        }

        public readonly T Current => current;
        readonly object IEnumerator.Current => walk.Checked(current);
        void IEnumerator.Reset() => walk.Reset(stack.version);
        public readonly void Dispose() { }

        public bool MoveNext()
        {
            if (walk.Version != stack.version) CollectionErrors.ModifiedAfterStart();
            int index = walk.Advance(stack.size);
            current = index < 0 ? default : stack.items[stack.size - 1 - index];
            return index >= 0;
        }
    }
}
