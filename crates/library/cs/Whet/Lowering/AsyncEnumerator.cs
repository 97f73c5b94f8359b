using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;
using Whet.Threading;

namespace Whet.Lowering;

/// <summary>
/// The base of the class that the compiler makes from an async iterator. Its states are Enumerator's.
/// </summary>
internal abstract class AsyncEnumerator<T> : IAsyncEnumerator<T>, IAsyncStateMachine
{
    protected const int Idle = -2;

    protected int state;
    protected T current;
    protected AsyncIteratorMethodBuilder builder;
    protected CancellationTokenSource linked;

    /// <summary>How far the call in progress has come. One that is answered before it returns needs no task.</summary>
    enum Call { Answered, Running, Awaited }

    Call call;
    Task<bool> awaited;
    Exception thrown;

    public T Current => current;

    public abstract void MoveNext();
    void IAsyncStateMachine.SetStateMachine(IAsyncStateMachine stateMachine) { }

    public ValueTask<bool> MoveNextAsync() => state < 0 ? default : Advance();

    public ValueTask DisposeAsync()
    {
        if (call != Call.Answered) Throw.NotSupported();
        if (state <= 0)
        {
            state = Idle;
            return default;
        }
        state++;
        return new(Advance().AsTask());
    }

    ValueTask<bool> Advance()
    {
        call = Call.Running;
        AsyncEnumerator<T> machine = this;
        builder.MoveNext(ref machine);
        if (Volatile.Read(in call) == Call.Answered && thrown is null) return new(state != Idle);
        Task<bool> task = awaited = new();
        if (Interlocked.CompareExchange(ref call, Call.Awaited, Call.Running) == Call.Answered) Settle();
        return new(task);
    }

    public void Yield()
    {
        if (Interlocked.Exchange(ref call, Call.Answered) == Call.Awaited) Settle();
    }

    public void Finish() => Finish(null);

    public void Finish(Exception exception)
    {
        (state, current, thrown) = (Idle, default, exception);
        linked?.Dispose();
        linked = null;
        Yield();
    }

    void Settle()
    {
        (Task<bool> task, Exception exception) = (awaited, thrown);
        (awaited, thrown) = (null, null);
        if (exception is null) task.TrySetResult(state != Idle);
        else task.TrySetThrown(exception);
    }
}

internal abstract class AsyncEnumerable<T> : AsyncEnumerator<T>, IAsyncEnumerable<T>
{
    nint thread;

    public abstract IAsyncEnumerator<T> GetAsyncEnumerator(CancellationToken cancellationToken);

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

    /// <summary>
    /// The token for an [EnumeratorCancellation] parameter, from its argument and GetAsyncEnumerator's.
    /// </summary>
    public CancellationToken Combine(CancellationToken argument, CancellationToken given)
    {
        if (!argument.CanBeCanceled) return given;
        if (!given.CanBeCanceled || given == argument) return argument;
        linked = CancellationTokenSource.CreateLinkedTokenSource(argument, given);
        return linked.Token;
    }
}
