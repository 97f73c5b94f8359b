using Whet;

namespace System;

public static unsafe class Buffer
{
    public static int ByteLength(Array array) => Bytes(array, nameof(array)).Length;
    public static byte GetByte(Array array, int index) => Byte(array, index);
    public static void SetByte(Array array, int index, byte value) => Byte(array, index) = value;

    public static void BlockCopy(Array src, int srcOffset, Array dst, int dstOffset, int count)
    {
        Span<byte> source = Bytes(src, nameof(src)), target = Bytes(dst, nameof(dst));
        ArgumentOutOfRangeException.ThrowIfNegative(srcOffset);
        ArgumentOutOfRangeException.ThrowIfNegative(dstOffset);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        if (source.Length - srcOffset < count || target.Length - dstOffset < count)
            Throw.Argument(
                "Offset and length were out of bounds for the array or count is greater than the number of elements "
                    + "from index to the end of the source collection.");
        source.Slice(srcOffset, count).CopyTo(target[dstOffset..]);
    }

    public static void MemoryCopy(void* source, void* destination, long destinationSizeInBytes, long sourceBytesToCopy)
    {
        if (sourceBytesToCopy > destinationSizeInBytes) Throw.ArgumentOutOfRange(nameof(sourceBytesToCopy));
        Intrinsics.CopyBytes(destination, source, checked((nuint)sourceBytesToCopy));
    }

    static ref byte Byte(Array array, int index)
    {
        Span<byte> bytes = Bytes(array, nameof(array));
        if ((uint)index >= (uint)bytes.Length) Throw.ArgumentOutOfRange(nameof(index));
        return ref bytes[index];
    }

    static Span<byte> Bytes(Array array, string name)
    {
        ArgumentNullException.ThrowIfNull(array, name);
        RuntimeType type = Intrinsics.TypeOf(array);
        if (!type.Element().IsPrimitive && !type.Element().IsEnum)
            Throw.Argument("Object must be an array of primitives.", name);
        return new(array.ElementAddress(0), checked((int)(array.Length * type.ElementSize)));
    }
}
