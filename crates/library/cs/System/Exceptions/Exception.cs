using System.Collections;
using System.Collections.Generic;
using System.Runtime.Serialization;
using System.Runtime.CompilerServices;
using Whet;

namespace System;

public unsafe class Exception(string message, Exception innerException)
{
    /// <summary>The frames that it has left. The runtime expects this field first.</summary>
    internal int[] Sites;

    /// <summary>While filters run: the handler nearest to the throw, and the one whose turn it is.</summary>
    internal Handler* FirstHandler, AskedHandler;

    readonly string message = message;
    readonly Exception inner = innerException;
    IDictionary data;
    int? code;

    public Exception(string message) : this(message, null) { }
    public Exception() : this(null, null) { }
    protected Exception(SerializationInfo info, StreamingContext context)
        : this(info.GetString(nameof(Message)), (Exception)info.GetValue(nameof(InnerException), typeof(Exception))) =>
            HResult = info.GetInt32(nameof(HResult));

    public virtual string Message => message ?? Join("Exception of type '", GetType().ToString(), "' was thrown.");
    public Exception? InnerException => inner;
    public virtual IDictionary Data => data ??= new Dictionary<object, object>();
    public virtual string Source { get; set; }
    public virtual string HelpLink { get; set; }
    public virtual string? StackTrace => Trace is { } trace ? Traces.Format(trace) : null;

    /// <summary>A filter sees the frames as far as its own, though they still stand.</summary>
    internal int[] Trace => AskedHandler == null ? Sites : Traces.WithStandingFrames(Sites, FirstHandler, AskedHandler);

    public int HResult { get => code ?? ErrorCodes.For(GetType()); set => code = value; }

    public virtual void GetObjectData(SerializationInfo info, StreamingContext context)
    {
        ArgumentNullException.ThrowIfNull(info);
        info.AddValue("ClassName", GetType().ToString());
        info.AddValue(nameof(Message), message);
        info.AddValue(nameof(InnerException), inner);
        info.AddValue(nameof(HResult), HResult);
    }

    public virtual Exception GetBaseException()
    {
        Exception root = this;
        while (root.inner != null) root = root.inner;
        return root;
    }

    [Compact]
    public override string ToString()
    {
        string text = GetType().ToString(), detail = Message;
        if (!string.IsNullOrEmpty(detail)) text = Join(text, ": ", detail);
        if (inner != null)
            text = NextLine(
                NextLine(text, Join(" ---> ", inner.ToString(), "")), "   --- End of inner exception stack trace ---");
        return StackTrace is { Length: > 0 } trace ? NextLine(text, trace) : text;
    }

    static string NextLine(string text, string line) => Join(text, Environment.NewLine, line);

    /// <summary>Every program can report an exception, so it has one copy of this code.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    [Compact]
    static string Join(string first, string second, string third) => first + second + third;

    public new Type GetType() => base.GetType();
}
