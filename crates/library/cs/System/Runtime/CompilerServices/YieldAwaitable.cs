using Whet.Threading;

namespace System.Runtime.CompilerServices;

public readonly struct YieldAwaitable
{
    public YieldAwaiter GetAwaiter() => default;

    public readonly struct YieldAwaiter : ICriticalNotifyCompletion
    {
        public bool IsCompleted => false;
        public void GetResult() { }
        public void OnCompleted(Action continuation) => Scheduler.Post(continuation ?? throw new ArgumentNullException(nameof(continuation)));
        public void UnsafeOnCompleted(Action continuation) => OnCompleted(continuation);
    }
}
