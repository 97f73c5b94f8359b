using System;
using System.Collections.Generic;
using System.Threading.Tasks;

namespace Whet.Threading;

/// <summary>
/// Adds to a line of waiters. Those that have given up are dropped whenever it is full, or a loop that waits with a
/// timeout would fill the heap with them.
/// </summary>
internal static class Waiters
{
    public static void Add<T>(Queue<T> line, T waiter, Func<T, Task> taskOf)
    {
        if (line.Count == line.Capacity)
        {
            for (int left = line.Count; left > 0; left--)
                if (line.Dequeue() is var next && !taskOf(next).IsCompleted) line.Enqueue(next);
            line.EnsureCapacity(2 * line.Count);
        }
        line.Enqueue(waiter);
    }

    public static void Add(List<Action> continuations, Action next)
    {
        if (continuations.Count == continuations.Capacity)
        {
            continuations.RemoveAll(static it => it.Target is Relay { IsSpent: true } or Latch { IsOpen: true });
            continuations.EnsureCapacity(2 * continuations.Count);
        }
        continuations.Add(next);
    }
}

/// <summary>A continuation that only serves to complete another task, which may end without it.</summary>
internal sealed class Relay(Task follower, Action complete)
{
    public bool IsSpent => follower.IsCompleted;

    public void Run() => complete();
}
