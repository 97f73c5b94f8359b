// Generated from templates/XmlValues.cs.in by tests/templates.rs.
using Whet.Xml;

namespace System.Xml.Linq;

public partial class XAttribute
{
    public static explicit operator string(XAttribute attribute) => attribute?.Value;
    public static explicit operator int(XAttribute attribute) =>
        Lexical.To<int>((attribute ?? throw new ArgumentNullException(nameof(attribute))).Value);
    public static explicit operator int?(XAttribute attribute) => attribute is null ? null : (int)attribute;
    public static explicit operator uint(XAttribute attribute) =>
        Lexical.To<uint>((attribute ?? throw new ArgumentNullException(nameof(attribute))).Value);
    public static explicit operator uint?(XAttribute attribute) => attribute is null ? null : (uint)attribute;
    public static explicit operator long(XAttribute attribute) =>
        Lexical.To<long>((attribute ?? throw new ArgumentNullException(nameof(attribute))).Value);
    public static explicit operator long?(XAttribute attribute) => attribute is null ? null : (long)attribute;
    public static explicit operator ulong(XAttribute attribute) =>
        Lexical.To<ulong>((attribute ?? throw new ArgumentNullException(nameof(attribute))).Value);
    public static explicit operator ulong?(XAttribute attribute) => attribute is null ? null : (ulong)attribute;
    public static explicit operator decimal(XAttribute attribute) =>
        Lexical.To<decimal>((attribute ?? throw new ArgumentNullException(nameof(attribute))).Value);
    public static explicit operator decimal?(XAttribute attribute) => attribute is null ? null : (decimal)attribute;
    public static explicit operator Guid(XAttribute attribute) =>
        Lexical.To<Guid>((attribute ?? throw new ArgumentNullException(nameof(attribute))).Value);
    public static explicit operator Guid?(XAttribute attribute) => attribute is null ? null : (Guid)attribute;
    public static explicit operator DateTimeOffset(XAttribute attribute) =>
        Lexical.To<DateTimeOffset>((attribute ?? throw new ArgumentNullException(nameof(attribute))).Value);
    public static explicit operator DateTimeOffset?(XAttribute attribute) =>
        attribute is null ? null : (DateTimeOffset)attribute;
    public static explicit operator float(XAttribute attribute) =>
        Lexical.ToReal<float>((attribute ?? throw new ArgumentNullException(nameof(attribute))).Value);
    public static explicit operator float?(XAttribute attribute) => attribute is null ? null : (float)attribute;
    public static explicit operator double(XAttribute attribute) =>
        Lexical.ToReal<double>((attribute ?? throw new ArgumentNullException(nameof(attribute))).Value);
    public static explicit operator double?(XAttribute attribute) => attribute is null ? null : (double)attribute;
    public static explicit operator bool(XAttribute attribute) =>
        Lexical.ToBoolean((attribute ?? throw new ArgumentNullException(nameof(attribute))).Value);
    public static explicit operator bool?(XAttribute attribute) => attribute is null ? null : (bool)attribute;
    public static explicit operator DateTime(XAttribute attribute) =>
        Lexical.ToDateTime((attribute ?? throw new ArgumentNullException(nameof(attribute))).Value);
    public static explicit operator DateTime?(XAttribute attribute) => attribute is null ? null : (DateTime)attribute;
    public static explicit operator TimeSpan(XAttribute attribute) =>
        Lexical.ToTimeSpan((attribute ?? throw new ArgumentNullException(nameof(attribute))).Value);
    public static explicit operator TimeSpan?(XAttribute attribute) => attribute is null ? null : (TimeSpan)attribute;
}
