using Whet;

namespace System;

public readonly struct Boolean : IAppendable, IComparable, IComparable<bool>, IEquatable<bool>, ISpanParsable<bool>,
    IConvertibleValue<bool>
{
    readonly bool self;

    public static readonly string TrueString = "True";
    public static readonly string FalseString = "False";

    public int CompareTo(bool value) => self == value ? 0 : self ? 1 : -1;
    public int CompareTo(object obj) =>
        obj is bool other ? CompareTo(other) : TextErrors.CompareWithOther(obj, "Boolean");
    public bool Equals(bool obj) => self == obj;
    public override bool Equals(object obj) => obj is bool other && self == other;
    public override int GetHashCode() => self ? 1 : 0;
    public TypeCode GetTypeCode() => TypeCode.Boolean;

    public override string ToString() => self ? "True" : "False";
    public string ToString(IFormatProvider provider) => ToString();
    public bool TryFormat(Span<char> destination, out int charsWritten) =>
        Formatting.TryCopy(ToString(), destination, out charsWritten);
    void IAppendable.AppendTo(ref TextBuffer text) => text.Append(ToString());
    void IAppendable.AppendTo(ref TextBuffer text, ReadOnlySpan<char> format, IFormatProvider provider) =>
        text.Append(ToString());

    public static bool Parse(string value)
    {
        ArgumentNullException.ThrowIfNull(value);
        return Parse(value.Text);
    }

    public static bool Parse(ReadOnlySpan<char> value) =>
        TryParse(value, out bool result)
            ? result
            : throw new FormatException(string.Concat("String '", value, "' was not recognized as a valid Boolean."));

    public static bool TryParse(string value, out bool result) => TryParse(value.AsSpan(), out result);

    public static bool TryParse(ReadOnlySpan<char> value, out bool result)
    {
        for (int before = -1; before != value.Length; value = value.Trim().Trim('\0')) before = value.Length;
        result = Ordinal.EqualIgnoringCase(value, "True");
        return result || Ordinal.EqualIgnoringCase(value, "False");
    }

    static bool IParsable<bool>.Parse(string s, IFormatProvider provider) => Parse(s);
    static bool IParsable<bool>.TryParse(string s, IFormatProvider provider, out bool result) =>
        TryParse(s, out result);
    static bool ISpanParsable<bool>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s);
    static bool ISpanParsable<bool>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out bool result) =>
        TryParse(s, out result);
}
