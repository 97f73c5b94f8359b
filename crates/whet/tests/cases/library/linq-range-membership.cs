// Asking a range takes no walk through it.
int[] probes = [int.MinValue, -6, -5, int.MaxValue - 6, int.MaxValue - 5];
for (int i = 0; i < 3; i++) Console.WriteLine(string.Join(" ", probes.Select(Enumerable.Range(i - 5, int.MaxValue).Contains)));
