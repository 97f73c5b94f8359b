namespace System.Threading.Tasks;

/// <summary>Gives a task the form that pairs of Begin and End methods use.</summary>
public static class TaskToAsyncResult
{
    public static IAsyncResult Begin(Task task, AsyncCallback callback, object state)
    {
        ArgumentNullException.ThrowIfNull(task);
        var result = new Result(task, state);
        if (result.CompletedSynchronously) callback?.Invoke(result);
        else if (callback is not null) task.ConfigureAwait(false).GetAwaiter().OnCompleted(() => callback(result));
        return result;
    }

    public static void End(IAsyncResult asyncResult) => Unwrap(asyncResult).Join();
    public static TResult End<TResult>(IAsyncResult asyncResult) => Unwrap<TResult>(asyncResult).Join();
    public static Task<TResult> Unwrap<TResult>(IAsyncResult asyncResult) =>
        Unwrap(asyncResult) as Task<TResult> ?? throw Foreign();
    public static Task Unwrap(IAsyncResult asyncResult) =>
        ((asyncResult ?? throw new ArgumentNullException(nameof(asyncResult))) as Result)?.Task ?? throw Foreign();

    static ArgumentException Foreign() => new(null, "asyncResult");

    sealed class Result(Task task, object state) : IAsyncResult
    {
        public Task Task => task;
        public object AsyncState => state;
        public WaitHandle AsyncWaitHandle => ((IAsyncResult)task).AsyncWaitHandle;
        public bool CompletedSynchronously { get; } = task.IsCompleted;
        public bool IsCompleted => task.IsCompleted;
    }
}
