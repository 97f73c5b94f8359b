using System.Collections.Generic;
using System.Collections.Specialized;
using System.ComponentModel;
using Whet;

namespace System.Collections.ObjectModel;

public class ObservableCollection<T> : Collection<T>, INotifyCollectionChanged, INotifyPropertyChanged
{
    int runningHandlers;

    public ObservableCollection() { }
    public ObservableCollection(IEnumerable<T> collection) : base(new List<T>(collection)) { }
    public ObservableCollection(List<T> list)
        : base(new List<T>(list ?? throw new ArgumentNullException(nameof(list)))) { }

    NotifyCollectionChangedEventHandler collectionChanged;

    public virtual event NotifyCollectionChangedEventHandler CollectionChanged
    {
        add => collectionChanged += value;
        remove => collectionChanged -= value;
    }
    protected virtual event PropertyChangedEventHandler PropertyChanged;
    event PropertyChangedEventHandler INotifyPropertyChanged.PropertyChanged
    {
        add => PropertyChanged += value;
        remove => PropertyChanged -= value;
    }

    public void Move(int oldIndex, int newIndex) => MoveItem(oldIndex, newIndex);

    protected override void ClearItems()
    {
        CheckReentrancy();
        base.ClearItems();
        Announce(new(NotifyCollectionChangedAction.Reset));
    }

    protected override void InsertItem(int index, T item)
    {
        CheckReentrancy();
        base.InsertItem(index, item);
        Announce(new(NotifyCollectionChangedAction.Add, (object)item, index));
    }

    protected override void RemoveItem(int index)
    {
        CheckReentrancy();
        object item = this[index];
        base.RemoveItem(index);
        Announce(new(NotifyCollectionChangedAction.Remove, item, index));
    }

    protected override void SetItem(int index, T item)
    {
        CheckReentrancy();
        object old = this[index];
        base.SetItem(index, item);
        Announce(new(NotifyCollectionChangedAction.Replace, (object)item, old, index));
    }

    protected virtual void MoveItem(int oldIndex, int newIndex)
    {
        CheckReentrancy();
        T item = this[oldIndex];
        base.RemoveItem(oldIndex);
        base.InsertItem(newIndex, item);
        Announce(new(NotifyCollectionChangedAction.Move, (object)item, newIndex, oldIndex));
    }

    void Announce(NotifyCollectionChangedEventArgs change)
    {
        if (change.Action is not (NotifyCollectionChangedAction.Replace or NotifyCollectionChangedAction.Move))
            OnPropertyChanged(new(nameof(Count)));
        OnPropertyChanged(new("Item[]"));
        OnCollectionChanged(change);
    }

    protected virtual void OnPropertyChanged(PropertyChangedEventArgs e) => PropertyChanged?.Invoke(this, e);

    protected virtual void OnCollectionChanged(NotifyCollectionChangedEventArgs e)
    {
        using (BlockReentrancy()) collectionChanged?.Invoke(this, e);
    }

    protected IDisposable BlockReentrancy()
    {
        runningHandlers++;
        return new Unblocker(this);
    }

    // A lone handler may change the collection, since no other could then be told of the changes out of order.
    protected void CheckReentrancy()
    {
        if (runningHandlers > 0 && collectionChanged?.GetInvocationList().Length > 1)
            Throw.InvalidOperation("Cannot change ObservableCollection during a CollectionChanged event.");
    }

    sealed class Unblocker(ObservableCollection<T> collection) : IDisposable
    {
        public void Dispose() => collection.runningHandlers--;
    }
}

public class ReadOnlyObservableCollection<T> : ReadOnlyCollection<T>, INotifyCollectionChanged, INotifyPropertyChanged
{
    public ReadOnlyObservableCollection(ObservableCollection<T> list) : base(list)
    {
        list.CollectionChanged += (_, change) => OnCollectionChanged(change);
        ((INotifyPropertyChanged)list).PropertyChanged += (_, change) => OnPropertyChanged(change);
    }

    protected virtual event NotifyCollectionChangedEventHandler CollectionChanged;
    protected virtual event PropertyChangedEventHandler PropertyChanged;
    event NotifyCollectionChangedEventHandler INotifyCollectionChanged.CollectionChanged
    {
        add => CollectionChanged += value;
        remove => CollectionChanged -= value;
    }
    event PropertyChangedEventHandler INotifyPropertyChanged.PropertyChanged
    {
        add => PropertyChanged += value;
        remove => PropertyChanged -= value;
    }

    protected virtual void OnCollectionChanged(NotifyCollectionChangedEventArgs args) =>
        CollectionChanged?.Invoke(this, args);
    protected virtual void OnPropertyChanged(PropertyChangedEventArgs args) => PropertyChanged?.Invoke(this, args);
}
