using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Xml.Linq;

namespace Whet.Xml;

/// <summary>Writes a tree as text, without recursion. Indenting stops where an element's own text starts.</summary>
internal sealed class XmlPrinter(SaveOptions options)
{
    readonly StringBuilder text = new();
    readonly Stack<(string Tag, bool WasMixed, int OuterScope)> open = new();

    /// <summary>The declarations written on the open elements, outermost first.</summary>
    readonly List<(string Prefix, XNamespace Space)> scope =
        [("", XNamespace.None), ("xml", XNamespace.Xml), ("xmlns", XNamespace.Xmlns)];

    /// <summary>
    /// The declarations above what is printed. Their prefixes are kept, and declared again where needed.
    /// </summary>
    (string Prefix, XNamespace Space)[] inherited;
    bool isMixed;

    public string Print(XAttribute attribute)
    {
        inherited = attribute.Parent?.InScope.ToArray() ?? [];
        WriteAttribute(attribute);
        return text.ToString(1, text.Length - 1);
    }

    public string Print(XNode top, XDeclaration declaration = null)
    {
        inherited = top.Parent?.InScope.ToArray() ?? [];
        text.Append(declaration);
        for (XNode node = top; ; node = node.NextNode)
        {
            for (Start(node); node is XContainer { FirstNode: { } first }; Start(node)) node = first;
            for (End(node); node != top && node.NextNode is null; End(node)) node = node.Container;
            if (node == top) return text.ToString();
        }
    }

    void Start(XNode node)
    {
        isMixed |= node is XText;
        if (node is not XDocument) Indent();
        switch (node)
        {
            case XElement element: StartTag(element); break;
            case XCData data: text.Append($"<![CDATA[{data.Value.Replace("]]>", "]]]]><![CDATA[>")}]]>"); break;
            case XText plain: Escape(plain.Value, isAttribute: false); break;
            case XComment comment: text.Append($"<!--{Apart(comment.Value + "-")[..^1]}-->"); break;
            case XProcessingInstruction { Target: var target, Data: var data }:
                text.Append($"<?{target}{(data == "" ? "" : " ")}{data.Replace("?>", "? >")}?>");
                break;
            case XDocumentType type:
                text.Append("<!DOCTYPE " + type.Name)
                    .Append(type.PublicId is not null ? $" PUBLIC \"{type.PublicId}\" \"{type.SystemId}\""
                    : type.SystemId is not null ? $" SYSTEM \"{type.SystemId}\"" : " ");
                text.Append(type.InternalSubset is null ? ">" : $"[{type.InternalSubset}]>");
                break;
        }
    }

    static string Apart(string comment) => comment.Replace("--", "- -").Replace("--", "- -");

    void StartTag(XElement element)
    {
        int outer = scope.Count;
        scope.AddRange(element.Declarations);
        int written = scope.Count;
        open.Push((null, isMixed, outer));
        // White space around the root does not stop the indenting within it.
        isMixed &= open.Count > 1;
        string tag = Qualified(element.Name, isElement: true);
        open.Push(open.Pop() with { Tag = tag });
        text.Append('<').Append(tag);
        foreach (XAttribute attribute in element.Attributes()) WriteAttribute(attribute);
        foreach (var (prefix, space) in scope.Skip(written).Reverse())
            WriteAttribute(prefix == "" ? "xmlns" : "xmlns:" + prefix, space.NamespaceName);
        text.Append(element.IsEmpty ? " />" : ">");
    }

    void End(XNode node)
    {
        if (node is not XElement element) return;
        var (tag, wasMixed, outer) = open.Pop();
        if (element.FirstNode is not null) Indent();
        if (!element.IsEmpty) text.Append("</").Append(tag).Append('>');
        isMixed = wasMixed;
        scope.RemoveRange(outer, scope.Count - outer);
    }

    void WriteAttribute(XAttribute attribute) =>
        WriteAttribute(Qualified(attribute.Name, isElement: false), attribute.Value);

    void WriteAttribute(string name, string value)
    {
        text.Append(' ').Append(name).Append("=\"");
        Escape(value, isAttribute: true);
        text.Append('"');
    }

    /// <summary>Declares the namespace if no prefix in scope stands for it.</summary>
    string Qualified(XName name, bool isElement)
    {
        if (!isElement && name.Namespace == XNamespace.None) return name.LocalName;
        bool Suits((string Prefix, XNamespace Space) declared) =>
            declared.Space == name.Namespace && (isElement || declared.Prefix != "");
        string prefix = scope.FindLast(declared => Suits(declared) && Meaning(declared.Prefix) == name.Namespace)
            .Prefix;
        if (prefix is null)
        {
            prefix = Array.Find(inherited, it => Suits(it) && (it.Prefix == "" || Meaning(it.Prefix) is null)).Prefix
                ?? (isElement ? "" : Unused());
            if (open.TryPeek(out var own)
                && scope.FindLastIndex(declared => declared.Prefix == prefix) >= own.OuterScope)
                throw new System.Xml.XmlException(
                    $"The prefix '' cannot be redefined from '{name.Namespace}' to '{Meaning("")}' within the same "
                        + $"start element tag.");
            scope.Add((prefix, name.Namespace));
        }
        return prefix == "" ? name.LocalName : prefix + ":" + name.LocalName;
    }

    XNamespace Meaning(string prefix) => scope.FindLast(declared => declared.Prefix == prefix).Space;

    string Unused() =>
        Enumerable.InfiniteSequence(open.Count + scope.Skip(3).Count(declared => declared.Prefix != ""), 1)
            .Select(number => "p" + number).First(prefix => Meaning(prefix) is null);

    void Indent()
    {
        if (!isMixed && text.Length > 0 && !options.HasFlag(SaveOptions.DisableFormatting))
            text.AppendLine().Append(' ', 2 * open.Count);
    }

    void Escape(string value, bool isAttribute)
    {
        if (Surrogates.FirstLone(value) >= 0) throw new ArgumentException("The surrogate pair is invalid.");
        foreach (char c in isAttribute ? value : value.Replace("\r\n", "\n"))
        {
            if (!Lexical.IsAllowed(c)) throw new ArgumentException($"{Lexical.Described(c)} is an invalid character.");
            string replacement = c switch
            {
                '<' => "&lt;",
                '>' => "&gt;",
                '&' => "&amp;",
                '"' when isAttribute => "&quot;",
                < ' ' when isAttribute => $"&#x{(int)c:X};",
                '\r' or '\n' => Environment.NewLine,
                _ => null,
            };
            if (replacement is null) text.Append(c);
            else text.Append(replacement);
        }
    }
}
