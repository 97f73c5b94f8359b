using Shade = Color;

enum Color { Red, Green = 5, Blue, Mix = Green | Blue }

abstract class Named { public abstract string Name { get; } public virtual object Tag => 1; }

class Paint : Named
{
    public Color Color { get; } = Color.Blue;
    public override string Name { get; }
    public override string Tag { get; }
    public Paint() { (Name, Tag) = ("paint", "tag"); Name += base.Tag; }
    public static Color Usual => Color.Green;
    public override string ToString() => Color.ToString() + Color.Red + Color.HasFlag(Color.Red);
}

class Base(int seen) { public int Seen = seen; }

class Captures(int kept, int passed) : Base(kept + passed)
{
    public Func<int> Later = () => kept;
    public int Next => kept++;
}

// Follows the query pattern with a property in place of a method.
class Box<T>(T value)
{
    public T Value => value;
    public Box<U> Select<U>(Func<T, U> f) => new(f(value));
    public Box<W> SelectMany<U, W>(Func<T, Box<U>> f, Func<T, U, W> g) => new(g(value, f(value).Value));
    public Func<Func<T, bool>, Box<T>> Where => test => test(value) ? this : new(default);
}

class Program
{
    const int First = Second + 1, Second = 2;
    const string Own = nameof(Own);

    static void Main()
    {
        var paint = new Paint();
        Shade Shade = Shade.Mix;
        Console.WriteLine($"{paint} {Paint.Usual} {paint.Name} {paint.Tag.Length} {Shade} {Shade.Red} {First} {Own}");

        var captures = new Captures(1, 10);
        Console.WriteLine($"{captures.Next} {captures.Next} {captures.Later()} {captures.Seen}");

        const int Step = 4;
        int Add(int n, int step = Step + 1) => n + step;
        var box = from a in new Box<int>(1) from b in new Box<string>("s") let c = b + Add(a) where a > 0 select c + a;
        Console.WriteLine(box.Value);

        var groups =
            from int n in new object[] { 3, 1, 2, 4 }
            orderby n % 2, n descending
            join word in new[] { "a", "bb", "cc" } on n equals word.Length into words
            group $"{n}:{words.Count()}" by n % 2 into parity
            select string.Join(",", parity);
        Console.WriteLine(string.Join(" ", groups));
    }
}
