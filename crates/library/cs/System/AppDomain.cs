using System.Threading;
using Whet;

namespace System;

public delegate void UnhandledExceptionEventHandler(object sender, UnhandledExceptionEventArgs e);

public class UnhandledExceptionEventArgs(object exception, bool isTerminating) : EventArgs
{
    public object ExceptionObject => exception;
    public bool IsTerminating => isTerminating;
}

public sealed unsafe class AppDomain
{
    AppDomain()
    {
        Startup.OnExit = &RaiseExit;
        Startup.OnUnhandled = &RaiseUnhandled;
    }

    public static AppDomain CurrentDomain { get; } = new();

    public string BaseDirectory => AppContext.BaseDirectory;
    public string FriendlyName => Reflection.Assembly.Program.SimpleName;
    public int Id => 1;

    public event EventHandler ProcessExit;
    public event UnhandledExceptionEventHandler UnhandledException;

    public Reflection.Assembly[] GetAssemblies() => [.. Reflection.Assembly.All];
    public object GetData(string name) => AppContext.GetData(name);
    public void SetData(string name, object data) => AppContext.SetData(name, data);
    public bool IsDefaultAppDomain() => true;

    /// <summary>The handlers are taken away first, since one may itself exit.</summary>
    static void RaiseExit() =>
        Interlocked.Exchange(ref CurrentDomain.ProcessExit, null)?.Invoke(CurrentDomain, EventArgs.Empty);

    static void RaiseUnhandled(Exception exception)
    {
        foreach (var handler in CurrentDomain.UnhandledException?.GetInvocationList() ?? [])
        {
            // The process is ending for the first exception, which one from a handler must not hide.
            try { ((UnhandledExceptionEventHandler)handler)(CurrentDomain, new(exception, isTerminating: true)); }
            catch { }
        }
    }
}
