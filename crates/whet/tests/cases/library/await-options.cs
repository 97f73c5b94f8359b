await Task.FromException(new FormatException()).ConfigureAwait(ConfigureAwaitOptions.SuppressThrowing);
await Task.Delay(-1, new CancellationToken(true)).ConfigureAwait(ConfigureAwaitOptions.SuppressThrowing | ConfigureAwaitOptions.ContinueOnCapturedContext);
Console.WriteLine(Thread.CurrentThread.IsThreadPoolThread);
Console.WriteLine(await Task.FromResult(1).ConfigureAwait(ConfigureAwaitOptions.ForceYielding));
Console.WriteLine(Thread.CurrentThread.IsThreadPoolThread);
foreach (var options in (ConfigureAwaitOptions[])[ConfigureAwaitOptions.SuppressThrowing, (ConfigureAwaitOptions)8])
{
    try { await Task.FromResult(1).ConfigureAwait(options); }
    catch (ArgumentOutOfRangeException error) { Console.WriteLine(error.ParamName); }
}
