using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Frozen;
using System.Collections.Immutable;
using static Inputs;

static class Collections
{
    record struct Point(int X, int Y);

    public static void AddTo(Suite suite)
    {
        suite.Add("arrays: Sort", n => With(Integers(n), values => Sorted([.. values], Array.Sort)));
        suite.Add("arrays: Sort by a comparison", n => With(Integers(n), values => Sorted([.. values], copy => Array.Sort(copy, (a, b) => b.CompareTo(a)))));
        suite.Add("arrays: Sort doubles", n => With(Reals(n), values => (long)Sorted([.. values], Array.Sort)));
        suite.Add("arrays: IndexOf", n => With(Integers(n), values => Array.IndexOf(values, -1)));
        suite.Add("arrays: IndexOf a byte", n => With(Bytes(n), bytes => bytes.AsSpan().IndexOf((byte)0)));
        suite.Add("arrays: Reverse and Fill", n => With(Integers(n), values => { Array.Fill(values, 3); Array.Reverse(values); return values[0]; }));
        suite.Add("arrays: SequenceEqual", n => With((Integers(n), Integers(n)), pair => pair.Item1.AsSpan().SequenceEqual(pair.Item2) ? 1 : 0));
        suite.Add("arrays: BinarySearch", n => With(Integers(n).Order().ToArray(), sorted => Each(sorted, value => Array.BinarySearch(sorted, value))()));

        suite.Add("List: Add and RemoveAll", n => With(Integers(n), values => Filled(new List<int>(), values).RemoveAll(int.IsOddInteger)));
        suite.Add("List: Contains a string", n => With(Words(n).ToList(), words => words.Contains("antelope") ? 1 : 0));
        suite.Add("LinkedList", n => With(Integers(n), values => Filled(new LinkedList<int>(), values).Count));
        suite.Add("Queue and Stack", n => With(Integers(n), QueueAndStack));
        suite.Add("PriorityQueue", n => With(Integers(n), Heap));
        suite.Add("BitArray", n => With(new BitArray(Integers(n)), bits => new BitArray(bits).Not().Xor(bits)[3] ? 1 : 0));
        suite.Add("HashSet", n => With(Integers(n), values => Filled(new HashSet<int>(), values).Count));
        suite.Add("HashSet: set operations", n => With(Integers(n), values => { var set = values.ToHashSet(); set.IntersectWith(values[(n / 2)..]); return set.Count; }));
        suite.Add("SortedSet", n => With(Integers(n), values => Filled(new SortedSet<int>(), values).Max));
        suite.Add("Dictionary: of ints", n => With(Integers(n), keys => Tally(new Dictionary<int, int>(), keys)));
        suite.Add("Dictionary: of strings", n => With(Words(n), keys => Tally(new Dictionary<string, int>(), keys)));
        suite.Add("Dictionary: ignoring case", n => With(Words(n), keys => Tally(new Dictionary<string, int>(StringComparer.OrdinalIgnoreCase), keys)));
        suite.Add("Dictionary: of records", n => With(Array.ConvertAll(Integers(n), i => new Point(i % 100, i / 10_000)), keys => Tally(new Dictionary<Point, int>(), keys)));
        suite.Add("Dictionary: of tuples", n => With(Array.ConvertAll(Integers(n), i => (i % 100, i / 10_000)), keys => Tally(new Dictionary<(int, int), int>(), keys)));
        suite.Add("SortedDictionary", n => With(Integers(n), keys => Tally(new SortedDictionary<int, int>(), keys)));
        suite.Add("SortedList", n => With(Array.ConvertAll(Integers(n), i => i % 1000), keys => Tally(new SortedList<int, int>(), keys)));
        suite.Add("Hashtable", n => With(Words(n), words => { var table = new Hashtable(); foreach (string word in words) table[word] = word; return table.Count; }));

        suite.Add("immutable: list", n => With(Integers(n), values => values.Aggregate(ImmutableList<int>.Empty, (list, value) => list.Add(value)).Sum(value => (long)value)));
        suite.Add("immutable: dictionary", n => With(Integers(n), keys => keys.Aggregate(ImmutableDictionary<int, int>.Empty, (map, key) => map.SetItem(key, 1)).Count));
        suite.Add("immutable: sorted set", n => With(Integers(n), values => values.Aggregate(ImmutableSortedSet<int>.Empty, (set, value) => set.Add(value)).Count));
        suite.Add("immutable: look-up", n => Probe(Integers(n), Integers(n).ToImmutableHashSet().Contains));
        suite.Add("immutable: array", n => With(Integers(n), values => values.ToImmutableArray().Add(1).SetItem(0, 2).Length));
        suite.Add("frozen: look up ints", n => Probe(Integers(n), Integers(n).ToFrozenSet().Contains));
        suite.Add("frozen: look up strings", n => Probe(Words(n), Words(n).Distinct().ToFrozenDictionary(word => word).ContainsKey));
        suite.Add("concurrent: dictionary", n => With(Integers(n), keys => { var map = new ConcurrentDictionary<int, int>(); return Each(keys, key => map.AddOrUpdate(key % 5000, 1, (_, count) => count + 1))(); }));
        suite.Add("concurrent: look-up", n => Probe(Words(n), new ConcurrentDictionary<string, int>(Words(n).CountBy(word => word)).ContainsKey));
        suite.Add("concurrent: queue", n => Through(new ConcurrentQueue<int>(), Integers(n)));
        suite.Add("concurrent: stack", n => Through(new ConcurrentStack<int>(), Integers(n)));
        suite.Add("concurrent: bag", n => Through(new ConcurrentBag<int>(), Integers(n)));
        suite.Add("concurrent: BlockingCollection", n => With((new BlockingCollection<int>(), Integers(n)), input => Each(input.Item2, value => { input.Item1.Add(value); return input.Item1.Take(); })()));
    }

    static Func<long> Probe<T>(T[] keys, Func<T, bool> contains) => Each(keys, key => contains(key) ? 1 : 0);

    static T Sorted<T>(T[] values, Action<T[]> sort)
    {
        sort(values);
        return values[0];
    }

    static T Filled<T>(T collection, int[] values) where T : ICollection<int>
    {
        foreach (int value in values) collection.Add(value);
        return collection;
    }

    static long Tally<T>(IDictionary<T, int> counts, T[] keys)
    {
        foreach (T key in keys) counts[key] = counts.TryGetValue(key, out int count) ? count + 1 : 1;
        return counts.Count;
    }

    static long QueueAndStack(int[] values)
    {
        var (queue, stack, sum) = (new Queue<int>(), new Stack<int>(), 0L);
        foreach (int value in values) queue.Enqueue(value);
        while (queue.TryDequeue(out int value)) stack.Push(value);
        while (stack.Count > 0) sum = sum * 3 + stack.Pop();
        return sum;
    }

    static long Heap(int[] values)
    {
        var (heap, sum) = (new PriorityQueue<int, int>(), 0L);
        foreach (int value in values) heap.Enqueue(value, value);
        while (heap.Count > 0) sum = sum * 3 + heap.Dequeue();
        return sum;
    }

    static Func<long> Through(IProducerConsumerCollection<int> collection, int[] values) => () =>
    {
        long sum = 0;
        foreach (int value in values) collection.TryAdd(value);
        while (collection.TryTake(out int value)) sum += value;
        return sum;
    };
}
