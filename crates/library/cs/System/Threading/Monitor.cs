using System.Collections.Generic;
using Whet;
using Whet.Threading;

namespace System.Threading;

/// <summary>An object has no room for a lock, so it borrows one from a table, by its address, while it is in use.</summary>
public static class Monitor
{
    const int BucketCount = 127;

    static readonly Bucket[] buckets = new Bucket[BucketCount];

    public static void Enter(object obj) => TryEnter(obj, default(Deadline));
    public static bool TryEnter(object obj) => TryEnter(obj, 0);
    public static bool TryEnter(object obj, int millisecondsTimeout) => TryEnter(obj, Deadline.After(millisecondsTimeout));
    public static bool TryEnter(object obj, TimeSpan timeout) => TryEnter(obj, Deadline.After(timeout));
    public static void Enter(object obj, ref bool lockTaken) => TryEnter(obj, default(Deadline), ref lockTaken);
    public static void TryEnter(object obj, ref bool lockTaken) => TryEnter(obj, 0, ref lockTaken);
    public static void TryEnter(object obj, int millisecondsTimeout, ref bool lockTaken) => TryEnter(obj, Deadline.After(millisecondsTimeout), ref lockTaken);
    public static void TryEnter(object obj, TimeSpan timeout, ref bool lockTaken) => TryEnter(obj, Deadline.After(timeout), ref lockTaken);

    static void TryEnter(object obj, Deadline deadline, ref bool lockTaken)
    {
        if (lockTaken) Throw.Argument("Argument must be initialized to false", nameof(lockTaken));
        lockTaken = TryEnter(obj, deadline);
    }

    static bool TryEnter(object obj, Deadline deadline)
    {
        Entry entry = BucketOf(obj).Borrow(obj);
        if (entry.Lock.TryEnter(deadline)) return true;
        entry.GiveBack();
        return false;
    }

    public static void Exit(object obj)
    {
        Entry entry = Held(obj);
        entry.Lock.Exit();
        entry.GiveBack();
    }

    public static bool IsEntered(object obj) => BucketOf(obj).Find(obj) is { Lock.IsHeldByCurrentThread: true };

    public static bool Wait(object obj) => Wait(obj, default(Deadline));
    public static bool Wait(object obj, int millisecondsTimeout) => Wait(obj, Deadline.After(millisecondsTimeout));
    public static bool Wait(object obj, TimeSpan timeout) => Wait(obj, Deadline.After(timeout));

    internal static bool Wait(object obj, Deadline deadline)
    {
        Entry entry = Held(obj);
        LinkedListNode<Latch> waiter = (entry.Waiters ??= new()).AddLast(new Latch());
        entry.Lock.ReleaseUntil(waiter.Value, deadline);
        if (waiter.Value.IsOpen) return true;
        entry.Waiters.Remove(waiter);
        return false;
    }

    public static void Pulse(object obj) => Held(obj).Pulse();

    public static void PulseAll(object obj)
    {
        for (Entry entry = Held(obj); entry.Pulse();) { }
    }

    static Entry Held(object obj) => BucketOf(obj).Find(obj) is { Lock.IsHeldByCurrentThread: true } entry ? entry
        : throw new SynchronizationLockException("Object synchronization method was called from an unsynchronized block of code.");

    static ref Bucket BucketOf(object obj)
    {
        if (obj is null) Throw.ArgumentNull(null);
        return ref buckets[Intrinsics.Reinterpret<object, nuint>(obj) % BucketCount];
    }

    /// <summary>Entries are reused and never unlinked, so a thread can find one that it has borrowed without the gate.</summary>
    struct Bucket
    {
        SpinGate gate;
        Entry first;

        public Entry Find(object target)
        {
            Entry entry = Volatile.Read(in first);
            while (entry is not null && entry.Target != target) entry = entry.Next;
            return entry;
        }

        public Entry Borrow(object target)
        {
            gate.Enter();
            Entry entry = Find(target) ?? Find(null);
            if (entry is null) Volatile.Write(ref first, entry = new() { Next = first });
            entry.Target = target;
            entry.Borrowers++;
            gate.Exit();
            return entry;
        }

        public void GiveBack(Entry entry)
        {
            gate.Enter();
            if (--entry.Borrowers == 0) entry.Target = null;
            gate.Exit();
        }
    }

    sealed class Entry
    {
        public readonly Lock Lock = new();
        public object Target;
        public int Borrowers;
        public LinkedList<Latch> Waiters;
        public Entry Next;

        public void GiveBack() => BucketOf(Target).GiveBack(this);

        public bool Pulse()
        {
            if (Waiters?.First is not { } oldest) return false;
            Waiters.Remove(oldest);
            oldest.Value.Open();
            return true;
        }
    }
}
