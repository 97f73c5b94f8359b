using System;
using System.Collections.Generic;

namespace Whet.Regexes;

/// <summary>What an anchor can tell about the character on one side of it.</summary>
internal enum Side { Edge, NewLine, LastNewLine, AsciiWord, OtherWord, Other }

/// <summary>
/// The ends of groups that a thread has passed, latest first. A group has two marks, from twice its slot on.
/// </summary>
internal sealed class Marks(int mark, int position, Marks earlier)
{
    public readonly int Mark = mark, Position = position;
    public readonly Marks Earlier = earlier;
}

/// <summary>
/// A regular pattern as Thompson's automaton. Its threads are kept in the order in which backtracking would try them,
/// so the two find the same matches.
/// </summary>
internal sealed class Nfa
{
    enum Kind { Accept, Take, Split, Anchor, Mark, StartRound, EndRound }

    /// <summary>A split prefers Next to Other. The end of a round goes to Other if the round took nothing.</summary>
    struct State(Kind kind, int next)
    {
        public Kind Kind = kind;
        public int Next = next, Other;
        public Node Node;
    }

    /// <summary>In characters and classes, once repetitions are written out.</summary>
    public const int MaxSize = 10_000;
    const int Accept = 0, DeepestRound = 63;

    readonly List<State> states = [new(Kind.Accept, 0)];
    readonly int start;
    readonly bool isReversed;

    /// <summary>For each state, the numbers of empty rounds with which this step has reached it, as bits.</summary>
    readonly ulong[] reached;
    readonly List<int> touched = [];
    readonly List<(int State, int EmptyRounds, Marks Marks)> pending = [];

    /// <summary>A reversed automaton reads from the end of a match, and goes on to the furthest start.</summary>
    public Nfa(Node root, bool isReversed)
    {
        this.isReversed = isReversed;
        start = Build(root, Accept);
        reached = new ulong[states.Count];
    }

    /// <summary>The distinct characters and classes in the pattern.</summary>
    public List<Node> Tests { get; } = [];
    public bool HasAnchors { get; private set; }
    public int Start => start;

    /// <summary>The first construct that no automaton can match, as .NET names it, or null.</summary>
    public static string Obstacle(Node node)
    {
        string own = node switch
        {
            { Kind: NodeKind.Reference } => @"backreference (\ number)",
            { Kind: NodeKind.Look, Negative: false } =>
                "positive lookahead (?= pattern) or positive lookbehind (?<= pattern)",
            { Kind: NodeKind.Look } => "negative lookahead (?! pattern) or negative lookbehind (?<! pattern)",
            { Kind: NodeKind.Atomic } => "atomic subexpressions (?> pattern)",
            { Kind: NodeKind.Capture, Popped: >= 0 } =>
                "balancing group (?<name1-name2>subexpression) or (?'name1-name2' subexpression)",
            { Kind: NodeKind.IfCaptured } =>
                "captured group conditional (?( name ) yes-pattern | no-pattern ) or (?( number ) yes-pattern| "
                    + "no-pattern )",
            { Kind: NodeKind.IfMatches } => "test conditional (?( test-pattern ) yes-pattern | no-pattern )",
            { Kind: NodeKind.Anchor, Anchor: Anchor.SearchStart } => @"contiguous matches (\G)",
            _ => null,
        };
        foreach (var child in node.Children) own ??= Obstacle(child);
        return own;
    }

    public static int Size(Node node)
    {
        long size = node.Kind is NodeKind.Character or NodeKind.Set ? 1 : 0;
        foreach (var child in node.Children) size += Size(child);
        if (node.Kind == NodeKind.Repeat) size = Math.Max(size, 1) * Copies(node);
        return (int)Math.Min(size, int.MaxValue - 1);
    }

    public static Side SideOf(ReadOnlySpan<char> text, int index) =>
        (uint)index >= (uint)text.Length ? Side.Edge
            : index == text.Length - 1 && text[index] == '\n' ? Side.LastNewLine : SideOf(text[index]);

    public static Side SideOf(char c) =>
        c == '\n' ? Side.NewLine : !CharSet.IsWord(c) ? Side.Other : c < 0x80 ? Side.AsciiWord : Side.OtherWord;

    public static bool Passes(Node test, char c) => test.Set?.Contains(c) ?? c == test.Character;

