// Casts, type tests and unboxing whose outcome depends on type arguments.
using System.Collections;

enum Colour : byte { Red, Green }
enum Wide : long { Big = 1L << 40 }
interface IShape { }
struct Dot : IShape { public int X; }
struct Large : IShape { public long A, B, C, D, E; public string Name; public override string ToString() => Name + E; }
delegate T Maker<out T>();

static class Program
{
    static string Try(Func<object> f) { try { return f()?.ToString() ?? "null"; } catch (Exception e) { return e.GetType().Name; } }
    static string Row<T>(object o) => $"{o is T} {Try(() => (T)o)}";
    static string Through<T, U>(T value) => $"{value is U} {Try(() => (U)(object)value)}";
    static U As<T, U>(T value) where U : class => value as U;

    static void Main()
    {
        object[] values = [null, 1, (byte)1, Colour.Green, Wide.Big, 1L << 40, "s", new Dot(), new Large { Name = "L", E = 5 }, new int[1], new Colour[1], new string[1][], 'c', true, (int?)4];
        foreach (object o in values)
            Console.WriteLine(string.Join(" | ", Row<int>(o), Row<int?>(o), Row<byte>(o), Row<Colour>(o), Row<Colour?>(o), Row<long>(o), Row<Enum>(o), Row<ValueType>(o),
                Row<IShape>(o), Row<Large?>(o), Row<byte[]>(o), Row<sbyte[]>(o), Row<IList<uint>>(o), Row<object[][]>(o), Row<IEnumerable>(o), Row<IComparable<int>>(o), Row<ushort>(o), Row<IConvertible>(o)));
        Console.WriteLine(string.Join(" | ", Through<int, long>(1), Through<int, int?>(1), Through<int?, int>(null), Through<int?, IComparable>(2), Through<Colour, byte>(Colour.Green),
            Through<IShape, Dot>(new Dot()), Through<IShape, Dot?>(new Large()), Through<Dot, IShape>(default), Through<ValueType, int>(3), Through<Enum, Colour?>(Colour.Red), Through<string, int>(null)));
        Console.WriteLine($"{As<int, IComparable>(1)} {As<int?, object>(null) is null} {As<Dot, string>(default) is null} {As<string[], IReadOnlyList<object>>([]) is null}");
        object maker = new Maker<string>(() => "made");
        Console.WriteLine($"{((Maker<object>)maker)()} {maker is Maker<IComparable>} {maker is Maker<int>} {maker is Func<string>} {maker is MulticastDelegate}");
        try { _ = (string)(object)new List<int>(); } catch (InvalidCastException e) { Console.WriteLine(e.Message); }
        try { _ = (long)(object)1; } catch (InvalidCastException e) { Console.WriteLine(e.Message); }
        double huge = 1e10, negative = -1e10, middle = 300.7;
        Console.WriteLine($"{(byte)huge} {(sbyte)huge} {(short)negative} {(ushort)huge} {(int)(char)middle} {(byte)middle} {(byte)-middle} {(sbyte)(float)middle}");
    }
}
