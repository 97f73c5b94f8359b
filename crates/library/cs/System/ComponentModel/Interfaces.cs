using System.Collections;

namespace System.ComponentModel;

public interface IEditableObject
{
    void BeginEdit();
    void EndEdit();
    void CancelEdit();
}

public interface IChangeTracking
{
    bool IsChanged { get; }

    void AcceptChanges();
}

public interface ISupportInitialize
{
    void BeginInit();
    void EndInit();
}

public interface IDataErrorInfo
{
    string Error { get; }
    string this[string columnName] { get; }
}

public interface INotifyDataErrorInfo
{
    event EventHandler<DataErrorsChangedEventArgs> ErrorsChanged;

    bool HasErrors { get; }

    IEnumerable GetErrors(string propertyName);
}

public class DataErrorsChangedEventArgs(string propertyName) : EventArgs
{
    public virtual string PropertyName => propertyName;
}
