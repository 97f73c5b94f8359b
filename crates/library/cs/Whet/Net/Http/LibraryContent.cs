using System.IO;
using System.Net;
using System.Net.Http;
using System.Threading;
using System.Threading.Tasks;

namespace Whet.Net;

/// <summary>Content whose three ways of being written come down to one method.</summary>
public abstract class LibraryContent : HttpContent
{
    private protected LibraryContent() { }

    private protected abstract Task WriteTo(Stream stream, Waiting waiting);

    protected override Task SerializeToStreamAsync(Stream stream, TransportContext context) =>
        WriteTo(stream, CancellationToken.None);
    protected override void SerializeToStream(
        Stream stream, TransportContext context, CancellationToken cancellationToken) =>
        WriteTo(stream, new(false, cancellationToken)).Join();

    // A program's own subclass may have overridden only the form with no token.
    protected override Task SerializeToStreamAsync(
        Stream stream, TransportContext context, CancellationToken cancellationToken) =>
        GetType().Runtime.Has(TypeTraits.Library)
            ? WriteTo(stream, cancellationToken) : SerializeToStreamAsync(stream, context);
}
