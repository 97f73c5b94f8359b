using System.Collections.Generic;
using Whet;

namespace System.Diagnostics;

/// <summary>The frames of the program's own methods. Those of the class library are not among them.</summary>
public class StackTrace
{
    public const int METHODS_TO_SKIP = 0;

    readonly List<StackFrame> frames = [];

    public StackTrace() : this(0, false) { }
    public StackTrace(bool fNeedFileInfo) : this(0, fNeedFileInfo) { }
    public StackTrace(int skipFrames) : this(skipFrames, false) { }
    public StackTrace(int skipFrames, bool fNeedFileInfo) => Add(Standing(), skipFrames, fNeedFileInfo);
    public StackTrace(Exception e) : this(e, 0, false) { }
    public StackTrace(Exception e, bool fNeedFileInfo) : this(e, 0, fNeedFileInfo) { }
    public StackTrace(Exception e, int skipFrames) : this(e, skipFrames, false) { }
    public StackTrace(StackFrame frame) => frames.Add(frame);
    public StackTrace(IEnumerable<StackFrame> frames) =>
        this.frames.AddRange(frames ?? throw new ArgumentNullException(nameof(frames)));

    public StackTrace(Exception e, int skipFrames, bool fNeedFileInfo)
    {
        ArgumentNullException.ThrowIfNull(e);
        Add(e.Trace ?? [0], skipFrames, fNeedFileInfo);
    }

    public virtual int FrameCount => frames.Count;
    public virtual StackFrame? GetFrame(int index) => (uint)index < (uint)frames.Count ? frames[index] : null;
    public virtual StackFrame[] GetFrames() => frames.ToArray();

    public override string ToString()
    {
        var text = new Text.StringBuilder();
        foreach (StackFrame frame in frames) frame?.AppendTo(text);
        return text.Length == 0 ? Environment.NewLine : text.ToString();
    }

    internal static unsafe int[] Standing() =>
        Traces.WithStandingFrames(null, Intrinsics.InnermostHandler(), Traces.Bottom);

    void Add(int[] trace, int skipFrames, bool withFiles)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(skipFrames);
        for (int i = 1; i <= trace[0]; i++)
        {
            if (trace[i] == Traces.Resumed && frames.Count > 0) frames[^1].WasResumed = true;
            for (int site = trace[i]; site > 0; site = Traces.Locate(site).Caller)
                if (skipFrames-- <= 0) frames.Add(new StackFrame(Traces.Locate(site), withFiles));
        }
    }
}
