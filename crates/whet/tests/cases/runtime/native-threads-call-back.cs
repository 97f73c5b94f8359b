// Threads that C started call managed code, allocate through collections, and end.
using System.Runtime.InteropServices;

unsafe
{
    for (int round = 0; round < 3; round++)
    {
        var threads = new nint[4];
        for (int i = 0; i < threads.Length; i++) pthread_create(out threads[i], 0, &Worker.Run, i + 1);
        GC.Collect();
        foreach (nint thread in threads)
        {
            pthread_join(thread, out nint result);
            Console.Write(result + " ");
        }
        GC.Collect();
        Console.WriteLine();
    }
}

[DllImport("libc")]
static extern unsafe int pthread_create(out nint thread, nint attributes, delegate* unmanaged<nint, nint> run, nint argument);

[DllImport("libc")]
static extern int pthread_join(nint thread, out nint result);

static class Worker
{
    [ThreadStatic]
    static List<string> kept;

    [UnmanagedCallersOnly]
    public static nint Run(nint step)
    {
        kept ??= [];
        for (int i = 0; i < 2000; i++)
        {
            string text = new('x', (int)step + i % 900);
            if (i % 100 == 0) kept.Add(text);
            if (i % 700 == 0) GC.Collect();
        }
        return kept.Sum(text => text.Count(c => c == 'x'));
    }
}
