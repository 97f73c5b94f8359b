using System.Threading;
using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

public readonly struct ValueTaskAwaiter : ICriticalNotifyCompletion
{
    readonly ValueTask task;
    readonly bool returnToContext;

    internal ValueTaskAwaiter(ValueTask task, bool returnToContext) =>
        (this.task, this.returnToContext) = (task, returnToContext);

    public bool IsCompleted => task.IsCompleted;
    public void GetResult() => task.Join();
    public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Flow(continuation));
    public void UnsafeOnCompleted(Action continuation) => task.Await(continuation, returnToContext);
}

public readonly struct ValueTaskAwaiter<TResult> : ICriticalNotifyCompletion
{
    readonly ValueTask<TResult> task;
    readonly bool returnToContext;

    internal ValueTaskAwaiter(ValueTask<TResult> task, bool returnToContext) =>
        (this.task, this.returnToContext) = (task, returnToContext);

    public bool IsCompleted => task.IsCompleted;
    public TResult GetResult() => task.Join();
    public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Flow(continuation));
    public void UnsafeOnCompleted(Action continuation) => task.Await(continuation, returnToContext);
}

public readonly struct ConfiguredValueTaskAwaitable
{
    readonly ValueTask task;
    readonly bool returnToContext;

    internal ConfiguredValueTaskAwaitable(ValueTask task, bool returnToContext) =>
        (this.task, this.returnToContext) = (task, returnToContext);

    public ConfiguredValueTaskAwaiter GetAwaiter() => new(task, returnToContext);

    public readonly struct ConfiguredValueTaskAwaiter : ICriticalNotifyCompletion
    {
        readonly ValueTask task;
        readonly bool returnToContext;

        internal ConfiguredValueTaskAwaiter(ValueTask task, bool returnToContext) =>
            (this.task, this.returnToContext) = (task, returnToContext);

        public bool IsCompleted => task.IsCompleted;
        public void GetResult() => task.Join();
        public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Flow(continuation));
        public void UnsafeOnCompleted(Action continuation) => task.Await(continuation, returnToContext);
    }
}

public readonly struct ConfiguredValueTaskAwaitable<TResult>
{
    readonly ValueTask<TResult> task;
    readonly bool returnToContext;

    internal ConfiguredValueTaskAwaitable(ValueTask<TResult> task, bool returnToContext) =>
        (this.task, this.returnToContext) = (task, returnToContext);

    public ConfiguredValueTaskAwaiter GetAwaiter() => new(task, returnToContext);

    public readonly struct ConfiguredValueTaskAwaiter : ICriticalNotifyCompletion
    {
        readonly ValueTask<TResult> task;
        readonly bool returnToContext;

        internal ConfiguredValueTaskAwaiter(ValueTask<TResult> task, bool returnToContext) =>
            (this.task, this.returnToContext) = (task, returnToContext);

        public bool IsCompleted => task.IsCompleted;
        public TResult GetResult() => task.Join();
        public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Flow(continuation));
        public void UnsafeOnCompleted(Action continuation) => task.Await(continuation, returnToContext);
    }
}
