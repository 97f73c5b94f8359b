using System;
using System.Collections;
using System.Collections.Generic;
using Whet.Threading;

namespace Whet.Lowering;

/// <summary>The base of the class that the compiler makes from an iterator.</summary>
internal abstract class Enumerator<T> : IEnumerator<T>
{
    /// <summary>
    /// The state before GetEnumerator, and again after Dispose. It starts at 0, and is -1 while it runs.
    /// </summary>
    protected const int Idle = -2;

    protected int state;
    protected T current;

    public T Current => current;
    object IEnumerator.Current => current;

    public abstract bool MoveNext();

    public void Dispose()
    {
        if (state > 0)
        {
            // The state after that of a yield statement leaves through the finally blocks around it.
            state++;
            MoveNext();
        }
        state = Idle;
    }

    void IEnumerator.Reset() => Throw.NotSupported();
}

internal abstract class Enumerable<T> : Enumerator<T>, IEnumerable<T>
{
    nint thread;

    public abstract IEnumerator<T> GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    /// <summary>Lets the current thread use this object as its own enumerator.</summary>
    public void Offer()
    {
        state = Idle;
        thread = Threads.Token;
    }

    public bool Claim()
    {
        if (state != Idle || thread != Threads.Token) return false;
        state = 0;
        return true;
    }
}
