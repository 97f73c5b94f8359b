// The pool, contexts, timers, channels and parallel loops.
using System.Threading.Channels;

static int Fib(int n)
{
    if (n < 2) return n;
    var left = Task.Run(() => Fib(n - 1));
    return Fib(n - 2) + left.Result;
}
static async Task<string> Do(Func<Task> f) { try { await f(); return "ok"; } catch (Exception e) { return e.GetType().Name; } }
static async Task<int> Chain(int n, Task start) { if (n == 0) { await start; return 0; } await Task.Yield(); return await Chain(n - 1, start) + 1; }

var start = new TaskCompletionSource();
var chain = Chain(2_000, start.Task);
start.SetResult();
Console.WriteLine($"{Fib(10)} {await chain}");

using (var all = new CountdownEvent(4))
    Task.WaitAll(Enumerable.Range(0, 4).Select(_ => Task.Run(() => { all.Signal(); all.Wait(); })));

var ambient = new AsyncLocal<string> { Value = "outer" };
async Task<string> Inner() { string seen = ambient.Value; ambient.Value = "inner"; await Task.Delay(1); return seen + " " + ambient.Value; }
Console.WriteLine($"{await Inner()} {ambient.Value} {await Task.Run(() => ambient.Value)}");

int inside = 0, most = 0, done = 0;
var throttle = new SemaphoreSlim(2);
await Task.WhenAll(Enumerable.Range(0, 50).Select(i => Task.Run(async () =>
{
    await throttle.WaitAsync();
    if (Interlocked.Increment(ref inside) > 2) most++;
    await Task.Yield();
    Interlocked.Decrement(ref inside);
    Interlocked.Increment(ref done);
    throttle.Release();
})));
Console.WriteLine($"{most} {done} {await new SemaphoreSlim(0).WaitAsync(2)}");

var ticks = new TaskCompletionSource();
int count = 0;
using (new Timer(_ => { if (Interlocked.Increment(ref count) == 3) ticks.SetResult(); }, null, 0, 2)) await ticks.Task;
var periodic = new PeriodicTimer(TimeSpan.FromMilliseconds(2));
bool ticked = await periodic.WaitForNextTickAsync();
periodic.Dispose();
Console.WriteLine($"{ticked} {await periodic.WaitForNextTickAsync()}");

foreach (var mode in Enum.GetValues<BoundedChannelFullMode>())
{
    var small = Channel.CreateBounded<int>(new BoundedChannelOptions(2) { FullMode = mode }, n => Console.Write($"-{n} "));
    for (int i = 1; i <= 4; i++) small.Writer.TryWrite(i);
    small.Writer.Complete();
    Console.WriteLine($"{mode} {string.Join(",", await small.Reader.ReadAllAsync().ToListAsync())} {await Do(() => small.Reader.ReadAsync().AsTask())}");
}
var belt = Channel.CreateBounded<int>(3);
var readers = Enumerable.Range(0, 2).Select(_ => Task.Run(async () => await belt.Reader.ReadAllAsync().SumAsync())).ToArray();
await Parallel.ForEachAsync(Enumerable.Range(1, 300), (n, token) => belt.Writer.WriteAsync(n, token));
belt.Writer.Complete();
await belt.Reader.Completion;
Console.WriteLine((await Task.WhenAll(readers)).Sum());
var broken = Channel.CreateUnbounded<int>();
broken.Writer.Complete(new FormatException());
Console.WriteLine($"{await Do(() => broken.Reader.Completion)} {await Do(() => broken.Reader.WaitToReadAsync().AsTask())} {await Do(() => broken.Writer.WriteAsync(1).AsTask())}");

var squares = new long[1_000];
var result = Parallel.For(0, squares.Length, i => squares[i] = (long)i * i);
Console.WriteLine($"{squares.Sum()} {result.IsCompleted} {Parallel.For(0, 100, (_, loop) => loop.Stop()).IsCompleted} {Parallel.For(5, 0, _ => { }).IsCompleted}");
Console.WriteLine(await Do(() => Task.Run(() => Parallel.For(0, 9, new() { CancellationToken = new(true) }, _ => { }))));
Console.WriteLine(await Do(() => Parallel.ForAsync(0, 9, (i, _) => i == 4 ? throw new FormatException() : default)));
Console.WriteLine(string.Join(",", await AsyncEnumerable.Range(0, 20).Where(n => n % 2 == 1).Select(n => n * n).Skip(1).Take(5).Chunk(2).Select(c => c.Sum()).ToArrayAsync()));

var pump = new Pump();
SynchronizationContext.SetSynchronizationContext(pump);
async Task<bool> Returns() { int id = Environment.CurrentManagedThreadId; await Task.Delay(20); await Task.Yield(); return id == Environment.CurrentManagedThreadId; }
var returns = Returns();
while (!returns.IsCompleted) pump.Posted.Reader.ReadAsync().AsTask().Result();
Console.WriteLine(returns.Result);

class Pump : SynchronizationContext
{
    public readonly Channel<Action> Posted = Channel.CreateUnbounded<Action>();
    public override void Post(SendOrPostCallback d, object state) => Posted.Writer.TryWrite(() => d(state));
}
