using System;
using System.IO;
using System.Text;

namespace Whet;

/// <summary>Lets threads take turns at a writer.</summary>
internal sealed class SynchronizedWriter(TextWriter inner) : TextWriter
{
    public override Encoding Encoding => inner.Encoding;
    public override IFormatProvider FormatProvider => inner.FormatProvider;
    public override string NewLine { get => inner.NewLine; set => inner.NewLine = value; }

    public override void Close() { lock (this) inner.Close(); }
    public override void Flush() { lock (this) inner.Flush(); }
    protected override void Dispose(bool disposing) { lock (this) inner.Dispose(); }

    public override void Write(bool value) { lock (this) inner.Write(value); }
    public override void Write(char value) { lock (this) inner.Write(value); }
    public override void Write(int value) { lock (this) inner.Write(value); }
    public override void Write(uint value) { lock (this) inner.Write(value); }
    public override void Write(long value) { lock (this) inner.Write(value); }
    public override void Write(ulong value) { lock (this) inner.Write(value); }
    public override void Write(float value) { lock (this) inner.Write(value); }
    public override void Write(double value) { lock (this) inner.Write(value); }
    public override void Write(decimal value) { lock (this) inner.Write(value); }
    public override void Write(object value) { lock (this) inner.Write(value); }
    public override void Write(string value) { lock (this) inner.Write(value); }
    public override void Write(char[] buffer) { lock (this) inner.Write(buffer); }
    public override void Write(char[] buffer, int index, int count) { lock (this) inner.Write(buffer, index, count); }
    public override void Write(ReadOnlySpan<char> buffer) { lock (this) inner.Write(buffer); }
    public override void Write(string format, object arg0) { lock (this) inner.Write(format, arg0); }
    public override void Write(string format, object arg0, object arg1)
        { lock (this) inner.Write(format, arg0, arg1); }
    public override void Write(string format, object arg0, object arg1, object arg2)
        { lock (this) inner.Write(format, arg0, arg1, arg2); }
    public override void Write(string format, params object[] arg) { lock (this) inner.Write(format, arg); }
    public override void Write(string format, params ReadOnlySpan<object> arg)
        { lock (this) inner.Write(format, arg); }
    public override void Write(StringBuilder value) { lock (this) inner.Write(value); }

    public override void WriteLine(bool value) { lock (this) inner.WriteLine(value); }
    public override void WriteLine(char value) { lock (this) inner.WriteLine(value); }
    public override void WriteLine(int value) { lock (this) inner.WriteLine(value); }
    public override void WriteLine(uint value) { lock (this) inner.WriteLine(value); }
    public override void WriteLine(long value) { lock (this) inner.WriteLine(value); }
    public override void WriteLine(ulong value) { lock (this) inner.WriteLine(value); }
    public override void WriteLine(float value) { lock (this) inner.WriteLine(value); }
    public override void WriteLine(double value) { lock (this) inner.WriteLine(value); }
    public override void WriteLine(decimal value) { lock (this) inner.WriteLine(value); }
    public override void WriteLine(object value) { lock (this) inner.WriteLine(value); }
    public override void WriteLine(string value) { lock (this) inner.WriteLine(value); }
    public override void WriteLine(char[] buffer) { lock (this) inner.WriteLine(buffer); }
    public override void WriteLine(char[] buffer, int index, int count)
        { lock (this) inner.WriteLine(buffer, index, count); }
    public override void WriteLine(ReadOnlySpan<char> buffer) { lock (this) inner.WriteLine(buffer); }
    public override void WriteLine(string format, object arg0) { lock (this) inner.WriteLine(format, arg0); }
    public override void WriteLine(string format, object arg0, object arg1)
        { lock (this) inner.WriteLine(format, arg0, arg1); }
    public override void WriteLine(string format, object arg0, object arg1, object arg2)
        { lock (this) inner.WriteLine(format, arg0, arg1, arg2); }
    public override void WriteLine(string format, params object[] arg) { lock (this) inner.WriteLine(format, arg); }
    public override void WriteLine(string format, params ReadOnlySpan<object> arg)
        { lock (this) inner.WriteLine(format, arg); }
    public override void WriteLine(StringBuilder value) { lock (this) inner.WriteLine(value); }
    public override void WriteLine() { lock (this) inner.WriteLine(); }
}
