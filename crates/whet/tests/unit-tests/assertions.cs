// Every test here passes, with xUnit's own assertions too.
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Immutable;
using System.ComponentModel;
using System.Text.RegularExpressions;
using Xunit.Sdk;

public class Assertions
{
    static void Fails(Action assertion)
    {
        try { assertion(); }
        catch (XunitException) { return; }
        throw new Exception("the assertion held");
    }

    static async Task FailsAsync(Func<Task> assertion)
    {
        try { await assertion(); }
        catch (XunitException) { return; }
        throw new Exception("the assertion held");
    }

    static IEnumerable<int> Endless() { for (int i = 0; ; i++) yield return i; }
    static async IAsyncEnumerable<int> Slowly(params int[] items) { foreach (int item in items) { await Task.Yield(); yield return item; } }

    record Point(int X, int Y);
    class Plain { public int Id; public string Name { get; set; } public Plain Next { get; set; } }
    class ById(int id) : IEquatable<ById> { int Id => id; public bool Equals(ById other) => other.Id == id; }
    class Ranked(int rank) : IComparable<Ranked> { int Rank => rank; public int CompareTo(Ranked other) => rank - other.Rank; }
    class Bag(params int[] items) : IEnumerable { public IEnumerator GetEnumerator() => items.GetEnumerator(); }

    class Model : INotifyPropertyChanged
    {
        public event PropertyChangedEventHandler PropertyChanged;
        public event EventHandler<EventArgs> Saved;
        public void Touch(string name) => PropertyChanged?.Invoke(this, new(name));
        public void Save(EventArgs args) => Saved?.Invoke(this, args);
    }

    [Fact]
    public void Values()
    {
        Assert.True(true); Assert.False((bool?)false); Assert.Null((int?)null); Assert.NotNull("");
        Fails(() => Assert.True((bool?)null)); Fails(() => Assert.False(true, "why")); Fails(() => Assert.Null(0)); Fails(() => Assert.NotNull((int?)null));
        Assert.Equal(3, Assert.NotNull((int?)3));
        object one = new();
        Assert.Same(one, one); Assert.NotSame(one, new object());
        Fails(() => Assert.Same(new Point(1, 2), new Point(1, 2))); Fails(() => Assert.NotSame(null, null)); Fails(() => Assert.Fail("stop"));
        Assert.InRange(5, 5, 6); Assert.NotInRange(4.9, 5, 6); Assert.InRange("B", "a", "c", StringComparer.OrdinalIgnoreCase);
        Fails(() => Assert.InRange(7, 5, 6)); Fails(() => Assert.NotInRange(6, 5, 6));
        Assert.Equal(1, Assert.IsType<Point>(new Point(1, 2)).X); Assert.IsType<IComparable>(1, exactMatch: false); Assert.IsNotType<object>("");
        Assert.IsAssignableFrom<IEnumerable<char>>("a"); Assert.IsNotAssignableFrom<string>(null);
        Fails(() => Assert.IsType<object>("")); Fails(() => Assert.IsType<string>(null)); Fails(() => Assert.IsNotType<int>(1)); Fails(() => Assert.IsAssignableFrom<string>(1));
        Assert.Multiple(() => Assert.True(true));
        Assert.Throws<TrueException>(() => Assert.Multiple(() => Assert.True(false), () => { }));
        Assert.Throws<MultipleException>(() => Assert.Multiple(() => Assert.True(false), () => Assert.False(true)));
    }

