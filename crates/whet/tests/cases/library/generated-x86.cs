// Applies the classes of x86 to generated lanes. The results are those of the real instructions.
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.Arm;
using System.Runtime.Intrinsics.X86;
using static System.Runtime.Intrinsics.X86.Avx;
using static System.Runtime.Intrinsics.X86.Avx2;
using static System.Runtime.Intrinsics.X86.Sse;
using static System.Runtime.Intrinsics.X86.Sse2;
using static System.Runtime.Intrinsics.X86.Sse3;
using static System.Runtime.Intrinsics.X86.Sse41;
using static System.Runtime.Intrinsics.X86.Ssse3;

bool verbose = args.Length > 0;
ulong state = 0, digest = 0;
Console.WriteLine((Sse2.IsSupported, Avx2.IsSupported, Fma.IsSupported, Bmi2.X64.IsSupported, AdvSimd.IsSupported, AdvSimd.Arm64.IsSupported));
Console.WriteLine(AdvSimd.IsSupported ? AdvSimd.Add(Vector128<int>.One, Vector128<int>.One) : Sse2.Add(Vector128<int>.One, Vector128<int>.Indices));

Group("floats", () =>
{
    var (a, b, c, d, e) = (Floats(), Floats(), Floats(), Doubles(), Doubles());
    var (x, y, p, q, control) = (a.GetLower(), b.GetLower(), d.GetLower(), e.GetLower(), (byte)Bits());
    Note(Min(a, b)); Note(Max(d, e)); Note(HorizontalAdd(a, b)); Note(HorizontalSubtract(d, e)); Note(HorizontalAdd(x, y)); Note(AddSubtract(a, b));
    Note(Shuffle(a, b, control)); Note(Shuffle(d, e, control)); Note(Shuffle(x, y, 0x1B)); Note(Shuffle(p, q, 1)); Note(Permute(d, control));
    Note(UnpackLow(a, b)); Note(UnpackHigh(d, e)); Note(Permute2x128(d, e, control)); Note(Permute4x64(d, control)); Note(Permute(x, control));
    Note(Blend(a, b, control)); Note(Blend(d, e, control)); Note(DotProduct(a, b, control)); Note(DotProduct(p, q, control));
    Note(BlendVariable(a, b, Ints().AsSingle())); Note(PermuteVar(a, Ints())); Note(PermuteVar(d, Ints().AsInt64())); Note(PermuteVar8x32(a, Ints()));
    Note(Compare(a, b, (FloatComparisonMode)(control % 32)).AsInt32()); Note(CompareNotLessThan(x, y).AsInt32()); Note(CompareOrdered(d, e).AsInt64());
    Note(DuplicateOddIndexed(a)); Note(DuplicateEvenIndexed(d)); Note(MoveHighToLow(x, y)); Note(MoveLowAndDuplicate(x)); Note(Insert(x, y, control));
    Note(DivideScalar(p, q)); Note(SqrtScalar(x)); Note(RoundToNearestInteger(a)); Note(Floor(p));
    Note(ConvertToVector256Int32(a)); Note(ConvertToVector128Int32WithTruncation(d)); Note(ConvertToVector128Single(d)); Note(ConvertToVector256Double(x));
    Note(Fma.MultiplySubtractNegated(a, b, c)); Note(Fma.MultiplyAddSubtract(a, b, c)); Note(Fma.MultiplyAdd(p, q, q));
});
Group("integers", () =>
{
    var (a, b, control, count) = (Ints(), Ints(), (byte)Bits(), (byte)(Bits() % 40));
    var (s, t, u, v, counts) = (a.AsInt16(), b.AsInt16(), a.AsByte(), b.AsByte(), Ints().AsUInt32() >> 26);
    Note(AddSaturate(s, t)); Note(SubtractSaturate(u, v)); Note(Average(u, v)); Note(Abs(s)); Note(Sign(s, t)); Note(AndNot(a, b)); Note(MultiplyLow(a, b));
    Note(Multiply(a, b)); Note(Multiply(a.AsUInt32(), b.AsUInt32())); Note(MultiplyHigh(s, t)); Note(MultiplyHigh(s.AsUInt16(), t.AsUInt16()));
    Note(MultiplyAddAdjacent(s, t)); Note(MultiplyAddAdjacent(u, v.AsSByte())); Note(SumAbsoluteDifferences(u, v));
    Note(HorizontalAdd(s, t)); Note(HorizontalSubtractSaturate(s, t)); Note(CompareGreaterThan(a.AsInt64(), b.AsInt64()));
    Note(PackSignedSaturate(s, t)); Note(PackUnsignedSaturate(a, b)); Note(PackUnsignedSaturate(s.GetLower(), t.GetLower()));
    Note(ShiftLeftLogical(s, count)); Note(ShiftRightLogical(a, count)); Note(ShiftRightArithmetic(s, Vector128.CreateScalar((short)count)));
    Note(ShiftLeftLogicalVariable(a, counts)); Note(ShiftRightArithmeticVariable(a, counts));
    Note(ShiftLeftLogical128BitLane(a, count)); Note(ShiftRightLogical128BitLane(u.GetLower(), 3)); Note(AlignRight(u, v, count));
    Note(Shuffle(u, v)); Note(Shuffle(a, control)); Note(ShuffleLow(s, control)); Note(ShuffleHigh(s, control));
    Note(UnpackLow(u, v)); Note(UnpackHigh(s, t)); Note(Blend(s, t, control)); Note(Blend(a, b, control)); Note(BlendVariable(a, b, Ints()));
    Note(ConvertToVector256Int32(u.GetLower())); Note(ConvertToVector256Int64(s.GetLower())); Note(ConvertToVector128Int16(u.AsSByte().GetLower()));
    Note(InsertVector128(a, ExtractVector128(b, 1), 0)); Note(Insert(s.GetLower(), t[0], 5));
    Note(Vector128.Create(MoveMask(u), Extract(a.GetLower(), 2), TestZ(a, ~a) ? 1 : 0, TestC(a.AsSingle(), b.AsSingle()) ? 1 : 0));
});
Group("memory", () =>
{
    int[] cells = [.. Enumerable.Range(0, 16).Select(_ => (int)Bits())];
    unsafe
    {
        fixed (int* first = cells)
        {
            MaskStore(first + 3, Ints(), Ints());
            Store(first + 1, Ints().GetLower());
            Note(LoadVector256(first + 2)); Note(MaskLoad(first, Ints())); Note(GatherVector256(first, Ints() >>> 28, 4));
            Note(BroadcastScalarToVector256(first + 5)); Note(ConvertToVector256Int32((byte*)first));
        }
    }
});
Group("bits", () =>
{
    var (a, b) = (Bits(), Bits() & Bits());
    Note(Vector256.Create(Bmi2.X64.ParallelBitDeposit(a, b), Bmi2.X64.ParallelBitExtract(a, b), Bmi2.X64.MultiplyNoFlags(a, b), Sse42.X64.Crc32(a, b)));
    Note(Vector256.Create(Popcnt.X64.PopCount(a), Lzcnt.LeadingZeroCount((uint)b), Bmi1.X64.GetMaskUpToLowestSetBit(b), Bmi1.AndNot((uint)a, (uint)b)));
    Note(Vector128.Create(Bmi2.ZeroHighBits((uint)a, (uint)b % 40), Bmi1.BitFieldExtract((uint)a, (byte)(b % 70), (byte)(a % 40)), Sse42.Crc32((uint)a, (byte)b), 0));
});

ulong Bits()
{
    state = state * 6364136223846793005UL + 1442695040888963407UL;
    return (state ^ state >> 29) * 0xBF58476D1CE4E5B9UL >> 7 ^ state << 32;
}

double Real() => (Bits() % 24) switch { 0 => double.NaN, 1 => -0.0, 2 => 0, 3 => 1e10, 4 => 2.5, _ => (long)Bits() / 1e17 };
Vector256<double> Doubles() => Vector256.Create(Real(), Real(), Real(), Real());
Vector256<float> Floats() => Vector256.Narrow(Doubles(), Doubles());
Vector256<int> Ints() => Vector256.Create(Bits(), Bits(), Bits() >> 50, Bits()).AsInt32();

[MethodImpl(MethodImplOptions.NoInlining)]
void Note(object vector, [CallerArgumentExpression(nameof(vector))] string text = "")
{
    if (verbose) Console.WriteLine($"{text} {vector}");
    foreach (char c in vector.ToString()) digest = digest * 1099511628211UL + c;
}

void Group(string name, Action round)
{
    (state, digest) = (1, 0);
    for (int i = 0; i < (verbose ? 200 : 20); i++) round();
    Console.WriteLine($"{name}: {digest:x16}");
}
