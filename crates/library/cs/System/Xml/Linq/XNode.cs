using System.Collections.Generic;
using System.Linq;
using Whet.Xml;

namespace System.Xml.Linq;

[Flags]
public enum LoadOptions { None = 0, PreserveWhitespace = 1 }

[Flags]
public enum SaveOptions { None = 0, DisableFormatting = 1 }

public abstract class XObject
{
    internal XContainer Container;
    List<object> annotations;

    private protected XObject() { }

    public abstract XmlNodeType NodeType { get; }
    public XElement Parent => Container as XElement;
    public XDocument Document => Top as XDocument;

    internal XObject Top
    {
        get
        {
            XObject top = this;
            while (top.Container is not null) top = top.Container;
            return top;
        }
    }

    public void AddAnnotation(object annotation) =>
        (annotations ??= []).Add(annotation ?? throw new ArgumentNullException(nameof(annotation)));
    public T Annotation<T>() where T : class => Annotations<T>().FirstOrDefault();
    public IEnumerable<T> Annotations<T>() where T : class => annotations?.OfType<T>() ?? [];
    public void RemoveAnnotations<T>() where T : class => annotations?.RemoveAll(annotation => annotation is T);

    private protected XContainer Holder => Container ?? throw new InvalidOperationException("The parent is missing.");
}

public abstract class XNode : XObject
{
    private protected XNode() { }

    public XNode NextNode { get; internal set; }
    public XNode PreviousNode { get; internal set; }

    public IEnumerable<XElement> Ancestors() => Chain(Parent, element => element.Parent);
    public IEnumerable<XElement> Ancestors(XName name) => Ancestors().Named(name);
    public IEnumerable<XNode> NodesAfterSelf() => Chain(NextNode, node => node.NextNode);
    public IEnumerable<XNode> NodesBeforeSelf() => Container?.Nodes().TakeWhile(node => node != this) ?? [];
    public IEnumerable<XElement> ElementsAfterSelf() => NodesAfterSelf().OfType<XElement>();
    public IEnumerable<XElement> ElementsAfterSelf(XName name) => ElementsAfterSelf().Named(name);
    public IEnumerable<XElement> ElementsBeforeSelf() => NodesBeforeSelf().OfType<XElement>();
    public IEnumerable<XElement> ElementsBeforeSelf(XName name) => ElementsBeforeSelf().Named(name);

    public void AddAfterSelf(object content) => Holder.Insert(content, before: NextNode, takesAttributes: false);
    public void AddAfterSelf(params object[] content) => AddAfterSelf((object)content);
    public void AddBeforeSelf(object content) => Holder.Insert(content, before: this, takesAttributes: false);
    public void AddBeforeSelf(params object[] content) => AddBeforeSelf((object)content);
    public void ReplaceWith(params object[] content) => ReplaceWith((object)content);
    public void Remove() => Holder.Unlink(this);

    public void ReplaceWith(object content)
    {
        (XContainer holder, XNode next) = (Holder, NextNode);
        Remove();
        holder.Insert(content, before: next, takesAttributes: false);
    }

    public static bool DeepEquals(XNode n1, XNode n2) => n1?.NodeType == n2?.NodeType && n1?.Canonical == n2?.Canonical;
    public override string ToString() => ToString(SaveOptions.None);
    public string ToString(SaveOptions options) => new XmlPrinter(options).Print(this);

    string Canonical => ToString(SaveOptions.DisableFormatting);

    internal abstract XNode Clone();

    private protected static IEnumerable<T> Chain<T>(T first, Func<T, T> next) where T : class
    {
        for (T link = first; link is not null; link = next(link)) yield return link;
    }

    private protected static string Given(string value) => value ?? throw new ArgumentNullException(nameof(value));
}

public class XText(string value) : XNode
{
    public XText(XText other) : this(other.Value) { }

    public string Value { get; set => field = Given(value); } = Given(value);
    public override XmlNodeType NodeType => XmlNodeType.Text;

    internal override XNode Clone() => new XText(this);
}

public class XCData(string value) : XText(value)
{
    public XCData(XCData other) : this(other.Value) { }

    public override XmlNodeType NodeType => XmlNodeType.CDATA;

    internal override XNode Clone() => new XCData(this);
}

public class XComment(string value) : XNode
{
    public XComment(XComment other) : this(other.Value) { }

    public string Value { get; set => field = Given(value); } = Given(value);
    public override XmlNodeType NodeType => XmlNodeType.Comment;

    internal override XNode Clone() => new XComment(this);
}

public class XProcessingInstruction(string target, string data) : XNode
{
    public string Target { get; set => field = Lexical.CheckedName(value); } = Lexical.CheckedName(target);
    public string Data { get; set => field = Given(value); } = Given(data);
    public override XmlNodeType NodeType => XmlNodeType.ProcessingInstruction;

    internal override XNode Clone() => new XProcessingInstruction(Target, Data);
}

public class XDocumentType(string name, string publicId, string systemId, string internalSubset) : XNode
{
    public string Name { get; set; } = name;
    public string PublicId { get; set; } = publicId;
    public string SystemId { get; set; } = systemId;
    public string InternalSubset { get; set; } = internalSubset;
    public override XmlNodeType NodeType => XmlNodeType.DocumentType;

    internal override XNode Clone() => new XDocumentType(Name, PublicId, SystemId, InternalSubset);
}

public class XDeclaration(string version, string encoding, string standalone)
{
    public XDeclaration(XDeclaration other) : this(other.Version, other.Encoding, other.Standalone) { }

    public string Version { get; set; } = version;
    public string Encoding { get; set; } = encoding;
    public string Standalone { get; set; } = standalone;

    public override string ToString() =>
        $"<?xml{Part("version", Version)}{Part("encoding", Encoding)}{Part("standalone", Standalone)}?>";

    static string Part(string name, string value) => value is null ? "" : $" {name}=\"{value}\"";
}
