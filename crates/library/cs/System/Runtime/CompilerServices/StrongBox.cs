namespace System.Runtime.CompilerServices;

public class StrongBox<T>(T value)
{
    public T Value = value;

    public StrongBox() : this(default) { }
}
