using System.Collections; using System.Runtime.CompilerServices;
interface IShape { static abstract string Name { get; } static virtual int Sides() => 0; }
struct Sq : IShape { public static string Name => "sq"; public static int Sides() => 4; }
struct En : IEnumerator<int> { public int I; public int Current => I; object IEnumerator.Current => I; public bool MoveNext() => ++I < 3; public void Reset(){} void IDisposable.Dispose() => Console.Write($"disp{I} "); }
class Col { public En GetEnumerator() => new(); }
ref struct RD { public int N; public void Dispose() => Console.Write($"rd{N} "); }
struct Acc { public int N; public int this[int i] { get => N + i; set => N = value - i; } public static Acc operator ++(Acc a) => new() { N = a.N + 1 }; public event Action E; public void Fire() => E?.Invoke(); }
class G<T> where T : new() { public static event Action<T> Ev; public static void Raise() => Ev?.Invoke(new T()); static Func<T> mk = () => new T(); public T V = mk(); public IEnumerable<U> Conv<U>(Func<T,U> f) { U last = default; IEnumerable<W> In<W>(W w) { yield return w; last = f(V); yield return w; } foreach (var x in In(1)) yield return last; } }
class Ctor : Base { public Ctor(int a, out int b) : base(() => a++, out var c) { b = a + c; F(); Console.WriteLine(a + " " + c); Func<int> g = () => c + Q; Console.WriteLine(g()); } int Q = Make(out var z, () => 3) + z; static int Make(out int z, Func<int> f) => z = f(); }
class Base(Func<int> f, out int c) { public Func<int> F = f; int x = c = 5; }
[InlineArray(3)] struct Buf { int e; }
static class P {
 static Func<string> Nm<T>() where T : IShape { Func<int> s = T.Sides; return () => T.Name + s(); }
 static async Task<T> Y<T>(T v) { await Task.Yield(); return v; }
 static int Out(out int a, int b, ref int c) { a = b; c++; return a; }
 static async IAsyncEnumerable<int> AI(int n) { try { try { for (int i = 0; ; i++) { try { if (i == n) throw new FormatException(); } catch (FormatException) when (n == 2) { await Y(0); yield break; } yield return await Y(i); } } finally { await Y(0); Console.Write("f1 "); } } finally { Console.Write("f2 "); } }
 static IEnumerable<int> Sw(object o) { switch (o) { case int i when i > 0: yield return i; yield return i; goto default; case string { Length: var n } s: foreach (var c in s) yield return c + n; break; default: yield return -1; break; } }
 static IEnumerable<int> Lk(object g) { lock (g) { using var r = new MemoryStream(); yield return 1; Span<int> t = stackalloc int[2]; t[0] = 4; int v = t[0]; ref int q = ref v; q++; yield return v; } }
 static string Sp(ReadOnlySpan<char> s) => s switch { "a" => "A", "bb" => "B", "ccc" => "C", [_, 'x', ..] => "X", _ => "?" };
 static async Task Main() {
  Console.WriteLine(Nm<Sq>()());
  foreach (var x in new Col()) Console.Write(x); using (var r = new RD { N = 2 }) { } Console.WriteLine();
  var acc = new Acc(); acc[1] += await Y(3); acc++; acc.E += () => Console.Write("ev "); acc.Fire(); var arr = new Acc[2]; arr[await Y(1)][await Y(2)] += await Y(5); Console.WriteLine($"{acc.N} {arr[1].N}");
  G<int>.Ev += i => Console.Write("g" + i); G<int>.Raise(); G<long>.Raise(); Console.WriteLine(string.Join(",", new G<int>().Conv(i => "s" + i)));
  new Ctor(1, out var bb); Console.WriteLine(bb);
  int c = 0, a; int[] cs = [0]; Out(out a, await Y(4), ref c); Out(c: ref cs[0], a: out cs[0], b: await Y(7)); Console.WriteLine($"{a} {c} {cs[0]}");
  foreach (int n in new[] { 1, 2, 5 }) { try { await foreach (var x in AI(n)) { Console.Write(x + " "); if (x == 3) break; } } catch (FormatException) { Console.Write("thrown"); } Console.WriteLine(); }
  Console.WriteLine(string.Join(",", Sw(2).Concat(Sw("ab")).Concat(Sw(null)).Concat(Lk(new object()))));
  Console.WriteLine(Sp("a") + Sp("ccc") + Sp("axe") + Sp(""));
  var list = new List<int> { await Y(1), await Y(2) }; var d = new Dictionary<int, List<int>> { [await Y(1)] = [await Y(3), .. list, .. await Y(new[] { 9 })] }; Console.WriteLine(string.Join(",", d[1]));
  string s = null; Console.WriteLine((s ?? await Y("n")) + (await Y(s))?.Length + (await Y(true) && await Y(false) || await Y(true)) + (await Y(3) switch { 1 => "one", var k when await Y(k > 2) => await Y("big"), _ => "" }));
  (a, (c, s)) = (await Y(1), (await Y(2), await Y("z"))); Console.WriteLine($"{a}{c}{s} {(a, s) == (await Y(1), "z")}");
  Buf buf = default; buf[1] = await Y(4); buf[await Y(2)] = 6; foreach (var x in buf) Console.Write(x + await Y(0)); Console.WriteLine();
  int? ni = null; ni ??= await Y(2); ni += await Y(3); s += await Y(1); Console.WriteLine(ni + s + new { A = await Y(1), B = new[,] { { await Y(1), 2 } }[0, 1] });
  var fs = new List<Func<int>>(); for (int i = 0; i < 2; i++) { int j = await Y(i); fs.Add(() => j * 10 + i); await Y(0); j++; } Console.WriteLine(string.Join(",", fs.Select(f => f())));
  try { try { await Y(0); throw new FormatException("a"); } catch (Exception e) { try { await Y(0); throw new IOException("b"); } catch (IOException) { await Y(0); } throw; } } catch (Exception e) { Console.WriteLine(e.Message); }
  Console.WriteLine(string.Concat(await Y("a"), "b", "c", "d", await Y("e")) + string.Format("{0}{1}{2}{3}", 1, await Y(2), 3, 4) + "x" + a + await Y(1) + c + s);
 } }
