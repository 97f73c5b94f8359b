// T is never a reference in a vector that works.
#pragma warning disable CS8500

// These classes are never supported. Their commonest members are here so that the code behind a test compiles.
namespace System.Runtime.Intrinsics.Arm
{
    public abstract class ArmBase
    {
        internal ArmBase() { }

        public static bool IsSupported => false;
        public static int LeadingZeroCount(int value) => throw Absent;
        public static int LeadingZeroCount(uint value) => throw Absent;
        public static int ReverseElementBits(int value) => throw Absent;
        public static uint ReverseElementBits(uint value) => throw Absent;

        private protected static Exception Absent => new PlatformNotSupportedException();

        public abstract class Arm64
        {
            internal Arm64() { }

            public static bool IsSupported => false;
            public static int LeadingZeroCount(long value) => throw Absent;
            public static int LeadingZeroCount(ulong value) => throw Absent;
            public static long MultiplyHigh(long left, long right) => throw Absent;
            public static ulong MultiplyHigh(ulong left, ulong right) => throw Absent;
        }
    }

    public abstract unsafe class AdvSimd : ArmBase
    {
        public static Vector128<T> Add<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
        public static Vector128<T> AddSaturate<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
        public static Vector128<T> Subtract<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
        public static Vector128<T> SubtractSaturate<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
        public static Vector128<T> Multiply<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
        public static Vector128<T> Min<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
        public static Vector128<T> Max<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
        public static Vector128<T> And<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
        public static Vector128<T> Or<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
        public static Vector128<T> Xor<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
        public static Vector128<T> CompareEqual<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
        public static Vector128<T> CompareLessThan<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
        public static Vector128<T> CompareLessThanOrEqual<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
        public static Vector128<T> CompareGreaterThan<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
        public static Vector128<T> CompareGreaterThanOrEqual<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
        public static Vector128<T> Not<T>(Vector128<T> value) => throw Absent;
        public static Vector128<T> Negate<T>(Vector128<T> value) => throw Absent;
        public static Vector128<T> PopCount<T>(Vector128<T> value) => throw Absent;
        public static Vector128<T> ShiftLeftLogical<T>(Vector128<T> value, byte count) => throw Absent;
        public static Vector128<T> ShiftRightLogical<T>(Vector128<T> value, byte count) => throw Absent;
        public static Vector128<T> ShiftRightArithmetic<T>(Vector128<T> value, byte count) => throw Absent;
        public static Vector128<T> BitwiseSelect<T>(Vector128<T> select, Vector128<T> left, Vector128<T> right) =>
            throw Absent;
        public static Vector128<T> MultiplyAdd<T>(Vector128<T> addend, Vector128<T> left, Vector128<T> right) =>
            throw Absent;
        public static Vector128<T> FusedMultiplyAdd<T>(Vector128<T> addend, Vector128<T> left, Vector128<T> right) =>
            throw Absent;
        public static Vector64<T> LoadVector64<T>(T* address) => throw Absent;
        public static Vector128<T> LoadVector128<T>(T* address) => throw Absent;
        public static Vector128<T> DuplicateToVector128<T>(T value) => throw Absent;
        public static void Store<T>(T* address, Vector64<T> source) => throw Absent;
        public static void Store<T>(T* address, Vector128<T> source) => throw Absent;
        public static T Extract<T>(Vector128<T> vector, byte index) => throw Absent;
        public static Vector64<T> PopCount<T>(Vector64<T> value) => throw Absent;
        public static Vector64<T> AddPairwise<T>(Vector64<T> left, Vector64<T> right) => throw Absent;

        public new abstract class Arm64 : ArmBase.Arm64
        {
            public static Vector128<T> Add<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
            public static Vector128<T> Subtract<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
            public static Vector128<T> Multiply<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
            public static Vector128<T> Divide<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
            public static Vector128<T> Min<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
            public static Vector128<T> Max<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
            public static Vector128<T> CompareEqual<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
            public static Vector128<T> CompareLessThan<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
            public static Vector128<T> CompareGreaterThan<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
            public static Vector128<T> AddPairwise<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
            public static Vector128<T> MinPairwise<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
            public static Vector128<T> MaxPairwise<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
            public static Vector128<T> ZipLow<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
            public static Vector128<T> ZipHigh<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
            public static Vector128<T> UnzipEven<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
            public static Vector128<T> UnzipOdd<T>(Vector128<T> left, Vector128<T> right) => throw Absent;
            public static Vector128<T> Sqrt<T>(Vector128<T> value) => throw Absent;
            public static Vector128<T> FusedMultiplyAdd<T>(
                Vector128<T> addend, Vector128<T> left, Vector128<T> right) =>
                throw Absent;
            public static Vector128<T> VectorTableLookup<T>(Vector128<T> table, Vector128<T> byteIndexes) =>
                throw Absent;
            public static Vector64<T> AddAcross<T>(Vector128<T> value) => throw Absent;
            public static Vector64<T> MinAcross<T>(Vector128<T> value) => throw Absent;
            public static Vector64<T> MaxAcross<T>(Vector128<T> value) => throw Absent;
            public static Vector64<T> AddAcross<T>(Vector64<T> value) => throw Absent;
            public static Vector64<T> AddPairwiseScalar<T>(Vector64<T> value) => throw Absent;
        }
    }

    public abstract class Crc32 : ArmBase
    {
        public static uint ComputeCrc32(uint crc, uint data) => throw Absent;
        public static uint ComputeCrc32C(uint crc, uint data) => throw Absent;

        public new abstract class Arm64 : ArmBase.Arm64
        {
            public static uint ComputeCrc32(uint crc, ulong data) => throw Absent;
            public static uint ComputeCrc32C(uint crc, ulong data) => throw Absent;
        }
    }

    public abstract class Aes : ArmBase;
    public abstract class Sha1 : ArmBase;
    public abstract class Sha256 : ArmBase;
    public abstract class Dp : AdvSimd;
    public abstract class Rdm : AdvSimd;
}

namespace System.Runtime.Intrinsics.Wasm
{
    public abstract class PackedSimd
    {
        public static bool IsSupported => false;
    }
}
