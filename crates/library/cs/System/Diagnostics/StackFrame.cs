using System.Text;
using Whet;

namespace System.Diagnostics;

public class StackFrame
{
    public const int OFFSET_UNKNOWN = -1;

    readonly string method, file;
    readonly int line;
    readonly bool isAsync;

    /// <summary>The exception was kept after it reached this frame, and thrown again elsewhere.</summary>
    internal bool WasResumed;

    public StackFrame() : this(0, false) { }
    public StackFrame(bool needFileInfo) : this(0, needFileInfo) { }
    public StackFrame(int skipFrames) : this(skipFrames, false) { }
    public StackFrame(string? fileName, int lineNumber) : this(0, false) => (file, line) = (fileName, lineNumber);

    public StackFrame(int skipFrames, bool needFileInfo)
    {
        if (new StackTrace(needFileInfo).GetFrame(skipFrames) is { } frame)
            (method, file, line, isAsync) = (frame.method, frame.file, frame.line, frame.isAsync);
    }

    internal unsafe StackFrame(Traces.Location location, bool withFile)
    {
        (method, isAsync) = (NativeCalls.FromUtf8((nint)location.Method), location.IsAsync);
        if (withFile) (file, line) = (NativeCalls.FromUtf8((nint)location.File), location.Line);
    }

    public virtual string? GetFileName() => file;
    public virtual int GetFileLineNumber() => line;
    public virtual int GetILOffset() => OFFSET_UNKNOWN;
    public virtual int GetNativeOffset() => OFFSET_UNKNOWN;

    public override string ToString() =>
        (method is null ? "<null>"
            : $"{method} at offset <offset unknown> in file:line:column {file ?? "<filename unknown>"}:{line}:0")
        + Environment.NewLine;

    internal void AppendTo(StringBuilder text)
    {
        if (string.IsNullOrEmpty(method)) return;
        text.Append("   at ").Append(method).AppendLine(file is null ? "" : $" in {file}:line {line}");
        if (WasResumed && !isAsync) text.AppendLine("--- End of stack trace from previous location ---");
    }
}
