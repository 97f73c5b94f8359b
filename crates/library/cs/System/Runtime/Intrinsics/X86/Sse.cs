using Whet;

// T is never a reference in a vector that works.
#pragma warning disable CS8500

namespace System.Runtime.Intrinsics.X86;

// The classes up to AVX2 are written over the portable operations, so they need no particular level of x86-64.

public abstract class X86Base
{
    internal X86Base() { }

    public static bool IsSupported => !Platform.IsArm64;
    public static void Pause() => Threading.Thread.SpinWait(1);

    public abstract class X64
    {
        internal X64() { }

        public static bool IsSupported => !Platform.IsArm64;
    }
}

public abstract unsafe partial class Sse : X86Base
{
    public new abstract class X64 : X86Base.X64;

    // Hints, which change no result.
    public static void Prefetch0(void* address) { }
    public static void Prefetch1(void* address) { }
    public static void Prefetch2(void* address) { }
    public static void PrefetchNonTemporal(void* address) { }
    public static void StoreFence() => Whet.Intrinsics.Fence();

    public static Vector128<T> LoadScalarVector128<T>(T* address) => Vector128.CreateScalar(*address);
    public static Vector128<T> LoadLow<T>(Vector128<T> upper, T* address) => upper.WithLower(Vector64.Load(address));
    public static Vector128<T> LoadHigh<T>(Vector128<T> lower, T* address) => lower.WithUpper(Vector64.Load(address));
    public static void StoreScalar<T>(T* address, Vector128<T> source) => *address = source[0];
    public static void StoreLow<T>(T* address, Vector128<T> source) => source.GetLower().Store(address);
    public static void StoreHigh<T>(T* address, Vector128<T> source) => source.GetUpper().Store(address);

    public static Vector128<T> MoveScalar<T>(Vector128<T> upper, Vector128<T> value) => upper.WithElement(0, value[0]);
    public static Vector128<float> MoveHighToLow(Vector128<float> left, Vector128<float> right) =>
        left.WithLower(right.GetUpper());
    public static Vector128<float> MoveLowToHigh(Vector128<float> left, Vector128<float> right) =>
        left.WithUpper(right.GetLower());
    public static Vector128<T> AddScalar<T>(Vector128<T> left, Vector128<T> right) => MoveScalar(left, left + right);
    public static Vector128<T> SubtractScalar<T>(Vector128<T> left, Vector128<T> right) =>
        MoveScalar(left, left - right);
    public static Vector128<T> MultiplyScalar<T>(Vector128<T> left, Vector128<T> right) =>
        MoveScalar(left, left * right);
    public static Vector128<T> DivideScalar<T>(Vector128<T> left, Vector128<T> right) => MoveScalar(left, left / right);
    public static Vector128<T> MinScalar<T>(Vector128<T> left, Vector128<T> right) =>
        MoveScalar(left, Min(left, right));
    public static Vector128<T> MaxScalar<T>(Vector128<T> left, Vector128<T> right) =>
        MoveScalar(left, Max(left, right));
    public static Vector128<T> SqrtScalar<T>(Vector128<T> value) => SqrtScalar(value, value);
    public static Vector128<T> SqrtScalar<T>(Vector128<T> upper, Vector128<T> value) => MoveScalar(upper, Sqrt(value));
    public static Vector128<float> ReciprocalScalar(Vector128<float> value) => MoveScalar(value, Reciprocal(value));
    public static Vector128<float> ReciprocalSqrtScalar(Vector128<float> value) =>
        MoveScalar(value, ReciprocalSqrt(value));

    public static int ConvertToInt32(Vector128<float> value) => ConvertToInt32WithTruncation(Vector128.Round(value));
    public static int ConvertToInt32WithTruncation(Vector128<float> value) => Vector128.ConvertToInt32Native(value)[0];
}

