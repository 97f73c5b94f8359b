// Threads that each build and drop trees, lists, buffers and text, and keep a little of it in a shared table.
// args: 6000
using System.Collections.Concurrent;

int rounds = int.Parse(args[0]);
var kept = new ConcurrentDictionary<int, Tree>();
var sums = new long[4];
var threads = Enumerable.Range(0, sums.Length).Select(id => new Thread(() => sums[id] = Work(id))).ToList();
threads.ForEach(thread => thread.Start());
threads.ForEach(thread => thread.Join());
Console.WriteLine(string.Join(' ', sums));
Console.WriteLine($"kept {kept.Values.Sum(tree => tree.Count())}");

long Work(int id)
{
    var random = new Random(id);
    long sum = 0;
    for (int round = 0; round < rounds; round++)
    {
        var tree = Tree.Grow(8 + random.Next(3));
        sum += tree.Count();
        if (round % 8 == 0) kept[id * 1000 + random.Next(50)] = tree;

        var labels = new List<string>();
        for (int i = 0; i < 100; i++) labels.Add("item " + random.Next(100_000));
        sum += string.Join(",", labels).Length;
        for (int i = 0; i < 20; i++) sum += Checksum(new byte[200 + random.Next(2000)], i);
    }
    return sum;
}

static int Checksum(byte[] buffer, int seed)
{
    for (int i = 0; i < buffer.Length; i += 64) buffer[i] = (byte)(seed + i);
    return buffer[128] + buffer.Length;
}

record Tree(Tree Left, Tree Right)
{
    public static Tree Grow(int depth) => depth == 0 ? new(null, null) : new(Grow(depth - 1), Grow(depth - 1));
    public int Count() => Left is null ? 1 : 1 + Left.Count() + Right.Count();
}
