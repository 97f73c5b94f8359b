// Runs the asynchronous and parallel query operators, and the untyped collections, on generated inputs.
using System.Collections;
using System.Collections.Frozen;
using System.Collections.Immutable;
using System.Collections.Specialized;

var probe = new Probe(args.Length > 0);
int[] Numbers(int most) => [.. Enumerable.Range(0, probe.Below(most + 1)).Select(_ => probe.Below(12))];
static string Show<T>(IEnumerable<T> items) => string.Join(",", items);
static string All<T>(IAsyncEnumerable<T> items) => Show(items.ToListAsync().AsTask().Result);
static T Wait<T>(ValueTask<T> task) => task.AsTask().GetAwaiter().GetResult();

probe.Group("asynchronous", 240, () =>
{
    int[] left = Numbers(6), right = Numbers(4);
    var (a, b, n) = (left.ToAsyncEnumerable(), right.ToAsyncEnumerable(), probe.Below(5) - 1);
    Func<object>[] queries =
    [
        () =>
            All(a.OrderBy(x => x % 3).ThenByDescending(async (x, _) => x)) + All(a.OrderDescending())
                + All(a.Reverse()),
        () =>
            All(a.GroupBy(x => x % 3, x => -x, (key, group) => $"{key}:{Show(group)}")) + All(a.CountBy(x => x / 4))
                + All(a.AggregateBy(x => x % 2, "", (all, x) => all + x)),
        () =>
            All(a.Join(b, x => x % 4, y => y % 4, (x, y) => (x, y))) + All(a.LeftJoin(b, x => x, y => y, (x, y) =>
                (x, y))) + All(a.RightJoin(b, x => x, y => y, (x, y) => (x, y))),
        () => All(a.Union(b)) + All(a.Intersect(b)) + All(a.ExceptBy(b, x => x / 2)) + All(a.DistinctBy(x => x % 3)),
        () =>
            All(a.TakeLast(n)) + All(a.SkipLast(n)) + All(a.Take(1..^1)) + All(a.Take(^3..4))
                + All(a.SkipWhile((x, i) => x > i)) + All(a.TakeWhile(x => x > 3).DefaultIfEmpty(-1)),
        () => All(from x in a from y in right where x > y select x - y) + All(a.Zip(b, a)),
        () =>
            $"{Wait(a.SumAsync())} {Wait(a.Select(x => x > 5 ? x : (int?)null).AverageAsync())} "
                + $"{Wait(a.SequenceEqualAsync(b))} {Wait(a.LastOrDefaultAsync(x => x > 8, -1))}",
        () => Wait(a.Select(x => x / 3f).AverageAsync()),
        () => Wait(a.MaxByAsync(x => x % 4)),
        () => Wait(a.MinAsync()),
        () => Wait(a.ElementAtAsync(n)),
        () => Wait(a.SingleAsync(x => x > 6)),
        () => Wait(a.AggregateAsync((x, y) => x - y)),
    ];
    foreach (var (index, query) in queries.Index()) probe.Note($"{index} {Show(left)} {Show(right)} {n}", query);
});

probe.Group("parallel", 120, () =>
{
    int[] items = Numbers(probe.Pick(3, 200));
    var query = (probe.Below(2) == 0 ? items : items.Where(_ => true)).AsParallel().AsOrdered();
    Func<object>[] queries =
    [
        () =>
            Show(query.Where(x => x > 3).Select((x, i) => x * i).SelectMany(x => new[] { x, -x }).Skip(2).Take(9)
                .Reverse()),
        () =>
            $"{query.Sum(x => x * 2L)} {query.Count(x => x > 5)} {query.Average(x => (int?)x)} "
                + $"{query.Aggregate(0, (sum, x) => sum + x, (x, y) => x + y, sum => -sum)}",
        () => Show(query.GroupBy(x => x % 3, (key, group) => (key, group.Count())).OrderBy(pair => pair.key).ToArray()),
        () =>
            query.Select(x => x + int.MaxValue - 12).Take(items.Length < 4 ? 3 : 0).Where(_ => false)
                .FirstOrDefault(x => x > 0),
        () => query.Take(1).Select(x => 1 / (x % 2)).ToList().Count,
    ];
    foreach (var (index, run) in queries.Index()) probe.Note($"{index} {items.Length}", run);
});

