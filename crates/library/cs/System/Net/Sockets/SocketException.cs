using System.ComponentModel;
using Whet.Net;

namespace System.Net.Sockets;

public enum SocketError
{
    SocketError = -1, Success = 0, OperationAborted = 995, IOPending = 997, Interrupted = 10004, AccessDenied = 10013,
    Fault, InvalidArgument = 10022, TooManyOpenSockets = 10024, WouldBlock = 10035, InProgress, AlreadyInProgress,
    NotSocket, DestinationAddressRequired, MessageSize, ProtocolType, ProtocolOption, ProtocolNotSupported,
    SocketNotSupported, OperationNotSupported, ProtocolFamilyNotSupported, AddressFamilyNotSupported,
    AddressAlreadyInUse, AddressNotAvailable, NetworkDown, NetworkUnreachable, NetworkReset, ConnectionAborted,
    ConnectionReset, NoBufferSpaceAvailable, IsConnected, NotConnected, Shutdown, TimedOut = 10060, ConnectionRefused,
    HostDown = 10064, HostUnreachable, ProcessLimit = 10067, SystemNotReady = 10091, VersionNotSupported,
    NotInitialized, Disconnecting = 10101, TypeNotFound = 10109, HostNotFound = 11001, TryAgain, NoRecovery, NoData,
}

public class SocketException : Win32Exception
{
    public SocketException() : this(0) { }
    public SocketException(int errorCode) : this(errorCode, null) { }

    public SocketException(int errorCode, string message) : base(Native(errorCode), message ?? Describe(errorCode)) =>
        SocketErrorCode = (SocketError)errorCode;

    public SocketError SocketErrorCode { get; }
    public int ErrorCode => NativeErrorCode;

    internal static string Describe(int error) => (SocketError)error switch
    {
        _ when Whet.Platform.IsWindows => new Win32Exception(error).Message,
        SocketError.HostNotFound => "Name or service not known",
        SocketError.SocketError => "Unknown socket error",
        _ => new Win32Exception(Native(error)).Message,
    };

    static int Native(int error) => (SocketError)error switch
    {
        _ when Whet.Platform.IsWindows => error,
        SocketError.HostNotFound => -0x20001,
        SocketError.SocketError => -0x20002,
        var known => SocketCalls.SystemCode(known) is not 0 and int code ? code : error,
    };
}
