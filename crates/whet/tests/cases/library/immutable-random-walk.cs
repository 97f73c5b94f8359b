// Seeded random operations on the immutable, frozen and concurrent collections, old versions and order included.
using System.Collections.Concurrent;
using System.Collections.Frozen;
using System.Collections.Immutable;

ulong state = 1;
long digest = 0;
int Next(int bound) => (int)(((state = state * 6364136223846793005UL + 1442695040888963407UL) >> 33) % (ulong)bound);
void Note(long value) => digest = (digest * 131 + value + 7) % 1_000_000_007;
void Flag(bool value) => Note(value ? 1 : 0);
void All(IEnumerable<int> values) { foreach (int value in values) Note(value); Note(-1); }
int[] Some(int most, int bound) => Enumerable.Range(0, Next(most)).Select(_ => Next(bound) - 5).ToArray();
void Walk<T>(T first, Func<T, T> step, Func<T, IEnumerable<int>> read)
{
    var versions = new List<T> { first };
    for (int i = 0; i < 600; i++) versions.Add(step(versions[Next(9) == 0 ? Next(versions.Count) : ^1]));
    foreach (T version in versions) All(read(version));
    Console.WriteLine(first.GetType().Name + " " + digest);
    (digest, state) = (0, 1);
}

foreach (IImmutableList<int> empty in new IImmutableList<int>[] { ImmutableList<int>.Empty, ImmutableArray<int>.Empty })
    Walk(empty, list =>
    {
        int index = Next(list.Count + 1), value = Next(30);
        Note(list.IndexOf(value)); Note(list.LastIndexOf(value));
        return Next(9) switch
        {
            0 => list.InsertRange(index, Some(9, 30)),
            1 => list.Remove(value),
            2 => list.RemoveRange(index, Next(Math.Min(4, list.Count - index + 1))),
            3 => list.RemoveAll(x => x == value),
            4 => list.RemoveRange(Some(4, 30)),
            5 when index < list.Count => list.SetItem(index, value),
            6 when index < list.Count => list.RemoveAt(index),
            _ => list.Insert(index, value),
        };
    }, list => list);

var colliding = EqualityComparer<int>.Create((a, b) => a == b, x => x / 3);
foreach (IImmutableSet<int> empty in new IImmutableSet<int>[] { ImmutableHashSet<int>.Empty, ImmutableHashSet.Create<int>(colliding), ImmutableSortedSet<int>.Empty })
    Walk(empty, set =>
    {
        int[] other = Some(20, 30);
        Flag(set.IsSubsetOf(other)); Flag(set.IsProperSupersetOf(other)); Flag(set.SetEquals(other)); Flag(set.Overlaps(other));
        return Next(6) switch
        {
            0 => set.Union(other),
            1 => set.Except(other),
            2 => set.Intersect(other),
            3 => set.SymmetricExcept(other),
            4 => set.Add(Next(30)),
            _ => set.Remove(Next(30)),
        };
    }, set => set is ImmutableHashSet<int> hashed && hashed.KeyComparer == colliding ? set.Order() : set);

foreach (IImmutableDictionary<int, int> empty in new IImmutableDictionary<int, int>[] { ImmutableDictionary<int, int>.Empty, ImmutableSortedDictionary<int, int>.Empty })
    Walk(empty, map =>
    {
        Note(map.GetValueOrDefault(Next(60), -3));
        var changed = Next(3) > 0 ? map.SetItem(Next(60) - 9, Next(3)) : map.RemoveRange(Some(3, 60));
        Flag(ReferenceEquals(map, changed));
        return changed;
    }, map => map.Keys.Concat(map.Values));

Walk(ImmutableQueue<int>.Empty, queue => queue.IsEmpty || Next(5) < 3 ? queue.Enqueue(Next(99)) : queue.Dequeue(), queue => queue);

var builder = ImmutableList.Create(5, 3, 9).ToBuilder();
var before = builder.ToImmutable();
builder.Sort();
builder.Add(builder.BinarySearch(9));
Console.WriteLine($"{string.Join(",", before)} {string.Join(",", builder)} {builder.RemoveAll(x => x > 4)} {builder.Remove(7)}");
var tally = ImmutableSortedDictionary.CreateBuilder<string, int>(StringComparer.OrdinalIgnoreCase);
foreach (string word in "b A a c B a".Split()) tally[word] = tally.GetValueOrDefault(word) + 1;
Console.WriteLine(string.Join(" ", tally.ToImmutable()));
ImmutableArray<int> array = [3, .. before];
Console.WriteLine($"{array is [3, 5, ..]} {string.Join(",", array[1..].Sort().AddRange(1, 2))} {array.Sum()} {array.AsSpan().Length}");

var frozen = before.ToFrozenDictionary(x => x, x => x * x);
FrozenSet<string> names = ["a", "b", "a"];
Console.WriteLine($"{frozen[9]} {frozen.ContainsKey(4)} {frozen.Values.Sum()} {frozen.GetValueOrDefault(3)} {names.Count} {names.Contains("b")}");

var shared = new ConcurrentDictionary<int, int>();
var threads = Enumerable.Range(0, 4).Select(n => new Thread(() =>
{
    for (int i = 0; i < 3000; i++) shared.AddOrUpdate(i % 500, 1, (_, old) => old + 1);
    for (int i = 0; i < 300; i++) { shared.TryAdd(1000 * (n + 1) + i, i); shared.TryRemove(1000 * (n + 1) + i / 2, out _); }
})).ToList();
threads.ForEach(thread => thread.Start());
threads.ForEach(thread => thread.Join());
Console.WriteLine($"{shared.Count} {shared.Values.Sum()} {shared[499]}");
Console.WriteLine(string.Join(" ", new ConcurrentDictionary<int, char> { [7] = 'a', [2] = 'b', [30] = 'c' }));
