using System;
using System.Threading;

namespace Whet.Threading;

/// <summary>Waiting on a monitor, in the way that the events and counters of System.Threading share.</summary>
internal static class Conditions
{
    /// <summary>
    /// Tries, with the gate held, until it succeeds or the deadline passes. Each PulseAll brings another try.
    /// </summary>
    public static bool Await(object gate, Func<bool> attempt, Deadline deadline, CancellationToken token = default)
    {
        token.ThrowIfCancellationRequested();
        using CancellationTokenRegistration registration = token.Watch(() => Signal(gate));
        lock (gate)
        {
            while (!attempt())
            {
                token.ThrowIfCancellationRequested();
                if (!Monitor.Wait(gate, deadline)) return attempt();
            }
            return true;
        }
    }

    public static void Signal(object gate)
    {
        lock (gate) Monitor.PulseAll(gate);
    }
}
