namespace System.Buffers;

public interface IBufferWriter<T>
{
    void Advance(int count);
    Memory<T> GetMemory(int sizeHint = 0);
    Span<T> GetSpan(int sizeHint = 0);
}

public sealed class ArrayBufferWriter<T> : IBufferWriter<T>
{
    T[] buffer = [];

    public ArrayBufferWriter() { }
    public ArrayBufferWriter(int initialCapacity) =>
        buffer = initialCapacity > 0
            ? new T[initialCapacity]
            : throw new ArgumentException(null, nameof(initialCapacity));

    public int WrittenCount { get; private set; }
    public int Capacity => buffer.Length;
    public int FreeCapacity => Capacity - WrittenCount;
    public ReadOnlyMemory<T> WrittenMemory => buffer.AsMemory(0, WrittenCount);
    public ReadOnlySpan<T> WrittenSpan => buffer.AsSpan(0, WrittenCount);

    public Span<T> GetSpan(int sizeHint = 0) => GetMemory(sizeHint).Span;
    public void ResetWrittenCount() => WrittenCount = 0;

    public void Clear()
    {
        Array.Clear(buffer, 0, WrittenCount);
        ResetWrittenCount();
    }

    public void Advance(int count)
    {
        if (count < 0) throw new ArgumentException(null, nameof(count));
        if (count > FreeCapacity)
            throw new InvalidOperationException(
                "Cannot advance past the end of the buffer, which has a size of " + Capacity + ".");
        WrittenCount += count;
    }

    public Memory<T> GetMemory(int sizeHint = 0)
    {
        if (sizeHint < 0) throw new ArgumentException(nameof(sizeHint));
        if (Math.Max(sizeHint, 1) > FreeCapacity)
            Array.Resize(ref buffer, checked(Capacity + Math.Max(sizeHint, Capacity == 0 ? 256 : Capacity)));
        return buffer.AsMemory(WrittenCount);
    }
}
