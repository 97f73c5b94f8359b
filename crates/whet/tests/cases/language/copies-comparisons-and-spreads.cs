using static Makers;

// The fields of a statement's variable are read-only, and so is a `ref readonly` element.
foreach (var holder in new Holder[1])
{
    holder.Counter.Increment();
    Console.WriteLine(holder.Counter.N);
}
using (var holder = new Holder()) holder.Counter.Increment();
var counters = new Counter[1];
foreach (ref readonly var counter in counters.AsSpan()) counter.Increment();
Console.WriteLine(counters[0].N);

// Elements whose `==` gives no `bool`.
Console.WriteLine((new Fuzzy(), new Fuzzy()) == (new Fuzzy(), new Fuzzy()));
Console.WriteLine((new Fuzzy(), new Fuzzy()) != (new Fuzzy(), new Fuzzy()));

// Spreads that know their lengths are measured before they are enumerated.
List<int> list = [1];
int[] early = [.. list, Grow(list), .. list];
List<long> exact = [.. early, Grow(list)];
int[] late = [0, 0, .. list, Grow(list), .. list];
Console.WriteLine($"{string.Join(",", early)} {exact.Capacity} {string.Join(",", late)}");

Console.WriteLine(Some(3) + " " + Timer());
Console.WriteLine($"{(int)Wider.Both} {"banana".Count('a')} {(nint)null}");

static int Grow(List<int> list)
{
    list.Add(9);
    return 0;
}

struct Counter
{
    public int N;
    public void Increment() => N++;
}

struct Holder : IDisposable
{
    public Counter Counter;
    public void Dispose() => Console.WriteLine(Counter.N);
}

class Fuzzy
{
    public static Fuzzy operator ==(Fuzzy a, Fuzzy b) => a;
    public static Fuzzy operator !=(Fuzzy a, Fuzzy b) => a;
    public static bool operator true(Fuzzy a) => false;
    public static bool operator false(Fuzzy a) => false;
    public override bool Equals(object other) => false;
    public override int GetHashCode() => 0;
}

record Some(int Value);

static class Makers
{
    public static Some Some(int value) => new(value);
    public static string Timer() => "timer";
}

enum Narrow { One = 1 }

enum Wider { Four = Narrow.One << 2, Both = Four | Narrow.One }
