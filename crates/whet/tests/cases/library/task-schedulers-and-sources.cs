// Custom schedulers, attached children, factories, value-task sources, partitioners and interruption.
using System.Collections.Concurrent;
using System.Threading.Tasks.Sources;

static void Try(string label, Action action)
{
    try { action(); Console.WriteLine($"{label}: ok"); }
    catch (Exception e) { Console.WriteLine($"{label}: {e.GetType().Name}: {e.Message}"); }
}

var manual = new ManualScheduler();
var factory = new TaskFactory(manual);
Task<Task> outer = factory.StartNew(async () =>
{
    Console.WriteLine($"on scheduler {TaskScheduler.Current == manual}, has id {Task.CurrentId is not null}");
    await Task.Yield();
    Console.WriteLine($"after yield {TaskScheduler.Current == manual}");
    await Task.Factory.StartNew(() => Console.WriteLine($"inherited {TaskScheduler.Current == manual}"));
    await Task.Factory.StartNew(() => Console.WriteLine($"hidden {TaskScheduler.Current == manual}"),
        TaskCreationOptions.HideScheduler);
});
Task follower = outer.ContinueWith((_, state) => Console.WriteLine($"continued with {state}"), "state", manual);
Console.WriteLine($"{outer.Status} {follower.Status} {follower.AsyncState} {Task.CurrentId is null}");
manual.Drain();
Console.WriteLine($"{outer.Result.Status} {follower.Status} {TaskScheduler.Default.Id}");
Try("continuation", () => new TaskCompletionSource().Task.ContinueWith(_ => { }).Start());
Try("promise", () => new TaskCompletionSource().Task.RunSynchronously());
Try("excluded", () =>
    outer.ContinueWith(_ => { }, TaskContinuationOptions.OnlyOnFaulted | TaskContinuationOptions.NotOnFaulted));
Try("no context", () => TaskScheduler.FromCurrentSynchronizationContext());

Task parent = factory.StartNew(() =>
{
    Task.Factory.StartNew(() => throw new FormatException("child"), TaskCreationOptions.AttachedToParent);
    Task.Factory.StartNew(() => throw new FormatException("detached"));
});
manual.RunOne();
Console.WriteLine(parent.Status);
manual.Drain();
Try("parent", parent.Wait);

Task<int>[] parts = [Task<int>.Factory.StartNew(n => (int)n * 2, 4), Task.Run(() => 5)];
Console.WriteLine(Task.Factory.ContinueWhenAll(parts, all => all.Sum(part => part.Result)).Result);
Console.WriteLine(Task.Factory.ContinueWhenAny([new TaskCompletionSource<int>().Task, parts[1]], first => first.Result)
    .Result);
Console.WriteLine(
    $"{Task.WaitAny([new TaskCompletionSource().Task], 1)} {((IAsyncResult)parts[0]).AsyncWaitHandle.WaitOne()}");
using (var source = new CancellationTokenSource())
{
    var unstarted = new Task(() => { }, source.Token);
    Task eager = new TaskCompletionSource().Task.ContinueWith(_ => { }, source.Token);
    Task lazy = new TaskCompletionSource()
        .Task.ContinueWith(_ => { }, source.Token, TaskContinuationOptions.LazyCancellation, manual);
    source.Token.Register((state, token) => Console.WriteLine($"{state} {token.IsCancellationRequested}"), "told");
    source.Cancel();
    Console.WriteLine($"{unstarted.Status} {eager.Status} {lazy.Status} {source.TryReset()}");
    Try("semaphore", () => new SemaphoreSlim(0).Wait(source.Token));
}

var pair = new ConcurrentExclusiveSchedulerPair();
int unguarded = 0;
Parallel.For(0, 2000, new ParallelOptions { TaskScheduler = pair.ExclusiveScheduler }, _ => unguarded++);
Task.WaitAll(Enumerable.Range(0, 200)
    .Select(_ => new TaskFactory(pair.ExclusiveScheduler).StartNew(() => unguarded++)));
pair.Complete();
await pair.Completion;
Console.WriteLine(unguarded);

