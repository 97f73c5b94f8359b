using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace Whet.Linq;

/// <summary>
/// A sequence that other operators read with one call for each element. The query that a program holds never changes:
/// Open returns a running copy.
/// </summary>
internal abstract class Query<T> : IEnumerable<T>
{
    public abstract Query<T> Open();

    /// <summary>Opens the query for a reader that will take at most count elements.</summary>
    public virtual Query<T> OpenFirst(int count) => Open();

    public abstract T Next(out bool found);
    public virtual void Close() { }

    /// <summary>The count, if it is known without running the program's code; otherwise -1.</summary>
    public virtual int KnownCount => -1;

    /// <summary>Whether the count is known and TryAt takes constant time.</summary>
    public virtual bool IsIndexed => false;

    // These run as little of the program's code as .NET does, since programs can tell.
    public virtual int Count() => Sequences.CountByReading(this);
    public virtual T TryAt(int index, out bool found) => Sequences.TryAtByReading(this, index, out found);
    public virtual T TryLast(out bool found) =>
        IsIndexed ? TryAt(KnownCount - 1, out found) : Sequences.TryLastByReading(this, out found);

    public virtual T TryLast(Func<T, bool> predicate, out bool found) => Sequences.TryLast(this, predicate, out found);
    public virtual bool Contains(T value) => this.Contains(value, null);

    /// <summary>Adds all the elements to an empty list, which has room for the known count.</summary>
    public virtual void Fill(List<T> list) => Sequences.FillByReading(this, list);

    public IEnumerator<T> GetEnumerator() => new Enumerator(this);
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    sealed class Enumerator(Query<T> unopened) : IEnumerator<T>
    {
        Query<T> running;

        public T Current { get; private set; }
        object IEnumerator.Current => Current;
        void IEnumerator.Reset() => throw new NotSupportedException();

        public bool MoveNext()
        {
            if (running is null)
            {
                if (unopened is null) return false;
                running = unopened.Open();
            }
            Current = running.Next(out bool found);
            if (!found) Dispose();
            return found;
        }

        public void Dispose()
        {
            Query<T> query = running;
            running = unopened = null;
            query?.Close();
        }
    }
}

/// <summary>A collection whose elements are the start of an array.</summary>
internal abstract class ArrayPrefix<T>
{
    public T[] Items;
    public int Size;
}
