using System.Buffers.Binary;
using System.Globalization;
using System.Net.Sockets;
using Whet.Net;

namespace System.Net;

public abstract class EndPoint
{
    public virtual AddressFamily AddressFamily => throw Missing("property");

    public virtual SocketAddress Serialize() => throw Missing("method");
    public virtual EndPoint Create(SocketAddress socketAddress) => throw Missing("method");

    static NotImplementedException Missing(string kind) => new($"This {kind} is not implemented by this class.");
}

public class IPEndPoint : EndPoint
{
    public const int MinPort = 0, MaxPort = 0xFFFF;

    public IPEndPoint(long address, int port) : this(new IPAddress(address), port) { }

    public IPEndPoint(IPAddress address, int port) =>
        (Address, Port) = (address ?? throw new ArgumentNullException(nameof(address)), Checked(port));

    public IPAddress Address { get; set => field = value ?? throw new ArgumentNullException(nameof(value)); }
    public int Port { get; set => field = Checked(value, nameof(value)); }
    public override AddressFamily AddressFamily => Address.AddressFamily;

    public static IPEndPoint Parse(string s) => Parse((s ?? throw new ArgumentNullException(nameof(s))).AsSpan());
    public static IPEndPoint Parse(ReadOnlySpan<char> s) =>
        TryParse(s, out IPEndPoint result) ? result : throw new FormatException("An invalid IPEndPoint was specified.");
    public static bool TryParse(string s, out IPEndPoint result) => TryParse(s.AsSpan(), out result);

    public static bool TryParse(ReadOnlySpan<char> s, out IPEndPoint result)
    {
        int colon = s.LastIndexOf(':');
        bool hasPort = colon > 0 && (s[colon - 1] == ']' || s.IndexOf(':') == colon);
        ushort port = 0;
        result = IPAddress.TryParse(hasPort ? s[..colon] : s, out IPAddress address)
            && (!hasPort || ushort.TryParse(s[(colon + 1)..], NumberStyles.None, null, out port))
                ? new(address, port) : null;
        return result is not null;
    }

    public override SocketAddress Serialize()
    {
        var address = new SocketAddress(AddressFamily);
        Span<byte> bytes = address.Buffer.Span;
        BinaryPrimitives.WriteUInt16BigEndian(bytes[2..], (ushort)Port);
        Address.TryWriteBytes(bytes[(Address.IsV6 ? 8 : 4)..], out _);
        if (Address.IsV6) BinaryPrimitives.WriteUInt32LittleEndian(bytes[24..], (uint)Address.ScopeId);
        return address;
    }

    public override EndPoint Create(SocketAddress socketAddress)
    {
        ArgumentNullException.ThrowIfNull(socketAddress);
        Span<byte> bytes = socketAddress.Buffer.Span[..socketAddress.Size];
        IPAddress address = (socketAddress.Family, bytes.Length) switch
        {
            (AddressFamily.InterNetwork, >= 8) => new(bytes[4..8]),
            (AddressFamily.InterNetworkV6, >= 28) => new(bytes[8..24]),
            _ => throw new ArgumentException($"The supplied {socketAddress.GetType()} is not an Internet address.",
            nameof(socketAddress)),
        };
        if (address.IsIPv6LinkLocal) address.ScopeId = BinaryPrimitives.ReadUInt32LittleEndian(bytes[24..]);
        return new IPEndPoint(address, BinaryPrimitives.ReadUInt16BigEndian(bytes[2..]));
    }

    public override bool Equals(object comparand) =>
        comparand is IPEndPoint other && Port == other.Port && Address.Equals(other.Address);
    public override int GetHashCode() => Address.GetHashCode() ^ Port;
    public override string ToString() => Address.IsV6 ? $"[{Address}]:{Port}" : $"{Address}:{Port}";

    internal static int Checked(int port, string name = "port") =>
        (uint)port <= MaxPort ? port : throw new ArgumentOutOfRangeException(name);
}

public class DnsEndPoint : EndPoint
{
    public DnsEndPoint(string host, int port) : this(host, port, AddressFamily.Unspecified) { }

    public DnsEndPoint(string host, int port, AddressFamily addressFamily)
    {
        ArgumentException.ThrowIfNullOrEmpty(host);
        ArgumentOutOfRangeException.ThrowIfLessThan(port, IPEndPoint.MinPort);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(port, IPEndPoint.MaxPort);
        if (addressFamily is not (AddressFamily.InterNetwork or AddressFamily.InterNetworkV6
            or AddressFamily.Unspecified))
            throw new ArgumentException("The specified value is not valid.", nameof(addressFamily));
        (Host, Port, AddressFamily) = (host, port, addressFamily);
    }

    public string Host { get; }
    public int Port { get; }
    public override AddressFamily AddressFamily { get; }

    public override bool Equals(object comparand) => comparand is DnsEndPoint other
        && (Port, AddressFamily) == (other.Port, other.AddressFamily)
            && Host.Equals(other.Host, StringComparison.OrdinalIgnoreCase);
    public override int GetHashCode() => HashCode.Combine(StringComparer.OrdinalIgnoreCase.GetHashCode(Host), Port);
    public override string ToString() => $"{AddressFamily}/{Host}:{Port}";
}

/// <summary>The first two bytes are the family, as .NET numbers it.</summary>
public class SocketAddress : IEquatable<SocketAddress>
{
    readonly byte[] bytes;

    public SocketAddress(AddressFamily family) : this(family, GetMaximumAddressSize(family)) { }

    public SocketAddress(AddressFamily family, int size)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(size, 2);
        (bytes, Size) = (new byte[size], size);
        BinaryPrimitives.WriteUInt16LittleEndian(bytes, (ushort)family);
    }

    /// <summary>The sender of a datagram may have no address at all.</summary>
    internal SocketAddress(ReadOnlySpan<byte> raw) : this(AddressFamily.Unix, Math.Max(raw.Length, 2)) =>
        raw.CopyTo(bytes);

    public AddressFamily Family => (AddressFamily)BinaryPrimitives.ReadUInt16LittleEndian(bytes);
    public Memory<byte> Buffer => bytes;

    public int Size
    {
        get;
        set => field = (uint)value <= bytes.Length ? value : throw new ArgumentOutOfRangeException(nameof(value));
    }

    public byte this[int offset] { get => Used[offset]; set => Used[offset] = value; }

    Span<byte> Used => bytes.AsSpan(0, Size);

    public static int GetMaximumAddressSize(AddressFamily addressFamily) => addressFamily switch
    {
        AddressFamily.InterNetwork => 16,
        AddressFamily.InterNetworkV6 => 28,
        AddressFamily.Unix => 110,
        _ => RawAddress.Capacity,
    };

    public bool Equals(SocketAddress comparand) => comparand is not null && Used.SequenceEqual(comparand.Used);
    public override bool Equals(object comparand) => Equals(comparand as SocketAddress);
    public override int GetHashCode() => Convert.ToHexString(Used).GetHashCode();
    public override string ToString() => $"{Family}:{Size}:{{{string.Join(',', Used[2..].ToArray())}}}";
}
