using Whet.Threading;

namespace System.Threading;

public delegate void WaitCallback(object state);

public interface IThreadPoolWorkItem
{
    void Execute();
}

public static class ThreadPool
{
    /// <summary>What .NET reports. The pool has no limit of its own.</summary>
    const int MostWorkers = short.MaxValue, MostCompletionThreads = 1000;

    public static int ThreadCount => Pool.Workers;
    public static long PendingWorkItemCount => Pool.Queued;

    public static bool QueueUserWorkItem(WaitCallback callBack) => QueueUserWorkItem(callBack, null);

    public static bool QueueUserWorkItem(WaitCallback callBack, object state)
    {
        ArgumentNullException.ThrowIfNull(callBack);
        return QueueUserWorkItem(callBack.Invoke, state, false);
    }

    public static bool QueueUserWorkItem<TState>(Action<TState> callBack, TState state, bool preferLocal)
    {
        ArgumentNullException.ThrowIfNull(callBack);
        Pool.Post(ExecutionContext.Flow(() => callBack(state)), preferLocal);
        return true;
    }

    public static bool UnsafeQueueUserWorkItem(WaitCallback callBack, object state)
    {
        ArgumentNullException.ThrowIfNull(callBack);
        Pool.Post(() => callBack(state));
        return true;
    }

    public static bool UnsafeQueueUserWorkItem<TState>(Action<TState> callBack, TState state, bool preferLocal)
    {
        ArgumentNullException.ThrowIfNull(callBack);
        Pool.Post(() => callBack(state), preferLocal);
        return true;
    }

    public static bool UnsafeQueueUserWorkItem(IThreadPoolWorkItem callBack, bool preferLocal) =>
        UnsafeQueueUserWorkItem(static item => item.Execute(), callBack
            ?? throw new ArgumentNullException(nameof(callBack)), preferLocal);

    public static void GetMaxThreads(out int workerThreads, out int completionPortThreads) =>
        (workerThreads, completionPortThreads) = (MostWorkers, MostCompletionThreads);
    public static void GetMinThreads(out int workerThreads, out int completionPortThreads) =>
        (workerThreads, completionPortThreads) = (Pool.Wanted, 1);

    public static bool SetMinThreads(int workerThreads, int completionPortThreads)
    {
        if (workerThreads < 0 || completionPortThreads < 0) return false;
        Pool.Wanted = Math.Max(workerThreads, 1);
        return true;
    }
}
