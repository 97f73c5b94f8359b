using Whet;

namespace System;

public sealed class Version : ICloneable, IComparable, IComparable<Version>, IEquatable<Version>, ISpanFormattable,
    IUtf8SpanFormattable, IUtf8SpanParsable<Version>
{
    public Version() { }
    public Version(int major, int minor) => (Major, Minor) = (Part(major, nameof(major)), Part(minor, nameof(minor)));
    public Version(int major, int minor, int build) : this(major, minor) => Build = Part(build, nameof(build));
    public Version(int major, int minor, int build, int revision) : this(major, minor, build) =>
        Revision = Part(revision, nameof(revision));
    public Version(string version) => (Major, Minor, Build, Revision) = Parse(version).Parts;

    public int Major { get; }
    public int Minor { get; }
    public int Build { get; } = -1;
    public int Revision { get; } = -1;
    public short MajorRevision => (short)(Revision >> 16);
    public short MinorRevision => (short)Revision;

    (int, int, int, int) Parts => (Major, Minor, Build, Revision);
    int Count => Build < 0 ? 2 : Revision < 0 ? 3 : 4;

    public static bool operator ==(Version v1, Version v2) => v1 is null ? v2 is null : v1.Equals(v2);
    public static bool operator !=(Version v1, Version v2) => !(v1 == v2);
    public static bool operator <(Version v1, Version v2) => v2?.CompareTo(v1) > 0;
    public static bool operator >(Version v1, Version v2) => v2 < v1;
    public static bool operator <=(Version v1, Version v2) => !(v2 < v1);
    public static bool operator >=(Version v1, Version v2) => !(v1 < v2);

    public object Clone() => MemberwiseClone();
    public int CompareTo(Version value) => value is null ? 1 : Parts.CompareTo(value.Parts);
    public int CompareTo(object version) =>
        version is Version other ? CompareTo(other) : TextErrors.CompareWithOther(version, "Version");
    public bool Equals(Version obj) => CompareTo(obj) == 0;
    public override bool Equals(object obj) => Equals(obj as Version);
    public override int GetHashCode() => Major << 28 | (Minor & 0xFF) << 20 | (Build & 0xFF) << 12 | Revision & 0xFFF;
    public override string ToString() => ToString(Count);
    string IFormattable.ToString(string format, IFormatProvider provider) => ToString();
    public bool TryFormat(Span<char> destination, out int charsWritten) =>
        TryFormat(destination, Count, out charsWritten);
    public bool TryFormat(Span<char> destination, int fieldCount, out int charsWritten) =>
        Formatting.TryCopy(ToString(fieldCount), destination, out charsWritten);
    bool ISpanFormattable.TryFormat(Span<char> destination, out int written, ReadOnlySpan<char> format,
        IFormatProvider provider) => TryFormat(destination, out written);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten) =>
        TryFormat(utf8Destination, Count, out bytesWritten);
    public bool TryFormat(Span<byte> utf8Destination, int fieldCount, out int bytesWritten) =>
        Formatting.TryCopy(ToString(fieldCount), utf8Destination, out bytesWritten);
    bool IUtf8SpanFormattable.TryFormat(Span<byte> destination, out int written, ReadOnlySpan<char> format,
        IFormatProvider provider) => TryFormat(destination, out written);

    public string ToString(int fieldCount) => (uint)fieldCount <= Count
        ? Joining.JoinValues<int>(".", new[] { Major, Minor, Build, Revision }.AsSpan(0, fieldCount))
        : throw new ArgumentException($"Argument must be between 0 and {Count}.", nameof(fieldCount));

    public static Version Parse(string input) => Parse(Argument.Required(input).Text);
    public static Version Parse(ReadOnlySpan<byte> utf8Text) => Parse(Utf8.ToString(utf8Text));
    static Version IUtf8SpanParsable<Version>.Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        TryParse(utf8Text, out Version result) ? result
            : throw new FormatException("Input string was not in a correct format.");

    public static Version Parse(ReadOnlySpan<char> input)
    {
        string[] parts = input.ToString().Split('.');
        if (parts.Length is < 2 or > 4)
            Throw.Argument("Version string portion was too short or too long.", nameof(input));
        int At(int index) => Part(int.Parse(parts[index]), "input");
        return parts.Length == 2 ? new(At(0), At(1)) : parts.Length == 3 ? new(At(0), At(1), At(2))
            : new(At(0), At(1), At(2), At(3));
    }

    public static bool TryParse(string input, out Version result) => TryParse(input.AsSpan(), out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out Version result) =>
        TryParse(Utf8.ToString(utf8Text), out result);
    static bool IUtf8SpanParsable<Version>.TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider,
        out Version result) => TryParse(utf8Text, out result);

    public static bool TryParse(ReadOnlySpan<char> input, out Version result)
    {
        string[] parts = input.ToString().Split('.');
        result = parts.Length is >= 2 and <= 4
            && Array.TrueForAll(parts, part => int.TryParse(part, out int number) && number >= 0)
            ? Parse(input)
            : null;
        return result is not null;
    }

    static int Part(int value, string name)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(value, name);
        return value;
    }
}
