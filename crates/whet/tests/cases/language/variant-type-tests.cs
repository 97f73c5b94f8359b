object[] all =
[
    new List<Cat>(), new Cat[1], new Cat[1][], new int[1], new E[1], new List<string>(), new List<Cat[]>(),
    (Func<Cat>)(() => null), (Action<Animal>)(_ => { }), new Dictionary<Cat, int>(), 5, E.A, "s",
    new List<List<Cat>>(), (1, new Cat()),
];
foreach (var o in all)
{
    bool[] answers =
    [
        o is IEnumerable<Animal>, o is IEnumerable<IPet>, o is IList<Animal>, o is IList<uint>, o is IList<E>,
        o is IEnumerable<object>, o is IEnumerable<Animal[]>, o is IEnumerable<IEnumerable<IPet>>, o is Func<Animal>,
        o is Action<Cat>, o is IComparable<int>, o is Enum, o is ValueType, o is Array, o is Delegate,
        o is IEnumerable<IComparable>, o is IEnumerable<KeyValuePair<Cat, int>>, o is IEquatable<(int, Cat)>,
        o is IEnumerable<Array>,
    ];
    Console.WriteLine(string.Concat(answers.Select(b => b ? 1 : 0)) + " " + (o as IEnumerable<IPet>)?.Count());
}

interface IPet;
class Animal;
class Cat : Animal, IPet;
enum E { A }
