using System.Collections.Generic;
using System.Numerics;

namespace System.Buffers;

public abstract class ArrayPool<T>
{
    protected ArrayPool() { }

    public static ArrayPool<T> Shared { get; } = Create(1 << 30, 32);

    public static ArrayPool<T> Create() => Create(1 << 20, 50);

    public static ArrayPool<T> Create(int maxArrayLength, int maxArraysPerBucket)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxArrayLength);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxArraysPerBucket);
        return new Buckets(Math.Min(maxArrayLength, 1 << 30), maxArraysPerBucket);
    }

    public abstract T[] Rent(int minimumLength);
    public abstract void Return(T[] array, bool clearArray = false);

    /// <summary>One stack for each power of two from 16.</summary>
    sealed class Buckets(int longest, int deepest) : ArrayPool<T>
    {
        readonly Stack<T[]>[] stacks = new Stack<T[]>[BucketOf(longest) + 1];

        static int BucketOf(int length) => BitOperations.Log2((uint)(length - 1) | 15) - 3;

        public override T[] Rent(int minimumLength)
        {
            ArgumentOutOfRangeException.ThrowIfNegative(minimumLength);
            int bucket = BucketOf(minimumLength);
            if (bucket >= stacks.Length) return minimumLength == 0 ? [] : new T[minimumLength];
            lock (stacks) return stacks[bucket] is { Count: > 0 } stack ? stack.Pop() : new T[16 << bucket];
        }

        public override void Return(T[] array, bool clearArray = false)
        {
            ArgumentNullException.ThrowIfNull(array);
            int bucket = BucketOf(array.Length);
            if (bucket >= stacks.Length) return;
            if (array.Length != 16 << bucket)
                throw new ArgumentException(
                    "The buffer is not associated with this pool and may not be returned to it.", nameof(array));
            if (clearArray) Array.Clear(array);
            lock (stacks)
                if ((stacks[bucket] ??= new()).Count < deepest) stacks[bucket].Push(array);
        }
    }
}
