interface IGreeter { string Name { get; } Func<string> Later() => () => "hello " + Name; }
class Box<T>(T seed) : IGreeter
{
    public string Name => "box";
    readonly Func<T> first = () => seed;
    public Func<string> Make<U>(U other)
    {
        int calls = 0;
        Func<string> Inner<V>(V third)
        {
            string OnlyOuter() => $"{typeof(V).Name}{calls++}";
            Func<string> viaOuter = OnlyOuter;
            for (int i = 0; ; i++)
            {
                int copy = i;
                if (i == 2) return () => $"{first()} {other} {third} {copy} {viaOuter()} {OnlyOuter()}";
            }
        }
        return Inner(1.5) + Inner('c');
    }
}
struct Meter
{
    public int Level;
    public string Guard(ref int outside, Span<int> span)
    {
        try { throw new FormatException("f"); }
        catch (FormatException e) when (++Level + ++outside + ++span[0] > 100) { return "first " + e.Message; }
        catch (Exception e) when (e.Message is { Length: var length }) { return $"second {Level} {length}"; }
    }
}
static class Program
{
    static int Depth(int n)
    {
        int total = 0;
        void Down(int k) { int mine = k; void Add() { total += mine; if (mine > 0) Down(mine - 1); total += mine; } Add(); }
        Down(n);
        return total;
    }
    static void Main()
    {
        var box = new Box<string>("seed");
        Console.WriteLine(box.Make(7L)());
        Console.WriteLine(((IGreeter)box).Later()());
        var meter = new Meter();
        int outside = 0;
        Span<int> span = stackalloc int[1];
        Console.WriteLine($"{meter.Guard(ref outside, span)} {meter.Level} {outside} {span[0]}");
        Console.WriteLine(Depth(4));
        var kept = new List<Func<string>>();
        for (int i = 0; i < 3; i++)
        {
            try { throw new Exception("e" + i); }
            catch (Exception e) when (Keep(() => "filter " + e.Message) && i != 1) { kept.Add(() => "caught " + e.Message); }
            catch (Exception) when (((string)null).Length > 0) { Console.WriteLine("a filter that throws is false"); }
            catch { kept.Add(() => "last " + i); }
        }
        foreach (var f in kept) Console.WriteLine(f());
        bool Keep(Func<string> f) { kept.Add(f); return true; }
        Func<int> Constant() => () => 1;
        Console.WriteLine(ReferenceEquals(Constant(), Constant()));
        try { Box<int> none = null; Func<int, Func<string>> f = none.Make; f(1); }
        catch (ArgumentException e) { Console.WriteLine(e.Message); }
    }
}
