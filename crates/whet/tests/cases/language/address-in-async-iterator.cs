await foreach (int value in Values()) Console.WriteLine(value);

static async IAsyncEnumerable<int> Values()
{
    int result;
    unsafe
    {
        int local = 4;
        result = *&local + 1;
    }
    await Task.Yield();
    yield return result;
}
