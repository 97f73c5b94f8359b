using System;
using System.Collections.Generic;
using System.Net.Sockets;
using System.Threading;
using System.Threading.Tasks;
using Whet.Threading;

namespace Whet.Net;

/// <summary>
/// One try at a call on a socket. It gives <see cref="SocketCalls.WouldBlock"/> to be tried again later.
/// </summary>
internal delegate int Attempt(int socket);

/// <summary>
/// A socket of the runtime's, which stays open while any call uses it, so that no call reaches another socket that has
/// been given its number.
/// </summary>
internal sealed class OpenSocket
{
    readonly Line readers, writers;
    int users = 1, sleepers, closed;

    public OpenSocket(int number) => (Number, readers, writers) = (number, new(this), new(this));

    public int Number { get; }
    public bool IsWatched { get; set; }
    public bool IsClosed => Volatile.Read(in closed) != 0;
    public bool IsAwaited => sleepers > 0 || readers.IsBusy || writers.IsBusy;

    public int Use(Attempt attempt)
    {
        if (!TryHold()) return SocketCalls.Aborted;
        try { return attempt(Number); }
        finally { Release(); }
    }

    /// <summary>Blocks until the attempt has an outcome, or the deadline passes.</summary>
    public int Run(Ready need, Attempt attempt, Deadline deadline)
    {
        while (true)
        {
            int result = Use(attempt);
            if (result != SocketCalls.WouldBlock) return result;
            if (deadline.Remaining == 0) return -(int)SocketError.TimedOut;
            Poll([this], [new() { Events = need }], deadline.Remaining);
        }
    }

    public ValueTask<int> RunAsync(Ready need, Attempt attempt, CancellationToken token) =>
        token.IsCancellationRequested ? ValueTask.FromCanceled<int>(token)
        : (need == Ready.Read ? readers : writers).Join(attempt, token);

    /// <summary>Blocks until one of the sockets is ready for what its entry asks, or is closed.</summary>
    public static void Poll(OpenSocket[] sockets, Readiness[] entries, int milliseconds)
    {
        int held = 0;
        foreach (OpenSocket socket in sockets) Interlocked.Increment(ref socket.sleepers);
        for (; held < sockets.Length && sockets[held].TryHold(); held++) entries[held].Socket = sockets[held].Number;
        if (held == sockets.Length) Waiting.Sleep(() => SocketCalls.Poll(ref entries[0], entries.Length, milliseconds));
        foreach (OpenSocket socket in sockets) Interlocked.Decrement(ref socket.sleepers);
        while (held > 0) sockets[--held].Release();
    }

    public void Signal(Ready events)
    {
        if ((events & Ready.Read) != 0) readers.Signal();
        if ((events & Ready.Write) != 0) writers.Signal();
    }

    /// <summary>Whatever waits for the socket ends as aborted.</summary>
    public void Close()
    {
        if (Interlocked.Exchange(ref closed, 1) != 0) return;
        if (Volatile.Read(in sleepers) > 0) SocketCalls.Shutdown(Number, SocketShutdown.Both);
        Signal(Ready.Read | Ready.Write);
        Release();
    }

    bool TryHold()
    {
        for (int seen; !IsClosed && (seen = Volatile.Read(in users)) > 0;)
            if (Interlocked.CompareExchange(ref users, seen + 1, seen) == seen) return true;
        return false;
    }

    void Release()
    {
        if (Interlocked.Decrement(ref users) != 0) return;
        if (IsWatched) Poller.Forget(this);
        SocketCalls.Close(Number);
    }

    sealed class Operation(Attempt attempt) : Task<int>
    {
        int outcome;

        public bool TryOn(OpenSocket socket) => (outcome = socket.Use(attempt)) != SocketCalls.WouldBlock;
        public void Finish() => TrySetResult(outcome);
    }

    /// <summary>The asynchronous operations in one direction, which take their turns in order.</summary>
    sealed class Line(OpenSocket socket)
    {
        readonly LinkedList<Operation> waiting = new();

        /// <summary>
        /// Counts an operation from before its first attempt, so that no readiness after that is missed.
        /// </summary>
        int active;

        public bool IsBusy => Volatile.Read(in active) > 0;

        public ValueTask<int> Join(Attempt attempt, CancellationToken token)
        {
            LinkedListNode<Operation> place;
            lock (this)
            {
                Interlocked.Increment(ref active);
                int result = waiting.Count == 0 ? socket.Use(attempt) : SocketCalls.WouldBlock;
                if (result == SocketCalls.WouldBlock && !socket.IsWatched) result = Poller.Watch(socket);
                if (result != SocketCalls.WouldBlock)
                {
                    active--;
                    return new(result);
                }
                place = waiting.AddLast(new Operation(attempt));
            }
            if (token.CanBeCanceled) CancelWith(place, token);
            return new(place.Value);
        }

        public void Signal()
        {
            if (IsBusy) Pool.Post(Advance);
        }

        void Advance()
        {
            Operation last = null;
            lock (this)
            {
                while (waiting.First is { } first && first.Value.TryOn(socket))
                {
                    Leave(first);
                    if (last is not null) Pool.Post(last.Finish);
                    last = first.Value;
                }
            }
            last?.Finish();
        }

        void CancelWith(LinkedListNode<Operation> place, CancellationToken token) =>
            place.Value.WhenDone(token.Register(() =>
        {
            lock (this)
            {
                if (place.List is null) return;
                Leave(place);
            }
            Pool.Post(() => place.Value.TrySetThrown(new OperationCanceledException(token)));
        }).Dispose);

        void Leave(LinkedListNode<Operation> place)
        {
            waiting.Remove(place);
            active--;
        }
    }
}
