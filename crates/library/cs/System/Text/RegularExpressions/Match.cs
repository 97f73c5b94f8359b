using System.Collections.Generic;
using Whet;
using Whet.Regexes;

namespace System.Text.RegularExpressions;

public class Capture
{
    internal readonly string Text;

    internal Capture(string text, int index, int length) => (Text, Index, Length) = (text, index, length);

    public int Index { get; }
    public int Length { get; }
    public string Value => Text.Substring(Index, Length);
    public ReadOnlySpan<char> ValueSpan => Text.AsSpan(Index, Length);

    public override string ToString() => Value;
}

public class Group : Capture
{
    readonly Match owner;
    readonly int earlier;

    internal Group(string text, int index, int length, string name, bool success, Match owner = null, int earlier = -1)
        : base(text, index, length) =>
        (Name, Success, this.owner, this.earlier) = (name, success, owner, earlier);

    public string Name { get; }
    public bool Success { get; }
    public CaptureCollection Captures =>
        field ??= new CaptureCollection(Success ? [.. owner?.CapturesUpTo(earlier) ?? [], this] : []);

    /// <summary>What a group makes on demand is the same each time, so threads can already share one.</summary>
    public static Group Synchronized(Group inner) => inner ?? throw new ArgumentNullException(nameof(inner));
}

public class Match : Group
{
    readonly Regex regex;

    /// <summary>The part of the text that was searched. The log's positions count from its start.</summary>
    readonly int offset, searched;
    readonly int[] latest;
    readonly LoggedCapture[] log;

    Match() : base("", 0, 0, "0", false) { }

    internal Match(Regex regex, string text, int offset, int searched, Searcher searcher)
        : base(text, offset + searcher.Start, searcher.Length, "0", true)
    {
        (this.regex, this.offset, this.searched) = (regex, offset, searched);
        if (searcher.Matcher is { Log.IsEmpty: false } matcher)
            (latest, log) = (matcher.Latest.ToArray(), matcher.Log.ToArray());
    }

    public static Match Empty => field ??= new Match();

    public static Match Synchronized(Match inner) => inner ?? throw new ArgumentNullException(nameof(inner));

    public virtual GroupCollection Groups => field ??= new GroupCollection(this, regex?.Groups);

    /// <summary>Where the search for the next match starts.</summary>
    internal int Resumption => regex.RightToLeft ? Index : Index + Length;

    public Match NextMatch() => regex?.Find(Text, offset, searched, Resumption, afterEmpty: Length == 0) ?? this;

    public virtual string Result(string replacement)
    {
        ArgumentNullException.ThrowIfNull(replacement);
        if (regex is null) Throw.NotSupported("Result cannot be called on a failed Match.");
        var result = new TextBuffer(replacement.Length);
        regex.Parsed(replacement).Append(ref result, this);
        return result.Finish();
    }

    internal ReadOnlySpan<char> ValueOf(int slot) =>
        slot == 0 ? ValueSpan
            : latest?[slot] is >= 0 and int last ? Text.AsSpan(offset + log[last].Start, log[last].Length) : default;

    internal Group MakeGroup(int slot) => latest?[slot] is >= 0 and int last
        ? new Group(
            Text, offset + log[last].Start, log[last].Length, regex.Groups.Names[slot], true, this, log[last].Earlier)
        : new Group(Text, 0, 0, regex.Groups.Names[slot], false);

    internal List<Capture> CapturesUpTo(int last)
    {
        List<Capture> captures = [];
        for (; last >= 0; last = log[last].Earlier)
            captures.Add(new Capture(Text, offset + log[last].Start, log[last].Length));
        captures.Reverse();
        return captures;
    }
}
