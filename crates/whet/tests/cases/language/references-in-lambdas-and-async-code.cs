int[] numbers = [1, 2, 3];
var pick = (int[] all, int index) =>
{
    if (index < 0) return ref all[0];
    return ref all[index];
};
pick(numbers, 1) = 7;
Console.WriteLine(numbers[1]);
Console.WriteLine(await SpansBetweenAwaits(true));

int[] one = [1];
var nested =
    from a in one select (from b in one select (from c in one select (from d in one select
    (from e in one select (from f in one select a + b + c + d + e + f).Sum()).Sum()).Sum()).Sum()).Sum();
Console.WriteLine(nested.Single());

static async Task<int> SpansBetweenAwaits(bool flag)
{
    int total = 0;
    for (int i = 0; i < 3; i++)
    {
        Span<int> pair = new[] { i, 1 };
        total += pair[0];
        if (flag) { await Task.Yield(); continue; }
        total += pair[1];
    }
    Span<int> span;
    while (true)
    {
        span = new int[1];
        if (span[0] == 0) break;
        await Task.Yield();
    }
    total += span.Length;
    try { await Task.Yield(); span = new int[3]; }
    finally { total++; }
    switch (total)
    {
        case 1: await Task.Yield(); span = default; break;
        default: total += span.Length; break;
    }
    total += flag ? await Task.FromResult(1) : span.Length;
    foreach (char letter in "ab".AsSpan())
    {
        if (letter == 'b') { await Task.Yield(); break; }
    }
    return total;
}
