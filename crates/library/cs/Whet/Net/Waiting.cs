using System;
using System.IO;
using System.Threading;
using System.Threading.Tasks;
using Whet.Threading;

namespace Whet.Net;

/// <summary>
/// How an operation waits, so that one async method serves its blocking and its asynchronous form. When the method is
/// given <see cref="Blocking"/>, it has finished by the time that it returns.
/// </summary>
internal readonly record struct Waiting(bool IsAsync, CancellationToken Token)
{
    public static Waiting Blocking => default;

    public static implicit operator Waiting(CancellationToken token) => new(true, token);

    /// <summary>
    /// Keeps the rest of the calling async method, and all that it calls, off the caller's synchronization context,
    /// whose thread may be blocked on the result. The caller's own context is restored when the method first pauses.
    /// </summary>
    public static void LeaveContext() => SynchronizationContext.SetSynchronizationContext(null);

    /// <summary>Lets the pool make up for this thread while it sleeps in the runtime.</summary>
    public static int Sleep(Func<int> call)
    {
        Action<int> observer = Futex.Blocking;
        observer?.Invoke(1);
        int result = call();
        observer?.Invoke(-1);
        return result;
    }

    /// <summary>A call that blocks takes no token, so it is canceled by closing what it waits on.</summary>
    public CancellationTokenRegistration Interrupt(IDisposable awaited) =>
        IsAsync ? default : Token.Register(awaited.Dispose);

    public ValueTask<int> Read(Stream stream, Memory<byte> buffer) =>
        IsAsync ? stream.ReadAsync(buffer, Token) : new(stream.Read(buffer.Span));

    public ValueTask Write(Stream stream, ReadOnlyMemory<byte> bytes)
    {
        if (IsAsync) return stream.WriteAsync(bytes, Token);
        stream.Write(bytes.Span);
        return default;
    }

    public Task Flush(Stream stream)
    {
        if (IsAsync) return stream.FlushAsync(Token);
        stream.Flush();
        return Task.CompletedTask;
    }

    public Task Enter(SemaphoreSlim gate)
    {
        if (IsAsync) return gate.WaitAsync(Token);
        gate.Wait(Token);
        return Task.CompletedTask;
    }
}
