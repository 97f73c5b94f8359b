[assembly: AssemblyFixture(typeof(Clock))]

public class Clock : IAsyncLifetime
{
    public int Hour;

    public async ValueTask InitializeAsync() { await Task.Yield(); Hour = 9; }
    public ValueTask DisposeAsync() { Console.WriteLine("clock stops"); return default; }
}

public class Modern(Clock clock, ITestOutputHelper output)
{
    public static bool IsFast => false;
    public static TheoryData<int, string> Names => [(1, "1"), new(2, "2"), new TheoryDataRow<int, string>(3, "x").WithSkip("unnamed")];
    public static TheoryData<int> Numbers => new(1, 2);
    public static IEnumerable<(int, string)> Tuples() => [(4, "4")];
    public static async Task<TheoryData<int, string>> Later() { await Task.Yield(); return new() { { 5, "5" } }; }

    [Theory, MemberData(nameof(Names)), MemberData(nameof(Tuples)), MemberData(nameof(Later))]
    public void Name(int n, string name) => Assert.Equal(name, n.ToString());

    [Theory, MemberData(nameof(Numbers))] public void Positive(int n) => Assert.True(n > 0);
    [Fact] public void HasTheFixture() => Assert.Equal(9, clock.Hour);
    [Fact] public void SkipsItself() => Assert.SkipUnless(IsFast, "too slow");
    [Fact(Skip = "slow", SkipUnless = nameof(IsFast))] public void SkippedByProperty() => Assert.Fail();
    [Fact(Skip = "fast", SkipWhen = nameof(IsFast))] public void NotSkippedByProperty() { }
    [Fact(Explicit = true)] public void OnlyWhenChosen() { }

    [Fact(DisplayName = "a value task")]
    public async ValueTask Context()
    {
        await Task.Delay(1, TestContext.Current.CancellationToken);
        Assert.Same(output, TestContext.Current.TestOutputHelper);
        Assert.Contains(4, [1, 2]);
    }

    [Fact] public void Exits() => Environment.Exit(0);
}
