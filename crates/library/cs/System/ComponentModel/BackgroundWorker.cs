using System.Reflection;
using System.Threading;

namespace System.ComponentModel;

public delegate void DoWorkEventHandler(object sender, DoWorkEventArgs e);
public delegate void ProgressChangedEventHandler(object sender, ProgressChangedEventArgs e);
public delegate void RunWorkerCompletedEventHandler(object sender, RunWorkerCompletedEventArgs e);

public class BackgroundWorker : IDisposable
{
    SynchronizationContext context;

    public event DoWorkEventHandler DoWork;
    public event ProgressChangedEventHandler ProgressChanged;
    public event RunWorkerCompletedEventHandler RunWorkerCompleted;

    public bool WorkerReportsProgress { get; set; }
    public bool WorkerSupportsCancellation { get; set; }
    public bool CancellationPending { get => Volatile.Read(in field); private set; }
    public bool IsBusy { get => Volatile.Read(in field); private set; }

    public void RunWorkerAsync(object argument = null)
    {
        if (IsBusy)
            throw new InvalidOperationException(
                "This BackgroundWorker is currently busy and cannot run multiple tasks concurrently.");
        (IsBusy, CancellationPending, context) = (true, false, SynchronizationContext.Current ?? new());
        ThreadPool.QueueUserWorkItem(Work, argument);
    }

    public void CancelAsync() => CancellationPending = WorkerSupportsCancellation ? true
        : throw new InvalidOperationException(
            "This BackgroundWorker states that it doesn't support cancellation. Modify WorkerSupportsCancellation to "
                + "state that it does support cancellation.");

    public void ReportProgress(int percentProgress, object userState = null)
    {
        if (!WorkerReportsProgress)
            throw new InvalidOperationException(
                "This BackgroundWorker states that it doesn't report progress. Modify WorkerReportsProgress to state "
                    + "that it does report progress.");
        if (context is null) OnProgressChanged(new(percentProgress, userState));
        else context.Post(() => OnProgressChanged(new(percentProgress, userState)));
    }

    public void Dispose() { }

    protected virtual void OnDoWork(DoWorkEventArgs e) => DoWork?.Invoke(this, e);
    protected virtual void OnProgressChanged(ProgressChangedEventArgs e) => ProgressChanged?.Invoke(this, e);
    protected virtual void OnRunWorkerCompleted(RunWorkerCompletedEventArgs e) => RunWorkerCompleted?.Invoke(this, e);

    void Work(object argument)
    {
        var work = new DoWorkEventArgs(argument);
        Exception error = null;
        try { OnDoWork(work); }
        catch (Exception exception) { error = exception; }
        context.Post(() =>
        {
            (IsBusy, CancellationPending) = (false, false);
            OnRunWorkerCompleted(new(work.Result, error, error is null && work.Cancel));
        });
    }
}

public class DoWorkEventArgs(object argument) : CancelEventArgs
{
    public object Argument => argument;
    public object Result { get; set; }
}

public class ProgressChangedEventArgs(int progressPercentage, object userState) : EventArgs
{
    public int ProgressPercentage => progressPercentage;
    public object UserState => userState;
}

public class AsyncCompletedEventArgs(Exception error, bool cancelled, object userState) : EventArgs
{
    public Exception Error => error;
    public bool Cancelled => cancelled;
    public object UserState => userState;

    protected void RaiseExceptionIfNecessary()
    {
        if (error is not null)
            throw new TargetInvocationException(
                "An exception occurred during the operation, making the result invalid.  Check InnerException for "
                    + "exception details.", error);
        if (cancelled) throw new InvalidOperationException("Operation has been cancelled.");
    }
}

public class RunWorkerCompletedEventArgs(object result, Exception error, bool cancelled)
    : AsyncCompletedEventArgs(error, cancelled, null)
{
    public object Result
    {
        get
        {
            RaiseExceptionIfNecessary();
            return result;
        }
    }
}
