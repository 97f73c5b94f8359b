namespace System.Threading.Tasks;

public class TaskCanceledException : OperationCanceledException
{
    const string Default = "A task was canceled.";

    public TaskCanceledException() : base(Default) { }
    public TaskCanceledException(string message) : base(message ?? Default) { }
    public TaskCanceledException(string message, Exception innerException)
        : base(message ?? Default, innerException) { }
    public TaskCanceledException(string message, Exception innerException, CancellationToken token)
        : base(message ?? Default, innerException, token) { }
    public TaskCanceledException(Task task) : base(Default, task?.Token ?? default) => Task = task;

    public Task Task { get; }
}
