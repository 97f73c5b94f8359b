using System;
using System.Collections.Generic;

namespace Xunit.Runner;

/// <summary>
/// The expressions of `dotnet test --filter`, such as `Category=Fast&amp;(Name~Parse|Lexer)`. Letter case does not
/// matter.
/// </summary>
internal sealed class Filter(string text)
{
    const StringComparison AnyCase = StringComparison.OrdinalIgnoreCase;

    int at;

    /// <summary>A filter that cannot be read ends the process, as wrong usage.</summary>
    public static Func<TestCase, bool> Parse(string text)
    {
        // Plain text may be copied from a failure, with its arguments in brackets.
        if (text.AsSpan().IndexOfAny("=~|&") < 0) return Condition(text);
        Filter filter = new(text);
        Func<TestCase, bool> result = filter.Any();
        if (filter.at < text.Length) filter.Refuse("`|` or `&`");
        return result;
    }

    Func<TestCase, bool> Any()
    {
        List<Func<TestCase, bool>> parts = [Every()];
        while (Eat('|')) parts.Add(Every());
        return test => parts.Exists(part => part(test));
    }

    Func<TestCase, bool> Every()
    {
        List<Func<TestCase, bool>> parts = [Operand()];
        while (Eat('&')) parts.Add(Operand());
        return test => parts.TrueForAll(part => part(test));
    }

    Func<TestCase, bool> Operand()
    {
        if (Eat('('))
        {
            Func<TestCase, bool> inner = Any();
            if (!Eat(')')) Refuse("`)`");
            return inner;
        }
        string written = "";
        for (; at < text.Length && !"|&()".Contains(text[at]); at++)
            written += text[text[at] == '\\' && at + 1 < text.Length ? ++at : at];
        if (written.Trim() == "") Refuse("a name or a condition");
        return Condition(written.Trim());
    }

    static Func<TestCase, bool> Condition(string written)
    {
        int sign = written.AsSpan().IndexOfAny('=', '~');
        if (sign < 0)
            return test => test.FullName.Contains(written, AnyCase) || test.DisplayName.Contains(written, AnyCase);
        string property = written[..sign].TrimEnd('!').Trim(), wanted = written[(sign + 1)..].Trim();
        bool isNegated = written[..sign].EndsWith('!'), isWhole = written[sign] == '=';
        return test =>
            isNegated
                != Values(test, property)
                    .Exists(value => isWhole ? wanted.Equals(value, AnyCase) : value.Contains(wanted, AnyCase));
    }

    static List<string> Values(TestCase test, string property) => property.ToLowerInvariant() switch
    {
        "fullyqualifiedname" => [test.FullName],
        "displayname" => [test.DisplayName],
        "classname" => [test.Class.FullName],
        "name" => [test.Method.Name],
        _ => test.Traits.FindAll(trait => property.Equals(trait.Name, AnyCase)).ConvertAll(trait => trait.Value ?? ""),
    };

    bool Eat(char symbol)
    {
        while (at < text.Length && text[at] == ' ') at++;
        bool isHere = at < text.Length && text[at] == symbol;
        if (isHere) at++;
        return isHere;
    }

    void Refuse(string expected)
    {
        Console.Error.WriteLine("error: the filter `" + text + "` needs " + expected + " at column " + (at + 1));
        Environment.Exit(2);
    }
}
