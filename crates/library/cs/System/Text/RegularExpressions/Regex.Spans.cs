using Whet;
using Whet.Regexes;

namespace System.Text.RegularExpressions;

// Matches and parts of spans, which are found without allocating.
public partial class Regex
{
    public ValueSplitEnumerator EnumerateSplits(ReadOnlySpan<char> input) => EnumerateSplits(input, 0);
    public ValueSplitEnumerator EnumerateSplits(ReadOnlySpan<char> input, int count) =>
        EnumerateSplits(input, count, Beginning(input));
    public static ValueSplitEnumerator EnumerateSplits(ReadOnlySpan<char> input, string pattern) =>
        Cached(pattern).EnumerateSplits(input);
    public static ValueSplitEnumerator EnumerateSplits(
        ReadOnlySpan<char> input, string pattern, RegexOptions options) =>
        Cached(pattern, options).EnumerateSplits(input);
    public static ValueSplitEnumerator EnumerateSplits(
        ReadOnlySpan<char> input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).EnumerateSplits(input);

    public ValueSplitEnumerator EnumerateSplits(ReadOnlySpan<char> input, int count, int startat)
    {
        if (count < 0) Throw.ArgumentOutOfRange(nameof(count), "Count cannot be less than -1.");
        return new(EnumerateMatches(input, startat), RightToLeft, input.Length, count);
    }

    public ref struct ValueMatchEnumerator
    {
        readonly Regex regex;
        readonly ReadOnlySpan<char> input;
        int from;
        bool afterEmpty;

        internal ValueMatchEnumerator(Regex regex, ReadOnlySpan<char> input, int from)
        {
            this.regex = regex;
            this.input = input;
            this.from = from;
        }

        public ValueMatch Current { readonly get; private set; }

        public readonly ValueMatchEnumerator GetEnumerator() => this;

        public bool MoveNext()
        {
            if (!regex.Search(input, from, afterEmpty, Detail.Bounds, out var match)) return false;
            Current = match;
            (from, afterEmpty) = (regex.RightToLeft ? match.Index : match.Index + match.Length, match.Length == 0);
            return true;
        }
    }

    public ref struct ValueSplitEnumerator
    {
        readonly bool rightToLeft;
        ValueMatchEnumerator matches;

        /// <summary>The bounds of what is left, and how many parts may be made of it.</summary>
        int start, end, count;

        internal ValueSplitEnumerator(ValueMatchEnumerator matches, bool rightToLeft, int length, int count)
        {
            this.matches = matches;
            (this.rightToLeft, end, this.count) = (rightToLeft, length, count == 0 ? int.MaxValue : count);
        }

        public Range Current { readonly get; private set; }

        public readonly ValueSplitEnumerator GetEnumerator() => this;

        public bool MoveNext()
        {
            if (count == 0) return false;
            if (--count == 0 || !matches.MoveNext()) (Current, count) = (start..end, 0);
            else if (rightToLeft)
                (Current, end) = ((matches.Current.Index + matches.Current.Length)..end, matches.Current.Index);
            else (Current, start) = (start..matches.Current.Index, matches.Current.Index + matches.Current.Length);
            return true;
        }
    }
}

public readonly struct ValueMatch
{
    internal ValueMatch(int index, int length) => (Index, Length) = (index, length);

    public int Index { get; }
    public int Length { get; }
}
