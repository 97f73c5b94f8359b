// Run with a collection at every allocation.
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

Console.WriteLine($"freed memory is poisoned: {IsPoisoned()}");
Console.WriteLine($"hidden pointer: {SumFarOutside(100_000 + args.Length, 64 + args.Length)}");
Console.WriteLine($"callback: {SortWhileAllocating()}");

// A stale word may keep one of the arrays, so there are many.
static unsafe bool IsPoisoned()
{
    var disguised = new nint[50];
    for (int i = 0; i < disguised.Length; i++) disguised[i] = Disguised(new long[1000 + i * 100]);
    GC.Collect();
    return disguised.Count(address => *(byte*)~address == 0xDB) > disguised.Length / 2;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static nint Disguised(long[] array) { fixed (long* element = &array[500]) return ~(nint)element; }
}

// Strength reduction would leave only an address far outside the array.
[MethodImpl(MethodImplOptions.NoInlining)]
static long SumFarOutside(int shift, int length)
{
    var numbers = new int[length];
    Array.Fill(numbers, 1);
    long sum = 0;
    for (int i = shift; i < shift + length; i++) sum += numbers[i - shift] + i.ToString().Length;
    return sum;
}

// While C runs, the array, the delegate and what it captures are held only by frames below it.
static string SortWhileAllocating()
{
    string[] words = [.. "the quick brown fox jumps over one lazy dog".Split(' ')];
    int[] order = [.. Enumerable.Range(0, words.Length)];
    qsort(order, (nuint)order.Length, sizeof(int), (ref int a, ref int b) =>
        string.CompareOrdinal(words[a] = new string(words[a]), words[b] = new string(words[b])));
    return string.Join(' ', order.Select(index => words[index]));
}

[DllImport("libc")] static extern void qsort(int[] items, nuint count, nuint size, Order order);
delegate int Order(ref int a, ref int b);
