using System;

namespace Whet;

/// <summary>Fills the items of a format such as <c>"{0,8:F2}"</c>.</summary>
internal static class CompositeFormatting
{
    public static string Format(IFormatProvider provider, string format, ReadOnlySpan<object> args)
    {
        var text = new TextBuffer((format?.Length ?? 0) + 8 * args.Length);
        Append(ref text, provider, format, args);
        return text.Finish();
    }

    public static void Append(ref TextBuffer text, IFormatProvider provider, string format, ReadOnlySpan<object> args)
    {
        if (format is null) Throw.ArgumentNull(nameof(format));
        var custom = Formatting.CustomFormatter(provider);
        for (int at = 0; NextItem(ref text, format, ref at, out int index, out int width, out string itemFormat); at++)
        {
            if (index >= args.Length) throw TooFewArguments();
            int start = text.Length;
            if (custom?.Format(itemFormat, args[index], provider) is string formatted) text.Append(formatted);
            else text.AppendValue(args[index], itemFormat, provider);
            text.Align(start, width);
        }
    }

    public static int CountArguments(string format)
    {
        ArgumentNullException.ThrowIfNull(format);
        var literals = new TextBuffer(format.Length);
        int count = 0;
        for (int at = 0; NextItem(ref literals, format, ref at, out int index, out _, out _); at++)
            count = Math.Max(count, index + 1);
        return count;
    }

    public static FormatException TooFewArguments() =>
        new("Index (zero based) must be greater than or equal to zero and less than the size of the argument list.");

    /// <summary>Appends the text up to the next item, and reads that as far as its closing brace.</summary>
    static bool NextItem(
        ref TextBuffer text, string format, ref int at, out int index, out int width, out string itemFormat)
    {
        for (; at < format.Length; at++)
        {
            char c = format[at];
            if (c != '{' && c != '}' || Peek(format, ++at) == c)
            {
                text.Append(c);
                continue;
            }
            if (c == '}') Reject(at, "Unexpected closing brace without a corresponding opening brace.");
            (index, width, itemFormat) =
                (ReadNumber(format, ref at), ReadWidth(format, ref at), ReadItemFormat(format, ref at));
            return true;
        }
        (index, width, itemFormat) = (0, 0, null);
        return false;
    }

    static int ReadWidth(string format, ref int at)
    {
        if (format[at] != ',') return 0;
        while (Peek(format, ++at) == ' ') { }
        if (format[at] != '-') return ReadNumber(format, ref at);
        at++;
        return -ReadNumber(format, ref at);
    }

    /// <summary>Also skips the spaces after it.</summary>
    static int ReadNumber(string format, ref int at)
    {
        if (!char.IsAsciiDigit(Peek(format, at))) Reject(at, "Expected an ASCII digit.");
        int number = 0;
        while (char.IsAsciiDigit(Peek(format, at)) && number < 1_000_000) number = number * 10 + format[at++] - '0';
        while (Peek(format, at) == ' ') at++;
        return number;
    }

    /// <summary>Stops at the closing brace.</summary>
    static string ReadItemFormat(string format, ref int at)
    {
        if (format[at] == '}') return null;
        if (format[at] != ':') RejectUnclosed(at);
        int start = at + 1;
        while (Peek(format, ++at) != '}')
        {
            if (format[at] == '{') RejectUnclosed(at);
        }
        return at == start ? null : format.Substring(start, at - start);
    }

    static char Peek(string format, int at)
    {
        if (at >= format.Length) RejectUnclosed(at);
        return format[at];
    }

    static void RejectUnclosed(int at) => Reject(at, "Format item ends prematurely.");

    static void Reject(int at, string reason) =>
        throw new FormatException(
            "Input string was not in a correct format. Failure to parse near offset " + at.ToString() + ". " + reason);
}
