// The first and last of a sorted sequence are found in one pass, which selects later keys only where they matter.
string[] words = ["pear", "fig", "plum", "kiwi", "yam", "lime", "nut", "fig"];

IEnumerable<(string Word, int Place)> Source()
{
    for (int i = 0; i < words.Length; i++)
    {
        Console.Write($"<{i}");
        yield return (words[i], i);
    }
    Console.Write("> ");
}

static T Seen<T>(char rule, T key)
{
    Console.Write(rule);
    return key;
}

var shortest = Source().OrderBy(it => Seen('a', it.Word.Length));
var longest = Source().OrderByDescending(it => Seen('a', it.Word.Length));
var reversed = Comparer<string>.Create((left, right) => string.CompareOrdinal(right, left));
foreach (var sorted in new[]
{
    shortest, longest, shortest.ThenBy(it => Seen('b', it.Word)), longest.ThenBy(it => Seen('b', it.Word), reversed),
    shortest.ThenByDescending(it => Seen('b', it.Word[0] / 4)).ThenBy(it => Seen('c', -it.Place)),
})
{
    Console.WriteLine(sorted.First());
    Console.WriteLine(sorted.Last());
    Console.WriteLine(sorted.ElementAt(0));
}
Console.WriteLine(new[] { 2, double.NaN, -1 }.OrderBy(it => it).First());
Console.WriteLine(new[] { "b", null, "a" }.OrderBy(it => it).First() ?? "null");
Console.WriteLine(Array.Empty<int>().OrderBy(it => it).LastOrDefault(-1));
try { _ = new object[] { 1, "one" }.OrderBy(it => it).First(); }
catch (Exception e) { Console.WriteLine(e.GetType()); }
