namespace System.Threading;

public class SynchronizationLockException(string message, Exception innerException)
    : SystemException(
        message ?? "Object synchronization method was called from an unsynchronized block of code.", innerException)
{
    public SynchronizationLockException(string message) : this(message, null) { }
    public SynchronizationLockException() : this(null, null) { }
}
