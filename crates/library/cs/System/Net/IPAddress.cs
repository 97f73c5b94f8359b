using System.Buffers.Binary;
using System.Globalization;
using System.Net.Sockets;
using System.Text;
using Whet.Net;

namespace System.Net;

public class IPAddress : ISpanFormattable, ISpanParsable<IPAddress>, IUtf8SpanFormattable, IUtf8SpanParsable<IPAddress>
{
    const ulong MappedPrefix = 0xFFFF_0000_0000;

    public static readonly IPAddress Any = new ReadOnlyIPAddress(0, false), IPv6Any = new ReadOnlyIPAddress(0, true);
    public static readonly IPAddress Loopback = new ReadOnlyIPAddress(0x7F000001, false);
    public static readonly IPAddress IPv6Loopback = new ReadOnlyIPAddress(1, true);
    public static readonly IPAddress Broadcast = new ReadOnlyIPAddress(uint.MaxValue, false);
    public static readonly IPAddress None = Broadcast, IPv6None = IPv6Any;

    uint scope;

    internal IPAddress(UInt128 bits, bool isV6) => (Bits, IsV6) = (bits, isV6);

    public IPAddress(long newAddress) => Bits = FromNetworkOrder(newAddress, nameof(newAddress));
    public IPAddress(byte[] address)
        : this(new ReadOnlySpan<byte>(address ?? throw new ArgumentNullException(nameof(address)))) { }
    public IPAddress(byte[] address, long scopeid)
        : this(new ReadOnlySpan<byte>(address ?? throw new ArgumentNullException(nameof(address))), scopeid) { }

    public IPAddress(ReadOnlySpan<byte> address)
    {
        if (address.Length is not (4 or 16)) throw new ArgumentException(Invalid, nameof(address));
        IsV6 = address.Length == 16;
        foreach (byte next in address) Bits = Bits << 8 | next;
    }

    public IPAddress(ReadOnlySpan<byte> address, long scopeid) : this(address)
    {
        if (!IsV6) throw new ArgumentException(Invalid, nameof(address));
        scope = Narrow(scopeid, nameof(scopeid));
    }

    static string Invalid => "An invalid IP address was specified.";

    /// <summary>The first byte is the highest.</summary>
    internal UInt128 Bits { get; private set; }
    internal bool IsV6 { get; }

    public AddressFamily AddressFamily => IsV6 ? AddressFamily.InterNetworkV6 : AddressFamily.InterNetwork;
    public bool IsIPv6Multicast => Bits >> 120 == 0xFF;
    public bool IsIPv6LinkLocal => Bits >> 118 == 0xFE80 >> 6;
    public bool IsIPv6SiteLocal => Bits >> 118 == 0xFEC0 >> 6;
    public bool IsIPv6Teredo => Bits >> 96 == 0x20010000;
    public bool IsIPv6UniqueLocal => Bits >> 121 == 0xFC >> 1;
    public bool IsIPv4MappedToIPv6 => Bits >> 32 == MappedPrefix >> 32;

    public long ScopeId
    {
        get => Only(IsV6).scope;
        set => Only(IsV6 && this is not ReadOnlyIPAddress).scope = Narrow(value, nameof(value));
    }

    [Obsolete("IPAddress.Address is address family dependent and has been deprecated. Use IPAddress.Equals to "
        + "perform comparisons instead.")]
    public long Address
    {
        get => BinaryPrimitives.ReverseEndianness((uint)Only(!IsV6).Bits);
        set => Only(!IsV6 && this is not ReadOnlyIPAddress).Bits = BinaryPrimitives.ReverseEndianness((uint)value);
    }

