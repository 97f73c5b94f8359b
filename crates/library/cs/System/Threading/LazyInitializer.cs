using System.Diagnostics.CodeAnalysis;

namespace System.Threading;

public enum LazyThreadSafetyMode { None, PublicationOnly, ExecutionAndPublication }

public static class LazyInitializer
{
    public static T EnsureInitialized<T>([NotNull] ref T? target) where T : class =>
        EnsureInitialized(ref target, Activator.CreateInstance<T>);

    public static T EnsureInitialized<T>([NotNull] ref T? target, Func<T> valueFactory) where T : class
    {
        if (Volatile.Read(in target) is null)
            Interlocked.CompareExchange(
                ref target, valueFactory() ?? throw new InvalidOperationException("ValueFactory returned null."), null);
        return target;
    }

    public static T EnsureInitialized<T>(ref T target, ref bool initialized, ref object syncLock) =>
        EnsureInitialized(ref target, ref initialized, ref syncLock, Activator.CreateInstance<T>);

    public static T EnsureInitialized<T>(ref T target, ref bool initialized, ref object syncLock, Func<T> valueFactory)
    {
        if (Volatile.Read(in initialized)) return target;
        lock (EnsureInitialized(ref syncLock, () => new object()))
        {
            if (!initialized) target = valueFactory();
            Volatile.Write(ref initialized, true);
        }
        return target;
    }

    public static T EnsureInitialized<T>([NotNull] ref T? target, ref object syncLock, Func<T> valueFactory)
        where T : class
    {
        if (Volatile.Read(in target) is { } made) return made;
        lock (EnsureInitialized(ref syncLock, () => new object())) return EnsureInitialized(ref target, valueFactory);
    }
}
