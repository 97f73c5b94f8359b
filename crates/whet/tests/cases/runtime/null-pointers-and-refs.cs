using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

unsafe
{
    Try("index", () => { int* p = null; return p[3]; });
    Try("indexed store", () => { int* p = null; return p[1] = 2; });
    Try("indexed field", () => { Pair* p = null; return p[2].Second; });
    Try("compound", () => { int* p = null; return p[1] += 2; });
    Try("address alone", () => { Pair* p = null; return (int)&p[2]; });
}
Try("ref local", () => { ref int r = ref Unsafe.NullRef<int>(); return r; });
Try("ref result", () => Unsafe.NullRef<Pair>().Second = 1);
Try("ref parameter", () => Read(ref Unsafe.NullRef<Pair>()));
Try("absent key", () => ++CollectionsMarshal.GetValueRefOrNullRef(new Dictionary<int, int>(), 1));
Try("passed on", () => { ref int r = ref Unsafe.NullRef<int>(); return Unsafe.IsNullRef(ref r) ? 1 : 0; });

static int Read(ref Pair pair) => pair.First;

static void Try(string what, Func<int> action)
{
    try { Console.WriteLine($"{what}: {action()}"); }
    catch (NullReferenceException e) { Console.WriteLine($"{what}: {e.Message}"); }
}

struct Pair { public int First, Second; }