    /// <summary>
    /// Moves threads over a character, or -1 at the edge of the text, and says whether one accepts before it. That ends
    /// the threads after it, unless the automaton is reversed. With a position, threads note the marks that they pass.
    /// </summary>
    public bool Step(
        List<(int State, Marks Marks)> threads, int c, Side behind, Side ahead, int position, out Marks accepted)
    {
        for (int i = threads.Count - 1; i >= 0; i--) pending.Add((threads[i].State, 0, threads[i].Marks));
        threads.Clear();
        (accepted, bool accepts) = (null, false);
        while (pending.Count > 0)
        {
            var (index, empty, marks) = pending[^1];
            pending.RemoveAt(pending.Count - 1);
            var state = states[index];
            ulong visit = state.Kind == Kind.Take ? 1 : 1UL << Math.Min(empty, DeepestRound);
            if ((reached[index] & visit) != 0) continue;
            reached[index] |= visit;
            touched.Add(index);
            switch (state.Kind)
            {
                case Kind.Accept:
                    (accepted, accepts) = (marks, true);
                    if (!isReversed) pending.Clear();
                    break;
                case Kind.Take when c >= 0 && Passes(state.Node, (char)c): threads.Add((state.Next, marks)); break;
                case Kind.Split:
                    pending.Add((state.Other, empty, marks));
                    pending.Add((state.Next, empty, marks));
                    break;
                case Kind.Anchor when Holds(
                    state.Node.Anchor, isReversed ? ahead : behind,
                    isReversed ? behind : ahead): pending.Add((state.Next, empty, marks)); break;
                case Kind.Mark:
                    pending.Add((state.Next, empty, position < 0 ? null : new(state.Other, position, marks))); break;
                case Kind.StartRound: pending.Add((state.Next, empty + 1, marks)); break;
                case Kind.EndRound:
                    pending.Add(empty > 0 ? (state.Other, empty - 1, marks) : (state.Next, 0, marks)); break;
            }
        }
        foreach (int index in touched) reached[index] = 0;
        touched.Clear();
        return accepts;
    }

    /// <summary>The marks of a match whose bounds are known.</summary>
    public Marks Trace(ReadOnlySpan<char> text, int from, int to)
    {
        List<(int, Marks)> threads = [(start, null)];
        Marks accepted = null;
        for (int at = from; at <= to; at++)
            Step(threads, at < to ? text[at] : -1, SideOf(text, at - 1), SideOf(text, at), at, out accepted);
        return accepted;
    }

    static bool Holds(Anchor anchor, Side before, Side after) => anchor switch
    {
        Anchor.TextStart => before == Side.Edge,
        Anchor.TextEnd => after == Side.Edge,
        Anchor.LastLineEnd => after is Side.Edge or Side.LastNewLine,
        Anchor.LineStart => before <= Side.LastNewLine,
        Anchor.LineEnd => after <= Side.LastNewLine,
        Anchor.Boundary or Anchor.NonBoundary =>
            before is Side.AsciiWord or Side.OtherWord != after is Side.AsciiWord
                or Side.OtherWord == (anchor == Anchor.Boundary),
        _ => before == Side.AsciiWord != (after == Side.AsciiWord) == (anchor == Anchor.AsciiBoundary),
    };

    static int Copies(Node repeat) => repeat.Most < int.MaxValue ? repeat.Most : Math.Max(repeat.Least, 1);

    int Add(State state)
    {
        states.Add(state);
        return states.Count - 1;
    }

    /// <summary>Gives the first state of a node that goes on to <paramref name="next"/>.</summary>
    int Build(Node node, int next)
    {
        var children = node.Children;
        switch (node.Kind)
        {
            case NodeKind.Character or NodeKind.Set:
                if (!Tests.Exists(test => test.Set == node.Set && test.Character == node.Character)) Tests.Add(node);
                return Add(new(Kind.Take, next) { Node = node });
            case NodeKind.Anchor:
                HasAnchors = true;
                return Add(new(Kind.Anchor, next) { Node = node });
            case NodeKind.Capture:
                return Add(
                    new(
                        Kind.Mark,
                        Build(
                            children[0],
                            Add(new(Kind.Mark, next) { Other = 2 * node.Group + 1 }))) { Other = 2 * node.Group });
            case NodeKind.Choice:
                int rest = Build(children[^1], next);
                for (int i = children.Count - 2; i >= 0; i--)
                    rest = Add(new(Kind.Split, Build(children[i], next)) { Other = rest });
                return rest;
            case NodeKind.Repeat:
                return BuildRepeat(node, next);
            default:
                for (int i = 0; i < children.Count; i++)
                    next = Build(children[isReversed ? i : children.Count - 1 - i], next);
                return next;
        }
    }

    /// <summary>
    /// From the last round back. Once there have been enough rounds, one that takes nothing ends the loop.
    /// </summary>
    int BuildRepeat(Node repeat, int exit)
    {
        State Optional(int round) =>
            repeat.Lazy ? new(Kind.Split, exit) { Other = round } : new(Kind.Split, round) { Other = exit };

        int loop = repeat.Most == int.MaxValue ? Add(default) : -1, next = loop < 0 ? exit : loop;
        for (int number = Copies(repeat); number > 0; number--)
        {
            int round = number < repeat.Least ? Build(repeat.Children[0], next)
                : Add(new(Kind.StartRound, Build(repeat.Children[0], Add(new(Kind.EndRound, next) { Other = exit }))));
            if (next == loop) states[loop] = Optional(round);
            next = number > repeat.Least ? Add(Optional(round)) : round;
        }
        return next;
    }
}
