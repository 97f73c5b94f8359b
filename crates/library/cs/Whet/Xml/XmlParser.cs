using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;
using System.Xml;
using System.Xml.Linq;

namespace Whet.Xml;

/// <summary>Builds the tree of a document, without recursion. A document type is kept, but never acted on.</summary>
internal sealed class XmlParser(string s, LoadOptions options)
{
    readonly string text = (s ?? throw new ArgumentNullException(nameof(s))).Replace("\r\n", "\n").Replace('\r', '\n');
    readonly XDocument document = new();
    readonly Stack<Open> open = new();
    readonly Dictionary<string, XNamespace> prefixes =
        new() { [""] = XNamespace.None, ["xml"] = XNamespace.Xml, ["xmlns"] = XNamespace.Xmlns };
    int at;

    /// <summary>An element that awaits its end tag, and what the prefixes that it declares meant before.</summary>
    sealed record Open(XElement Element, string Tag, int Start, bool KeepsSpace, List<(string, XNamespace)> Hidden);

    XContainer Current => open.TryPeek(out Open innermost) ? innermost.Element : document;
    bool KeepsSpace =>
        open.TryPeek(out Open innermost) ? innermost.KeepsSpace : options.HasFlag(LoadOptions.PreserveWhitespace);
    bool IsAtEnd => at == text.Length;
    char Next => IsAtEnd ? throw Error("Unexpected end of file has occurred.") : text[at];

    public XDocument Parse()
    {
        if (text.StartsWith("<?xml ", StringComparison.Ordinal)) Declaration();
        while (!IsAtEnd)
        {
            if (!Take("<")) Text();
            else if (Take("/")) EndTag();
            else if (Take("!--")) Comment();
            else if (Take("?")) Instruction();
            else if (open.Count > 0 && Take("![CDATA[")) Current.Link(new XCData(Until("]]>", "CDATA")), null);
            else if (document.Root is null && Take("!DOCTYPE")) DocumentType();
            else StartTag();
        }
        if (open.Count > 0) throw Unclosed();
        return document.Root is null ? throw new XmlException("Root element is missing.") : document;
    }

    void Declaration()
    {
        Take("<?xml");
        var parts = Attributes("?");
        string Part(string name) => parts.Find(part => part.Name == name).Value;
        document.Declaration = new(Part("version")
            ?? throw Error("Syntax for an XML declaration is invalid."), Part("encoding"), Part("standalone"));
        Expect("?>");
    }

    void DocumentType()
    {
        SkipSpace();
        string name = Name();
        string publicId = SkipSpace() && Take("PUBLIC") ? Literal() : null;
        string systemId = publicId is not null || Take("SYSTEM") ? Literal() : null;
        SkipSpace();
        string subset = Take("[") ? Until("]", "DTD") : "";
        if (subset.Contains("<!ENTITY") || subset.Contains("<!ATTLIST"))
            throw new NotSupportedException("whet does not apply the declarations of a document type.");
        SkipSpace();
        Expect(">");
        document.Link(new XDocumentType(name, publicId, systemId, subset), null);
    }

    string Literal() => Until(OpeningQuote().ToString(), "DTD");

    void Comment()
    {
        string comment = Until("--", "Comment");
        if (!Take(">"))
            throw Error("An XML comment cannot contain '--', and '-' cannot be the last character.", at - 2);
        Current.Link(new XComment(comment), null);
    }

    void Instruction()
    {
        string target = Name();
        if (target == "xml")
        {
            throw Error("Unexpected XML declaration. The XML declaration must be the first node in the document, and "
                + "no "
                + "whitespace characters are allowed to appear before it.", at - target.Length);
        }
        if (!SkipSpace() && Next != '?') throw Error(Lexical.NameProblem(Next, isFirst: false));
        Current.Link(new XProcessingInstruction(target, Until("?>", "PI")), null);
    }

    void Text()
    {
        int start = at;
        SkipSpace();
        bool isBlank = IsAtEnd || Next == '<';
        if (open.Count == 0 && !isBlank) throw Error("Data at the root level is invalid.");
        at = start;
        string value = Characters('<');
        if (!isBlank || KeepsSpace) Current.Link(new XText(value), null);
    }

    void StartTag()
    {
        int start = at;
        if (IsAtEnd && open.Count == 0) throw Error("Data at the root level is invalid.", at - 1);
        if (open.Count == 0 && document.Root is not null) throw Error("There are multiple root elements.");
        string tag = Name();
        if (!Lexical.Spaces.Contains(Next) && Next is not ('/' or '>'))
            throw Error(Lexical.NameProblem(Next, isFirst: false));
        var attributes = Attributes("/>");
        List<(string, XNamespace)> hidden = [];
        foreach (var (name, value, _) in attributes)
        {
            if (name.Split(':') is not ["xmlns", .. var rest]) continue;
            string prefix = rest.FirstOrDefault("");
            hidden.Add((prefix, prefixes.GetValueOrDefault(prefix)));
            prefixes[prefix] = value;
        }
        var element = new XElement(Resolved(tag, start, prefixes[""]));
        HashSet<XName> seen = [];
        foreach (var (name, value, place) in attributes)
        {
            XName resolved = Resolved(name, place, XNamespace.None);
            element.AppendAttribute(seen.Add(resolved) ? new(resolved, value)
                : throw Error($"'{name}' is a duplicate attribute name.", place));
        }
        Current.Link(element, null);
        string space = element.Attribute(XNamespace.Xml + "space")?.Value.Trim();
        if (space is not (null or "preserve" or "default")) throw Error($"'{space}' is an invalid xml:space value.");
        open.Push(new(element, tag, start, space is null ? KeepsSpace
            : space == "preserve" || options.HasFlag(LoadOptions.PreserveWhitespace), hidden));
        if (Take("/")) Close();
        Expect(">");
    }

