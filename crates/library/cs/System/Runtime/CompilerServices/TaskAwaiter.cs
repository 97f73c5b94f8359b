using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

public readonly struct TaskAwaiter : ICriticalNotifyCompletion
{
    readonly Task task;

    internal TaskAwaiter(Task task) => this.task = task;

    public bool IsCompleted => task.IsCompleted;
    public void GetResult() => task.Join();
    public void OnCompleted(Action continuation) => task.Await(continuation);
    public void UnsafeOnCompleted(Action continuation) => task.Await(continuation);
}

public readonly struct TaskAwaiter<TResult> : ICriticalNotifyCompletion
{
    readonly Task<TResult> task;

    internal TaskAwaiter(Task<TResult> task) => this.task = task;

    public bool IsCompleted => task.IsCompleted;
    public TResult GetResult() => task.Join();
    public void OnCompleted(Action continuation) => task.Await(continuation);
    public void UnsafeOnCompleted(Action continuation) => task.Await(continuation);
}

public readonly struct ConfiguredTaskAwaitable
{
    readonly Task task;

    internal ConfiguredTaskAwaitable(Task task) => this.task = task;

    public ConfiguredTaskAwaiter GetAwaiter() => new(task);

    public readonly struct ConfiguredTaskAwaiter : ICriticalNotifyCompletion
    {
        readonly Task task;

        internal ConfiguredTaskAwaiter(Task task) => this.task = task;

        public bool IsCompleted => task.IsCompleted;
        public void GetResult() => task.Join();
        public void OnCompleted(Action continuation) => task.Await(continuation);
        public void UnsafeOnCompleted(Action continuation) => task.Await(continuation);
    }
}

public readonly struct ConfiguredTaskAwaitable<TResult>
{
    readonly Task<TResult> task;

    internal ConfiguredTaskAwaitable(Task<TResult> task) => this.task = task;

    public ConfiguredTaskAwaiter GetAwaiter() => new(task);

    public readonly struct ConfiguredTaskAwaiter : ICriticalNotifyCompletion
    {
        readonly Task<TResult> task;

        internal ConfiguredTaskAwaiter(Task<TResult> task) => this.task = task;

        public bool IsCompleted => task.IsCompleted;
        public TResult GetResult() => task.Join();
        public void OnCompleted(Action continuation) => task.Await(continuation);
        public void UnsafeOnCompleted(Action continuation) => task.Await(continuation);
    }
}
