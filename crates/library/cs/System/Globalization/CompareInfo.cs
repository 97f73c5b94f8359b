using System.Text;
using Whet;

namespace System.Globalization;

public sealed class CompareInfo
{
    readonly CultureData data;

    internal CompareInfo(CultureData data) => this.data = data;

    public string Name => data.Name;
    public int LCID => data.Number(CultureData.Fact.Id);

    public static CompareInfo GetCompareInfo(string name) => CultureInfo.GetCultureInfo(name).CompareInfo;
    public static CompareInfo GetCompareInfo(int culture) => CultureInfo.GetCultureInfo(culture).CompareInfo;

    public int Compare(string string1, string string2) => Compare(string1, string2, CompareOptions.None);
    public int Compare(string string1, string string2, CompareOptions options) =>
        Collation.Compare(string1, string2, Own(options));
    public int Compare(ReadOnlySpan<char> string1, ReadOnlySpan<char> string2,
        CompareOptions options = CompareOptions.None) =>
        Collation.Compare(string1, string2, Own(options));
    public int Compare(string string1, int offset1, string string2, int offset2) =>
        Compare(string1, offset1, string2, offset2, CompareOptions.None);
    public int Compare(string string1, int offset1, string string2, int offset2, CompareOptions options) =>
        Compare(
            string1, offset1, (string1?.Length ?? 0) - offset1, string2, offset2, (string2?.Length ?? 0) - offset2,
            options);
    public int Compare(string string1, int offset1, int length1, string string2, int offset2, int length2) =>
        Compare(string1, offset1, length1, string2, offset2, length2, CompareOptions.None);
    public int Compare(string string1, int offset1, int length1, string string2, int offset2, int length2,
        CompareOptions options) =>
        Compare(Part(string1, offset1, length1, "1"), Part(string2, offset2, length2, "2"), options);

    public int IndexOf(string source, char value) => IndexOf(source, value, CompareOptions.None);
    public int IndexOf(string source, char value, CompareOptions options) => IndexOf(Text(source), [value], options);
    public int IndexOf(string source, char value, int startIndex) =>
        IndexOf(source, value, startIndex, CompareOptions.None);
    public int IndexOf(string source, char value, int startIndex, CompareOptions options) =>
        IndexOf(source, value, startIndex, Text(source).Length - startIndex, options);
    public int IndexOf(string source, char value, int startIndex, int count) =>
        IndexOf(source, value, startIndex, count, CompareOptions.None);
    public int IndexOf(string source, string value) => IndexOf(source, value, CompareOptions.None);
    public int IndexOf(string source, string value, CompareOptions options) =>
        IndexOf(Text(source), Text(value, nameof(value)), options);
    public int IndexOf(string source, string value, int startIndex) =>
        IndexOf(source, value, startIndex, CompareOptions.None);
    public int IndexOf(string source, string value, int startIndex, CompareOptions options) =>
        IndexOf(source, value, startIndex, Text(source).Length - startIndex, options);
    public int IndexOf(string source, string value, int startIndex, int count) =>
        IndexOf(source, value, startIndex, count, CompareOptions.None);
    public int IndexOf(string source, char value, int startIndex, int count, CompareOptions options) =>
        IndexOf(source, value.ToString(), startIndex, count, options);
    public int IndexOf(ReadOnlySpan<char> source, Rune value, CompareOptions options = CompareOptions.None) =>
        IndexOf(source, value.ToString(), options);
    public int IndexOf(string source, string value, int startIndex, int count, CompareOptions options) =>
        Shifted(IndexOf(Text(source).Slice(startIndex, count), Text(value, nameof(value)), options), startIndex);
    public int IndexOf(ReadOnlySpan<char> source, ReadOnlySpan<char> value,
        CompareOptions options = CompareOptions.None) =>
        IndexOf(source, value, options, out _);
    public int IndexOf(ReadOnlySpan<char> source, ReadOnlySpan<char> value, CompareOptions options, out int matchLength)
    {
        int index = CollationSearch.IndexOf(source, value, Own(options), out matchLength);
        if (index < 0) matchLength = 0;
        return index;
    }

