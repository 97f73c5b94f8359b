using System.Collections;
using System.Reflection;
using Xunit.Abstractions;
using Xunit.Sdk;

namespace Shop;

public class Database : IAsyncLifetime, IDisposable
{
    public int Uses;

    public async Task InitializeAsync() { await Task.Delay(1); Console.WriteLine("database opens"); }
    public Task DisposeAsync() { Console.WriteLine($"database closes after {Uses}"); return Task.CompletedTask; }
    public void Dispose() => Console.WriteLine("database is disposed");
}

public class Session(Database database) : IDisposable
{
    public void Dispose() => Console.WriteLine($"session ends after {database.Uses}");
}

[CollectionDefinition("stored")]
public class Stored : ICollectionFixture<Database>;

[Collection("stored")]
public class Orders(Database database, Session session, ITestOutputHelper output) : IClassFixture<Session>, IDisposable
{
    int calls;

    [Fact] public void EachTestHasANewInstance() => Assert.Equal(1, ++calls);
    [Fact, Trait("Speed", "Slow")] public void FixturesAreShared() => Assert.Equal((1, 1, true), (++calls, database.Uses, session is not null));
    [Fact(Skip = "not yet")] public void Skipped() => Assert.Fail("ran");

    [Fact]
    public void ShowsOutput()
    {
        output.WriteLine("total is {0}", 3);
        Assert.Equal(4, 3);
    }

    public void Dispose() => database.Uses++;
}

public class Squares : IEnumerable<object[]>
{
    public IEnumerator<object[]> GetEnumerator() { yield return [3, 9]; }
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

public class UpToAttribute(int last) : DataAttribute
{
    public override IEnumerable<object[]> GetData(MethodInfo testMethod) => Enumerable.Range(0, last + 1).Select(n => new object[] { n, n * n });
}

public class LoudAttribute : BeforeAfterTestAttribute
{
    public override void Before(MethodInfo methodUnderTest) => Console.Write("before " + methodUnderTest.Name);
    public override void After(MethodInfo methodUnderTest) => Console.Write(", after");
}

public class Theories
{
    public static TheoryData<int, int> Typed => new() { { 4, 16 }, { 5, 26 } };
    public static TheoryData<string> Words = ["a", "b"];
    public static IEnumerable<object[]> From(int n) => [[n, n * n]];
    public static IEnumerable<object[]> Nothing => [];

    [Theory, InlineData(2, 4), InlineData(0, 1, Skip = "wrong"), ClassData(typeof(Squares)), MemberData(nameof(Typed)), MemberData(nameof(From), 6), UpTo(1)]
    public void Square(int n, long square) => Assert.Equal(square, n * n);

    [Theory, MemberData(nameof(Words)), InlineData(null)] public void Short(string word) => Assert.True(word?.Length is null or 1);
    [Theory, InlineData(0), InlineData(3, 1, 2)] public void Sum(int sum, params int[] parts) => Assert.Equal(sum, parts.Sum());
    [Theory, InlineData(1.5, "2020-02-03")] public void Converts(decimal price, DateTime day, int count = 2) => Assert.Equal(6, price * count + day.Day);
    [Theory, InlineData(1, "Int32"), InlineData("a", "String")] public void Generic<T>(T value, string type) => Assert.Equal(type, typeof(T).Name);
    [Theory, MemberData(nameof(Nothing))] public void HasNoData(int n) { }
    [Theory, InlineData(1, 2)] public void HasTooMuchData(int n) { }
    [Fact, Loud] public static void Static() { }
}

public class Failures
{
    [Fact] public void Strings() => Assert.Equal("one\ttwo", "one\ttoo");
    [Fact] public void Lists() => Assert.Equal(Enumerable.Range(0, 30), Enumerable.Range(0, 30).Select(n => n == 20 ? -1 : n));
    [Fact] public void Throws() => Assert.Throws<IOException>(() => int.Parse("x"));
    [Fact] public async Task Awaits() { await Task.Yield(); throw new InvalidOperationException("late"); }
    [Fact] public async void AwaitsWithNoTask() { await Task.Delay(1); Assert.Null(new { Id = 1 }); }
    [Fact(Timeout = 1)] public Task Hangs() => Task.Delay(-1);
}

public abstract class Contract<T> where T : new()
{
    [Fact] public void CanBeMade() => Assert.NotNull(new T());
}

[Collection("stored")]
public class Lists(Database database) : Contract<List<int>>
{
    [Fact] public void RunsWithItsCollection() => Assert.True(database.Uses > 0);
}

public class BrokenFixture { public BrokenFixture() => throw new IOException("no disk"); }

public class NeedsDisk : IClassFixture<BrokenFixture>
{
    [Fact] public void Reads() { }
}
