using Whet.Threading;

namespace System.Threading;

public delegate void ContextCallback(object state);

/// <summary>The values of AsyncLocals, as a list that is never changed. A thread with none has null.</summary>
public sealed class ExecutionContext : IDisposable
{
    readonly object local, value;
    readonly ExecutionContext rest;

    ExecutionContext(object local, object value, ExecutionContext rest) =>
        (this.local, this.value, this.rest) = (local, value, rest);

    bool IsSuppressed { get; init; }

    /// <summary>What work that starts from here inherits.</summary>
    internal static ExecutionContext Flowing =>
        Thread.CurrentThread.Context is { IsSuppressed: false } context ? context : null;

    public static ExecutionContext Capture() => IsFlowSuppressed() ? null : Flowing ?? new(null, null, null);
    public static bool IsFlowSuppressed() => Thread.CurrentThread.Context is { IsSuppressed: true };
    public ExecutionContext CreateCopy() => this;
    public void Dispose() { }

    public static void Restore(ExecutionContext executionContext) => Thread.CurrentThread.Context = executionContext
        ?? throw new InvalidOperationException("Cannot call Set on a null context");

    public static AsyncFlowControl SuppressFlow()
    {
        if (IsFlowSuppressed()) return default;
        Suppress(true);
        return new(Thread.CurrentThread);
    }

    public static void RestoreFlow()
    {
        if (!IsFlowSuppressed())
            throw new InvalidOperationException("Cannot restore context flow when it is not suppressed.");
        Suppress(false);
    }

    static void Suppress(bool isSuppressed)
    {
        ExecutionContext old = Thread.CurrentThread.Context;
        Thread.CurrentThread.Context = new(old?.local, old?.value, old?.rest) { IsSuppressed = isSuppressed };
    }

    public static void Run(ExecutionContext executionContext, ContextCallback callback, object state) =>
        Run(executionContext, () => callback(state));

    /// <summary>Runs the action in the context, and undoes what it changes there.</summary>
    internal static void Run(ExecutionContext context, Action action)
    {
        using (new Restorer(Thread.CurrentThread))
        {
            Thread.CurrentThread.Context = context;
            action();
        }
    }

    /// <summary>An action that runs in the current context, wherever it is called.</summary>
    internal static Action Flow(Action action)
    {
        ExecutionContext context = Flowing;
        return () => Run(context, action);
    }

    internal static object Find(ExecutionContext context, object local)
    {
        while (context is not null && context.local != local) context = context.rest;
        return context?.value;
    }

    internal static ExecutionContext With(ExecutionContext context, object local, object value) =>
        context is null ? new(local, value, null)
        : context.local == local ? new(local, value, context.rest) { IsSuppressed = context.IsSuppressed }
        : new(context.local, context.value, With(context.rest, local, value)) { IsSuppressed = context.IsSuppressed };

    /// <summary>Puts a thread's contexts back as they were.</summary>
    internal readonly struct Restorer(Thread thread) : IDisposable
    {
        readonly ExecutionContext context = thread.Context;
        readonly SynchronizationContext synchronization = thread.Synchronization;

        public void Dispose() => (thread.Context, thread.Synchronization) = (context, synchronization);
    }
}

public struct AsyncFlowControl : IDisposable, IEquatable<AsyncFlowControl>
{
    Thread thread;

    internal AsyncFlowControl(Thread thread) => this.thread = thread;

    public void Undo()
    {
        if (thread is null) return;
        if (thread != Thread.CurrentThread)
            throw new InvalidOperationException(
                "AsyncFlowControl object must be used on the thread where it was created.");
        thread = null;
        ExecutionContext.RestoreFlow();
    }

    public void Dispose() => Undo();
    public bool Equals(AsyncFlowControl obj) => thread == obj.thread;
    public override bool Equals(object obj) => obj is AsyncFlowControl other && Equals(other);
    public override int GetHashCode() => thread?.GetHashCode() ?? 0;
}

public sealed class AsyncLocal<T>
{
    public T Value
    {
        get => ExecutionContext.Find(Thread.CurrentThread.Context, this) is T value ? value : default;
        set => Thread.CurrentThread.Context = ExecutionContext.With(Thread.CurrentThread.Context, this, value);
    }
}

public delegate void SendOrPostCallback(object state);

public class SynchronizationContext
{
    public static SynchronizationContext Current => Thread.CurrentThread.Synchronization;
    public static void SetSynchronizationContext(SynchronizationContext syncContext) =>
        Thread.CurrentThread.Synchronization = syncContext;

    public virtual void Send(SendOrPostCallback d, object state) => d(state);
    public virtual void Post(SendOrPostCallback d, object state) => Pool.Post(ExecutionContext.Flow(() => d(state)));
    public virtual void OperationStarted() { }
    public virtual void OperationCompleted() { }
    public virtual SynchronizationContext CreateCopy() => new();

    /// <summary>The current context, if an await must return to it.</summary>
    internal static SynchronizationContext Custom =>
        Current is { } current && current.GetType() != typeof(SynchronizationContext) ? current : null;

    internal void Post(Action action) => Post(static state => ((Action)state)(), action);
}
