// Applies the portable vectors' operations to generated lanes of every size and kind.
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using static System.Runtime.Intrinsics.Vector256;

var probe = new Probe(args.Length > 0);
Integers<sbyte>(); Integers<ushort>(); Integers<int>(); Integers<ulong>(); Numbers<float>(); Numbers<double>();

probe.Group("floats", () =>
{
    var (a, b, c) = (Next<float>(), Next<float>(), Next<float>());
    var (d, e, f) = (Next<double>(), Next<double>(), Next<double>());
    var mode = (MidpointRounding)probe.Below(5);
    Note(a / b); Note(Floor(a)); Note(Ceiling(a)); Note(Truncate(a)); Note(Round(a)); Note(Round(a, mode));
    Note(d / e); Note(Floor(d)); Note(Ceiling(d)); Note(Truncate(d)); Note(Round(d)); Note(Round(d, mode));
    Note(FusedMultiplyAdd(a, b, c)); Note(Lerp(a, b, c)); Note(DegreesToRadians(a)); Note(RadiansToDegrees(a));
    Note(MultiplyAddEstimate(d, e, f)); Note(Lerp(d, e, f)); Note(DegreesToRadians(d)); Note(RadiansToDegrees(d));
    Note(ConvertToInt32(a)); Note(ConvertToUInt32(a)); Note(ConvertToInt32Native(a)); Note(ConvertToInt64(d)); Note(ConvertToUInt64(d));
    Note(ConvertToSingle(Next<int>())); Note(ConvertToSingle(Next<uint>())); Note(ConvertToDouble(Next<long>())); Note(ConvertToDouble(Next<ulong>()));
});
probe.Group("widths", () =>
{
    Note(WidenLower(Next<byte>())); Note(WidenUpper(Next<sbyte>())); Note(WidenLower(Next<short>())); Note(WidenUpper(Next<ushort>()));
    Note(WidenUpper(Next<int>())); Note(Widen(Next<uint>()).Lower); Note(WidenLower(Next<float>())); Note(WidenUpper(Next<float>()));
    Note(Narrow(Next<short>(), Next<short>())); Note(Narrow(Next<uint>(), Next<uint>())); Note(Narrow(Next<long>(), Next<long>()));
    Note(Narrow(Next<double>(), Next<double>())); Note(NarrowWithSaturation(Next<double>(), Next<double>()));
    Note(NarrowWithSaturation(Next<short>(), Next<short>())); Note(NarrowWithSaturation(Next<ushort>(), Next<ushort>()));
    Note(NarrowWithSaturation(Next<long>(), Next<long>())); Note(NarrowWithSaturation(Next<ulong>(), Next<ulong>()));
    Note(Shuffle(Next<byte>(), Next<byte>())); Note(Shuffle(Next<short>(), Next<short>())); Note(Shuffle(Next<float>(), Next<int>()));
    Note(Shuffle(Next<int>(), Create(3) - Vector256<int>.Indices));
});
probe.Group("other sizes", () =>
{
    var (a, b) = (Next<float>(), Next<short>());
    var (half, whole, own) = (a.GetUpper(), Vector512.Create(a, Next<float>()), b.AsVector());
    Note(Shuffle(Next<double>(), Next<long>()));
    Note(Vector128.Max(half, a.GetLower()).ToVector256().WithUpper(Vector128.Shuffle(half, Vector128.Create(1, 0, 7, 2))));
    Note(Vector64.Widen(b.GetLower().GetUpper()).Upper.ToVector128().ToVector256());
    Note((whole * Vector512<float>.Indices).GetUpper());
    Vector.Widen(own >> 3, out _, out var high);
    Note(high.AsVector256());
    probe.Note(() => (Vector128.Sum(half), Vector512.Sum(whole), Vector64.Dot(half.GetLower(), half.GetUpper()), whole.AsByte().ExtractMostSignificantBits()));
    probe.Note(() => (own, Vector.LessThan(a.AsVector(), Vector<float>.One), half.AsVector3(), Carried(new(half, 2.5f, a, half.AsVector2())).Wide));
});

float[] two = new float[2], none = null;
Func<object>[] facts =
[
    () => (Vector<int>.Count, Vector.IsHardwareAccelerated, Vector256.IsHardwareAccelerated, Vector64.IsHardwareAccelerated),
    () => (Vector128<nint>.IsSupported, Vector128<char>.IsSupported, Unsafe.SizeOf<Vector512<byte>>(), Unsafe.SizeOf<Vector3>()),
    () => Vector128<char>.Count, () => Vector<decimal>.Zero, () => Vector128<int>.One.As<int, bool>(),
    () => Vector128<int>.One[two.Length * 2], () => Vector128.Create(two), () => new Vector<float>(two.AsSpan()),
    () => new Vector<float>(none), () => new Vector<float>(new float[9], -1), () => new Vector<int>((ReadOnlySpan<byte>)new byte[32]),
    () => Done(() => Vector128<float>.One.CopyTo(two)), () => Done(() => Vector<float>.One.CopyTo(two, 2)),
    () => Done(() => Vector3.One.CopyTo(two, 1)), () => Done(() => Vector3.One.CopyTo(none)), () => Vector2.One.TryCopyTo(two),
    () => Vector128.Round(Vector128<float>.One, (MidpointRounding)9), () => new Vector<double>(1234.5).ToString("N1"),
    () => Vector128.Create(1f, 2, 3, 4).GetHashCode() == HashCode.Combine(1f, 2f, 3f, 4f),
];
foreach (var fact in facts) Console.WriteLine(Probe.Outcome(fact));

