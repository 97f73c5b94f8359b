using System.Text;

namespace System.Net.Sockets;

/// <summary>A path that starts with NUL is abstract: it names no file.</summary>
public sealed class UnixDomainSocketEndPoint : EndPoint
{
    const int MaxLength = 108;

    readonly string path = "";

    UnixDomainSocketEndPoint(ReadOnlySpan<byte> bytes) =>
        path = Encoding.UTF8.GetString(bytes is [not 0, ..] && bytes.IndexOf((byte)0) is > 0 and int end
            ? bytes[..end] : bytes);

    public UnixDomainSocketEndPoint(string path)
    {
        this.path = path ?? throw new ArgumentNullException(nameof(path));
        if (path == "" || Encoded.Length > MaxLength)
        {
            throw new ArgumentOutOfRangeException(nameof(path), path,
                $"The path '{path}' is of an invalid length for use with "
                + $"domain sockets on this platform.  The length must be between 1 and {MaxLength} characters, "
                + "inclusive.");
        }
    }

    internal static UnixDomainSocketEndPoint Unnamed => new([]);

    public override AddressFamily AddressFamily => AddressFamily.Unix;
    internal string File => path is [not '\0', ..] ? path : null;

    byte[] Encoded => Encoding.UTF8.GetBytes(File is null ? path : path + '\0');

    public override SocketAddress Serialize()
    {
        var address = new SocketAddress(AddressFamily.Unix, 2 + Encoded.Length);
        Encoded.CopyTo(address.Buffer.Span[2..]);
        return address;
    }

    public override EndPoint Create(SocketAddress socketAddress) =>
        new UnixDomainSocketEndPoint(socketAddress.Buffer.Span[2..socketAddress.Size]);

    public override bool Equals(object obj) => obj is UnixDomainSocketEndPoint other && path == other.path;
    public override int GetHashCode() => path.GetHashCode();
    public override string ToString() => path is ['\0', .. var name] ? "@" + name : path;
}
