using System;
using System.Threading;

namespace Whet.Threading;

/// <summary>A ring of work that any thread can take from, at either end. Taking from an empty one gives null.</summary>
internal sealed class WorkQueue
{
    Action[] items = new Action[32];
    int oldest, count;
    SpinGate gate;

    public int Count => Volatile.Read(in count);
    public long Taken { get; private set; }

    public void Add(Action work)
    {
        gate.Enter();
        if (count == items.Length)
            (items, oldest) = ([.. items.AsSpan(oldest), .. items.AsSpan(0, oldest), .. new Action[count]], 0);
        At(count++) = work;
        gate.Exit();
    }

    /// <summary>With a target, the work is taken only if it is a method of that object.</summary>
    public Action Take(bool newest, object target = null)
    {
        if (Count == 0) return null;
        gate.Enter();
        ref Action place = ref At(newest ? count - 1 : 0);
        Action work = target is null || place?.Target == target ? place : null;
        if (work is not null)
            (place, oldest, count, Taken) = (null, oldest + (newest ? 0 : 1) & items.Length - 1, count - 1, Taken + 1);
        gate.Exit();
        return work;
    }

    ref Action At(int position) => ref Intrinsics.UncheckedElement(items, oldest + position & items.Length - 1);
}
