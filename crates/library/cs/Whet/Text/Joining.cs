using System;
using System.Collections.Generic;

namespace Whet;

/// <summary>Concatenation. Where the parts are known beforehand, the result is allocated once.</summary>
internal static class Joining
{
    public static string Concat(ReadOnlySpan<char> a, ReadOnlySpan<char> b)
    {
        string result = string.Allocate((long)a.length + b.length);
        Put(result, Put(result, 0, a), b);
        return result;
    }

    public static string Concat(ReadOnlySpan<char> a, ReadOnlySpan<char> b, ReadOnlySpan<char> c, ReadOnlySpan<char> d)
    {
        string result = string.Allocate((long)a.length + b.length + c.length + d.length);
        Put(result, Put(result, Put(result, Put(result, 0, a), b), c), d);
        return result;
    }

    public static string Join(ReadOnlySpan<char> separator, ReadOnlySpan<string> parts)
    {
        if (parts.Length <= 1) return parts.Length == 0 ? "" : parts[0] ?? "";
        long length = (long)separator.Length * (parts.Length - 1);
        foreach (string part in parts) length += part?.Length ?? 0;
        string result = string.Allocate(length);
        for (int i = 0, end = 0; i < parts.Length; i++)
        {
            if (i > 0) end = Put(result, end, separator);
            end = Put(result, end, parts[i]);
        }
        return result;
    }

    public static string JoinValues<T>(string separator, ReadOnlySpan<T> values)
    {
        var text = new TextBuffer(32);
        AppendValues(ref text, separator, values);
        return text.Finish();
    }

    public static string JoinSequence<T>(string separator, IEnumerable<T> values)
    {
        if (typeof(T) == typeof(string))
        {
            if (values is List<string> list)
                return Join(separator, System.Runtime.InteropServices.CollectionsMarshal.AsSpan(list));
            if (values is string[] array) return Join(separator, array);
        }
        var text = new TextBuffer(32);
        AppendSequence(ref text, separator, values);
        return text.Finish();
    }

    public static void AppendValues<T>(ref TextBuffer text, string separator, ReadOnlySpan<T> values)
    {
        for (int i = 0; i < values.Length; i++)
        {
            if (i > 0) text.Append(separator);
            AppendText(ref text, values[i]);
        }
    }

    public static void AppendSequence<T>(ref TextBuffer text, string separator, IEnumerable<T> values)
    {
        if (values is null) Throw.ArgumentNull(nameof(values));
        string before = null;
        foreach (T value in values)
        {
            text.Append(before);
            AppendText(ref text, value);
            before = separator;
        }
    }

    static void AppendText<T>(ref TextBuffer text, T value)
    {
        if (Intrinsics.IsAssignable<T, IAppendable>()) ((IAppendable)value).AppendTo(ref text);
        else if (value is not null) text.Append(value.ToString());
    }

    /// <summary>
    /// Returns where the part ends. Another thread may have changed the parts since they were measured.
    /// </summary>
    static int Put(string result, int start, ReadOnlySpan<char> part)
    {
        Intrinsics.CheckBounds(part.length, result.Length - start + 1);
        Characters.Copy(ref Intrinsics.Add(ref result.FirstChar, start), ref part.first, part.length);
        return start + part.length;
    }
}
