using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Channels;
using System.Threading.Tasks;

namespace Whet.Threading;

/// <summary>
/// A channel of any capacity. One lock guards it all, and waiters that were canceled are skipped when their turn comes.
/// </summary>
internal sealed class QueueChannel<T> : Channel<T>
{
    readonly Lock gate = new();
    readonly int capacity;
    readonly BoundedChannelFullMode fullMode;
    readonly Action<T> itemDropped;
    readonly Task<bool> completion = Task.Waiter<bool>(default);

    readonly Queue<T> items = new();
    readonly Queue<Task<T>> readers = new();
    readonly Queue<(Task<bool> Done, T Item)> writers = new();
    readonly Queue<Task<bool>> awaitingItems = new(), awaitingRoom = new();
    bool isClosed;
    Exception error;

    public QueueChannel(int capacity, BoundedChannelFullMode fullMode, Action<T> itemDropped)
    {
        (this.capacity, this.fullMode, this.itemDropped) = (capacity, fullMode, itemDropped);
        (Reader, Writer) = (new ReadingEnd(this), new WritingEnd(this));
    }

    Exception Closed => error as OperationCanceledException ?? (Exception)new ChannelClosedException(error);

    bool TryRead(out T item)
    {
        lock (gate)
        {
            while (items.Count <= capacity && writers.TryDequeue(out var writer))
                if (writer.Done.TrySetResult(true)) items.Enqueue(writer.Item);
            if (!items.TryDequeue(out item)) return false;
            if (isClosed) Drain();
            else if (items.Count < capacity) Answer(awaitingRoom, true);
            return true;
        }
    }

    ValueTask<T> Read(CancellationToken token)
    {
        if (token.IsCancellationRequested) return ValueTask.FromCanceled<T>(token);
        lock (gate)
        {
            if (TryRead(out T item)) return new(item);
            if (isClosed) return ValueTask.FromException<T>(Closed);
            Answer(awaitingRoom, true);
            return new(Enqueue(readers, token));
        }
    }

    bool TryWrite(T item)
    {
        T dropped = item;
        lock (gate)
        {
            if (isClosed) return false;
            while (readers.TryDequeue(out Task<T> reader))
                if (reader.TrySetResult(item)) return true;
            if (items.Count < capacity)
            {
                items.Enqueue(item);
                Answer(awaitingItems, true);
                return true;
            }
            if (fullMode == BoundedChannelFullMode.Wait) return false;
            if (fullMode != BoundedChannelFullMode.DropWrite && capacity > 0) dropped = Displace(item);
        }
        itemDropped?.Invoke(dropped);
        return true;
    }

    /// <summary>Adds to a full queue, and gives what had to go.</summary>
    T Displace(T item)
    {
        if (fullMode == BoundedChannelFullMode.DropNewest)
            for (int i = 1; i < items.Count; i++) items.Enqueue(items.Dequeue());
        T dropped = items.Dequeue();
        items.Enqueue(item);
        return dropped;
    }

    ValueTask Write(T item, CancellationToken token)
    {
        if (token.IsCancellationRequested) return ValueTask.FromCanceled(token);
        lock (gate)
        {
            if (TryWrite(item)) return default;
            if (isClosed) return ValueTask.FromException(Closed);
            Task<bool> done = Task.Waiter<bool>(token);
            Waiters.Add(writers, (Done: done, item), static it => it.Done);
            Answer(awaitingItems, true);
            return new(done);
        }
    }

    ValueTask<bool> Await(bool toRead, CancellationToken token)
    {
        if (token.IsCancellationRequested) return ValueTask.FromCanceled<bool>(token);
        lock (gate)
        {
            while (writers.TryPeek(out var writer) && writer.Done.IsCompleted) writers.Dequeue();
            bool isReady = toRead ? items.Count > 0 || writers.Count > 0
                : !isClosed && (items.Count < capacity || readers.Count > 0 || fullMode != BoundedChannelFullMode.Wait);
            if (isReady) return new(true);
            if (isClosed) return error is null ? new(false) : ValueTask.FromException<bool>(error);
            return new(Enqueue(toRead ? awaitingItems : awaitingRoom, token));
        }
    }

    bool TryClose(Exception cause)
    {
        lock (gate)
        {
            if (isClosed) return false;
            (isClosed, error) = (true, cause);
            while (readers.TryDequeue(out Task<T> reader)) reader.TrySetFaulted([Closed]);
            while (writers.TryDequeue(out var writer)) writer.Done.TrySetFaulted([Closed]);
            Answer(awaitingItems, false);
            Answer(awaitingRoom, false);
            Drain();
            return true;
        }
    }

    void Drain()
    {
        if (items.Count == 0) Settle(completion, false);
    }

    void Answer(Queue<Task<bool>> waiters, bool answer)
    {
        while (waiters.TryDequeue(out Task<bool> waiter)) Settle(waiter, answer);
    }

    bool Settle(Task<bool> task, bool answer) => error is null ? task.TrySetResult(answer) : task.TrySetThrown(error);

    static Task<TResult> Enqueue<TResult>(Queue<Task<TResult>> waiters, CancellationToken token)
    {
        Task<TResult> waiter = Task.Waiter<TResult>(token);
        Waiters.Add(waiters, waiter, static it => it);
        return waiter;
    }

    sealed class ReadingEnd(QueueChannel<T> channel) : ChannelReader<T>
    {
        public override Task Completion => channel.completion;
        public override bool CanCount => true;
        public override bool CanPeek => true;
        public override int Count { get { lock (channel.gate) return channel.items.Count; } }

        public override bool TryRead(out T item) => channel.TryRead(out item);
        public override ValueTask<T> ReadAsync(CancellationToken cancellationToken = default) =>
            channel.Read(cancellationToken);
        public override ValueTask<bool> WaitToReadAsync(CancellationToken cancellationToken = default) =>
            channel.Await(true, cancellationToken);

        public override bool TryPeek(out T item)
        {
            lock (channel.gate) return channel.items.TryPeek(out item);
        }
    }

    sealed class WritingEnd(QueueChannel<T> channel) : ChannelWriter<T>
    {
        public override bool TryWrite(T item) => channel.TryWrite(item);
        public override bool TryComplete(Exception error = null) => channel.TryClose(error);
        public override ValueTask WriteAsync(T item, CancellationToken cancellationToken = default) =>
            channel.Write(item, cancellationToken);
        public override ValueTask<bool> WaitToWriteAsync(CancellationToken cancellationToken = default) =>
            channel.Await(false, cancellationToken);
    }
}
