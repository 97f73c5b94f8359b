using System.Collections.Generic;

namespace Whet.Regexes;

internal enum NodeKind
{
    Character,
    Set,
    Anchor,
    Reference,
    Sequence,
    Choice,
    Repeat,
    Capture,
    Atomic,
    Look,

    /// <summary>Its children are what to match if the group has captured, and if it has not.</summary>
    IfCaptured,

    /// <summary>Its children are what to match if the test does, what to match if it does not, and the test.</summary>
    IfMatches,
}

internal enum Anchor
{
    TextStart, TextEnd, LastLineEnd, LineStart, LineEnd, SearchStart, Boundary, NonBoundary, AsciiBoundary,
    AsciiNonBoundary
}

/// <summary>A part of a parsed pattern. Each kind uses only some of the fields.</summary>
internal sealed class Node(NodeKind kind)
{
    public readonly NodeKind Kind = kind;
    public List<Node> Children = [];
    public char Character;
    public CharSet Set;
    public Anchor Anchor;
    public int Least, Most;

    /// <summary>
    /// The slot of the group that is captured or referred to, and of the one that a balancing group pops. -1 for none.
    /// </summary>
    public int Group = -1, Popped = -1;
    public bool Lazy, Behind, Negative, IgnoresCase, MatchesIfUnset;
}
