[Obsolete("use New", true)] class Gone;
[Obsolete("use New")] class Old;
[Obsolete] interface IOld;

class Derived : Old; // warning: CS0618
class Implementer : IOld; // warning: CS0612
delegate Old Maker(); // warning: CS0618
record Holder(Old Value); // warning: CS0618

class User
{
    public Gone Field; // error: CS0619
    public List<Gone[]> Property => null; // error: CS0619
    public void Take(int first, Gone second) { } // error: CS0619

    [Obsolete] public Gone Excused(Gone value) => new Gone();
    [Obsolete] public Gone ExcusedField = new Gone();
    [Obsolete] public Gone ExcusedProperty { get; set; } = new Gone();
    [Obsolete] public event Action<Gone> ExcusedEvent { add { } remove { } }
    [Obsolete] class Inner { public Gone Field = null; }

    static void Main() { }
}
