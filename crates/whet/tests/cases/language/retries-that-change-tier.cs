// The outer loop goes round only by way of an exception, and the inner one moves to better code meanwhile.
Console.WriteLine(Retry(3000));

static long Retry(int turns)
{
    long total = 0;
    for (int attempt = 0;; attempt++)
    {
        for (int turn = 0; turn < turns; turn++) total += turn ^ attempt;
        try { return total + (Check(attempt) > 3 ? Check(attempt + 1) : -1); }
        catch (ArgumentException) { total++; }
    }
}

[System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoInlining)]
static int Check(int attempt) => attempt < 5 ? throw new ArgumentException() : attempt;
