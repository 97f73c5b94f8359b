using System.Runtime.CompilerServices;
class A { public static implicit operator A(Func<int> f) => null; }
class B { public static implicit operator int(B b) => 0; public static implicit operator uint(B b) => 0; }
class P { private P(int x) { } public P() { } public int this[int i] => 0; public static int S; public int F; public void M() { } public event Action E; }
struct S { public int X; }
enum E { A }
static class Ext { public static void OnInt(this int x) { } public static void Gen<T>(this List<T> x) { } public static void Two(this string s, int a) { } }
class Program
{
    static int Over(int x) => x;
    static int Over(string x) => 0;
    static void Take(Func<int, int> f) { }
    static void TakeInt(int f) { }
    static void Opt(int a, int b = 0) { }
    static void Gen<T>(T a, T b) { }
    static void Out(out int x) { x = 0; }
    static void Void() { }
    S Prop { get; set; }
    static void Main()
    {
        int x = 1; byte b = 1; string s = ""; object o = null; ulong ul = 1; long l = 1; decimal m = 1; int? n = 1;
        _ = x / 0;
        _ = m / 0;
        A a = () => 1; // error: CS1660
        var a2 = (A)(() => 1);
        long big = new B(); // error: CS0457
        b += 1000; // error: CS0031
        b += x; // error: CS0266
        x += 1.5; // error: CS0266
        s -= "a"; // error: CS0019
        _ = -ul; // error: CS0023
        _ = ul * x; // error: CS0034
        _ = ul == x; // error: CS0034
        _ = ul & x; // error: CS0019
        _ = null + null; // error: CS0034
        _ = default == default; // error: CS8315
        _ = x + default; // error: CS8310
        _ = x ?? 1; // error: CS0019
        _ = s ?? 1; // error: CS0019
        _ = s == new P(); // error: CS0019
        _ = new S() == null; // error: CS0019
        _ = x == null;
        _ = E.A + E.A; // error: CS0019
        _ = (1, 2) == (1, 2, 3); // error: CS8384
        s++; // error: CS0023
        _ = n && true; // error: CS0019
        Take((a, c) => 1); // error: CS1593
        Take(a => "s"); // error: CS0029
        Take(a => { }); // error: CS1643
        Take(a => a.Nope); // error: CS1061
        Take((string a) => 1); // error: CS1678
        Take(Void); // error: CS1503
        TakeInt(() => 1); // error: CS1660
        TakeInt(Over); // error: CS1503
        TakeInt([1]); // error: CS9174
        TakeInt(null); // error: CS1503
        TakeInt(Void()); // error: CS1503
        Opt(b: 1); // error: CS7036
        Opt(b: 1, 2); // error: CS8323
        Opt(a: 1, a: 2); // error: CS1740
        Opt<int>(1); // error: CS0308
        Gen<int, int>(1, 2); // error: CS0305
        Gen(1, "a"); // error: CS0411
        Gen(null, null); // error: CS0411
        Over(); // error: CS1501
        Over(1.5); // error: CS1503
        Out(out long w); // error: CS1503
        Out(x); // error: CS1620
        Out(in x); // error: CS1620
        s.OnInt(); // error: CS1929
        s.Gen(); // error: CS0411
        x.Two(); // error: CS7036
        s.Two(); // error: CS7036
        s.Length(); // error: CS1955
        x(); // error: CS0149
        new P(1); // error: CS0122
        _ = new P()["a"]; // error: CS1503
        _ = new P()[1, 2]; // error: CS1501
        _ = new P { S = 1 }; // error: CS1914
        _ = new P { M = 1 }; // error: CS1913
        _ = new P { Nope = 1 }; // error: CS0117
        _ = new P { F = 1, 2 }; // error: CS0747
        _ = new Program { Prop = { X = 1 } }; // error: CS1918
        _ = new Action(); // error: CS1729
        _ = new Action(1); // error: CS0149
        _ = new { 1 }; // error: CS0746
        _ = new { A = null }; // error: CS0828
        _ = new int[2, 2] { 1, 2 }; // error: CS0846
        int[] arr = { { 1 } }; // error: CS0623
        int i2 = [1]; // error: CS9174
        List<int> li = ["a"]; // error: CS0029
        Stack<int> st = [1]; // error: CS1061
        Dictionary<int, int> di = [1]; // error: CS0029
        int[] sp = [.. 1]; // error: CS9212
        int[] sp2 = [.. new string[0]]; // error: CS0029
        char c = 65; // error: CS0266
        uint neg = -1; // error: CS0031
        E en = 1; // error: CS0266
        _ = (int)1e20; // error: CS0221
        _ = (int)1e20m; // error: CS0031
        _ = (decimal)1e40; // error: CS0031
        _ = (string)1; // error: CS0030
        _ = (int)null; // error: CS0037
        _ = (bool)x; // error: CS0030
        int cond = x > 0 ? "a" : 1; // error: CS0029
        int cond2 = x > 0 ? "a" : "b"; // error: CS0029
        (int, string) t = (1, 2); // error: CS0029
        (int, int) t2 = (1, 2, 3); // error: CS0029
        Func<int> fa = async () => 1; // error: CS4010
        Action ac = () => 1; // error: CS0201
        Action ac2 = () => { return 1; }; // error: CS8030
        Func<int> nr = () => { }; // error: CS1643
        object ol = y => y; // error: CS8917
        object om = Over; // error: CS8917
        _ = $"{Void()}"; // error: CS1503
        _ = $"{x,x}"; // error: CS0150
        _ = "a" + Void(); // error: CS0019
        _ = o as S; // error: CS0077
        _ = 1 as string; // error: CS0039
        Func<long, int> fl = Over; // error: CS0123
        Func<byte, int> fb = Over; // error: CS0123
        _ = new[] { 1 }.Select(q => q.Nope); // error: CS1061
        _ = new[] { 1 }.Sum(q => "s"); // error: CS0029
        _ = new[] { 1 }.Where(q => q); // error: CS0029
    }
}
