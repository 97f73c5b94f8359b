using System.Collections.Generic;
using System.Linq;

namespace System.Xml.Linq;

public static class Extensions
{
    public static IEnumerable<XAttribute> Attributes(this IEnumerable<XElement> source) =>
        source.SelectMany(each => each?.Attributes() ?? []);
    public static IEnumerable<XAttribute> Attributes(this IEnumerable<XElement> source, XName name) =>
        source.SelectMany(each => each?.Attributes(name) ?? []);
    public static IEnumerable<XElement> Elements<T>(this IEnumerable<T> source) where T : XContainer =>
        source.SelectMany(each => each?.Elements() ?? []);
    public static IEnumerable<XElement> Elements<T>(this IEnumerable<T> source, XName name) where T : XContainer =>
        source.SelectMany(each => each?.Elements(name) ?? []);
    public static IEnumerable<XElement> Descendants<T>(this IEnumerable<T> source) where T : XContainer =>
        source.SelectMany(each => each?.Descendants() ?? []);
    public static IEnumerable<XElement> Descendants<T>(this IEnumerable<T> source, XName name) where T : XContainer =>
        source.SelectMany(each => each?.Descendants(name) ?? []);
    public static IEnumerable<XElement> DescendantsAndSelf(this IEnumerable<XElement> source) =>
        source.SelectMany(each => each?.DescendantsAndSelf() ?? []);
    public static IEnumerable<XElement> DescendantsAndSelf(this IEnumerable<XElement> source, XName name) =>
        source.SelectMany(each => each?.DescendantsAndSelf(name) ?? []);
    public static IEnumerable<XElement> Ancestors<T>(this IEnumerable<T> source) where T : XNode =>
        source.SelectMany(each => each?.Ancestors() ?? []);
    public static IEnumerable<XElement> Ancestors<T>(this IEnumerable<T> source, XName name) where T : XNode =>
        source.SelectMany(each => each?.Ancestors(name) ?? []);
    public static IEnumerable<XElement> AncestorsAndSelf(this IEnumerable<XElement> source) =>
        source.SelectMany(each => each?.AncestorsAndSelf() ?? []);
    public static IEnumerable<XElement> AncestorsAndSelf(this IEnumerable<XElement> source, XName name) =>
        source.SelectMany(each => each?.AncestorsAndSelf(name) ?? []);
    public static IEnumerable<XNode> Nodes<T>(this IEnumerable<T> source) where T : XContainer =>
        source.SelectMany(each => each?.Nodes() ?? []);
    public static IEnumerable<XNode> DescendantNodes<T>(this IEnumerable<T> source) where T : XContainer =>
        source.SelectMany(each => each?.DescendantNodes() ?? []);
    public static void Remove(this IEnumerable<XAttribute> source) =>
        source.ToList().ForEach(attribute => attribute?.Remove());
    public static void Remove<T>(this IEnumerable<T> source) where T : XNode =>
        source.ToList().ForEach(node => node?.Remove());

    internal static IEnumerable<XElement> Named(this IEnumerable<XElement> source, XName name) =>
        source.Where(element => element.Name == name);
}
