// When static constructors run: for structs, interfaces, generics, inheritance, delegates and failures.
struct Counted { public static int Made; public int N; static Counted() => Console.WriteLine("Counted"); public int Get() => N; }
interface IWithState { static int Count = Log.Note("IWithState", 3); static int Next() => ++Count; }
class Parent { static Parent() => Console.WriteLine("Parent"); public static void Hello() { } }
class Child : Parent { static Child() => Console.WriteLine("Child"); public static new void Hello() { } public static int Inherited => 1; }
class Lazily { public static int Value = Log.Note("Lazily", 1); public static void Touch() => Console.WriteLine("touched"); }
class Generic<T> { static Generic() => Console.WriteLine("Generic " + typeof(T).Name); public static void Run() { } public class Inner { public static void Run() { } } }
namespace Deep { class Outer<T> { public class Broken { public static int X = int.Parse("x"); } public static int Y = 1 / Log.Note("zero", 0); } }
class Recursive { public static Recursive First = new(); public static int Count = 10; public int Seen = Count++; }
static class Log { public static int Note(string what, int value) { Console.WriteLine(what); return value; } }

static class Program
{
    static void Main()
    {
        Counted counted = default;
        var array = new Counted[2];
        Console.WriteLine("no Counted yet " + counted.N + array.Length);
        counted.Get();
        Console.WriteLine(IWithState.Next());
        Child.Hello();
        Action later = Parent.Hello;
        Console.WriteLine("delegate made");
        later();
        Lazily.Touch();
        Console.WriteLine(Lazily.Value);
        Generic<int>.Inner.Run();
        Generic<string>.Run();
        Generic<object>.Run();
        Generic<string>.Run();
        for (int i = 0; i < 2; i++)
        {
            try { Console.WriteLine(Deep.Outer<int>.Broken.X); } catch (TypeInitializationException e) { Console.WriteLine(e.Message + e.InnerException.GetType().Name); }
            try { Console.WriteLine(Deep.Outer<string>.Y); } catch (TypeInitializationException e) { Console.WriteLine(e.TypeName); }
        }
        Console.WriteLine($"{Recursive.First.Seen} {Recursive.Count}");
    }
}
