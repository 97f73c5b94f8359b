// Generated from templates/AsyncValueTaskMethodBuilder.cs.in by tests/templates.rs.
using System.Threading.Tasks;
using Whet.Threading;

namespace System.Runtime.CompilerServices;

public struct AsyncValueTaskMethodBuilder
{
    Task task;
    bool isDone;
    Resumption resumption;

    public static AsyncValueTaskMethodBuilder Create() => default;
    public ValueTask Task => isDone ? default : new(task ??= new());
    public void SetException(Exception exception) => Completions.Require((task ??= new()).TrySetThrown(exception));

    public void SetResult()
    {
        if (task is null) isDone = true;
        else Completions.Require(task.TrySetDone());
    }

    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine =>
        Resumption.Start(ref stateMachine);
    public void SetStateMachine(IAsyncStateMachine stateMachine) { }

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.OnCompleted(Pause(ref stateMachine));

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.UnsafeOnCompleted(Pause(ref stateMachine));

    /// <summary>The task is made first, since from here on two threads may ask for it.</summary>
    Action Pause<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine
    {
        task ??= new();
        return Resumption.Prepare(ref resumption, ref stateMachine);
    }
}

public struct AsyncValueTaskMethodBuilder<TResult>
{
    Task<TResult> task;
    TResult result;
    bool isDone;
    Resumption resumption;

    public static AsyncValueTaskMethodBuilder<TResult> Create() => default;
    public ValueTask<TResult> Task => isDone ? new(result) : new(task ??= new());
    public void SetException(Exception exception) => Completions.Require((task ??= new()).TrySetThrown(exception));

    public void SetResult(TResult result)
    {
        if (task is null) (this.result, isDone) = (result, true);
        else Completions.Require(task.TrySetResult(result));
    }

    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine =>
        Resumption.Start(ref stateMachine);
    public void SetStateMachine(IAsyncStateMachine stateMachine) { }

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.OnCompleted(Pause(ref stateMachine));

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.UnsafeOnCompleted(Pause(ref stateMachine));

    /// <summary>The task is made first, since from here on two threads may ask for it.</summary>
    Action Pause<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine
    {
        task ??= new();
        return Resumption.Prepare(ref resumption, ref stateMachine);
    }
}
