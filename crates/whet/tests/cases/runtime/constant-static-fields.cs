Console.WriteLine($"{Tables.Modulus} {Tables.Half} {Tables.Price} {Tables.Letter} {Tables.Day} {Tables.Name} {Tables.Nothing is null}");
Console.WriteLine($"{string.Join(",", Tables.Steps)} {Tables.Grid[1, 2]} {Tables.Grid.GetLength(0)} {Tables.Rows[1][0]} {Tables.Empty.Length}");
Console.WriteLine($"{ReferenceEquals(Tables.Steps, Tables.Twin)} {ReferenceEquals(Tables.Name, "tables")} {Tables.Grid.GetType()}");
Console.WriteLine(
    $"{Structs.Named} {Structs.Blank} {Structs.Several[2]} {Structs.Changing.High} {++Structs.Changing.Low}");

// The arrays are ordinary ones: they can be changed, and keep what is stored in them alive.
Tables.Steps[0] = 9;
Tables.Counter++;
Fill();
for (int i = 0; i < 200; i++) GC.KeepAlive(new byte[40_000]);
GC.Collect();
Console.WriteLine($"{Tables.Steps[0]} {Tables.Twin[0]} {Tables.Counter} {Tables.Words[0]} {Tables.Words[1]} {Tables.Slots[2]} {Tables.Label}");

Console.WriteLine(Twice.Value);
Console.WriteLine(Mixed.Late);

static void Fill()
{
    Tables.Words[1] = new string('w', 3);
    Tables.Slots[2] = new List<int> { 1 }.Count;
    Tables.Label += Tables.Counter;
}

static class Tables
{
    public static readonly int Modulus = -1_000_003;
    public static readonly double Half = 0.5;
    public static readonly decimal Price = -12.50m;
    public static readonly char Letter = 'q';
    public static readonly DayOfWeek Day = DayOfWeek.Friday;
    public static readonly string Name = "tables", Nothing = null;
    public static readonly int[] Steps = { 1, 0, -1 }, Twin = [1, 0, -1], Empty = { };
    public static readonly short[,] Grid = { { 1, 2, 3 }, { 4, 5, 6 } };
    public static readonly long[][] Rows = { new long[] { 7 }, new long[] { 8, 9 } };
    public static readonly string[] Words = { "first", null };
    public static readonly object[] Slots = new object[3];
    public static int Counter = 41;
    public static string Label = "count ";
}

static class Twice
{
    public static readonly int Value = 1;
    static Twice() { Value = 2; }
}

static class Mixed
{
    static readonly int Early = Report();
    public static readonly int Late = 5;

    static int Report()
    {
        Console.WriteLine($"still {Late}");
        return 0;
    }
}

static class Structs
{
    public static readonly Pair Named = new(7, "seven"), Blank = new(0, null);
    public static readonly Pair[] Several = [new(1, "one"), default, new(3, "three")];
    public static Swapped Changing = new(1.5, 2);
}

record struct Pair(int Number, string Name);

struct Swapped
{
    public byte Low;
    public double High;

    public Swapped(double high, byte low) => (High, Low) = (high, low);
}
