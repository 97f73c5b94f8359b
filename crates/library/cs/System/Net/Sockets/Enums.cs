namespace System.Net.Sockets;

public enum AddressFamily
{
    Unknown = -1, Unspecified, Unix, InterNetwork, ImpLink, Pup, Chaos, NS, Ipx = 6, Iso, Osi = 7, Ecma, DataKit, Ccitt,
    Sna, DecNet, DataLink, Lat, HyperChannel, AppleTalk, NetBios, VoiceView, FireFox, Banyan = 21, Atm, InterNetworkV6,
    Cluster, Ieee12844, Irda, NetworkDesigners = 28, Max, Packet = 65536, ControllerAreaNetwork,
}

public enum SocketType { Unknown = -1, Stream = 1, Dgram, Raw, Rdm, Seqpacket }

public enum ProtocolType
{
    Unknown = -1, IP = 0, IPv6HopByHopOptions = 0, Unspecified = 0, Icmp, Igmp, Ggp, IPv4, Tcp = 6, Pup = 12, Udp = 17,
    Idp = 22, IPv6 = 41, IPv6RoutingHeader = 43, IPv6FragmentHeader, IPSecEncapsulatingSecurityPayload = 50,
    IPSecAuthenticationHeader, IcmpV6 = 58, IPv6NoNextHeader, IPv6DestinationOptions, ND = 77, Raw = 255, Ipx = 1000,
    Spx = 1256, SpxII,
}

[Flags]
public enum SocketFlags
{
    None = 0, OutOfBand = 1, Peek = 2, DontRoute = 4, Truncated = 0x100, ControlDataTruncated = 0x200,
        Broadcast = 0x400,
    Multicast = 0x800, Partial = 0x8000,
}

public enum SocketShutdown { Receive, Send, Both }

public enum SelectMode { SelectRead, SelectWrite, SelectError }

public enum SocketOptionLevel { IP = 0, Tcp = 6, Udp = 17, IPv6 = 41, Socket = 0xFFFF }

public enum SocketOptionName
{
    Debug = 1, AcceptConnection = 2, ReuseAddress = 4, KeepAlive = 8, DontRoute = 16, Broadcast = 32, UseLoopback = 64,
    Linger = 128, OutOfBandInline = 256, DontLinger = ~Linger, ExclusiveAddressUse = ~ReuseAddress, SendBuffer = 0x1001,
    ReceiveBuffer, SendLowWater, ReceiveLowWater, SendTimeout, ReceiveTimeout, Error, Type, ReuseUnicastPort = 0x3007,
    MaxConnections = int.MaxValue, IPOptions = 1, HeaderIncluded, TypeOfService, IpTimeToLive, MulticastInterface = 9,
    MulticastTimeToLive, MulticastLoopback, AddMembership, DropMembership, DontFragment, AddSourceMembership,
    DropSourceMembership, BlockSource, UnblockSource, PacketInformation, HopLimit = 21, IPProtectionLevel = 23,
    IPv6Only = 27, NoDelay = 1, BsdUrgent = 2, Expedited = 2, TcpKeepAliveTime = 3, FastOpen = 15,
    TcpKeepAliveRetryCount = 16, TcpKeepAliveInterval = 17, NoChecksum = 1, ChecksumCoverage = 20,
    UpdateAcceptContext = 0x700B, UpdateConnectContext = 0x7010,
}
