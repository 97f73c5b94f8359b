// None of these threads allocates, and none would end in years.
Func<int, long> indirect = null;
indirect = n => n < 2 ? n : indirect(n - 1) + indirect(n - 2);

CollectDuring("recursion", () => Fibonacci(90));
CollectDuring("mutual recursion", () => Ping(90));
CollectDuring("a delegate", () => indirect(90));
CollectDuring("a loop that recurses", () => Arrangements(30));

static void CollectDuring(string what, Func<long> work)
{
    using var started = new ManualResetEventSlim();
    new Thread(() => { started.Set(); Console.WriteLine(work()); }) { IsBackground = true }.Start();
    started.Wait();
    for (int i = 0; i < 3; i++) { Thread.Sleep(10); GC.Collect(); }
    Console.WriteLine($"collected during {what}");
}

static long Fibonacci(int n) => n < 2 ? n : Fibonacci(n - 1) + Fibonacci(n - 2);
static long Ping(int n) => n < 2 ? n : Pong(n - 1) + Ping(n - 2);
static long Pong(int n) => n < 2 ? 1 : Ping(n - 1) ^ Pong(n - 2);

static long Arrangements(int n)
{
    long sum = 1;
    for (int i = 0; i < n; i++) sum += Arrangements(i % 2 + n - 2) * i;
    return sum;
}
