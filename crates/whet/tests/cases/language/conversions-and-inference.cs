using System.Collections;
using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Text;

static class Program
{
    static string T<X>(X x) => typeof(X).ToString();
    static string Run(Action a) => "action"; static string Run<X>(Func<X> f) => "func " + typeof(X).Name; static string Run(Func<Task> f) => "task"; static string Run<X>(Func<Task<X>> f) => "task " + typeof(X).Name;
    static string Q(string s) => "string"; static string Q(FormattableString s) => "formattable";
    static string R(object s) => "object"; static string R(IFormattable s) => "formattable";
    static string S(long x) => "long"; static string S(Color c) => "enum"; static string S2(object x) => "object"; static string S2(Color c) => "enum";
    static string V(byte x) => "byte"; static string V(long x) => "long"; static string W(short x) => "short"; static string W(ushort x) => "ushort";
    static string O(params object[] xs) => xs is null ? "null" : "n" + xs.Length;
    static string Z(List<int> xs) => "ints"; static string Z(List<double> xs) => "doubles"; static string Y(IEnumerable<int> xs) => "seq"; static string Y(int[] xs) => "array";
    static string Con<X>(X x) where X : struct => "struct"; static string Con<X>(X x, int _ = 0) where X : class => "class";
    static X First<X>(IEnumerable<X> a, Action<X> use) { use(a.First()); return default; }
    static string Contra<X>(Action<X> a, Action<X> b) => typeof(X).Name;
    static string Ref<X>(ref X a, X b) => typeof(X).Name;
    static string Nul<X>(X? a) where X : struct => typeof(X).Name;
    static string Tup<X, Y>((X, Y) a, Func<(X a, Y b), X> f) => typeof(X).Name + f(a);
    static string Rec<X>(X x, int depth) => depth == 0 ? typeof(X).Name : Rec(new[] { x }, depth - 1);
    static string Def(decimal m = 1.5m, int? n = 3, Color c = Color.Green, long l = 'a', DateTime d = default, string s = null, object o = null, Color? nc = Color.Red, double f = 1) => $"{m} {n} {c} {l} {d.Year} {s is null} {o is null} {nc} {f}";
    [Conditional("NEVER")] static void Skipped(int x) => Console.WriteLine("called");
    static int L(int x) { Console.Write($"<{x}>"); return x; }
    static object Obj(object o) => o; static string Str(object o) => "s" + o;
    static U Cast<X, U>(X x) where U : X => (U)x;
    static bool IsNull<X>(X x) => x == null;
    static X Or<X>(X x, X y) => x ?? y;
    static X Make<X>() where X : IList<int>, new() => new() { 1, 2 };
    static X Gather<X>() where X : ICollection<int>, new() => [1, 2, 3];
    static int Apply(Func<int, Func<int, Func<int, int>>> f) => f(1)(2)(3);
    static string Sp(ReadOnlySpan<char> s) => "span"; static string Sp(object s) => "object";
    enum Color { Red, Green }
    [Flags] enum Big : ulong { Top = 1UL << 63, One = 1 }
    delegate int Op(int a, int b = 5, params int[] rest);

