using System.Collections;

struct Walker
{
    public int At;
    public IEnumerable<int> Steps(int count) { while (count-- > 0) yield return At++; }
}
class Tree<T>(T value, params Tree<T>[] children)
{
    public IEnumerator<T> GetEnumerator()
    {
        yield return value;
        foreach (var child in children) foreach (T below in child) yield return below;
    }
}
static class Program
{
    static IEnumerable Loose() { yield return 1; yield return "two"; }
    static IEnumerable<Func<int>> Captures(int start)
    {
        for (int i = 0; i < 2; i++) { int copy = start++; yield return () => copy * 10 + start; }
    }
    static IEnumerable<string> Handlers()
    {
        for (int i = 0; i < 3; i++)
        {
            string note;
            try
            {
                try { note = "ok " + 6 / i; } catch (DivideByZeroException) when (i == 0) { note = "caught"; }
                yield return note;
                if (i == 1) continue;
                yield return "again";
            }
            finally { Console.Write($"<{i}> "); }
        }
    }
    static IEnumerable<int> Angry()
    {
        try { try { yield return 1; } finally { throw new FormatException("inner"); } }
        finally { Console.Write("outer "); }
    }
    static void Main()
    {
        var walker = new Walker { At = 5 };
        var steps = walker.Steps(2);
        walker.At = 50;
        foreach (int a in steps) foreach (int b in steps) Console.Write($"{a}{b} ");
        Console.WriteLine(walker.At);
        foreach (char c in new Tree<char>('a', new('b', new Tree<char>('c')), new('d'))) Console.Write(c);
        foreach (object o in Loose()) Console.Write(o);
        Console.WriteLine();
        foreach (var f in new List<Func<int>>(Captures(1))) Console.Write(f() + " ");
        foreach (string s in Handlers()) Console.Write(s + " ");
        Console.WriteLine();
        var angry = Angry().GetEnumerator();
        angry.MoveNext();
        try { angry.Dispose(); } catch (FormatException e) { Console.WriteLine($"{e.Message} {angry.MoveNext()} {angry.Current}"); }
        var once = Captures(0);
        Console.WriteLine($"{ReferenceEquals(once, once.GetEnumerator())} {ReferenceEquals(once, once.GetEnumerator())}");
    }
}
