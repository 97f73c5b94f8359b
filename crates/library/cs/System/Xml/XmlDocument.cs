using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Xml.Linq;

namespace System.Xml;

/// <summary>
/// The older interface to a tree. Each node is a view of an XObject, which keeps it as an annotation.
/// </summary>
public abstract class XmlNode : IEnumerable
{
    internal readonly XObject Inner;

    private protected XmlNode(XObject inner, XmlDocument owner)
    {
        (Inner, OwnerDocument) = (inner, owner);
        inner.AddAnnotation(this);
    }

    public XmlDocument OwnerDocument { get; }
    public virtual XmlNodeType NodeType => Inner.NodeType;
    public virtual string LocalName => FullName?.LocalName ?? Name;
    public string NamespaceURI => FullName?.NamespaceName ?? "";

    public string Prefix => FullName is { NamespaceName: not "" } name
        && (Inner as XElement ?? Inner.Parent) is { } scope
        && (Inner is XAttribute || scope.GetDefaultNamespace() != name.Namespace)
            ? scope.GetPrefixOfNamespace(name.Namespace) ?? "" : "";

    public virtual string Name => Prefix == "" ? FullName.LocalName : Prefix + ":" + FullName.LocalName;
    public virtual string Value { get => null; set =>
        throw new InvalidOperationException($"Cannot set a value on node type '{NodeType}'."); }
    public virtual string InnerText { get => Value; set => Value = value; }
    public virtual string OuterXml => (Inner as XNode)?.ToString(SaveOptions.DisableFormatting) ?? Inner.ToString();
    public virtual XmlAttributeCollection Attributes => null;
    public string InnerXml => string.Concat(Children.Select(child => child.OuterXml));
    public XmlNodeList ChildNodes => new(Children);
    public bool HasChildNodes => FirstChild is not null;
    public XmlNode FirstChild => Children.FirstOrDefault();
    public XmlNode LastChild => View((Inner as XContainer)?.LastNode);
    public XmlNode ParentNode => Inner is XAttribute ? null : View(Inner.Container);
    public virtual XmlNode NextSibling => View((Inner as XNode)?.NextNode);
    public XmlNode PreviousSibling => View((Inner as XNode)?.PreviousNode);
    public XmlElement this[string name] => Children.OfType<XmlElement>().FirstOrDefault(child => child.Name == name);

    private protected virtual IEnumerable<XmlNode> Children => (Inner as XContainer)?.Nodes().Select(View) ?? [];

    XName FullName => (Inner as XElement)?.Name ?? (Inner as XAttribute)?.Name;

    public IEnumerator GetEnumerator() => Children.GetEnumerator();
    public XmlNode AppendChild(XmlNode newChild) => InsertBefore(newChild, null);
    public XmlNode PrependChild(XmlNode newChild) => InsertBefore(newChild, FirstChild);

    public virtual XmlNode InsertBefore(XmlNode newChild, XmlNode refChild)
    {
        if (Inner is not XContainer container || newChild.Inner is not XNode node || node == Inner.Top
            || Inner is XElement element && element.AncestorsAndSelf().Contains(node))
            throw new InvalidOperationException(
                "The specified node cannot be inserted as the valid child of this node, because the specified node is "
                    + "the wrong type.");
        if (refChild is not null && refChild.ParentNode != this)
            throw new ArgumentException("The reference node is not a child of this node.");
        if (newChild == refChild) return newChild;
        node.Container?.Unlink(node);
        container.Insert(node, refChild?.Inner as XNode, takesAttributes: false);
        return newChild;
    }

    public XmlNode RemoveChild(XmlNode oldChild)
    {
        if (oldChild.ParentNode != this)
            throw new ArgumentException("The node to be removed is not a child of this node.");
        ((XNode)oldChild.Inner).Remove();
        return oldChild;
    }

    private protected XmlNodeList Find(string name) =>
        new(((XContainer)Inner).Descendants().Select(View).Where(element => name == "*" || element.Name == name));

    internal XmlNode View(XObject inner)
    {
        XmlDocument owner = OwnerDocument ?? (XmlDocument)this;
        return inner?.Annotation<XmlNode>() ?? inner switch
        {
            XElement element => new XmlElement(element, owner),
            XAttribute attribute => new XmlAttribute(attribute, owner),
            XCData data => new XmlCDataSection(data, owner),
            XText text => new XmlText(text, owner),
            XComment comment => new XmlComment(comment, owner),
            null => null,
            _ => new Other(inner, owner),
        };
    }

    sealed class Other(XObject inner, XmlDocument owner) : XmlNode(inner, owner)
    {
        public override string Name => (Inner as XDocumentType)?.Name ?? ((XProcessingInstruction)Inner).Target;
        public override string Value => (Inner as XProcessingInstruction)?.Data;
    }
}

public class XmlDocument() : XmlNode(new XDocument(), null)
{
    XmlDeclaration declaration;

    public override string Name => "#document";
    public override string InnerText => DocumentElement?.InnerText ?? "";
    public override string OuterXml => InnerXml;
    public XmlElement DocumentElement => (XmlElement)View(Tree.Root);
    public bool PreserveWhitespace { get; set; }

    private protected override IEnumerable<XmlNode> Children =>
        declaration is null ? base.Children : base.Children.Prepend(declaration);

    XDocument Tree => (XDocument)Inner;
    LoadOptions Loading => PreserveWhitespace ? LoadOptions.PreserveWhitespace : LoadOptions.None;

