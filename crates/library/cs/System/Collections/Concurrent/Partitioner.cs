using System.Collections.Generic;
using System.Linq;

namespace System.Collections.Concurrent;

[Flags]
public enum EnumerablePartitionerOptions { None = 0, NoBuffering = 1 }

public abstract class Partitioner<TSource>
{
    public virtual bool SupportsDynamicPartitions => false;

    public abstract IList<IEnumerator<TSource>> GetPartitions(int partitionCount);
    public virtual IEnumerable<TSource> GetDynamicPartitions() => throw NotDynamic();

    private protected static NotSupportedException NotDynamic() =>
        new("Dynamic partitions are not supported by this partitioner.");
}

public abstract class OrderablePartitioner<TSource> : Partitioner<TSource>
{
    protected OrderablePartitioner(bool keysOrderedInEachPartition, bool keysOrderedAcrossPartitions,
        bool keysNormalized) =>
        (KeysOrderedInEachPartition, KeysOrderedAcrossPartitions, KeysNormalized) =
            (keysOrderedInEachPartition, keysOrderedAcrossPartitions, keysNormalized);

    public bool KeysOrderedInEachPartition { get; }
    public bool KeysOrderedAcrossPartitions { get; }
    public bool KeysNormalized { get; }

    public abstract IList<IEnumerator<KeyValuePair<long, TSource>>> GetOrderablePartitions(int partitionCount);
    public virtual IEnumerable<KeyValuePair<long, TSource>> GetOrderableDynamicPartitions() => throw NotDynamic();

    public override IList<IEnumerator<TSource>> GetPartitions(int partitionCount) =>
        GetOrderablePartitions(partitionCount).Select(Values).ToArray();
    public override IEnumerable<TSource> GetDynamicPartitions() =>
        GetOrderableDynamicPartitions().Select(pair => pair.Value);

    static IEnumerator<TSource> Values(IEnumerator<KeyValuePair<long, TSource>> pairs)
    {
        using (pairs)
            while (pairs.MoveNext()) yield return pairs.Current.Value;
    }
}

public static class Partitioner
{
    /// <summary>Without a size, each core gets this many ranges.</summary>
    const int RangesPerCore = 3;

    public static OrderablePartitioner<TSource> Create<TSource>(TSource[] array, bool loadBalance) =>
        Create((IList<TSource>)array ?? throw new ArgumentNullException(nameof(array)), loadBalance);

    public static OrderablePartitioner<TSource> Create<TSource>(IList<TSource> list, bool loadBalance)
    {
        ArgumentNullException.ThrowIfNull(list);
        return loadBalance ? Create(list) : new Sliced<TSource>(list);
    }

    public static OrderablePartitioner<TSource> Create<TSource>(IEnumerable<TSource> source) =>
        new Shared<TSource>(source ?? throw new ArgumentNullException(nameof(source)));

    public static OrderablePartitioner<TSource> Create<TSource>(IEnumerable<TSource> source,
        EnumerablePartitionerOptions partitionerOptions) =>
        (uint)partitionerOptions <= 1 ? Create(source)
            : throw new ArgumentOutOfRangeException(nameof(partitionerOptions));

    public static OrderablePartitioner<Tuple<long, long>> Create(long fromInclusive, long toExclusive) =>
        Create(fromInclusive, toExclusive, UsualSize(fromInclusive, toExclusive));

    public static OrderablePartitioner<Tuple<long, long>> Create(long fromInclusive, long toExclusive,
        long rangeSize) =>
        Create(Ranges(fromInclusive, toExclusive, rangeSize).Select(range => Tuple.Create(range.Start, range.End)));

    public static OrderablePartitioner<Tuple<int, int>> Create(int fromInclusive, int toExclusive) =>
        Create(fromInclusive, toExclusive, (int)UsualSize(fromInclusive, toExclusive));

    public static OrderablePartitioner<Tuple<int, int>> Create(int fromInclusive, int toExclusive, int rangeSize) =>
        Create(Ranges(fromInclusive, toExclusive, rangeSize)
            .Select(range => Tuple.Create((int)range.Start, (int)range.End)));

    static long UsualSize(long from, long to) =>
        Math.Max((long)((ulong)(to - from) / (ulong)(Environment.ProcessorCount * RangesPerCore)), 1);

    static IEnumerable<(long Start, long End)> Ranges(long fromInclusive, long toExclusive, long rangeSize)
    {
        ArgumentOutOfRangeException.ThrowIfLessThanOrEqual(toExclusive, fromInclusive);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(rangeSize);
        return Each();

        IEnumerable<(long, long)> Each()
        {
            for (long start = fromInclusive; start < toExclusive;)
                yield return (start, start += (long)Math.Min((ulong)rangeSize, (ulong)(toExclusive - start)));
        }
    }

    /// <summary>Every partition takes its next item from one enumerator.</summary>
    sealed class Shared<T>(IEnumerable<T> source) : OrderablePartitioner<T>(true, false, true)
    {
        public override bool SupportsDynamicPartitions => true;

        public override IList<IEnumerator<KeyValuePair<long, T>>> GetOrderablePartitions(int partitionCount)
        {
            ArgumentOutOfRangeException.ThrowIfNegativeOrZero(partitionCount);
            return Enumerable.Repeat(GetOrderableDynamicPartitions(), partitionCount).Select(all => all.GetEnumerator())
                .ToArray();
        }

        public override IEnumerable<KeyValuePair<long, T>> GetOrderableDynamicPartitions()
        {
            IEnumerator<T> items = source.GetEnumerator();
            long taken = 0;
            return Partition();

            IEnumerable<KeyValuePair<long, T>> Partition()
            {
                while (Next() is { } next) yield return next;
            }

            KeyValuePair<long, T>? Next()
            {
                lock (items)
                {
                    if (taken < 0) return null;
                    if (items.MoveNext()) return new(taken++, items.Current);
                    taken = -1;
                    items.Dispose();
                    return null;
                }
            }
        }
    }

    /// <summary>Each partition is one stretch of the list, and the first ones take what is left over.</summary>
    sealed class Sliced<T>(IList<T> list) : OrderablePartitioner<T>(true, true, true)
    {
        public override IList<IEnumerator<KeyValuePair<long, T>>> GetOrderablePartitions(int partitionCount)
        {
            ArgumentOutOfRangeException.ThrowIfNegativeOrZero(partitionCount);
            (int size, int spare) = Math.DivRem(list.Count, partitionCount);
            int Start(int part) => part * size + Math.Min(part, spare);
            return Enumerable.Range(0, partitionCount).Select(part => Slice(Start(part), Start(part + 1))).ToArray();
        }

        IEnumerator<KeyValuePair<long, T>> Slice(int start, int end)
        {
            for (int i = start; i < end; i++) yield return new(i, list[i]);
        }
    }
}
