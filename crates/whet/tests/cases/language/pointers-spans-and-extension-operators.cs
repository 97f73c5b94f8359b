using System.Collections;
using System.Numerics;
using System.Runtime.CompilerServices;

static unsafe class Program
{
    static int L(int x) { Console.Write($"<{x}>"); return x; }
    static string T<X>(X x) => typeof(X).Name;
    static int Twice(int x) => x * 2;
    static long Twice(long x) => x * 3;
    static X Pick<X>(delegate*<X, X> f, X x) => f(x);
    static string Ro(ref readonly int x) => "ro" + x;
    static string Kind(Delegate d) => "delegate"; static string Kind(Func<int> f) => "func";
    static string Many(params ReadOnlySpan<object> xs) => "objects"; static string Many(params ReadOnlySpan<string> xs) => "strings"; static string Many(params IEnumerable<int> xs) => "ints";
    static string Nested<X>(List<List<X>> xs) => typeof(X).Name;
    static string Lambdas<X>(params Func<int, X>[] fs) => typeof(X).Name;
    static string Opt<X>(X a = default, params X[] rest) => typeof(X).Name + rest.Length;
    static X Mid<X>(X a, X b) where X : INumber<X> => checked(a + b) / (X.One + X.One);
    static X? Lift<X>(X? a, X? b) where X : struct, IAdditionOperators<X, X, X> => a + b;
    static bool Same<X>(X a, X b) where X : Shape => a == b;
    static int Size<X>(X x) where X : IConvert<X> => x;
    [InlineArray(3)] struct Three { int first; }
    static int Total(ReadOnlySpan<int> xs) { int s = 0; foreach (int x in xs) s += x; return s; }

