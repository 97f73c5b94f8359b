using System;
using System.Collections.Generic;
using System.Text.RegularExpressions;

namespace Whet.Regexes;

/// <summary>A replacement text, split at its substitutions such as $1 and ${name}.</summary>
internal sealed class Replacement
{
    const int Nothing = -1, Before = -2, After = -3, Input = -4;

    /// <summary>Literal text, and the slot of the group that follows it, or one of the constants.</summary>
    readonly List<(string Text, int Slot)> parts = [];

    public readonly string Source;

    public Replacement(string source, GroupTable groups)
    {
        Source = source;
        var reader = new PatternReader(source, RegexOptions.None);
        var literal = new TextBuffer(source.Length);
        while (reader.Left > 0)
        {
            char c = source[reader.At++];
            int after = reader.At, slot = c == '$' ? ReadSubstitution(reader, groups) : Nothing;
            if (slot == Nothing)
            {
                reader.At = after;
                if (c == '$') reader.Take('$');
                literal.Append(c);
                continue;
            }
            parts.Add((literal.Finish(), slot));
            literal.Length = 0;
        }
        parts.Add((literal.Finish(), Nothing));
    }

    public void Append(ref TextBuffer result, Match match)
    {
        foreach (var (text, slot) in parts)
        {
            result.Append(text);
            result.Append(slot switch
            {
                Nothing => default,
                Before => match.Text.AsSpan(0, match.Index),
                After => match.Text.AsSpan(match.Index + match.Length),
                Input => match.Text,
                _ => match.ValueOf(slot),
            });
        }
    }

    static int ReadSubstitution(PatternReader reader, GroupTable groups)
    {
        if (reader.Take('&')) return 0;
        if (reader.Take('`')) return Before;
        if (reader.Take('\'')) return After;
        if (reader.Take('_')) return Input;
        if (reader.Take('+')) return groups.Numbers.Length - 1;
        bool braced = reader.Take('{');
        int slot = char.IsAsciiDigit(reader.Next) ? groups.SlotOf(reader.ReadNumber())
            : braced ? groups.SlotOf(reader.ReadName()) : Nothing;
        return braced && !reader.Take('}') ? Nothing : slot;
    }
}
