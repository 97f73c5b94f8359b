using System.Threading;
using Whet.Threading;

namespace System.Runtime.CompilerServices;

public struct AsyncVoidMethodBuilder
{
    Resumption resumption;
    SynchronizationContext context;

    public static AsyncVoidMethodBuilder Create()
    {
        SynchronizationContext.Current?.OperationStarted();
        return new() { context = SynchronizationContext.Current };
    }

    public void SetResult() => context?.OperationCompleted();

    /// <summary>
    /// No task can hold the exception, so it is thrown again in the caller's context, or on the pool.
    /// </summary>
    public void SetException(Exception exception)
    {
        try { (context ?? new()).Post(ExceptionServices.ExceptionDispatchInfo.Capture(exception).Throw); }
        finally { SetResult(); }
    }

    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine =>
        Resumption.Start(ref stateMachine);
    public void SetStateMachine(IAsyncStateMachine stateMachine) { }

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.OnCompleted(Resumption.Prepare(ref resumption, ref stateMachine));

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.UnsafeOnCompleted(Resumption.Prepare(ref resumption, ref stateMachine));
}

public struct AsyncIteratorMethodBuilder
{
    Resumption resumption;

    public static AsyncIteratorMethodBuilder Create() => default;
    public void MoveNext<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine =>
        Resumption.Start(ref stateMachine);
    public void Complete() => resumption = null;

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.OnCompleted(Resumption.Prepare(ref resumption, ref stateMachine));

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.UnsafeOnCompleted(Resumption.Prepare(ref resumption, ref stateMachine));
}