void Integers<T>() where T : unmanaged, INumber<T>
{
    Numbers<T>();
    probe.Group(typeof(T).Name + " division", () =>
    {
        var (dividends, divisors) = (Next<T>(), Next<T>() | Create(T.CreateTruncating(probe.Below(4))));
        probe.Note(() => dividends / divisors);
    });
}

void Numbers<T>() where T : unmanaged, INumber<T> => probe.Group(typeof(T).Name, () =>
{
    var (a, b, c) = (Next<T>(), Next<T>(), Next<T>());
    var (lane, count, index) = (a[probe.Below(Vector256<T>.Count)], probe.Below(80) - 8, probe.Below(Vector256<T>.Count));
    Note(a + b); Note(a - b); Note(a * b); Note(-a); Note(b * lane); Note(Abs(a)); Note(Sqrt(a)); Note(CreateSequence(lane, b[0]));
    Note(a & b | ~c); Note(AndNot(a ^ b, c)); Note(a << count); Note(a >> count); Note(a >>> count); Note(ConditionalSelect(a, b, c));
    Note(Min(a, b)); Note(Max(a, b)); Note(MinNative(a, b)); Note(MaxNative(a, b)); Note(MinNumber(a, b)); Note(MaxNumber(a, b));
    Note(MinMagnitude(a, b)); Note(MaxMagnitude(a, b)); Note(MinMagnitudeNumber(a, b)); Note(MaxMagnitudeNumber(a, b));
    Note(Clamp(a, b, c)); Note(CopySign(a, b)); Note(AddSaturate(a, b)); Note(SubtractSaturate(a, b)); Note(a.WithElement(index, b[0]));
    Note(Vector256.Equals(a, b)); Note(LessThan(a, b)); Note(LessThanOrEqual(a, b)); Note(GreaterThan(a, b)); Note(GreaterThanOrEqual(a, b));
    Note(IsNaN(a)); Note(IsZero(a)); Note(IsNegative(a)); Note(IsPositive(a)); Note(IsFinite(a)); Note(IsInfinity(a)); Note(IsNegativeInfinity(a));
    Note(IsNormal(a)); Note(IsSubnormal(a)); Note(IsInteger(a)); Note(IsEvenInteger(a)); Note(IsOddInteger(a));
    Note(CreateScalar(Sum(a))); Note(CreateScalar(Dot(a, b)));
    probe.Note($"{a.ExtractMostSignificantBits()} {a == b} {a != a + default(Vector256<T>)} {a.Equals(a)} {LessThanAny(a, b)} {LessThanOrEqualAll(a, Max(a, b))}");
    probe.Note($"{Count(b, lane)} {IndexOf(a, lane)} {LastIndexOf(b, lane)} {None(b, lane)} {CountWhereAllBitsSet(a)}");
});

Vector256<T> Next<T>() where T : unmanaged, INumber<T>
{
    var lanes = new T[Vector256<T>.Count];
    for (int i = 0; i < lanes.Length; i++) lanes[i] = T.IsInteger(T.CreateSaturating(0.5)) ? T.CreateTruncating(probe.Integer()) : T.CreateTruncating(probe.Real());
    return Create(lanes);
}

[MethodImpl(MethodImplOptions.NoInlining)]
void Note<T>(Vector256<T> vector) where T : unmanaged, INumber<T>
{
    if (probe.Verbose) Console.WriteLine(vector);
    for (int i = 0; i < Vector256<T>.Count; i++) probe.Mix(T.IsNaN(vector[i]) ? 0 : (ulong)CreateScalar(vector[i]).AsInt64()[0]);
}

[MethodImpl(MethodImplOptions.NoInlining)]
static Mixed Carried(Mixed given) => given with { Wide = given.Wide * given.Scale + Create(given.Narrow) * given.Pair.Y };

static object Done(Action action)
{
    action();
    return "done";
}

record struct Mixed(Vector128<float> Narrow, float Scale, Vector256<float> Wide, Vector2 Pair);

class Probe(bool verbose)
{
    static readonly double[] Edges =
        [0, -0.0, 1, -1, 0.5, -0.5, 2.5, 3, double.NaN, double.PositiveInfinity, double.NegativeInfinity, 1e-40, 5e-324, 2147483648, -2147483649, 4294967296, 1e19, 1e300];

    ulong state = 1, digest;

    public bool Verbose => verbose;

    public ulong Bits()
    {
        state = state * 6364136223846793005UL + 1442695040888963407UL;
        return (state ^ state >> 29) * 0xBF58476D1CE4E5B9UL;
    }

    public int Below(int limit) => (int)((Bits() >> 33) % (ulong)limit);

    public long Integer() => Below(4) switch { 0 => Below(12) - 2, 1 => (-1L << (8 << Below(4)) - 1) - Below(2), _ => (long)Bits() >> Below(64) };

    public double Real() => Below(4) == 0 ? Edges[Below(Edges.Length)] : Math.ScaleB((long)Bits() >> 12, Below(16) - 54);

    public void Mix(ulong bits) => digest = (digest ^ digest >> 31) * 1099511628211UL + bits;

    public void Note(Func<object> compute) => Note(Outcome(compute));

    public void Note(string result)
    {
        if (verbose) Console.WriteLine(result);
        foreach (char c in result) Mix(c);
    }

    public static string Outcome(Func<object> compute)
    {
        try { return "" + compute(); }
        catch (Exception e) { return e.GetType().Name + ": " + e.Message; }
    }

    public void Group(string name, Action round)
    {
        (state, digest) = (1, 0);
        for (int i = 0; i < (verbose ? 120 : 20); i++) round();
        Console.WriteLine($"{name}: {digest:x16}");
    }
}
