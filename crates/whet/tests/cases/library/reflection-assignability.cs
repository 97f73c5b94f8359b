// Which types take which, when both are known only at run time.
Type[] types =
[
    typeof(object), typeof(Dog), typeof(Animal), typeof(int), typeof(int?), typeof(ValueType), typeof(Dog[]), typeof(Animal[]),
    typeof(int[]), typeof(DayOfWeek[]), typeof(IList<Animal>), typeof(IEnumerable<Dog>), typeof(IEnumerable<object>),
    typeof(Action<Dog>), typeof(Action<Animal>), typeof(IComparable), typeof(uint[]), typeof(IList<uint>), typeof(Dog[,]), typeof(Array),
];
foreach (Type target in types) Console.WriteLine(string.Concat(types.Select(source => target.IsAssignableFrom(source) ? 'x' : '.')));

class Animal;

class Dog : Animal;
