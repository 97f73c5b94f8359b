// Generated from templates/TaskFactory.cs.in by tests/templates.rs.
namespace System.Threading.Tasks;

public class TaskFactory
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

    public Task StartNew(Action action) =>
        Task.Started(new Task(action, nameof(action), null, CancellationToken, CreationOptions), Chosen);
    public Task StartNew(Action action, CancellationToken cancellationToken) =>
        Task.Started(new Task(action, nameof(action), null, cancellationToken, CreationOptions), Chosen);
    public Task StartNew(Action action, TaskCreationOptions creationOptions) =>
        Task.Started(new Task(action, nameof(action), null, CancellationToken, creationOptions), Chosen);
    public Task StartNew(Action action, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        Task.Started(new Task(action, nameof(action), null, cancellationToken, creationOptions),
        TaskScheduler.Custom(scheduler));

    public Task<TResult> StartNew<TResult>(Func<TResult> function) =>
        Task.Started(new Task<TResult>(function, nameof(function), null, CancellationToken, CreationOptions), Chosen);
    public Task<TResult> StartNew<TResult>(Func<TResult> function, CancellationToken cancellationToken) =>
        Task.Started(new Task<TResult>(function, nameof(function), null, cancellationToken, CreationOptions), Chosen);
    public Task<TResult> StartNew<TResult>(Func<TResult> function, TaskCreationOptions creationOptions) =>
        Task.Started(new Task<TResult>(function, nameof(function), null, CancellationToken, creationOptions), Chosen);
    public Task<TResult> StartNew<TResult>(
        Func<TResult> function, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        Task.Started(new Task<TResult>(function, nameof(function), null, cancellationToken, creationOptions),
        TaskScheduler.Custom(scheduler));

    public Task StartNew(Action<object> action, object state) =>
        Task.Started(new Task(action, nameof(action), state, CancellationToken, CreationOptions), Chosen);
    public Task StartNew(Action<object> action, object state, CancellationToken cancellationToken) =>
        Task.Started(new Task(action, nameof(action), state, cancellationToken, CreationOptions), Chosen);
    public Task StartNew(Action<object> action, object state, TaskCreationOptions creationOptions) =>
        Task.Started(new Task(action, nameof(action), state, CancellationToken, creationOptions), Chosen);
    public Task StartNew(
        Action<object> action, object state, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        Task.Started(new Task(action, nameof(action), state, cancellationToken, creationOptions),
        TaskScheduler.Custom(scheduler));

    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state) =>
        Task.Started(new Task<TResult>(function, nameof(function), state, CancellationToken, CreationOptions), Chosen);
    public Task<TResult> StartNew<TResult>(
        Func<object, TResult> function, object state, CancellationToken cancellationToken) =>
        Task.Started(new Task<TResult>(function, nameof(function), state, cancellationToken, CreationOptions), Chosen);
    public Task<TResult> StartNew<TResult>(
        Func<object, TResult> function, object state, TaskCreationOptions creationOptions) =>
        Task.Started(new Task<TResult>(function, nameof(function), state, CancellationToken, creationOptions), Chosen);
    public Task<TResult> StartNew<TResult>(
        Func<object, TResult> function, object state, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        Task.Started(new Task<TResult>(function, nameof(function), state, cancellationToken, creationOptions),
        TaskScheduler.Custom(scheduler));

    public Task ContinueWhenAll(Task[] tasks,
        Action<Task[]> continuationAction) =>
        Continuation.OfAll(tasks, continuationAction, new(CancellationToken, ContinuationOptions, Chosen));
    public Task ContinueWhenAll(Task[] tasks,
        Action<Task[]> continuationAction, CancellationToken cancellationToken) =>
        Continuation.OfAll(tasks, continuationAction, new(cancellationToken, ContinuationOptions, Chosen));
    public Task ContinueWhenAll(Task[] tasks,
        Action<Task[]> continuationAction, TaskContinuationOptions continuationOptions) =>
        Continuation.OfAll(tasks, continuationAction, new(CancellationToken, continuationOptions, Chosen));
    public Task ContinueWhenAll(Task[] tasks,
        Action<Task[]> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
            TaskScheduler scheduler) =>
        Continuation.OfAll(tasks, continuationAction,
            new(cancellationToken, continuationOptions, TaskScheduler.Custom(scheduler)));

    public Task<TResult> ContinueWhenAll<TResult>(Task[] tasks,
        Func<Task[], TResult> continuationFunction) =>
        Continuation.OfAll(tasks, continuationFunction, new(CancellationToken, ContinuationOptions, Chosen));
    public Task<TResult> ContinueWhenAll<TResult>(Task[] tasks,
        Func<Task[], TResult> continuationFunction, CancellationToken cancellationToken) =>
        Continuation.OfAll(tasks, continuationFunction, new(cancellationToken, ContinuationOptions, Chosen));
    public Task<TResult> ContinueWhenAll<TResult>(Task[] tasks,
        Func<Task[], TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        Continuation.OfAll(tasks, continuationFunction, new(CancellationToken, continuationOptions, Chosen));
    public Task<TResult> ContinueWhenAll<TResult>(Task[] tasks,
        Func<Task[], TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
            TaskScheduler scheduler) =>
        Continuation.OfAll(tasks, continuationFunction,
            new(cancellationToken, continuationOptions, TaskScheduler.Custom(scheduler)));

    public Task ContinueWhenAll<TAntecedentResult>(Task<TAntecedentResult>[] tasks,
        Action<Task<TAntecedentResult>[]> continuationAction) =>
        Continuation.OfAll(tasks, continuationAction, new(CancellationToken, ContinuationOptions, Chosen));
    public Task ContinueWhenAll<TAntecedentResult>(Task<TAntecedentResult>[] tasks,
        Action<Task<TAntecedentResult>[]> continuationAction, CancellationToken cancellationToken) =>
        Continuation.OfAll(tasks, continuationAction, new(cancellationToken, ContinuationOptions, Chosen));
    public Task ContinueWhenAll<TAntecedentResult>(Task<TAntecedentResult>[] tasks,
        Action<Task<TAntecedentResult>[]> continuationAction, TaskContinuationOptions continuationOptions) =>
        Continuation.OfAll(tasks, continuationAction, new(CancellationToken, continuationOptions, Chosen));
    public Task ContinueWhenAll<TAntecedentResult>(Task<TAntecedentResult>[] tasks,
        Action<Task<TAntecedentResult>[]> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
            TaskScheduler scheduler) =>
        Continuation.OfAll(tasks, continuationAction,
            new(cancellationToken, continuationOptions, TaskScheduler.Custom(scheduler)));

    public Task<TResult> ContinueWhenAll<TAntecedentResult, TResult>(Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>[], TResult> continuationFunction) =>
        Continuation.OfAll(tasks, continuationFunction, new(CancellationToken, ContinuationOptions, Chosen));
    public Task<TResult> ContinueWhenAll<TAntecedentResult, TResult>(Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>[], TResult> continuationFunction, CancellationToken cancellationToken) =>
        Continuation.OfAll(tasks, continuationFunction, new(cancellationToken, ContinuationOptions, Chosen));
    public Task<TResult> ContinueWhenAll<TAntecedentResult, TResult>(Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>[], TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        Continuation.OfAll(tasks, continuationFunction, new(CancellationToken, continuationOptions, Chosen));
    public Task<TResult> ContinueWhenAll<TAntecedentResult, TResult>(Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>[], TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
            TaskScheduler scheduler) =>
        Continuation.OfAll(tasks, continuationFunction,
            new(cancellationToken, continuationOptions, TaskScheduler.Custom(scheduler)));

    public Task ContinueWhenAny(Task[] tasks,
        Action<Task> continuationAction) =>
        Continuation.OfAny(tasks, continuationAction, new(CancellationToken, ContinuationOptions, Chosen));
    public Task ContinueWhenAny(Task[] tasks,
        Action<Task> continuationAction, CancellationToken cancellationToken) =>
        Continuation.OfAny(tasks, continuationAction, new(cancellationToken, ContinuationOptions, Chosen));
    public Task ContinueWhenAny(Task[] tasks,
        Action<Task> continuationAction, TaskContinuationOptions continuationOptions) =>
        Continuation.OfAny(tasks, continuationAction, new(CancellationToken, continuationOptions, Chosen));
    public Task ContinueWhenAny(Task[] tasks,
        Action<Task> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
            TaskScheduler scheduler) =>
        Continuation.OfAny(tasks, continuationAction,
            new(cancellationToken, continuationOptions, TaskScheduler.Custom(scheduler)));

    public Task<TResult> ContinueWhenAny<TResult>(Task[] tasks,
        Func<Task, TResult> continuationFunction) =>
        Continuation.OfAny(tasks, continuationFunction, new(CancellationToken, ContinuationOptions, Chosen));
    public Task<TResult> ContinueWhenAny<TResult>(Task[] tasks,
        Func<Task, TResult> continuationFunction, CancellationToken cancellationToken) =>
        Continuation.OfAny(tasks, continuationFunction, new(cancellationToken, ContinuationOptions, Chosen));
    public Task<TResult> ContinueWhenAny<TResult>(Task[] tasks,
        Func<Task, TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        Continuation.OfAny(tasks, continuationFunction, new(CancellationToken, continuationOptions, Chosen));
    public Task<TResult> ContinueWhenAny<TResult>(Task[] tasks,
        Func<Task, TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
            TaskScheduler scheduler) =>
        Continuation.OfAny(tasks, continuationFunction,
            new(cancellationToken, continuationOptions, TaskScheduler.Custom(scheduler)));

    public Task ContinueWhenAny<TAntecedentResult>(Task<TAntecedentResult>[] tasks,
        Action<Task<TAntecedentResult>> continuationAction) =>
        Continuation.OfAny(tasks, continuationAction, new(CancellationToken, ContinuationOptions, Chosen));
    public Task ContinueWhenAny<TAntecedentResult>(Task<TAntecedentResult>[] tasks,
        Action<Task<TAntecedentResult>> continuationAction, CancellationToken cancellationToken) =>
        Continuation.OfAny(tasks, continuationAction, new(cancellationToken, ContinuationOptions, Chosen));
    public Task ContinueWhenAny<TAntecedentResult>(Task<TAntecedentResult>[] tasks,
        Action<Task<TAntecedentResult>> continuationAction, TaskContinuationOptions continuationOptions) =>
        Continuation.OfAny(tasks, continuationAction, new(CancellationToken, continuationOptions, Chosen));
    public Task ContinueWhenAny<TAntecedentResult>(Task<TAntecedentResult>[] tasks,
        Action<Task<TAntecedentResult>> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
            TaskScheduler scheduler) =>
        Continuation.OfAny(tasks, continuationAction,
            new(cancellationToken, continuationOptions, TaskScheduler.Custom(scheduler)));

    public Task<TResult> ContinueWhenAny<TAntecedentResult, TResult>(Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>, TResult> continuationFunction) =>
        Continuation.OfAny(tasks, continuationFunction, new(CancellationToken, ContinuationOptions, Chosen));
    public Task<TResult> ContinueWhenAny<TAntecedentResult, TResult>(Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>, TResult> continuationFunction, CancellationToken cancellationToken) =>
        Continuation.OfAny(tasks, continuationFunction, new(cancellationToken, ContinuationOptions, Chosen));
    public Task<TResult> ContinueWhenAny<TAntecedentResult, TResult>(Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>, TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        Continuation.OfAny(tasks, continuationFunction, new(CancellationToken, continuationOptions, Chosen));
    public Task<TResult> ContinueWhenAny<TAntecedentResult, TResult>(Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>, TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
            TaskScheduler scheduler) =>
        Continuation.OfAny(tasks, continuationFunction,
            new(cancellationToken, continuationOptions, TaskScheduler.Custom(scheduler)));
}
