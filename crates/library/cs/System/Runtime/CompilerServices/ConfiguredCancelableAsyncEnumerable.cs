using System.Collections.Generic;
using System.Threading;

namespace System.Runtime.CompilerServices;

public readonly struct ConfiguredCancelableAsyncEnumerable<T>
{
    readonly IAsyncEnumerable<T> source;
    readonly CancellationToken token;

    internal ConfiguredCancelableAsyncEnumerable(IAsyncEnumerable<T> source, CancellationToken token)
    {
        this.source = source;
        this.token = token;
    }

    public ConfiguredCancelableAsyncEnumerable<T> ConfigureAwait(bool continueOnCapturedContext) => this;
    public ConfiguredCancelableAsyncEnumerable<T> WithCancellation(CancellationToken cancellationToken) => new(source, cancellationToken);
    public Enumerator GetAsyncEnumerator() => new(source.GetAsyncEnumerator(token));

    public readonly struct Enumerator
    {
        readonly IAsyncEnumerator<T> items;

        internal Enumerator(IAsyncEnumerator<T> items) => this.items = items;

        public T Current => items.Current;
        public ConfiguredValueTaskAwaitable<bool> MoveNextAsync() => new(items.MoveNextAsync());
        public ConfiguredValueTaskAwaitable DisposeAsync() => new(items.DisposeAsync());
    }
}

public readonly struct ConfiguredAsyncDisposable
{
    readonly IAsyncDisposable source;

    internal ConfiguredAsyncDisposable(IAsyncDisposable source) => this.source = source;

    public ConfiguredValueTaskAwaitable DisposeAsync() => new(source.DisposeAsync());
}
