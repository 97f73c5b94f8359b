using System;
using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace Whet;

/// <summary>
/// Gives a writer its asynchronous forms. The writer does its usual work, but into this stream; what it wrote, and
/// whether it flushed, is then passed on asynchronously.
/// </summary>
internal sealed class StagedStream : MemoryStream
{
    bool flushed;

    public override void Flush() => flushed = true;

    /// <summary>Whether this stream's asynchronous forms differ from its others.</summary>
    public static bool IsWorthwhile(Stream stream) =>
        stream is not (null or OpenFile or FileStream) && stream.GetType() != typeof(MemoryStream);

    /// <summary>The work writes to whichever stream was last given to redirect.</summary>
    public static async Task Run(Stream target, Action<Stream> redirect, Action work, CancellationToken token)
    {
        token.ThrowIfCancellationRequested();
        var staged = new StagedStream();
        redirect(staged);
        try { work(); }
        finally { redirect(target); }
        if (staged.Length > 0)
            await target.WriteAsync(staged.GetBuffer().AsMemory(0, (int)staged.Length), token).ConfigureAwait(false);
        if (staged.flushed) await target.FlushAsync(token).ConfigureAwait(false);
    }
}
