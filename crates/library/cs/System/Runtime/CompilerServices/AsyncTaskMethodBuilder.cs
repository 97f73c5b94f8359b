// Generated from templates/AsyncTaskMethodBuilder.cs.in by tests/templates.rs.
using System.Threading.Tasks;
using Whet.Threading;

namespace System.Runtime.CompilerServices;

public struct AsyncTaskMethodBuilder
{
    Task task;
    Resumption resumption;

    public static AsyncTaskMethodBuilder Create() => default;
    public Task Task => task ??= new();
    public void SetException(Exception exception) => Completions.Require(Task.TrySetThrown(exception));

    public void SetResult()
    {
        if (task is null) task = Task.CompletedTask;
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

public struct AsyncTaskMethodBuilder<TResult>
{
    Task<TResult> task;
    Resumption resumption;

    public static AsyncTaskMethodBuilder<TResult> Create() => default;
    public Task<TResult> Task => task ??= new();
    public void SetException(Exception exception) => Completions.Require(Task.TrySetThrown(exception));

    public void SetResult(TResult result)
    {
        if (task is null) task = Task<TResult>.Completed(result);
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