    static void Main()
    {
        Console.WriteLine($"{Run(() => { })} {Run(() => 1)} {Run(async () => { await Task.Yield(); })} {Run(async () => 1)} {Run(() => Task.CompletedTask)} {Run(() => Task.FromResult("s"))} {Run(() => throw null)} {Run(() => { while (true) { } })}");
        bool yes = L(1) > 0;
        Console.WriteLine($"{Q($"{yes}")} {R($"{yes}")} {S2(0)} {S2(1)} {V(1)} {V(300)} {W(1)} {V(yes ? 1 : 2)} {W(yes switch { true => (short)1, _ => 2 })}");
        Console.WriteLine($"{O()} {O(null)} {O((object)null)} {O(new string[2])} {O(new int[2])} {O(null, null)} {O([1, 2, 3])} {Z([1, 2])} {Z([1, 2.5])} {Y([1])} {Con(1)} {Con("s")}");
        long wide = 1;
        Console.WriteLine($"{Contra((Action<object>)null, (Action<string>)null)} {Ref(ref wide, 1)} {Nul((int?)1)} {Tup((1, "s"), p => p.a)} {Rec(1, 2)} {Def()}");
        First(new List<string> { "x" }, Console.WriteLine);
        Skipped(L(2));
        Func<string, object> co = Str; Func<string, object> co2 = new Func<object, string>(Str); Func<string> bound = 5.ToString; Func<int> ext = "abc".Count; Func<IEnumerable<int>, int> gen = Enumerable.First;
        Console.WriteLine($"{co("1")} {co2("2")} {bound()} {ext()} {gen([7])} {Cast<object, int>(3)} {Cast<IComparable, string>("c")} {IsNull(1)} {IsNull<int?>(null)} {Or<int?>(null, 2)} {Or("a", "b")} {Make<List<int>>().Count} {Gather<HashSet<int>>().Count}");
        Op op = (a, b, rest) => a + b + rest.Length;
        Console.WriteLine($"{op(1)} {op(1, 2, 3, 4)} {op(b: 1, a: 2)} {Apply(a => b => c => a + b + c)} {Sp("s")} {Sp(new char[1])} {T(new[] { (int x) => x, x => -x })} {T(yes ? null : "s")} {T(yes ? 1 : (int?)null)} {T(yes ? 'a' : 1)}");
        object boxed = Color.Green; IComparable cmp = 1; ValueType vt = 2; Enum en = Color.Red; int? k = 3;
        Console.WriteLine($"{(Color)boxed} {(int)boxed} {(int?)cmp} {(int)vt} {(Color)en} {(object)k} {boxed as Color?} {cmp as string ?? "none"} {(IComparable)k} {(Color?)k} {(double)k} {~Big.Top & Big.One} {(ulong)(Big.Top | Big.One)} {unchecked((Big)(-1) >= Big.Top)}");
        Money money = 5; money += 1.5m; Money? maybe = null; Id id = (Id)7L; Wrapper<string> w = "w"; string back = w; Animal pet = (Dog)"rex"; Animal viaBase = (Animal)new Tag();
        Console.WriteLine($"{(decimal)money} {(int)money} {maybe + money is null} {(long?)maybe is null} {id.V} {back} {pet} {viaBase} {(Id)(byte)1 + 1} {w == "w"} {w + "!"} {checked((Id)5L).V} {checked(money * money)} {money * money}");
        var sb = new StringBuilder(); sb.Append($"{wide,3}|{k:D2}").Append('c').Append(1.5).Append((object)null).AppendLine($"{yes}");
        string text = null; text += 1; text += 'c'; object any = "o"; any += "x"; text ??= "unused"; k ??= 4;
        Console.Write($"{sb}{text} {any} {k} {$"{1}{$"{"n"}"}"} {null} {default(string)} {(1, 2)} {(yes ? "y" : "n")}\n");
        int[] xs = { 1, 2, 3 }; int i = 0; xs[i++] += xs[i++] * 10; xs[^1] <<= 2; var dict = new Dictionary<string, int> { ["a"] = 1 }; dict["a"]++; dict["a"] *= L(3);
        Console.WriteLine($"{string.Join(",", xs)} {i} {dict["a"]} {string.Join(",", 1, 'c', "s")} {string.Concat(xs)} {xs.Contains(2)} {xs.Reverse().First()} {Math.Max(1, 2u)} {Math.Round(2.5f)} {Math.Abs((sbyte)-1)} {T(Math.Min(1L, 2f))}");
        var grouped = xs.GroupBy(x => x % 2, (key, all) => (key, sum: all.Sum())).OrderByDescending(g => g.sum).ThenBy(g => g.key).ToDictionary(g => g.key, g => g.sum);
        Console.WriteLine($"{grouped[0]} {xs.SelectMany(x => new[] { x, x }, (a, b) => a * b).Zip(xs, Math.Max).Last()} {xs.Select(Convert.ToDouble).Max()} {xs.Aggregate("", (s, x) => s + x, s => s.Length)} {xs.Max(x => (int?)x)} {xs.Sum(x => (byte)x)} {xs.Min(x => x / 2f)}");
        const string Joined = $"{"a"}b" + "c"; const float Third = 1f / 3; const long Shifted = 1L << 40 >>> 2; const bool Same = "a" == "a" && 1.0 / 0 > 1; const char Next = (char)('a' + 1);
        Console.WriteLine($"{Joined} {Third} {Shifted} {Same} {Next} {(double)Third} {0.1 + 0.2} {-7 % 3} {unchecked(int.MaxValue + 1)} {(sbyte)-128 / -1} {1u << 31} {ulong.MaxValue / 3} {(float)16777217} {(long)9007199254740993.0} {79228162514264337593543950335m / 7} {0.0000000000000000000000000001m * 0.5m} {5m % 2.00m} {1m % 2.00m} {-0.0m} {0m * 1.50m} {(double)1.1m} {(decimal)1e-10} {100m / 10m} {1.00m / 0.5m}");
    }
}
readonly record struct Money(decimal Amount)
{
    public static implicit operator Money(decimal d) => new(d);
    public static explicit operator decimal(Money m) => m.Amount;
    public static explicit operator long(Money m) => -1;
    public static Money operator +(Money a, Money b) => new(a.Amount + b.Amount);
    public static string operator *(Money a, Money b) => "plain";
    public static string operator checked *(Money a, Money b) => "checked";
}
struct Id
{
    public int V;
    public static explicit operator Id(int v) => new() { V = v };
    public static explicit operator checked Id(int v) => new() { V = -v };
    public static implicit operator int(Id id) => id.V;
}
class Wrapper<X>(X value) { public static implicit operator Wrapper<X>(X v) => new(v); public static implicit operator X(Wrapper<X> w) => w.Value; X Value => value; }
class Animal { }
class Dog : Animal { public static explicit operator Dog(string s) => new(); }
class Tag { public static implicit operator Dog(Tag t) => new(); }
