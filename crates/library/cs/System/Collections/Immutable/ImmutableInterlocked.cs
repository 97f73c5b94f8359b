using System.Threading;

namespace System.Collections.Immutable;

public static class ImmutableInterlocked
{
    public static bool Update<T>(ref T location, Func<T, T> transformer) where T : class
    {
        ArgumentNullException.ThrowIfNull(transformer);
        return Update(ref location, static (value, transform) => transform(value), transformer);
    }

    public static bool Update<T, TArg>(ref T location, Func<T, TArg, T> transformer, TArg transformerArgument) where T : class
    {
        ArgumentNullException.ThrowIfNull(transformer);
        while (true)
        {
            T old = Volatile.Read(ref location), changed = transformer(old, transformerArgument);
            if (changed == old) return false;
            if (Interlocked.CompareExchange(ref location, changed, old) == old) return true;
        }
    }
}
