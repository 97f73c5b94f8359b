// Generated from templates/XmlValues.cs.in by tests/templates.rs.
using Whet.Xml;

namespace System.Xml.Linq;

public partial class XElement
{
    public static explicit operator string(XElement element) => element?.Value;
    public static explicit operator int(XElement element) =>
        Lexical.To<int>((element ?? throw new ArgumentNullException(nameof(element))).Value);
    public static explicit operator int?(XElement element) => element is null ? null : (int)element;
    public static explicit operator uint(XElement element) =>
        Lexical.To<uint>((element ?? throw new ArgumentNullException(nameof(element))).Value);
    public static explicit operator uint?(XElement element) => element is null ? null : (uint)element;
    public static explicit operator long(XElement element) =>
        Lexical.To<long>((element ?? throw new ArgumentNullException(nameof(element))).Value);
    public static explicit operator long?(XElement element) => element is null ? null : (long)element;
    public static explicit operator ulong(XElement element) =>
        Lexical.To<ulong>((element ?? throw new ArgumentNullException(nameof(element))).Value);
    public static explicit operator ulong?(XElement element) => element is null ? null : (ulong)element;
    public static explicit operator decimal(XElement element) =>
        Lexical.To<decimal>((element ?? throw new ArgumentNullException(nameof(element))).Value);
    public static explicit operator decimal?(XElement element) => element is null ? null : (decimal)element;
    public static explicit operator Guid(XElement element) =>
        Lexical.To<Guid>((element ?? throw new ArgumentNullException(nameof(element))).Value);
    public static explicit operator Guid?(XElement element) => element is null ? null : (Guid)element;
    public static explicit operator DateTimeOffset(XElement element) =>
        Lexical.To<DateTimeOffset>((element ?? throw new ArgumentNullException(nameof(element))).Value);
    public static explicit operator DateTimeOffset?(XElement element) =>
        element is null ? null : (DateTimeOffset)element;
    public static explicit operator float(XElement element) =>
        Lexical.ToReal<float>((element ?? throw new ArgumentNullException(nameof(element))).Value);
    public static explicit operator float?(XElement element) => element is null ? null : (float)element;
    public static explicit operator double(XElement element) =>
        Lexical.ToReal<double>((element ?? throw new ArgumentNullException(nameof(element))).Value);
    public static explicit operator double?(XElement element) => element is null ? null : (double)element;
    public static explicit operator bool(XElement element) =>
        Lexical.ToBoolean((element ?? throw new ArgumentNullException(nameof(element))).Value);
    public static explicit operator bool?(XElement element) => element is null ? null : (bool)element;
    public static explicit operator DateTime(XElement element) =>
        Lexical.ToDateTime((element ?? throw new ArgumentNullException(nameof(element))).Value);
    public static explicit operator DateTime?(XElement element) => element is null ? null : (DateTime)element;
    public static explicit operator TimeSpan(XElement element) =>
        Lexical.ToTimeSpan((element ?? throw new ArgumentNullException(nameof(element))).Value);
    public static explicit operator TimeSpan?(XElement element) => element is null ? null : (TimeSpan)element;
}