    void EndTag()
    {
        int start = at;
        if (!open.TryPeek(out Open innermost)) throw Error("Unexpected end tag.");
        if (Name() is var tag && tag != innermost.Tag)
        {
            var (line, column) = Place(innermost.Start);
            throw Error($"The '{innermost.Tag}' start tag on line {line} position {column} does not match the end tag "
                + $"of '{tag}'.", start);
        }
        SkipSpace();
        Expect(">");
        innermost.Element.HasEmptyText = innermost.Element.FirstNode is null;
        Close();
    }

    void Close()
    {
        foreach (var (prefix, space) in open.Pop().Hidden) prefixes[prefix] = space;
    }

    List<(string Name, string Value, int Place)> Attributes(string ends)
    {
        List<(string, string, int)> attributes = [];
        while (SkipSpace() is var isApart && !ends.Contains(Next))
        {
            if (!isApart) throw Error($"'{Token()}' is an unexpected token. Expecting whitespace.");
            (int place, string name) = (at, Name());
            SkipSpace();
            Expect("=");
            attributes.Add((name, Characters(OpeningQuote()), place));
            if (IsAtEnd) throw Error("There is an unclosed literal string.");
            at++;
        }
        return attributes;
    }

    char OpeningQuote()
    {
        SkipSpace();
        return Next is '"' or '\'' ? text[at++]
            : throw Error($"'{Token()}' is an unexpected token. The expected token is '\"' or '''.");
    }

    /// <summary>Text, or an attribute's value, with its references replaced.</summary>
    string Characters(char end)
    {
        var value = new StringBuilder();
        while (!IsAtEnd && Next != end)
        {
            if (Next == '<') throw Error($"{Lexical.Described('<')} is an invalid attribute character.");
            if (!Lexical.IsAllowed(Next)) throw Error($"{Lexical.Described(Next)} is an invalid character.");
            if (end == '<' && text.AsSpan(at).StartsWith("]]>")) throw Error("']]>' is not allowed in character data.");
            if (Take("&")) value.Append(Reference());
            else value.Append(text[at++] is var c && c is '\t' or '\n' && end != '<' ? ' ' : c);
        }
        return value.ToString();
    }

    string Reference()
    {
        if (Take("#")) return Numbered(Take("x"));
        if (IsAtEnd || !Lexical.StartsName(Next)) throw Error("An error occurred while parsing EntityName.");
        (int start, string name) = (at, Name());
        Expect(";");
        return name switch
        {
            "lt" => "<",
            "gt" => ">",
            "amp" => "&",
            "quot" => "\"",
            "apos" => "'",
            _ => throw Error($"Reference to undeclared entity '{name}'.", start),
        };
    }

    string Numbered(bool isHex)
    {
        int start = at;
        while (!IsAtEnd && (isHex ? char.IsAsciiHexDigit(Next) : char.IsAsciiDigit(Next))) at++;
        if (!int.TryParse(text[start..at], isHex ? NumberStyles.HexNumber : NumberStyles.None, null, out int code)
            || !Take(";"))
            throw Error($"Invalid syntax for a {(isHex ? "hexadecimal" : "decimal")} numeric entity reference.");
        return Rune.IsValid(code) && (code > char.MaxValue || Lexical.IsAllowed((char)code))
            ? char.ConvertFromUtf32(code)
            : throw Error($"{Lexical.Described((char)code)} is an invalid character.", start);
    }

    string Name()
    {
        int start = at;
        for (bool hasPrefix = false; ; hasPrefix = true)
        {
            if (!IsAtEnd && !Lexical.StartsName(Next)) throw Error(Lexical.NameProblem(Next, isFirst: true));
            while (!IsAtEnd && Lexical.ContinuesName(Next)) at++;
            if (IsAtEnd) throw Error("Unexpected end of file while parsing Name has occurred.");
            if (hasPrefix || !Take(":")) return text[start..at];
        }
    }

    XName Resolved(string name, int place, XNamespace unprefixed) =>
        name.Split(':') is not [var prefix, var local] ? unprefixed + name
        : (prefixes.GetValueOrDefault(prefix) ?? throw Error($"'{prefix}' is an undeclared prefix.", place)) + local;

    string Until(string end, string what)
    {
        int start = at, stop = text.IndexOf(end, at, StringComparison.Ordinal);
        if (stop < 0) throw Error($"Unexpected end of file while parsing {what} has occurred.", text.Length);
        at = stop + end.Length;
        return text[start..stop];
    }

    bool SkipSpace() => at < (at = text.Length - text.AsSpan(at).TrimStart(Lexical.Spaces).Length);

    bool Take(string token)
    {
        bool isNext = text.AsSpan(at).StartsWith(token);
        if (isNext) at += token.Length;
        return isNext;
    }

    void Expect(string token)
    {
        if (!Take(token)) throw Error($"'{Token()}' is an unexpected token. The expected token is '{token}'.");
    }

    string Token() =>
        Lexical.ContinuesName(Next) ? string.Concat(text.Skip(at).TakeWhile(Lexical.ContinuesName)) : Next.ToString();

    (int Line, int Column) Place(int offset) =>
        (text.AsSpan(0, offset).Count('\n') + 1, offset - text.AsSpan(0, offset).LastIndexOf('\n'));

    XmlException Unclosed() =>
        Error("Unexpected end of file has occurred. The following elements are not closed: "
            + string.Join(", ", open.Select(element => element.Tag)) + ".");

    XmlException Error(string message, int? offset = null)
    {
        var (line, column) = Place(offset ?? at);
        return new(message, null, line, column);
    }
}
