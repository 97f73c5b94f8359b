using System.Threading;

namespace System;

public delegate void AsyncCallback(IAsyncResult ar);

public interface IAsyncResult
{
    object AsyncState { get; }
    WaitHandle AsyncWaitHandle { get; }
    bool CompletedSynchronously { get; }
    bool IsCompleted { get; }
}
