using System.Buffers;
using Whet;

namespace System.Text;

public static class Ascii
{
    /// <summary>In place of the first of the 26 letters whose case is to change.</summary>
    const char NoLetters = '\x80';

    public static bool IsValid(byte value) => value < 0x80;
    public static bool IsValid(ReadOnlySpan<byte> value) => CountValid(value) == value.Length;
    public static Range Trim(ReadOnlySpan<byte> value) => Trimmed(value, start: true, end: true);
    public static Range TrimStart(ReadOnlySpan<byte> value) => Trimmed(value, start: true, end: false);
    public static Range TrimEnd(ReadOnlySpan<byte> value) => Trimmed(value, start: false, end: true);
    public static OperationStatus ToUpperInPlace(Span<byte> value, out int bytesWritten) =>
        Copy<byte, byte>(value, value, 'a', out bytesWritten);
    public static OperationStatus ToLowerInPlace(Span<byte> value, out int bytesWritten) =>
        Copy<byte, byte>(value, value, 'A', out bytesWritten);

    public static bool IsValid(char value) => value < 0x80;
    public static bool IsValid(ReadOnlySpan<char> value) => CountValid(value) == value.Length;
    public static Range Trim(ReadOnlySpan<char> value) => Trimmed(value, start: true, end: true);
    public static Range TrimStart(ReadOnlySpan<char> value) => Trimmed(value, start: true, end: false);
    public static Range TrimEnd(ReadOnlySpan<char> value) => Trimmed(value, start: false, end: true);
    public static OperationStatus ToUpperInPlace(Span<char> value, out int charsWritten) =>
        Copy<char, char>(value, value, 'a', out charsWritten);
    public static OperationStatus ToLowerInPlace(Span<char> value, out int charsWritten) =>
        Copy<char, char>(value, value, 'A', out charsWritten);

    public static bool Equals(ReadOnlySpan<byte> left, ReadOnlySpan<byte> right) => Same(left, right, NoLetters);
    public static bool EqualsIgnoreCase(ReadOnlySpan<byte> left, ReadOnlySpan<byte> right) => Same(left, right, 'a');
    public static OperationStatus ToUpper(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        Copy(source, destination, 'a', out bytesWritten);
    public static OperationStatus ToLower(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        Copy(source, destination, 'A', out bytesWritten);

    public static bool Equals(ReadOnlySpan<byte> left, ReadOnlySpan<char> right) => Same(left, right, NoLetters);
    public static bool EqualsIgnoreCase(ReadOnlySpan<byte> left, ReadOnlySpan<char> right) => Same(left, right, 'a');
    public static OperationStatus ToUpper(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten) =>
        Copy(source, destination, 'a', out charsWritten);
    public static OperationStatus ToLower(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten) =>
        Copy(source, destination, 'A', out charsWritten);
    public static OperationStatus ToUtf16(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten) =>
        Copy(source, destination, NoLetters, out charsWritten);

    public static bool Equals(ReadOnlySpan<char> left, ReadOnlySpan<byte> right) => Same(left, right, NoLetters);
    public static bool EqualsIgnoreCase(ReadOnlySpan<char> left, ReadOnlySpan<byte> right) => Same(left, right, 'a');
    public static OperationStatus ToUpper(ReadOnlySpan<char> source, Span<byte> destination, out int bytesWritten) =>
        Copy(source, destination, 'a', out bytesWritten);
    public static OperationStatus ToLower(ReadOnlySpan<char> source, Span<byte> destination, out int bytesWritten) =>
        Copy(source, destination, 'A', out bytesWritten);
    public static OperationStatus FromUtf16(ReadOnlySpan<char> source, Span<byte> destination, out int bytesWritten) =>
        Copy(source, destination, NoLetters, out bytesWritten);

    public static bool Equals(ReadOnlySpan<char> left, ReadOnlySpan<char> right) => Same(left, right, NoLetters);
    public static bool EqualsIgnoreCase(ReadOnlySpan<char> left, ReadOnlySpan<char> right) => Same(left, right, 'a');
    public static OperationStatus ToUpper(ReadOnlySpan<char> source, Span<char> destination, out int charsWritten) =>
        Copy(source, destination, 'a', out charsWritten);
    public static OperationStatus ToLower(ReadOnlySpan<char> source, Span<char> destination, out int charsWritten) =>
        Copy(source, destination, 'A', out charsWritten);

    static long Code<T>(T unit, char first = NoLetters) =>
        Intrinsics.ToBits(unit) is var code && (ulong)(code - first) < 26 ? code ^ 0x20 : code;

    static int CountValid<T>(ReadOnlySpan<T> text)
    {
        int count = 0;
        while (count < text.Length && Intrinsics.ToBits(text[count]) < 0x80) count++;
        return count;
    }

    static bool Same<TLeft, TRight>(ReadOnlySpan<TLeft> left, ReadOnlySpan<TRight> right, char first)
    {
        bool same = left.Length == right.Length && CountValid(left) == left.Length;
        for (int i = 0; same && i < left.Length; i++) same = Code(left[i], first) == Code(right[i], first);
        return same;
    }

    static OperationStatus Copy<TFrom, TTo>(ReadOnlySpan<TFrom> source, Span<TTo> destination, char first,
        out int written)
    {
        int room = Math.Min(source.Length, destination.Length);
        written = CountValid(source[..room]);
        for (int i = 0; i < written; i++) destination[i] = Intrinsics.FromBits<TTo>(Code(source[i], first));
        return written < room ? OperationStatus.InvalidData : room < source.Length
            ? OperationStatus.DestinationTooSmall : OperationStatus.Done;
    }

    static Range Trimmed<T>(ReadOnlySpan<T> text, bool start, bool end)
    {
        static bool IsSpace(T unit) => Code(unit) is ' ' or >= '\t' and <= '\r';
        int from = 0, to = text.Length;
        while (start && from < to && IsSpace(text[from])) from++;
        while (end && from < to && IsSpace(text[to - 1])) to--;
        return from..to;
    }
}