    public void LoadXml(string xml) => Become(XDocument.Parse(xml, Loading));
    public void Load(string filename) => Become(XDocument.Load(filename, Loading));
    public void Load(Stream inStream) => Become(XDocument.Load(inStream, Loading));
    public void Load(TextReader txtReader) => Become(XDocument.Load(txtReader, Loading));
    public XmlNodeList GetElementsByTagName(string name) => Find(name);

    public XmlElement CreateElement(string name) => new(new(name), this);
    public XmlAttribute CreateAttribute(string name) => new(new(name, ""), this);
    public XmlText CreateTextNode(string text) => new(new(text ?? ""), this);
    public XmlCDataSection CreateCDataSection(string data) => new(new(data ?? ""), this);
    public XmlComment CreateComment(string data) => new(new(data ?? ""), this);

    void Become(XDocument loaded)
    {
        XNode[] nodes = [.. loaded.Nodes()];
        loaded.RemoveNodes();
        Tree.ReplaceNodes(nodes);
        declaration = loaded.Declaration is { } found ? new(found, this) : null;
    }
}

public class XmlDeclaration : XmlNode
{
    readonly XDeclaration declared;

    internal XmlDeclaration(XDeclaration declared, XmlDocument owner) : base(new XText(""), owner) =>
        this.declared = declared;

    public override XmlNodeType NodeType => XmlNodeType.XmlDeclaration;
    public override string Name => "xml";
    public override string Value => OuterXml["<?xml ".Length..^"?>".Length];
    public override string OuterXml => declared.ToString();
    public override XmlNode NextSibling => OwnerDocument.ChildNodes[1];
    public string Version => declared.Version;
    public string Encoding => declared.Encoding ?? "";
}

public class XmlElement : XmlNode
{
    internal XmlElement(XElement inner, XmlDocument owner) : base(inner, owner) { }

    public override string InnerText { get => Element.Value; set => Element.Value = value ?? ""; }
    public override XmlAttributeCollection Attributes => new(this);
    public bool HasAttributes => Element.HasAttributes;
    public bool IsEmpty => Element.IsEmpty;

    internal XElement Element => (XElement)Inner;

    public string GetAttribute(string name) => Attributes[name]?.Value ?? "";
    public bool HasAttribute(string name) => Attributes[name] is not null;
    public void SetAttribute(string name, string value) =>
        Element.SetAttributeValue((Attributes[name]?.Inner as XAttribute)?.Name ?? name, value ?? "");
    public void RemoveAttribute(string name) => (Attributes[name]?.Inner as XAttribute)?.Remove();
    public XmlNodeList GetElementsByTagName(string name) => Find(name);
}

public class XmlAttribute : XmlNode
{
    internal XmlAttribute(XAttribute inner, XmlDocument owner) : base(inner, owner) { }

    public override string Value { get => ((XAttribute)Inner).Value; set => ((XAttribute)Inner).Value = value ?? ""; }
    public XmlElement OwnerElement => (XmlElement)View(Inner.Parent);
}

public class XmlText : XmlNode
{
    internal XmlText(XText inner, XmlDocument owner) : base(inner, owner) { }

    public override string Name => "#text";
    public override string Value { get => ((XText)Inner).Value; set => ((XText)Inner).Value = value ?? ""; }
}

public class XmlCDataSection : XmlNode
{
    internal XmlCDataSection(XCData inner, XmlDocument owner) : base(inner, owner) { }

    public override string Name => "#cdata-section";
    public override string Value { get => ((XText)Inner).Value; set => ((XText)Inner).Value = value ?? ""; }
}

public class XmlComment : XmlNode
{
    internal XmlComment(XComment inner, XmlDocument owner) : base(inner, owner) { }

    public override string Name => "#comment";
    public override string Value { get => ((XComment)Inner).Value; set => ((XComment)Inner).Value = value ?? ""; }
}

/// <summary>It follows changes to the tree.</summary>
public class XmlNodeList : IEnumerable
{
    readonly IEnumerable<XmlNode> nodes;

    internal XmlNodeList(IEnumerable<XmlNode> nodes) => this.nodes = nodes;

    public int Count => nodes.Count();

    [Runtime.CompilerServices.IndexerName("ItemOf")]
    public XmlNode this[int i] => Item(i);

    public XmlNode Item(int index) => nodes.ElementAtOrDefault(index);
    public IEnumerator GetEnumerator() => nodes.GetEnumerator();
}

public sealed class XmlAttributeCollection : IEnumerable
{
    readonly XmlElement owner;

    internal XmlAttributeCollection(XmlElement owner) => this.owner = owner;

    public int Count => All.Count();
    public XmlAttribute this[int i] =>
        All.ElementAtOrDefault(i) ?? throw new IndexOutOfRangeException("The index being passed in is out of range.");
    public XmlAttribute this[string name] => All.FirstOrDefault(attribute => attribute.Name == name);

    IEnumerable<XmlAttribute> All => owner.Element.Attributes().Select(owner.View).Cast<XmlAttribute>();

    public XmlNode GetNamedItem(string name) => this[name];
    public IEnumerator GetEnumerator() => All.GetEnumerator();

    public XmlAttribute Append(XmlAttribute node)
    {
        owner.RemoveAttribute(node.Name);
        node.OwnerElement?.RemoveAttribute(node.Name);
        owner.Element.Add(node.Inner);
        return node;
    }
}
