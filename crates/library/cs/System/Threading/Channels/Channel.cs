using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;
using Whet.Threading;

namespace System.Threading.Channels;

public static class Channel
{
    public static Channel<T> CreateUnbounded<T>() => CreateBounded<T>(int.MaxValue);
    public static Channel<T> CreateUnbounded<T>(UnboundedChannelOptions options) => CreateUnbounded<T>();
    public static Channel<T> CreateBounded<T>(int capacity) => CreateBounded<T>(new BoundedChannelOptions(capacity));
    public static Channel<T> CreateBounded<T>(BoundedChannelOptions options) => CreateBounded<T>(options, null);

    public static Channel<T> CreateBounded<T>(BoundedChannelOptions options, Action<T> itemDropped)
    {
        ArgumentNullException.ThrowIfNull(options);
        return new QueueChannel<T>(options.Capacity, options.FullMode, itemDropped);
    }
}

public abstract class Channel<T> : Channel<T, T>;

public abstract class Channel<TWrite, TRead>
{
    public ChannelReader<TRead> Reader { get; protected set; }
    public ChannelWriter<TWrite> Writer { get; protected set; }

    public static implicit operator ChannelReader<TRead>(Channel<TWrite, TRead> channel) => channel.Reader;
    public static implicit operator ChannelWriter<TWrite>(Channel<TWrite, TRead> channel) => channel.Writer;
}

public abstract class ChannelReader<T>
{
    public virtual Task Completion => new TaskCompletionSource().Task;
    public virtual bool CanCount => false;
    public virtual bool CanPeek => false;
    public virtual int Count => throw new NotSupportedException();

    public abstract bool TryRead(out T item);
    public abstract ValueTask<bool> WaitToReadAsync(CancellationToken cancellationToken = default);

    public virtual bool TryPeek(out T item)
    {
        item = default;
        return false;
    }

    public virtual async ValueTask<T> ReadAsync(CancellationToken cancellationToken = default)
    {
        while (await WaitToReadAsync(cancellationToken).ConfigureAwait(false))
            if (TryRead(out T item)) return item;
        throw new ChannelClosedException();
    }

    public virtual async IAsyncEnumerable<T> ReadAllAsync(
        [EnumeratorCancellation] CancellationToken cancellationToken = default)
    {
        while (await WaitToReadAsync(cancellationToken).ConfigureAwait(false))
            while (TryRead(out T item)) yield return item;
    }
}

public abstract class ChannelWriter<T>
{
    public abstract bool TryWrite(T item);
    public abstract ValueTask<bool> WaitToWriteAsync(CancellationToken cancellationToken = default);
    public virtual bool TryComplete(Exception error = null) => false;

    public virtual async ValueTask WriteAsync(T item, CancellationToken cancellationToken = default)
    {
        while (await WaitToWriteAsync(cancellationToken).ConfigureAwait(false))
            if (TryWrite(item)) return;
        throw new ChannelClosedException();
    }

    public void Complete(Exception error = null)
    {
        if (!TryComplete(error)) throw new ChannelClosedException();
    }
}

public abstract class ChannelOptions
{
    public bool SingleReader { get; set; }
    public bool SingleWriter { get; set; }
    public bool AllowSynchronousContinuations { get; set; }
}

public sealed class UnboundedChannelOptions : ChannelOptions;

public sealed class BoundedChannelOptions(int capacity) : ChannelOptions
{
    public int Capacity { get; set; } = capacity >= 0
        ? capacity
        : throw new ArgumentOutOfRangeException(nameof(capacity));
    public BoundedChannelFullMode FullMode { get; set; }
}

public enum BoundedChannelFullMode { Wait, DropNewest, DropOldest, DropWrite }

public class ChannelClosedException : InvalidOperationException
{
    const string Default = "The channel has been closed.";

    public ChannelClosedException() : base(Default) { }
    public ChannelClosedException(string message) : base(message ?? Default) { }
    public ChannelClosedException(Exception innerException) : base(Default, innerException) { }
    public ChannelClosedException(string message, Exception innerException)
        : base(message ?? Default, innerException) { }
}
