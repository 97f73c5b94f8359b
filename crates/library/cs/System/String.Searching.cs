using System.Globalization;
using Whet;

namespace System;

public sealed partial class String
{
    public bool Contains(char value) => IndexOf(value) >= 0;
    public bool Contains(char value, StringComparison comparisonType) => IndexOf(value, comparisonType) >= 0;
    public bool Contains(string value) => Ordinal.IndexOf(Text, Sought(value)) >= 0;
    public bool Contains(string value, StringComparison comparisonType) => IndexOf(value, comparisonType) >= 0;

    public bool StartsWith(char value) => length > 0 && firstChar == value;
    public bool StartsWith(string value) => CollationSearch.StartsWith(Text, Sought(value), CompareOptions.None);
    public bool StartsWith(string value, StringComparison comparisonType) =>
        Text.StartsWith(Sought(value), comparisonType);
    public bool StartsWith(string value, bool ignoreCase, CultureInfo culture) =>
        CollationSearch.StartsWith(Text, Sought(value), Collation.Options(ignoreCase, culture));
    public bool EndsWith(char value) => length > 0 && this[length - 1] == value;
    public bool EndsWith(string value) => CollationSearch.EndsWith(Text, Sought(value), CompareOptions.None);
    public bool EndsWith(string value, StringComparison comparisonType) => Text.EndsWith(Sought(value), comparisonType);
    public bool EndsWith(string value, bool ignoreCase, CultureInfo culture) =>
        CollationSearch.EndsWith(Text, Sought(value), Collation.Options(ignoreCase, culture));

    public int IndexOf(char value) => Ordinal.IndexOf(Text, value);
    public int IndexOf(char value, int startIndex) => IndexOf(value, startIndex, length - startIndex);
    public int IndexOf(char value, int startIndex, int count) =>
        Offset(Ordinal.IndexOf(Forward(startIndex, count), value), startIndex);
    public int IndexOf(char value, StringComparison comparisonType) =>
        Text.IndexOf(new ReadOnlySpan<char>(in value), comparisonType);
    public int IndexOf(string value) => IndexOf(value, 0, length);
    public int IndexOf(string value, int startIndex) => IndexOf(value, startIndex, length - startIndex);
    public int IndexOf(string value, int startIndex, int count) =>
        IndexOf(value, startIndex, count, StringComparison.CurrentCulture);
    public int IndexOf(string value, StringComparison comparisonType) => IndexOf(value, 0, length, comparisonType);
    public int IndexOf(string value, int startIndex, StringComparison comparisonType) =>
        IndexOf(value, startIndex, length - startIndex, comparisonType);
    public int IndexOf(string value, int startIndex, int count, StringComparison comparisonType) =>
        Offset(Forward(startIndex, count).IndexOf(Sought(value), comparisonType), startIndex);
    public int IndexOfAny(char[] anyOf) => IndexOfAny(anyOf, 0, length);
    public int IndexOfAny(char[] anyOf, int startIndex) => IndexOfAny(anyOf, startIndex, length - startIndex);
    public int IndexOfAny(char[] anyOf, int startIndex, int count) =>
        Offset(Forward(startIndex, count).IndexOfAny(Sought(anyOf)), startIndex);

    public int LastIndexOf(char value) => Ordinal.LastIndexOf(Text, value);
    public int LastIndexOf(char value, int startIndex) => LastIndexOf(value, startIndex, startIndex + 1);
    public int LastIndexOf(char value, int startIndex, int count) =>
        Offset(Ordinal.LastIndexOf(Backward(startIndex, count), value), startIndex + 1 - count);
    public int LastIndexOf(string value) => LastIndexOf(value, StringComparison.CurrentCulture);
    public int LastIndexOf(string value, int startIndex) => LastIndexOf(value, startIndex, startIndex + 1);
    public int LastIndexOf(string value, int startIndex, int count) =>
        LastIndexOf(value, startIndex, count, StringComparison.CurrentCulture);
    public int LastIndexOf(string value, StringComparison comparisonType) =>
        Text.LastIndexOf(Sought(value), comparisonType);
    public int LastIndexOf(string value, int startIndex, StringComparison comparisonType) =>
        LastIndexOf(value, startIndex, startIndex + 1, comparisonType);
    public int LastIndexOfAny(char[] anyOf) => Text.LastIndexOfAny(Sought(anyOf));
    public int LastIndexOfAny(char[] anyOf, int startIndex) => LastIndexOfAny(anyOf, startIndex, startIndex + 1);
    public int LastIndexOfAny(char[] anyOf, int startIndex, int count) =>
        Offset(Backward(startIndex, count).LastIndexOfAny(Sought(anyOf)), startIndex + 1 - count);

    public int LastIndexOf(string value, int startIndex, int count, StringComparison comparisonType)
    {
        // A search for a string may start just past the end.
        if (length == 0 && startIndex is not (0 or -1)) TextErrors.IndexAtEnd(nameof(startIndex));
        if (startIndex == length) (startIndex, count) = (startIndex - 1, count > 0 ? count - 1 : count);
        return Offset(
            Backward(startIndex, count).LastIndexOf(Sought(value), comparisonType),
            length == 0 ? 0 : startIndex + 1 - count);
    }

    static ReadOnlySpan<char> Sought(string value)
    {
        if (value is null) Throw.ArgumentNull(nameof(value));
        return value.Text;
    }

    static ReadOnlySpan<char> Sought(char[] anyOf) => anyOf ?? throw new ArgumentNullException(nameof(anyOf));

    static int Offset(int index, int start) => index < 0 ? index : index + start;

    ReadOnlySpan<char> Forward(int startIndex, int count)
    {
        if ((uint)startIndex > (uint)length) TextErrors.IndexPastEnd(nameof(startIndex));
        if ((uint)count > (uint)(length - startIndex)) TextErrors.CountPastEnd();
        return new(ref Intrinsics.Add(ref firstChar, startIndex), count);
    }

    ReadOnlySpan<char> Backward(int startIndex, int count)
    {
        if (length == 0) return default;
        if ((uint)startIndex >= (uint)length) TextErrors.IndexAtEnd(nameof(startIndex));
        if ((uint)count > (uint)startIndex + 1) TextErrors.CountPastEnd();
        return Text.Slice(startIndex + 1 - count, count);
    }
}
