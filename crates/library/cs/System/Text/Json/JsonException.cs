namespace System.Text.Json;

public class JsonException(string message, string path, long? lineNumber, long? bytePositionInLine,
    Exception innerException)
    : Exception(message, innerException)
{
    public JsonException(string message, string path, long? lineNumber, long? bytePositionInLine)
        : this(message, path, lineNumber, bytePositionInLine, null) { }
    public JsonException(string message, Exception innerException) : this(message, null, null, null, innerException) { }
    public JsonException(string message) : this(message, null) { }
    public JsonException() : this(null, null) { }

    public string Path { get; internal set; } = path;
    public long? LineNumber { get; internal set; } = lineNumber;
    public long? BytePositionInLine { get; internal set; } = bytePositionInLine;
    public override string Message => Rewritten ?? base.Message;

    /// <summary>The message without its place, for those to which the serialiser adds one.</summary>
    internal string Problem { get; init; }
    internal string Rewritten { get; set; }
    internal bool HasMessage { get; } = message != null;
}

internal sealed class JsonReaderException(string problem, long line, long position)
    : JsonException(problem + " LineNumber: " + line + " | BytePositionInLine: " + position
        + ".", null, line, position);
