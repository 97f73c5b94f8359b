// Large and small structs through calls, delegates, interfaces, arrays and default equality.
struct Tiny { public byte B; }
struct Odd { public byte A; public double D; public short S; public float F; }
struct Big : IAdd<Big> { public long A, B, C, D; public string Text; public Odd Inner; public Big Add(Big other) { A += other.A; other.Text = "changed"; return this; } }
struct Holder { public int? Maybe; public Big? Large; public object Any; public (int, string) Pair; }
interface IAdd<T> { T Add(T other); }
record struct Empty;

static class Program
{
    static Big shared;
    static Big Bump(Big value) { value.A++; shared.A += 100; return value; }
    static T Twice<T>(T value) where T : IAdd<T> => value.Add(value).Add(value);
    static long Order(Big first, long changed, Big second) => first.A * 100 + changed * 10 + second.A;

    static void Main()
    {
        Big big = new() { A = 1, Text = "big", Inner = { D = 2.5, S = -3 } };
        shared = Bump(shared);
        big = Bump(Bump(big));
        Console.WriteLine($"{shared.A} {big.A} {Order(big, big.A++, big)} {Twice(big).A} {big.Text} {big.Inner.S}");
        Func<Big, Big> all = Bump;
        all += Bump;
        all += big.Add;
        Console.WriteLine($"{all(big).A} {all(big).A} {big.A} {all.GetInvocationList().Length} {all.Target?.GetType().Name}");
        IAdd<Big> boxed = big;
        boxed.Add(big);
        var array = new Big[2, 2];
        array[1, 1] = (Big)boxed;
        (array[0, 0], array[1, 1]) = (array[1, 1], array[0, 0]);
        Console.WriteLine($"{array[0, 0].A} {array[1, 1].Text is null} {array[0, 0].Inner.D}");
        Holder one = new() { Maybe = 1, Large = big, Any = "x", Pair = (1, "p") }, two = one;
        Console.WriteLine($"{one.Equals(two)} {one.GetHashCode() == two.GetHashCode()} {one.Equals(two with { Large = null })} {one.Equals(two with { Any = new string('x', 1) })}");
        Console.WriteLine($"{new Odd { D = 0.0 }.Equals(new Odd { D = -0.0 })} {new Tiny().Equals(new Tiny { B = 1 })} {new Empty() == default} {new Empty()} {one.Large?.Text} {one.Large.Value.Inner.S}");
        var seen = new HashSet<Odd> { new() { A = 1 }, new() { A = 1 }, new() { S = 1 } };
        var byKey = new Dictionary<(Tiny, DayOfWeek?), int> { [(default, null)] = 1, [(default, DayOfWeek.Monday)] = 2 };
        Console.WriteLine($"{seen.Count} {byKey[(new Tiny(), null)]} {string.Join(",", new int?[] { 3, null, 1 }.Order())} {new Holder()} {(Big?)big}");
    }
}
