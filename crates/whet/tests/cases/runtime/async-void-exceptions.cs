// exit: 134
// stderr: Unhandled exception. System.FormatException: 2
SynchronizationContext.SetSynchronizationContext(new Catching());
Finish(0);
Finish(1);
SynchronizationContext.SetSynchronizationContext(null);
using var returned = new ManualResetEventSlim();
AppDomain.CurrentDomain.UnhandledException += (_, _) => returned.Wait();
Finish(2);
Console.WriteLine("the call returned");
returned.Set();
Thread.Sleep(Timeout.Infinite);

static async void Finish(int fault)
{
    await Task.CompletedTask;
    if (fault > 0) throw new FormatException($"{fault}");
}

class Catching : SynchronizationContext
{
    public override void OperationStarted() => Console.WriteLine("started");
    public override void OperationCompleted() => Console.WriteLine("completed");

    public override void Post(SendOrPostCallback callback, object state)
    {
        try { callback(state); }
        catch (FormatException error) { Console.WriteLine($"posted {error.Message}"); }
    }
}
