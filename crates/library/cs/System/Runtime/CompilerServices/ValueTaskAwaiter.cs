using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

public readonly struct ValueTaskAwaiter : ICriticalNotifyCompletion
{
    readonly ValueTask task;

    internal ValueTaskAwaiter(ValueTask task) => this.task = task;

    public bool IsCompleted => task.IsCompleted;
    public void GetResult() => task.Join();
    public void OnCompleted(Action continuation) => task.AsTask().Await(continuation);
    public void UnsafeOnCompleted(Action continuation) => task.AsTask().Await(continuation);
}

public readonly struct ValueTaskAwaiter<TResult> : ICriticalNotifyCompletion
{
    readonly ValueTask<TResult> task;

    internal ValueTaskAwaiter(ValueTask<TResult> task) => this.task = task;

    public bool IsCompleted => task.IsCompleted;
    public TResult GetResult() => task.Join();
    public void OnCompleted(Action continuation) => task.AsTask().Await(continuation);
    public void UnsafeOnCompleted(Action continuation) => task.AsTask().Await(continuation);
}

public readonly struct ConfiguredValueTaskAwaitable
{
    readonly ValueTask task;

    internal ConfiguredValueTaskAwaitable(ValueTask task) => this.task = task;

    public ConfiguredValueTaskAwaiter GetAwaiter() => new(task);

    public readonly struct ConfiguredValueTaskAwaiter : ICriticalNotifyCompletion
    {
        readonly ValueTask task;

        internal ConfiguredValueTaskAwaiter(ValueTask task) => this.task = task;

        public bool IsCompleted => task.IsCompleted;
        public void GetResult() => task.Join();
        public void OnCompleted(Action continuation) => task.AsTask().Await(continuation);
        public void UnsafeOnCompleted(Action continuation) => task.AsTask().Await(continuation);
    }
}

public readonly struct ConfiguredValueTaskAwaitable<TResult>
{
    readonly ValueTask<TResult> task;

    internal ConfiguredValueTaskAwaitable(ValueTask<TResult> task) => this.task = task;

    public ConfiguredValueTaskAwaiter GetAwaiter() => new(task);

    public readonly struct ConfiguredValueTaskAwaiter : ICriticalNotifyCompletion
    {
        readonly ValueTask<TResult> task;

        internal ConfiguredValueTaskAwaiter(ValueTask<TResult> task) => this.task = task;

        public bool IsCompleted => task.IsCompleted;
        public TResult GetResult() => task.Join();
        public void OnCompleted(Action continuation) => task.AsTask().Await(continuation);
        public void UnsafeOnCompleted(Action continuation) => task.AsTask().Await(continuation);
    }
}
