using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;
using Whet.Threading;

namespace Whet.Lowering;

/// <summary>The base of the class that the compiler makes from an async iterator. Its states are Enumerator's.</summary>
internal abstract class AsyncEnumerator<T> : IAsyncEnumerator<T>, IAsyncStateMachine
{
    protected const int Idle = -2;

    protected int state;
    protected T current;
    protected AsyncIteratorMethodBuilder builder;
    protected CancellationTokenSource linked;

    /// <summary>The answer to the call in progress.</summary>
    Task<bool> step;

    public T Current => current;

    public abstract void MoveNext();
    void IAsyncStateMachine.SetStateMachine(IAsyncStateMachine stateMachine) { }

    public ValueTask<bool> MoveNextAsync() => state < 0 ? default : new(Advance());

    public ValueTask DisposeAsync()
    {
        if (step is not null) Throw.NotSupported();
        if (state <= 0)
        {
            state = Idle;
            return default;
        }
        state++;
        return new(Advance());
    }

    Task<bool> Advance()
    {
        Task<bool> answer = step = new();
        AsyncEnumerator<T> machine = this;
        builder.MoveNext(ref machine);
        return answer;
    }

    public void Yield() => TakeStep().TrySetResult(true);
    public void Finish() => End().TrySetResult(false);
    public void Finish(Exception exception) => End().TrySetThrown(exception);

    Task<bool> End()
    {
        state = Idle;
        current = default;
        linked?.Dispose();
        linked = null;
        return TakeStep();
    }

    Task<bool> TakeStep()
    {
        Task<bool> answer = step;
        step = null;
        return answer;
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

    /// <summary>The token for an [EnumeratorCancellation] parameter, from its argument and GetAsyncEnumerator's.</summary>
    public CancellationToken Combine(CancellationToken argument, CancellationToken given)
    {
        if (!argument.CanBeCanceled) return given;
        if (!given.CanBeCanceled || given == argument) return argument;
        linked = CancellationTokenSource.CreateLinkedTokenSource(argument, given);
        return linked.Token;
    }
}
