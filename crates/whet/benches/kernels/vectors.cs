// Kernels on the vector types. The argument names one; docs/vectors.md has their times.
using System.Numerics;
using System.Runtime.InteropServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

Console.WriteLine(args[0] switch
{
    "dot" => Dot(), "mandelbrot" => Mandelbrot(), "bodies" => Bodies(), "search" => Search(),
    "rays" => Rays.Render(), "matrices" => Matrices(), "particles" => Particles(), _ => 0,
});

static double Dot()
{
    float[] a = [.. Enumerable.Range(0, 4096).Select(i => i % 7 / 8f)], b = [.. a.Select(x => 1 - x)];
    double total = 0;
    for (int round = 0; round < 1_500_000; round++) total += Product(a, b);
    return total;

    static float Product(float[] a, float[] b)
    {
        var sum = Vector<float>.Zero;
        for (int i = 0; i <= a.Length - Vector<float>.Count; i += Vector<float>.Count) sum += new Vector<float>(a, i) * new Vector<float>(b, i);
        return Vector.Sum(sum);
    }
}

static double Mandelbrot()
{
    const int Size = 2400;
    long total = 0;
    for (int row = 0; row < Size; row++)
    {
        for (int column = 0; column < Size; column += Vector256<double>.Count)
        {
            Vector256<double> cx = Vector256.CreateSequence<double>(column, 1) * (3.0 / Size) - Vector256.Create(2.0), cy = Vector256.Create(row * 2.0 / Size - 1);
            Vector256<double> x = default, y = default;
            Vector256<long> turns = default;
            for (int turn = 0; turn < 200; turn++)
            {
                var inside = Vector256.LessThan(x * x + y * y, Vector256.Create(4.0));
                if (inside.ExtractMostSignificantBits() == 0) break;
                turns -= inside.AsInt64();
                (x, y) = (x * x - y * y + cx, (x + x) * y + cy);
            }
            total += Vector256.Sum(turns);
        }
    }
    return total;
}

static double Bodies()
{
    Vector256<double>[] places = [.. Enumerable.Range(0, 5).Select(i => Vector256.Create(i * 3.0, i * i, -i, 0))];
    Vector256<double>[] speeds = [.. places.Select(place => Avx2.Permute4x64(place, 0b11_00_10_01) * 0.05)];
    for (int step = 0; step < 8_000_000; step++)
    {
        for (int i = 0; i < places.Length; i++)
        {
            for (int j = i + 1; j < places.Length; j++)
            {
                var apart = Avx.Subtract(places[i], places[j]);
                var squares = Avx.Multiply(apart, apart);
                var pairs = Avx.HorizontalAdd(squares, squares);
                double squared = Sse2.Add(pairs.GetLower(), Avx.ExtractVector128(pairs, 1)).ToScalar();
                var pull = Avx.Multiply(apart, Vector256.Create(0.01 / (squared * Math.Sqrt(squared))));
                (speeds[i], speeds[j]) = (Avx.Subtract(speeds[i], pull), Avx.Add(speeds[j], pull));
            }
        }
        for (int i = 0; i < places.Length; i++) places[i] = Fma.MultiplyAdd(speeds[i], Vector256.Create(0.01), places[i]);
    }
    return places[0][0];
}

static double Search()
{
    byte[] text = new byte[1 << 15];
    new Random(1).NextBytes(text);
    long total = 0;
    for (int round = 0; round < 1_000_000; round++) total += Count(text, (byte)round);
    return total;

    static int Count(ReadOnlySpan<byte> text, byte wanted)
    {
        int count = 0;
        for (nuint at = 0; at < (nuint)text.Length; at += 32)
        {
            var found = Vector256.Equals(Vector256.LoadUnsafe(ref MemoryMarshal.GetReference(text), at), Vector256.Create(wanted));
            count += BitOperations.PopCount(found.ExtractMostSignificantBits());
        }
        return count;
    }
}

static double Matrices()
{
    Matrix4x4[] joints = [.. Enumerable.Range(0, 64).Select(i => Matrix4x4.CreateRotationX(i) * Matrix4x4.CreateTranslation(1, i, 0) * Matrix4x4.CreateRotationY(i))];
    var posed = new Matrix4x4[joints.Length];
    Vector3 total = default;
    for (int round = 0; round < 1_500_000; round++)
    {
        for (int i = 0; i < joints.Length; i++) posed[i] = joints[i] * joints[(i + round) % 64];
        total += Vector3.Transform(Vector3.One, posed[round % 64]);
    }
    return total.X;
}

static double Particles()
{
    var particles = Enumerable.Range(0, 1000).Select(i => new Particle { Place = new(i % 30, i / 30), Speed = new(i % 7 - 3, 1) }).ToArray();
    for (int step = 0; step < 200_000; step++)
    {
        foreach (var particle in particles)
        {
            particle.Speed += new Vector2(0, -9.8f) * 0.01f;
            particle.Place += particle.Speed * 0.01f;
            if (particle.Place.Y < 0) particle.Speed.Y = MathF.Abs(particle.Speed.Y);
        }
    }
    return particles.Sum(particle => particle.Place.Y);
}

class Particle
{
    public Vector2 Place, Speed;
}

static class Rays
{
    record Sphere(Vector3 Center, float Radius, Vector3 Colour);

    static readonly Sphere[] Scene = [.. Enumerable.Range(0, 24).Select(i => new Sphere(new(i % 6 - 2.5f, i / 6 - 1.5f, 4 + i % 3), 0.55f, new(i / 24f, 0.5f, 1)))];
    static readonly Vector3 Light = Vector3.Normalize(new(1, 2, -1));

    public static double Render()
    {
        const int Size = 2200;
        double total = 0;
        for (int y = 0; y < Size; y++)
        {
            for (int x = 0; x < Size; x++) total += Trace(default, Vector3.Normalize(new(x - Size / 2, y - Size / 2, Size)), 4).Length();
        }
        return total;
    }

    static Vector3 Trace(Vector3 from, Vector3 along, int depth)
    {
        var (nearest, hit) = (float.MaxValue, (Sphere)null);
        foreach (var sphere in Scene)
        {
            Vector3 offset = sphere.Center - from;
            float ahead = Vector3.Dot(offset, along), inside = sphere.Radius * sphere.Radius - offset.LengthSquared() + ahead * ahead;
            if (inside > 0 && ahead - MathF.Sqrt(inside) is > 0.001f and var distance && distance < nearest) (nearest, hit) = (distance, sphere);
        }
        if (hit is null) return Vector3.Lerp(Vector3.One, Vector3.UnitZ, along.Y);
        Vector3 point = from + along * nearest, normal = Vector3.Normalize(point - hit.Center);
        Vector3 colour = hit.Colour * MathF.Max(0, Vector3.Dot(normal, Light)) + Vector3.Cross(normal, along) * 0.1f;
        return depth == 0 ? colour : Vector3.Min(Vector3.One, colour + Trace(point, Vector3.Reflect(along, normal), depth - 1) * 0.5f);
    }
}
