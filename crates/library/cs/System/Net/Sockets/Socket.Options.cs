using Whet.Net;
using static System.Net.Sockets.SocketOptionName;

namespace System.Net.Sockets;

public class LingerOption(bool enable, int seconds)
{
    public bool Enabled { get; set; } = enable;
    public int LingerTime { get; set; } = seconds;

    public override bool Equals(object comparand) =>
        comparand is LingerOption other && (Enabled, LingerTime) == (other.Enabled, other.LingerTime);
    public override int GetHashCode() => HashCode.Combine(Enabled, LingerTime);
}

public class MulticastOption(IPAddress group)
{
    public MulticastOption(IPAddress group, IPAddress mcint) : this(group) => LocalAddress = mcint;
    public MulticastOption(IPAddress group, int interfaceIndex) : this(group) =>
        (LocalAddress, InterfaceIndex) = (null, interfaceIndex);

    public IPAddress Group { get; set; } = group ?? throw new ArgumentNullException(nameof(group));
    public IPAddress LocalAddress { get; set; } = IPAddress.Any;
    public int InterfaceIndex { get; set; }
}

public class IPv6MulticastOption(IPAddress group, long ifindex)
{
    public IPv6MulticastOption(IPAddress group) : this(group, 0) { }

    public IPAddress Group { get; set; } = group ?? throw new ArgumentNullException(nameof(group));
    public long InterfaceIndex { get; set; } = ifindex;
}

public partial class Socket
{
    const SocketOptionLevel Own = SocketOptionLevel.Socket;
    const SocketOptionName ReusePort = (SocketOptionName)512;

    // The runtime's socket never blocks, so these are kept here.
    int receiveTimeout, sendTimeout;
    bool blocking = true;

    public bool Blocking { get => blocking; set => blocking = value; }

    public int ReceiveTimeout
    {
        get => GetNumber(Own, SocketOptionName.ReceiveTimeout);
        set => receiveTimeout = Patience(value);
    }

    public int SendTimeout
    {
        get => GetNumber(Own, SocketOptionName.SendTimeout);
        set => sendTimeout = Patience(value);
    }

    public int ReceiveBufferSize { get => Get(Own, ReceiveBuffer); set => Set(Own, ReceiveBuffer, Size(value)); }
    public int SendBufferSize { get => Get(Own, SendBuffer); set => Set(Own, SendBuffer, Size(value)); }
    public bool EnableBroadcast { get => Get(Own, Broadcast) != 0; set => SetSocketOption(Own, Broadcast, value); }
    public bool MulticastLoopback
    {
        get => Get(IPLevel, SocketOptionName.MulticastLoopback) != 0;
        set => SetSocketOption(IPLevel, SocketOptionName.MulticastLoopback, value);
    }

    public bool NoDelay
    {
        get => Get(SocketOptionLevel.Tcp, SocketOptionName.NoDelay) != 0;
        set => SetSocketOption(SocketOptionLevel.Tcp, SocketOptionName.NoDelay, value);
    }

    public bool DontFragment
    {
        get => GetNumber(SocketOptionLevel.IP, SocketOptionName.DontFragment) != 0;
        set => SetSocketOption(SocketOptionLevel.IP, SocketOptionName.DontFragment, value);
    }

    public short Ttl
    {
        get => (short)Get(IPLevel, IpTimeToLive);
        set => Set(IPLevel, IpTimeToLive, value is >= 0 and <= 255
            ? value : throw new ArgumentOutOfRangeException(nameof(value)));
    }

    public LingerOption LingerState
    {
        get => (LingerOption)GetSocketOption(Own, Linger);
        set => SetSocketOption(Own, Linger, value);
    }

    public bool ExclusiveAddressUse
    {
        get => GetNumber(Own, SocketOptionName.ExclusiveAddressUse) != 0;
        set => SetSocketOption(Own, SocketOptionName.ExclusiveAddressUse, !IsBound ? value
            : throw new InvalidOperationException("The socket must not be bound or connected."));
    }

    public bool DualMode
    {
        get => IsDual;
        set => SetSocketOption(AddressFamily == AddressFamily.InterNetworkV6
            ? IPLevel : throw WrongVersion(), IPv6Only, !value);
    }

    bool IsDual => AddressFamily == AddressFamily.InterNetworkV6 && Get(IPLevel, IPv6Only) == 0;

    SocketOptionLevel IPLevel => AddressFamily switch
    {
        AddressFamily.InterNetwork => SocketOptionLevel.IP,
        AddressFamily.InterNetworkV6 => SocketOptionLevel.IPv6,
        _ => throw WrongVersion(),
    };

    public void SetSocketOption(SocketOptionLevel optionLevel, SocketOptionName optionName, bool optionValue) =>
        SetSocketOption(optionLevel, optionName, optionValue ? 1 : 0);

    public void SetSocketOption(SocketOptionLevel optionLevel, SocketOptionName optionName, int optionValue)
    {
        ThrowIfDisposed();
        switch (optionLevel, optionName)
        {
            case (Own, SocketOptionName.ReceiveTimeout): receiveTimeout = Math.Max(optionValue, 0); break;
            case (Own, SocketOptionName.SendTimeout): sendTimeout = Math.Max(optionValue, 0); break;
            case (Own, SocketOptionName.ExclusiveAddressUse): SetSocketOption(Own, ReuseAddress,
                optionValue == 0); break;
            case (Own, DontLinger): LingerState = new(optionValue == 0, 0); break;
            case (Own, ReuseAddress):
                Set(Own, ReuseAddress, optionValue);
                Set(Own, ReusePort, optionValue);
                break;
            case (SocketOptionLevel.IP, SocketOptionName.DontFragment): Set(optionLevel, optionName, optionValue == 0
                ? 0 : 2); break;
            default: Set(optionLevel, optionName, optionValue); break;
        }
    }

