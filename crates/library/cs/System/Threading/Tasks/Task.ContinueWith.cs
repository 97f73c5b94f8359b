// Generated from templates/ContinueWith.cs.in by tests/templates.rs.
namespace System.Threading.Tasks;

public partial class Task
{
    public Task ContinueWith(
        Action<Task> continuationAction) =>
        Continuation.Of(this, continuationAction, new(default, default, CurrentScheduler));
    public Task ContinueWith(
        Action<Task> continuationAction, CancellationToken cancellationToken) =>
        Continuation.Of(this, continuationAction, new(cancellationToken, default, CurrentScheduler));
    public Task ContinueWith(
        Action<Task> continuationAction, TaskContinuationOptions continuationOptions) =>
        Continuation.Of(this, continuationAction, new(default, continuationOptions, CurrentScheduler));
    public Task ContinueWith(
        Action<Task> continuationAction, TaskScheduler scheduler) =>
        Continuation.Of(this, continuationAction, new(default, default, TaskScheduler.Custom(scheduler)));
    public Task ContinueWith(
        Action<Task> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continuation.Of(this, continuationAction, new(cancellationToken, continuationOptions,
        TaskScheduler.Custom(scheduler)));

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, TResult> continuationFunction) =>
        Continuation.Of(this, continuationFunction, new(default, default, CurrentScheduler));
    public Task<TResult> ContinueWith<TResult>(
        Func<Task, TResult> continuationFunction, CancellationToken cancellationToken) =>
        Continuation.Of(this, continuationFunction, new(cancellationToken, default, CurrentScheduler));
    public Task<TResult> ContinueWith<TResult>(
        Func<Task, TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        Continuation.Of(this, continuationFunction, new(default, continuationOptions, CurrentScheduler));
    public Task<TResult> ContinueWith<TResult>(
        Func<Task, TResult> continuationFunction, TaskScheduler scheduler) =>
        Continuation.Of(this, continuationFunction, new(default, default, TaskScheduler.Custom(scheduler)));
    public Task<TResult> ContinueWith<TResult>(
        Func<Task, TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continuation.Of(this, continuationFunction, new(cancellationToken, continuationOptions,
        TaskScheduler.Custom(scheduler)));

    public Task ContinueWith(
        Action<Task, object> continuationAction, object state) =>
        Continuation.Of(this, continuationAction, state, new(default, default, CurrentScheduler));
    public Task ContinueWith(
        Action<Task, object> continuationAction, object state, CancellationToken cancellationToken) =>
        Continuation.Of(this, continuationAction, state, new(cancellationToken, default, CurrentScheduler));
    public Task ContinueWith(
        Action<Task, object> continuationAction, object state, TaskContinuationOptions continuationOptions) =>
        Continuation.Of(this, continuationAction, state, new(default, continuationOptions, CurrentScheduler));
    public Task ContinueWith(
        Action<Task, object> continuationAction, object state, TaskScheduler scheduler) =>
        Continuation.Of(this, continuationAction, state, new(default, default, TaskScheduler.Custom(scheduler)));
    public Task ContinueWith(
        Action<Task, object> continuationAction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continuation.Of(this, continuationAction, state, new(cancellationToken, continuationOptions,
        TaskScheduler.Custom(scheduler)));

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, object, TResult> continuationFunction, object state) =>
        Continuation.Of(this, continuationFunction, state, new(default, default, CurrentScheduler));
    public Task<TResult> ContinueWith<TResult>(
        Func<Task, object, TResult> continuationFunction, object state, CancellationToken cancellationToken) =>
        Continuation.Of(this, continuationFunction, state, new(cancellationToken, default, CurrentScheduler));
    public Task<TResult> ContinueWith<TResult>(
        Func<Task, object, TResult> continuationFunction, object state, TaskContinuationOptions continuationOptions) =>
        Continuation.Of(this, continuationFunction, state, new(default, continuationOptions, CurrentScheduler));
    public Task<TResult> ContinueWith<TResult>(
        Func<Task, object, TResult> continuationFunction, object state, TaskScheduler scheduler) =>
        Continuation.Of(this, continuationFunction, state, new(default, default, TaskScheduler.Custom(scheduler)));
    public Task<TResult> ContinueWith<TResult>(
        Func<Task, object, TResult> continuationFunction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continuation.Of(this, continuationFunction, state, new(cancellationToken, continuationOptions,
        TaskScheduler.Custom(scheduler)));
}
