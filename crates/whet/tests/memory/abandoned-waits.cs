using System.Threading.Channels;

Task never = new TaskCompletionSource().Task;
var (semaphore, channel) = (new SemaphoreSlim(0), Channel.CreateBounded<int>(1));
Repeat("WhenAny", token => Task.WhenAny(never, new TaskCompletionSource().Task.WaitAsync(token)));
Repeat("WaitAsync", never.WaitAsync);
Repeat("Wait", _ => never.Wait(0));
Repeat("a semaphore", semaphore.WaitAsync);
Repeat("a reader", token => channel.Reader.ReadAsync(token).AsTask());
channel.Writer.TryWrite(1);
Repeat("a writer", token => channel.Writer.WriteAsync(2, token).AsTask());
GC.KeepAlive((never, semaphore, channel));
Console.WriteLine("done");

static void Repeat(string what, Func<CancellationToken, object> wait)
{
    long before = GC.GetTotalMemory(true);
    for (int i = 0; i < 30_000; i++)
    {
        var source = new CancellationTokenSource();
        wait(source.Token);
        source.Cancel();
        while (i % 500 == 0 && ThreadPool.PendingWorkItemCount > 0) Thread.Yield();
    }
    if (GC.GetTotalMemory(true) - before > 1_000_000) Console.WriteLine($"{what} leaks");
}
