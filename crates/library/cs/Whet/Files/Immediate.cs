using System;
using System.Threading;
using System.Threading.Tasks;

namespace Whet;

/// <summary>The asynchronous forms of input and output do their work at once, on the caller's thread.</summary>
internal static class Immediate
{
    public static Task<T> Run<T>(Func<T> work, CancellationToken token = default)
    {
        if (token.IsCancellationRequested) return Task.FromCanceled<T>(token);
        try
        {
            return Task.FromResult(work());
        }
        catch (Exception e) when (e is not ArgumentException)
        {
            return Task.FromException<T>(e);
        }
    }

    /// <summary>Reading a pipe may wait for as long as its writer likes, so that is left to another thread.</summary>
    public static Task<T> Read<T>(bool mayWait, Func<T> work, CancellationToken token = default) =>
        mayWait ? Task.Run(work, token) : Run(work, token);

    public static Task Do(Action work, CancellationToken token = default) => Run(() =>
    {
        work();
        return true;
    }, token);
}
