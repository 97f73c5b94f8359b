// Keeps a bounded amount alive while threads, tasks, timers and finalisers churn, and checks all that it reads back.
// The argument is the number of rounds, of which about ten fit in a second. Twenty times, it prints the memory in use.
using System.Collections.Concurrent;
using System.Runtime.CompilerServices;
using System.Threading.Channels;

int rounds = int.Parse(args[0]);
var lasting = new ConcurrentDictionary<int, Parcel>();
var weak = new WeakReference<Parcel>[2000];
var notes = new ConditionalWeakTable<Parcel, Parcel>();
var channel = Channel.CreateBounded<Parcel>(64);
var random = Random.Shared;

Task consumer = Task.Run(async () =>
{
    await foreach (Parcel parcel in channel.Reader.ReadAllAsync()) Keep(parcel);
});
using var ticker = new Timer(_ => Keep(Parcel.Any()), null, 0, 5);

for (int round = 1; round <= rounds; round++)
{
    Thread[] threads = [.. Enumerable.Range(0, 3).Select(_ => new Thread(Churn))];
    foreach (Thread thread in threads) thread.Start();
    await Task.WhenAll(Enumerable.Range(0, 8).Select(_ => Task.Run(Produce)));
    foreach (Thread thread in threads) thread.Join();
    await Task.Delay(90);
    if (round % Math.Max(rounds / 20, 1) == 0)
        Console.Error.WriteLine(
            $"round {round}: {Environment.WorkingSet >> 20} MB resident, {GC.GetTotalMemory(false) >> 20} MB of heap");
}
channel.Writer.Complete();
await consumer;
GC.Collect();
GC.WaitForPendingFinalizers();
Console.WriteLine(Resource.Finalised > Resource.Made / 2 ? "finalisers kept up" : "finalisers fell behind");

void Churn()
{
    for (int i = 0; i < 300; i++)
    {
        var parcel = Parcel.Any();
        if (i % 10 == 0) Keep(parcel);
        if (i % 3 == 0) Parcel.OfThread = new Parcel(16, new Resource(parcel));
        if (weak[random.Next(weak.Length)] is { } handle && handle.TryGetTarget(out Parcel alive)) alive.Check();
    }
}

async Task Produce()
{
    using var deadline = new CancellationTokenSource(TimeSpan.FromHours(1));
    using var patience = CancellationTokenSource.CreateLinkedTokenSource(deadline.Token);
    patience.CancelAfter(2);
    try { await Task.Delay(Timeout.Infinite, patience.Token); }
    catch (OperationCanceledException) { }
    for (int i = 0; i < 10; i++) await channel.Writer.WriteAsync(Parcel.Any(), deadline.Token);
}

// Low keys are replaced within a round, and high ones last for hundreds.
void Keep(Parcel parcel)
{
    int key = random.Next(1 + random.Next(1 + random.Next(10_000)));
    if (lasting.TryGetValue(key, out Parcel older))
    {
        older.Check();
        if (notes.TryGetValue(older, out Parcel note)) note.Check();
    }
    notes.Add(lasting[key] = parcel, new Parcel(32, parcel));
    weak[random.Next(weak.Length)] = new WeakReference<Parcel>(parcel);
}

class Parcel
{
    [ThreadStatic] public static Parcel OfThread;
    readonly byte[] bytes;
    readonly string label;
    readonly object attachment;

    public Parcel(int size, object attachment = null)
    {
        Array.Fill(bytes = new byte[size], (byte)size);
        (label, this.attachment) = (size.ToString(), attachment);
    }

    public static Parcel Any() =>
        new(1 + Random.Shared.Next(Random.Shared.Next(100) switch { 0 => 400_000, < 10 => 20_000, _ => 300 }));

    public void Check()
    {
        if (int.Parse(label) != bytes.Length || bytes.AsSpan().ContainsAnyExcept((byte)bytes.Length))
            Environment.FailFast("a parcel has changed");
        GC.KeepAlive(attachment);
    }
}

class Resource
{
    public static int Made, Finalised;
    readonly Parcel parcel;

    public Resource(Parcel parcel)
    {
        this.parcel = parcel;
        Interlocked.Increment(ref Made);
    }

    ~Resource()
    {
        parcel.Check();
        Interlocked.Increment(ref Finalised);
    }
}
