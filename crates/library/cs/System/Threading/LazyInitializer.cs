namespace System.Threading;

public enum LazyThreadSafetyMode { None, PublicationOnly, ExecutionAndPublication }

public static class LazyInitializer
{
    public static T EnsureInitialized<T>(ref T target) where T : class => EnsureInitialized(ref target, Activator.CreateInstance<T>);

    public static T EnsureInitialized<T>(ref T target, Func<T> valueFactory) where T : class
    {
        if (Volatile.Read(in target) is null)
            Interlocked.CompareExchange(ref target, valueFactory() ?? throw new InvalidOperationException("ValueFactory returned null."), null);
        return target;
    }
}
