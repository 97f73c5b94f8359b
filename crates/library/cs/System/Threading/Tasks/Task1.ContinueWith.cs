// Generated from templates/ContinueWith.cs.in by tests/templates.rs.
namespace System.Threading.Tasks;

public partial class Task<TResult>
{
    public Task ContinueWith(
        Action<Task<TResult>> continuationAction) =>
        Continuation.Of(this, continuationAction, new(default, default, CurrentScheduler));
    public Task ContinueWith(
        Action<Task<TResult>> continuationAction, CancellationToken cancellationToken) =>
        Continuation.Of(this, continuationAction, new(cancellationToken, default, CurrentScheduler));
    public Task ContinueWith(
        Action<Task<TResult>> continuationAction, TaskContinuationOptions continuationOptions) =>
        Continuation.Of(this, continuationAction, new(default, continuationOptions, CurrentScheduler));
    public Task ContinueWith(
        Action<Task<TResult>> continuationAction, TaskScheduler scheduler) =>
        Continuation.Of(this, continuationAction, new(default, default, TaskScheduler.Custom(scheduler)));
    public Task ContinueWith(
        Action<Task<TResult>> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continuation.Of(this, continuationAction, new(cancellationToken, continuationOptions,
        TaskScheduler.Custom(scheduler)));

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction) =>
        Continuation.Of(this, continuationFunction, new(default, default, CurrentScheduler));
    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction, CancellationToken cancellationToken) =>
        Continuation.Of(this, continuationFunction, new(cancellationToken, default, CurrentScheduler));
    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        Continuation.Of(this, continuationFunction, new(default, continuationOptions, CurrentScheduler));
    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction, TaskScheduler scheduler) =>
        Continuation.Of(this, continuationFunction, new(default, default, TaskScheduler.Custom(scheduler)));
    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continuation.Of(this, continuationFunction, new(cancellationToken, continuationOptions,
        TaskScheduler.Custom(scheduler)));

    public Task ContinueWith(
        Action<Task<TResult>, object> continuationAction, object state) =>
        Continuation.Of(this, continuationAction, state, new(default, default, CurrentScheduler));
    public Task ContinueWith(
        Action<Task<TResult>, object> continuationAction, object state, CancellationToken cancellationToken) =>
        Continuation.Of(this, continuationAction, state, new(cancellationToken, default, CurrentScheduler));
    public Task ContinueWith(
        Action<Task<TResult>, object> continuationAction, object state, TaskContinuationOptions continuationOptions) =>
        Continuation.Of(this, continuationAction, state, new(default, continuationOptions, CurrentScheduler));
    public Task ContinueWith(
        Action<Task<TResult>, object> continuationAction, object state, TaskScheduler scheduler) =>
        Continuation.Of(this, continuationAction, state, new(default, default, TaskScheduler.Custom(scheduler)));
    public Task ContinueWith(
        Action<Task<TResult>, object> continuationAction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continuation.Of(this, continuationAction, state, new(cancellationToken, continuationOptions,
        TaskScheduler.Custom(scheduler)));

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object, TNewResult> continuationFunction, object state) =>
        Continuation.Of(this, continuationFunction, state, new(default, default, CurrentScheduler));
    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object, TNewResult> continuationFunction, object state,
        CancellationToken cancellationToken) =>
        Continuation.Of(this, continuationFunction, state, new(cancellationToken, default, CurrentScheduler));
    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object, TNewResult> continuationFunction, object state,
        TaskContinuationOptions continuationOptions) =>
        Continuation.Of(this, continuationFunction, state, new(default, continuationOptions, CurrentScheduler));
    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object, TNewResult> continuationFunction, object state, TaskScheduler scheduler) =>
        Continuation.Of(this, continuationFunction, state, new(default, default, TaskScheduler.Custom(scheduler)));
    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object, TNewResult> continuationFunction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continuation.Of(this, continuationFunction, state, new(cancellationToken, continuationOptions,
        TaskScheduler.Custom(scheduler)));
}
