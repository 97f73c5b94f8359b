// Work that is long or deep, and collections that change while they are read. A slower algorithm would not end.
using System.Globalization;
using System.Text;
using System.Text.Json;

const int Many = 1_000_000_000;
var numbers = Enumerable.Range(0, Many);
Console.WriteLine($"{numbers.Contains(Many - 1)} {numbers.Contains(-1)} {numbers.Reverse().Order().Contains(Many)}");
Console.WriteLine($"{numbers.Concat(numbers).ElementAt(Many + 5)} {numbers.Append(7).Last()} {numbers.Concat([]).Last()}");
Console.WriteLine($"{Enumerable.Repeat(1, Many).Contains(2)} {Noisy(3).Concat(Noisy(2)).ElementAt(3)} {Noisy(2).Concat(Noisy(1)).Last()}");
Console.WriteLine(Noisy(4).OrderBy(n => n % 2).Last(n => n < 3));

var names = new HashSet<string>(StringComparer.OrdinalIgnoreCase) { "a" };
IEnumerable<string>[] queries = [names.Order(), names.Reverse(), names.Distinct(), names.Concat(["b"]), names.Append("b"), names.Union(["b"])];
Console.WriteLine(string.Join(' ', queries.Select(query => query.Contains("A"))));

IEnumerable<int> union = [];
for (int i = 0; i < 2000; i++) union = union.Union([i, i / 2]);
Console.WriteLine($"{union.Sum()} {string.Concat(names.Union(["A"]).Union(["B", "b"], names.Comparer).Union(["A"]))}");

var sorted = new SortedSet<int>(Enumerable.Range(0, 100));
var view = sorted.GetViewBetween(10, 12);
Console.WriteLine($"{view.IsSubsetOf(sorted)} {sorted.IsProperSupersetOf(view)} {sorted.SetEquals(view)}");
sorted.SymmetricExceptWith(new SortedSet<int>(view) { 200 });
Console.WriteLine(sorted.Count);

Func<List<int>, Func<int, bool>, object>[] readers =
[
    (list, test) => list.Where(test).ToList().Count, (list, test) => list.Select(test).ToArray().Length,
    (list, test) => list.Where(test).Select(n => -n).ToList().Count, (list, test) => list.Where(test).Count(),
    (list, test) => list.Count(test), (list, test) => list.All(test), (list, test) => list.Any(n => !test(n)),
    (list, test) => list.FirstOrDefault(n => !test(n)), (list, test) => list.ToDictionary(n => n, test).Count,
    (list, test) => list.Aggregate(0, (sum, n) => test(n) ? sum + n : sum), (list, test) => list.Max(test),
    (list, test) => list.Where(test).Last(), (list, test) => list.GroupBy(test).Count(),
];
foreach (var read in readers)
{
    List<int> list = [1, 2, 3];
    Console.Write(Try(() => read(list, n => { if (list.Count == 3) list.Add(4); return true; })) + " ");
}
var emptied = new List<int>(4);
Console.WriteLine($"{emptied.FindLast(_ => true)} {emptied.FindLastIndex(_ => true)}");

Array untyped = new[] { 1, 3, 5, 7 };
Console.WriteLine(string.Join(' ', Enumerable.Range(0, 9).Select(n => $"{Array.BinarySearch(untyped, n)}/{Array.IndexOf(untyped, n)}")));

string nested = string.Concat(Enumerable.Repeat("""[{"a":1,"b":""", 1500)) + "[]" + string.Concat(Enumerable.Repeat("},{}]", 1500));
var bytes = new MemoryStream();
using (var writer = new Utf8JsonWriter(bytes, new() { MaxDepth = 4000 })) JsonDocument.Parse(nested, new() { MaxDepth = 4000 }).WriteTo(writer);
Console.WriteLine(Encoding.UTF8.GetString(bytes.ToArray()) == nested);
foreach (string other in new[] { """{"b":2,"a":1,"a":3}""", """{"a":3,"b":2,"a":1}""", """{"a":1,"b":2,"b":2}""" })
    Console.Write(JsonElement.DeepEquals(JsonElement.Parse("""{"a":1,"a":3,"b":2}"""), JsonElement.Parse(other)) + " ");

string slashes = new('/', 300_000);
var info = new StringInfo("ab");
Console.WriteLine($"{DateTime.TryParseExact(slashes, slashes, null, 0, out _)} {info.LengthInTextElements}");
info.String = "e\u0301xy";
Console.WriteLine(info.SubstringByTextElements(1));

static IEnumerable<int> Noisy(int count)
{
    for (int i = 0; i < count; i++)
    {
        Console.Write($"({i} of {count}) ");
        yield return i;
    }
}

static string Try(Func<object> work)
{
    try { return work().ToString(); }
    catch (Exception exception) { return exception.GetType().Name; }
}