var reusable = new Reusable();
for (int round = 0; round < 2; round++)
{
    ValueTask<int> next = reusable.Next();
    Task<int> awaiting = Twice(next);
    reusable.Core.SetResult(round + 20);
    Console.WriteLine(await awaiting);
    Try("stale", () => _ = next.IsCompleted);
}
ValueTask<int> failing = reusable.Next();
reusable.Core.SetException(new OperationCanceledException());
Console.WriteLine($"{failing.IsCanceled} {failing.AsTask().Status}");
static async Task<int> Twice(ValueTask<int> task) => 2 * await task;

long sum = 0;
Parallel.ForEach(Partitioner.Create(0, 1000), range =>
    Interlocked.Add(ref sum, Enumerable.Range(range.Item1, range.Item2 - range.Item1).Sum()));
Parallel.ForEach(Partitioner.Create("abc".ToList(), true), (letter, _, index) =>
    Interlocked.Add(ref sum, letter * index));
await Parallel.ForAsync(5L, 8L, async (i, _) => Interlocked.Add(ref sum, i));
Console.WriteLine($"{sum} {string.Join(" ", Partitioner.Create(-3L, 8L, 4L).GetDynamicPartitions())}");
Console.WriteLine(string.Join(" ", Partitioner.Create(new[] { 1, 2, 3, 4, 5, 6, 7 }, false).GetPartitions(3)
    .Select(part => part.MoveNext() ? part.Current : 0)));
Try("static", () => Parallel.ForEach(Partitioner.Create(new int[1], false), _ => { }));

object gate = new();
foreach (Action wait in new Action[] { () => Thread.Sleep(-1), () => { lock (gate) Monitor.Wait(gate); }, () =>
    new ManualResetEvent(false).WaitOne() })
{
    var sleeper = new Thread(() => Try("sleeper", wait));
    sleeper.Start();
    SpinWait.SpinUntil(() => sleeper.ThreadState == ThreadState.WaitSleepJoin);
    sleeper.Interrupt();
    sleeper.Join();
}

var local = new AsyncLocal<int> { Value = 7 };
Task<int> unflowed;
using (ExecutionContext.SuppressFlow()) unflowed = Task.Run(() => local.Value);
Console.WriteLine($"{await unflowed} {await Task.Run(() => local.Value)}");

var clock = new ManualClock();
Task delay = Task.Delay(TimeSpan.FromDays(1), clock),
    limited = new TaskCompletionSource().Task.WaitAsync(TimeSpan.FromDays(1), clock);
var expiring = new CancellationTokenSource(TimeSpan.FromDays(1), clock);
clock.Ring();
Console.WriteLine($"{delay.Status} {limited.Exception.InnerException.Message} {expiring.IsCancellationRequested}");

class ManualScheduler : TaskScheduler
{
    readonly Queue<Task> queued = new();

    public void RunOne() => TryExecuteTask(queued.Dequeue());
    public void Drain() { while (queued.Count > 0) RunOne(); }
    protected override void QueueTask(Task task) => queued.Enqueue(task);
    protected override bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued) => false;
    protected override IEnumerable<Task> GetScheduledTasks() => queued;
}

class Reusable : IValueTaskSource<int>
{
    public ManualResetValueTaskSourceCore<int> Core;

    public ValueTask<int> Next() => new(this, Core.Version);
    public ValueTaskSourceStatus GetStatus(short token) => Core.GetStatus(token);

    public void OnCompleted(Action<object> continuation, object state, short token,
        ValueTaskSourceOnCompletedFlags flags)
    {
        Console.WriteLine($"awaited {token} with {flags}");
        Core.OnCompleted(continuation, state, token, flags);
    }

    public int GetResult(short token)
    {
        try { return Core.GetResult(token); }
        finally { Core.Reset(); }
    }
}

class ManualClock : TimeProvider
{
    public Action Ring;

    public override ITimer CreateTimer(TimerCallback callback, object state, TimeSpan dueTime, TimeSpan period)
    {
        Ring += () => callback(state);
        return base.CreateTimer(callback, state, Timeout.InfiniteTimeSpan, period);
    }
}
