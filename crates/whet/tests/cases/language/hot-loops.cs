// Loops that run long enough to move to optimised code, with locals that something else can see.
long captured = 0, total = 0;
int aliased = 0;
ref int alias = ref aliased;
Span<int> buffer = stackalloc int[4];
var numbers = Enumerable.Range(0, 300_000).ToList();
void Bump() => captured++;

foreach (int number in numbers)
{
    alias += number & 1;
    buffer[number & 3]++;
    total += aliased;
    Bump();
}
Console.WriteLine($"{captured} {aliased} {buffer[3]} {total}");

try
{
    for (int row = 0; row < 3; row++)
        for (int i = 0; i < 200_000 * row; i++)
        {
            try { total += numbers[i] * row; }
            finally { captured--; }
        }
}
catch (ArgumentOutOfRangeException) when (captured < 0)
{
    Console.WriteLine($"{captured} {total}");
}

Console.WriteLine(Walk(400_000).Sum(step => (long)step.Height) + " " + Spread(1, 2, 3, 4, 5, 6, 7, 0.5f, 8));

static IEnumerable<(int Height, double Time)> Walk(int steps)
{
    for (int i = 0, height = 0; i < steps; i++) yield return (height += i % 3 - 1, i / 2.0);
}

static (long, float, sbyte) Spread(long a, long b, long c, long d, long e, long f, sbyte g, float h, short i)
{
    for (int turn = 0; turn < 400_000; turn++) (a, b, c, d, e, f, g) = (b, c, d, e, f, a + i, (sbyte)(g + 3));
    return (a + f, h * i, g);
}
