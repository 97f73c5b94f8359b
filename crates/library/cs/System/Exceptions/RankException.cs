namespace System;

public class RankException(string message, Exception innerException)
    : SystemException(
        message ?? "Attempted to operate on an array with the incorrect number of dimensions.", innerException)
{
    public RankException(string message) : this(message, null) { }
    public RankException() : this(null, null) { }
}
