using static Inputs;

static class Queries
{
    public static void AddTo(Suite suite)
    {
        suite.Add("LINQ: Where, Select and Sum", n => With(Integers(n), values => values.Where(value => value % 3 == 0).Select(value => value * 2L).Sum()));
        suite.Add("LINQ: Sum", n => With(Array.ConvertAll(Integers(n), value => value % 1000), values => values.Sum()));
        suite.Add("LINQ: Min, Max and Average", n => With(Integers(n), values => values.Min() + values.Max() + (long)values.Average()));
        suite.Add("LINQ: Select and ToList", n => With(Words(n).ToList(), words => words.Select(word => word.Length).ToList().Count));
        suite.Add("LINQ: Where and ToArray", n => With(Words(n), words => words.Where(word => word.Length > 3).ToArray().Length));
        suite.Add("LINQ: Range", n => () => Enumerable.Range(0, n).ToArray().Length + Enumerable.Repeat(1, n).ToList().Count);
        suite.Add("LINQ: OrderBy and ThenBy", n => With(Integers(n), values => values.OrderBy(value => value % 100).ThenByDescending(value => value).ToList()[1]));
        suite.Add("LINQ: OrderBy and Take", n => With(Reals(n), values => (long)values.OrderByDescending(value => value).Take(5).Sum()));
        suite.Add("LINQ: OrderBy and First", n => With(Words(n), words => words.OrderBy(word => word.Length).First().Length));
        suite.Add("LINQ: GroupBy", n => With(Words(n), words => words.GroupBy(word => word).Max(group => group.Count())));
        suite.Add("LINQ: Join", n => With(Integers(n), values => values.Join(values, a => a, b => b, (a, b) => a - b).Count()));
        suite.Add("LINQ: Distinct and Except", n => With(Words(n), words => words.Distinct().Except(words.Take(n / 2)).Count()));
        suite.Add("LINQ: ToDictionary", n => () => Enumerable.Range(0, n).ToDictionary(key => key, key => -key).Count);
        suite.Add("LINQ: SelectMany", n => With(Words(n), words => words.SelectMany(word => word).Count(c => c == 'e')));
        suite.Add("LINQ: Zip, Skip and Concat", n => With(Integers(n), values => values.Zip(values.Skip(1), (a, b) => a ^ b).Concat(values).Aggregate((a, b) => a ^ b)));
        suite.Add("LINQ: Any, Contains and Last", n => With(Integers(n), values => (values.Any(int.IsNegative) || Enumerable.Contains(values, -1) ? 1 : 0) + values.Last(int.IsEvenInteger)));
        suite.Add("LINQ: Chunk and Reverse", n => With(Integers(n).ToList(), values => Enumerable.Reverse(values).Chunk(8).Count(chunk => chunk[0] > 500_000)));
    }
}