    [Fact]
    public void Equality()
    {
        Assert.Equal(1, 1L); Assert.Equal(double.NaN, double.NaN); Assert.Equal(1.0m, 1.00m); Assert.Equal(new Point(1, 2), new Point(1, 2)); Assert.Equal((1, "a"), (1, "a"));
        Assert.Equal(new ById(1), new ById(1)); Assert.Equal([new ById(1)], new List<ById> { new(1) }); Assert.Equal(new Ranked(2), new Ranked(2));
        Assert.Equal(Tuple.Create(new[] { 1 }), Tuple.Create(new[] { 1 })); Assert.Equal(KeyValuePair.Create(1, new[] { 1 }), KeyValuePair.Create(1, new[] { 1 }));
        Assert.Equal(new { A = 1 }, new { A = 1 }); Assert.Equal("a", "A", StringComparer.OrdinalIgnoreCase); Assert.Equal(1, 3, (a, b) => a % 2 == b % 2);
        Assert.NotEqual(new ById(1), new ById(2)); Assert.NotEqual(new Plain(), new Plain()); Assert.NotEqual<object>(1, 1L); Assert.NotEqual((int?)null, 0);
        Fails(() => Assert.Equal<object>(1, 1L)); Fails(() => Assert.Equal(new Ranked(1), new Ranked(2))); Fails(() => Assert.NotEqual("a", "a"));
        Assert.StrictEqual(new Point(1, 2), new Point(1, 2)); Assert.NotStrictEqual(new[] { 1 }, new[] { 1 }); Fails(() => Assert.StrictEqual(new[] { 1 }, new[] { 1 }));
        Assert.Equal(0.111, 0.114, 2); Assert.Equal(0.111f, 0.114f, 2); Assert.Equal(0.111m, 0.114m, 2); Assert.Equal(1.0, 1.4, 0.5); Assert.Equal(1f, 1.4f, 0.5f);
        Assert.Equal(10.565, 10.566, 2, MidpointRounding.ToZero); Assert.Equal(double.PositiveInfinity, double.PositiveInfinity, 0.1); Assert.NotEqual(0.111, 0.116, 2);
        Fails(() => Assert.Equal(0.114, 0.116, 2)); Fails(() => Assert.Equal(1.0, double.NaN, 0.5)); Fails(() => Assert.NotEqual(1.0, 1.4, 0.5));
        Assert.Throws<ArgumentException>(() => Assert.Equal(1.0, 1.0, -0.5));
        DateTime noon = new(2020, 1, 1, 12, 0, 0);
        Assert.Equal(noon, noon.AddSeconds(1), TimeSpan.FromSeconds(1)); Fails(() => Assert.Equal(noon, noon.AddSeconds(-2), TimeSpan.FromSeconds(1)));
    }

    [Fact]
    public void EqualCollections()
    {
        int[] array = [1, 2];
        List<int> list = [1, 2];
        Assert.Equal(array, list); Assert.Equal([1, 2], array); Assert.Equal([1, 2], list); Assert.Equal([1, 2], list.Select(n => n)); Assert.Equal(array, array.AsSpan());
        Assert.Equal(array.AsMemory(), new[] { 1, 2 }.AsMemory()); Assert.Equal<object>(array, list); Assert.Equal(new Bag(1, 2), new Bag(1, 2));
        Assert.Equal(ImmutableArray.Create(1, 2), ImmutableArray.Create(1, 2)); Assert.Equal(new[] { array }, new[] { new[] { 1, 2 } });
        Assert.Equal(new HashSet<int> { 1, 2 }, new HashSet<int> { 2, 1 }); Assert.Equal(new int[,] { { 1, 2 } }, new int[,] { { 1, 2 } });
        Assert.Equal(new Dictionary<int, int[]> { [1] = [1], [2] = [] }, new Dictionary<int, int[]> { [2] = [], [1] = [1] });
        Assert.Equal(new[] { "a" }, new List<string> { "A" }, StringComparer.OrdinalIgnoreCase); Assert.Equal(array, Slowly(1, 2)); Assert.Equal((int[])null, null);
        Assert.NotEqual(array, new[] { 2, 1 }); Assert.NotEqual(new int[,] { { 1, 2 } }, new int[,] { { 1 }, { 2 } });
        Fails(() => Assert.Equal([1], list)); Fails(() => Assert.Equal([1, 2, 3], list)); Fails(() => Assert.Equal(array, null)); Fails(() => Assert.NotEqual(array, list));
        Fails(() => Assert.Equal(new HashSet<int> { 1 }, new HashSet<int> { 1, 2 })); Fails(() => Assert.Equal(array, Endless()));
        Fails(() => Assert.Equal(new Dictionary<int, int> { [1] = 1 }, new Dictionary<int, int> { [1] = 2 }));
    }

