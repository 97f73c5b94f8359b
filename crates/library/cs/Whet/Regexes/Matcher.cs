using System;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;

namespace Whet.Regexes;

/// <summary>One capture, and the index in the log of its group's capture before it, or -1.</summary>
internal readonly struct LoggedCapture(int start, int length, int earlier)
{
    public readonly int Start = start, Length = length, Earlier = earlier;
}

/// <summary>
/// Runs a program by backtracking. All its state is in registers, and the trail holds both the open choices and the old
/// values of the registers, so that going back to a choice undoes everything since.
/// </summary>
internal sealed class Matcher(MatchProgram program, Regex regex)
{
    /// <summary>
    /// For a choice, where to resume, at what position, and a run's limit. For a register, its complement and old
    /// value.
    /// </summary>
    struct Entry
    {
        public int Resume, Value, Limit;
    }

    const int NotInRun = -1;

    readonly int[] registers = new int[program.RegisterCount];
    readonly int logLength = program.Groups.Numbers.Length;
    Entry[] trail = new Entry[32];
    LoggedCapture[] log = new LoggedCapture[8];
    int depth, searchStart, backtracks;
    long deadline;

    /// <summary>The index in the log of each group's last capture.</summary>
    public ReadOnlySpan<int> Latest => registers.AsSpan(0, logLength);
    public ReadOnlySpan<LoggedCapture> Log => log.AsSpan(0, registers[logLength]);

    /// <summary>Forgets the last match, and starts the clock.</summary>
    public void Begin(int from)
    {
        searchStart = from;
        deadline = regex.MatchTimeout.Ticks < 0
            ? 0
            : Clock.Monotonic() + regex.MatchTimeout.Ticks * TimeSpan.NanosecondsPerTick;
        registers.AsSpan(0, logLength).Fill(-1);
        registers[logLength] = depth = 0;
    }

    /// <summary>Takes the last capture of each group from an automaton.</summary>
    public void Adopt(Marks marks)
    {
        for (; marks is not null; marks = marks.Earlier)
        {
            if (marks.Mark % 2 == 0 || registers[marks.Mark / 2] >= 0) continue;
            var opening = marks.Earlier;
            while (opening.Mark != marks.Mark - 1) opening = opening.Earlier;
            Record(marks.Mark / 2, opening.Position, marks.Position);
        }
    }

    /// <summary>Where the match that starts here ends, or -1. Failure leaves the registers as they were.</summary>
    public int Run(ReadOnlySpan<char> text, int at)
    {
        var code = program.Code;
        int next = 0;
        while (true)
        {
            ref var now = ref code[next++];
            switch (now.Op)
            {
                case Op.Literal:
                    if (Takes(text, ref at, now.Step, now.Text.Text, false)) continue;
                    break;
                case Op.Set:
                    if (!IsIn(now.Set, text, at + (now.Step >> 1))) break;
                    at += now.Step;
                    continue;
                case Op.Anchor:
                    if (Holds(now.Node.Anchor, text, at)) continue;
                    break;
                case Op.Reference:
                    int latest = registers[now.Node.Group];
                    if (latest < 0 ? now.Node.MatchesIfUnset
                        : Takes(
                            text, ref at, now.Step, text.Slice(log[latest].Start, log[latest].Length),
                            now.Node.IgnoresCase))
                        continue;
                    break;
                case Op.GreedyRun or Op.FinalRun or Op.LazyRun:
                    int count = CountIn(now.Set, text, at, now.Step, now.Op == Op.LazyRun ? now.Least : now.Most);
                    if (count < now.Least) break;
                    at += count * now.Step;
                    int spare = now.Op == Op.LazyRun ? now.Most - count : count - now.Least;
                    if (spare > 0 && now.Op != Op.FinalRun) Push(next, at, spare);
                    continue;
                case Op.Fork:
                    next = Choose(next, now.Target, text, at);
                    continue;
                case Op.Jump:
                    next = now.Target;
                    continue;
                case Op.StartLoop or Op.StartRound:
                    Store(now.Register, now.Op == Op.StartLoop ? 0 : registers[now.Register] + 1);
                    Store(now.Register + 1, now.Op == Op.StartLoop ? -1 : at);
                    continue;
                case Op.GreedyLoop or Op.LazyLoop:
                    // A round that took nothing ends the loop.
                    if (registers[now.Register] < now.Least) continue;
                    bool more = registers[now.Register] < now.Most && registers[now.Register + 1] != at;
                    next = !more ? now.Target : now.Op == Op.LazyLoop ? Choose(now.Target, next, text, at)
                        : Choose(next, now.Target, text, at);
                    continue;
                case Op.SavePosition:
                    Store(now.Register, at);
                    continue;
                case Op.RestorePosition:
                    at = registers[now.Register];
                    continue;
                case Op.Mark:
                    Store(now.Register, depth + 1);
                    continue;
                case Op.Cut:
                    Cut(registers[now.Register]);
                    continue;
                case Op.Capture:
                    if (Capture(now.Node, Math.Min(registers[now.Register], at), Math.Max(registers[now.Register], at)))
                        continue;
                    break;
                case Op.JumpUnlessCaptured:
                    if (registers[now.Register] < 0) next = now.Target;
                    continue;
                case Op.Succeed:
                    return at;
            }
            if ((next = Backtrack(text, out at)) < 0) return -1;
        }
    }

