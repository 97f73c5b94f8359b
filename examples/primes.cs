// Counts the primes up to a limit: whet run examples/primes.cs -- 50000000
int limit = args is [var text] ? int.Parse(text) : 1_000_000;
var composite = new bool[limit + 1];
int count = 0, last = 0;
for (int n = 2; n <= limit; n++)
{
    if (composite[n]) continue;
    (count, last) = (count + 1, n);
    for (long multiple = (long)n * n; multiple <= limit; multiple += n) composite[multiple] = true;
}
Console.WriteLine($"{count:N0} primes up to {limit:N0}; the last is {last:N0}");
