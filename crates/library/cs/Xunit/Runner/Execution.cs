using System;
using System.Collections.Generic;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using Xunit.Sdk;

namespace Xunit.Runner;

/// <summary>One run of one test, on a new instance of its class.</summary>
internal sealed class Execution(TestCase test, Fixtures fixtures)
{
    public static Execution Current;

    readonly List<Exception> failures = [];
    CancellationTokenSource cancellation;

    public TestCase Test => test;
    public TestOutput Output { get; } = new();
    public CancellationToken CancellationToken => LazyInitializer.EnsureInitialized(ref cancellation).Token;

    public void Run(Report report)
    {
        Current = this;
        if (Attempt(RequireRunnable)) WithInstance();
        Current = null;
        if (failures.Count == 0) report.Passed();
        else if (failures is [var only] && IsSkip(only)) report.Skipped(test, only.Message);
        else report.Failed(test.DisplayName, failures, Output.Output);
    }

    bool IsSkip(Exception thrown) =>
        thrown is SkipException || Array.Exists(test.Fact.SkipExceptions ?? [], type => type.IsInstanceOfType(thrown));

    void RequireRunnable()
    {
        if (test.ReasonToSkip() is { } reason) throw new SkipException(reason);
        if ((test.Problem ?? fixtures.Prepare()) is { } problem) failures.Add(problem);
    }

    /// <summary>Whatever has been set up is taken down, even after a failure.</summary>
    void WithInstance()
    {
        object instance = null;
        if (!test.Method.IsStatic && !Attempt(() => instance = fixtures.Construct(test.Class, Output))) return;
        List<IHook> started = [];
        Attempt(() =>
        {
            Version.Initialize(instance);
            foreach (MemberInfo carrier in (MemberInfo[])[test.Class, test.Method])
                foreach (Attribute attribute in carrier.GetCustomAttributes())
                {
                    if (attribute is not IHook hook) continue;
                    hook.Before(test);
                    started.Add(hook);
                }
            if (test.Timeout > 0) CallInTime(instance);
            else Call(instance);
        });
        for (int i = started.Count - 1; i >= 0; i--) Attempt(() => started[i].After(test));
        Attempt(() => Version.Dispose(instance));
    }

    void CallInTime(object instance)
    {
        Task call = Task.Run(() => Call(instance));
        if (Task.WaitAny([call], test.Timeout) < 0)
        {
            LazyInitializer.EnsureInitialized(ref cancellation).Cancel();
            throw new XunitException("Test execution timed out after " + test.Timeout + " milliseconds");
        }
        Calls.Finish(call);
    }

    void Call(object instance)
    {
        MethodInfo method = test.Method.IsGenericMethodDefinition
            ? Calls.Instance(test.Method, test.Arguments)
            : test.Method;
        object[] arguments = Calls.Fitted(method, test.Arguments);
        if (method.ReturnType == typeof(void)) VoidContext.Run(() => Calls.Invoke(method, instance, arguments));
        else Calls.Finish(Calls.Invoke(method, instance, arguments));
    }

    /// <summary>Whether all has gone well so far.</summary>
    bool Attempt(Action step)
    {
        if (Record.Exception(step) is { } thrown) failures.Add(thrown);
        return failures.Count == 0;
    }
}

/// <summary>
/// An `async void` method has no task. Its context is all that learns when it ends, and what it throws.
/// </summary>
internal sealed class VoidContext : SynchronizationContext
{
    int pending;
    Exception thrown;

    public static void Run(Action call)
    {
        VoidContext context = new();
        context.Within(call);
        if (Volatile.Read(ref context.pending) > 0) SpinWait.SpinUntil(() => Volatile.Read(ref context.pending) == 0);
        if (context.thrown is not null) System.Runtime.ExceptionServices.ExceptionDispatchInfo.Throw(context.thrown);
    }

    public override void OperationStarted() => Interlocked.Increment(ref pending);
    public override void OperationCompleted() => Interlocked.Decrement(ref pending);

    public override void Post(SendOrPostCallback d, object state)
    {
        OperationStarted();
        base.Post(_ =>
        {
            Within(() => d(state));
            OperationCompleted();
        }, null);
    }

    void Within(Action call)
    {
        SynchronizationContext previous = Current;
        SetSynchronizationContext(this);
        if (Record.Exception(call) is { } failure) Interlocked.CompareExchange(ref thrown, failure, null);
        SetSynchronizationContext(previous);
    }
}
