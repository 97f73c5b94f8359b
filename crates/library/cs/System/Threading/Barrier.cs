using Whet;
using Whet.Threading;

namespace System.Threading;

public class Barrier : IDisposable
{
    readonly object gate = new();
    readonly Action<Barrier> postPhaseAction;
    volatile int arrived;
    Exception failure;
    bool isDisposed;

    public Barrier(int participantCount) : this(participantCount, null) { }

    public Barrier(int participantCount, Action<Barrier> postPhaseAction)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(participantCount);
        (ParticipantCount, this.postPhaseAction) = (participantCount, postPhaseAction);
    }

    public long CurrentPhaseNumber { get => Volatile.Read(in field); private set; }
    public int ParticipantCount { get => Volatile.Read(in field); private set; }
    public int ParticipantsRemaining => ParticipantCount - arrived;

    public long AddParticipant() => AddParticipants(1);
    public void RemoveParticipant() => RemoveParticipants(1);

    public long AddParticipants(int participantCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(participantCount);
        lock (gate)
        {
            ParticipantCount += participantCount;
            return CurrentPhaseNumber;
        }
    }

    public void RemoveParticipants(int participantCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(participantCount);
        lock (gate)
        {
            ArgumentOutOfRangeException.ThrowIfGreaterThan(participantCount, ParticipantsRemaining);
            ParticipantCount -= participantCount;
            if (arrived > 0) EndPhaseIfComplete();
        }
    }

    public void SignalAndWait() => SignalAndWait(default(Deadline), default);
    public void SignalAndWait(CancellationToken cancellationToken) =>
        SignalAndWait(default(Deadline), cancellationToken);
    public bool SignalAndWait(int millisecondsTimeout) => SignalAndWait(millisecondsTimeout, default);
    public bool SignalAndWait(TimeSpan timeout) => SignalAndWait(timeout, default);
    public bool SignalAndWait(int millisecondsTimeout, CancellationToken cancellationToken) =>
        SignalAndWait(Deadline.After(millisecondsTimeout), cancellationToken);
    public bool SignalAndWait(TimeSpan timeout, CancellationToken cancellationToken) =>
        SignalAndWait(Deadline.After(timeout), cancellationToken);

    bool SignalAndWait(Deadline deadline, CancellationToken token)
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
        token.ThrowIfCancellationRequested();
        lock (gate)
        {
            if (ParticipantCount == 0) Throw.InvalidOperation("The barrier has no registered participants.");
            long phase = CurrentPhaseNumber;
            arrived++;
            EndPhaseIfComplete();
            try
            {
                if (!Conditions.Await(gate, () => CurrentPhaseNumber != phase, deadline, token)) return false;
            }
            finally
            {
                if (CurrentPhaseNumber == phase) arrived--;
            }
            return failure is null ? true : throw new BarrierPostPhaseException(failure);
        }
    }

    void EndPhaseIfComplete()
    {
        if (ParticipantsRemaining > 0) return;
        failure = null;
        try { postPhaseAction?.Invoke(this); }
        catch (Exception exception) { failure = exception; }
        arrived = 0;
        CurrentPhaseNumber++;
        Monitor.PulseAll(gate);
    }

    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) => isDisposed |= disposing;
}

public class BarrierPostPhaseException(string message, Exception innerException)
    : Exception(message ?? "The postPhaseAction failed with an exception.", innerException)
{
    public BarrierPostPhaseException(string message) : this(message, null) { }
    public BarrierPostPhaseException(Exception innerException) : this(null, innerException) { }
    public BarrierPostPhaseException() : this(null, null) { }
}
