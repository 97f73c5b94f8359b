// Generic instances, delegates, references and attributes that a program reaches only through reflection.
using System.Reflection;
using System.Text;

static void Try(Func<object> action)
{
    try { Console.WriteLine(action() ?? "null"); }
    catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message}"); }
}

foreach (object item in (object[])[7, "seven", new Point(3, 4)])
{
    Type listType = typeof(List<>).MakeGenericType(item.GetType());
    object list = Activator.CreateInstance(listType);
    listType.GetMethod("Add").Invoke(list, [item]);
    ((System.Collections.IList)list).Add(item);
    Console.WriteLine($"{list} {listType.GetProperty("Count").GetValue(list)}");
    Console.WriteLine(Activator.CreateInstance(typeof(Pair<,>).MakeGenericType(typeof(string), item.GetType()), "key", item));
    MethodInfo twice = typeof(Tools).GetMethod(nameof(Tools.Twice)).MakeGenericMethod(item.GetType());
    Console.WriteLine($"{twice} {twice.Invoke(null, [item])} {twice.IsGenericMethodDefinition} {twice.GetGenericMethodDefinition()}");
}
Try(() => typeof(List<>).MakeGenericType(typeof(int)) == typeof(List<int>));
Try(() => typeof(Nullable<>).MakeGenericType(typeof(string)));
Try(() => typeof(List<int>).MakeGenericType(typeof(int)));
Try(() => typeof(Pair<,>).MakeGenericType(typeof(int)));
Try(() => typeof(Tools).GetMethod("Largest").MakeGenericMethod(typeof(Point)));
Try(() => typeof(Tools).GetMethod("Largest").MakeGenericMethod(typeof(int)).Invoke(null, [3, 9]));
Try(() => typeof(Tools).GetMethod("Largest").Invoke(null, [3, 9]));
Try(() => typeof(Tools).GetMethod("Largest").GetGenericArguments()[0].GetGenericParameterConstraints()[0]);
Try(() => typeof(Math).GetMethod("Max", [typeof(long), typeof(long)]).Invoke(null, [3, 9L]));
Try(() => ((StringBuilder)Activator.CreateInstance(typeof(StringBuilder))).Append(1));

MethodInfo split = typeof(Tools).GetMethod("Split", [typeof(int), typeof(int).MakeByRefType(), typeof(string).MakeByRefType()]);
Console.WriteLine(split);
foreach (ParameterInfo p in split.GetParameters().Append(split.ReturnParameter))
{
    Console.WriteLine($"{p.Name} {p.ParameterType} {p.ParameterType.IsByRef} {p.ParameterType.GetElementType()} {p.IsOut} {p.GetCustomAttribute<NoteAttribute>()?.Text}");
}
var splitter = split.CreateDelegate<Splitter>();
string log = "a";
Console.WriteLine($"{splitter(47, out int tens, ref log)} {tens} {log} {splitter.Method.Name} {splitter == split.CreateDelegate<Splitter>()}");
Try(() => typeof(Point).GetProperty("X").GetMethod.CreateDelegate<Func<Point, int>>()(new(5, 6)));
Try(() => Delegate.CreateDelegate(typeof(Func<string>), new Point(1, 2), "ToString").DynamicInvoke());
Try(() => split.CreateDelegate<Action>());

int offset = 10;
Func<int, string> lambda = number => $"<{number + offset}>";
Func<string> speak = ((Animal)new Dog()).Speak;
Func<int, string> generic = Tools.Twice;
Console.WriteLine($"{lambda.DynamicInvoke(5)} {lambda.Method.GetParameters()[0]} {lambda.Method.ReturnType} {lambda.Method.Invoke(lambda.Target, [1])}");
Console.WriteLine($"{speak.Method.DeclaringType} {speak.Method.GetBaseDefinition().DeclaringType} {speak.Target} {generic.Method}");
Console.WriteLine($"{speak.Method == typeof(Dog).GetMethod("Speak")} {speak.Method.GetCustomAttribute<NoteAttribute>().Text} {speak()}");
Try(() => lambda.DynamicInvoke("five"));

foreach (CustomAttributeData data in typeof(Dog).GetCustomAttributesData())
{
    Console.WriteLine($"{data} {data.AttributeType} {data.ConstructorArguments[0].Value} {data.NamedArguments.Count}");
}
Try(() => typeof(Tools).InvokeMember("Sum", BindingFlags.InvokeMethod, null, null, [1, 2, 3]));
Try(() => typeof(Tools).GetMethod("Sum").GetParameters()[1].IsDefined(typeof(ParamArrayAttribute)));
Try(() => typeof(Tools).GetMethod("Greet").Invoke(null, [Type.Missing]));
Try(() => string.Join(' ', typeof(Dog).GetTypeInfo().DeclaredMethods.Select(method => method.Name)));

var grid = (int[,])Array.CreateInstance(typeof(int), [2, 2], [5, -1]);
grid[6, -1] = 8;
Console.WriteLine(string.Concat(grid.Cast<int>()));

delegate int Splitter(int value, out int tens, ref string log);

record Point(int X, int Y);

class Pair<TKey, TValue>(TKey key, TValue value)
{
    public override string ToString() => key + "=" + value;
}

static class Tools
{
    public static string Twice<T>(T value) => $"{value}{value}:{typeof(T).Name}";
    public static T Largest<T>(T a, T b) where T : IComparable<T> => a.CompareTo(b) > 0 ? a : b;
    public static int Sum(int first, params int[] rest) => first + rest.Sum();
    public static string Greet(string name = "world") => $"{MethodBase.GetCurrentMethod()} {name}";

    [return: Note("units")]
    public static int Split([Note("whole")] int value, out int tens, ref string log)
    {
        (tens, log) = (value / 10, log + "b");
        return value % 10;
    }
}

[AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
class NoteAttribute(string text, params int[] numbers) : Attribute
{
    public string Text => text;
    public DayOfWeek Day { get; set; }
    public Type Subject = null;
    public int[] Numbers => numbers;
}

class Animal
{
    public virtual string Speak() => "...";
}

[Note("first", 1, 2), Note("second", Subject = typeof(Animal), Day = DayOfWeek.Friday)]
class Dog : Animal
{
    [Note("loud")]
    public override string Speak() => "woof";
}
