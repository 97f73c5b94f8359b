namespace System.Xml;

public enum XmlNodeType
{
    None, Element, Attribute, Text, CDATA, EntityReference, Entity, ProcessingInstruction, Comment, Document,
    DocumentType, DocumentFragment, Notation, Whitespace, SignificantWhitespace, EndElement, EndEntity, XmlDeclaration,
}

public class XmlException(string message, Exception innerException, int lineNumber, int linePosition)
    : SystemException((message ?? "An XML error has occurred.")
        + (lineNumber == 0 ? "" : $" Line {lineNumber}, position {linePosition}."), innerException)
{
    public XmlException() : this(null) { }
    public XmlException(string message) : this(message, null) { }
    public XmlException(string message, Exception innerException) : this(message, innerException, 0, 0) { }

    public int LineNumber => lineNumber;
    public int LinePosition => linePosition;
}
