using System.Collections.Generic;
using System.Net.Sockets;
using System.Threading;
using System.Threading.Tasks;
using Whet.Net;

namespace System.Net;

public class IPHostEntry
{
    public string HostName { get; set; }
    public string[] Aliases { get; set; }
    public IPAddress[] AddressList { get; set; }
}

/// <summary>
/// The system's resolver only blocks, so the asynchronous forms take a thread of the pool, as on .NET.
/// </summary>
public static class Dns
{
    public static string GetHostName() => NameOf(null);

    public static IPAddress[] GetHostAddresses(string hostNameOrAddress) =>
        GetHostAddresses(hostNameOrAddress, default);
    public static IPAddress[] GetHostAddresses(string hostNameOrAddress, AddressFamily family) =>
        Literal(hostNameOrAddress) is not { } address ? Resolve(hostNameOrAddress, family).AddressList
        : family == AddressFamily.Unspecified || family == address.AddressFamily ? [address] : [];

    public static IPHostEntry GetHostEntry(string hostNameOrAddress) => GetHostEntry(hostNameOrAddress, default);
    public static IPHostEntry GetHostEntry(string hostNameOrAddress, AddressFamily family) =>
        Resolve(Literal(hostNameOrAddress) is { } address ? NameOf(address) : hostNameOrAddress, family);
    public static IPHostEntry GetHostEntry(IPAddress address) =>
        Resolve(NameOf(Target(address, nameof(address))), default);

    public static Task<IPAddress[]> GetHostAddressesAsync(string hostNameOrAddress) =>
        GetHostAddressesAsync(hostNameOrAddress, CancellationToken.None);
    public static Task<IPAddress[]> GetHostAddressesAsync(
        string hostNameOrAddress, CancellationToken cancellationToken) =>
        GetHostAddressesAsync(hostNameOrAddress, default, cancellationToken);
    public static Task<IPAddress[]> GetHostAddressesAsync(
        string hostNameOrAddress, AddressFamily family, CancellationToken cancellationToken = default) =>
        Literal(hostNameOrAddress) is null
            ? OnPool(() => GetHostAddresses(hostNameOrAddress, family), cancellationToken)
        : Task.FromResult(GetHostAddresses(hostNameOrAddress, family));

    public static Task<IPHostEntry> GetHostEntryAsync(IPAddress address) =>
        GetHostEntryAsync(Target(address, nameof(address)).ToString());
    public static Task<IPHostEntry> GetHostEntryAsync(string hostNameOrAddress) =>
        GetHostEntryAsync(hostNameOrAddress, CancellationToken.None);
    public static Task<IPHostEntry> GetHostEntryAsync(string hostNameOrAddress, CancellationToken cancellationToken) =>
        GetHostEntryAsync(hostNameOrAddress, default, cancellationToken);

    public static Task<IPHostEntry> GetHostEntryAsync(
        string hostNameOrAddress, AddressFamily family, CancellationToken cancellationToken = default)
    {
        Literal(hostNameOrAddress);
        return OnPool(() => GetHostEntry(hostNameOrAddress, family), cancellationToken);
    }

    static Task<T> OnPool<T>(Func<T> work, CancellationToken token) => Task.Run(work, token).WaitAsync(token);

    /// <summary>Checks the text, and gives the address if it is one.</summary>
    static IPAddress Literal(string hostNameOrAddress)
    {
        ArgumentNullException.ThrowIfNull(hostNameOrAddress);
        if (IPAddress.TryParse(hostNameOrAddress, out IPAddress address))
            return Target(address, nameof(hostNameOrAddress));
        return hostNameOrAddress.TrimEnd('.').Length < 255 && hostNameOrAddress.Length <= 255 ? null
            : throw new ArgumentOutOfRangeException("hostName",
            "The size of hostName is too long. It cannot be longer than 255 characters.");
    }

    static IPAddress Target(IPAddress address, string name) =>
        (address ?? throw new ArgumentNullException(name)).Bits != 0 ? address
        : throw new ArgumentException(
        "IPv4 address 0.0.0.0 and IPv6 address ::0 are unspecified addresses that cannot be used as a target address.",
        name);

    static unsafe string NameOf(IPAddress address)
    {
        byte[] name = SocketCalls.NameBuffer();
        SocketCalls.Check(Waiting.Sleep(() =>
        {
            RawAddress raw = address is null ? default : new(new IPEndPoint(address, 0));
            return SocketCalls.HostName(address is null ? null : &raw, ref name[0]);
        }));
        return SocketCalls.NameIn(name);
    }

    static IPHostEntry Resolve(string host, AddressFamily family)
    {
        // The resolver would take a NUL for the name's end, and so look up another host.
        if (host.Contains('\0')) throw new SocketException((int)SocketError.HostNotFound);
        byte[] name = SocketCalls.NameBuffer(host == "" ? GetHostName() : host);
        var found = new RawAddress[64];
        int count = SocketCalls.Check(Waiting.Sleep(() =>
            SocketCalls.HostAddresses(ref name[0], family, ref found[0], found.Length)));
        List<IPAddress> addresses = [];
        foreach (RawAddress raw in found.AsSpan(0, Math.Min(count, found.Length)))
        {
            IPAddress address = ((IPEndPoint)raw.ToEndPoint(new IPEndPoint(0, 0))).Address;
            if (!addresses.Contains(address)) addresses.Add(address);
        }
        return new() { HostName = SocketCalls.NameIn(name), Aliases = [], AddressList = addresses.ToArray() };
    }
}
