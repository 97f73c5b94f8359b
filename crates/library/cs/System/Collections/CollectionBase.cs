namespace System.Collections;

public abstract class ReadOnlyCollectionBase : ICollection
{
    protected ArrayList InnerList { get; } = [];

    public virtual int Count => InnerList.Count;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => InnerList.SyncRoot;

    public virtual IEnumerator GetEnumerator() => InnerList.GetEnumerator();
    void ICollection.CopyTo(Array array, int index) => InnerList.CopyTo(array, index);
}

/// <summary>A change is undone if the method that is told of its completion throws.</summary>
public abstract class CollectionBase : IList
{
    protected CollectionBase() : this(0) { }
    protected CollectionBase(int capacity) => InnerList = new(capacity);

    protected ArrayList InnerList { get; }
    protected IList List => this;

    public int Capacity { get => InnerList.Capacity; set => InnerList.Capacity = value; }
    public int Count => InnerList.Count;
    bool IList.IsReadOnly => false;
    bool IList.IsFixedSize => false;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => InnerList.SyncRoot;

    object IList.this[int index]
    {
        get => InnerList[index];
        set
        {
            object old = InnerList[index];
            OnValidate(value);
            OnSet(index, old, value);
            InnerList[index] = value;
            Complete(() => OnSetComplete(index, old, value), undo: () => InnerList[index] = old);
        }
    }

    public IEnumerator GetEnumerator() => InnerList.GetEnumerator();
    void ICollection.CopyTo(Array array, int index) => InnerList.CopyTo(array, index);
    bool IList.Contains(object value) => InnerList.Contains(value);
    int IList.IndexOf(object value) => InnerList.IndexOf(value);

    int IList.Add(object value)
    {
        List.Insert(Count, value);
        return Count - 1;
    }

    void IList.Insert(int index, object value)
    {
        if ((uint)index > Count)
            throw new ArgumentOutOfRangeException(nameof(index), Whet.CollectionErrors.IndexMustBeAtMost);
        OnValidate(value);
        OnInsert(index, value);
        InnerList.Insert(index, value);
        Complete(() => OnInsertComplete(index, value), undo: () => InnerList.RemoveAt(index));
    }

    void IList.Remove(object value)
    {
        OnValidate(value);
        Remove(InnerList.IndexOf(value) is >= 0 and int index ? index
            : throw new ArgumentException(
                "Cannot remove the specified item because it was not found in the specified Collection."), value);
    }

    public void RemoveAt(int index)
    {
        OnValidate(InnerList[index]);
        Remove(index, InnerList[index]);
    }

    public void Clear()
    {
        OnClear();
        InnerList.Clear();
        OnClearComplete();
    }

    protected virtual void OnValidate(object value) => ArgumentNullException.ThrowIfNull(value);
    protected virtual void OnSet(int index, object oldValue, object newValue) { }
    protected virtual void OnSetComplete(int index, object oldValue, object newValue) { }
    protected virtual void OnInsert(int index, object value) { }
    protected virtual void OnInsertComplete(int index, object value) { }
    protected virtual void OnRemove(int index, object value) { }
    protected virtual void OnRemoveComplete(int index, object value) { }
    protected virtual void OnClear() { }
    protected virtual void OnClearComplete() { }

    void Remove(int index, object value)
    {
        OnRemove(index, value);
        InnerList.RemoveAt(index);
        Complete(() => OnRemoveComplete(index, value), undo: () => InnerList.Insert(index, value));
    }

    static void Complete(Action tell, Action undo)
    {
        try { tell(); }
        catch
        {
            undo();
            throw;
        }
    }
}
