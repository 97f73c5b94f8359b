Source<int> source = new Middle();
source.Changed += value => Console.WriteLine($"middle {value}");
source.Raise(1);
source = new Leaf();
source.Changed += value => Console.WriteLine($"leaf {value}");
source.Raise(2);
Leaf.Peer.Clear((Leaf)source);
source.Raise(3);

abstract class Source<T>
{
    public abstract event Action<T> Changed;
    public abstract void Raise(T value);
}

class Middle : Source<int>
{
    public override event Action<int> Changed;

    public override void Raise(int value)
    {
        Console.WriteLine($"the middle's field is set: {Changed != null}");
        Changed?.Invoke(value);
    }
}

class Leaf : Middle
{
    public override event Action<int> Changed = value => Console.WriteLine($"initial {value}");

    public override void Raise(int value)
    {
        base.Raise(value);
        if (this.Changed is not null) Changed(value);
        Changed += _ => Console.WriteLine("added");
    }

    public static class Peer
    {
        public static void Clear(Leaf leaf) => leaf.Changed = null;
    }
}