public abstract unsafe partial class Sse2 : Sse
{
    public new abstract class X64 : Sse.X64
    {
        public static long ConvertToInt64(Vector128<long> value) => value[0];
        public static long ConvertToInt64(Vector128<double> value) =>
            ConvertToInt64WithTruncation(Vector128.Round(value));
        public static long ConvertToInt64WithTruncation(Vector128<double> value) =>
            Vector128.ConvertToInt64Native(value)[0];
        public static ulong ConvertToUInt64(Vector128<ulong> value) => value[0];
        public static Vector128<long> ConvertScalarToVector128Int64(long value) => Vector128.CreateScalar(value);
        public static Vector128<ulong> ConvertScalarToVector128UInt64(ulong value) => Vector128.CreateScalar(value);
    }

    public static void LoadFence() => StoreFence();
    public static void MemoryFence() => StoreFence();

    // An index is taken modulo the count of lanes.
    public static T Extract<T>(Vector128<T> value, byte index) => value[index % Vector128<T>.Count];
    public static Vector128<short> Insert(Vector128<short> value, short data, byte index) =>
        value.WithElement(index % 8, data);
    public static Vector128<ushort> Insert(Vector128<ushort> value, ushort data, byte index) =>
        value.WithElement(index % 8, data);

    public static int ConvertToInt32(Vector128<int> value) => value[0];
    public static int ConvertToInt32(Vector128<double> value) => ConvertToVector128Int32(value)[0];
    public static int ConvertToInt32WithTruncation(Vector128<double> value) =>
        ConvertToVector128Int32WithTruncation(value)[0];
    public static uint ConvertToUInt32(Vector128<uint> value) => value[0];
    public static Vector128<int> ConvertScalarToVector128Int32(int value) => Vector128.CreateScalar(value);
    public static Vector128<uint> ConvertScalarToVector128UInt32(uint value) => Vector128.CreateScalar(value);
    public static Vector128<float> ConvertToVector128Single(Vector128<int> value) => Vector128.ConvertToSingle(value);
    public static Vector128<float> ConvertToVector128Single(Vector128<double> value) =>
        Vector128.Narrow(value, default);
    public static Vector128<double> ConvertToVector128Double(Vector128<float> value) => Vector128.WidenLower(value);
    public static Vector128<double> ConvertToVector128Double(Vector128<int> value) =>
        Vector128.Create((double)value[0], value[1]);
    public static Vector128<int> ConvertToVector128Int32(Vector128<float> value) =>
        Vector128.ConvertToInt32Native(Vector128.Round(value));
    public static Vector128<int> ConvertToVector128Int32(Vector128<double> value) =>
        ConvertToVector128Int32WithTruncation(Vector128.Round(value));
    public static Vector128<int> ConvertToVector128Int32WithTruncation(Vector128<float> value) =>
        Vector128.ConvertToInt32Native(value);
    public static Vector128<int> ConvertToVector128Int32WithTruncation(Vector128<double> value) =>
        Vector128.Create(Cut(value[0]), Cut(value[1]), 0, 0);

    private protected static int Cut(double value) => value < 2147483648.0 ? (int)value : int.MinValue;
}

public abstract unsafe partial class Sse3 : Sse2
{
    public new abstract class X64 : Sse2.X64;

    public static Vector128<double> LoadAndDuplicateToVector128(double* address) => Vector128.Create(*address);
    public static Vector128<double> MoveAndDuplicate(Vector128<double> source) => Vector128.Create(source[0]);
    public static Vector128<float> MoveLowAndDuplicate(Vector128<float> source) =>
        Shuffle(source, source, 0b10_10_00_00);
    public static Vector128<float> MoveHighAndDuplicate(Vector128<float> source) =>
        Shuffle(source, source, 0b11_11_01_01);
}

public abstract partial class Ssse3 : Sse3
{
    public new abstract class X64 : Sse3.X64;
}

public abstract unsafe partial class Sse41 : Ssse3
{
    public new abstract class X64 : Ssse3.X64
    {
        public static T Extract<T>(Vector128<T> value, byte index) => value[index % 2];
        public static Vector128<long> Insert(Vector128<long> value, long data, byte index) =>
            value.WithElement(index % 2, data);
        public static Vector128<ulong> Insert(Vector128<ulong> value, ulong data, byte index) =>
            value.WithElement(index % 2, data);
    }

