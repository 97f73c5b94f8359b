namespace System.Net;

public static class HttpVersion
{
    public static readonly Version Unknown = new(0, 0), Version10 = new(1, 0), Version11 = new(1, 1),
        Version20 = new(2, 0), Version30 = new(3, 0);
}

[Flags]
public enum DecompressionMethods { None = 0, GZip = 1, Deflate = 2, Brotli = 4, All = -1 }

public abstract class TransportContext;

public class ProtocolViolationException : InvalidOperationException
{
    public ProtocolViolationException() { }
    public ProtocolViolationException(string message) : base(message) { }
}
