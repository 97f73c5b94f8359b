using System.Threading;
using System.Threading.Tasks;
using Whet.Threading;

namespace System.Runtime.CompilerServices;

public readonly struct YieldAwaitable
{
    public YieldAwaiter GetAwaiter() => default;

    public readonly struct YieldAwaiter : ICriticalNotifyCompletion
    {
        public bool IsCompleted => false;
        public void GetResult() { }
        public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Flow(continuation));

        public void UnsafeOnCompleted(Action continuation)
        {
            ArgumentNullException.ThrowIfNull(continuation);
            if (SynchronizationContext.Custom is { } context) context.Post(continuation);
            else if (Task.CurrentScheduler is { } scheduler) Task.Started(new Task(continuation), scheduler);
            else Pool.Post(continuation);
        }
    }
}