    [Fact]
    public void Strings()
    {
        Assert.Equal("a\r\nB", "A\nb", ignoreCase: true, ignoreLineEndingDifferences: true); Assert.Equal("a \t b", "a b", ignoreWhiteSpaceDifferences: true);
        Assert.Equal(" a b", "ab", ignoreAllWhiteSpace: true); Assert.Equal("ab", "cab".AsSpan(1)); Assert.Equal((string)null, null);
        Fails(() => Assert.Equal("a", "A")); Fails(() => Assert.Equal("", null)); Fails(() => Assert.Equal("a b", "ab", ignoreWhiteSpaceDifferences: true)); Fails(() => Assert.Equal("a", "ab"));
        Assert.Contains("b", "abc"); Assert.Contains("B", "abc", StringComparison.OrdinalIgnoreCase); Assert.Contains('b', "abc"); Assert.DoesNotContain("d", "abc"); Assert.DoesNotContain("d", (string)null);
        Assert.StartsWith("a", "abc"); Assert.EndsWith("C", "abc", StringComparison.OrdinalIgnoreCase); Assert.StartsWith("a".AsSpan(), "abc".AsSpan()); Assert.Empty("");
        Assert.Matches("^a.c$", "abc"); Assert.DoesNotMatch(new Regex("d"), "abc");
        Fails(() => Assert.Contains("d", "abc")); Fails(() => Assert.Contains("d", (string)null)); Fails(() => Assert.DoesNotContain("b", "abc")); Fails(() => Assert.StartsWith("b", "abc"));
        Fails(() => Assert.EndsWith("b", null)); Fails(() => Assert.Matches("d", "abc")); Fails(() => Assert.DoesNotMatch("b", "abc")); Fails(() => Assert.Empty(" "));
    }

    [Fact]
    public async Task Collections()
    {
        List<int> list = [1, 2, 3];
        Assert.All(list, n => Assert.True(n > 0)); Assert.All(list, (n, i) => Assert.Equal(i + 1, n)); Assert.Collection(list.Take(2), a => Assert.Equal(1, a), b => Assert.Equal(2, b));
        Fails(() => Assert.All(list, n => Assert.Equal(1, n))); Fails(() => Assert.Collection(list, _ => { })); Fails(() => Assert.Collection(list.Take(1), a => Assert.Equal(2, a)));
        await Assert.AllAsync(list, async n => await Task.Yield());
        await FailsAsync(() => Assert.CollectionAsync(list.Take(1), async n => { await Task.Yield(); Assert.Equal(2, n); }));
        Assert.Contains(2, list); Assert.Contains(50, Endless()); Assert.Contains(list, n => n > 2); Assert.Contains(new[] { 1 }, new[] { new[] { 1 } }); Assert.Contains(2, Slowly(1, 2));
        Assert.Contains("A", new HashSet<string>(StringComparer.OrdinalIgnoreCase) { "a" }); Assert.DoesNotContain(4, list); Assert.DoesNotContain(list, n => n > 3);
        Fails(() => Assert.Contains(4, list)); Fails(() => Assert.Contains(1, new SortedSet<int>())); Fails(() => Assert.DoesNotContain(2, list)); Fails(() => Assert.DoesNotContain(1, new HashSet<int> { 1 }));
        Dictionary<string, int> ages = new() { ["a"] = 1 };
        Assert.Equal(1, Assert.Contains("a", ages)); Assert.Contains("a", (IReadOnlyDictionary<string, int>)ages); Assert.DoesNotContain("b", new ConcurrentDictionary<string, int>());
        Assert.Contains(KeyValuePair.Create("a", 1), ages); Fails(() => Assert.Contains("b", ages)); Fails(() => Assert.DoesNotContain("a", ages));
        Assert.Distinct(list); Assert.Empty(new Bag()); Assert.NotEmpty(Endless()); Assert.Empty(Slowly());
        Assert.Equal(3, Assert.Single(list, n => n > 2)); Assert.Equal(1, Assert.Single(new Bag(1))); Assert.Single(list, 2);
        Fails(() => Assert.Distinct(new[] { 1, 1 })); Fails(() => Assert.Empty(list)); Fails(() => Assert.NotEmpty("")); Fails(() => Assert.Single(list)); Fails(() => Assert.Single(list, n => n > 3));
        HashSet<int> small = [1], large = [1, 2];
        Assert.Subset(large, small); Assert.ProperSubset(large, small); Assert.Superset(small, large); Assert.ProperSuperset(small, large);
        Fails(() => Assert.Subset(small, large)); Fails(() => Assert.ProperSubset(small, small)); Fails(() => Assert.Superset(large, small)); Fails(() => Assert.ProperSuperset(large, large));
    }

