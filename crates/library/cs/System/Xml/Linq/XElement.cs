using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using Whet.Xml;

namespace System.Xml.Linq;

public partial class XElement : XContainer
{
    readonly List<XAttribute> attributes = [];

    public XElement(XName name) => Name = name;
    public XElement(XName name, object content) : this(name) => Add(content);
    public XElement(XName name, params object[] content) : this(name) => Add(content);

    public XElement(XElement other) : this((other ?? throw new ArgumentNullException(nameof(other))).Name)
    {
        // With a list of work, since a document may nest more deeply than calls can.
        for (Stack<(XElement Original, XElement Copy)> pending = new([(other, this)]); pending.TryPop(out var next);)
        {
            next.Copy.HasEmptyText = next.Original.HasEmptyText;
            foreach (XAttribute attribute in next.Original.attributes) next.Copy.AppendAttribute(new(attribute));
            foreach (XNode node in next.Original.Nodes())
            {
                next.Copy.Link(node is XElement { Name: var name } ? new XElement(name) : node.Clone(), before: null);
                if (node is XElement inner) pending.Push((inner, (XElement)next.Copy.LastNode));
            }
        }
    }

    public static IEnumerable<XElement> EmptySequence => [];
    public XName Name { get; set => field = value ?? throw new ArgumentNullException("name"); }
    public override XmlNodeType NodeType => XmlNodeType.Element;
    public bool HasAttributes => attributes.Count > 0;
    public bool HasElements => Elements().Any();
    public bool IsEmpty => FirstNode is null && !HasEmptyText;
    public XAttribute FirstAttribute => attributes.FirstOrDefault();
    public XAttribute LastAttribute => attributes.LastOrDefault();

    public string Value
    {
        get => string.Concat(DescendantNodes().OfType<XText>().Select(text => text.Value));
        set => ReplaceNodes(Given(value));
    }

    public static XElement Parse(string text) => Parse(text, LoadOptions.None);
    public static XElement Parse(string text, LoadOptions options) => RootOf(XDocument.Parse(text, options));
    public static XElement Load(string uri) => Load(uri, LoadOptions.None);
    public static XElement Load(string uri, LoadOptions options) => RootOf(XDocument.Load(uri, options));
    public static XElement Load(Stream stream, LoadOptions options = default) =>
        RootOf(XDocument.Load(stream, options));
    public static XElement Load(TextReader textReader, LoadOptions options = default) =>
        RootOf(XDocument.Load(textReader, options));
    public void Save(string fileName, SaveOptions options = default) =>
        WriteFile(fileName, stream => Save(stream, options));
    public void Save(Stream stream, SaveOptions options = default) =>
        Save(new StreamWriter(stream, Encoding.UTF8), options);
    public void Save(TextWriter textWriter, SaveOptions options = default) =>
        Write(textWriter, options, standalone: null);

    public XAttribute Attribute(XName name) => attributes.Find(attribute => attribute.Name == name);
    public IEnumerable<XAttribute> Attributes(XName name) => Attributes().Where(attribute => attribute.Name == name);
    public IEnumerable<XElement> AncestorsAndSelf() => Ancestors().Prepend(this);
    public IEnumerable<XElement> AncestorsAndSelf(XName name) => AncestorsAndSelf().Named(name);
    public IEnumerable<XElement> DescendantsAndSelf() => Descendants().Prepend(this);
    public IEnumerable<XElement> DescendantsAndSelf(XName name) => DescendantsAndSelf().Named(name);
    public IEnumerable<XNode> DescendantNodesAndSelf() => DescendantNodes().Prepend(this);

    public IEnumerable<XAttribute> Attributes()
    {
        for (int i = 0; i < attributes.Count; i++) yield return attributes[i];
    }

