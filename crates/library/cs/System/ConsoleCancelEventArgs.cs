using System.Runtime.InteropServices;

namespace System;

public enum ConsoleSpecialKey { ControlC, ControlBreak }

public delegate void ConsoleCancelEventHandler(object sender, ConsoleCancelEventArgs e);

public sealed class ConsoleCancelEventArgs : EventArgs
{
    internal ConsoleCancelEventArgs(ConsoleSpecialKey key) => SpecialKey = key;

    public bool Cancel { get; set; }
    public ConsoleSpecialKey SpecialKey { get; }
}

/// <summary>Console.CancelKeyPress.</summary>
internal static class CancelKeys
{
    static event ConsoleCancelEventHandler Pressed;

    static readonly Lazy<PosixSignalRegistration[]> registrations =
        new(() => [PosixSignalRegistration.Create(PosixSignal.SIGINT, Raise),
            PosixSignalRegistration.Create(PosixSignal.SIGQUIT, Raise)]);

    public static void Add(ConsoleCancelEventHandler handler)
    {
        Pressed += handler;
        _ = registrations.Value;
    }

    public static void Remove(ConsoleCancelEventHandler handler) => Pressed -= handler;

    static void Raise(PosixSignalContext context)
    {
        var key = context.Signal == PosixSignal.SIGINT ? ConsoleSpecialKey.ControlC : ConsoleSpecialKey.ControlBreak;
        var press = new ConsoleCancelEventArgs(key) { Cancel = context.Cancel };
        Pressed?.Invoke(null, press);
        context.Cancel = press.Cancel;
    }
}
