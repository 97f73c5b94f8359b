using System;
using System.Text.RegularExpressions;

namespace Whet.Regexes;

/// <summary>The tokens of a pattern: numbers, names, escapes and character classes.</summary>
internal class PatternReader(string pattern, RegexOptions options)
{
    protected const int DeepestNesting = 2000;

    protected RegexOptions Options = options;

    public int At;

    public int Left => pattern.Length - At;
    public char Next => Peek(0);

    public char Peek(int ahead) => ahead < Left ? pattern[At + ahead] : '\0';

    public bool Take(char c)
    {
        if (Left == 0 || Next != c) return false;
        At++;
        return true;
    }

    public int ReadNumber()
    {
        long number = 0;
        while (char.IsAsciiDigit(Next))
        {
            number = number * 10 + pattern[At++] - '0';
            if (number > int.MaxValue)
            {
                throw Error(
                    RegexParseError.QuantifierOrCaptureGroupOutOfRange,
                    "Quantifier and capture group numbers must be less than or equal to Int32.MaxValue.");
            }
        }
        return (int)number;
    }

    public string ReadName()
    {
        int start = At;
        while (CharSet.IsWord(Next)) At++;
        return pattern[start..At];
    }

    /// <summary>Reads what follows a backslash as one character.</summary>
    public char ReadEscape()
    {
        char c = pattern[At++];
        switch (c)
        {
            case >= '0' and <= '7':
                int code = c - '0';
                for (int more = 2; more > 0 && Next is >= '0' and <= '7'
                    && !(Has(RegexOptions.ECMAScript) && code >= 0x20); more--)
                    code = code * 8 + pattern[At++] - '0';
                return (char)(code & 0xFF);
            case 'x': return ReadHex(2);
            case 'u': return ReadHex(4);
            case 'c':
                if (Left == 0) throw Error(RegexParseError.MissingControlCharacter, "Missing control character.");
                char letter = pattern[At++];
                if (char.IsAsciiLetterLower(letter) || letter is >= '@' and <= '_') return (char)(letter & 0x1F);
                throw Error(RegexParseError.UnrecognizedControlCharacter, "Unrecognized control character.");
        }
        int named = "abefnrtv".IndexOf(c);
        if (named >= 0) return "\a\b\e\f\n\r\t\v"[named];
        return Has(RegexOptions.ECMAScript) || !CharSet.IsWord(c)
            ? c
            : throw Error(RegexParseError.UnrecognizedEscape, $@"Unrecognized escape sequence \{c}.");
    }

    protected bool Has(RegexOptions option) => (Options & option) != 0;

    protected RegexParseException Error(RegexParseError error, string reason) =>
        new(error, At, $"Invalid pattern '{pattern}' at offset {At}. {reason}");

    protected CharSet NewSet() => new() { IgnoresCase = Has(RegexOptions.IgnoreCase) };

    protected static bool NamesClass(char escaped) => (escaped | 0x20) is 'd' or 's' or 'w' or 'p';

    /// <summary>Reads what follows the backslash of \d, \p{L} and their like.</summary>
    protected CharSet ReadNamedClass(CharSet set)
    {
        char letter = pattern[At++];
        if (letter is not ('p' or 'P')) return set.AddShorthand(letter, Has(RegexOptions.ECMAScript));
        const string Incomplete = @"Incomplete \p{X} character escape.";
        if (Left < 3) throw Error(RegexParseError.InvalidUnicodePropertyEscape, Incomplete);
        if (pattern[At++] != '{')
            throw Error(RegexParseError.MalformedUnicodePropertyEscape, @"Malformed \p{X} character escape.");
        string name = ReadName();
        while (Take('-')) name += "-" + ReadName();
        if (Left == 0 || pattern[At++] != '}') throw Error(RegexParseError.InvalidUnicodePropertyEscape, Incomplete);
        return set.TryAddProperty(name, letter == 'P')
            ? set
            : throw Error(RegexParseError.UnrecognizedUnicodeProperty, $"Unknown property '{name}'.");
    }

    /// <summary>Reads what follows an opening bracket.</summary>
    protected CharSet ReadClass(int depth = 0)
    {
        if (depth > DeepestNesting) throw Error(RegexParseError.Unknown, "Classes are nested too deeply.");
        var set = NewSet();
        set.Negated = Take('^');
        for (bool first = !(set.Negated && Has(RegexOptions.ECMAScript)); Left > 0; first = false)
        {
            if (!first && Take(']')) return set.Seal();
            if (!first && Next == '-' && Peek(1) == '[')
            {
                At += 2;
                set.Subtracted = ReadClass(depth + 1);
                if (Left > 0 && Next != ']')
                    throw Error(
                        RegexParseError.ExclusionGroupNotLast,
                        "A subtraction must be the last element in a character class.");
            }
            else if (Next == '\\' && NamesClass(Peek(1)))
            {
                At++;
                ReadNamedClass(set);
            }
            else
            {
                ReadRange(set);
            }
        }
        throw Error(RegexParseError.UnterminatedBracket, "Unterminated [] set.");
    }

    void ReadRange(CharSet set)
    {
        bool escapedDash = Next == '\\' && Peek(1) == '-';
        char first = ReadMember(), last = first;
        if (!escapedDash && Left >= 2 && Next == '-' && Peek(1) is not (']' or '['))
        {
            At++;
            if (Next == '\\' && NamesClass(Peek(1)))
            {
                At += 2;
                throw Error(
                    RegexParseError.ShorthandClassInCharacterRange,
                    $@"Cannot include class \{pattern[At - 1]} in character range.");
            }
            last = ReadMember();
            if (first > last) throw Error(RegexParseError.ReversedCharacterRange, "[x-y] range in reverse order.");
        }
        set.Add(first, last);
    }

    char ReadMember() => Left > 1 && Take('\\') ? ReadEscape() : pattern[At++];

    char ReadHex(int digits)
    {
        int code = 0;
        for (bool enough = Left >= digits; digits > 0; digits--)
        {
            int digit = enough ? IntegerParser.DigitValue(pattern[At++]) : 16;
            if (digit > 15)
                throw Error(
                    RegexParseError.InsufficientOrInvalidHexDigits, "Insufficient or invalid hexadecimal digits.");
            code = code * 16 + digit;
        }
        return (char)code;
    }
}
