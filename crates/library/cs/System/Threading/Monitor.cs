using System.Collections.Generic;
using Whet;
using Whet.Threading;

namespace System.Threading;

/// <summary>An object has no room for a lock, so it borrows one from a table, by its address.</summary>
public static class Monitor
{
    const int BucketCount = 127;

    static readonly Bucket[] buckets = new Bucket[BucketCount];

    public static void Enter(object obj) => TryEnter(obj, default(Deadline));
    public static bool TryEnter(object obj) => TryEnter(obj, 0);
    public static bool TryEnter(object obj, int millisecondsTimeout) =>
        TryEnter(obj, Deadline.After(millisecondsTimeout));
    public static bool TryEnter(object obj, TimeSpan timeout) => TryEnter(obj, Deadline.After(timeout));
    public static void Enter(object obj, ref bool lockTaken) => TryEnter(obj, default(Deadline), ref lockTaken);
    public static void TryEnter(object obj, ref bool lockTaken) => TryEnter(obj, 0, ref lockTaken);
    public static void TryEnter(object obj, int millisecondsTimeout, ref bool lockTaken) =>
        TryEnter(obj, Deadline.After(millisecondsTimeout), ref lockTaken);
    public static void TryEnter(object obj, TimeSpan timeout, ref bool lockTaken) =>
        TryEnter(obj, Deadline.After(timeout), ref lockTaken);

    static void TryEnter(object obj, Deadline deadline, ref bool lockTaken)
    {
        if (lockTaken) Throw.Argument("Argument must be initialized to false", nameof(lockTaken));
        lockTaken = TryEnter(obj, deadline);
    }

    static bool TryEnter(object obj, Deadline deadline)
    {
        ref Bucket bucket = ref BucketOf(obj);
        Entry entry = bucket.Find(obj);
        if (entry is null || !entry.TryTake(obj))
        {
            entry = bucket.Pin(obj);
            bool entered = entry.Lock.TryEnter(deadline);
            entry.Unpin();
            if (!entered) return false;
        }
        entry.Holding = obj;
        return true;
    }

    public static void Exit(object obj)
    {
        Entry entry = Held(obj);
        if (!entry.Lock.IsNested) entry.Holding = null;
        entry.Lock.Exit();
    }

    public static bool IsEntered(object obj) => BucketOf(obj).Find(obj) is { Lock.IsHeldByCurrentThread: true };

    public static bool Wait(object obj) => Wait(obj, default(Deadline));
    public static bool Wait(object obj, int millisecondsTimeout) => Wait(obj, Deadline.After(millisecondsTimeout));
    public static bool Wait(object obj, TimeSpan timeout) => Wait(obj, Deadline.After(timeout));
    public static bool Wait(object obj, int millisecondsTimeout, bool exitContext) => Wait(obj, millisecondsTimeout);
    public static bool Wait(object obj, TimeSpan timeout, bool exitContext) => Wait(obj, timeout);

    internal static bool Wait(object obj, Deadline deadline)
    {
        Entry entry = Held(obj);
        LinkedListNode<Latch> waiter = (entry.Waiters ??= new()).AddLast(new Latch());
        BucketOf(obj).Pin(obj);
        try { entry.Lock.ReleaseUntil(waiter.Value, deadline); }
        finally
        {
            entry.Unpin();
            entry.Holding = obj;
            if (!waiter.Value.IsOpen) entry.Waiters.Remove(waiter);
        }
        return waiter.Value.IsOpen;
    }

    public static void Pulse(object obj) => Held(obj).Pulse();

    public static void PulseAll(object obj)
    {
        for (Entry entry = Held(obj); entry.Pulse();) { }
    }

    static Entry Held(object obj) => BucketOf(obj).Find(obj) is { Lock.IsHeldByCurrentThread: true } entry ? entry
        : throw new SynchronizationLockException(
            "Object synchronization method was called from an unsynchronized block of code.");

    static ref Bucket BucketOf(object obj)
    {
        if (obj is null) Throw.ArgumentNull(null);
        return ref buckets[AddressOf(obj) % BucketCount];
    }

    static nuint AddressOf(object obj) => Intrinsics.Reinterpret<object, nuint>(obj);

    /// <summary>
    /// Entries are never unlinked. One passes to another object only while it is neither held nor pinned.
    /// </summary>
    struct Bucket
    {
        SpinGate gate;
        Entry first;

        public Entry Find(object obj)
        {
            Entry entry = Volatile.Read(in first);
            while (entry is not null && entry.Address != AddressOf(obj)) entry = entry.Next;
            return entry;
        }

        public Entry Pin(object obj)
        {
            gate.Enter();
            Entry entry = Find(obj) ?? Reassign(obj);
            Interlocked.Increment(ref entry.Pins);
            gate.Exit();
            return entry;
        }

        Entry Reassign(object obj)
        {
            for (Entry idle = first; idle is not null; idle = idle.Next)
            {
                if (Volatile.Read(in idle.Pins) > 0 || !idle.Lock.TryEnterIfFree()) continue;
                idle.Address = AddressOf(obj);
                idle.Lock.Exit();
                return idle;
            }
            Volatile.Write(ref first, new() { Address = AddressOf(obj), Next = first });
            return first;
        }
    }

    sealed class Entry
    {
        public readonly Lock Lock = new();
        public nuint Address;

        /// <summary>Keeps a locked object alive, so that no other gets its address.</summary>
        public object Holding;

        /// <summary>How many threads wait for the lock, or for a pulse.</summary>
        public int Pins;
        public LinkedList<Latch> Waiters;
        public Entry Next;

        /// <summary>Takes the lock if it is free, and is still this object's.</summary>
        public bool TryTake(object obj)
        {
            if (!Lock.TryEnterIfFree()) return false;
            if (Address == AddressOf(obj)) return true;
            Lock.Exit();
            return false;
        }

        public void Unpin() => Interlocked.Decrement(ref Pins);

        public bool Pulse()
        {
            if (Waiters?.First is not { } oldest) return false;
            Waiters.Remove(oldest);
            oldest.Value.Open();
            return true;
        }
    }
}
