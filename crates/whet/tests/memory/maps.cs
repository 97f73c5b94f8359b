// Prints the process's pages from inside a callback, once some code has become hot.
using System.Runtime.InteropServices;

long sum = 0;
for (int i = 0; i < 1_000_000; i++) sum += i;
qsort([2, 1], 2, sizeof(int), (_, _) =>
{
    Console.Write(File.ReadAllText("/proc/self/maps"));
    return Math.Sign(sum);
});

[DllImport("libc")] static extern void qsort(int[] items, nuint count, nuint size, Order order);
delegate int Order(nint a, nint b);
