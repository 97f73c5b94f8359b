using System.Collections.Generic;
using System.IO;
using System.Threading;
using Whet;

namespace System.Runtime.InteropServices;

public enum PosixSignal
{
    SIGTSTP = -10, SIGTTOU, SIGTTIN, SIGWINCH, SIGCONT, SIGCHLD, SIGTERM, SIGQUIT, SIGINT, SIGHUP,
}

public sealed class PosixSignalContext(PosixSignal signal)
{
    public PosixSignal Signal { get; internal set; } = signal;
    public bool Cancel { get; set; }
}

/// <summary>One thread waits for all signals. Each gets another for its handlers, which may take long.</summary>
public sealed class PosixSignalRegistration : IDisposable
{
    static readonly List<PosixSignalRegistration> all = [];
    static Thread listener;

    readonly PosixSignal signal;
    readonly Action<PosixSignalContext> handler;

    PosixSignalRegistration(PosixSignal signal, Action<PosixSignalContext> handler) =>
        (this.signal, this.handler) = (signal, handler);

    public static PosixSignalRegistration Create(PosixSignal signal, Action<PosixSignalContext> handler)
    {
        ArgumentNullException.ThrowIfNull(handler);
        if (Number(signal) == 0) throw new PlatformNotSupportedException();
        var registration = new PosixSignalRegistration(signal, handler);
        lock (all)
        {
            if (Watch(Number(signal)) is not 0 and int error)
                throw new IOException(FileSystem.Describe((Errno)(-error)), error);
            if (listener is null) (listener = new(Listen) { IsBackground = true }).UnsafeStart();
            all.Add(registration);
        }
        return registration;
    }

    public void Dispose()
    {
        lock (all) all.Remove(this);
    }

    static void Listen()
    {
        while (true) new Thread(number => Handle((int)number)) { IsBackground = true }.UnsafeStart(Next());
    }

    /// <summary>The newest handler goes first.</summary>
    static void Handle(int number)
    {
        List<PosixSignalRegistration> due;
        lock (all) due = all.FindAll(registration => Number(registration.signal) == number);
        due.Reverse();
        var context = new PosixSignalContext(default);
        foreach (PosixSignalRegistration registration in due)
        {
            context.Signal = registration.signal;
            registration.handler(context);
        }
        if (!context.Cancel) ActByDefault(number);
    }

    [RuntimeImport("whet_signal_number")]
    static extern int Number(PosixSignal signal);

    [RuntimeImport("whet_signal_watch")]
    static extern int Watch(int number);

    [RuntimeImport("whet_signal_next")]
    static extern int Next();

    [RuntimeImport("whet_signal_default")]
    static extern void ActByDefault(int number);
}
