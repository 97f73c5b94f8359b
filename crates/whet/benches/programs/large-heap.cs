// Keeps about 2 GB of sessions alive while it replaces them at random. The longest stall goes to standard error.
// args: 2000
using System.Diagnostics;

const int SessionsPerMegabyte = 1650;
int megabytes = int.Parse(args[0]);
var random = new Random(3);
var sessions = new Session[megabytes * SessionsPerMegabyte];
var (longest, previous, digest) = (TimeSpan.Zero, Stopwatch.GetTimestamp(), 0L);
for (int step = 0; step < sessions.Length * 2; step++)
{
    int place = step < sessions.Length ? step : random.Next(sessions.Length);
    digest += sessions[place]?.Visits.Sum(visit => visit.Page) ?? 0;
    sessions[place] = new Session($"user {step}", new byte[256], [.. Enumerable.Range(step % 100, 6).Select(page => new Visit(page, step))]);
    if (step % 64 != 0) continue;
    long now = Stopwatch.GetTimestamp();
    if (Stopwatch.GetElapsedTime(previous, now) is var stall && stall > longest) longest = stall;
    previous = now;
}
Console.WriteLine($"digest {digest}");
Console.Error.WriteLine($"longest pause {longest.TotalMilliseconds:F0} ms");

record Visit(int Page, long Time);
record Session(string User, byte[] State, List<Visit> Visits);
