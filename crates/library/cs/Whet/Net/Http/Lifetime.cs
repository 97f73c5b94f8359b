using System;

namespace Whet.Net;

/// <summary>The life of something whose settings are fixed by its first request.</summary>
internal struct Lifetime
{
    public bool HasStarted, IsDisposed;

    public void Start(object owner)
    {
        ObjectDisposedException.ThrowIf(IsDisposed, owner);
        HasStarted = true;
    }

    public readonly T Setting<T>(object owner, T value)
    {
        ObjectDisposedException.ThrowIf(IsDisposed, owner);
        return !HasStarted ? value : throw new InvalidOperationException(
            "This instance has already started one or more requests. Properties can only be modified before sending "
            + "the first request.");
    }
}
