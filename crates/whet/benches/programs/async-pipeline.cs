// Sends orders through bounded channels to several workers, then fans small tasks out and in again.
// args: 600000
using System.Threading.Channels;

int count = int.Parse(args[0]);
var orders = Channel.CreateBounded<Order>(64);
var totals = Channel.CreateUnbounded<long>();

var producer = Task.Run(async () =>
{
    for (int id = 0; id < count; id++) await orders.Writer.WriteAsync(new Order(id, 1 + id % 7));
    orders.Writer.Complete();
});
var workers = Enumerable.Range(0, 4).Select(_ => Task.Run(async () =>
{
    await foreach (var order in orders.Reader.ReadAllAsync()) await totals.Writer.WriteAsync(await PriceAsync(order));
})).ToArray();
var closer = Task.WhenAll(workers).ContinueWith(_ => totals.Writer.Complete());

long revenue = 0;
await foreach (long total in totals.Reader.ReadAllAsync()) revenue += total;
await Task.WhenAll(producer, closer);
Console.WriteLine($"revenue {revenue}");

Console.WriteLine($"tree {await SumAsync(0, count * 4)}");

var permits = new SemaphoreSlim(2);
long visits = 0;
await Task.WhenAll(Enumerable.Range(0, 16).Select(async _ =>
{
    for (int i = 0; i < count / 32; i++)
    {
        await permits.WaitAsync();
        await Task.Yield();
        Interlocked.Increment(ref visits);
        permits.Release();
    }
}));
Console.WriteLine($"visits {visits}");

static async ValueTask<long> PriceAsync(Order order)
{
    if (order.Id % 4 == 0) await Task.Yield();
    return order.Quantity * (100 + order.Id % 50);
}

static async Task<long> SumAsync(int from, int to)
{
    if (to - from <= 4) return Enumerable.Range(from, to - from).Sum(i => i % 1000);
    int middle = (from + to) / 2;
    var left = Task.Run(() => SumAsync(from, middle));
    return await SumAsync(middle, to) + await left;
}

record Order(int Id, int Quantity);
