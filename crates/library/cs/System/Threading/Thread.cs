using System.Globalization;
using System.Threading.Tasks;
using Whet;
using Whet.Lowering;
using Whet.Threading;

namespace System.Threading;

public delegate void ThreadStart();
public delegate void ParameterizedThreadStart(object obj);

public sealed unsafe class Thread
{
    /// <summary>The first thread is 1.</summary>
    static int othersMade;

    readonly int stackBytes;
    Delegate start;
    object argument;
    Latch ended;
    SpinGate gate;
    ThreadState state = ThreadState.Unstarted;

    internal ThreadStatics Statics;
    internal ExecutionContext Context;
    internal SynchronizationContext Synchronization;
    internal Task CurrentTask;
    internal int InlineDepth;

    /// <summary>For a thread of the pool, the tasks that it has started.</summary>
    internal WorkQueue Queue;

    /// <summary>The word that the thread sleeps on, or zero.</summary>
    internal nint Awaited;
    internal bool IsInterrupted, MayBeInterrupted;

    /// <summary>The first thread, or one that native code started.</summary>
    Thread() =>
        (ManagedThreadId, state) = IsAttached() == 0
            ? (1, ThreadState.Running)
            : (Interlocked.Increment(ref othersMade) + 1, ThreadState.Background);

    Thread(Delegate start, int maxStackSize)
    {
        ArgumentNullException.ThrowIfNull(start);
        ArgumentOutOfRangeException.ThrowIfNegative(maxStackSize);
        (this.start, stackBytes, ended) = (start, maxStackSize, new());
        ManagedThreadId = Interlocked.Increment(ref othersMade) + 1;
    }

    public Thread(ThreadStart start) : this((Delegate)start, 0) { }
    public Thread(ThreadStart start, int maxStackSize) : this((Delegate)start, maxStackSize) { }
    public Thread(ParameterizedThreadStart start) : this((Delegate)start, 0) { }
    public Thread(ParameterizedThreadStart start, int maxStackSize) : this((Delegate)start, maxStackSize) { }

    /// <summary>Every thread that the program starts has its object from the start.</summary>
    public static Thread CurrentThread =>
        Intrinsics.Reinterpret<object, Thread>(Intrinsics.ThreadObject() ??= new Thread());

    public int ManagedThreadId { get; }
    public CultureInfo CurrentCulture
    {
        get => OnlyCurrent(CultureInfo.CurrentCulture);
        set => CultureInfo.CurrentCulture = OnlyCurrent(value);
    }
    public CultureInfo CurrentUICulture
    {
        get => OnlyCurrent(CultureInfo.CurrentUICulture);
        set => CultureInfo.CurrentUICulture = OnlyCurrent(value);
    }
    public string Name { get; set; }
    public ThreadPriority Priority { get; set; } = ThreadPriority.Normal;
    public bool IsThreadPoolThread { get; internal set; }
    public ThreadState ThreadState =>
        Volatile.Read(in state) | (Volatile.Read(in Awaited) == 0 ? 0 : ThreadState.WaitSleepJoin);
    public ExecutionContext ExecutionContext => Context;
    public bool IsAlive => (ThreadState & (ThreadState.Unstarted | ThreadState.Stopped)) == 0;

    public bool IsBackground
    {
        get => (ThreadState & ThreadState.Background) != 0;
        set => Change(ThreadState.Background, value ? ThreadState.Background : 0);
    }

    bool KeepsProcessAlive => state == ThreadState.Running && ManagedThreadId != 1;

    /// <summary>Replaces some bits of the state, and gives the old state.</summary>
    ThreadState Change(ThreadState mask, ThreadState bits)
    {
        gate.Enter();
        (ThreadState old, bool kept) = (state, KeepsProcessAlive);
        state = state & ~mask | bits;
        if (kept != KeepsProcessAlive) Threads.AddForeground(kept ? -1 : 1);
        gate.Exit();
        return old;
    }

    CultureInfo OnlyCurrent(CultureInfo culture) =>
        this == CurrentThread
            ? culture
            : throw new InvalidOperationException(
                "This operation must take place on the same thread on which the object was created.");

    public void Start() => Launch(null, ExecutionContext.Flowing);
    public void Start(object parameter) => Launch(Accepted(parameter), ExecutionContext.Flowing);
    public void UnsafeStart() => Launch(null, null);
    public void UnsafeStart(object parameter) => Launch(Accepted(parameter), null);

    object Accepted(object parameter) => start is not ThreadStart ? parameter
        : throw new InvalidOperationException(
            "The thread was created with a ThreadStart delegate that does not accept a parameter.");

