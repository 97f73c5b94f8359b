struct Counter : IDisposable
{
    public int N;
    public void Increment() => N++;
    public void Dispose() => Console.WriteLine($"disposed at {N}");
}

class Holder
{
    public readonly Counter Frozen;
    public Counter Open;
    public Counter Property { get; }
    public Holder() => Frozen.Increment();
}

// Says when each of its members runs.
class Traced
{
    public static T Log<T>(string what, T value) { Console.Write(what + " "); return value; }
    public int Length => Log("length", 5);
    public int this[int i] { get => Log($"get{i}", i); set => Log($"set{i}={value}", 0); }
    public string Slice(int start, int count) => Log($"slice{start},{count}", "s");
    public int P { get => Log("P", 1); set => Log($"P={value}", 0); }
    public void Deconstruct(out int a, out long b) => (a, b) = Log("deconstruct", (1, 2));
}

class Program
{
    static void CopiesOfReadOnlyStructs(in Counter given)
    {
        var holder = new Holder();
        holder.Frozen.Increment();
        holder.Open.Increment();
        holder.Property.Increment();
        given.Increment();
        Console.WriteLine($"{holder.Frozen.N} {holder.Open.N} {holder.Property.N} {given.N}");
        using (var declared = new Counter()) declared.Increment();
        var outside = new Counter();
        using (outside) outside.Increment();
        foreach (var element in new Counter[1]) { element.Increment(); Console.WriteLine(element.N); }
    }

    static void IndicesAndRanges(Traced t)
    {
        Traced.Log("receiver", t)[^Traced.Log("index", 2)] += Traced.Log("value", 1);
        _ = t[Traced.Log("start", 1)..Traced.Log("end", 3)];
        _ = t[^3..];
        Range range = 1..^1;
        _ = t[range];
        Console.WriteLine();
    }

    static void Deconstruction(Traced t)
    {
        double d;
        object o;
        ((d, o), (Traced.Log("target", t).P, _)) = (Traced.Log("first", t), Traced.Log("second", t));
        var wide = (1, 2, 3, 4, 5, 6, 7, 8, nine: 9);
        wide.nine += wide.Item8;
        Console.WriteLine($"{d} {o} {wide}");
    }

    static void Main()
    {
        CopiesOfReadOnlyStructs(new Counter());
        IndicesAndRanges(new Traced());
        Deconstruction(new Traced());
    }
}