    /// <summary>
    /// Returns the first way, and leaves the second open; but neither if the next character rules it out.
    /// </summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    int Choose(int first, int second, ReadOnlySpan<char> text, int at)
    {
        if (!program.Code[first].Outlook.Admits(text, at)) return second;
        if (program.Code[second].Outlook.Admits(text, at)) Push(second, at, NotInRun);
        return first;
    }

    /// <summary>Returns the instruction to resume at, or -1 if no choice is left.</summary>
    int Backtrack(ReadOnlySpan<char> text, out int at)
    {
        if (deadline != 0 && ++backtracks % 1024 == 0 && Clock.Monotonic() > deadline)
            throw new RegexMatchTimeoutException(text.ToString(), regex.ToString(), regex.MatchTimeout);
        while (depth > 0)
        {
            ref var entry = ref trail[--depth];
            at = entry.Value;
            if (entry.Resume < 0)
            {
                registers[~entry.Resume] = entry.Value;
                continue;
            }
            if (entry.Limit == NotInRun) return entry.Resume;

            ref var run = ref program.Code[entry.Resume - 1];
            ref var wanted = ref program.Code[entry.Resume].Outlook;
            for (int spare = entry.Limit;
                spare > 0 && (run.Op != Op.LazyRun || IsIn(run.Set, text, at + (run.Step >> 1)));)
            {
                (at, spare) = (at + (run.Op == Op.LazyRun ? run.Step : -run.Step), spare - 1);
                if (!wanted.Admits(text, at)) continue;
                (entry.Value, entry.Limit) = (at, spare);
                if (spare > 0) depth++;
                return entry.Resume;
            }
        }
        at = 0;
        return -1;
    }

    void Push(int resume, int value, int limit)
    {
        if (depth == trail.Length) Array.Resize(ref trail, depth * 2);
        trail[depth++] = new Entry { Resume = resume, Value = value, Limit = limit };
    }

    void Store(int register, int value)
    {
        Push(~register, registers[register], 0);
        registers[register] = value;
    }

    void Cut(int kept)
    {
        for (int i = kept; i < depth; i++)
        {
            if (trail[i].Resume < 0) trail[kept++] = trail[i];
        }
        depth = kept;
    }

    /// <summary>A balancing group pops another's capture, and captures what lies between that and itself.</summary>
    bool Capture(Node node, int start, int end)
    {
        if (node.Popped >= 0)
        {
            if (registers[node.Popped] < 0) return false;
            var popped = log[registers[node.Popped]];
            Store(node.Popped, popped.Earlier);
            (start, end) = (Math.Max(start, popped.Start), Math.Min(end, popped.Start + popped.Length));
            if (start > end) (start, end) = (end, start);
        }
        if (node.Group >= 0) Record(node.Group, start, end);
        return true;
    }

    void Record(int group, int start, int end)
    {
        int index = registers[logLength];
        if (index == log.Length) Array.Resize(ref log, index * 2);
        log[index] = new(start, end - start, registers[group]);
        Store(group, index);
        Store(logLength, index + 1);
    }

    static bool IsIn(CharSet set, ReadOnlySpan<char> text, int index) =>
        (uint)index < (uint)text.Length && set.Contains(text[index]);

    static int CountIn(CharSet set, ReadOnlySpan<char> text, int at, int step, int most)
    {
        int count = 0;
        for (int index = at + (step >> 1); count < most && IsIn(set, text, index); index += step) count++;
        return count;
    }

    static bool Takes(ReadOnlySpan<char> text, ref int at, int step, ReadOnlySpan<char> expected, bool ignoreCase)
    {
        int start = step > 0 ? at : at - expected.Length;
        if (start < 0 || expected.Length > text.Length - start) return false;
        for (int i = 0; i < expected.Length; i++)
        {
            if (text[start + i] != expected[i]
                && !(ignoreCase && char.ToLowerInvariant(text[start + i]) == char.ToLowerInvariant(expected[i])))
                return false;
        }
        at += step * expected.Length;
        return true;
    }

    bool Holds(Anchor anchor, ReadOnlySpan<char> text, int at) => anchor switch
    {
        Anchor.TextStart => at == 0,
        Anchor.TextEnd => at == text.Length,
        Anchor.LastLineEnd => at == text.Length || at == text.Length - 1 && text[at] == '\n',
        Anchor.LineStart => at == 0 || text[at - 1] == '\n',
        Anchor.LineEnd => at == text.Length || text[at] == '\n',
        Anchor.SearchStart => at == searchStart,
        _ =>
            IsWordAt(anchor, text, at - 1) != IsWordAt(anchor, text, at) == anchor is Anchor.Boundary
                or Anchor.AsciiBoundary,
    };

    static bool IsWordAt(Anchor anchor, ReadOnlySpan<char> text, int index) =>
        (uint)index < (uint)text.Length && CharSet.IsWord(text[index])
            && (anchor < Anchor.AsciiBoundary || char.IsAscii(text[index]));
}
