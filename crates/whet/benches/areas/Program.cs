// Times each area of the class library, on a small input and a large one.
// Usage: areas PASSES [PART OF A NAME...]. A line of output is a name, nanoseconds for one call, and the call's result.
using System.Runtime.InteropServices;

var suite = new Suite(args[1..]);
Text.AddTo(suite);
Numbers.AddTo(suite);
Collections.AddTo(suite);
Queries.AddTo(suite);
Systems.AddTo(suite);
suite.Run(int.Parse(args[0]));

/// <summary>Makes an input of some size, and gives the work to do on it. The work returns a digest of its results.</summary>
delegate Func<long> Workload(int size);

class Suite(string[] filters)
{
    const int Small = 16, Large = 20_000;
    const long SampleMicroseconds = 5_000;

    readonly List<(string Name, Func<long> Work)> entries = [];

    public void Add(string name, Workload prepare)
    {
        if (filters.Length > 0 && !filters.Any(name.Contains)) return;
        entries.Add(($"{name}, small", prepare(Small)));
        entries.Add(($"{name}, large", prepare(Large)));
    }

    /// <summary>The best pass counts. The pause after each lets .NET move what is hot to its next tier.</summary>
    public void Run(int passes)
    {
        var best = entries.ConvertAll(_ => double.MaxValue);
        for (int pass = 0; pass < passes; pass++)
        {
            for (int i = 0; i < entries.Count; i++) best[i] = Math.Min(best[i], Sample(entries[i].Work));
            Thread.Sleep(200);
        }
        foreach (var ((name, work), nanoseconds) in entries.Zip(best)) Console.WriteLine($"{name}\t{nanoseconds:F1}\t{work()}");
    }

    static double Sample(Func<long> work)
    {
        long start = ProcessorMicroseconds(), calls = 0, spent;
        do
        {
            for (long goal = calls + calls / 2 + 1; calls < goal; calls++) work();
        }
        while ((spent = ProcessorMicroseconds() - start) < SampleMicroseconds);
        return spent * 1000.0 / calls;
    }

    [DllImport("libc", EntryPoint = "clock")]
    static extern long ProcessorMicroseconds();
}

static class Inputs
{
    public static int[] Integers(int count) => Draw(count, random => random.Next(1_000_000));
    public static double[] Reals(int count) => Draw(count, random => random.NextDouble() * 1000);
    public static string[] Words(int count) => Draw(count, Word);
    public static string Prose(int words) => string.Join(' ', Words(words));
    public static byte[] Bytes(int words) => System.Text.Encoding.UTF8.GetBytes(Prose(words));

    /// <summary>The usual workload: one operation on each of some values.</summary>
    public static Func<long> Each<T>(T[] values, Func<T, long> operation) => () =>
    {
        long sum = 0;
        foreach (T value in values) sum += operation(value);
        return sum;
    };

    public static Func<long> With<T>(T input, Func<T, long> work) => () => work(input);

    static string Word(Random random)
    {
        string[] syllables = ["an", "ter", "o", "Mi", "sa", "ble", "qu", "in", "Ro", "de", "li", "ght", "us", "e", "ka", "zon"];
        return string.Concat(Enumerable.Range(0, 1 + random.Next(4)).Select(_ => syllables[random.Next(syllables.Length)]));
    }

    static T[] Draw<T>(int count, Func<Random, T> next)
    {
        var random = new Random(count);
        return [.. Enumerable.Range(0, count).Select(_ => next(random))];
    }
}
