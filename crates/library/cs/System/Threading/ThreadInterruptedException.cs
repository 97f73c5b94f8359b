namespace System.Threading;

public class ThreadInterruptedException(string message, Exception innerException)
    : SystemException(message ?? "Thread was interrupted from a waiting state.", innerException)
{
    public ThreadInterruptedException(string message) : this(message, null) { }
    public ThreadInterruptedException() : this(null, null) { }
}
