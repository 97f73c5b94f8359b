// Structs by value, buffers, callbacks and errors, through the C library.
using System.Runtime.InteropServices;
using System.Text;

struct Division { public long Quotient, Remainder; }
struct Pair { public double Real, Imaginary; }
struct Small { public float Real, Imaginary; }
struct Mixed { public double Weight; public int Count; public byte Tag; }
struct Wide { public long A, B, C; public double D; }
struct Time { public int Second, Minute, Hour, Day, Month, Year, Weekday, Yearday, IsSummer; public long Offset; public nint Zone; }

static unsafe class Program
{
    [DllImport("libc")] static extern Division ldiv(long a, long b);
    [DllImport("libm.so.6")] static extern Pair conj(Pair z);
    [DllImport("libm.so.6")] static extern Small conjf(Small z);
    [DllImport("libc")] static extern nint gmtime_r(in long seconds, out Time time);
    [DllImport("libc")] static extern nuint strftime(StringBuilder buffer, nuint size, string format, ref Time time);
    [DllImport("libc")] static extern string strdup(string text);
    [DllImport("libc")] static extern bool isdigit(char c);
    [DllImport("libc", SetLastError = true)] static extern int chdir(string path);
    [DllImport("libc")] static extern void qsort(int[] items, nuint count, nuint size, Order order);
    [DllImport("no-such-library")] static extern void Absent();

    delegate int Order(ref int left, ref int right);
    delegate int Measure(string text);

    [UnmanagedCallersOnly]
    static Wide Spill(int a, Mixed m, int b, int c, int d, Division e, sbyte f, Wide w, float g) =>
        new() { A = a + b + c + d + f, B = m.Count + m.Tag + e.Quotient, C = w.A + w.C + e.Remainder, D = m.Weight + w.D + g };

    [UnmanagedCallersOnly]
    static Mixed Flip(Mixed m) => m with { Weight = -m.Weight, Tag = 255 };

    static void Main()
    {
        Console.WriteLine($"{ldiv(-17_000_000_000, 7).Quotient} {ldiv(-17_000_000_000, 7).Remainder}");
        Console.WriteLine($"{conj(new() { Real = 1, Imaginary = 2 }).Imaginary} {conjf(new() { Real = 3, Imaginary = 4 }).Imaginary}");
        gmtime_r(1_000_000_000, out Time time);
        var buffer = new StringBuilder(40);
        Console.WriteLine($"{strftime(buffer, 40, "%Y→%m→%d", ref time)} {buffer} {strdup("größe")} {isdigit('7')} {isdigit('x')}");
        Console.WriteLine($"{chdir("/no/such/folder")} {Marshal.GetLastPInvokeError()} {chdir("/")} {Marshal.GetLastPInvokeError()}");
        try { Absent(); } catch (DllNotFoundException) { Console.WriteLine("no library"); }

        delegate* unmanaged<int, Mixed, int, int, int, Division, sbyte, Wide, float, Wide> spill = &Spill;
        Wide sum = spill(1, new() { Weight = 0.5, Count = 10, Tag = 20 }, 2, 3, 4, new() { Quotient = 100, Remainder = 200 }, -5, new() { A = 7, C = 9, D = 0.25 }, 8);
        delegate* unmanaged<Mixed, Mixed> flip = &Flip;
        Mixed flipped = flip(new() { Weight = 1.5, Count = -3 });
        Console.WriteLine($"{sum.A} {sum.B} {sum.C} {sum.D} {flipped.Weight} {flipped.Count} {flipped.Tag}");

        // Far more delegates than can be alive at once, and collections inside the callbacks.
        int[] items = [5, 1, 4, 2, 3];
        for (int round = 0; round < 200; round++)
        {
            int sign = round % 2 * 2 - 1;
            qsort(items, 5, sizeof(int), (ref int a, ref int b) => { if (round % 50 == 0) GC.Collect(); return sign * new[] { a - b }[0]; });
        }
        Console.WriteLine(string.Join(",", items));

        var measure = Marshal.GetDelegateForFunctionPointer<Measure>(NativeLibrary.GetExport(NativeLibrary.Load("libc.so.6"), "strlen"));
        nint copy = Marshal.StringToHGlobalAnsi("naïve");
        Console.WriteLine($"{measure("héllo")} {Marshal.PtrToStringUTF8(copy)} {Marshal.ReadByte(copy, 1)}");
        Marshal.FreeHGlobal(copy);
    }
}
