// Fills a heap of 48 MB in several ways, and goes on each time. The last time, nothing catches the exception.
var kept = new List<object>(1 << 21);
Attempt("large arrays", () => { while (true) kept.Add(new byte[100_000]); });
Attempt("small objects", () => { while (true) kept.Add(new Cell()); });
Attempt("strings", () => { for (int i = 0; ; i++) kept.Add($"the text of number {i}"); });
Attempt("one string", () => kept.Add(new string('x', 100_000_000)));
Attempt("no room to throw", () =>
{
    for (int failures = 0; ;)
        try { kept.Add(new Cell()); }
        catch (OutOfMemoryException) when (++failures < 10) { }
});
Attempt("threads", () =>
{
    var tasks = Enumerable.Range(0, 4).Select(_ => Task.Factory.StartNew(() =>
    {
        while (true) { var cell = new Cell(); lock (kept) kept.Add(cell); }
    }, TaskCreationOptions.LongRunning)).ToArray();
    while (!tasks.All(task => task.IsCompleted)) Thread.Sleep(1);
    tasks[0].GetAwaiter().GetResult();
});
try { while (true) kept.Add(new Cell()); }
finally { kept.Clear(); Console.WriteLine("finally"); }

void Attempt(string name, Action fill)
{
    try { fill(); }
    catch (OutOfMemoryException e) { kept.Clear(); Console.WriteLine($"{name}: {e.Message}"); }
}

class Cell { public Guid A, B, C, D; }
