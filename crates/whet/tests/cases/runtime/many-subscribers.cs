long sum = 0;
Action<int> all = null;
for (int i = 0; i < 300_000; i++) all += amount => sum += amount;
all(2);
Console.WriteLine($"{sum} {all.GetInvocationList().Length}");

// Lists that grow from one another stay apart.
Action a = () => Console.Write('a'), b = () => Console.Write('b'), c = () => Console.Write('c');
Action stem = a + b + c, left = stem + a, right = stem + b, both = left + right, less = both - (c + a + a);
foreach (Action list in new[] { stem, left, right, both, less, stem + (b + c), right - b })
{
    list();
    Console.WriteLine($" {list == stem} {list.GetInvocationList().Length}");
}
