using System.Collections.Generic;
using System.Threading;
using Whet;
using Whet.Regexes;

namespace System.Text.RegularExpressions;

public delegate string MatchEvaluator(Match match);

public partial class Regex
{
    const string Special = "\\*+?|{[()^$.# \t\n\f\r";

    /// <summary>
    /// The expressions that the static methods have used lately, each in the place that its pattern hashes to.
    /// </summary>
    static Regex[] cache;

    readonly string pattern;
    readonly MatchProgram program;

    /// <summary>
    /// Taken by whichever thread is matching. Any other takes a spare one, with the program as the lock.
    /// </summary>
    Searcher idle, spare;
    Replacement lastReplacement;

    public Regex(string pattern) : this(pattern, RegexOptions.None) { }
    public Regex(string pattern, RegexOptions options) : this(pattern, options, InfiniteMatchTimeout) { }

    public Regex(string pattern, RegexOptions options, TimeSpan matchTimeout)
    {
        const RegexOptions OfEcmaScript = RegexOptions.ECMAScript | RegexOptions.IgnoreCase | RegexOptions.Multiline
            | RegexOptions.Compiled | RegexOptions.CultureInvariant;
        ArgumentNullException.ThrowIfNull(pattern);
        bool isLinear = options.HasFlag(RegexOptions.NonBacktracking);
        if ((uint)options >= 2048 || options.HasFlag(RegexOptions.ECMAScript) && (options & ~OfEcmaScript) != 0
            || isLinear && options.HasFlag(RegexOptions.RightToLeft))
            Throw.ArgumentOutOfRange(nameof(options));
        if (matchTimeout != InfiniteMatchTimeout
            && (matchTimeout.Ticks <= 0 || matchTimeout.TotalMilliseconds >= int.MaxValue))
            Throw.ArgumentOutOfRange(nameof(matchTimeout));
        (this.pattern, Options, MatchTimeout) = (pattern, options, matchTimeout);
        program = new MatchProgram(
            PatternParser.Parse(pattern, options, out var groups), groups, RightToLeft, matchTimeout.Ticks > 0);
        if (isLinear && Nfa.Obstacle(program.Root) is string obstacle)
            Throw.NotSupported(
                "RegexOptions.NonBacktracking is not supported in conjunction with "
                    + $"expressions containing: '{obstacle}'.");
        if (isLinear && Nfa.Size(program.Root) is >= Nfa.MaxSize and int size)
        {
            Throw.NotSupported(
                "The specified pattern with RegexOptions.NonBacktracking could result in an automata "
                + $"as large as '{size + 1}' nodes, "
                + $"which is larger than the configured limit of '{Nfa.MaxSize}'.");
        }
    }

    public static TimeSpan InfiniteMatchTimeout => new(-TimeSpan.TicksPerMillisecond);

    /// <summary>It is only stored.</summary>
    public static int CacheSize { get;
        set => field = value >= 0 ? value : throw new ArgumentOutOfRangeException(nameof(value)); } =
        15;

    public RegexOptions Options { get; }
    public TimeSpan MatchTimeout { get; }
    public bool RightToLeft => (Options & RegexOptions.RightToLeft) != 0;

    internal GroupTable Groups => program.Groups;

    public override string ToString() => pattern;
    public string[] GetGroupNames() => [.. Groups.Names];
    public int[] GetGroupNumbers() => [.. Groups.Numbers];
    public string GroupNameFromNumber(int i) => Groups.SlotOf(i) is >= 0 and int slot ? Groups.Names[slot] : "";
    public int GroupNumberFromName(string name) =>
        Groups.SlotOf(name ?? throw new ArgumentNullException(nameof(name))) is >= 0 and int slot
            ? Groups.Numbers[slot]
            : -1;

    public bool IsMatch(string input) => IsMatch(Argument.Required(input).Text);
    public bool IsMatch(string input, int startat) => IsMatch(Argument.Required(input).Text, startat);
    public bool IsMatch(ReadOnlySpan<char> input) => IsMatch(input, Beginning(input));
    public bool IsMatch(ReadOnlySpan<char> input, int startat) =>
        Search(input, Checked(input, startat), afterEmpty: false, Detail.Existence, out _);
    public int Count(string input) => Count(Argument.Required(input).Text);
    public int Count(ReadOnlySpan<char> input) => Count(input, Beginning(input));
    public ValueMatchEnumerator EnumerateMatches(ReadOnlySpan<char> input) => EnumerateMatches(input, Beginning(input));
    public ValueMatchEnumerator EnumerateMatches(ReadOnlySpan<char> input, int startat) =>
        new(this, input, Checked(input, startat));
    public Match Match(string input) => Match(input, Beginning(input));
    public Match Match(string input, int startat) =>
        Find(Argument.Required(input), 0, input.Length, Checked(input, startat), afterEmpty: false);
    public MatchCollection Matches(string input) => Matches(input, Beginning(input));
    public MatchCollection Matches(string input, int startat) =>
        new(this, Argument.Required(input), Checked(input, startat));

