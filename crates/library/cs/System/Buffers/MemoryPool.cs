using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System.Buffers;

public interface IMemoryOwner<T> : IDisposable
{
    Memory<T> Memory { get; }
}

public interface IPinnable
{
    MemoryHandle Pin(int elementIndex);
    void Unpin();
}

public unsafe struct MemoryHandle(void* pointer, GCHandle handle = default, IPinnable pinnable = null) : IDisposable
{
    public readonly void* Pointer => pointer;

    public void Dispose()
    {
        if (handle.IsAllocated) handle.Free();
        pinnable?.Unpin();
        this = default;
    }
}

public abstract class MemoryManager<T> : IMemoryOwner<T>, IPinnable
{
    public virtual Memory<T> Memory => CreateMemory(GetSpan().Length);

    public abstract Span<T> GetSpan();
    public abstract MemoryHandle Pin(int elementIndex = 0);
    public abstract void Unpin();
    protected abstract void Dispose(bool disposing);
    protected Memory<T> CreateMemory(int length) => CreateMemory(0, length);

    protected Memory<T> CreateMemory(int start, int length) =>
        (start | length) < 0 ? throw new ArgumentOutOfRangeException()
            : new(new ReadOnlyMemory<T>((object)this, start | int.MinValue, length));

    void IDisposable.Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }
}

public abstract class MemoryPool<T> : IDisposable
{
    public static MemoryPool<T> Shared { get; } = new OfArrays();
    public abstract int MaxBufferSize { get; }

    public abstract IMemoryOwner<T> Rent(int minBufferSize = -1);
    public void Dispose() => Dispose(true);
    protected abstract void Dispose(bool disposing);

    sealed class OfArrays : MemoryPool<T>
    {
        const int UsualBytes = 4096;

        public override int MaxBufferSize => Array.MaxLength;

        public override IMemoryOwner<T> Rent(int minBufferSize = -1) =>
            minBufferSize < -1 ? throw new ArgumentOutOfRangeException(nameof(minBufferSize))
            : new Rental(ArrayPool<T>.Shared.Rent(minBufferSize < 0 ? (UsualBytes - 1) / Unsafe.SizeOf<T>() + 1
                : minBufferSize));

        protected override void Dispose(bool disposing) { }
    }

    sealed class Rental(T[] array) : IMemoryOwner<T>
    {
        public Memory<T> Memory => array ?? throw new ObjectDisposedException("ArrayMemoryPoolBuffer");

        public void Dispose()
        {
            if (array is not null) ArrayPool<T>.Shared.Return(array);
            array = null;
        }
    }
}
