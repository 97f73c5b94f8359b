namespace System.Threading.Tasks.Sources;

public enum ValueTaskSourceStatus { Pending, Succeeded, Faulted, Canceled }

[Flags]
public enum ValueTaskSourceOnCompletedFlags { None = 0, UseSchedulingContext = 1, FlowExecutionContext = 2 }

public interface IValueTaskSource
{
    ValueTaskSourceStatus GetStatus(short token);
    void OnCompleted(Action<object> continuation, object state, short token, ValueTaskSourceOnCompletedFlags flags);
    void GetResult(short token);
}

public interface IValueTaskSource<out TResult>
{
    ValueTaskSourceStatus GetStatus(short token);
    void OnCompleted(Action<object> continuation, object state, short token, ValueTaskSourceOnCompletedFlags flags);
    TResult GetResult(short token);
}

/// <summary>The token of a ValueTask that stands on a source. Other ValueTasks have the default.</summary>
internal readonly struct SourceToken(short token)
{
    readonly int bits = 1 << 16 | (ushort)token;

    public bool IsPresent => bits != 0;
    public short Value => (short)bits;

    public static void Invoke(object continuation) => ((Action)continuation)();
    public static ValueTaskSourceOnCompletedFlags Flags(bool returnToContext) =>
        returnToContext ? ValueTaskSourceOnCompletedFlags.UseSchedulingContext : default;

    public static ValueTaskSourceStatus StatusOf(Task task) => task.Status switch
    {
        TaskStatus.RanToCompletion => ValueTaskSourceStatus.Succeeded,
        TaskStatus.Faulted => ValueTaskSourceStatus.Faulted,
        TaskStatus.Canceled => ValueTaskSourceStatus.Canceled,
        _ => ValueTaskSourceStatus.Pending,
    };
}
