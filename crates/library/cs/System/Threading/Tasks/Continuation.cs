namespace System.Threading.Tasks;

/// <summary>When and where a task that follows another is to run. A null scheduler is the thread pool.</summary>
internal readonly struct Continuation(CancellationToken token, TaskContinuationOptions options, TaskScheduler scheduler)
{
    const TaskContinuationOptions Never = TaskContinuationOptions.OnlyOnFaulted | TaskContinuationOptions.NotOnFaulted;

    public TaskContinuationOptions Options => options;
    public TaskScheduler Scheduler => scheduler;

    public static Task Of<TTask>(TTask task, Action<TTask> action, Continuation how) where TTask : Task =>
        how.Follow(task, action, null, () => action(task));

    public static Task Of<TTask>(TTask task, Action<TTask, object> action, object state, Continuation how)
        where TTask : Task =>
        how.Follow(task, action, state, () => action(task, state));

    public static Task<TResult> Of<TTask, TResult>(TTask task, Func<TTask, TResult> function, Continuation how)
        where TTask : Task =>
        how.Follow(task, function, null, () => function(task));

    public static Task<TResult> Of<TTask, TResult>(TTask task, Func<TTask, object, TResult> function, object state,
        Continuation how) where TTask : Task =>
        how.Follow(task, function, state, () => function(task, state));

    public static Task OfAll<TTask>(TTask[] tasks, Action<TTask[]> action, Continuation how) where TTask : Task =>
        how.Follow(how.All(ref tasks), action, null, () => action(tasks));

    public static Task<TResult> OfAll<TTask, TResult>(TTask[] tasks, Func<TTask[], TResult> function, Continuation how)
        where TTask : Task =>
        how.Follow(how.All(ref tasks), function, null, () => function(tasks));

    public static Task OfAny<TTask>(TTask[] tasks, Action<TTask> action, Continuation how) where TTask : Task =>
        how.Follow(how.Any(tasks, out var first), action, null, () => action(first.Result));

    public static Task<TResult> OfAny<TTask, TResult>(TTask[] tasks, Func<TTask, TResult> function, Continuation how)
        where TTask : Task =>
        how.Follow(how.Any(tasks, out var first), function, null, () => function(first.Result));

    public static TaskContinuationOptions Unconditional(TaskContinuationOptions continuationOptions) =>
        (continuationOptions & Never) == 0 ? continuationOptions
        : throw new ArgumentOutOfRangeException(nameof(continuationOptions),
            "It is invalid to exclude specific continuation kinds for continuations off of multiple tasks.");

    Task All<TTask>(ref TTask[] tasks) where TTask : Task
    {
        var all = new Task();
        Task.WhenAllDone(tasks = Checked(tasks), () => all.TrySetDone());
        return all;
    }

    Task Any<TTask>(TTask[] tasks, out Task<TTask> first) where TTask : Task => first = Task.First(Checked(tasks));

    TTask[] Checked<TTask>(TTask[] tasks) where TTask : Task
    {
        Unconditional(options);
        return Task.Listed(tasks) is [_, ..] listed ? listed
            : throw new ArgumentException("The tasks argument contains no tasks.", nameof(tasks));
    }

    Task Follow(Task task, Delegate given, object state, Action work) =>
        task.Then(new Task(given is null ? null : work, "continuationAction", state, token, Creation), this);

    Task<TResult> Follow<TResult>(Task task, Delegate given, object state, Func<TResult> work) =>
        task.Then(new Task<TResult>(given is null ? null : work, "continuationFunction", state, token, Creation), this);

    TaskCreationOptions Creation => (options & Never) == Never
        ? throw new ArgumentOutOfRangeException("continuationOptions",
            "The specified TaskContinuationOptions excluded all continuation kinds.")
        : (TaskCreationOptions)((int)options & Task.CreationOptionsMask);
}
