using System;
using System.Collections.Generic;

namespace Whet.Regexes;

/// <summary>
/// Passes over text in which no match can start. It looks for a literal that every match holds, and goes back from
/// there over what may come before that. Then it looks for a character that a match can start with.
/// </summary>
internal sealed class Skipper
{
    readonly string literal = "";
    readonly Outlook beforeLiteral, first;

    /// <summary>The first characters, if they are few enough to scan for.</summary>
    readonly string few;

    /// <summary>
    /// A literal in the middle can spare a search that would time out on .NET, so a timeout rules those out.
    /// </summary>
    public Skipper(Node root, Outlook first, bool onlyPrefix)
    {
        List<Node> parts = [];
        Flatten(root, parts);
        Outlook before = default;
        for (int start = 0, end; start < parts.Count && !(onlyPrefix && before.HasCharacters); start = end)
        {
            var run = new TextBuffer(8);
            for (end = start; end < parts.Count && parts[end].Kind == NodeKind.Character; end++)
                run.Append(parts[end].Character);
            if (Rarity(run.Written) > Rarity(literal)) (literal, beforeLiteral) = (run.Finish(), before);
            for (end = Math.Max(end, start + 1); start < end; start++) before |= Taken(parts[start]);
        }

        this.first = first;
        if (first.Beyond || first.End
            || ulong.PopCount(first.Below64) + ulong.PopCount(first.Below128) > Scan.MostValues)
            return;
        for (char c = '\0'; c < 0x80; c++)
            if (first.Admits(c)) few += c;
    }

    public bool CanSkip => literal.Length > 0 || !first.End;

    /// <summary>
    /// The next place where a match may start, or -1. <paramref name="literalAt"/> starts at -1 for each search.
    /// </summary>
    public int Next(ReadOnlySpan<char> text, int start, ref int literalAt)
    {
        if (literal.Length > 0 && literalAt < start)
        {
            int offset = Ordinal.IndexOf(text.Slice(start), literal), earliest = start;
            if (offset < 0) return -1;
            start = literalAt = start + offset;
            while (start > earliest && beforeLiteral.Admits(text[start - 1])) start--;
        }
        if (first.Admits(text, start)) return start;
        if (few is not null)
            return Scan.IndexOfAny(text.Slice(start), few.Text) is >= 0 and int found ? start + found : -1;
        while (start < text.Length && !first.Admits(text[start])) start++;
        return start < text.Length || first.End ? start : -1;
    }

    /// <summary>The parts that every match has, in order.</summary>
    static void Flatten(Node node, List<Node> parts)
    {
        if (node.Kind is NodeKind.Sequence or NodeKind.Capture or NodeKind.Atomic
            || node is { Kind: NodeKind.Choice, Children.Count: 1 })
            foreach (var child in node.Children) Flatten(child, parts);
        else parts.Add(node);
    }

    /// <summary>A guess. Spaces are everywhere, and most signs are seldom seen.</summary>
    static int Rarity(ReadOnlySpan<char> text)
    {
        int rarity = 0;
        foreach (char c in text) rarity += c == ' ' ? 1 : char.IsAsciiLetterOrDigit(c) || c is '.' or ',' ? 2 : 5;
        return rarity;
    }

    static Outlook Taken(Node node)
    {
        if (node.Kind == NodeKind.Reference) return Outlook.Anything;
        var taken = node.Set?.Outlook ?? (node.Kind == NodeKind.Character ? Outlook.Of(node.Character) : default);
        for (int i = 0; node.Kind != NodeKind.Look && i < node.Children.Count; i++) taken |= Taken(node.Children[i]);
        return taken;
    }
}
