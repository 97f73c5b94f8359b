// Tasks that all want one lock do not each get a thread.
object gate = new();
int served = 0;
Task[] tasks;
lock (gate)
{
    tasks = [.. Enumerable.Range(0, 20_000).Select(_ => Task.Run(() => { lock (gate) served++; }))];
    Thread.Sleep(600);
}
Task.WaitAll(tasks);
Console.WriteLine($"{served} {ThreadPool.ThreadCount < 2_000}");
