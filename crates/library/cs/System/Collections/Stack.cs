using System.Collections.Generic;
using Whet;

namespace System.Collections;

public class Stack : ICollection, ICloneable
{
    readonly Stack<object> items;

    public Stack() => items = new();
    public Stack(int initialCapacity) => items = new(initialCapacity);
    public Stack(ICollection col) => items = new(UntypedCollections.ToList(col, nameof(col)));

    public static Stack Synchronized(Stack stack) =>
        new SynchronizedStack(stack ?? throw new ArgumentNullException(nameof(stack)));

    public virtual int Count => items.Count;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;

    public virtual void Push(object obj) => items.Push(obj);
    public virtual object Pop() => items.Pop();
    public virtual object Peek() => items.Peek();
    public virtual void Clear() => items.Clear();
    public virtual bool Contains(object obj) => items.Contains(obj);
    public virtual void CopyTo(Array array, int index) => UntypedCollections.CopyTo(items, array, index);
    public virtual object[] ToArray() => items.ToArray();
    public virtual IEnumerator GetEnumerator() => items.GetEnumerator();

    public virtual object Clone()
    {
        object[] oldestFirst = items.ToArray();
        Array.Reverse(oldestFirst);
        return new Stack(oldestFirst);
    }
}
