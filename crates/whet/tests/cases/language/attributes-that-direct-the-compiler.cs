using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

// Their arguments may be any constants, and may be named.
Subject.Dropped();
Subject.Kept();
Subject.Quote(1 + 1);
Subject.Ranked(1);
Subject.Defaulted();
Subject built = [1, 2];
built.Log(7, $"text");
Console.WriteLine(built[0]);
Console.WriteLine(typeof(Subject).GetCustomAttributes(false).OfType<MarkAttribute>().Count());
Console.WriteLine($"{built.Locked()} {Subject.LockedType()} {Monitor.IsEntered(built)}");
Console.WriteLine(typeof(Subject).GetMethod("Kept").GetCustomAttributes(false).OfType<NamedAttribute>().Single().Name);

class NamedAttribute([CallerMemberName] string name = null) : Attribute
{
    public string Name => name;
}

[Conditional(Subject.Never)]
class MarkAttribute : Attribute;

[Mark, CollectionBuilder(methodName: Maker, builderType: typeof(Subject))]
class Subject
{
    public const string Never = "NEVER", Always = "TRA" + "CE", Maker = nameof(Make), Parameter = "value", Element = "At";
    const int Priority = 1;
    const MethodImplOptions Guarded = MethodImplOptions.Synchronized | MethodImplOptions.NoInlining;

    [Conditional(Never)] public static void Dropped() => Console.WriteLine("dropped");
    [Conditional(Always), Named] public static void Kept() => Console.WriteLine("kept");

    public static void Quote(int value, [CallerArgumentExpression(Parameter)] string text = null) => Console.WriteLine(text);

    [OverloadResolutionPriority(Priority)] public static void Ranked(long value) => Console.WriteLine("long");
    public static void Ranked(int value) => Console.WriteLine("int");

    public static void Defaulted([Optional, DefaultParameterValue(DayOfWeek.Friday)] DayOfWeek day) => Console.WriteLine(day);

    public static Subject Make(ReadOnlySpan<int> items) => new();
    public IEnumerator<int> GetEnumerator() => null;

    public void Log(int value, [InterpolatedStringHandlerArgument(new[] { Parameter })] Handler text) { }

    [IndexerName(Element)] public string this[int index] => Caller();
    static string Caller([CallerMemberName] string name = null) => name;

    [MethodImpl(Guarded)] public bool Locked() => Monitor.IsEntered(this);
    [MethodImpl(MethodImplOptions.Synchronized)] public static bool LockedType() => Monitor.IsEntered(typeof(Subject));
}

[InterpolatedStringHandler]
struct Handler(int length, int holes, int value)
{
    public void AppendLiteral(string text) => Console.WriteLine($"{text} {length} {holes} {value}");
}
