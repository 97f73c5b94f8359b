// Overflows the stack that the argument names. What was written before must not be lost, though its line has no end.
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

Console.Write(args[0]);
switch (args[0])
{
    case "thread":
        new Thread(() => Console.Write(Down(0)), 100_000).Start();
        break;
    case "pool":
        Console.Write(await Task.Run(() => Down(0)));
        break;
    case "finalizer":
        for (int i = 0; i < 100; i++) _ = new LastAct(() => Console.Write(Down(0)));
        GC.Collect();
        GC.WaitForPendingFinalizers();
        break;
    case "native thread":
        Start start = _ => (nint)Down(0);
        pthread_create(out nint thread, 0, start, 0);
        pthread_join(thread, 0);
        GC.KeepAlive(start);
        break;
    case "buffers":
        Console.Write(await Task.Run(() => WithBuffer(300_000)));
        break;
    case "large frames":
        Console.Write(await Task.Run(() => WithLargeFrame(0)));
        break;
}

static long Down(long n) => n < 0 ? 0 : Down(n + 1) * 3 + Down(n + 2);

static int WithBuffer(int size)
{
    Span<byte> buffer = stackalloc byte[size];
    buffer[size % 7] = 1;
    return size < 0 ? 0 : WithBuffer(size + 1) * 3 + buffer[3];
}

// Each frame is larger than the guard below the stack.
static int WithLargeFrame(int n)
{
    Large large = default;
    large[n % 7] = 1;
    return n < 0 ? 0 : WithLargeFrame(n + 1) * 3 + large[3];
}

[DllImport("libc")] static extern int pthread_create(out nint thread, nint attributes, Start start, nint argument);
[DllImport("libc")] static extern int pthread_join(nint thread, nint result);

delegate nint Start(nint argument);
class LastAct(Action act) { ~LastAct() => act(); }
[InlineArray(200_000)] struct Large { byte first; }
