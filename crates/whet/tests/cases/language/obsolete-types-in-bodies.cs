[Obsolete("use New", true)] class Gone;

class User
{
    public object Local() => new List<Gone>(); // error: CS0619
    public int Negate() => -null; // error: CS8310

    [Obsolete] public object ExcusedField = new Gone();
    [Obsolete] public object ExcusedProperty { get; set; } = new Gone();
    [Obsolete] public object ExcusedGetter => new Gone[0];

    static void Main() { }
}
