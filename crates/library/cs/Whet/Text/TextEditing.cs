using System;
using System.Globalization;
using System.Text;

namespace Whet;

/// <summary>The methods of String that make a changed copy.</summary>
internal static class TextEditing
{
    public static string Repeat(char c, int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        string result = string.Allocate(count);
        Characters.Fill(ref result.FirstChar, c, count);
        return result;
    }

    public static unsafe ReadOnlySpan<T> UpToNul<T>(T* first) where T : unmanaged
    {
        int length = 0;
        while (first != null && Intrinsics.ToBits(first[length]) != 0) length++;
        return new ReadOnlySpan<T>(first, length);
    }

    /// <summary>The part of a string that Compare looks at.</summary>
    public static string AtMost(string text, int index, int length, string indexName)
    {
        if (text is null) return null;
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        if ((uint)index > text.Length) TextErrors.IndexPastEnd(indexName);
        return text.Substring(index, Math.Min(length, text.Length - index));
    }

    public static void CopyTo(
        ReadOnlySpan<char> text, int sourceIndex, char[] destination, int destinationIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(destination);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        ArgumentOutOfRangeException.ThrowIfNegative(sourceIndex);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(count, text.Length - sourceIndex, nameof(sourceIndex));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(destinationIndex, destination.Length - count);
        ArgumentOutOfRangeException.ThrowIfNegative(destinationIndex);
        text.Slice(sourceIndex, count).CopyTo(destination.AsSpan(destinationIndex));
    }

    public static string Insert(string text, int startIndex, string value)
    {
        ArgumentNullException.ThrowIfNull(value);
        ArgumentOutOfRangeException.ThrowIfGreaterThan((uint)startIndex, (uint)text.Length, nameof(startIndex));
        return string.Concat(text.Text.Slice(0, startIndex), value, text.Text.Slice(startIndex));
    }

    public static string Truncate(string text, int startIndex)
    {
        if (startIndex < 0) Throw.ArgumentOutOfRange(nameof(startIndex), "StartIndex cannot be less than zero.");
        if (startIndex > text.Length) TextErrors.BadSubstring(startIndex, 0, text.Length);
        return text.Substring(0, startIndex);
    }

    public static string Remove(string text, int startIndex, int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(startIndex);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(count, text.Length - startIndex);
        return count == 0 ? text : string.Concat(text.Text.Slice(0, startIndex), text.Text.Slice(startIndex + count));
    }

    public static string Pad(string text, int totalWidth, char padding, bool onLeft)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(totalWidth);
        if (totalWidth <= text.Length) return text;
        string result = Repeat(padding, totalWidth);
        Characters.Copy(
            ref Intrinsics.Add(ref result.FirstChar, onLeft ? totalWidth - text.Length : 0), ref text.FirstChar,
            text.Length);
        return result;
    }

    public static string Replace(string text, char oldChar, char newChar)
    {
        if (oldChar == newChar || !text.Contains(oldChar)) return text;
        string result = Intrinsics.AllocateString(text.Length);
        for (int i = 0; i < text.Length; i++)
            Intrinsics.Add(ref result.FirstChar, i) = text[i] == oldChar ? newChar : text[i];
        return result;
    }

    public static string Replace(string text, string oldValue, string newValue)
    {
        ArgumentException.ThrowIfNullOrEmpty(oldValue);
        if (!text.Contains(oldValue)) return text;
        var result = new TextBuffer(text.Length + (newValue?.Length ?? 0));
        AppendReplaced(ref result, text, oldValue, newValue);
        return result.Finish();
    }

    public static void AppendReplaced(
        ref TextBuffer result, ReadOnlySpan<char> text, ReadOnlySpan<char> oldValue, ReadOnlySpan<char> newValue)
    {
        for (int index; (index = Ordinal.IndexOf(text, oldValue)) >= 0; text = text.Slice(index + oldValue.Length))
        {
            result.Append(text.Slice(0, index));
            result.Append(newValue);
        }
        result.Append(text);
    }

    public static string Replace(string text, string oldValue, string newValue, CompareOptions options)
    {
        ArgumentException.ThrowIfNullOrEmpty(oldValue);
        var rest = text.Text;
        var result = new TextBuffer(text.Length);
        for (int index; (index = CollationSearch.IndexOf(rest, oldValue, options, out int length)) >= 0 && length > 0;
            rest = rest.Slice(index + length))
        {
            result.Append(rest.Slice(0, index));
            result.Append(newValue);
        }
        result.Append(rest);
        return rest.Length == text.Length ? text : result.Finish();
    }

    public static string ReplaceLineEndings(string text, string replacementText)
    {
        ArgumentNullException.ThrowIfNull(replacementText);
        var rest = text.Text;
        var result = new TextBuffer(text.Length);
        for (int index; (index = FindLineEnding(rest, out int length)) >= 0; rest = rest.Slice(index + length))
        {
            result.Append(rest.Slice(0, index));
            result.Append(replacementText);
        }
        result.Append(rest);
        return result.Finish();
    }

    public static int FindLineEnding(ReadOnlySpan<char> text, out int length)
    {
        int index = new AnyCharacter("\n\r\f\u0085\u2028\u2029").Find(text, out length);
        if (index >= 0 && text.Slice(index) is ['\r', '\n', ..]) length = 2;
        return index;
    }

    public static string Normalize(string text, NormalizationForm normalizationForm, string textName)
    {
        if ((int)normalizationForm is not (1 or 2 or 5 or 6))
            Throw.Argument("Invalid or unsupported normalization form.", nameof(normalizationForm));
        if (text.Length == 0) return text;
        for (int i = 0; i < text.Length; i++)
        {
            if (char.IsSurrogatePair(text, i)) i++;
            else if (char.IsSurrogate(text[i]) || text[i] == '\uFFFE')
                Throw.Argument("String contains invalid Unicode code points.", textName);
        }
        string result = Intrinsics.AllocateString(
            Normalize(normalizationForm, ref text.FirstChar, text.Length, ref text.FirstChar, 0));
        Normalize(normalizationForm, ref text.FirstChar, text.Length, ref result.FirstChar, result.Length);
        return result;
    }

    [RuntimeImport("whet_normalize")]
    static extern int Normalize(NormalizationForm form, ref char text, int length, ref char target, int capacity);
}
