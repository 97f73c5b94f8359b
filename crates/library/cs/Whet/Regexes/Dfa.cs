using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Whet.Regexes;

/// <summary>
/// Remembers the steps of an automaton, so that each character costs one look in a table. A state is a list of threads,
/// and is named by where its row starts: at an odd place if a match ended just before the character that led there.
/// </summary>
internal sealed class Dfa
{
    /// <summary>
    /// What the table holds besides rows. The complement of a row is a state in which no match has begun.
    /// </summary>
    const int Unknown = 0, MatchedAndDead = 1, Dead = 2, FirstRow = 4;

    /// <summary>
    /// Characters that the pattern treats alike share a column. No step is kept for those that have none.
    /// </summary>
    const int NoColumn = 0, EdgeColumn = 1, LastNewLineColumn = 2, FirstColumn = 3, ColumnsBeyondAscii = 16;

    const int MaxTable = 1 << 20;

    /// <summary>
    /// Skipping costs about as much as reading this many characters. It stops when it has lost its credit.
    /// </summary>
    const int SkipCost = 12, MaxCredit = 1024;

    readonly Nfa nfa;
    readonly Skipper skipper;
    readonly bool restarts;
    readonly int width;
    readonly byte[] asciiColumns = new byte[0x80];
    readonly byte[][] otherColumns = new byte[0x100][];

    /// <summary>For each column from the first, what the pattern can tell of its characters.</summary>
    readonly List<string> columns = [];
    readonly Dictionary<Key, int> rows = [];
    readonly List<Key> keys = [];
    readonly int[] starts = new int[(int)Side.Other + 1];
    readonly List<(int State, Marks Marks)> threads = [];
    int[] table = [];
    int credit;

    /// <summary>With a skipper, a match may start anywhere. Without, only where the search does.</summary>
    public Dfa(Nfa nfa, Skipper skipper)
    {
        (this.nfa, this.skipper, restarts, credit) =
            (nfa, skipper, skipper is not null, skipper is { CanSkip: true } ? MaxCredit : 0);
        width = byte.MaxValue;
        for (char c = '\0'; c < 0x80; c++) asciiColumns[c] = Classify(c);
        width = FirstColumn + columns.Count + ColumnsBeyondAscii + 2 & ~1;
    }

    /// <summary>How often the table has filled up.</summary>
    public int Overflows { get; private set; }

    /// <summary>
    /// Where the preferred match ends, or with <paramref name="any"/> where some match does; or else -1.
    /// </summary>
    public int FindEnd(ReadOnlySpan<char> text, int at, bool any)
    {
        int literalAt = -1, end = -1, plainEnd = text is [.., '\n'] ? text.Length - 1 : text.Length;
        if (credit > 0 && (at = skipper.Next(text, at, ref literalAt)) < 0) return -1;
        for (int state = StartAfter(text, at - 1); ; at++)
        {
            ref int steps = ref Intrinsics.FirstElement(table);
            ref byte ascii = ref Intrinsics.FirstElement(asciiColumns);
            for (int stops = any ? 1 : 0; at < plainEnd && Intrinsics.Add(ref text.first, at) is < '\x80' and char c;
                at++)
            {
                int next = Intrinsics.Add(
                    ref Intrinsics.Add(ref steps, Intrinsics.Add(ref ascii, c)), (nint)(uint)state);
                if (next < FirstRow || (next & stops) != 0) break;
                (state, end) = (next, (next & 1) != 0 ? at : end);
            }

            if ((state = Step(state, text, at)) < 0)
            {
                int from = at + 1;
                if ((at = skipper.Next(text, from, ref literalAt) - 1) < 0) return -1;
                credit = Math.Min(credit + at + 1 - from - SkipCost, MaxCredit);
                if (credit <= 0) Clear();
                state = StartAfter(text, at);
            }
            else if ((state & 1) != 0) end = at;
            if (state < FirstRow || any && end >= 0) return end;
        }
    }

