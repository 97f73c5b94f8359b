using System.Globalization;
using System.Text;

namespace System.Net;

public readonly struct IPNetwork : IEquatable<IPNetwork>, ISpanFormattable, ISpanParsable<IPNetwork>
{
    readonly IPAddress first;

    public IPNetwork(IPAddress baseAddress, int prefixLength)
    {
        ArgumentNullException.ThrowIfNull(baseAddress);
        if (prefixLength < 0 || prefixLength > Width(baseAddress))
            throw new ArgumentOutOfRangeException(nameof(prefixLength));
        UInt128 bits = Prefix(baseAddress, prefixLength);
        (first, PrefixLength) = (bits == baseAddress.Bits ? baseAddress : new(bits, baseAddress.IsV6), prefixLength);
    }

    public IPAddress BaseAddress => first ?? IPAddress.Any;
    public int PrefixLength { get; }

    public bool Contains(IPAddress address)
    {
        ArgumentNullException.ThrowIfNull(address);
        if (!BaseAddress.IsV6 && address.IsIPv4MappedToIPv6) address = address.MapToIPv4();
        return address.IsV6 == BaseAddress.IsV6 && Prefix(address, PrefixLength) == BaseAddress.Bits;
    }

    public static IPNetwork Parse(string s) => Parse((s ?? throw new ArgumentNullException(nameof(s))).AsSpan());
    public static IPNetwork Parse(ReadOnlySpan<byte> utf8Text) => Parse(Encoding.UTF8.GetString(utf8Text));
    public static IPNetwork Parse(ReadOnlySpan<char> s) =>
        TryParse(s, out IPNetwork result) ? result : throw new FormatException("An invalid IP network was specified.");
    public static bool TryParse(string s, out IPNetwork result) => TryParse(s.AsSpan(), out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out IPNetwork result) =>
        TryParse(Encoding.UTF8.GetString(utf8Text), out result);

    public static bool TryParse(ReadOnlySpan<char> s, out IPNetwork result)
    {
        result = default;
        int slash = s.LastIndexOf('/');
        if (slash < 0 || !IPAddress.TryParse(s[..slash], out IPAddress address)) return false;
        if (!int.TryParse(s[(slash + 1)..], NumberStyles.None, null, out int length) || length > Width(address))
            return false;
        result = new(address, length);
        return true;
    }

    public bool TryFormat(Span<char> destination, out int charsWritten) =>
        (charsWritten = ToString() is var text && text.TryCopyTo(destination) ? text.Length : 0) > 0;
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten) =>
        Encoding.UTF8.TryGetBytes(ToString(), utf8Destination, out bytesWritten);

    public static bool operator ==(IPNetwork left, IPNetwork right) => left.Equals(right);
    public static bool operator !=(IPNetwork left, IPNetwork right) => !left.Equals(right);
    public bool Equals(IPNetwork other) => PrefixLength == other.PrefixLength && BaseAddress.Equals(other.BaseAddress);
    public override bool Equals(object obj) => obj is IPNetwork other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(BaseAddress, PrefixLength);
    public override string ToString() => $"{BaseAddress}/{PrefixLength}";

    string IFormattable.ToString(string format, IFormatProvider provider) => ToString();
    bool ISpanFormattable.TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format,
        IFormatProvider provider) =>
        TryFormat(destination, out charsWritten);
    static IPNetwork IParsable<IPNetwork>.Parse(string s, IFormatProvider provider) => Parse(s);
    static bool IParsable<IPNetwork>.TryParse(string s, IFormatProvider provider, out IPNetwork result) =>
        TryParse(s, out result);
    static IPNetwork ISpanParsable<IPNetwork>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s);
    static bool ISpanParsable<IPNetwork>.TryParse(
        ReadOnlySpan<char> s, IFormatProvider provider, out IPNetwork result) =>
        TryParse(s, out result);

    static int Width(IPAddress address) => address.IsV6 ? 128 : 32;

    static UInt128 Prefix(IPAddress address, int length) =>
        length == 0 ? 0 : address.Bits & UInt128.MaxValue << Width(address) - length;
}