    public static Vector128<byte> Insert(Vector128<byte> value, byte data, byte index) =>
        value.WithElement(index % 16, data);
    public static Vector128<sbyte> Insert(Vector128<sbyte> value, sbyte data, byte index) =>
        value.WithElement(index % 16, data);
    public static Vector128<int> Insert(Vector128<int> value, int data, byte index) =>
        value.WithElement(index % 4, data);
    public static Vector128<uint> Insert(Vector128<uint> value, uint data, byte index) =>
        value.WithElement(index % 4, data);

    /// <summary>The index names the source, then the target, then the lanes to clear.</summary>
    public static Vector128<float> Insert(Vector128<float> value, Vector128<float> data, byte index) =>
        Blend(value.WithElement(index >> 4 & 3, data[index >> 6]), default, index);

    public static Vector128<short> ConvertToVector128Int16<T>(Vector128<T> value) =>
        Extend<Vector128<short>, T, short>(value.As<T, short>());
    public static Vector128<int> ConvertToVector128Int32(Vector128<byte> value) =>
        Extend<Vector128<int>, byte, int>(value.AsInt32());
    public static Vector128<int> ConvertToVector128Int32(Vector128<sbyte> value) =>
        Extend<Vector128<int>, sbyte, int>(value.AsInt32());
    public static Vector128<int> ConvertToVector128Int32(Vector128<short> value) => Vector128.WidenLower(value);
    public static Vector128<int> ConvertToVector128Int32(Vector128<ushort> value) =>
        Vector128.WidenLower(value).AsInt32();
    public static Vector128<long> ConvertToVector128Int64<T>(Vector128<T> value) =>
        Extend<Vector128<long>, T, long>(value.AsInt64());
    public static Vector128<short> ConvertToVector128Int16<T>(T* address) =>
        ConvertToVector128Int16(LoadPart(address, 8));
    public static Vector128<int> ConvertToVector128Int32<T>(T* address) =>
        Extend<Vector128<int>, T, int>(LoadPart(address, 4).AsInt32());
    public static Vector128<long> ConvertToVector128Int64<T>(T* address) =>
        ConvertToVector128Int64(LoadPart(address, 2));

    private protected static Vector128<T> LoadPart<T>(T* address, int count)
    {
        Vector128<T> part = default;
        Whet.Intrinsics.CopyBytes(&part, address, (nuint)(count * sizeof(T)));
        return part;
    }

    /// <summary>Widens the first lanes, in as many steps as it takes.</summary>
    private protected static V Extend<V, TFrom, TTo>(V value)
    {
        value = Lanes<V, TFrom>.WidenLower(value);
        if (sizeof(TTo) == 2 * sizeof(TFrom)) return value;
        bool signed = Whet.Intrinsics.IsSigned<TFrom>();
        if (sizeof(TFrom) == 1) value = signed ? Lanes<V, short>.WidenLower(value) : Lanes<V, ushort>.WidenLower(value);
        if (sizeof(TTo) == 8) value = signed ? Lanes<V, int>.WidenLower(value) : Lanes<V, uint>.WidenLower(value);
        return value;
    }
}

public abstract class Sse42 : Sse41
{
    public new abstract class X64 : Sse41.X64
    {
        public static ulong Crc32(ulong crc, ulong data) =>
            Sse42.Crc32(Sse42.Crc32((uint)crc, (uint)data), (uint)(data >> 32));
    }

    public static Vector128<long> CompareGreaterThan(Vector128<long> left, Vector128<long> right) =>
        CompareGreaterThan<long>(left, right);
    public static uint Crc32(uint crc, byte data) => Castagnoli.Table[(byte)(crc ^ data)] ^ crc >> 8;
    public static uint Crc32(uint crc, ushort data) => Crc32(Crc32(crc, (byte)data), (byte)(data >> 8));
    public static uint Crc32(uint crc, uint data) => Crc32(Crc32(crc, (ushort)data), (ushort)(data >> 16));

    static class Castagnoli
    {
        public static readonly uint[] Table = new uint[256];

        static Castagnoli()
        {
            for (uint first = 0; first < Table.Length; first++)
            {
                uint remainder = first;
                for (int bit = 0; bit < 8; bit++) remainder = remainder >> 1 ^ (remainder & 1) * 0x82F63B78;
                Table[first] = remainder;
            }
        }
    }
}
