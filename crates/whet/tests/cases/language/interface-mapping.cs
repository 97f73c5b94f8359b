Show((IName)new Derived());
Show((IName)new Relisted());
Show((IName)new ViaMiddle());
Show((IName)new Overriding());

Console.WriteLine(((ITake<int>)new Both<int>()).Take(1));
Console.WriteLine(((ITake<int>)new Twice()).Take(1) + ((ITake<string>)new Twice()).Take(""));
Console.WriteLine(((IMake<object>)new MakesText()).Make());
Console.WriteLine(((IMake<object>)new MakesBoth()).Make());
Console.WriteLine(((IMake<string>)new MakesBoth()).Make());

Console.WriteLine(((IGreet)new Plain()).Greet() + ((IGreet)new Formal()).Greet() + ((IGreet)new FormalChild()).Greet());
Console.WriteLine(Zero<Count>() + Zero<Defaulted>());
Console.WriteLine(((IPick)new Picker()).Pick("a", "b") + ((IPick)new Picker()).Pick(1, 2));

Shape shape = new Square();
shape.Size = 3;
Console.WriteLine($"{shape.Size} {shape.Copy().GetType().Name} {shape[2]}");

static void Show(IName named) => Console.WriteLine(named.Name());
static string Zero<T>() where T : IZero<T> => T.Describe() + (T.Zero + T.Zero);

interface IName { string Name(); }
class Base : IName { string IName.Name() => "explicit base"; }
class Derived : Base { public virtual string Name() => "not listed"; }
class Relisted : Base, IName { public string Name() => "relisted"; }
class ViaMiddle : Derived, IName { }
class Overriding : ViaMiddle { public override string Name() => "override"; }

interface ITake<T> { string Take(T value); }
class Both<T> : ITake<T>
{
    public string Take(int value) => "int";
    public string Take(T value) => "T";
}
class Twice : ITake<int>, ITake<string>
{
    string ITake<int>.Take(int value) => "number ";
    string ITake<string>.Take(string value) => "text";
}

interface IMake<out T> { T Make(); }
class MakesObject : IMake<object> { public object Make() => "object"; }
class MakesText : IMake<string> { public string Make() => "text"; }
class MakesBoth : MakesObject, IMake<string> { string IMake<string>.Make() => "derived text"; }

interface IGreet { string Greet() => "hi "; }
interface IFormal : IGreet { string IGreet.Greet() => "good day "; }
class Plain : IGreet { }
class Formal : Plain, IFormal { }
class FormalChild : Formal, IGreet { public string Greet() => "hello"; }

interface IZero<T> where T : IZero<T>
{
    static abstract T Zero { get; }
    static abstract T operator +(T a, T b);
    static virtual string Describe() => " default ";
}
record struct Count(int Value) : IZero<Count>
{
    public static Count Zero => new(1);
    public static Count operator +(Count a, Count b) => new(a.Value + b.Value);
    public static string Describe() => "count ";
}
class Defaulted : IZero<Defaulted>
{
    static Defaulted IZero<Defaulted>.Zero => new();
    static Defaulted IZero<Defaulted>.operator +(Defaulted a, Defaulted b) => a;
}

interface IPick { T Pick<T>(T a, T b) where T : IComparable<T>; }
class Picker : IPick { U IPick.Pick<U>(U a, U b) => a.CompareTo(b) > 0 ? a : b; }

abstract class Shape
{
    public virtual int Size { get; set; }
    public abstract Shape Copy();
    public virtual int this[int scale] => scale;
}
class Rectangle : Shape
{
    public override int Size { set => base.Size = value * 2; }
    public override Rectangle Copy() => new();
}
class Square : Rectangle
{
    public override int Size => base.Size + 1;
    public override Square Copy() => new();
    public override int this[int scale] => Size * scale;
}
