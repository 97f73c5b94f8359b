using System;
using System.Collections.Concurrent;
using System.Threading;

namespace Xunit.Sdk;

/// <summary>A context with threads of its own, which tests use to see where their code continues.</summary>
public class MaxConcurrencySyncContext : SynchronizationContext, IDisposable
{
    readonly BlockingCollection<Action> posted = [];

    public MaxConcurrencySyncContext(int maximumConcurrencyLevel)
    {
        for (int i = 0; i < maximumConcurrencyLevel; i++) new Thread(Work) { IsBackground = true }.Start();
    }

    public override void Post(SendOrPostCallback d, object state) => posted.Add(ExecutionContext.Flow(() => d(state)));
    public void Dispose() => posted.CompleteAdding();

    void Work()
    {
        foreach (Action work in posted.GetConsumingEnumerable())
        {
            SetSynchronizationContext(this);
            work();
        }
    }
}
