class Probe(int a, string b)
{
    public int A { get { Console.Write("A "); return a; } }
    public string B { get { Console.Write("B "); return b; } }
    public void Deconstruct(out int x, out string y) { Console.Write("D "); (x, y) = (a, b); }
}
class Special() : Probe(9, null);
enum Colour : byte { Red, Green = 200, Blue = 255 }
static class Program
{
    static bool Guard(string tag, bool result) { Console.Write(tag + " "); return result; }
    static string Classify(object o) => o switch
    {
        Probe { A: 1, B: "x" } => "one x",
        Probe { A: 1 or 2 or 3 } p when Guard("g1", p is Special) => "never",
        Probe { B: null } and not Special => "no b",
        Probe(> 5, var text) when Guard("g2", text is null) => "special",
        Probe(2, _) or Probe { A: < 0 } => "two or negative",
        Probe => "probe",
        int and (< 0 or > 9) => "big",
        int n => "digit " + n,
        null => "null",
        _ => "other",
    };
    static int Word(string s)
    {
        switch (s)
        {
            case "": return 0;
            case "if": case "in": return 1;
            case "is" when Guard("is", false): return -1;
            case "of": goto case "";
            case "for": return 3;
            case null: return 4;
            default: return 5;
        }
    }
    static string Wide(ulong n) => n switch { 0 => "0", 1 => "1", ulong.MaxValue => "max", 1UL << 63 => "top", _ => "?" };
    static string Named(Colour? c) => c switch { Colour.Red => "r", Colour.Green => "g", Colour.Blue => "b", null => "none", _ => "?" };
    static string Open<T>(T value) => value switch { int i => "int " + i, string { Length: var n } => "string " + n, null => "null", IComparable => "comparable", _ => "thing" };
    static string Pair(bool a, bool b) => (a, b) switch { (true, true) => "both", (false, false) => "neither", (true, _) => "left", _ => "right" };
    static void Main()
    {
        foreach (object o in new object[] { new Probe(1, "x"), new Probe(1, "y"), new Probe(2, "y"), new Probe(7, null), new Probe(7, ""), new Special(), 10, 3, null, "s" })
            Console.WriteLine(Classify(o));
        foreach (string s in new[] { "", "if", "in", "is", "it", "of", "for", "fox", null, "long" }) Console.Write(Word(s));
        Console.WriteLine();
        Console.WriteLine($"{Wide(1)} {Wide(ulong.MaxValue)} {Wide(1UL << 63)} {Wide(2)}");
        Console.WriteLine($"{Named(Colour.Green)} {Named(Colour.Blue)} {Named(null)} {Named((Colour)1)}");
        Console.WriteLine($"{Open(1)} {Open<int?>(2)} {Open<int?>(null)} {Open("abc")} {Open<object>(4)} {Open(1.5)} {Open(new Special())}");
        Console.WriteLine($"{Pair(true, true)} {Pair(true, false)} {Pair(false, true)} {Pair(false, false)}");
        double nan = double.NaN;
        Console.WriteLine($"{nan is double.NaN} {nan is < 0 or >= 0} {-0.0 is 0.0} {1.50m is 1.5m}");
    }
}
