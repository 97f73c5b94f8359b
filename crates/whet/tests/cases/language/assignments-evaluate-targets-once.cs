interface ICounter { int N { get; set; } int Bump(int by); }
struct Value : ICounter { public int N { get; set; } public int Bump(int by) => N += by; public override string ToString() => "v" + N++; }
class Shared : ICounter { public int N { get; set; } public int Bump(int by) => N += by; public Value Inner; public int? Maybe; }
static class Program
{
    static T L<T>(string tag, T value) { Console.Write(tag + " "); return value; }
    static string Generic<T>(T first, T second) where T : ICounter
    {
        T current = first;
        current.N += (current = second).N + 1;
        current = first;
        current?.Bump(10);
        return $"{first.N} {second.N} {current.N}";
    }
    static int Three(int a, int b, int c) => a * 100 + b * 10 + c;
    static int Peek(in int value, int _) => value;
    static void Try(Action a) { try { a(); } catch (Exception e) { Console.WriteLine(e.GetType().Name); } }
    static void Main()
    {
        Console.WriteLine(Generic(new Value(), new Value { N = 5 }) + ", " + Generic(new Shared(), new Shared { N = 5 }));
        int i = 1;
        Console.WriteLine($"{Three(c: i, a: ++i, b: i++)} {Peek(i, i = 7)} {Peek(i + 0, i = 8)}");
        var values = new Value[2];
        i = 0;
        values[i++].N += i++;
        values[i - 1].Bump(i = 1);
        Console.WriteLine($"{values[0].N} {values[1].N} " + values[0] + values[0]);
        Shared none = null, some = new();
        Try(() => none.Inner.N = L("late", true) ? 1 : 0);
        Try(() => values[2].N = L("late", true) ? 1 : 0);
        Try(() => none.Maybe = L("early", true) ? 1 : 0);
        Try(() => (values[2], i) = (L("late", new Value()), 1));
        Console.WriteLine($"{L("s", some).Maybe ??= L("a", 3)} {L("s", some).Maybe ??= L("b", 4)} {some.Maybe++} {some.Maybe}");
        int x = 1, y = 2;
        ref int r = ref x;
        r += (r = ref y) + 10;
        (x > y ? ref x : ref y) *= 2;
        Console.WriteLine($"{x} {y}");
        object[] covariant = new string[] { "a" };
        covariant[0] += "b";
        byte small = 250;
        small += 10;
        var grid = new int[2, 3];
        grid[i = 1, ++i] += 4;
        foreach (int cell in grid) Console.Write(cell);
        Console.WriteLine($" {covariant[0]} {small} {new { A = 1 }.GetHashCode()} {new { A = 1, B = (string)null }}");
        bool?[] truths = [true, false, null];
        foreach (bool? a in truths) foreach (bool? b in truths) Console.Write($"{a & b}/{a | b} ");
        Console.WriteLine();
    }
}
