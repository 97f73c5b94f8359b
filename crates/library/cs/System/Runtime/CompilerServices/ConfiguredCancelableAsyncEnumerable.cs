using System.Collections.Generic;
using System.Threading;

namespace System.Runtime.CompilerServices;

public readonly struct ConfiguredCancelableAsyncEnumerable<T>
{
    readonly IAsyncEnumerable<T> source;
    readonly CancellationToken token;
    readonly bool returnToContext;

    internal ConfiguredCancelableAsyncEnumerable(
        IAsyncEnumerable<T> source, CancellationToken token, bool returnToContext) =>
        (this.source, this.token, this.returnToContext) = (source, token, returnToContext);

    public ConfiguredCancelableAsyncEnumerable<T> ConfigureAwait(bool continueOnCapturedContext) =>
        new(source, token, continueOnCapturedContext);
    public ConfiguredCancelableAsyncEnumerable<T> WithCancellation(CancellationToken cancellationToken) =>
        new(source, cancellationToken, returnToContext);
    public Enumerator GetAsyncEnumerator() => new(source.GetAsyncEnumerator(token), returnToContext);

    public readonly struct Enumerator
    {
        readonly IAsyncEnumerator<T> items;
        readonly bool returnToContext;

        internal Enumerator(IAsyncEnumerator<T> items, bool returnToContext) =>
            (this.items, this.returnToContext) = (items, returnToContext);

        public T Current => items.Current;
        public ConfiguredValueTaskAwaitable<bool> MoveNextAsync() => new(items.MoveNextAsync(), returnToContext);
        public ConfiguredValueTaskAwaitable DisposeAsync() => new(items.DisposeAsync(), returnToContext);
    }
}

public readonly struct ConfiguredAsyncDisposable
{
    readonly IAsyncDisposable source;
    readonly bool returnToContext;

    internal ConfiguredAsyncDisposable(IAsyncDisposable source, bool returnToContext) =>
        (this.source, this.returnToContext) = (source, returnToContext);

    public ConfiguredValueTaskAwaitable DisposeAsync() => new(source.DisposeAsync(), returnToContext);
}
