// Parses generated XML, well-formed and not, and edits and prints generated trees.
using System.Xml;
using System.Xml.Linq;

var probe = new Probe(args.Length > 0);
string Shown(string text) => text.Replace("\n", "\\n").Replace("\r", "\\r");

string Element(int depth)
{
    string tag = probe.Pick("a", "b", "p:c");
    string attributes = probe.Pick("", "", " x='1'", " y=\"&lt;&#10;\t'\"", " xmlns='urn:d'", " xmlns=''",
        " p:z='2' x=''", " xml:space='preserve'");
    if (depth == 0) attributes += " xmlns:p='urn:p'";
    if (probe.Below(4) == 0) return $"<{tag}{attributes}/>";
    string content = "";
    for (int count = probe.Below(4); count > 0; count--)
        content += depth < 3 && probe.Below(2) == 0 ? Element(depth + 1)
            : probe.Pick("text", " ", "\r\n  ", "&amp;&#x41;>", "<![CDATA[<&]]>", "<!-- note -->", "<?pi data?>");
    return $"<{tag}{attributes}>{content}</{tag}>";
}

string Document() =>
    probe.Pick("", "<?xml version='1.0' encoding='utf-8'?>\n", "<!--top--><!DOCTYPE a SYSTEM 'a.dtd'>") + Element(0);

probe.Group("documents", 600, () =>
{
    string text = Document();
    probe.Note("print " + Shown(text), () => Shown(XDocument.Parse(text).ToString()));
    probe.Note("parts " + Shown(text), () =>
    {
        XDocument document = XDocument.Parse(text, LoadOptions.PreserveWhitespace);
        XElement last = document.Descendants().Last();
        var saved = new StringWriter();
        document.Save(saved, SaveOptions.DisableFormatting);
        return Shown($"{document.Declaration} {last.Name} {last.Ancestors().Count()} {document.Root.Value} {last} "
            + $"{last.FirstAttribute} {saved}");
    });
    probe.Note("older " + Shown(text), () =>
    {
        var document = new XmlDocument();
        document.LoadXml(text.Replace(" SYSTEM 'a.dtd'", ""));
        XmlElement root = document.DocumentElement;
        var children = root.ChildNodes.Cast<XmlNode>()
            .Where(node => !string.IsNullOrWhiteSpace(node.Value ?? node.Name));
        return Shown($"{root.Name} {root.GetAttribute("x")} {root.Attributes.Count} "
            + $"{document.GetElementsByTagName("b").Count} {string.Join(",", children.Select(node => node.Name))}");
    });
});

probe.Group("damaged documents", 1200, () =>
{
    string text = Element(0);
    int at = probe.Below(text.Length);
    text = text.Remove(at, probe.Below(2)).Insert(at, probe.Pick("", "<", ">", "&", "'", "/", "1", " ", "<b>", "</a>"));
    probe.Note("damage " + Shown(text), () =>
    {
        try { return XElement.Parse(text).DescendantNodes().Count(); }
        catch (XmlException) { return "malformed"; }
    });
});

probe.Group("messages", 6, () =>
{
    foreach (string text in new[] { "", "x", "<a></b>", "<a>\n<b>", "<a/><b/>", "<a x='1' x='2'/>", "<a>&no;</a>",
        "<1/>", "<p:a/>", "<a x=1/>", "<a x='<'/>", "</a>", "<a>& </a>", "<abcd", "<a x/>", "<a>&#0;</a>" })
        probe.Note("message " + Shown(text), () => XDocument.Parse(text));
});

probe.Group("edits", 600, () =>
{
    XNamespace space = probe.Pick("", "urn:n");
    object Value() =>
        probe.Pick<object>(1.5, true, "a\"b", "", -2m, double.NaN, TimeSpan.FromSeconds(probe.Below(99999) / 4.0),
            new DateTime(2024, 2, 3, 4, 5, 6, 70, DateTimeKind.Utc));
    var root = new XElement(space + "root", new XAttribute("n", probe.Below(9)),
        Enumerable.Range(0, 3).Select(i => new XElement("item", Value(), null)));
    XElement item = root.Elements().ElementAt(probe.Below(3));
    Action[] edits =
    [
        () =>
            item.Remove(), () => item.ReplaceWith("text", new XComment("a--b")), () => item.AddBeforeSelf(item), () =>
                item.AddAfterSelf(Value(), Value()),
        () =>
            item.SetAttributeValue(space + "v", Value()), () => root.SetElementValue("item", null), () =>
                root.AddFirst(root), () => item.SetValue(Value()),
        () =>
            root.Descendants("item").Skip(1).Remove(), () => root.Add(new XAttribute("n", 0)), () =>
                item.ReplaceAll(new XAttribute("k", 1), item.Nodes()),
    ];
    int first = probe.Below(edits.Length), second = probe.Below(edits.Length);
    probe.Note($"edit {first} {second}", () =>
    {
        edits[first]();
        edits[second]();
        return Shown($"{root} {(int)root.Attribute("n")} {(bool?)root.Element("none")} "
            + $"{XNode.DeepEquals(root, new XElement(root))}");
    });
    var span = new XElement("span", TimeSpan.FromTicks((long)probe.Bits() >> 20));
    probe.Note("value", () => $"{span.Value} {(TimeSpan)span}");
});

/// <summary>
/// Draws inputs from a fixed sequence, and prints a digest of each group of results. With an argument, it draws more
/// and prints them all.
/// </summary>
class Probe(bool verbose)
{
    ulong state = 1, digest;

    public ulong Bits()
    {
        state = state * 6364136223846793005UL + 1442695040888963407UL;
        return (state ^ state >> 29) * 0xBF58476D1CE4E5B9UL;
    }

    public int Below(int limit) => (int)((Bits() >> 33) % (ulong)limit);

    public T Pick<T>(params T[] choices) => choices[Below(choices.Length)];

    public string Text(int most, params string[] pieces)
    {
        string text = "";
        for (int count = Below(most + 1); count > 0; count--) text += Pick(pieces);
        return text;
    }

    public void Note(string input, Func<object> compute)
    {
        string result;
        try { result = "" + compute(); }
        catch (Exception e) { result = e.GetType().Name + ": " + e.Message; }
        if (verbose) Console.WriteLine(input + " -> " + result);
        foreach (char c in result + "\n") digest = digest * 1099511628211UL + c;
    }

    public void Group(string name, int rounds, Action round)
    {
        (state, digest) = (1, 0);
        for (int i = 0; i < (verbose ? rounds : rounds / 6); i++) round();
        Console.WriteLine($"{name}: {digest:x16}");
    }
}
