// Generated from templates/TaskFactory.cs.in by tests/templates.rs.
namespace System.Threading.Tasks;

public class TaskFactory<TResult>
{
    public TaskFactory() { }
    public TaskFactory(CancellationToken cancellationToken) => CancellationToken = cancellationToken;
    public TaskFactory(TaskScheduler scheduler) => Scheduler = scheduler;
    public TaskFactory(TaskCreationOptions creationOptions, TaskContinuationOptions continuationOptions)
        : this(default, creationOptions, continuationOptions, null) { }

    public TaskFactory(CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        (CancellationToken, Scheduler) = (cancellationToken, scheduler);
        CreationOptions = Task.Checked(creationOptions);
        ContinuationOptions = Continuation.Unconditional(continuationOptions);
    }

    public CancellationToken CancellationToken { get; }
    public TaskCreationOptions CreationOptions { get; }
    public TaskContinuationOptions ContinuationOptions { get; }
    public TaskScheduler Scheduler { get; }

    TaskScheduler Chosen => Scheduler is null ? Task.CurrentScheduler : TaskScheduler.Custom(Scheduler);

    public Task<TResult> StartNew(Func<TResult> function) =>
        Task.Started(new Task<TResult>(function, nameof(function), null, CancellationToken, CreationOptions), Chosen);
    public Task<TResult> StartNew(Func<TResult> function, CancellationToken cancellationToken) =>
        Task.Started(new Task<TResult>(function, nameof(function), null, cancellationToken, CreationOptions), Chosen);
    public Task<TResult> StartNew(Func<TResult> function, TaskCreationOptions creationOptions) =>
        Task.Started(new Task<TResult>(function, nameof(function), null, CancellationToken, creationOptions), Chosen);
    public Task<TResult> StartNew(
        Func<TResult> function, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        Task.Started(new Task<TResult>(function, nameof(function), null, cancellationToken, creationOptions),
        TaskScheduler.Custom(scheduler));

    public Task<TResult> StartNew(Func<object, TResult> function, object state) =>
        Task.Started(new Task<TResult>(function, nameof(function), state, CancellationToken, CreationOptions), Chosen);
    public Task<TResult> StartNew(Func<object, TResult> function, object state, CancellationToken cancellationToken) =>
        Task.Started(new Task<TResult>(function, nameof(function), state, cancellationToken, CreationOptions), Chosen);
    public Task<TResult> StartNew(Func<object, TResult> function, object state, TaskCreationOptions creationOptions) =>
        Task.Started(new Task<TResult>(function, nameof(function), state, CancellationToken, creationOptions), Chosen);
    public Task<TResult> StartNew(
        Func<object, TResult> function, object state, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        Task.Started(new Task<TResult>(function, nameof(function), state, cancellationToken, creationOptions),
        TaskScheduler.Custom(scheduler));

    public Task<TResult> ContinueWhenAll(Task[] tasks,
        Func<Task[], TResult> continuationFunction) =>
        Continuation.OfAll(tasks, continuationFunction, new(CancellationToken, ContinuationOptions, Chosen));
    public Task<TResult> ContinueWhenAll(Task[] tasks,
        Func<Task[], TResult> continuationFunction, CancellationToken cancellationToken) =>
        Continuation.OfAll(tasks, continuationFunction, new(cancellationToken, ContinuationOptions, Chosen));
    public Task<TResult> ContinueWhenAll(Task[] tasks,
        Func<Task[], TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        Continuation.OfAll(tasks, continuationFunction, new(CancellationToken, continuationOptions, Chosen));
    public Task<TResult> ContinueWhenAll(Task[] tasks,
        Func<Task[], TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
            TaskScheduler scheduler) =>
        Continuation.OfAll(tasks, continuationFunction,
            new(cancellationToken, continuationOptions, TaskScheduler.Custom(scheduler)));

    public Task<TResult> ContinueWhenAll<TAntecedentResult>(Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>[], TResult> continuationFunction) =>
        Continuation.OfAll(tasks, continuationFunction, new(CancellationToken, ContinuationOptions, Chosen));
    public Task<TResult> ContinueWhenAll<TAntecedentResult>(Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>[], TResult> continuationFunction, CancellationToken cancellationToken) =>
        Continuation.OfAll(tasks, continuationFunction, new(cancellationToken, ContinuationOptions, Chosen));
    public Task<TResult> ContinueWhenAll<TAntecedentResult>(Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>[], TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        Continuation.OfAll(tasks, continuationFunction, new(CancellationToken, continuationOptions, Chosen));
    public Task<TResult> ContinueWhenAll<TAntecedentResult>(Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>[], TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
            TaskScheduler scheduler) =>
        Continuation.OfAll(tasks, continuationFunction,
            new(cancellationToken, continuationOptions, TaskScheduler.Custom(scheduler)));

    public Task<TResult> ContinueWhenAny(Task[] tasks,
        Func<Task, TResult> continuationFunction) =>
        Continuation.OfAny(tasks, continuationFunction, new(CancellationToken, ContinuationOptions, Chosen));
    public Task<TResult> ContinueWhenAny(Task[] tasks,
        Func<Task, TResult> continuationFunction, CancellationToken cancellationToken) =>
        Continuation.OfAny(tasks, continuationFunction, new(cancellationToken, ContinuationOptions, Chosen));
    public Task<TResult> ContinueWhenAny(Task[] tasks,
        Func<Task, TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        Continuation.OfAny(tasks, continuationFunction, new(CancellationToken, continuationOptions, Chosen));
    public Task<TResult> ContinueWhenAny(Task[] tasks,
        Func<Task, TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
            TaskScheduler scheduler) =>
        Continuation.OfAny(tasks, continuationFunction,
            new(cancellationToken, continuationOptions, TaskScheduler.Custom(scheduler)));

    public Task<TResult> ContinueWhenAny<TAntecedentResult>(Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>, TResult> continuationFunction) =>
        Continuation.OfAny(tasks, continuationFunction, new(CancellationToken, ContinuationOptions, Chosen));
    public Task<TResult> ContinueWhenAny<TAntecedentResult>(Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>, TResult> continuationFunction, CancellationToken cancellationToken) =>
        Continuation.OfAny(tasks, continuationFunction, new(cancellationToken, ContinuationOptions, Chosen));
    public Task<TResult> ContinueWhenAny<TAntecedentResult>(Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>, TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        Continuation.OfAny(tasks, continuationFunction, new(CancellationToken, continuationOptions, Chosen));
    public Task<TResult> ContinueWhenAny<TAntecedentResult>(Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>, TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
            TaskScheduler scheduler) =>
        Continuation.OfAny(tasks, continuationFunction,
            new(cancellationToken, continuationOptions, TaskScheduler.Custom(scheduler)));
}
