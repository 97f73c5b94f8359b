// After a peak, memory goes back to the system.
// The list never grows, since a stale word on the stack could keep an earlier array, and so all that it holds.
var kept = new List<long[]>(200_000);
for (int i = 0; i < 200_000; i++) kept.Add(Filled(new long[20 + i % 200]));
long peak = Environment.WorkingSet;
kept.Clear();
GC.Collect();
Console.WriteLine(peak - Environment.WorkingSet > 120 << 20);

static long[] Filled(long[] array)
{
    array[0] = array[^1] = 1;
    return array;
}