    public int LastIndexOf(string source, char value) => LastIndexOf(source, value, CompareOptions.None);
    public int LastIndexOf(string source, char value, CompareOptions options) =>
        LastIndexOf(Text(source), [value], options);
    public int LastIndexOf(string source, char value, int startIndex) =>
        LastIndexOf(source, value, startIndex, CompareOptions.None);
    public int LastIndexOf(string source, char value, int startIndex, CompareOptions options) =>
        LastIndexOf(source, value, startIndex, startIndex + 1, options);
    public int LastIndexOf(string source, char value, int startIndex, int count) =>
        LastIndexOf(source, value, startIndex, count, CompareOptions.None);
    public int LastIndexOf(string source, string value) => LastIndexOf(source, value, CompareOptions.None);
    public int LastIndexOf(string source, string value, CompareOptions options) =>
        LastIndexOf(Text(source), Text(value, nameof(value)), options);
    public int LastIndexOf(string source, string value, int startIndex) =>
        LastIndexOf(source, value, startIndex, CompareOptions.None);
    public int LastIndexOf(string source, string value, int startIndex, CompareOptions options) =>
        LastIndexOf(source, value, startIndex, startIndex + 1, options);
    public int LastIndexOf(string source, string value, int startIndex, int count) =>
        LastIndexOf(source, value, startIndex, count, CompareOptions.None);
    public int LastIndexOf(string source, char value, int startIndex, int count, CompareOptions options) =>
        LastIndexOf(source, value.ToString(), startIndex, count, options);
    public int LastIndexOf(ReadOnlySpan<char> source, Rune value, CompareOptions options = CompareOptions.None) =>
        LastIndexOf(source, value.ToString(), options);
    public int LastIndexOf(ReadOnlySpan<char> source, ReadOnlySpan<char> value,
        CompareOptions options = CompareOptions.None) =>
        CollationSearch.LastIndexOf(source, value, Own(options));
    public int LastIndexOf(string source, string value, int startIndex, int count, CompareOptions options)
    {
        int start = startIndex + 1 - count, end = startIndex == Text(source).Length ? startIndex : startIndex + 1;
        return Shifted(LastIndexOf(source.AsSpan(start, Math.Max(end - start, 0)), Text(value, nameof(value)), options),
            start);
    }

    public bool IsPrefix(string source, string prefix) => IsPrefix(source, prefix, CompareOptions.None);
    public bool IsPrefix(string source, string prefix, CompareOptions options) =>
        IsPrefix(Text(source), Text(prefix, nameof(prefix)), options);
    public bool IsPrefix(ReadOnlySpan<char> source, ReadOnlySpan<char> prefix,
        CompareOptions options = CompareOptions.None) =>
        CollationSearch.StartsWith(source, prefix, Own(options));
    public bool IsSuffix(string source, string suffix) => IsSuffix(source, suffix, CompareOptions.None);
    public bool IsSuffix(string source, string suffix, CompareOptions options) =>
        IsSuffix(Text(source), Text(suffix, nameof(suffix)), options);
    public bool IsSuffix(ReadOnlySpan<char> source, ReadOnlySpan<char> suffix,
        CompareOptions options = CompareOptions.None) =>
        CollationSearch.EndsWith(source, suffix, Own(options));

    public int GetHashCode(string source, CompareOptions options) => GetHashCode(Text(source), options);
    public int GetHashCode(ReadOnlySpan<char> source, CompareOptions options) => Collation.Hash(source, Own(options));
    public override bool Equals(object value) => value is CompareInfo other && Name == other.Name;
    public override int GetHashCode() => Name.GetHashCode();
    public override string ToString() => "CompareInfo - " + Name;

    internal CompareOptions Own(CompareOptions options) => Collation.Checked(options, data.Traits);

    static ReadOnlySpan<char> Text(string text, string name = "source") =>
        text ?? throw new ArgumentNullException(name);
    static string Part(string text, int offset, int length, string side)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(length, "length" + side);
        ArgumentOutOfRangeException.ThrowIfNegative(offset, "offset" + side);
        if (offset > (text?.Length ?? 0) - length)
            Throw.ArgumentOutOfRange("string" + side, "Offset and length must refer to a position in the string.");
        return text?.Substring(offset, length);
    }

    static int Shifted(int index, int start) => index < 0 ? index : start + index;
}

public static class GlobalizationExtensions
{
    public static StringComparer GetStringComparer(this CompareInfo compareInfo, CompareOptions options) =>
        new CultureAwareComparer((compareInfo ?? throw new ArgumentNullException(nameof(compareInfo))).Own(options));
}
