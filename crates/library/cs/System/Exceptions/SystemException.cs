using System.Runtime.Serialization;

namespace System;

public class SystemException : Exception
{
    public SystemException(string message, Exception innerException)
        : base(message ?? "System error.", innerException) { }
    protected SystemException(SerializationInfo info, StreamingContext context) : base(info, context) { }
    public SystemException(string message) : this(message, null) { }
    public SystemException() : this(null, null) { }
}
