class Circle
{
    public Circle(int x) : this("") { }
    public Circle(string text) : this() { }
    public Circle() : this(0) { } // error: CS0768
    public Circle(double outside) : this(0) { }
}

ref struct Holder
{
    public ref int Target;

    static Holder OfParameter(ref int x) => new() { Target = ref x };

    static Holder OfLocal()
    {
        int local = 0;
        var holder = new Holder { Target = ref local };
        return holder; // error: CS8352
    }

    static void Main() { }
}
