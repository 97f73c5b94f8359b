using System.Numerics;
using System.Runtime.CompilerServices;

static class Program
{
    static string T<X>(X x) => typeof(X).Name + "=" + x;
    static string A(int x) => "int"; static string A(uint x) => "uint"; static string A(long x) => "long"; static string A(double x) => "double"; static string A(object x) => "object";
    static string B(int? x) => "int?"; static string B(long x) => "long"; static string B(string s) => "string";
    static string C(params int[] x) => "params"; static string C(int a, int b = 0) => "optional"; static string C<X>(X a) => "generic";
    static string D(Func<int> f) => "Func<int>"; static string D(Func<double> f) => "Func<double>"; static string D(Action f) => "Action"; static string D(Func<Task<int>> f) => "task";
    static string E(in int x) => "in"; static string E(int x) => "value";
    static string F<X>(X a, X b) => typeof(X).Name;
    static string G<X>(IEnumerable<X> a) => "seq " + typeof(X).Name; static string G<X>(X[] a) => "array " + typeof(X).Name; static string G<X>(X a) where X : struct => "struct";
    static string H(int a, string b = "b", params object[] rest) => $"{a}{b}{rest.Length}";
    static int L(int x) { Console.Write($"<{x}>"); return x; }
    static string N(int a, int b, int c = 9) => $"{a}{b}{c}";
    static string Who([CallerMemberName] string m = "", [CallerLineNumber] int l = 0) => m + l;
    static string Arg(bool c, [CallerArgumentExpression(nameof(c))] string t = null) => t;
    [OverloadResolutionPriority(1)] static string P(object o) => "priority"; static string P(int o) => "exact";
    static R Apply<X, R>(X x, Func<X, R> f) => f(x);
    static Z Chain<X, Y, Z>(Func<Y, Z> g, Func<X, Y> f, X x) => g(f(x));
    static X Sum<X>(params X[] xs) where X : INumber<X> { X s = X.Zero; foreach (var x in xs) s += x; s++; return -s * s; }
    enum Small : byte { A = 1, B = 2, C = 200 }

