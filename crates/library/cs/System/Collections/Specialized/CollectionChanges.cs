using Whet;

namespace System.Collections.Specialized;

public interface INotifyCollectionChanged
{
    event NotifyCollectionChangedEventHandler CollectionChanged;
}

public delegate void NotifyCollectionChangedEventHandler(object sender, NotifyCollectionChangedEventArgs e);

public enum NotifyCollectionChangedAction { Add, Remove, Replace, Move, Reset }

public class NotifyCollectionChangedEventArgs : EventArgs
{
    const NotifyCollectionChangedAction Reset = NotifyCollectionChangedAction.Reset;

    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action) => Action = Only(Reset, action);
    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object changedItem)
        : this(action, changedItem, -1) { }
    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, IList changedItems)
        : this(action, changedItems, -1) { }
    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object newItem, object oldItem)
        : this(action, newItem, oldItem, -1) { }
    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, IList newItems, IList oldItems)
        : this(action, newItems, oldItems, -1) { }

    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object changedItem, int index)
        : this(action, action == Reset && changedItem is null ? null : One(changedItem), index) { }

    public NotifyCollectionChangedEventArgs(
        NotifyCollectionChangedAction action, object newItem, object oldItem, int index)
        : this(action, One(newItem), One(oldItem), index) { }

    public NotifyCollectionChangedEventArgs(
        NotifyCollectionChangedAction action, object changedItem, int index, int oldIndex)
        : this(action, One(changedItem), index, oldIndex) { }

    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, IList changedItems, int startingIndex)
    {
        Action = action;
        if (action == NotifyCollectionChangedAction.Add)
            (NewItems, NewStartingIndex) = (Required(changedItems), startingIndex);
        else if (action == NotifyCollectionChangedAction.Remove)
            (OldItems, OldStartingIndex) = (Required(changedItems), startingIndex);
        else if (action != Reset)
            Throw.Argument("Constructor only supports either a Reset, Add, or Remove action.", nameof(action));
        else if (changedItems is not null)
            Throw.Argument("Reset action must be initialized with no changed items.", nameof(action));
    }

    public NotifyCollectionChangedEventArgs(
        NotifyCollectionChangedAction action, IList newItems, IList oldItems, int startingIndex)
    {
        Action = Only(NotifyCollectionChangedAction.Replace, action);
        (NewItems, OldItems) = (Required(newItems), Required(oldItems));
        NewStartingIndex = OldStartingIndex = startingIndex;
    }

    public NotifyCollectionChangedEventArgs(
        NotifyCollectionChangedAction action, IList changedItems, int index, int oldIndex)
    {
        Action = Only(NotifyCollectionChangedAction.Move, action);
        NewItems = OldItems = changedItems;
        (NewStartingIndex, OldStartingIndex) = (index, oldIndex);
    }

    public NotifyCollectionChangedAction Action { get; }
    public IList NewItems { get; }
    public IList OldItems { get; }
    public int NewStartingIndex { get; } = -1;
    public int OldStartingIndex { get; } = -1;

    static IList One(object item) => Array.AsReadOnly(new[] { item });
    static IList Required(IList changedItems) => changedItems ?? throw new ArgumentNullException(nameof(changedItems));

    static NotifyCollectionChangedAction Only(
        NotifyCollectionChangedAction supported, NotifyCollectionChangedAction action) =>
        action == supported
            ? action
            : throw new ArgumentException("Constructor supports only the '" + supported + "' action.", nameof(action));
}
