using Whet;

namespace System.Globalization;

public sealed class CompareInfo
{
    internal CompareInfo() { }

    public string Name => "";

    public int Compare(string string1, string string2) => Compare(string1, string2, CompareOptions.None);
    public int Compare(string string1, string string2, CompareOptions options) => Collation.Compare(string1, string2, Collation.Checked(options));
    public int Compare(ReadOnlySpan<char> string1, ReadOnlySpan<char> string2, CompareOptions options = CompareOptions.None) =>
        Collation.Compare(string1, string2, Collation.Checked(options));
    public int GetHashCode(ReadOnlySpan<char> source, CompareOptions options) => Collation.Hash(source, Collation.Checked(options));
    public int IndexOf(ReadOnlySpan<char> source, ReadOnlySpan<char> value, CompareOptions options = CompareOptions.None) =>
        CollationSearch.IndexOf(source, value, Collation.Checked(options), out _);
    public int LastIndexOf(ReadOnlySpan<char> source, ReadOnlySpan<char> value, CompareOptions options = CompareOptions.None) =>
        CollationSearch.LastIndexOf(source, value, Collation.Checked(options));
    public bool IsPrefix(ReadOnlySpan<char> source, ReadOnlySpan<char> prefix, CompareOptions options = CompareOptions.None) =>
        CollationSearch.StartsWith(source, prefix, Collation.Checked(options));
    public bool IsSuffix(ReadOnlySpan<char> source, ReadOnlySpan<char> suffix, CompareOptions options = CompareOptions.None) =>
        CollationSearch.EndsWith(source, suffix, Collation.Checked(options));
}
