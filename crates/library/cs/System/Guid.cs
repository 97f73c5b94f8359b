using System.Buffers.Binary;
using System.Security.Cryptography;
using Whet;

namespace System;

public readonly struct Guid : IComparable, IComparable<Guid>, IEquatable<Guid>, ISpanFormattable, ISpanParsable<Guid>,
    IUtf8SpanFormattable, IUtf8SpanParsable<Guid>
{
    const string Dashed = "########-####-####-####-############";

    readonly uint a;
    readonly ushort b, c;

    /// <summary>The last eight bytes, in the order of their text.</summary>
    readonly uint d, e;

    public Guid(string g) => this = Parse(g ?? throw new ArgumentNullException(nameof(g)));
    public Guid(byte[] b) : this(new ReadOnlySpan<byte>(b ?? throw new ArgumentNullException(nameof(b)))) { }
    public Guid(ReadOnlySpan<byte> b) : this(b, false) { }
    public Guid(int a, short b, short c, byte[] d) : this((uint)a, (ushort)b, (ushort)c, Last(d)) { }
    public Guid(int a, short b, short c, byte d, byte e, byte f, byte g, byte h, byte i, byte j, byte k)
        : this(a, b, c, [d, e, f, g, h, i, j, k]) { }
    public Guid(uint a, ushort b, ushort c, byte d, byte e, byte f, byte g, byte h, byte i, byte j, byte k)
        : this((int)a, (short)b, (short)c, d, e, f, g, h, i, j, k) { }

    public Guid(ReadOnlySpan<byte> b, bool bigEndian)
    {
        if (b.Length != 16) Throw.Argument("Byte array for Guid must be exactly 16 bytes long.", nameof(b));
        this = Bytes.Read<Guid>(b, null).Ordered(bigEndian);
    }

    Guid(uint a, ushort b, ushort c, uint d, uint e) => (this.a, this.b, this.c, this.d, this.e) = (a, b, c, d, e);

    Guid(uint a, ushort b, ushort c, ulong last) : this(a, b, c, (uint)last, (uint)(last >> 32)) { }

    static ulong Last(byte[] d) => (d ?? throw new ArgumentNullException(nameof(d))).Length == 8
        ? BitConverter.ToUInt64(d)
        : throw new ArgumentException("Byte array for Guid must be exactly 8 bytes long.", nameof(d));

    public static readonly Guid Empty = default;
    public static Guid AllBitsSet => new(~0u, 0xFFFF, 0xFFFF, ~0u, ~0u);

    public int Version => c >> 12;
    public int Variant => (byte)d >> 4;

    UInt128 Number => new((ulong)a << 32 | (uint)b << 16 | c, BinaryPrimitives.ReverseEndianness((ulong)e << 32 | d));

    public static Guid NewGuid() => new Guid(RandomNumberGenerator.GetBytes(16)).WithVersion(4);
    public static Guid CreateVersion7() => CreateVersion7(DateTimeOffset.UtcNow);

    public static Guid CreateVersion7(DateTimeOffset timestamp)
    {
        long time = timestamp.ToUnixTimeMilliseconds();
        ArgumentOutOfRangeException.ThrowIfNegative(time, nameof(timestamp));
        var random = NewGuid();
        return new Guid((uint)(time >> 16), (ushort)time, random.c, random.d, random.e).WithVersion(7);
    }

    public byte[] ToByteArray() => ToByteArray(false);
    public bool TryWriteBytes(Span<byte> destination) => Bytes.TryWrite(destination, this);
    public bool TryWriteBytes(Span<byte> destination, bool bigEndian, out int bytesWritten) =>
        (bytesWritten = Ordered(bigEndian).TryWriteBytes(destination) ? 16 : 0) > 0;

    public byte[] ToByteArray(bool bigEndian)
    {
        var bytes = new byte[16];
        Ordered(bigEndian).TryWriteBytes(bytes);
        return bytes;
    }

    public static bool operator ==(Guid a, Guid b) => a.Number == b.Number;
    public static bool operator !=(Guid a, Guid b) => a.Number != b.Number;
    public static bool operator <(Guid left, Guid right) => left.Number < right.Number;
    public static bool operator <=(Guid left, Guid right) => left.Number <= right.Number;
    public static bool operator >(Guid left, Guid right) => left.Number > right.Number;
    public static bool operator >=(Guid left, Guid right) => left.Number >= right.Number;

    public int CompareTo(Guid value) => Number.CompareTo(value.Number);
    public int CompareTo(object value) =>
        value is Guid other ? CompareTo(other) : value is null ? 1
            : throw new ArgumentException("Object must be of type GUID.", nameof(value));
    public bool Equals(Guid g) => this == g;
    public override bool Equals(object o) => o is Guid other && this == other;
    public override int GetHashCode() => (int)(a ^ (b | (uint)c << 16) ^ d ^ e);

    public override string ToString() => ToString(null);
    public string ToString(string format, IFormatProvider provider) => ToString(format);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default) =>
        Formatting.TryCopy(ToString(format.ToString()), destination, out charsWritten);
    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TryFormat(destination, out written, format);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default) =>
        Formatting.TryCopy(ToString(format.ToString()), utf8Destination, out bytesWritten);
    bool IUtf8SpanFormattable.TryFormat(Span<byte> destination, out int written, ReadOnlySpan<char> format,
        IFormatProvider provider) => TryFormat(destination, out written, format);

    public string ToString(string format)
    {
        string layout = Layout(string.IsNullOrEmpty(format) ? "D" : format),
            text = Intrinsics.AllocateString(layout.Length);
        Span<byte> bytes = stackalloc byte[16];
        Span<char> digits = stackalloc char[32], written = text.Unfinished;
        Ordered(bigEndian: true).TryWriteBytes(bytes);
        BinaryText.WriteHex(bytes, ref digits[0], lowerCase: true);
        if ((object)layout == Dashed) MoveGroups(digits, written, addDashes: true);
        else for (int i = 0, count = 0; i < layout.Length; i++)
            written[i] = layout[i] == '#' ? digits[count++] : layout[i];
        return text;
    }

    public static Guid Parse(string input) => Parse((input ?? throw new ArgumentNullException(nameof(input))).Text);
    public static Guid Parse(ReadOnlySpan<char> input) => ParseExact(input, Guess(input.Trim()));
    public static Guid Parse(string s, IFormatProvider provider) => Parse(s);
    public static Guid Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s);
    public static Guid ParseExact(string input, string format) =>
        ParseExact(Argument.Chars(input), Argument.Chars(format));
    public static Guid ParseExact(ReadOnlySpan<char> input, ReadOnlySpan<char> format) =>
        Read(input, format, out var result) is string problem ? throw new FormatException(problem) : result;
    public static bool TryParse(string input, out Guid result) => TryParse(input.AsSpan(), out result);
    public static bool TryParse(ReadOnlySpan<char> input, out Guid result) =>
        TryParseExact(input, Guess(input.Trim()), out result);
    public static bool TryParse(string s, IFormatProvider provider, out Guid result) => TryParse(s, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out Guid result) =>
        TryParse(s, out result);
    public static Guid Parse(ReadOnlySpan<byte> utf8Text) => Parse(Utf8.ToString(utf8Text));
    public static Guid Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) => Parse(utf8Text);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out Guid result) =>
        TryParse(Utf8.ToString(utf8Text), out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out Guid result) =>
        TryParse(utf8Text, out result);

    public static bool TryParseExact(ReadOnlySpan<char> input, ReadOnlySpan<char> format, out Guid result)
    {
        result = default;
        return format.Length == 1 && "dnbpx".Contains((char)(format[0] | 0x20))
            && Read(input, format, out result) is null;
    }

    static string Guess(ReadOnlySpan<char> text) =>
        text.StartsWith('(') ? "P" : text.StartsWith('{') ? text.Contains('-') ? "B" : "X" : text.Contains('-') ? "D"
            : "N";

    /// <summary>The text of a format, with # for each digit.</summary>
    static string Layout(ReadOnlySpan<char> format) => (format.Length == 1 ? format[0] | 0x20 : 0) switch
    {
        'd' => Dashed,
        'n' => "################################",
        'b' => "{" + Dashed + "}",
        'p' => "(" + Dashed + ")",
        'x' => "{0x########,0x####,0x####,{0x##,0x##,0x##,0x##,0x##,0x##,0x##,0x##}}",
        _ =>
            throw new FormatException(
                """Format string can be only "D", "d", "N", "n", "P", "p", "B", "b", "X" or "x"."""),
    };

    /// <summary>Returns what is wrong with the text, or null.</summary>
    static string Read(ReadOnlySpan<char> text, ReadOnlySpan<char> format, out Guid result)
    {
        result = default;
        string layout = Layout(format);
        text = text.Trim();
        if (text.Length < 32) return "Unrecognized Guid format.";
        if (layout.Length > 38) return ReadFields(text, out result);
        if (text.Length != layout.Length)
            return "Guid should contain 32 digits with 4 dashes (xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx).";
        Span<char> digits = stackalloc char[32];
        Span<byte> bytes = stackalloc byte[16];
        bool isUsual = (object)layout == Dashed && (text[8], text[13], text[18], text[23]) == ('-', '-', '-', '-');
        if (isUsual) MoveGroups(text, digits, addDashes: false);
        for (int i = 0, count = 0; !isUsual && i < layout.Length; i++)
        {
            if (layout[i] == '#') digits[count++] = text[i];
            else if (text[i] != layout[i] && (text[i], layout[i]) != ('X', 'x'))
                return "Dashes are in the wrong position for GUID parsing.";
        }
        if (!BinaryText.TryReadHex(digits, bytes)) return "Guid string should only contain hexadecimal characters.";
        result = new Guid(bytes, bigEndian: true);
        return null;
    }

    /// <summary>In the X format a field may have fewer digits, and white space may stand anywhere.</summary>
    [Compact]
    static string ReadFields(ReadOnlySpan<char> text, out Guid result)
    {
        result = default;
        string rest = string.Concat(text.ToString().Split()), digits = "";
        foreach (string part in Layout("X").Replace("#,", "# ,").Replace("#}", "# }").Split(' '))
        {
            string marks = part.TrimEnd('#');
            if (!rest.StartsWith(marks, StringComparison.OrdinalIgnoreCase)) return "Expected 0x prefix.";
            rest = rest[marks.Length..];
            int width = part.Length - marks.Length, length = width == 0 ? rest.Length : rest.AsSpan().IndexOfAny(",}");
            if (length < Math.Min(width, 1) || rest[..length].TrimStart('0').Length > width)
                return "Could not find a comma, or the length between the previous token and the comma was zero.";
            digits += rest[..length].TrimStart('0').PadLeft(width, '0');
            rest = rest[length..];
        }
        return Read(digits, "N", out result);
    }

    /// <summary>Copies the 32 digits to or from the usual layout, four at a time.</summary>
    static void MoveGroups(ReadOnlySpan<char> source, Span<char> target, bool addDashes)
    {
        if (addDashes) target[8] = target[13] = target[18] = target[23] = '-';
        for (int group = 0; group < 8; group++)
        {
            int plain = 4 * group, dashed = plain + Math.Clamp(group - 1, 0, 4);
            source.Slice(addDashes ? plain : dashed, 4).CopyTo(target.Slice(addDashes ? dashed : plain));
        }
    }

    Guid Ordered(bool bigEndian) =>
        new(Bytes.Order(a, bigEndian), Bytes.Order(b, bigEndian), Bytes.Order(c, bigEndian), d, e);

    Guid WithVersion(int version) => new(a, b, (ushort)(c & 0xFFF | version << 12), d & ~0xC0u | 0x80, e);
}
