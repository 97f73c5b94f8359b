using System.Runtime.CompilerServices;
interface I { }
sealed class Sealed { }
class Gen<T> where T : class { }
struct S { }
ref struct R { }
class Req { public required int A { get; init; } }
record Rec(int A);
delegate void D(ref int x);
static class Ext { public static void Bump(this ref int x) { } public static void Amb(this int x) { } }
static class Ext2 { public static void Amb(this int x) { } }
unsafe class Program
{
    static void Constrained<T>(T x) where T : IDisposable { }
    static void Params(params int[] xs) { }
    static void In(in int x) { }
    static void Two(int a) { } static void Two(int a, int b, int c) { }
    void Inst() { }
    static int Get() => 0;
    static void G<T, U>(T t, U u, int i) where T : class
    {
        _ = (U)t; // error: CS0030
        _ = (int)u; // error: CS0030
        _ = (T)"s"; // error: CS0030
        _ = t == u; // error: CS0019
        _ = u == null;
        _ = u + u; // error: CS0019
        T x = u; // error: CS0029
        _ = new T(1); // error: CS0304
        _ = t as U; // error: CS0413
    }
    static void Main()
    {
        int x = 1; string s = ""; R r = default; int* p = null; void* v = p; double d = 1; int? n = 1;
        _ = 5.Where(q => true); // error: CS0411
        _ = s.Sum(); // error: CS1929
        5.Bump(); // error: CS1510
        x.Amb(); // error: CS0121
        Constrained(1); // error: CS0315
        Constrained<string>("s"); // error: CS0311
        Params(1, "a"); // error: CS1503
        Params(xs: 1, 2); // error: CS1501
        In(in 5); // error: CS8156
        In(out x); // error: CS1615
        Two(1, 2); // error: CS7036
        Inst(); // error: CS0120
        s.Concat("a", "b"); // error: CS0176
        string.Trim(); // error: CS0120
        _ = (I)new Sealed(); // error: CS0030
        _ = (I)new S(); // error: CS0030
        _ = (int[])new long[0]; // error: CS0030
        _ = (List<object>)new List<string>(); // error: CS0030
        object o = r; // error: CS0029
        _ = (object)p; // error: CS0030
        p = v; // error: CS0266
        _ = v + 1; // error: CS0242
        _ = p * 2; // error: CS0019
        _ = p + p; // error: CS0019
        v++; // error: CS0242
        p = 0; // error: CS0266
        D del = y => { }; // error: CS1676
        D del2 = (int y) => { }; // error: CS1676
        Action<int> ac = (ref int y) => { }; // error: CS1677
        Action ac2 = delegate (int y) { }; // error: CS1593
        Func<int> f = long () => 1; // error: CS8934
        Func<int, int, int> mixed = (a, int b) => 1; // error: CS0748
        Action many = Console.WriteLine; many(1); // error: CS1593
        Action<int> one = null; one(); // error: CS7036
        Action inst = Inst; // error: CS0120
        many += 1; // error: CS0029
        _ = Get == 1; // error: CS0019
        _ = Get + 1; // error: CS0019
        _ = !Get; // error: CS0023
        if (Get) { } // error: CS0428
        while (n) { } // error: CS0029
        _ = d << 1; // error: CS0019
        _ = x << 1L; // error: CS0019
        _ = ~d; // error: CS0023
        _ = true + true; // error: CS0019
        _ = 'a' == "a"; // error: CS0019
        _ = s < s; // error: CS0019
        Get()++; // error: CS1059
        5++; // error: CS1059
        x ??= 1; // error: CS0019
        s ??= 1; // error: CS0019
        _ = x > 0 ? null : null; // error: CS0173
        _ = x > 0 ? ref x : 1; // error: CS8326
        _ = x > 0 ? ref x : ref s; // error: CS8327
        _ = new Req(); // error: CS9035
        Req req = new(); // error: CS9035
        _ = new Rec(1) with { B = 1 }; // error: CS0117
        _ = s with { }; // error: CS8858
        _ = new { A = 1, A = 2 }; // error: CS0833
        _ = new[] { null }; // error: CS0826
        _ = new int["a"]; // error: CS0029
        _ = new int[1.5]; // error: CS0266
        _ = new List<int> { "a" }; // error: CS1503
        _ = new List<int> { { 1, 2 } }; // error: CS1501
        int[] arr = new(); // error: CS8752
        I iface = new(); // error: CS0144
        _ = new().ToString(); // error: CS8754
        _ = (a: 1, a: 2); // error: CS8127
        _ = (Item2: 1, 2); // error: CS8125
        var (t1, t2) = (1, 2); var tn = (1, null); // error: CS0815
        Span<long> sp = stackalloc int[1]; // error: CS8346
        _ = stackalloc string[1]; // error: CS0208
        const byte cb = 255 + 1; // error: CS0031
        const int neg = -int.MinValue; // error: CS0220
        const uint un = 0u - 1u; // error: CS0220
        const decimal dz = 1m / 0; // error: CS0020
        float fl = d; // error: CS0266
        decimal dm = 1.5; // error: CS0664
        long? nl = 1.5; // error: CS0266
        x = n; // error: CS0266
        ulong ul = -1L; // error: CS0031
        int fromLong = 1L; // error: CS0266
        int fromBig = 3000000000; // error: CS0266
        FormattableString fs = "a"; // error: CS0029
        delegate*<void> fp = &Get; // error: CS0407
        delegate*<int> fp2 = Get; // error: CS8787
        delegate*<int> fp3 = &Get; fp3(1); // error: CS8756
        Console.WriteLine(x, x); // error: CS1503
        Console.WritLine(x); // error: CS0117
        Math.Max(1m, 2.0); // error: CS1503
        Math.Round(1); // error: CS0121
        Math.Sqrt(1m); // error: CS1503
        var lam = () => null; // error: CS8917
        var grp = Console.WriteLine; // error: CS8917
        Func<Task<int>> al = async () => "s"; // error: CS0029
        Func<Task> al2 = async () => { return 1; }; // error: CS8031
        Action it = () => { yield break; }; // error: CS1621
    }
}
