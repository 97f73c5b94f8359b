using System.Collections.Generic;
using Whet;

namespace System.Threading;

public class ThreadLocal<T> : IDisposable
{
    /// <summary>Indexed by thread id. It is replaced to grow.</summary>
    Cell[] cells = [];
    readonly List<Cell> made = [];
    readonly Func<T> valueFactory;
    readonly bool trackAllValues;

    public ThreadLocal() { }
    public ThreadLocal(bool trackAllValues) => this.trackAllValues = trackAllValues;
    public ThreadLocal(Func<T> valueFactory) : this(valueFactory, false) { }
    public ThreadLocal(Func<T> valueFactory, bool trackAllValues) : this(trackAllValues) =>
        this.valueFactory = valueFactory ?? throw new ArgumentNullException(nameof(valueFactory));

    public bool IsValueCreated => Own is not null;

    public T Value
    {
        get => Own is { } cell ? cell.Value : Value = valueFactory is null ? default : valueFactory();
        set => (Own ?? Add()).Value = value;
    }

    /// <summary>Newest first.</summary>
    public IList<T> Values
    {
        get
        {
            if (!trackAllValues)
                Throw.InvalidOperation(
                    "The ThreadLocal object is not tracking values. To use the Values property, use a ThreadLocal "
                        + "constructor that accepts the trackAllValues parameter and set the parameter to true.");
            ObjectDisposedException.ThrowIf(cells is null, this);
            List<T> values;
            lock (made) values = made.ConvertAll(cell => cell.Value);
            values.Reverse();
            return values;
        }
    }

    Cell Own
    {
        get
        {
            Cell[] all = Volatile.Read(in cells);
            ObjectDisposedException.ThrowIf(all is null, this);
            int id = Environment.CurrentManagedThreadId;
            return id < all.Length ? all[id] : null;
        }
    }

    Cell Add()
    {
        int id = Environment.CurrentManagedThreadId;
        lock (made)
        {
            if (id >= cells.Length) Array.Resize(ref cells, id * 2);
            made.Add(cells[id] = new());
            return cells[id];
        }
    }

    public override string ToString() => Value.ToString();
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) => cells = null;

    sealed class Cell
    {
        public T Value;
    }
}
