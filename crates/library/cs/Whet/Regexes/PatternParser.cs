using System;
using System.Collections.Generic;
using System.Text.RegularExpressions;

namespace Whet.Regexes;

/// <summary>
/// Parses a pattern by recursive descent. A reference may come before its group, so a first pass finds the groups.
/// </summary>
internal sealed class PatternParser(string pattern, RegexOptions options, GroupTable groups)
    : PatternReader(pattern, options)
{
    readonly List<int> numbered = [];
    readonly List<string> named = [];
    int unnamed, depth;

    public static Node Parse(string pattern, RegexOptions options, out GroupTable groups)
    {
        var survey = new PatternParser(pattern, options, null);
        survey.ReadAll();
        groups = new GroupTable(survey.unnamed, survey.numbered, survey.named);
        return new PatternParser(pattern, options, groups).ReadAll();
    }

    Node ReadAll()
    {
        var root = ReadChoice();
        return Take(')') ? throw Error(RegexParseError.InsufficientOpeningParentheses, "Too many )'s.") : root;
    }

    Node ReadChoice()
    {
        var choice = new Node(NodeKind.Choice);
        do choice.Children.Add(ReadSequence());
        while (Take('|'));
        return choice;
    }

    Node ReadSequence()
    {
        var sequence = new Node(NodeKind.Sequence);
        for (bool afterQuantifier = false; SkipComments() && Next is not ('|' or ')');)
        {
            if (AtQuantifier())
            {
                char quantifier = Next;
                At++;
                throw afterQuantifier
                    ? Error(RegexParseError.NestedQuantifiersNotParenthesized, $"Nested quantifier '{quantifier}'.")
                    : Error(RegexParseError.QuantifierAfterNothing, $"Quantifier '{quantifier}' following nothing.");
            }
            var atom = ReadAtom();
            afterQuantifier = atom is not null && SkipComments() && AtQuantifier();
            if (atom is not null) sequence.Children.Add(afterQuantifier ? ReadQuantifier(atom) : atom);
        }
        return sequence;
    }

    /// <summary>False at the end of the pattern.</summary>
    bool SkipComments()
    {
        while (true)
        {
            bool loose = Has(RegexOptions.IgnorePatternWhitespace);
            if (loose && Next is ' ' or '\t' or '\n' or '\f' or '\r')
            {
                At++;
            }
            else if (loose && Next == '#')
            {
                while (Left > 0 && Next != '\n') At++;
            }
            else if (Next == '(' && Peek(1) == '?' && Peek(2) == '#')
            {
                while (Left > 0 && Next != ')') At++;
                if (!Take(')')) throw Error(RegexParseError.UnterminatedComment, "Unterminated (?#...) comment.");
            }
            else
            {
                return Left > 0;
            }
        }
    }

    /// <summary>A brace is only a character unless a well-formed count follows it.</summary>
    bool AtQuantifier()
    {
        if (Next != '{') return Next is '*' or '+' or '?';
        int end = 1;
        while (char.IsAsciiDigit(Peek(end))) end++;
        if (end == 1) return false;
        if (Peek(end) == ',') end++;
        while (char.IsAsciiDigit(Peek(end))) end++;
        return Peek(end) == '}';
    }

    Node ReadQuantifier(Node atom)
    {
        var repeat = new Node(NodeKind.Repeat)
        {
            Children = [atom], Least = Next == '+' ? 1 : 0, Most = Next == '?' ? 1 : int.MaxValue,
        };
        if (Take('{'))
        {
            repeat.Least = ReadNumber();
            repeat.Most = !Take(',') ? repeat.Least : Next == '}' ? int.MaxValue : ReadNumber();
        }
        At++;
        repeat.Lazy = SkipComments() && Take('?');
        return repeat.Least <= repeat.Most
            ? repeat
            : throw Error(RegexParseError.ReversedQuantifierRange, "Illegal {x,y} with x > y.");
    }

    /// <summary>Null for a change of options.</summary>
    Node ReadAtom()
    {
        char c = Next;
        At++;
        return c switch
        {
            '(' => ReadGroup(),
            '[' => Of(ReadClass()),
            '.' => Of(Has(RegexOptions.Singleline) ? CharSet.Any : CharSet.NotNewLine),
            '^' => Of(Has(RegexOptions.Multiline) ? Anchor.LineStart : Anchor.TextStart),
            '$' => Of(Has(RegexOptions.Multiline) ? Anchor.LineEnd : Anchor.LastLineEnd),
            '\\' => ReadBackslash(),
            _ => Of(c),
        };
    }

    static Node Of(CharSet set) => new(NodeKind.Set) { Set = set };
    static Node Of(Anchor anchor) => new(NodeKind.Anchor) { Anchor = anchor };

    Node Of(char c) =>
        Has(RegexOptions.IgnoreCase) && char.ToUpperInvariant(c) != char.ToLowerInvariant(c)
            ? Of(CharSet.Of(char.ToLowerInvariant(c), true))
            : new(NodeKind.Character) { Character = c };

    Node ReadBackslash()
    {
        if (Left == 0) throw Error(RegexParseError.UnescapedEndingBackslash, @"Illegal \ at end of pattern.");
        if (NamesClass(Next)) return Of(ReadNamedClass(NewSet()).Seal());
        bool ascii = Has(RegexOptions.ECMAScript);
        if (Take('b')) return Of(ascii ? Anchor.AsciiBoundary : Anchor.Boundary);
        if (Take('B')) return Of(ascii ? Anchor.AsciiNonBoundary : Anchor.NonBoundary);
        if (Take('A')) return Of(Anchor.TextStart);
        if (Take('G')) return Of(Anchor.SearchStart);
        if (Take('Z')) return Of(Anchor.LastLineEnd);
        if (Take('z')) return Of(Anchor.TextEnd);

        int start = At;
        if (ReadReference() is >= 0 and int slot)
            return new(NodeKind.Reference)
            {
                Group = slot, IgnoresCase = Has(RegexOptions.IgnoreCase), MatchesIfUnset = ascii,
            };
        At = start;
        return Of(ReadEscape());
    }

    /// <summary>
    /// The slot that \1, \k&lt;name&gt; or \&lt;name&gt; refers to, or -1 if this is some other escape.
    /// </summary>
    int ReadReference()
    {
        if (Next is >= '1' and <= '9')
        {
            int number = ReadNumber();
            return number <= 9 && !Has(RegexOptions.ECMAScript) ? Existing(number.ToString()) : groups is null ? 0
                : groups.SlotOf(number);
        }
        if (Next == 'k' && (Left < 3 || Peek(1) is not ('<' or '\'')))
        {
            At += Left < 2 ? 0 : 2;
            throw Error(RegexParseError.MalformedNamedReference, @"Malformed \k<...> named back reference.");
        }
        Take('k');
        char close = Take('<') ? '>' : Take('\'') ? '\'' : '\0';
        string name = close == '\0' ? "" : ReadGroupName();
        return name != "" && Take(close) ? Existing(name) : -1;
    }

    string ReadGroupName() => char.IsAsciiDigit(Next) ? ReadNumber().ToString() : ReadName();

    int Existing(string name) => SlotOf(name) is >= 0 and int slot ? slot : throw (char.IsAsciiDigit(name[0])
        ? Error(RegexParseError.UndefinedNumberedReference, $"Reference to undefined group number {name}.")
        : Error(RegexParseError.UndefinedNamedReference, $"Reference to undefined group name '{name}'."));

    int SlotOf(string name) =>
        groups is null ? 0 : char.IsAsciiDigit(name[0]) ? groups.SlotOf(int.Parse(name)) : groups.SlotOf(name);

    Node ReadGroup(bool captures = true)
    {
        if (++depth > DeepestNesting) throw Error(RegexParseError.Unknown, "Groups are nested too deeply.");
        var outer = Options;
        var group = Next == '?' && Peek(1) != ')' ? ReadGroupKind()
            : captures && !Has(RegexOptions.ExplicitCapture) ? new Node(NodeKind.Capture) { Group = ++unnamed }
            : new Node(NodeKind.Sequence);
        if (group is not null)
        {
            var body = ReadChoice();
            if (!Take(')')) throw Error(RegexParseError.InsufficientClosingParentheses, "Not enough )'s.");
            if (group.Kind is NodeKind.IfCaptured or NodeKind.IfMatches) group.Children.InsertRange(0, Branches(body));
            else group.Children.Add(body);
            Options = outer;
        }
        depth--;
        return group;
    }

    List<Node> Branches(Node choice) => choice.Children.Count switch
    {
        1 => [choice.Children[0], new(NodeKind.Sequence)],
        2 => choice.Children,
        _ => throw Error(RegexParseError.AlternationHasTooManyConditions, "Too many | in (?()|)."),
    };

    /// <summary>Reads from the question mark to the start of the group's body. Null if it has none.</summary>
    Node ReadGroupKind()
    {
        At++;
        if (Take('>')) return new(NodeKind.Atomic);
        if (Take('(')) return ReadCondition();
        if (Take('\'')) return ReadNamedCapture('\'');
        bool behind = Take('<'), negative = Next == '!';
        if (Take('=') || Take('!')) return new(NodeKind.Look) { Behind = behind, Negative = negative };
        if (behind) return ReadNamedCapture('>');

        for (bool off = false; ; At++)
        {
            int flag = "imnsx".IndexOf((char)(Next | 0x20));
            var option = flag < 0 ? RegexOptions.None : (RegexOptions)(1 << (flag < 3 ? flag : flag + 1));
            if (Next is '-' or '+') off = Next == '-';
            else if (flag >= 0) Options = off ? Options & ~option : Options | option;
            else return Take(')') ? null : Take(':') ? new Node(NodeKind.Sequence) : throw Unrecognised();
        }
    }

    RegexParseException Unrecognised()
    {
        if (Left > 0) At++;
        return Error(RegexParseError.InvalidGroupingConstruct, "Unrecognized grouping construct.");
    }

    Node ReadNamedCapture(char close)
    {
        var capture = new Node(NodeKind.Capture);
        string name = ReadGroupName();
        CheckName(Left == 0 || Next == '-' || name != "" && Next == close);
        if (name == "0") throw Error(RegexParseError.CaptureGroupOfZero, "Capture number cannot be zero.");
        if (name != "")
        {
            if (char.IsAsciiDigit(name[0])) numbered.Add(int.Parse(name));
            else if (!named.Contains(name)) named.Add(name);
            capture.Group = SlotOf(name);
        }
        if (Left > 1 && Take('-'))
        {
            string popped = ReadGroupName();
            CheckName(popped != "");
            capture.Popped = Existing(popped);
            CheckName(Left == 0 || Next == close);
        }
        return Take(close) ? capture : throw Unrecognised();
    }

    void CheckName(bool valid)
    {
        if (!valid)
            throw Error(
                RegexParseError.CaptureGroupNameInvalid,
                "Invalid group name: Group names must begin with a word character.");
    }

    /// <summary>The condition is a group's number or name, or else a pattern to look ahead for.</summary>
    Node ReadCondition()
    {
        int start = At;
        string name = ReadGroupName();
        bool isNumber = name != "" && char.IsAsciiDigit(name[0]), closed = name != "" && Take(')');
        if (closed && SlotOf(name) >= 0) return new(NodeKind.IfCaptured) { Group = SlotOf(name) };
        if (isNumber && closed)
            throw Error(
                RegexParseError.AlternationHasUndefinedReference,
                $"Conditional alternation refers to an undefined group number {name}.");
        if (isNumber)
        {
            if (Left > 0) At++;
            throw Error(
                RegexParseError.AlternationHasMalformedReference,
                $"Conditional alternation is missing a closing parenthesis after the group number {name}.");
        }
        At = start - 1;
        if (Peek(1) == '?' && Peek(2) == '#')
            throw Error(RegexParseError.AlternationHasComment, "Alternation conditions cannot be comments.");
        if (Peek(1) == '?' && (Peek(2) == '\'' || Peek(2) == '<' && Peek(3) is not ('=' or '!')))
        {
            throw Error(
                RegexParseError.AlternationHasNamedCapture,
                "Alternation conditions do not capture and cannot be named.");
        }
        At = start;
        return new(NodeKind.IfMatches) { Children = [ReadGroup(captures: false) ?? throw Unrecognised()] };
    }
}