    public void SetSocketOption(SocketOptionLevel optionLevel, SocketOptionName optionName, byte[] optionValue) =>
        SocketCalls.Check(TrySet(Option(optionLevel, optionName), optionValue ?? []));

    public void SetSocketOption(SocketOptionLevel optionLevel, SocketOptionName optionName, object optionValue) =>
        SetSocketOption(optionLevel, optionName, (optionName, optionValue) switch
        {
            (_, null) => throw new ArgumentNullException(nameof(optionValue)),
            (Linger, LingerOption { LingerTime: >= 0 and <= ushort.MaxValue } linger) =>
                [.. BitConverter.GetBytes(linger.Enabled ? 1 : 0), .. BitConverter.GetBytes(linger.LingerTime)],
            (AddMembership or DropMembership, MulticastOption v4) =>
                [.. v4.Group.GetAddressBytes(), .. (v4.LocalAddress ?? IPAddress.Any).GetAddressBytes(),
                    .. BitConverter.GetBytes(v4.InterfaceIndex)],
            (AddMembership or DropMembership, IPv6MulticastOption v6) =>
                (byte[])[.. v6.Group.GetAddressBytes(), .. BitConverter.GetBytes((int)v6.InterfaceIndex)],
            _ => throw new ArgumentException("The specified value is not valid.", nameof(optionValue)),
        });

    public object GetSocketOption(SocketOptionLevel optionLevel, SocketOptionName optionName) =>
        (optionLevel, optionName) is (Own, Linger) && GetSocketOption(Own, Linger, 8) is var linger
            ? new LingerOption(linger[0] != 0, BitConverter.ToInt32(linger, 4)) : GetNumber(optionLevel, optionName);

    public void GetSocketOption(SocketOptionLevel optionLevel, SocketOptionName optionName, byte[] optionValue) =>
        GetSocketOption(optionLevel, optionName, optionValue.Length).CopyTo(optionValue, 0);

    public byte[] GetSocketOption(SocketOptionLevel optionLevel, SocketOptionName optionName, int optionLength) =>
        Get(Option(optionLevel, optionName), optionLength);

    public void SetRawSocketOption(int optionLevel, int optionName, ReadOnlySpan<byte> optionValue) =>
        SocketCalls.Check(TrySet(optionLevel << 16 | optionName, optionValue.ToArray()));

    public int GetRawSocketOption(int optionLevel, int optionName, Span<byte> optionValue)
    {
        byte[] value = Get(optionLevel << 16 | optionName, optionValue.Length);
        value.CopyTo(optionValue);
        return value.Length;
    }

    static NotSupportedException WrongVersion() => new("This protocol version is not supported.");

    static int Option(SocketOptionLevel level, SocketOptionName name) =>
        SocketCalls.OptionNamed(level, name) is >= 0 and int option ? option
        : throw new SocketException((int)SocketError.OperationNotSupported);

    static int Size(int value)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(value);
        return value;
    }

    int Patience(int value)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(value, -1);
        ThrowIfDisposed();
        return Math.Max(value, 0);
    }

    int GetNumber(SocketOptionLevel level, SocketOptionName name)
    {
        ThrowIfDisposed();
        return (level, name) switch
        {
            (Own, SocketOptionName.ReceiveTimeout) => receiveTimeout,
            (Own, SocketOptionName.SendTimeout) => sendTimeout,
            (Own, ReuseAddress) => Get(Own, ReusePort),
            (Own, SocketOptionName.ExclusiveAddressUse) => 1 - Get(Own, ReusePort),
            (Own, DontLinger) => LingerState.Enabled ? 0 : 1,
            (Own, Error) => -open.Use(SocketCalls.TakeError),
            (SocketOptionLevel.IP, SocketOptionName.DontFragment) => Get(level, name) == 2 ? 1 : 0,
            _ => Get(level, name),
        };
    }

    int Get(SocketOptionLevel level, SocketOptionName name) =>
        BitConverter.ToInt32(GetSocketOption(level, name, sizeof(int)));
    void Set(SocketOptionLevel level, SocketOptionName name, int value) =>
        SetSocketOption(level, name, BitConverter.GetBytes(value));

    byte[] Get(int option, int length)
    {
        var value = new byte[length];
        return value[..Call(number => SocketCalls.GetOption(number, option, ref value.AsSpan().first, length))];
    }

    int TrySet(int option, byte[] value) =>
        Live.Use(number => SocketCalls.SetOption(number, option, ref value.AsSpan().first, value.Length));

    /// <summary>Lingering for no time makes closing reset the connection.</summary>
    void ResetOnClose() => open.Use(number =>
    {
        Span<byte> linger = [1, 0, 0, 0, 0, 0, 0, 0];
        return SocketCalls.SetOption(number, Option(Own, Linger), ref linger[0], linger.Length);
    });
}
