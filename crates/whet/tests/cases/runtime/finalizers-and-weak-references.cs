using System.Runtime.CompilerServices;

class Base { public static int Finished; ~Base() => Interlocked.Increment(ref Finished); }
class Derived : Base { public static int Own; ~Derived() => Interlocked.Increment(ref Own); }

static class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static WeakReference[] Abandon()
    {
        var weak = new WeakReference[1000];
        for (int i = 0; i < weak.Length; i++)
        {
            weak[i] = new(new Derived());
            GC.SuppressFinalize(new Base());
        }
        return weak;
    }

    static void Main()
    {
        var kept = new Derived();
        var toKept = new WeakReference<Derived>(kept);
        WeakReference[] weak = Abandon();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Console.WriteLine($"{Derived.Own is > 990 and <= 1000} {Base.Finished == Derived.Own} {weak.Count(w => w.IsAlive) < 10}");
        Console.WriteLine(toKept.TryGetTarget(out Derived target) && target == kept);
    }
}
