using System;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Whet.Threading;

/// <summary>
/// Continues an async method in the execution context that it paused in. It serves all the method's awaits.
/// </summary>
internal sealed class Resumption
{
    readonly Action resume;
    IAsyncStateMachine machine;
    ExecutionContext context;

    Resumption() => resume = Resume;

    /// <summary>
    /// Runs a method up to its first pause. What it does to the thread's contexts does not reach the caller.
    /// </summary>
    public static void Start<TMachine>(ref TMachine machine) where TMachine : IAsyncStateMachine
    {
        using (new ExecutionContext.Restorer(Thread.CurrentThread)) machine.MoveNext();
    }

    public static Action Prepare<TMachine>(ref Resumption kept, ref TMachine machine)
        where TMachine : IAsyncStateMachine
    {
        Resumption resumption = kept ??= new();
        resumption.machine ??= machine;
        resumption.context = ExecutionContext.Flowing;
        return resumption.resume;
    }

    void Resume()
    {
        Thread thread = Thread.CurrentThread;
        using (new ExecutionContext.Restorer(thread))
        {
            thread.Context = context;
            machine.MoveNext();
        }
    }
}
