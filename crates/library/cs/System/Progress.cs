using System.Threading;

namespace System;

public class Progress<T> : IProgress<T>
{
    readonly SynchronizationContext context = SynchronizationContext.Current ?? new();
    readonly Action<T> handler;

    public Progress() { }
    public Progress(Action<T> handler) => this.handler = handler ?? throw new ArgumentNullException(nameof(handler));

    public event EventHandler<T> ProgressChanged;

    void IProgress<T>.Report(T value) => OnReport(value);

    protected virtual void OnReport(T value) => context.Post(() =>
    {
        handler?.Invoke(value);
        ProgressChanged?.Invoke(this, value);
    });
}