    public Match Match(string input, int beginning, int length)
    {
        if ((uint)beginning > Argument.Required(input).Length)
            Throw.ArgumentOutOfRange(
                nameof(beginning), "Start index cannot be less than 0 or greater than input length.");
        if ((uint)length > input.Length - beginning)
            Throw.ArgumentOutOfRange(nameof(length), "Length cannot be less than 0 or exceed input length.");
        return Find(input, beginning, length, RightToLeft ? beginning + length : beginning, afterEmpty: false);
    }

    public int Count(ReadOnlySpan<char> input, int startat)
    {
        int count = 0;
        foreach (var _ in EnumerateMatches(input, startat)) count++;
        return count;
    }

    public string Replace(string input, string replacement) => Replace(input, replacement, -1);
    public string Replace(string input, string replacement, int count) =>
        Replace(input, replacement, count, Beginning(input));
    public string Replace(string input, string replacement, int count, int startat) =>
        Replace(Argument.Required(input), Parsed(replacement), null, count, startat);
    public string Replace(string input, MatchEvaluator evaluator) => Replace(input, evaluator, -1);
    public string Replace(string input, MatchEvaluator evaluator, int count) =>
        Replace(input, evaluator, count, Beginning(input));
    public string Replace(string input, MatchEvaluator evaluator, int count, int startat) =>
        Replace(
            Argument.Required(input), null, evaluator ?? throw new ArgumentNullException(nameof(evaluator)), count,
            startat);

    public string[] Split(string input) => Split(input, 0);
    public string[] Split(string input, int count) => Split(input, count, Beginning(input));

    public string[] Split(string input, int count, int startat)
    {
        if (count < 0) Throw.ArgumentOutOfRange(nameof(count), "Count cannot be less than -1.");
        List<string> parts = [];
        int edge = Beginning(input);
        for (var match = Match(input, startat); match.Success && --count != 0; match = match.NextMatch())
        {
            parts.Add(RightToLeft ? input[(match.Index + match.Length)..edge] : input[edge..match.Index]);
            edge = match.Resumption;
            for (int slot = 1; slot < Groups.Numbers.Length; slot++)
            {
                if (match.Groups.At(slot) is { Success: true } group) parts.Add(group.Value);
            }
        }
        parts.Add(RightToLeft ? input[..edge] : input[edge..]);
        if (RightToLeft) parts.Reverse();
        return parts.ToArray();
    }

