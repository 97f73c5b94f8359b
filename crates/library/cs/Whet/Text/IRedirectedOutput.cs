using System;

namespace Whet;

/// <summary>Where Console's text goes once SetOut has named a writer. It spares other programs TextWriter.</summary>
internal interface IRedirectedOutput
{
    void Write(bool value);
    void Write(char value);
    void Write(int value);
    void Write(uint value);
    void Write(long value);
    void Write(ulong value);
    void Write(float value);
    void Write(double value);
    void Write(decimal value);
    void Write(object value);
    void Write(string value);
    void Write(char[] buffer);
    void Write(char[] buffer, int index, int count);
    void Write(ReadOnlySpan<char> buffer);
    void Write(string format, object arg0);
    void Write(string format, object arg0, object arg1);
    void Write(string format, object arg0, object arg1, object arg2);
    void Write(string format, params object[] arg);
    void Write(string format, params ReadOnlySpan<object> arg);
    void WriteLine(bool value);
    void WriteLine(char value);
    void WriteLine(int value);
    void WriteLine(uint value);
    void WriteLine(long value);
    void WriteLine(ulong value);
    void WriteLine(float value);
    void WriteLine(double value);
    void WriteLine(decimal value);
    void WriteLine(object value);
    void WriteLine(string value);
    void WriteLine(char[] buffer);
    void WriteLine(char[] buffer, int index, int count);
    void WriteLine(ReadOnlySpan<char> buffer);
    void WriteLine(string format, object arg0);
    void WriteLine(string format, object arg0, object arg1);
    void WriteLine(string format, object arg0, object arg1, object arg2);
    void WriteLine(string format, params object[] arg);
    void WriteLine(string format, params ReadOnlySpan<object> arg);
    void WriteLine();
}
