using System;
using System.Collections.Generic;
using System.Threading.Tasks;

namespace Whet.Threading;

/// <summary>The parts of a task that few tasks need.</summary>
internal sealed class TaskExtras
{
    /// <summary>The trace that its exception had, which each await starts from.</summary>
    public int[] Trace;

    public TaskScheduler Scheduler;

    /// <summary>The attached children. Only the thread that runs the task touches the list.</summary>
    public List<Task> Children;
    public UnobservedFault Unobserved;
}

/// <summary>Reports a task's exceptions if the task is collected before anything has looked at them.</summary>
internal sealed class UnobservedFault(Action report)
{
    /// <summary>Set by a handler of UnobservedTaskException, so that other programs reach no finalizer.</summary>
    public static Func<Task, Exception[], UnobservedFault> Watch;

    bool isDismissed;

    ~UnobservedFault()
    {
        if (!isDismissed) report();
    }

    public void Dismiss() => isDismissed = true;
}
