using System.Runtime.Serialization;

namespace System;

public class ApplicationException : Exception
{
    public ApplicationException(string message, Exception innerException)
        : base(message ?? "Error in the application.", innerException) { }
    protected ApplicationException(SerializationInfo info, StreamingContext context) : base(info, context) { }
    public ApplicationException(string message) : this(message, null) { }
    public ApplicationException() : this(null, null) { }
}
