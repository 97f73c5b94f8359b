using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using Whet;

namespace System.Diagnostics;

public enum TraceEventType
{
    Critical = 1, Error = 2, Warning = 4, Information = 8, Verbose = 16,
    Start = 256, Stop = 512, Suspend = 1024, Resume = 2048, Transfer = 4096,
}

public class TraceEventCache
{
    public DateTime DateTime { get; } = DateTime.UtcNow;
    public long Timestamp { get; } = Stopwatch.GetTimestamp();
    public int ProcessId => Environment.ProcessId;
    public string ThreadId => Environment.CurrentManagedThreadId.ToString();
}

public abstract class TraceListener : IDisposable
{
    protected TraceListener() { }
    protected TraceListener(string name) => Name = name;

    public virtual string Name { get => field ?? ""; set; }
    public virtual bool IsThreadSafe => false;
    public int IndentLevel { get; set => field = Math.Max(value, 0); }
    public int IndentSize { get; set; } = 4;
    protected bool NeedIndent { get; set; } = true;

    public abstract void Write(string message);
    public abstract void WriteLine(string message);
    public virtual void Write(string message, string category) => Write(Labelled(message, category));
    public virtual void WriteLine(string message, string category) => WriteLine(Labelled(message, category));
    public virtual void Write(object o, string category) => Write(o?.ToString() ?? "", category);
    public virtual void WriteLine(object o, string category) => WriteLine(o?.ToString() ?? "", category);
    public virtual void WriteLine(object o) => WriteLine(o?.ToString() ?? "");

    public virtual void Write(object o)
    {
        if (o is not null) Write(o.ToString());
    }

    public virtual void Fail(string message) => Fail(message, null);
    public virtual void Fail(string message, string detailMessage) =>
        WriteLine($"Fail: {message}{(detailMessage is null ? "" : " ")}{detailMessage}");

    public virtual void TraceEvent(TraceEventCache eventCache, string source, TraceEventType eventType, int id,
        string message)
    {
        Write($"{source} {eventType}: {id} : ");
        WriteLine(message);
    }

    public virtual void TraceEvent(TraceEventCache eventCache, string source, TraceEventType eventType, int id,
        string format, params object[] args) =>
        TraceEvent(eventCache, source, eventType, id, args is null ? format
            : string.Format(CultureInfo.InvariantCulture, format, args));

    protected virtual void WriteIndent()
    {
        NeedIndent = false;
        for (int i = 0; i < IndentLevel; i++) Write(new string(' ', IndentSize));
    }

    public virtual void Flush() { }
    public virtual void Close() { }
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }

    static string Labelled(string message, string category) => category is null ? message : $"{category}: {message}";
}

/// <summary>What it is told goes to a debugger on .NET, and nowhere without one.</summary>
public class DefaultTraceListener() : TraceListener("Default")
{
    public override void Write(string message) { }
    public override void WriteLine(string message) { }
    public override void Fail(string message, string detailMessage) => TraceOutput.Abort(message, detailMessage);
}

public class TextWriterTraceListener : TraceListener
{
    string fileName;

    public TextWriterTraceListener() { }
    public TextWriterTraceListener(TextWriter writer) : this(writer, "") { }
    public TextWriterTraceListener(TextWriter writer, string name) : base(name) =>
        Writer = writer ?? throw new ArgumentNullException(nameof(writer));
    public TextWriterTraceListener(Stream stream) : this(stream, "") { }
    public TextWriterTraceListener(Stream stream, string name) : this(new StreamWriter(stream), name) { }
    public TextWriterTraceListener(string fileName) : this(fileName, "") { }
    public TextWriterTraceListener(string fileName, string name) : base(name) => this.fileName = fileName;

    public TextWriter Writer { get => field ??= fileName is null ? null
        : new StreamWriter(fileName, append: true); set; }

    public override void Write(string message)
    {
        if (NeedIndent) WriteIndent();
        Writer?.Write(message);
    }

    public override void WriteLine(string message)
    {
        if (NeedIndent) WriteIndent();
        Writer?.WriteLine(message);
        NeedIndent = true;
    }

    public override void Flush() => Writer?.Flush();
    protected override void Dispose(bool disposing) => Close();

    public override void Close()
    {
        fileName = null;
        Writer?.Close();
        Writer = null;
    }
}

public class ConsoleTraceListener(bool useErrorStream)
    : TextWriterTraceListener(useErrorStream ? Console.Error : Console.Out)
{
    public ConsoleTraceListener() : this(false) { }

    public sealed override void Close() { }
}

public class TraceListenerCollection : IEnumerable
{
    readonly List<TraceListener> listeners = [];

    internal TraceListenerCollection() { }

    public int Count => listeners.Count;
    public TraceListener this[int i] { get => listeners[i]; set => listeners[i] = value; }
    public TraceListener this[string name] => listeners.Find(listener => listener.Name == name);

    public int Add(TraceListener listener)
    {
        Insert(Count, listener);
        return Count - 1;
    }

    public void Insert(int index, TraceListener listener) =>
        listeners.Insert(index, listener ?? throw new ArgumentNullException(nameof(listener)));
    public void AddRange(TraceListener[] value) => Array.ForEach(value, listener => Add(listener));
    public bool Contains(TraceListener listener) => listeners.Contains(listener);
    public int IndexOf(TraceListener listener) => listeners.IndexOf(listener);
    public void Remove(TraceListener listener) => listeners.Remove(listener);
    public void Remove(string name) => Remove(this[name]);
    public void RemoveAt(int index) => listeners.RemoveAt(index);
    public void Clear() => listeners.Clear();
    public IEnumerator GetEnumerator() => listeners.GetEnumerator();
}