probe.Group("untyped", 600, () =>
{
    var whole = new ArrayList(Numbers(6));
    int kind = probe.Below(5), operation = probe.Below(7), at = probe.Below(3);
    probe.Note($"{Show(whole.ToArray())} {kind} {operation} {at}", () =>
    {
        ArrayList view = kind switch
        {
            0 => ArrayList.ReadOnly(whole),
            1 => ArrayList.FixedSize(whole),
            2 => ArrayList.Synchronized(whole),
            3 => ArrayList.Adapter(whole),
            _ => whole.GetRange(whole.Count / 3, whole.Count / 2),
        };
        Action[] changes = [() => view.Add(99), () => view.Sort(), () => view.Reverse(), () => view.Remove(3), () =>
            view.Clear(), () => view.Insert(at, 7), () => view[at] = -1];
        try { changes[operation](); }
        catch (ArgumentOutOfRangeException) { return "out of range"; }
        return $"{Show(view.Cast<int>())} {Show(whole.ToArray())} {view.IndexOf(7)} {view.IsFixedSize} "
            + $"{view.IsReadOnly} {view.IsSynchronized}";
    });
    int[] keys = Numbers(20);
    foreach (IDictionary map in new IDictionary[] { new OrderedDictionary(), new ListDictionary(),
        new HybridDictionary(), Hashtable.Synchronized([]), SortedList.Synchronized([]) })
    {
        probe.Note($"{map.GetType().Name[^5..]} {Show(keys)}"[5..], () =>
        {
            foreach (int key in keys) map[key] = map.Count;
            map.Remove(3);
            return Show(map.Keys.Cast<int>()) + " " + Show(map.Values.Cast<int>());
        });
    }
    var section = BitVector32.CreateSection((short)(1 + probe.Below(300)),
        BitVector32.CreateSection((short)(1 + probe.Below(9))));
    probe.Note("bits", () => $"{section} {new BitVector32((int)probe.Bits()) { [section] = 5, [1] = true }}");
    var frozen = keys.Distinct().ToFrozenDictionary(key => $"{key}");
    probe.Note("frozen", () => (frozen.GetAlternateLookup<ReadOnlySpan<char>>().TryGetValue("x7".AsSpan(1),
        out int found), found, frozen.Keys.ToFrozenSet().GetAlternateLookup<ReadOnlySpan<char>>().Contains("10")));
    var counts = ImmutableDictionary<int, int>.Empty;
    foreach (int key in keys) ImmutableInterlocked.AddOrUpdate(ref counts, key, 1, (_, old) => old + 1);
    probe.Note("immutable", () =>
        $"{ImmutableInterlocked.TryRemove(ref counts, 3, out int removed)} {removed} {Show(counts)} "
            + $"{keys.ToImmutableArray().Aggregate((x, y) => x ^ y)}");
});

/// <summary>
/// Draws inputs from a fixed sequence, and prints a digest of each group of results. With an argument, it draws more
/// and prints them all.
/// </summary>
class Probe(bool verbose)
{
    ulong state = 1, digest;

    public ulong Bits()
    {
        state = state * 6364136223846793005UL + 1442695040888963407UL;
        return (state ^ state >> 29) * 0xBF58476D1CE4E5B9UL;
    }

    public int Below(int limit) => (int)((Bits() >> 33) % (ulong)limit);

    public T Pick<T>(params T[] choices) => choices[Below(choices.Length)];

    public string Text(int most, params string[] pieces)
    {
        string text = "";
        for (int count = Below(most + 1); count > 0; count--) text += Pick(pieces);
        return text;
    }

    public void Note(string input, Func<object> compute)
    {
        string result;
        try { result = "" + compute(); }
        catch (Exception e) { result = e.GetType().Name + ": " + e.Message; }
        if (verbose) Console.WriteLine(input + " -> " + result);
        foreach (char c in result + "\n") digest = digest * 1099511628211UL + c;
    }

    public void Group(string name, int rounds, Action round)
    {
        (state, digest) = (1, 0);
        for (int i = 0; i < (verbose ? rounds : rounds / 6); i++) round();
        Console.WriteLine($"{name}: {digest:x16}");
    }
}
