#nullable enable
using System.Diagnostics;
using System.Diagnostics.CodeAnalysis;

Console.WriteLine(new Derived().Name.Length);
Console.WriteLine(((Base)new Derived()).Name.Length); // warning: CS8602

class Base
{
    public virtual string? Name => null;
    public virtual string Title { get; set; } = "";
}

class Derived : Base, IEquatable<Derived>
{
    string text;

    public Derived() => (Title, Text) = ("", "");

    public override string Name => "";
    public override string Title { get; set; }
    public string Text { get => text; [MemberNotNull(nameof(text))] set => text = value; }

    public bool Equals(Derived? other) => true;
    public int Compared(Derived? other) => Equals(other) ? other.Text.Length : 0;
}

static class Proofs
{
    static string Forgiven(Base? item, string fallback = null!) => item?.Name?.Trim()!;
    static string Unforgiven(Base? item) => item?.Name!.Trim(); // warning: CS8603
    static object Disallowed<T>([DisallowNull] T item) => item;
    static int Wrapped((string? Text, int)? pair) => pair?.Text != null ? pair.Value.Text.Length : 0;
    static int Queried(string?[] all) => (from text in all where text != null select text.Length).Sum();

    static int Matched(string? a, string? b) => (a, b) switch
    {
        (null, _) => b.Length, // warning: CS8602
        (_, null) => a.Length,
        _ => a.Length + b.Length,
    };

    [Conditional("NEVER")]
    static void Check([DoesNotReturnIf(false)] bool condition) { }

    static void Put([NotNullIfNotNull(nameof(value))] ref string? place, string? value) => place = value;

    static int Promised(string? a, string? b)
    {
        int limit = 3, unused = 4; // warning: CS0219
        int floor = 1;
        Check(a != null && limit > floor);
        Put(ref b, a);
        return a.Length + b.Length;
    }
}
