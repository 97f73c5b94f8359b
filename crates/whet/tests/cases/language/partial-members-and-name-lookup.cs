global using Pairs = System.Collections.Generic.List<(int Id, string Text)>;
using System.Net.Sockets;
using static Outer<int>;

Pairs pairs = [(1, "one")];
Console.WriteLine(pairs[0].Text + Shared + new Inner().Describe());
var counter = new Counter(5);
counter.Changed += () => Console.WriteLine("changed");
counter.Value = 7;
Console.WriteLine($"{counter.Value} {counter[2]} {counter.Show(1)} {counter.Show("a")} {counter.Show<long>(2)}");
Console.WriteLine(new Child.Inner().Describe());
Console.WriteLine(Math.Abs(-1) + System.Math.Abs(-2));
Near.Probe.Run();
Console.WriteLine(Helper());

partial class Program { static string Helper() => "in Program"; }

class Outer<T>
{
    public static string Shared = " shared ";
    public class Inner { public string Describe() => typeof(T).Name; }
}
class Child : Outer<Child.Marker> { public class Marker; }

static class Math { public static int Abs(int value) => 100; }

partial class Counter
{
    public partial Counter(int start);
    public partial int Value { get; set; }
    public partial int this[int scale] { get; }
    public partial event Action Changed;
    public partial string Show(int value);
    public partial string Show(string value);
    public partial string Show<T>(T value);
    partial void Dropped(int value);
}

partial class Counter
{
    Action changed;
    public partial Counter(int start) { Value = start; }
    public partial int Value { get; set { field = value; changed?.Invoke(); Dropped(field++); } }
    public partial int this[int scale] => Value * scale;
    public partial event Action Changed { add => changed += value; remove => changed -= value; }
    public partial string Show<T>(T value) => "generic";
    public partial string Show(string value) => "string";
    public partial string Show(int value) => "int";
}

namespace Far
{
    static class Extensions
    {
        public static string First(this int value) => "far";
        public static string Second(this int value) => "far";
    }
}

namespace Near
{
    using Far;

    static class Own
    {
        public static string First(this int value) => "near";

        extension<T>(List<T> list) where T : struct
        {
            public T? Head => list.Count > 0 ? list[0] : null;
            public static List<T> Of(T item) => [item];
        }
    }

    static class Probe
    {
        public static void Run() => Console.WriteLine($"{1.First()} {1.Second()} {List<int>.Of(4).Head}");
    }
}
