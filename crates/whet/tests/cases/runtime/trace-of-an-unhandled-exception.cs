// exit: 134
// stderr: trace-of-an-unhandled-exception.cs:line 20
AppDomain.CurrentDomain.UnhandledException += (_, e) =>
{
    foreach (string line in ((Exception)e.ExceptionObject).StackTrace.Split(Environment.NewLine))
        Console.WriteLine(line[..line.IndexOf(" in ")] + line[line.LastIndexOf(':')..]);
};
try { Ledger.Post([1, 0]); }
finally { Console.WriteLine("the report came before this"); }

static class Ledger
{
    public static void Post(List<int> amounts)
    {
        foreach (int amount in amounts) Console.WriteLine(Share(amount));
    }

    static int Share(int amount)
    {
        return 100 / amount;
    }
}
