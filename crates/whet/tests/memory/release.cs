// After a peak, memory goes back to the system.
var kept = new List<long[]>();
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
