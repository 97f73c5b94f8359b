interface IDigest { void Digest(); }

static class Log
{
    static ulong digest;

    public static void Put(long value) => digest = (digest ^ (ulong)value) * 0x100000001B3 + (digest >> 29);

    // C# leaves the sign and payload of a NaN open.
    public static void Put(double value) => Put(double.IsNaN(value) ? 7 : BitConverter.DoubleToInt64Bits(value));

    public static void Put(bool value) => Put(value ? 1L : 2L);

    public static void Any(object value)
    {
        if (value is IDigest digestible) digestible.Digest();
        else if (value is string text) foreach (char c in text) Put(c);
        else if (value is double or float) Put(value is float single ? single : (double)value);
        else Put(value switch { null => 3, int n => n, long n => n, byte n => n, uint n => n, short n => n, _ => 4 });
    }

    public static bool Note(bool value) { Put(value); return value; }

    public static void Caught(Exception error) => Put(error switch
    {
        OverflowException => 11, DivideByZeroException => 12, IndexOutOfRangeException => 13,
        NullReferenceException => 14, InvalidCastException => 15, Signal signal => signal.Code, _ => 16L,
    });

    public static void Run(string name, Action program)
    {
        digest = 0;
        try { program(); } catch (Exception error) { Caught(error); }
        Console.WriteLine(name + " " + digest.ToString());
    }
}

sealed class Signal(int code) : Exception { public int Code => code; }

struct Guard(int code) : IDisposable { public void Dispose() => Log.Put(code); }

sealed class Cell<T>(T value) { public T Value = value; }

// Awaiting one that is not ready suspends the method until `Kit.Wait` resumes it.
readonly struct Promise<T>(T value, bool isReady) : System.Runtime.CompilerServices.INotifyCompletion
{
    public Promise<T> GetAwaiter() => this;
    public bool IsCompleted => isReady;
    public void OnCompleted(Action resume) => Kit.Suspended.Push(resume);
    public T GetResult() => value;
}

static class Kit
{
    public static readonly Stack<Action> Suspended = new();

    public static Promise<T> Now<T>(T value) => new(value, true);

    public static Promise<T> Later<T>(T value) => new(value, false);

    public static T Wait<T>(Task<T> task)
    {
        while (!task.IsCompleted) Suspended.Pop()();
        return task.GetAwaiter().GetResult();
    }

    public static T Last<T>(IEnumerable<T> items)
    {
        T last = default;
        foreach (T item in items) Log.Any(last = item);
        return last;
    }

    public static async Task<T> Last<T>(IAsyncEnumerable<T> items)
    {
        T last = default;
        await foreach (T item in items) Log.Any(last = item);
        return last;
    }

    public static string Short(string text) => text.Length > 20 ? text[^9..] : text;

    public static T Same<T>(T value) => value;

    [System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoInlining)]
    public static T Hide<T>(T value) => value;

    public static void Swap<T>(ref T a, ref T b) => (a, b) = (b, a);

    public static ref T Either<T>(bool first, ref T a, ref T b) => ref first ? ref a : ref b;

    public static T Apply<T>(Func<T, T> function, T value) => function(value);

    public static T Sum<T>(T a, T b) where T : System.Numerics.INumber<T> => a * b + a;

    public static T[] Fill<T>(int length, T value)
    {
        var array = new T[length];
        for (int i = 0; i < length; i += 2) array[i] = value;
        return array;
    }

    public static T[,] Grid<T>(int rows, int columns, T value)
    {
        var grid = new T[rows, columns];
        for (int i = 0; i < rows; i++) grid[i, i % 3] = value;
        return grid;
    }

    public static IEnumerable<T> Both<T>(T first, T second)
    {
        try { yield return first; yield return second; } finally { Log.Put(5); }
    }
}
