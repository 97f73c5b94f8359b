using System;
using System.Net;
using System.Net.Sockets;
using System.Text;

namespace Whet.Net;

[Flags]
internal enum Ready { Read = 1, Write = 2, Error = 4 }

/// <summary>A socket, and what it is wanted for or is ready for.</summary>
internal struct Readiness
{
    public int Socket;
    public Ready Events;
}

/// <summary>A socket's address as the runtime takes it. That is the layout of a SocketAddress.</summary>
internal unsafe struct RawAddress
{
    public const int Capacity = 128;

    fixed byte bytes[Capacity];
    int length;

    public RawAddress(EndPoint endPoint)
    {
        SocketAddress address = endPoint.Serialize();
        length = address.Size;
        address.Buffer.Span[..length].CopyTo(new Span<byte>(ref bytes[0], Capacity));
    }

    /// <summary>The prototype decides the class of an end point that is not of the Internet.</summary>
    public EndPoint ToEndPoint(EndPoint prototype) => prototype.Create(new(new Span<byte>(ref bytes[0], length)));
}

/// <summary>The runtime's sockets and resolver. A negative result is a SocketError negated.</summary>
internal static unsafe class SocketCalls
{
    public const int WouldBlock = -(int)SocketError.WouldBlock, Aborted = -(int)SocketError.OperationAborted;

    public static int Check(int result) => result >= 0 ? result : throw new SocketException(-result);

    /// <summary>A host's name, in a buffer of the size that the runtime expects.</summary>
    public static byte[] NameBuffer(string name = "")
    {
        var buffer = new byte[1025];
        Encoding.UTF8.GetBytes(name, buffer.AsSpan(..^1));
        return buffer;
    }

    public static string NameIn(byte[] buffer) => Encoding.UTF8.GetString(buffer, 0, Array.IndexOf(buffer, (byte)0));

    [RuntimeImport("whet_socket_error_code")]
    public static extern int SystemCode(SocketError error);

    [RuntimeImport("whet_socket_open")]
    public static extern int Open(AddressFamily family, SocketType type, ProtocolType protocol);

    [RuntimeImport("whet_socket_close")]
    public static extern void Close(int socket);

    [RuntimeImport("whet_socket_bind")]
    public static extern int Bind(int socket, in RawAddress address);

    [RuntimeImport("whet_socket_connect")]
    public static extern int Connect(int socket, in RawAddress address);

    [RuntimeImport("whet_socket_listen")]
    public static extern int Listen(int socket, int backlog);

    [RuntimeImport("whet_socket_accept")]
    public static extern int Accept(int socket, ref RawAddress peer);

    [RuntimeImport("whet_socket_shutdown")]
    public static extern int Shutdown(int socket, SocketShutdown how);

    [RuntimeImport("whet_socket_local_address")]
    public static extern int LocalAddress(int socket, ref RawAddress address);

    [RuntimeImport("whet_socket_available")]
    public static extern int Available(int socket);

    [RuntimeImport("whet_socket_send")]
    public static extern int Send(int socket, ref byte bytes, int length, SocketFlags flags, RawAddress* to);

    [RuntimeImport("whet_socket_receive")]
    public static extern int Receive(int socket, ref byte bytes, int length, SocketFlags flags, RawAddress* from);

    [RuntimeImport("whet_socket_option_named")]
    public static extern int OptionNamed(SocketOptionLevel level, SocketOptionName name);

    [RuntimeImport("whet_socket_set_option")]
    public static extern int SetOption(int socket, int option, ref byte value, int length);

    [RuntimeImport("whet_socket_get_option")]
    public static extern int GetOption(int socket, int option, ref byte value, int length);

    [RuntimeImport("whet_socket_take_error")]
    public static extern int TakeError(int socket);

    [RuntimeImport("whet_socket_poll")]
    public static extern int Poll(ref Readiness sockets, int count, int milliseconds);

    [RuntimeImport("whet_host_addresses")]
    public static extern int HostAddresses(ref byte name, AddressFamily family, ref RawAddress addresses, int capacity);

    [RuntimeImport("whet_host_name")]
    public static extern int HostName(RawAddress* address, ref byte name);

    [RuntimeImport("whet_interface_index")]
    public static extern uint InterfaceIndex(ref byte name);

    [RuntimeImport("whet_host_to_ascii")]
    public static extern int HostToAscii(ref byte utf8, int length, ref byte ascii);
}
