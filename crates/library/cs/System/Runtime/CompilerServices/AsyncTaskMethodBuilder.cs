using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

public struct AsyncTaskMethodBuilder
{
    Task task;
    Action resume;

    public static AsyncTaskMethodBuilder Create() => default;
    public Task Task => task ??= new();
    public void SetException(Exception exception) => Completions.Require(Task.TrySetThrown(exception));

    public void SetResult()
    {
        if (task is null) task = Task.CompletedTask;
        else Completions.Require(task.TrySetDone());
    }

    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine => stateMachine.MoveNext();
    public void SetStateMachine(IAsyncStateMachine stateMachine) { }

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.OnCompleted(resume ??= stateMachine.MoveNext);

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.UnsafeOnCompleted(resume ??= stateMachine.MoveNext);
}

public struct AsyncTaskMethodBuilder<TResult>
{
    Task<TResult> task;
    Action resume;

    public static AsyncTaskMethodBuilder<TResult> Create() => default;
    public Task<TResult> Task => task ??= new();
    public void SetException(Exception exception) => Completions.Require(Task.TrySetThrown(exception));
    public void SetResult(TResult result) => Completions.Require(Task.TrySetResult(result));

    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine => stateMachine.MoveNext();
    public void SetStateMachine(IAsyncStateMachine stateMachine) { }

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.OnCompleted(resume ??= stateMachine.MoveNext);

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.UnsafeOnCompleted(resume ??= stateMachine.MoveNext);
}
