using System.Threading;
using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

public readonly struct TaskAwaiter : ICriticalNotifyCompletion
{
    readonly Task task;
    readonly bool returnToContext;

    internal TaskAwaiter(Task task, bool returnToContext) =>
        (this.task, this.returnToContext) = (task, returnToContext);

    public bool IsCompleted => task.IsCompleted;
    public void GetResult() => task.Join();
    public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Flow(continuation));
    public void UnsafeOnCompleted(Action continuation) => task.Await(continuation, returnToContext);
}

public readonly struct TaskAwaiter<TResult> : ICriticalNotifyCompletion
{
    readonly Task<TResult> task;
    readonly bool returnToContext;

    internal TaskAwaiter(Task<TResult> task, bool returnToContext) =>
        (this.task, this.returnToContext) = (task, returnToContext);

    public bool IsCompleted => task.IsCompleted;
    public TResult GetResult() => task.Join();
    public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Flow(continuation));
    public void UnsafeOnCompleted(Action continuation) => task.Await(continuation, returnToContext);
}

public readonly struct ConfiguredTaskAwaitable
{
    readonly Task task;
    readonly ConfigureAwaitOptions options;

    internal ConfiguredTaskAwaitable(Task task, ConfigureAwaitOptions options) =>
        (this.task, this.options) = (task, options);

    public ConfiguredTaskAwaiter GetAwaiter() => new(task, options);

    public readonly struct ConfiguredTaskAwaiter : ICriticalNotifyCompletion
    {
        readonly Task task;
        readonly ConfigureAwaitOptions options;

        internal ConfiguredTaskAwaiter(Task task, ConfigureAwaitOptions options) =>
            (this.task, this.options) = (task, options);

        public bool IsCompleted => task.IsCompleted && !options.HasFlag(ConfigureAwaitOptions.ForceYielding);
        public void GetResult() => task.Join(throws: !options.HasFlag(ConfigureAwaitOptions.SuppressThrowing));
        public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Flow(continuation));
        public void UnsafeOnCompleted(Action continuation) =>
            task.Await(continuation, options.HasFlag(ConfigureAwaitOptions.ContinueOnCapturedContext));
    }
}

public readonly struct ConfiguredTaskAwaitable<TResult>
{
    readonly Task<TResult> task;
    readonly ConfigureAwaitOptions options;

    internal ConfiguredTaskAwaitable(Task<TResult> task, ConfigureAwaitOptions options) =>
        (this.task, this.options) = (task, options);

    public ConfiguredTaskAwaiter GetAwaiter() => new(task, options);

    public readonly struct ConfiguredTaskAwaiter : ICriticalNotifyCompletion
    {
        readonly Task<TResult> task;
        readonly ConfigureAwaitOptions options;

        internal ConfiguredTaskAwaiter(Task<TResult> task, ConfigureAwaitOptions options) =>
            (this.task, this.options) = (task, options);

        public bool IsCompleted => task.IsCompleted && !options.HasFlag(ConfigureAwaitOptions.ForceYielding);
        public TResult GetResult() => task.Join();
        public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Flow(continuation));
        public void UnsafeOnCompleted(Action continuation) =>
            task.Await(continuation, options.HasFlag(ConfigureAwaitOptions.ContinueOnCapturedContext));
    }
}
