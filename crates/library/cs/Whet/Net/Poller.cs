using System.Collections.Generic;
using System.Threading;

namespace Whet.Net;

/// <summary>The one thread that waits for all sockets with asynchronous operations. The pool does the work.</summary>
internal static class Poller
{
    static readonly Dictionary<int, OpenSocket> watched = [];
    static int poller = -1;

    /// <summary>
    /// Gives <see cref="SocketCalls.WouldBlock"/> once the socket is watched, or else why it cannot be.
    /// </summary>
    public static int Watch(OpenSocket socket) => socket.Use(number =>
    {
        lock (watched)
        {
            if (socket.IsWatched) return SocketCalls.WouldBlock;
            if (poller < 0)
            {
                if ((poller = Open()) < 0) return poller;
                new Thread(Run) { IsBackground = true, Name = ".NET Sockets" }.UnsafeStart();
            }
            if (Add(poller, number) is < 0 and int error) return error;
            (watched[number], socket.IsWatched) = (socket, true);
            return SocketCalls.WouldBlock;
        }
    });

    public static void Forget(OpenSocket socket)
    {
        lock (watched) watched.Remove(socket.Number);
    }

    static void Run()
    {
        var ready = new Readiness[256];
        while (true)
        {
            int count = Wait(poller, ref ready[0], ready.Length);
            lock (watched)
            {
                // A number may by now be another socket's, which then makes one attempt in vain.
                for (int i = 0; i < count; i++) watched.GetValueOrDefault(ready[i].Socket)?.Signal(ready[i].Events);
            }
        }
    }

    [RuntimeImport("whet_poller_open")]
    static extern int Open();

    [RuntimeImport("whet_poller_add")]
    static extern int Add(int poller, int socket);

    [RuntimeImport("whet_poller_wait")]
    static extern int Wait(int poller, ref Readiness ready, int capacity);
}
