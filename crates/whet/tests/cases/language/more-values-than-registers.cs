// Arguments on the stack, variables that trade places, and frames of several pages, in loops that change tier.
using System.Runtime.CompilerServices;

(long total, double real) = (0, 0);
for (int t = 0; t < 3000; t++)
{
    var (whole, sum, narrow, single) = Rotate(
        (sbyte)t, (short)(t * 99), -t, t * 77777L, (byte)t, (ushort)(t * 55), (uint)-t, (ulong)t,
        t, 1.5f, 2, 3, 4, 5, 6, 7, 8, 9, t % 11);
    (total, real) = (total + whole + narrow, real + sum + single);
}
Console.WriteLine($"{total} {real}");

int a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8, i = 9, j = 10, k = 11;
double x = 1, y = 2, z = 3;
int[] small = [1, 2, 3];
for (int t = 0; t < 20_000; t++)
{
    (a, b, c, d, e, f, g, h, i, j, k) = (b, c, d, e ^ t, f, g + a, h, i, j, k, a);
    (x, y, z) = (y, z, Math.FusedMultiplyAdd(x, 0.5, t & 3));
    try
    {
        d += small[t % 5];
        e /= t % 97;
        f = checked(f + 1000);
    }
    catch (IndexOutOfRangeException) when (t % 2 == 0) { g++; }
    catch (Exception) { y += 0.25; }
    finally { h ^= d; }
}
Console.WriteLine(string.Join(' ', a, b, c, d, e, f, g, h, i, j, k, x, y, z));

(byte one, short two, long eight) = (200, -5, 0);
for (int t = 0; t < 5000; t++)
{
    Interlocked.CompareExchange(ref one, (byte)(one + 7), (byte)(t % 3 == 0 ? one : 1));
    Interlocked.CompareExchange(ref two, (short)(two * 3 + 1), two);
    Interlocked.Add(ref eight, one + two);
}
Console.WriteLine($"{one} {two} {eight} {InBigFrames(12)}");

long picked = 0;
for (long t = -2500; t < 2500; t++)
{
    picked = picked * 3 + (int)(t * 1e7) + (t * t * t) switch
    {
        long.MinValue => 1, -8_000_000_000 => 2, -8 => 3, -1 => 4, 0 => 5, 27 => 6, 64 => 7, 8_000_000_000 => 8,
        _ => (long)(float)(t * 1e16) >> 60,
    };
}
Console.WriteLine(picked);

[MethodImpl(MethodImplOptions.NoInlining)]
static (long, double, sbyte, float) Rotate(
    sbyte a, short b, int c, long d, byte e, ushort f, uint g, ulong h,
    double i, float j, double k, float l, double m, float n, double o, float p, double q, float r, int turns) =>
    turns > 0
        ? Rotate(
            (sbyte)b, (short)c, (int)d, e, (byte)f, (ushort)g, (uint)h, (ulong)a,
            k, l, m, n, o, p, q, r, i, j, turns - 1)
        : (a * 3 + b * 5 + c * 7 + d * 11 + e * 13 + f * 17 + g * 19 + (long)h * 23,
            i + 2 * k + 3 * m + 4 * o + 5 * q, a, j - l * n + p / r);

static long InBigFrames(int depth)
{
    Span<long> sums = stackalloc long[depth + 1];
    var (products, total) = (new Pages(), 0L);
    for (int i = 0; i < 3000; i++)
    {
        sums[i % sums.Length] += i;
        products[i] = i * depth;
        total += sums[0] + products[i / 2];
    }
    return depth == 0 ? total : total ^ InBigFrames(depth - 1);
}

[InlineArray(3000)]
struct Pages { long first; }
