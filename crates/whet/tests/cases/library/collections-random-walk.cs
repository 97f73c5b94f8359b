// Seeded random operations on each collection. A digest of everything visible, order included, must match .NET's.
using System.Collections;

ulong state = 1;
long digest = 0;
int Next(int bound) => (int)(((state = state * 6364136223846793005UL + 1442695040888963407UL) >> 33) % (ulong)bound);
void Note(long value) => digest = (digest * 131 + value + 7) % 1_000_000_007;
void Flag(bool value) => Note(value ? 1 : 0);
void All(IEnumerable<int> values) { foreach (int value in values) Note(value); Note(-1); }
int[] Some(int most, int bound) => Enumerable.Range(0, Next(most)).Select(_ => Next(bound)).ToArray();
void Walk(string name, int steps, Action step)
{
    for (int i = 0; i < steps; i++) step();
    Console.WriteLine(name + " " + digest);
    digest = 0;
    state = 1;
}

var map = new Dictionary<int, int>();
Walk("Dictionary", 3000, () =>
{
    int key = Next(200) * 1024 - 5000;
    switch (Next(40))
    {
        case 0: map.TrimExcess(); break;
        case 1: map = new(map); break;
        case < 20: map[key] = Next(9); break;
        default: Flag(map.Remove(key)); break;
    }
    Note(map.Capacity);
    All(map.Keys);
});

foreach (ISet<int> set in new ISet<int>[] { new HashSet<int>(), new SortedSet<int>() })
    Walk(set.GetType().Name, 2000, () =>
    {
        IEnumerable<int> other = Next(2) == 0 && set is HashSet<int> ? Some(30, 40) : new HashSet<int>(Some(30, 40));
        switch (Next(7))
        {
            case 0: set.UnionWith(other); break;
            case 1: set.IntersectWith(other); break;
            case 2: set.ExceptWith(other); break;
            case 3: set.SymmetricExceptWith(other); break;
            case 4: Flag(set.Add(Next(40))); break;
            case 5: Flag(set.Remove(Next(40))); break;
            default: All(new HashSet<int>(set) { 77, 78 }); break;
        }
        Flag(set.IsSubsetOf(other)); Flag(set.IsProperSubsetOf(other)); Flag(set.IsSupersetOf(other));
        Flag(set.IsProperSupersetOf(other)); Flag(set.Overlaps(other)); Flag(set.SetEquals(other));
        All(set);
    });

var tree = new SortedSet<int>();
Walk("views", 4000, () =>
{
    Flag(Next(5) < 3 ? tree.Add(Next(500)) : tree.Remove(Next(500)));
    int low = Next(500);
    var view = tree.GetViewBetween(low, low + Next(30));
    Note(view.Count); Note(view.Min); Note(view.Max);
    All(view.Reverse());
    if (Next(100) == 0) view.Clear();
});

var heap = new PriorityQueue<int, int>();
Walk("PriorityQueue", 3000, () =>
{
    switch (Next(60))
    {
        case 0: heap = new(Some(40, 99).Select(x => (x, x % 5))); break;
        case < 30: heap.Enqueue(Next(99), Next(6)); break;
        case < 35: Note(heap.EnqueueDequeue(Next(99), Next(6))); break;
        case < 40: Flag(heap.Remove(Next(99), out _, out _)); break;
        case < 45 when heap.Count > 0: Note(heap.DequeueEnqueue(Next(99), Next(6))); break;
        default: Flag(heap.TryDequeue(out int element, out _)); Note(element); break;
    }
    All(heap.UnorderedItems.Select(item => item.Element));
});

var queue = new Queue<int>();
Walk("Queue", 2000, () =>
{
    if (Next(50) == 0) queue.TrimExcess();
    if (Next(9) < 5) queue.Enqueue(Next(99));
    else Flag(queue.TryDequeue(out _));
    Note(queue.Capacity);
    All(queue.ToArray());
});

var table = new Hashtable();
Walk("Hashtable", 3000, () =>
{
    if (Next(3) > 0) table[Next(400) * 37] = 1;
    else table.Remove(Next(400) * 37);
    All(table.Keys.Cast<int>());
});

Walk("Sort", 150, () =>
{
    var list = Some(300, 100_000).Select(x => x - 50_000).ToList();
    list.Sort((a, b) => { Note(a); return (a & 15) - (b & 15); });
    All(list);
    double[] reals = [.. list.Select(x => x / 7.0), double.NaN, double.NegativeInfinity, 0.0, 0.0, Next(2) == 0 ? -0.0 : 1];
    list.Sort();
    All(list);
    Array.Sort(reals);
    All(reals.Select(x => double.IsNegative(x) ? (int)x - 1 : (int)x));
});

Walk("OrderBy", 150, () =>
{
    int[] values = Some(400, 5000);
    var ordered = values.OrderByDescending(x => x % 7 - 3).ThenBy(x => x / 1000 * 0.5).ThenByDescending(x => (x % 2, x % 3));
    All(ordered);
    All(ordered.Select(x => x + 1).Take(Next(9)));
    Note(ordered.FirstOrDefault()); Note(ordered.LastOrDefault()); Note(ordered.ElementAtOrDefault(Next(50)));
});

Walk("pipelines", 4000, () =>
{
    int[] values = Some(12, 9);
    IEnumerable<int> query = Next(4) switch { 0 => values, 1 => values.ToList(), 2 => new Stack<int>(values), _ => values.Where(_ => true) };
    for (int stages = Next(4); stages > 0; stages--)
    {
        int n = Next(8) - 1;
        query = Next(14) switch
        {
            0 => query.Where(x => x != n),
            1 => query.Select(x => x + n),
            2 => query.Skip(n),
            3 => query.Take(n),
            4 => query.SkipLast(n),
            5 => query.TakeLast(n),
            6 => query.Take(new Index(Next(8), Next(2) == 0)..new Index(Next(8), Next(2) == 0)),
            7 => query.Reverse(),
            8 => query.Concat(query).Append(n).Prepend(n),
            9 => query.OrderBy(x => x % 3),
            10 => query.GroupBy(x => x % 3).SelectMany(group => group),
            11 => query.Chunk(3).Select(chunk => chunk.Sum()),
            12 => query.Except([n]).Union(values),
            _ => query.LeftJoin(values, x => x, y => y + 1, (x, y) => x * y),
        };
    }
    All(query); All(query.ToArray());
    Note(query.Count()); Flag(query.Any()); Note(query.FirstOrDefault(-5)); Note(query.LastOrDefault(-5));
    Note(query.ElementAtOrDefault(Next(6) - 1)); Note(query.ElementAtOrDefault(^Next(6))); Note(query.DefaultIfEmpty().MaxBy(x => x % 4));
});

Walk("BitArray", 300, () =>
{
    var bits = new BitArray(Some(6, int.MaxValue)) { Length = Next(200) };
    bits.LeftShift(Next(80)).Not().RightShift(Next(80));
    var bytes = new byte[25];
    bits.CopyTo(bytes, 0);
    All(bytes.Select(b => (int)b));
    Flag(bits.HasAllSet()); Flag(bits.HasAnySet());
});