    public XNamespace GetDefaultNamespace() => GetNamespaceOfPrefix("");
    public XNamespace GetNamespaceOfPrefix(string prefix) =>
        InScope.FirstOrDefault(declared => declared.Prefix == prefix).Space ?? (prefix == "" ? XNamespace.None : null);
    public string GetPrefixOfNamespace(XNamespace ns) =>
        InScope.FirstOrDefault(declared => declared.Space == ns && declared.Prefix != "").Prefix;

    public void SetValue(object value) => Value = Lexical.Of(value);

    public void SetAttributeValue(XName name, object value)
    {
        if (value is null) Attribute(name)?.Remove();
        else if (Attribute(name) is { } present) present.SetValue(value);
        else AppendAttribute(new(name, value));
    }

    public void SetElementValue(XName name, object value)
    {
        if (value is null) Element(name)?.Remove();
        else if (Element(name) is { } present) present.SetValue(value);
        else Add(new XElement(name, Lexical.Of(value)));
    }

    public void RemoveAll() => ReplaceAll();
    public void RemoveAttributes() => ReplaceAttributes();

    public void ReplaceAll(params object[] content)
    {
        object[] items = [.. Flattened(content)];
        RemoveNodes();
        ReplaceAttributes(items);
    }

    public void ReplaceAttributes(params object[] content)
    {
        object[] items = [.. Flattened(content)];
        attributes.ForEach(attribute => attribute.Container = null);
        attributes.Clear();
        Add(items);
    }

    /// <summary>The namespaces that this element declares.</summary>
    internal IEnumerable<(string Prefix, XNamespace Space)> Declarations =>
        attributes.Where(attribute => attribute.IsNamespaceDeclaration)
            .Select(attribute => (attribute.DeclaredPrefix, XNamespace.Get(attribute.Value)));

    /// <summary>Innermost first.</summary>
    internal IEnumerable<(string Prefix, XNamespace Space)> InScope =>
        AncestorsAndSelf().SelectMany(element => element.Declarations)
        .Concat([(Prefix: "xml", Space: XNamespace.Xml), (Prefix: "xmlns", Space: XNamespace.Xmlns)])
            .DistinctBy(declared => declared.Prefix);

    internal void AddAttribute(XAttribute attribute)
    {
        if (Attribute(attribute.Name) is not null) throw new InvalidOperationException("Duplicate attribute.");
        AppendAttribute(attribute.Container is null ? attribute : new(attribute));
    }

    internal void AppendAttribute(XAttribute attribute)
    {
        attribute.Container = this;
        attributes.Add(attribute);
    }

    internal void RemoveAttribute(XAttribute attribute)
    {
        attribute.Container = null;
        attributes.Remove(attribute);
    }

    internal override XNode Clone() => new XElement(this);

    static XElement RootOf(XDocument document)
    {
        XElement root = document.Root;
        root.Remove();
        return root;
    }
}

public partial class XAttribute(XName name, object value) : XObject
{
    public XAttribute(XAttribute other) : this(other.Name, other.Value) { }

    public static IEnumerable<XAttribute> EmptySequence => [];
    public XName Name { get; } = name ?? throw new ArgumentNullException(nameof(name));
    public string Value { get; set => field = Lexical.Of(value); } = Lexical.Of(value);
    public override XmlNodeType NodeType => XmlNodeType.Attribute;
    public bool IsNamespaceDeclaration =>
        Name.Namespace == XNamespace.Xmlns || Name is { LocalName: "xmlns", NamespaceName: "" };
    public XAttribute NextAttribute => Parent?.Attributes().SkipWhile(other => other != this).ElementAtOrDefault(1);
    public XAttribute PreviousAttribute => Parent?.Attributes().TakeWhile(other => other != this).LastOrDefault();

    internal string DeclaredPrefix => Name.Namespace == XNamespace.Xmlns ? Name.LocalName : "";

    public void SetValue(object value) => Value = Lexical.Of(value);
    public void Remove() => ((XElement)Holder).RemoveAttribute(this);
    public override string ToString() => new XmlPrinter(default).Print(this);
}
