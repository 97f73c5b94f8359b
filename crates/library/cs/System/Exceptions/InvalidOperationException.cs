using System.Runtime.Serialization;

namespace System;

public class InvalidOperationException : SystemException
{
    public InvalidOperationException(string message, Exception innerException)
        : base(message ?? "Operation is not valid due to the current state of the object.", innerException) { }
    protected InvalidOperationException(SerializationInfo info, StreamingContext context) : base(info, context) { }
    public InvalidOperationException(string message) : this(message, null) { }
    public InvalidOperationException() : this(null, null) { }
}
