using System;
using System.Text.RegularExpressions;

namespace Whet.Regexes;

/// <summary>How much a caller needs to know of a match.</summary>
internal enum Detail { Existence, Bounds, Groups }

/// <summary>
/// One thread's search for matches. It starts by backtracking. Once it has read enough to pay for them, a regular
/// pattern gets automata, which find the bounds of a match, and backtracking only fills in the groups.
/// </summary>
internal sealed class Searcher(MatchProgram program, Regex regex)
{
    /// <summary>In characters. Each search counts for a few more.</summary>
    const int WarmUp = 4096, SearchCost = 16;

    /// <summary>A pattern whose states fill the table this often is left to backtracking.</summary>
    const int MaxOverflows = 4;

    readonly bool isLinear = (regex.Options & RegexOptions.NonBacktracking) != 0;
    Nfa nfa;
    Dfa forward, backward;
    long read;

    public readonly Matcher Matcher = new(program, regex);
    public int Start, Length;

    /// <summary>The next in its expression's stack of spare ones.</summary>
    public Searcher Next;

    /// <summary>After an empty match the search must move on, but \G stays behind.</summary>
    public bool Find(ReadOnlySpan<char> text, int from, bool afterEmpty, Detail detail)
    {
        int step = program.RightToLeft ? -1 : 1, start = afterEmpty ? from + step : from, literalAt = -1;
        bool wantsGroups = detail == Detail.Groups && program.Groups.Numbers.Length > 1;
        if ((uint)start > (uint)text.Length) return false;
        if (detail == Detail.Groups || forward is null) Matcher.Begin(from);
        Account(isLinear ? WarmUp : SearchCost);
        if (forward is not null && (!wantsGroups || isLinear)) return FindByAutomata(text, start, detail, wantsGroups);

        // Where groups are wanted, the first likely place is most often the right one.
        for (; (uint)start <= (uint)text.Length; start += step)
        {
            if (program.Skipper is { } skipper && (start = skipper.Next(text, start, ref literalAt)) < 0) return false;
            int end = Matcher.Run(text, start);
            (Start, Length) = (Math.Min(start, end), Math.Abs(end - start));
            Account(end < 0 ? SearchCost : Length);
            if (end >= 0 || program.AnchoredAtStart) return end >= 0;
            if (forward is not null) return start < text.Length && FindByAutomata(text, start + 1, detail, wantsGroups);
        }
        return false;
    }

    /// <summary>With a timeout, a pattern must stay as slow as it is on .NET.</summary>
    void Account(int characters)
    {
        if (read >= WarmUp || (read += characters) < WarmUp) return;
        if (isLinear || !program.RightToLeft && regex.MatchTimeout.Ticks < 0 && Nfa.Obstacle(program.Root) is null
            && Nfa.Size(program.Root) < Nfa.MaxSize)
            forward = new(nfa = new(program.Root, isReversed: false), program.Skipper);
    }

    bool FindByAutomata(ReadOnlySpan<char> text, int from, Detail detail, bool wantsGroups)
    {
        int end = forward.FindEnd(text, from, any: detail == Detail.Existence);
        if (end >= 0 && detail != Detail.Existence)
        {
            Start = program.AnchoredAtStart
                ? from
                : (backward ??= new(new(program.Root, isReversed: true), null)).FindStart(text, from, end);
            Length = end - Start;
            if (wantsGroups && isLinear) Matcher.Adopt(nfa.Trace(text, Start, end));
            else if (wantsGroups) Matcher.Run(text, Start);
        }
        if (!isLinear && forward.Overflows + (backward?.Overflows ?? 0) > MaxOverflows) forward = backward = null;
        return end >= 0;
    }
}