    /// <summary>
    /// For a reversed automaton: the first place, from <paramref name="earliest"/> on, at which a match with this end
    /// starts.
    /// </summary>
    public int FindStart(ReadOnlySpan<char> text, int earliest, int end)
    {
        int start = end;
        for (int at = end, state = StartAfter(text, end); state >= FirstRow && at >= earliest; at--)
        {
            state = Step(state, text, at - 1);
            start = (state & 1) != 0 ? at : start;
        }
        return start;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    int StartAfter(ReadOnlySpan<char> text, int index)
    {
        var behind = nfa.HasAnchors ? Nfa.SideOf(text, index) : Side.Other;
        return starts[(int)behind] is not Unknown and int row
            ? row
            : starts[(int)behind] = RowOf(new(restarts ? [] : [nfa.Start], behind, restarts, false));
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    int Step(int state, ReadOnlySpan<char> text, int index)
    {
        int column = (uint)index >= (uint)text.Length ? EdgeColumn
            : text[index] >= 0x80 ? OtherColumn(text[index])
            : index == text.Length - 1 && text[index] == '\n' ? LastNewLineColumn
            : asciiColumns[text[index]];
        return table[state + column] is not Unknown and int next ? next : Learn(state, column, text, index);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    int Learn(int state, int column, ReadOnlySpan<char> text, int index)
    {
        var from = keys[(state - FirstRow) / width];
        var ahead = Nfa.SideOf(text, index);
        threads.Clear();
        foreach (int thread in from.Threads) threads.Add((thread, null));
        if (from.Restarts) threads.Add((nfa.Start, null));
        bool matched = nfa.Step(threads, column == EdgeColumn ? -1 : text[index], from.Behind, ahead, -1, out _);
        bool stillRestarts = from.Restarts && !matched && column != EdgeColumn;
        if (threads.Count == 0 && !stillRestarts) return Keep(state, column, matched ? MatchedAndDead : Dead);

        if (table.Length >= MaxTable && FirstRow + (keys.Count + 2) * width > table.Length)
        {
            Overflows++;
            Clear();
            state = RowOf(from);
        }
        var onward = new int[threads.Count];
        for (int i = 0; i < onward.Length; i++) onward[i] = threads[i].State;
        int row = RowOf(new(onward, nfa.HasAnchors ? ahead : Side.Other, stillRestarts, matched));
        return Keep(state, column, onward.Length == 0 && credit > 0 ? ~row : row);
    }

    int Keep(int state, int column, int next) => column == NoColumn ? next : table[state + column] = next;

    int RowOf(Key key)
    {
        if (rows.TryGetValue(key, out int row)) return row;
        row = FirstRow + keys.Count * width;
        if (row + width > table.Length) Array.Resize(ref table, 2 * (row + width));
        keys.Add(key);
        return rows[key] = row + (key.Matched ? 1 : 0);
    }

    void Clear()
    {
        rows.Clear();
        keys.Clear();
        Array.Clear(table);
        Array.Clear(starts);
    }

    int OtherColumn(char c)
    {
        ref byte column = ref (otherColumns[c >> 8] ??= new byte[0x100])[c & 0xFF];
        return column != NoColumn ? column : column = Classify(c);
    }

    byte Classify(char c)
    {
        var answers = new TextBuffer(nfa.Tests.Count + 1);
        answers.Append((char)(nfa.HasAnchors ? Nfa.SideOf(c) : 0));
        foreach (var test in nfa.Tests) answers.Append(Nfa.Passes(test, c) ? 'y' : 'n');
        string likeness = answers.Finish();
        // A row that starts at an odd place must fit too.
        if (!columns.Contains(likeness) && FirstColumn + columns.Count < width - 1) columns.Add(likeness);
        return (byte)(columns.IndexOf(likeness) is >= 0 and int index ? FirstColumn + index : NoColumn);
    }

    sealed class Key(int[] threads, Side behind, bool restarts, bool matched) : IEquatable<Key>
    {
        public readonly int[] Threads = threads;
        public readonly Side Behind = behind;
        public readonly bool Restarts = restarts, Matched = matched;

        public bool Equals(Key other) =>
            (Behind, Restarts, Matched) == (other.Behind, other.Restarts, other.Matched)
                && Threads.AsSpan().SequenceEqual(other.Threads);

        public override int GetHashCode()
        {
            int hash = (int)Behind;
            foreach (int thread in Threads) hash = HashCode.Combine(hash, thread);
            return hash;
        }
    }
}
