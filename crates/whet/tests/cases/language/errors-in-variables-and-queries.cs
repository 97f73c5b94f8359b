using System.Runtime.CompilerServices;

[InlineArray(3)]
struct Three { int element; }
unsafe struct Packet { public fixed int Words[4]; }
readonly struct View { public int Value { get => 0; set { } } }

struct Counter
{
    int count;
    void Step() => count++;
    public readonly void Peek() => Step(); // warning: CS8656
}

class Program
{
    int size;
    Packet packet;

    static void Main() { }
    static void Take(Span<int> span, int count) { }
    static View Make() => default;

    void Conditionals(bool flag, uint total)
    {
        byte small = flag ? 1 : 2; // error: CS0266
        byte? optional = flag ? 1 : null;
        byte chosen = flag switch { true => 1, false => 2 };
        total += flag ? 0 : 1; // error: CS0266
        var nothing = flag ? Main() : Main(); // error: CS0815
    }

    void Names(object value)
    {
        _ = size switch { int size => size };
        {
            _ = size; // error: CS0844
            _ = value is int size;
        }
        const int loop = loop; // error: CS0110
    }

    void Patterns(object value, int number)
    {
        _ = 1 is 2; // warning: CS8519
        _ = 1 is 1; // warning: CS8520
        _ = 1 is > 0; // warning: CS8793
        _ = number is > 0 or <= 0; // warning: CS8794
        switch (value)
        {
            case 1:
            case 1: // error: CS0152
            case int:
            case 2: // error: CS8120
                break;
        }
    }

    unsafe void Variables(Three three, List<View> views, int local)
    {
        three[^3] = 1;
        three[^0] = 1; // error: CS9166
        _ = three[1..4]; // error: CS9166
        Make().Value = 1;
        views[0].Value = 1; // error: CS1612
        packet.Words[1] = 2;
        fixed (int* pinned = packet.Words) { }
        int* words = packet.Words; // error: CS1666
        Action step = () => local++;
        int* address = &local; // error: CS1686
    }

    Span<int> Escapes()
    {
        int wrong = ""; // error: CS0029
        Span<int> span = stackalloc int[1];
        return span; // error: CS8352
    }

    async Task Sequences(int[] numbers, string[] words, Task<int> task, IAsyncEnumerable<int> stream)
    {
        _ = from n in numbers join w in words on n equals w select n; // error: CS1941
        _ = from n in numbers from digit in n select digit; // error: CS1943
        _ = from n in numbers select await task; // error: CS1995
        foreach (var n in stream) { } // error: CS8414
        await foreach (var n in new List<int>()) { } // error: CS8415
    }

    async Task OnOnePath(bool flag)
    {
        Span<int> span = new int[1];
        if (flag) await Task.Yield();
        span[0] = 1; // error: CS4007
    }

    async Task OnTheNextTurn(bool flag)
    {
        Span<int> span = new int[1];
        while (flag)
        {
            span[0] = 1; // error: CS4007
            await Task.Yield();
        }
    }

    async Task WithoutALocal(int[] numbers, Task<int> task)
    {
        foreach (var n in numbers.AsSpan()) await task; // error: CS4007
        Take(numbers.AsSpan(), await task); // error: CS4007
    }

    IEnumerable<int> InAHandler(int[] numbers)
    {
        ref int first = ref numbers[0];
        try { yield return 1; }
        finally { first = 1; } // error: CS9217
    }
}