    public static IPAddress Parse(string ipString) =>
        Parse((ipString ?? throw new ArgumentNullException(nameof(ipString))).AsSpan());
    public static IPAddress Parse(ReadOnlySpan<byte> utf8Text) => Parse(Encoding.UTF8.GetString(utf8Text));
    public static IPAddress Parse(ReadOnlySpan<char> ipSpan) =>
        Read(ipSpan) ?? throw new FormatException(Invalid, new SocketException((int)SocketError.InvalidArgument));
    public static bool TryParse(string ipString, out IPAddress address) => TryParse(ipString.AsSpan(), out address);
    public static bool TryParse(ReadOnlySpan<char> ipSpan, out IPAddress address) =>
        (address = Read(ipSpan)) is not null;
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out IPAddress result) =>
        TryParse(Encoding.UTF8.GetString(utf8Text), out result);
    public static bool IsValid(ReadOnlySpan<char> ipSpan) => TryParse(ipSpan, out _);
    public static bool IsValidUtf8(ReadOnlySpan<byte> utf8Text) => TryParse(utf8Text, out _);

    public static bool IsLoopback(IPAddress address)
    {
        ArgumentNullException.ThrowIfNull(address);
        return address.IsV6
            ? address.Equals(IPv6Loopback) || address.Equals(Loopback.MapToIPv6()) : address.Bits >> 24 == 127;
    }

    public static short HostToNetworkOrder(short host) => BinaryPrimitives.ReverseEndianness(host);
    public static int HostToNetworkOrder(int host) => BinaryPrimitives.ReverseEndianness(host);
    public static long HostToNetworkOrder(long host) => BinaryPrimitives.ReverseEndianness(host);
    public static short NetworkToHostOrder(short network) => HostToNetworkOrder(network);
    public static int NetworkToHostOrder(int network) => HostToNetworkOrder(network);
    public static long NetworkToHostOrder(long network) => HostToNetworkOrder(network);

    public IPAddress MapToIPv4() => IsV6 ? new((uint)Bits, false) : this;
    public IPAddress MapToIPv6() => IsV6 ? this : new(Bits | MappedPrefix, true);

    public byte[] GetAddressBytes()
    {
        var bytes = new byte[IsV6 ? 16 : 4];
        for (int i = 0; i < bytes.Length; i++) bytes[^(i + 1)] = (byte)(Bits >> 8 * i);
        return bytes;
    }

    public bool TryWriteBytes(Span<byte> destination, out int bytesWritten) =>
        (bytesWritten = GetAddressBytes() is var bytes && bytes.AsSpan().TryCopyTo(destination) ? bytes.Length : 0) > 0;
    public bool TryFormat(Span<char> destination, out int charsWritten) =>
        (charsWritten = ToString() is var text && text.TryCopyTo(destination) ? text.Length : 0) > 0;
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten) =>
        Encoding.UTF8.TryGetBytes(ToString(), utf8Destination, out bytesWritten);

    public override bool Equals(object comparand) =>
        comparand is IPAddress other && (Bits, IsV6, scope) == (other.Bits, other.IsV6, other.scope);
    public override int GetHashCode() => HashCode.Combine(Bits, scope);
    public override string ToString() =>
        IsV6 ? AddressText.WriteV6(Bits) + (scope == 0 ? "" : "%" + scope) : AddressText.WriteV4((uint)Bits);

    string IFormattable.ToString(string format, IFormatProvider formatProvider) => ToString();
    bool ISpanFormattable.TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format,
        IFormatProvider provider) =>
        TryFormat(destination, out charsWritten);
    bool IUtf8SpanFormattable.TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format,
        IFormatProvider provider) =>
        TryFormat(utf8Destination, out bytesWritten);
    static IPAddress IParsable<IPAddress>.Parse(string s, IFormatProvider provider) => Parse(s);
    static bool IParsable<IPAddress>.TryParse(string s, IFormatProvider provider, out IPAddress result) =>
        TryParse(s, out result);
    static IPAddress ISpanParsable<IPAddress>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s);
    static bool ISpanParsable<IPAddress>.TryParse(
        ReadOnlySpan<char> s, IFormatProvider provider, out IPAddress result) =>
        TryParse(s, out result);
    static IPAddress IUtf8SpanParsable<IPAddress>.Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(utf8Text);
    static bool IUtf8SpanParsable<IPAddress>.TryParse(
        ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out IPAddress result) =>
        TryParse(utf8Text, out result);

    IPAddress Only(bool isSupported) =>
        isSupported ? this : throw new SocketException((int)SocketError.OperationNotSupported);

    static uint FromNetworkOrder(long value, string name) => BinaryPrimitives.ReverseEndianness(Narrow(value, name));

    static uint Narrow(long value, string name)
    {
        ArgumentOutOfRangeException.ThrowIfGreaterThan((ulong)value, uint.MaxValue, name);
        return (uint)value;
    }

    static IPAddress Read(ReadOnlySpan<char> text)
    {
        if (!text.Contains(':')) return AddressText.TryReadV4(text, out uint v4) ? new(v4, false) : null;
        if (text[0] == '[')
        {
            // A port may follow, and is ignored.
            int close = text.IndexOf(']');
            if (close < 0 || text[(close + 1)..] is var port && !(port.IsEmpty || IsPort(port))) return null;
            text = text[1..close];
        }
        int percent = text.IndexOf('%');
        if (!AddressText.TryReadV6(percent < 0 ? text : text[..percent], out UInt128 bits)) return null;
        var zone = percent < 0 ? "" : text[(percent + 1)..];
        return zone.ContainsAny("]/") ? null : new(bits, true) { scope = ScopeNamed(zone) };

        static bool IsPort(ReadOnlySpan<char> text) => text is [':', '0', 'x', .. var hex]
            ? !hex.ContainsAnyExcept("0123456789abcdefABCDEF")
            : text is [':', .. var digits] && !digits.ContainsAnyExcept("0123456789");
    }

    static uint ScopeNamed(ReadOnlySpan<char> zone) =>
        zone.Length is 0 or > 255 ? 0
        : uint.TryParse(zone, NumberStyles.None, CultureInfo.InvariantCulture, out uint number) ? number
        : SocketCalls.InterfaceIndex(ref SocketCalls.NameBuffer(zone.ToString())[0]);

    sealed class ReadOnlyIPAddress(UInt128 bits, bool isV6) : IPAddress(bits, isV6);
}