    void Launch(object parameter, ExecutionContext context)
    {
        if ((Change(ThreadState.Unstarted, 0) & ThreadState.Unstarted) == 0)
            throw new ThreadStateException("Thread is running or terminated; it cannot restart.");
        (argument, Context) = (parameter, context);
        if (Spawn(&Run, this, stackBytes) == 0) return;
        Stop();
        throw new OutOfMemoryException();
    }

    static void Run(object self)
    {
        var thread = (Thread)(Intrinsics.ThreadObject() = self);
        try
        {
            if (thread.start is ThreadStart plain) plain();
            else ((ParameterizedThreadStart)thread.start)(thread.argument);
        }
        catch (Exception exception) when (Exceptions.ReportUnhandled(exception)) { Exceptions.Abort(); }
        thread.Stop();
    }

    void Stop()
    {
        (start, argument, Statics) = (null, null, null);
        Change(~ThreadState.Running, ThreadState.Stopped);
        ended.Open();
    }

    public void Join() => Join(default(Deadline));
    public bool Join(int millisecondsTimeout) => Join(Deadline.After(millisecondsTimeout));
    public bool Join(TimeSpan timeout) => Join(Deadline.After(timeout));

    bool Join(Deadline deadline) => (ThreadState & ThreadState.Unstarted) == 0
        ? (ended ?? new()).Wait(deadline)
        : throw new ThreadStateException("Thread has not been started.");

    public static void Sleep(int millisecondsTimeout) => Sleep(Deadline.After(millisecondsTimeout));
    public static void Sleep(TimeSpan timeout) => Sleep(Deadline.After(timeout));

    static void Sleep(Deadline deadline)
    {
        int never = 0;
        Yield();
        do ThrowIfInterrupted();
        while (Futex.Wait(ref never, 0, deadline, isInterruptible: true));
    }

    public void Interrupt()
    {
        Interlocked.Exchange(ref IsInterrupted, true);
        // The thread may be just about to sleep, and would miss a single wake-up.
        while (Volatile.Read(in Awaited) is not 0 and var word && MayBeInterrupted && Volatile.Read(in IsInterrupted))
        {
            Futex.Wake(ref *(int*)word, int.MaxValue);
            Yield();
        }
    }

    /// <summary>A thread that has no object yet cannot have been interrupted.</summary>
    internal static Thread CurrentIfMade => Intrinsics.Reinterpret<object, Thread>(Intrinsics.ThreadObject());

    internal static void ThrowIfInterrupted()
    {
        if (CurrentIfMade is not { IsInterrupted: true } thread) return;
        thread.IsInterrupted = false;
        throw new ThreadInterruptedException();
    }

    public ApartmentState GetApartmentState() => ApartmentState.Unknown;
    public bool TrySetApartmentState(ApartmentState state) => state == ApartmentState.Unknown;

    public void SetApartmentState(ApartmentState state)
    {
        if (!TrySetApartmentState(state))
            throw new PlatformNotSupportedException("COM Interop is not supported on this platform.");
    }

    public static AppDomain GetDomain() => AppDomain.CurrentDomain;
    public static int GetDomainID() => 1;
    public static bool Yield()
    {
        Futex.Yield();
        return true;
    }

    public static void MemoryBarrier() => Intrinsics.Fence();

    public static void SpinWait(int iterations)
    {
        for (int i = 0; i < iterations; i++) Intrinsics.Fence();
    }

    [RuntimeImport("whet_is_attached")]
    static extern int IsAttached();

    [RuntimeImport("whet_start_thread")]
    static extern int Spawn(delegate*<object, void> code, object argument, long stackBytes);
}

public enum ApartmentState { STA, MTA, Unknown }

public enum ThreadPriority { Lowest, BelowNormal, Normal, AboveNormal, Highest }

[Flags]
public enum ThreadState
{
    Running = 0,
    StopRequested = 1,
    SuspendRequested = 2,
    Background = 4,
    Unstarted = 8,
    Stopped = 16,
    WaitSleepJoin = 32,
    Suspended = 64,
    AbortRequested = 128,
    Aborted = 256,
}

public class ThreadStateException : SystemException
{
    public ThreadStateException() : base("Thread was in an invalid state for the operation being executed.") { }
    public ThreadStateException(string message) : base(message) { }
    public ThreadStateException(string message, Exception innerException) : base(message, innerException) { }
}

public static class Timeout
{
    public const int Infinite = -1;
    public static readonly TimeSpan InfiniteTimeSpan = TimeSpan.FromMilliseconds(Infinite);
}
