using System.Runtime.CompilerServices;

class Pause : INotifyCompletion
{
    public static Action Next;
    public Pause GetAwaiter() => this;
    public bool IsCompleted => false;
    public void OnCompleted(Action next) => Next = next;
    public int GetResult() => 1;
}
struct Sum { public int N; public int Add(int a, int b) => N += a + b; }
static class Program
{
    static async Task<string> Exits(int how)
    {
        for (int i = 0; i < 2; i++)
        {
            try
            {
                try
                {
                    if (how == 0) return "returned";
                    if (how == 1) break;
                    if (how == 2) continue;
                    if (how == 3) throw new FormatException("thrown");
                }
                finally { await new Pause(); Console.Write("inner "); }
            }
            catch (FormatException e) when (i == 1) { await new Pause(); Console.Write(e.Message + " "); throw; }
            catch (FormatException) { await new Pause(); Console.Write("swallowed "); }
            finally { await new Pause(); Console.Write("outer "); }
        }
        return "ended";
    }
    static int Total(params ReadOnlySpan<int> all) { int total = 0; foreach (int n in all) total += n; return total; }
    static async Task<string> Operands()
    {
        var sum = new Sum();
        var sums = new Sum[1];
        sum.Add(2, await new Pause());
        sums[0].Add(await new Pause(), 5);
        int limit = 3;
        try { await new Pause(); throw new Exception(); } catch when (limit == 3) { limit++; }
        return $"{sum.N} {await new Pause()} {sums[0].N} {Total(10, await new Pause(), 20)} {limit}";
    }
    static void Run(Task<string> task)
    {
        while (!task.IsCompleted) Pause.Next();
        Console.WriteLine(task.IsFaulted ? "faulted" : task.Result);
    }
    static void Main()
    {
        for (int how = 0; how < 5; how++) Run(Exits(how));
        Run(Operands());
    }
}
