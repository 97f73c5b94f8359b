using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using Whet;
using Whet.Xml;

namespace System.Xml.Linq;

public abstract class XContainer : XNode
{
    /// <summary>It has no nodes, but is still written with an end tag.</summary>
    internal bool HasEmptyText;

    private protected XContainer() { }

    public XNode FirstNode { get; private set; }
    public XNode LastNode { get; private set; }

    public IEnumerable<XElement> Elements() => Nodes().OfType<XElement>();
    public IEnumerable<XElement> Elements(XName name) => Elements().Named(name);
    public XElement Element(XName name) => Elements(name).FirstOrDefault();
    public IEnumerable<XElement> Descendants() => DescendantNodes().OfType<XElement>();
    public IEnumerable<XElement> Descendants(XName name) => Descendants().Named(name);

    public IEnumerable<XNode> Nodes()
    {
        for (XNode node = FirstNode; node is not null; node = node.NextNode) yield return node;
    }

    public IEnumerable<XNode> DescendantNodes()
    {
        for (XNode node = FirstNode; node is not null; node = (node as XContainer)?.FirstNode ?? Following(node))
            yield return node;
    }

    public void Add(object content) => Insert(content, before: null, takesAttributes: true);
    public void Add(params object[] content) => Add((object)content);
    public void AddFirst(object content) => Insert(content, before: FirstNode, takesAttributes: false);
    public void AddFirst(params object[] content) => AddFirst((object)content);
    public void ReplaceNodes(params object[] content) => ReplaceNodes((object)content);

    public void ReplaceNodes(object content)
    {
        object[] items = [.. Flattened(content)];
        RemoveNodes();
        Add(items);
    }

    public void RemoveNodes()
    {
        while (FirstNode is not null) Unlink(FirstNode);
        HasEmptyText = false;
    }

    /// <summary>What already has a parent is copied. Anything that is no node becomes text.</summary>
    internal void Insert(object content, XNode before, bool takesAttributes)
    {
        foreach (object item in Flattened(content).ToArray())
        {
            if (item is XAttribute attribute && takesAttributes && this is XElement element)
                element.AddAttribute(attribute);
            else if (item is XAttribute or XDocument)
                throw new ArgumentException($"A node of type {((XObject)item).NodeType} cannot be added to content.");
            else if (item is XNode node)
                Link(Accepted(node.Container is null && node != Top ? node : node.Clone()), before);
            else InsertText(Lexical.Of(item), before);
        }
    }

    internal void InsertText(string text, XNode before)
    {
        if (text == "") HasEmptyText = true;
        else if ((before is null ? LastNode : before.PreviousNode) is XText { NodeType: XmlNodeType.Text } earlier)
            earlier.Value += ((XText)Accepted(new XText(text))).Value;
        else Link(Accepted(new XText(text)), before);
    }

    internal void Link(XNode node, XNode before)
    {
        (node.Container, node.PreviousNode, node.NextNode) =
            (this, before is null ? LastNode : before.PreviousNode, before);
        Join(node.PreviousNode, node);
        Join(node, before);
    }

    internal void Unlink(XNode node)
    {
        Join(node.PreviousNode, node.NextNode);
        (node.Container, node.PreviousNode, node.NextNode) = (null, null, null);
    }

    private protected virtual XNode Accepted(XNode node) => node;

    private protected static IEnumerable<object> Flattened(object content) => content switch
    {
        null => [],
        IEnumerable items and not string => items.Cast<object>().SelectMany(Flattened),
        _ => [content],
    };

    /// <summary>The whole of a document, with a declaration that names the writer's encoding.</summary>
    private protected void Write(TextWriter writer, SaveOptions options, string standalone)
    {
        ArgumentNullException.ThrowIfNull(writer);
        writer.Write(new XmlPrinter(options).Print(this, new("1.0", writer.Encoding.WebName, standalone)));
        writer.Flush();
    }

    /// <summary>The file is opened only once its text is known, so that an error does not damage it.</summary>
    private protected static void WriteFile(string fileName, Action<Stream> write)
    {
        var bytes = new MemoryStream();
        write(bytes);
        File.WriteAllBytes(fileName, bytes.ToArray());
    }

    void Join(XNode earlier, XNode later)
    {
        if (earlier is null) FirstNode = later;
        else earlier.NextNode = later;
        if (later is null) LastNode = earlier;
        else later.PreviousNode = earlier;
    }

    XNode Following(XNode node)
    {
        while (node is not null && node != this && node.NextNode is null) node = node.Container;
        return node == this ? null : node?.NextNode;
    }
}

public class XDocument : XContainer
{
    public XDocument() { }
    public XDocument(params object[] content) => Add(content);
    public XDocument(XDeclaration declaration, params object[] content) : this(content) => Declaration = declaration;
    public XDocument(XDocument other)
        : this(other.Declaration is null ? null : new XDeclaration(other.Declaration), other.Nodes()) { }

    public XDeclaration Declaration { get; set; }
    public XDocumentType DocumentType => Nodes().OfType<XDocumentType>().FirstOrDefault();
    public XElement Root => Elements().FirstOrDefault();
    public override XmlNodeType NodeType => XmlNodeType.Document;

    public static XDocument Parse(string text) => Parse(text, LoadOptions.None);
    public static XDocument Parse(string text, LoadOptions options) => new XmlParser(text, options).Parse();
    public static XDocument Load(string uri) => Load(uri, LoadOptions.None);
    public static XDocument Load(string uri, LoadOptions options) =>
        Parse(Lexical.Decoded(File.ReadAllBytes(uri)), options);
    public static XDocument Load(TextReader textReader, LoadOptions options = default) =>
        Parse(textReader.ReadToEnd(), options);

    public static XDocument Load(Stream stream, LoadOptions options = default)
    {
        var bytes = new MemoryStream();
        Argument.Required(stream, "input").CopyTo(bytes);
        return Parse(Lexical.Decoded(bytes.ToArray()), options);
    }

    public void Save(string fileName, SaveOptions options = default) =>
        WriteFile(fileName, stream => Save(stream, options));

    public void Save(Stream stream, SaveOptions options = default) =>
        Save(new StreamWriter(stream, Declaration?.Encoding is { } name ? Encoding.GetEncoding(name) : Encoding.UTF8),
            options);

    public void Save(TextWriter textWriter, SaveOptions options = default)
    {
        if (Root is null)
            throw new InvalidOperationException(
                "Token EndDocument in state Document would result in an invalid XML document.");
        Write(textWriter, options, Declaration?.Standalone is "yes" or "no" ? Declaration.Standalone : null);
    }

    internal override XNode Clone() => new XDocument(this);

    private protected override XNode Accepted(XNode node) => node switch
    {
        XText text when !string.IsNullOrWhiteSpace(text.Value) =>
            throw new ArgumentException("Non-whitespace characters cannot be added to content."),
        XElement when Root is not null =>
            throw new InvalidOperationException("This operation would create an incorrectly structured document."),
        _ => node,
    };
}
