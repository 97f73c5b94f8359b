// The threads reach code that has never run just as the process ends.
using System.Text.RegularExpressions;

var started = new CountdownEvent(3);
Start(() => Regex.Replace("a1b22", @"\d+", match => $"<{match.Length}>"));
Start(() => Enumerable.Range(0, 100).GroupBy(n => n % 7).OrderBy(group => group.Sum()).ToList());
Start(() => $"{new DateTime(2020, 2, 29).AddYears(1):D} {1.5m / 7:N5}");
started.Wait();
Console.WriteLine("main returns");

void Start(Func<object> work) => new Thread(() =>
{
    started.Signal();
    while (true) GC.KeepAlive(work());
}) { IsBackground = true }.Start();