    public static bool IsMatch(string input, string pattern) => Cached(pattern).IsMatch(input);
    public static bool IsMatch(string input, string pattern, RegexOptions options) =>
        Cached(pattern, options).IsMatch(input);
    public static bool IsMatch(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).IsMatch(input);
    public static bool IsMatch(ReadOnlySpan<char> input, string pattern) => Cached(pattern).IsMatch(input);
    public static bool IsMatch(ReadOnlySpan<char> input, string pattern, RegexOptions options) =>
        Cached(pattern, options).IsMatch(input);
    public static bool IsMatch(ReadOnlySpan<char> input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).IsMatch(input);
    public static int Count(string input, string pattern) => Cached(pattern).Count(input);
    public static int Count(string input, string pattern, RegexOptions options) =>
        Cached(pattern, options).Count(input);
    public static int Count(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).Count(input);
    public static int Count(ReadOnlySpan<char> input, string pattern) => Cached(pattern).Count(input);
    public static int Count(ReadOnlySpan<char> input, string pattern, RegexOptions options) =>
        Cached(pattern, options).Count(input);
    public static int Count(ReadOnlySpan<char> input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).Count(input);
    public static ValueMatchEnumerator EnumerateMatches(
        ReadOnlySpan<char> input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).EnumerateMatches(input);
    public static ValueMatchEnumerator EnumerateMatches(ReadOnlySpan<char> input, string pattern) =>
        Cached(pattern).EnumerateMatches(input);
    public static ValueMatchEnumerator EnumerateMatches(
        ReadOnlySpan<char> input, string pattern, RegexOptions options) =>
        Cached(pattern, options).EnumerateMatches(input);
    public static Match Match(string input, string pattern) => Cached(pattern).Match(input);
    public static Match Match(string input, string pattern, RegexOptions options) =>
        Cached(pattern, options).Match(input);
    public static Match Match(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).Match(input);
    public static MatchCollection Matches(string input, string pattern) => Cached(pattern).Matches(input);
    public static MatchCollection Matches(string input, string pattern, RegexOptions options) =>
        Cached(pattern, options).Matches(input);
    public static MatchCollection Matches(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).Matches(input);
    public static string Replace(string input, string pattern, string replacement) =>
        Cached(pattern).Replace(input, replacement);
    public static string Replace(string input, string pattern, string replacement, RegexOptions options) =>
        Cached(pattern, options).Replace(input, replacement);
    public static string Replace(
        string input, string pattern, string replacement, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).Replace(input, replacement);
    public static string Replace(string input, string pattern, MatchEvaluator evaluator) =>
        Cached(pattern).Replace(input, evaluator);
    public static string Replace(string input, string pattern, MatchEvaluator evaluator, RegexOptions options) =>
        Cached(pattern, options).Replace(input, evaluator);
    public static string Replace(
        string input, string pattern, MatchEvaluator evaluator, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).Replace(input, evaluator);
    public static string[] Split(string input, string pattern) => Cached(pattern).Split(input);
    public static string[] Split(string input, string pattern, RegexOptions options) =>
        Cached(pattern, options).Split(input);
    public static string[] Split(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        Cached(pattern, options, matchTimeout).Split(input);

    public static string Escape(string str)
    {
        ArgumentNullException.ThrowIfNull(str);
        var text = new TextBuffer(str.Length);
        foreach (char c in str)
        {
            if (Special.Contains(c)) text.Append('\\');
            text.Append(c switch { '\t' => 't', '\n' => 'n', '\f' => 'f', '\r' => 'r', _ => c });
        }
        return text.Finish();
    }

    public static string Unescape(string str)
    {
        ArgumentNullException.ThrowIfNull(str);
        var text = new TextBuffer(str.Length);
        for (var reader = new PatternReader(str, RegexOptions.None); reader.Left > 0;)
        {
            if (!reader.Take('\\')) text.Append(str[reader.At++]);
            else if (reader.Left > 0) text.Append(reader.ReadEscape());
        }
        return text.Finish();
    }

    /// <summary>Searches part of the input. The starting position counts from the input's start.</summary>
    internal Match Find(string input, int offset, int length, int from, bool afterEmpty)
    {
        var searcher = TakeSearcher();
        bool found = searcher.Find(input.AsSpan(offset, length), from - offset, afterEmpty, Detail.Groups);
        var match = found ? new Match(this, input, offset, length, searcher) : RegularExpressions.Match.Empty;
        Return(searcher);
        return match;
    }

    bool Search(ReadOnlySpan<char> input, int from, bool afterEmpty, Detail detail, out ValueMatch match)
    {
        var searcher = TakeSearcher();
        bool found = searcher.Find(input, from, afterEmpty, detail);
        match = new(searcher.Start, searcher.Length);
        Return(searcher);
        return found;
    }

    internal Replacement Parsed(string replacement)
    {
        ArgumentNullException.ThrowIfNull(replacement);
        return lastReplacement is { } last && last.Source == replacement
            ? last
            : lastReplacement = new Replacement(replacement, Groups);
    }

    static Regex Cached(string pattern, RegexOptions options = RegexOptions.None) =>
        Cached(pattern, options, InfiniteMatchTimeout);

    static Regex Cached(string pattern, RegexOptions options, TimeSpan timeout)
    {
        ArgumentNullException.ThrowIfNull(pattern);
        var recent = cache ??= new Regex[256];
        int place = (pattern.GetHashCode() + (int)options) & recent.Length - 1;
        return recent[place] is { } found && found.pattern == pattern && found.Options == options
            && found.MatchTimeout == timeout
            ? found
            : recent[place] = new Regex(pattern, options, timeout);
    }

    static int Checked(ReadOnlySpan<char> input, int startat) =>
        (uint)startat <= input.Length
            ? startat
            : throw new ArgumentOutOfRangeException(
                nameof(startat), "Start index cannot be less than 0 or greater than input length.");

    int Beginning(ReadOnlySpan<char> input) => RightToLeft ? input.Length : 0;

    Searcher TakeSearcher() => Interlocked.Exchange(ref idle, null) ?? TakeSpare() ?? new Searcher(program, this);

    Searcher TakeSpare()
    {
        if (spare is null) return null;
        lock (program)
        {
            var taken = spare;
            spare = taken?.Next;
            return taken;
        }
    }

    /// <summary>If two threads both find the place empty, one searcher is lost, which is harmless.</summary>
    void Return(Searcher searcher)
    {
        if (idle is null) Volatile.Write(ref idle, searcher);
        else lock (program) (searcher.Next, spare) = (spare, searcher);
    }

    /// <summary>From right to left, each piece is reversed as it is added, and the whole at the end.</summary>
    string Replace(string input, Replacement replacement, MatchEvaluator evaluator, int count, int startat)
    {
        if (count < -1) Throw.ArgumentOutOfRange(nameof(count), "Count cannot be less than -1.");
        var match = Match(input, startat);
        if (count == 0 || !match.Success) return input;
        var result = new TextBuffer(input.Length);
        int edge = Beginning(input);
        for (; match.Success; match = --count == 0 ? RegularExpressions.Match.Empty : match.NextMatch())
        {
            int start = result.Length;
            if (!RightToLeft) result.Append(input.AsSpan(edge..match.Index));
            if (evaluator is null) replacement.Append(ref result, match);
            else result.Append(evaluator(match));
            if (RightToLeft) result.Append(input.AsSpan((match.Index + match.Length)..edge));
            if (RightToLeft) result.Written.Slice(start).Reverse();
            edge = match.Resumption;
        }
        if (!RightToLeft) return string.Concat(result.Written, input.AsSpan(edge));
        result.Written.Reverse();
        return string.Concat(input.AsSpan(0, edge), result.Written);
    }
}