    static void Main()
    {
        byte b = 200; short s = -3; char ch = 'a'; uint u = 3; ulong ul = 4; long l = 5; float f = 1.5f; decimal m = 2.50m; int? n = null, k = 4; nint ni = 7;
        Console.WriteLine($"{A(b)} {A(s)} {A(ch)} {A(u)} {A(ul)} {A(f)} {A(m)} {A(k)} {A(1)} {A(3000000000)} {A(ni)}");
        Console.WriteLine($"{B(k)} {B(5L)} {B("s")} {C()} {C(1, 2)} {C(1, 2, 3)} {C("s")} {C(b)}");
        Console.WriteLine($"{D(() => 1)} {D(() => 1.0)} {D(() => { })} {D(() => L(1))} {D(() => b)} {D(() => { return 1f; })}");
        int v = 1;
        Console.WriteLine($"{E(v)} {E(in v)} {E(2)} {F(1, 2L)} {F(b, 1)} {F("s", null)} {F(k, 1)} {F("s", new object())} {F((1, "a"), (2L, "b"))}");
        Console.WriteLine($"{G(new[] { 1 })} {G(new List<string>())} {G("abc")} {G(1)} {H(1)} {H(1, "c", 1, 2)} {H(b: "x", a: 2)} {H(1, rest: 3)} {H(1, "", new string[3])}");
        Console.WriteLine($"{N(b: L(1), a: L(2))} {N(L(3), c: L(4), b: L(5))} {N(a: 1, 2)} {Who()} {Arg(v  >  0)} {P(1)}");
        Console.WriteLine($"{T(b + b)} {T(u + 1)} {T(u + s)} {T(ul + 1)} {T(l + f)} {T(m * 2)} {T(-u)} {T(~b)} {T(ch + 1)} {T(ni + 1)} {T(b << 33)} {T(l >>> 1)} {T(s >>> 28)} {T(u - 4)}");
        Console.WriteLine($"{n + 1} {k + 1} {k * 1.5} {n < 1} {n >= n} {n == null} {k != null} {n == k} {-k} {n ?? k ?? 0} {T(k ?? 1.5)} {(long?)k} {(byte?)(k + 300)} {k + m}");
        bool? t = true, z = null;
        Console.WriteLine($"{t & z}|{t | z}|{false & z}|{t ^ z}|{!z}|{t == z}");
        Small e = Small.A; e++; e |= Small.A; e += 1; Small? ne = e;
        Console.WriteLine($"{e} {~Small.A} {T(Small.C - Small.A)} {T(Small.C - 1)} {e > Small.A} {e == 0} {ne + 1} {ne == Small.A} {(Small)m} {(decimal)e} {e & ~Small.B}");
        b += 100; b >>= 1; ch++; ch += (char)1; s *= 2; m++; m /= 4; k++; k *= 2; n++; f -= 1;
        Console.WriteLine($"{b} {ch} {s} {m} {k} {n} {f}");
        try { checked { b = 255; b++; } } catch (OverflowException) { Console.WriteLine("overflow"); }
        Console.WriteLine($"{1m / 3} {1.10m * 2.0m} {10.00m / 4} {(decimal)0.1} {(decimal)0.1f} {(int)-2.9m} {7.5m % 2} {unchecked((int)4294967295)} {-2147483648} {1 / 2.0f} {unchecked((byte)-1)} {(char)65} {'a' + 1} {int.MinValue % -1}");
        Console.WriteLine("a" + 1 + 2 + 'c' + null + 1.5 + true + n + k + (1 + 2) + e);
        Meters d = 5; Meters? nd = k; d += 2; d++;
        Console.WriteLine($"{(double)d} {(int)d} {nd + d} {(Meters?)n == null} {d == 8} {(d && d)} {(d ? 1 : 2)} {-nd} {(float?)nd}");
        Console.WriteLine($"{Apply(2, x => x * 1.5)} {Apply("abc", x => x.Length)} {Chain(y => y + "!", x => x * 2, 21)} {Apply("12", int.Parse)} {Sum(1, 2, 3)} {Sum(1.5, 2)}");
        (int, string) p = (1, "a"); (long, object)? q = p;
        Console.WriteLine($"{p == (1, "a")} {p != (1L, null)} {q} {q == null} {((byte, string))p} {(L(1), (L(2), 3)) == (L(3), (L(4), 3))} {((int, int)?)null == (1, 2)}");
        Action act = () => Console.Write("x"); act += act; act += Console.WriteLine; act(); act -= Console.WriteLine;
        Console.WriteLine($"{act == null} {act != act} {new Action(act) == act} {(object)"a" == (object)"a"}");
        var people = new[] { new { Name = "b", Age = 3, Pay = 1.5m }, new { Name = "a", Age = 4, Pay = 2m } };
        Console.WriteLine($"{people.Sum(x => x.Age)} {people.Sum(x => x.Pay)} {people.Max(x => x.Name)} {people.Average(x => x.Age)} {people.Select((x, i) => people.Where(y => y.Age > i).Sum(y => people.Sum(w => w.Age * y.Pay))).Aggregate(0m, (a, x) => a + x)}");
        var box = new Box { V = 1, Items = { 1, 2 }, Inner = new() { V = 2 }, [L(1)] = { L(2), L(3) }, Map = { ["a"] = 1 } };
        Console.WriteLine($"{box.Items.Count} {box.Inner.V} {box.Map["a"]} {new int[,] { { 1, 2 }, { 3, 4 } }[1, 0]} {T(new[] { 1, 2.5, 'c' })} {new Derived().Name(other: 1)} {new Derived().Pick(1)}");
    }
}
class Box { public int V; public List<int> Items { get; } = new(); public Box Inner; public Dictionary<string, int> Map = new(); public List<int> this[int i] => Items; }
class Base { public virtual string Name(int first, int second = 1) => "base"; public string Pick(int x) => "base int"; }
class Derived : Base { public override string Name(int other, int second = 2) => "derived" + second; public string Pick(double x) => "derived double"; }
readonly struct Meters(double value)
{
    readonly double value = value;
    public static implicit operator Meters(int v) => new(v);
    public static explicit operator double(Meters m) => m.value;
    public static Meters operator +(Meters a, Meters b) => new(a.value + b.value);
    public static Meters operator -(Meters a) => new(-a.value);
    public static Meters operator ++(Meters a) => a + 1;
    public static Meters operator &(Meters a, Meters b) => new(a.value * b.value);
    public static bool operator true(Meters a) => a.value != 0;
    public static bool operator false(Meters a) => a.value == 0;
    public static bool operator ==(Meters a, Meters b) => a.value == b.value;
    public static bool operator !=(Meters a, Meters b) => a.value != b.value;
    public override bool Equals(object o) => o is Meters m && m == this;
    public override int GetHashCode() => value.GetHashCode();
    public override string ToString() => value + "m";
}
