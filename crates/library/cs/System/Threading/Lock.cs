namespace System.Threading;

/// <summary>There is one thread, so entering always succeeds.</summary>
public sealed class Lock
{
    int depth;

    public bool IsHeldByCurrentThread => depth > 0;

    public void Enter() => depth++;

    public bool TryEnter()
    {
        Enter();
        return true;
    }

    public bool TryEnter(int millisecondsTimeout) => TryEnter();
    public bool TryEnter(TimeSpan timeout) => TryEnter();

    public void Exit()
    {
        if (depth == 0) throw new SynchronizationLockException("The calling thread does not hold the lock.");
        depth--;
    }

    public Scope EnterScope()
    {
        Enter();
        return new(this);
    }

    public ref struct Scope
    {
        Lock entered;

        internal Scope(Lock entered) => this.entered = entered;

        public void Dispose()
        {
            entered?.Exit();
            entered = null;
        }
    }
}
