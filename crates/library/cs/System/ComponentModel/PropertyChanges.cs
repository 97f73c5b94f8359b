namespace System.ComponentModel;

public interface INotifyPropertyChanged
{
    event PropertyChangedEventHandler PropertyChanged;
}

public delegate void PropertyChangedEventHandler(object sender, PropertyChangedEventArgs e);

public class PropertyChangedEventArgs(string propertyName) : EventArgs
{
    public virtual string PropertyName => propertyName;
}

public interface INotifyPropertyChanging
{
    event PropertyChangingEventHandler PropertyChanging;
}

public delegate void PropertyChangingEventHandler(object sender, PropertyChangingEventArgs e);

public class PropertyChangingEventArgs(string propertyName) : EventArgs
{
    public virtual string PropertyName => propertyName;
}

public delegate void CancelEventHandler(object sender, CancelEventArgs e);

public class CancelEventArgs(bool cancel = false) : EventArgs
{
    public bool Cancel { get; set; } = cancel;
}

public class HandledEventArgs(bool defaultHandledValue = false) : EventArgs
{
    public bool Handled { get; set; } = defaultHandledValue;
}
