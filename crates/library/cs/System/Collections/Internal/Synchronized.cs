using System;
using System.Collections;

namespace Whet;

internal sealed class SynchronizedQueue(Queue inner) : Queue
{
    public override bool IsSynchronized => true;
    public override object SyncRoot => inner.SyncRoot;
    public override int Count { get { lock (SyncRoot) return inner.Count; } }
    public override object Peek() { lock (SyncRoot) return inner.Peek(); }
    public override void Clear() { lock (SyncRoot) inner.Clear(); }
    public override bool Contains(object obj) { lock (SyncRoot) return inner.Contains(obj); }
    public override void CopyTo(Array array, int index) { lock (SyncRoot) inner.CopyTo(array, index); }
    public override object[] ToArray() { lock (SyncRoot) return inner.ToArray(); }
    public override IEnumerator GetEnumerator() { lock (SyncRoot) return inner.GetEnumerator(); }
    public override void Enqueue(object obj) { lock (SyncRoot) inner.Enqueue(obj); }
    public override object Dequeue() { lock (SyncRoot) return inner.Dequeue(); }
    public override object Clone() { lock (SyncRoot) return Synchronized((Queue)inner.Clone()); }
}

internal sealed class SynchronizedStack(Stack inner) : Stack
{
    public override bool IsSynchronized => true;
    public override object SyncRoot => inner.SyncRoot;
    public override int Count { get { lock (SyncRoot) return inner.Count; } }
    public override object Peek() { lock (SyncRoot) return inner.Peek(); }
    public override void Clear() { lock (SyncRoot) inner.Clear(); }
    public override bool Contains(object obj) { lock (SyncRoot) return inner.Contains(obj); }
    public override void CopyTo(Array array, int index) { lock (SyncRoot) inner.CopyTo(array, index); }
    public override object[] ToArray() { lock (SyncRoot) return inner.ToArray(); }
    public override IEnumerator GetEnumerator() { lock (SyncRoot) return inner.GetEnumerator(); }
    public override void Push(object obj) { lock (SyncRoot) inner.Push(obj); }
    public override object Pop() { lock (SyncRoot) return inner.Pop(); }
    public override object Clone() { lock (SyncRoot) return Synchronized((Stack)inner.Clone()); }
}

internal sealed class SynchronizedHashtable(Hashtable inner) : Hashtable
{
    public override bool IsSynchronized => true;
    public override object SyncRoot => inner.SyncRoot;
    public override int Count { get { lock (SyncRoot) return inner.Count; } }
    public override ICollection Keys { get { lock (SyncRoot) return inner.Keys; } }
    public override ICollection Values { get { lock (SyncRoot) return inner.Values; } }

    public override object this[object key]
    {
        get { lock (SyncRoot) return inner[key]; }
        set { lock (SyncRoot) inner[key] = value; }
    }

    public override void Add(object key, object value) { lock (SyncRoot) inner.Add(key, value); }
    public override void Remove(object key) { lock (SyncRoot) inner.Remove(key); }
    public override void Clear() { lock (SyncRoot) inner.Clear(); }
    public override bool Contains(object key) { lock (SyncRoot) return inner.Contains(key); }
    public override bool ContainsKey(object key) { lock (SyncRoot) return inner.ContainsKey(key); }
    public override bool ContainsValue(object value) { lock (SyncRoot) return inner.ContainsValue(value); }
    public override void CopyTo(Array array, int arrayIndex) { lock (SyncRoot) inner.CopyTo(array, arrayIndex); }
    public override IDictionaryEnumerator GetEnumerator() { lock (SyncRoot) return inner.GetEnumerator(); }
    public override object Clone() { lock (SyncRoot) return Synchronized((Hashtable)inner.Clone()); }
}

internal sealed class SynchronizedSortedList(SortedList inner) : SortedList
{
    public override bool IsSynchronized => true;
    public override object SyncRoot => inner.SyncRoot;
    public override int Count { get { lock (SyncRoot) return inner.Count; } }
    public override ICollection Keys { get { lock (SyncRoot) return inner.Keys; } }
    public override ICollection Values { get { lock (SyncRoot) return inner.Values; } }

    public override object this[object key]
    {
        get { lock (SyncRoot) return inner[key]; }
        set { lock (SyncRoot) inner[key] = value; }
    }

    public override void Add(object key, object value) { lock (SyncRoot) inner.Add(key, value); }
    public override void Remove(object key) { lock (SyncRoot) inner.Remove(key); }
    public override void Clear() { lock (SyncRoot) inner.Clear(); }
    public override bool Contains(object key) { lock (SyncRoot) return inner.Contains(key); }
    public override bool ContainsKey(object key) { lock (SyncRoot) return inner.ContainsKey(key); }
    public override bool ContainsValue(object value) { lock (SyncRoot) return inner.ContainsValue(value); }
    public override void CopyTo(Array array, int arrayIndex) { lock (SyncRoot) inner.CopyTo(array, arrayIndex); }
    public override IDictionaryEnumerator GetEnumerator() { lock (SyncRoot) return inner.GetEnumerator(); }
    public override object GetByIndex(int index) { lock (SyncRoot) return inner.GetByIndex(index); }
    public override object GetKey(int index) { lock (SyncRoot) return inner.GetKey(index); }
    public override IList GetKeyList() { lock (SyncRoot) return inner.GetKeyList(); }
    public override IList GetValueList() { lock (SyncRoot) return inner.GetValueList(); }
    public override int IndexOfKey(object key) { lock (SyncRoot) return inner.IndexOfKey(key); }
    public override int IndexOfValue(object value) { lock (SyncRoot) return inner.IndexOfValue(value); }
    public override void RemoveAt(int index) { lock (SyncRoot) inner.RemoveAt(index); }
    public override void SetByIndex(int index, object value) { lock (SyncRoot) inner.SetByIndex(index, value); }
    public override object Clone() { lock (SyncRoot) return Synchronized((SortedList)inner.Clone()); }
}
