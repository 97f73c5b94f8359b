// A C library. Each `relay` hands its arguments back to C, so both directions of the calling convention are tested.
#pragma warning disable CS0649
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

struct Colour { public byte Red, Green, Blue; }
struct Weight { public float Grams; }
struct Point { public float X, Y, Z; }
struct Box { public double Left, Top, Right, Bottom; }
struct Reading { public int Sensor; public double Value; }
record struct Span(long Start, long End, long Step);
enum Shade : sbyte { Dark = -1, Light = 1 }

[StructLayout(LayoutKind.Sequential, Pack = 1)]
struct Packed { public byte Tag; public int Number; }

[StructLayout(LayoutKind.Explicit, Size = 16)]
struct Overlay { [FieldOffset(0)] public long Whole; [FieldOffset(4)] public int High; }

unsafe struct Node { public Node* Next; public fixed char Name[3]; public bool @default; public Overlay Value; }

static unsafe class Library
{
    static readonly List<string> log = [];
    static int initialisations;

    [ThreadStatic]
    static List<int[]> kept;

    [ModuleInitializer]
    internal static void Initialise() => initialisations++;

    [UnmanagedCallersOnly(EntryPoint = "add")]
    static int Add(int left, int right) => left + right + initialisations - 1;

    [UnmanagedCallersOnly(EntryPoint = "relay_colour")]
    static Colour Relay(delegate* unmanaged<Colour, Colour> next, Colour value) => next(value);

    [UnmanagedCallersOnly(EntryPoint = "relay_weight")]
    static Weight Relay(delegate* unmanaged<Weight, Weight> next, Weight value) => next(value);

    [UnmanagedCallersOnly(EntryPoint = "relay_point")]
    static Point Relay(delegate* unmanaged<Point, Point> next, Point value) => next(value);

    [UnmanagedCallersOnly(EntryPoint = "relay_box")]
    static Box Relay(delegate* unmanaged<Box, Box> next, Box value) => next(value);

    [UnmanagedCallersOnly(EntryPoint = "relay_reading")]
    static Reading Relay(delegate* unmanaged<Reading, Reading> next, Reading value) => next(value);

    [UnmanagedCallersOnly(EntryPoint = "relay_span")]
    static Span Relay(delegate* unmanaged<Span, Span> next, Span value) => next(value);

    [UnmanagedCallersOnly(EntryPoint = "relay_packed")]
    static Packed Relay(delegate* unmanaged<Packed, Packed> next, Packed value) => next(value);

    // More than the registers hold, so that some go on the stack, with smaller ones after them.
    [UnmanagedCallersOnly(EntryPoint = "relay_crowd")]
    static float Relay(
        delegate* unmanaged<Shade, Box, Point, Reading, Reading, Span, Point, float, Reading, Reading, short, Span,
            float> next,
        Shade a, Box b, Point c, Reading d, Reading e, Span f, Point g, float h, Reading i, Reading j, short k,
        Span l) =>
        next(a, b, c, d, e, f, g, h, i, j, k, l);

    [UnmanagedCallersOnly(EntryPoint = "total")]
    static long Total(Node* node)
    {
        long total = 0;
        for (; node != null; node = node->Next) total += node->@default ? node->Name[2] : node->Value.High;
        return total;
    }

    // Keeps some of what it allocates from one call on a thread to the next, while other threads collect.
    [UnmanagedCallersOnly(EntryPoint = "churn")]
    static int Churn(int value)
    {
        (kept ??= []).Add([value]);
        for (int i = 0; i < 200; i++) kept[^1] = [.. kept[^1], 0];
        if (kept.Count % 10 == 0) GC.Collect();
        lock (log) log.Add($"{Environment.CurrentManagedThreadId}");
        return kept.Sum(numbers => numbers[0]);
    }

    [UnmanagedCallersOnly(EntryPoint = "describe")]
    static int Describe(byte* text, int capacity)
    {
        string summary = Task.Run(() => $"{log.Count} calls on {log.Distinct().Count()} threads").Result;
        try { return System.Text.Encoding.UTF8.GetBytes(summary, new Span<byte>(text, capacity)); }
        catch (ArgumentException) { return -1; }
    }
}
