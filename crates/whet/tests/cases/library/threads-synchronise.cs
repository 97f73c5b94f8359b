// Locks, events and static constructors under real threads, with results that do not depend on timing.

static class Slow { public static readonly int Value; public static int Runs; static Slow() { Runs++; Thread.Sleep(20); Value = 42; } }
static class Left { public static int N; static Left() { Program.Meet.SignalAndWait(); _ = Right.N; N = 1; } }
static class Right { public static int N; static Right() { Program.Meet.SignalAndWait(); _ = Left.N; N = 2; } }
static class PerThread<T> { [ThreadStatic] public static T Value; }

static class Program
{
    public static readonly Barrier Meet = new(2);
    [ThreadStatic] static int own;

    static void Together(int count, Action<int> body)
    {
        var threads = Enumerable.Range(0, count).Select(id => new Thread(o => body((int)o))).ToArray();
        for (int id = 0; id < count; id++) threads[id].Start(id);
        foreach (var thread in threads) thread.Join();
    }
    static string Do(Action a) { try { a(); return "ok"; } catch (Exception e) { return e.GetType().Name; } }

    static void Main()
    {
        int sum = 0, made = 0;
        var lazy = new Lazy<int>(() => { Thread.Sleep(5); return Interlocked.Increment(ref made); });
        Together(4, _ => Interlocked.Add(ref sum, Slow.Value + lazy.Value));
        Together(2, id => _ = id == 0 ? Left.N : Right.N);
        Console.WriteLine($"{sum} {Slow.Runs} {made} {Left.N} {Right.N}");

        PerThread<string>.Value = "main";
        own = 7;
        Together(1, _ => { Console.WriteLine($"{PerThread<string>.Value is null} {own}"); PerThread<string>.Value = "other"; });
        Console.WriteLine($"{PerThread<string>.Value} {PerThread<int>.Value} {own} {Environment.CurrentManagedThreadId}");

        var gates = Enumerable.Range(0, 300).Select(_ => new object()).ToArray();
        var counts = new int[gates.Length];
        var (spin, mutex, pair, rw) = (new SpinLock(), new Mutex(), new Semaphore(1, 1), new ReaderWriterLockSlim());
        int spun = 0, owned = 0, paired = 0, written = 0, torn = 0;
        Together(3, id =>
        {
            for (int i = 0; i < 600; i++)
            {
                lock (gates[i % 300]) counts[i % 300]++;
                bool taken = false;
                spin.Enter(ref taken); spun++; spin.Exit();
                mutex.WaitOne(); owned++; mutex.ReleaseMutex();
                pair.WaitOne(); paired++; pair.Release();
                if (id == 0) { rw.EnterWriteLock(); written++; written++; rw.ExitWriteLock(); }
                else { rw.EnterReadLock(); if (written % 2 != 0) torn++; rw.ExitReadLock(); }
            }
        });
        Console.WriteLine($"{counts.Sum()} {spun} {owned} {paired} {written} {torn}");
        lock (gates[0])
        {
            Together(1, _ => Console.WriteLine($"{Monitor.TryEnter(gates[0], 5)} {Monitor.IsEntered(gates[0])} {Do(() => Monitor.Exit(gates[0]))}"));
            lock (gates[0]) Console.WriteLine($"{Monitor.Wait(gates[0], 5)} {Monitor.IsEntered(gates[0])}");
        }
        rw.EnterReadLock();
        Console.WriteLine($"{Do(rw.EnterWriteLock)} {Do(rw.ExitWriteLock)} {rw.CurrentReadCount} {Do(mutex.ReleaseMutex)} {Do(() => pair.Release())}");

        var phases = new List<long>();
        var barrier = new Barrier(3, b => phases.Add(b.CurrentPhaseNumber));
        var countdown = new CountdownEvent(3);
        var (auto, manual) = (new AutoResetEvent(false), new ManualResetEvent(true));
        Together(3, _ => { barrier.SignalAndWait(); barrier.SignalAndWait(); countdown.Signal(); auto.Set(); });
        Console.WriteLine($"{string.Join(",", phases)} {countdown.Wait(0)} {Do(() => countdown.Signal())} {auto.WaitOne(0)} {auto.WaitOne(0)} {WaitHandle.WaitAny([auto, manual])}");
        Console.WriteLine(Do(() => new ManualResetEventSlim().Wait(new CancellationTokenSource(5).Token)));

        new Thread(() => Thread.Sleep(Timeout.Infinite)) { IsBackground = true }.Start();
        new Thread(() => { Thread.Sleep(30); Console.WriteLine("the process waits for foreground threads"); }).Start();
    }
}