    [Fact]
    public void Equivalence()
    {
        Plain plain = new() { Id = 1, Name = "a", Next = new() { Id = 2 } };
        Assert.Equivalent(new { Id = 1L, Next = new { Id = 2 } }, plain); Assert.Equivalent(new[] { 2, 1 }, new List<int> { 1, 2, 3 }); Assert.Equivalent(null, null);
        Assert.Equivalent(new[] { (1, "a") }, new[] { (1, "a") }, strict: true); Assert.Equivalent(new Dictionary<int, int[]> { [1] = [1, 2] }, new Dictionary<int, int[]> { [1] = [2, 1] });
        Fails(() => Assert.Equivalent(new { Id = 1 }, plain, strict: true)); Fails(() => Assert.Equivalent(new { Age = 1 }, plain)); Fails(() => Assert.Equivalent(new { Next = new { Id = 3 } }, plain));
        Fails(() => Assert.Equivalent(new[] { 1, 1 }, new[] { 1, 2 })); Fails(() => Assert.Equivalent(new[] { 1 }, new[] { 1, 2 }, strict: true)); Fails(() => Assert.Equivalent(1, null));
        Assert.EquivalentWithExclusions(new { Id = 5, Next = new { Id = 2, Name = "b" } }, plain, "Id", "Next.Name");
        Plain left = new(), right = new();
        (left.Next, right.Next) = (left, right);
        Fails(() => Assert.Equivalent(left, right));
    }

    [Fact]
    public async Task Exceptions()
    {
        static void Refuse() => throw new ArgumentNullException("key");
        Assert.Equal("key", Assert.Throws<ArgumentNullException>(Refuse).ParamName); Assert.Throws<ArgumentNullException>("key", Refuse); Assert.ThrowsAny<ArgumentException>(Refuse);
        Assert.Throws<FormatException>(() => int.Parse("x")); Assert.Throws(typeof(ArgumentNullException), Refuse);
        Fails(() => Assert.Throws<ArgumentException>(Refuse)); Fails(() => Assert.Throws<ArgumentNullException>("other", Refuse)); Fails(() => Assert.Throws<Exception>(() => { })); Fails(() => Assert.ThrowsAny<IOException>(Refuse));
        await Assert.ThrowsAsync<ArgumentNullException>(async () => { await Task.Yield(); Refuse(); });
        await Assert.ThrowsAnyAsync<OperationCanceledException>(() => Task.FromCanceled(new CancellationToken(true)));
        await FailsAsync(() => Assert.ThrowsAsync<Exception>(() => Task.CompletedTask));
        Assert.Null(Record.Exception(() => 1)); Assert.IsType<ArgumentNullException>(await Record.ExceptionAsync(() => Task.Run(Refuse)));
    }

    [Fact]
    public async Task Events()
    {
        Model model = new();
        Assert.PropertyChanged(model, "Name", () => model.Touch("Name")); Fails(() => Assert.PropertyChanged(model, "Name", () => model.Touch("Age")));
        await Assert.PropertyChangedAsync(model, "Name", async () => { await Task.Yield(); model.Touch("Name"); });
        Assert.Same(model, Assert.Raises<EventArgs>(h => model.Saved += h, h => model.Saved -= h, () => model.Save(new())).Sender);
        Assert.RaisesAny<EventArgs>(h => model.Saved += h, h => model.Saved -= h, () => model.Save(new PropertyChangedEventArgs("")));
        Fails(() => Assert.Raises<EventArgs>(h => model.Saved += h, h => model.Saved -= h, () => model.Save(new PropertyChangedEventArgs(""))));
        Fails(() => Assert.RaisesAny<EventArgs>(h => model.Saved += h, h => model.Saved -= h, () => { }));
    }
}
