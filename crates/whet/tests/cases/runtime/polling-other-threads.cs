// The optimiser must not take what these loops read to be unchanging.
var (semaphore, barrier) = (new SemaphoreSlim(0), new Barrier(1));
var channel = System.Threading.Channels.Channel.CreateUnbounded<int>();

Later(() => semaphore.Release());
while (semaphore.CurrentCount == 0) { }
Later(barrier.SignalAndWait);
while (barrier.CurrentPhaseNumber == 0) { }
Later(() => channel.Writer.TryWrite(1));
while (channel.Reader.Count == 0) { }
Console.WriteLine($"{semaphore.CurrentCount} {barrier.CurrentPhaseNumber} {channel.Reader.Count}");

static void Later(Action change) => Task.Delay(150).ContinueWith(_ => change());
