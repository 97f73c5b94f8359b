class Unannotated(int unread) // warning: CS9113
{
    public string? Name = ""; // warning: CS8632
    public int? Count = 1;
}

#nullable enable

interface IStore
{
    string Get();
    void Put(string? value);
}

class Store : IStore
{
    public string? Get() => null; // warning: CS8766
    public void Put(string value) { } // warning: CS8767
    public override bool Equals(object other) => true; // warning: CS8765
    public override int GetHashCode() => 0;

    static void Strict(IEnumerable<string> items) { }
    static void Lenient(IEnumerable<string?> items) { }

    static List<string> Pass(List<string?> sparse, List<string> full)
    {
        Strict(sparse); // warning: CS8620
        Strict(sparse!);
        Strict(sparse.OfType<string>());
        Lenient(full);
        List<string?> alias = full; // warning: CS8619
        return alias; // warning: CS8619
    }

    static void Main() { }
}