    static void Main()
    {
        int* block = stackalloc int[] { 1, 2, 3 }; int* end = block + 3; void* raw = block; uint one = 1;
        end--; end -= one;
        Console.WriteLine($"{end - block} {*(1L + block)} {raw == block} {end > block} {block != null} {(byte*)end - (byte*)raw} {(nint)end - (nint)block} {Pick(&Twice, 4L)} {((delegate*<int, int>)&Twice)(4)}");
        int v = 1; Three three = default; three[1] = 5; Span<int> view = three; view[2] = 6;
        Console.WriteLine($"{Ro(in v)} {Ro(ref v)} {Kind(() => 1)} {Kind(() => "s")} {Many("a")} {Many("a", 1)} {Many(1, 2)} {Total(three)} {Total(stackalloc[] { 1, 2 })} {Total(v > 0 ? [1] : [2, 3])} {Total([.. view, 1])}");
        Console.WriteLine($"{Nested([[1], [2L]])} {Lambdas(x => x, x => 1.5)} {Opt<int>()} {Opt(1, 2, 3.0)} {Mid(3, 6)} {Mid(3m, 6m)} {Lift<int>(1, 2)} {Lift<int>(1, null)} {Same(new Shape(), new Shape())} {Size(new Sized())}");
        Vec a = new(1), b = new(2); Vec? none = null; List<int> list = [1];
        list += 2; list <<= 3; a *= 3; a++;
        Console.WriteLine($"{a + b} {none + b is null} {-a} {a == b} {a > b} {list.Count} {(list | list).Count} {Vec.Unit} {a.Double} {Vec.Of(4)} {(a ? "yes" : "no")} {"ab" * 2}");
        var bag = new Bag { 1, "two", { 3, 4 }, 5.0 };
        var grid = new Grid { [L(1), L(2)] = L(3), Cells = { [^1] = 9 }, Origin = { X = 4 } };
        var copy = grid.Origin with { Y = L(4) }; var anon = new { grid.Origin.X, Y = 1 } with { Y = L(5) };
        Console.WriteLine($"{bag} {grid.Cells[3]} {grid.Cells[1]} {copy} {anon}");
        ref int chosen = ref v > 0 ? ref v : ref grid.Cells[0]; chosen += 10; (v > 0 ? ref v : ref chosen)++;
        (int, int, int, int, int, int, int, byte, string) wide = (1, 2, 3, 4, 5, 6, 7, 8, null); (long, long, long, long, long, long, long, long, object) wider = wide;
        var named = (v, grid.Origin.X, sum: v + 1); (Vec, Vec?) vecs = (a, null);
        Console.WriteLine($"{v} {wider} {wide == wider} {named.v + named.X + named.sum} {vecs == (a, null)} {T(true ? (1, 2L) : (1L, 2L))} {((int?, long))(1, 2)} {(1, 2) != (1, 2.0)}");
        nint ni = -1; nuint nu = 3; sbyte sb = -128; ushort us = 65535; char c = 'z'; float f = 16777216; long? nl = null; decimal? nd = 2.5m; DayOfWeek? day = DayOfWeek.Monday;
        sb--; us++; c -= (char)1; f++; ni >>>= 60; nu <<= 1; nl ??= 7; nl %= 4; nd *= nd; day++; day += 2; sb >>>= 1;
        Console.WriteLine($"{sb} {(int)us} {c} {f} {ni} {nu} {nl} {nd} {day} {day - DayOfWeek.Sunday} {day < null} {~day} {(decimal)ni} {(nuint)nd} {(DayOfWeek?)nd} {T(nu + 1)} {T(ni + 1u)} {T(c * c)} {T(nl + 1f)} {T(us << 1)} {T(+c)}");
        Func<int, int> twice = Twice; Func<long, long> thrice = Twice; Comparison<string> by = string.CompareOrdinal; Func<object> text = "s".ToUpper; Predicate<int> even = int.IsEvenInteger;
        Action all = null; all += delegate { Console.Write("a"); }; all = all + all - null; all(); EventHandler handler = delegate { Console.Write("h"); }; handler(null, null);
        var withRef = (ref int x, out int y) => y = ++x; withRef(ref v, out var w);
        Console.WriteLine($" {twice(1)} {thrice(1)} {by("a", "b")} {text()} {even(2)} {w} {twice == Twice} {new Func<int, int>(twice)(2)} {new Converter<int, int>(twice)(3)}");
    }
}
class Shape { public static bool operator ==(Shape a, Shape b) => true; public static bool operator !=(Shape a, Shape b) => false; public override bool Equals(object o) => true; public override int GetHashCode() => 0; }
interface IConvert<X> where X : IConvert<X> { static abstract implicit operator int(X x); }
struct Sized : IConvert<Sized> { public static implicit operator int(Sized s) => 42; }
record struct Vec(int N);
record struct Spot(int X, int Y);
class Grid { public int[] Cells = new int[4]; public Spot Origin; public int this[int a, int b] { set => Cells[a] = b * value; } }
class Bag : IEnumerable
{
    string text = "";
    public void Add(int n) => text += "i"; public void Add(string s) => text += "s"; public void Add(int a, int b) => text += "p"; public void Note() => text += "e";
    public IEnumerator GetEnumerator() => null;
    public override string ToString() => text;
}
static class Extensions
{
    public static void Add(this Bag bag, double d) => bag.Note();
    extension(Vec v)
    {
        public static Vec Unit => new(1);
        public static Vec Of(int n, int scale = 2) => new(n * scale);
        public Vec Double => v + v;
        public static Vec operator +(Vec a, Vec b) => new(a.N + b.N);
        public static Vec operator -(Vec a) => new(-a.N);
        public static Vec operator ++(Vec a) => new(a.N + 1);
        public static bool operator >(Vec a, Vec b) => a.N > b.N;
        public static bool operator <(Vec a, Vec b) => a.N < b.N;
        public static bool operator true(Vec a) => a.N != 0;
        public static bool operator false(Vec a) => a.N == 0;
    }
    extension(ref Vec v) { public void operator *=(int by) => v.N *= by; }
    extension<X>(List<X> list)
    {
        public void operator +=(X item) => list.Add(item);
        public void operator <<=(X item) => list.Insert(0, item);
        public static List<X> operator |(List<X> a, List<X> b) => [.. a, .. b];
    }
    extension(string) { public static string operator *(string s, int n) => string.Concat(Enumerable.Repeat(s, n)); }
}
