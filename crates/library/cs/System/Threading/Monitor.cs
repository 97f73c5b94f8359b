using Whet;

namespace System.Threading;

/// <summary>There is one thread, so entering always succeeds, and only the record of what is held is kept.</summary>
public static class Monitor
{
    /// <summary>One entry for each Enter that no Exit has matched, oldest first.</summary>
    static object[] held;
    static int count;

    public static void Enter(object obj)
    {
        if (obj is null) Throw.ArgumentNull(null);
        if (held is null || count == held.Length) Array.Resize(ref held, count * 2 + 8);
        held[count++] = obj;
    }

    public static void Enter(object obj, ref bool lockTaken)
    {
        if (lockTaken) Throw.Argument("Argument must be initialized to false", nameof(lockTaken));
        Enter(obj);
        lockTaken = true;
    }

    public static bool TryEnter(object obj)
    {
        Enter(obj);
        return true;
    }

    public static bool TryEnter(object obj, int millisecondsTimeout) => TryEnter(obj);
    public static bool TryEnter(object obj, TimeSpan timeout) => TryEnter(obj);
    public static void TryEnter(object obj, ref bool lockTaken) => Enter(obj, ref lockTaken);
    public static void TryEnter(object obj, int millisecondsTimeout, ref bool lockTaken) => Enter(obj, ref lockTaken);
    public static void TryEnter(object obj, TimeSpan timeout, ref bool lockTaken) => Enter(obj, ref lockTaken);

    public static void Exit(object obj)
    {
        int at = Find(obj);
        if (at < 0) throw new SynchronizationLockException("Object synchronization method was called from an unsynchronized block of code.");
        for (count--; at < count; at++) held[at] = held[at + 1];
        held[count] = null;
    }

    public static bool IsEntered(object obj) => Find(obj) >= 0;

    static int Find(object obj)
    {
        if (obj is null) Throw.ArgumentNull(nameof(obj));
        int at = count - 1;
        while (at >= 0 && held[at] != obj) at--;
        return at;
    }
}
