using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Whet.Regexes;

/// <summary>A character class. Once it is sealed, ASCII is looked up in a bitmap.</summary>
internal sealed class CharSet
{
    const int AllCategories = (1 << 30) - 1;
    const int WordCategories = Categories.Letter | Categories.Digit | 1 << 5 | 1 << 18;

    /// <summary>The short names of the Unicode categories, in the order of UnicodeCategory.</summary>
    const string CategoryNames = "LuLlLtLmLoMnMcMeNdNlNoZsZlZpCcCfCsCoPcPdPsPePiPfPoSmScSkSoCn";

    readonly List<(char First, char Last)> ranges = [];
    int categories;
    bool spaces, nonSpaces;
    Outlook outlook;

    public bool Negated, IgnoresCase;
    public CharSet Subtracted;

    public static CharSet Any => field ??= new CharSet { Negated = true }.Seal();
    public static CharSet NotNewLine => field ??= new CharSet { Negated = true }.Add('\n', '\n').Seal();

    public static CharSet Of(char c, bool ignoreCase) => new CharSet { IgnoresCase = ignoreCase }.Add(c, c).Seal();

    /// <summary>For word boundaries, which also count the two zero-width joiners.</summary>
    public static bool IsWord(char c) =>
        c < 0x80
            ? char.IsAsciiLetterOrDigit(c) || c == '_'
            : Categories.Has(c, WordCategories) || c is '\u200C' or '\u200D';

    public Outlook Outlook => outlook;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool Contains(char c) => c < 0x80 ? outlook.Admits(c) : Evaluate(c);

    public CharSet Add(char first, char last)
    {
        ranges.Add((first, last));
        return this;
    }

    /// <summary>Adds \d, \s or \w, or with a capital their opposite. ECMAScript keeps them to ASCII.</summary>
    public CharSet AddShorthand(char letter, bool asciiOnly)
    {
        bool opposite = char.IsAsciiLetterUpper(letter);
        char kind = (char)(letter | 0x20);
        if (asciiOnly) AddRanges(kind == 'd' ? "09" : kind == 's' ? "\t\r  " : "09AZ__az\u0130\u0130", opposite);
        else if (kind != 's')
            categories |= (kind == 'd' ? Categories.Digit : WordCategories) ^ (opposite ? AllCategories : 0);
        else if (opposite) nonSpaces = true;
        else spaces = true;
        return this;
    }

    /// <summary>Adds a category or a block by name, if there is one.</summary>
    public bool TryAddProperty(string name, bool opposite)
    {
        int named = 0;
        for (int i = 0; i < 30 && name.Length is 1 or 2; i++)
        {
            if (CategoryNames.AsSpan(2 * i, 2).StartsWith(name.Text)) named |= 1 << i;
        }
        if (IgnoresCase && name is "Lu" or "Ll" or "Lt") named = 7;
        if (named != 0) categories |= opposite ? named ^ AllCategories : named;
        else if (UnicodeBlocks.Find(name) is string block) AddRanges(block, opposite);
        else return false;
        return true;
    }

    public CharSet Seal()
    {
        for (char c = '\0'; c < 64; c++)
        {
            outlook.Below64 |= (Evaluate(c) ? 1UL : 0) << c;
            outlook.Below128 |= (Evaluate((char)(c + 64)) ? 1UL : 0) << c;
        }
        // The Kelvin sign is a form of k, and in some cultures other letters are forms of i.
        outlook.Beyond = Negated || categories != 0 || spaces || nonSpaces
            || IgnoresCase && (InRanges('k') || InRanges('K') || InRanges('i') || InRanges('I'));
        foreach (var (_, last) in ranges) outlook.Beyond |= last >= 0x80;
        return this;
    }

    /// <summary>The bounds are pairs of first and last, in order.</summary>
    void AddRanges(string bounds, bool opposite)
    {
        int next = 0;
        for (int i = 0; i < bounds.Length; i += 2)
        {
            if (!opposite) Add(bounds[i], bounds[i + 1]);
            else if (bounds[i] > next) Add((char)next, (char)(bounds[i] - 1));
            next = bounds[i + 1] + 1;
        }
        if (opposite && next <= char.MaxValue) Add((char)next, char.MaxValue);
    }

    bool Evaluate(char c)
    {
        bool listed = InRanges(c) || categories != 0 && Categories.Has(c, categories)
            || (char.IsWhiteSpace(c) ? spaces : nonSpaces);
        if (!listed && IgnoresCase)
        {
            char lower = char.ToLowerInvariant(c), upper = char.ToUpperInvariant(lower);
            listed = InRanges(lower) || char.ToLowerInvariant(upper) == lower && InRanges(upper);
        }
        return listed != Negated && !(Subtracted?.Contains(c) ?? false);
    }

    bool InRanges(char c)
    {
        foreach (var (first, last) in ranges)
        {
            if (c >= first && c <= last) return true;
        }
        return false;
    }
}
