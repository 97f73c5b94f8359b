// Leaving protected regions in every way, with exceptions in flight.
static class Program
{
    static void Log(string text) => Console.Write(text + " ");
    static bool When(string text, bool result) { Log(text); return result; }

    static (long, long, long, long, string) Nested(int way)
    {
        for (int i = 0; i < 2; i++)
        {
            try
            {
                try
                {
                    try
                    {
                        if (way == 0) continue;
                        if (way == 1) break;
                        if (way == 2) return (1, 2, 3, i, "returned");
                        if (way == 3) goto after;
                        if (way == 4) throw new FormatException();
                    }
                    finally { Log("inner"); try { throw new Exception(); } catch { Log("own"); } }
                    Log("fell");
                }
                catch (FormatException) when (When("filter", i == 1)) { Log("caught"); return (0, 0, 0, 0, "from catch"); }
                finally { Log("outer"); }
            }
            catch (Exception) { Log("last"); }
        }
        Log("loop");
        after: return (5, 6, 7, 8, "end");
    }

    // The first exception is still on its way while two more are thrown and settled inside its finally block.
    static void Interrupted()
    {
        try
        {
            try { throw new TimeoutException(); }
            finally
            {
                try
                {
                    try { throw new FormatException(); }
                    finally { throw new ArgumentException(); }
                }
                catch (ArgumentException) { Log("third"); }
            }
        }
        catch (FormatException) { Log("wrong"); }
        catch (TimeoutException) { Log("first"); }
    }

    static IEnumerable<int> Guarded()
    {
        try { yield return 1; yield return 2; }
        finally { try { throw new Exception(); } catch { Log("disposed"); } }
    }

    static int Recurse(int n) { try { return n == 0 ? throw new Exception("deep") : Recurse(n - 1) + 1; } catch when (n == 500) { return 0; } finally { if (n % 400 == 0) Log("f" + n); } }

    static void Main()
    {
        for (int way = 0; way <= 5; way++) Console.WriteLine(Nested(way));
        Interrupted();
        try { foreach (int n in Guarded()) throw new InvalidOperationException("body"); } catch (Exception e) { Log(e.Message); }
        Console.WriteLine(Recurse(1000));
        try { throw new AggregateException(new Exception("a"), new AggregateException("m", new FormatException())); }
        catch (AggregateException e) { Console.WriteLine($"{e.Message} {e.Flatten().InnerExceptions.Count} {e.GetBaseException().GetType().Name}"); }
        foreach (Exception e in new Exception[] { new(), new SystemException(), new ApplicationException(), new ArithmeticException(), new OverflowException(), new InvalidCastException(), new NotImplementedException(),
            new ArgumentNullException(), new ArgumentOutOfRangeException("p", 3, "m"), new RankException(), new OutOfMemoryException(), new TimeoutException(), new ObjectDisposedException("o"), new KeyNotFoundException(),
            new InvalidOperationException(null), new FormatException(""), new Exception("outer", new Exception("inner")), new MissingMethodException(), new UnauthorizedAccessException(), new ArgumentException(null, "p") })
            Console.WriteLine($"{e} {e.HResult:X}");
    }
}
