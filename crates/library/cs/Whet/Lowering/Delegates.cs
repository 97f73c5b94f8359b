using System;

namespace Whet.Lowering;

internal static class Delegates
{
    /// <summary>The object that a delegate to an instance method is being made for.</summary>
    public static object Target(object target)
    {
        if (target is null) Throw.Argument("Delegate to an instance method cannot have null 'this'.");
        return target;
    }

    /// <summary>The add accessor of a field-like event, which any thread may call.</summary>
    public static void Add<T>(ref T handlers, T value) where T : Delegate
    {
        T seen;
        do seen = handlers;
        while (!Replace(ref handlers, seen, Delegate.Combine(seen, value)));
    }

    public static void Remove<T>(ref T handlers, T value) where T : Delegate
    {
        T seen;
        do seen = handlers;
        while (!Replace(ref handlers, seen, Delegate.Remove(seen, value)));
    }

    static bool Replace<T>(ref T handlers, T seen, Delegate changed) where T : Delegate =>
        (object)Intrinsics.CompareExchange(ref handlers, (T)changed, seen) == (object)seen;
}
