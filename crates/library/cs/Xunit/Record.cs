using System;
using System.Threading.Tasks;

namespace Xunit;

public class Record
{
    protected Record() { }

    public static Exception? Exception(Action testCode)
    {
        ArgumentNullException.ThrowIfNull(testCode);
        try { testCode(); }
        catch (Exception thrown) { return thrown; }
        return null;
    }

    public static Exception? Exception(Func<object> testCode)
    {
        ArgumentNullException.ThrowIfNull(testCode);
        object result = null;
        Exception thrown = Exception(() => { result = testCode(); });
        return result is Task ? throw new InvalidOperationException(Assert.NeedsAsync) : thrown;
    }

    [Obsolete(Assert.NeedsAsync, true)]
    public static Exception? Exception(Func<Task> testCode) => throw new InvalidOperationException(Assert.NeedsAsync);

    public static async Task<Exception?> ExceptionAsync(Func<Task> testCode)
    {
        ArgumentNullException.ThrowIfNull(testCode);
        try { await testCode(); }
        catch (Exception thrown) { return thrown; }
        return null;
    }
}
