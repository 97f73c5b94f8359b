#nullable enable
using System.Diagnostics;
using System.Diagnostics.CodeAnalysis;

class Node
{
    public Node? Next;
    public string Name = "";
    public string? Note { get; set; }
    public event Action? Changed;
    public void Raise() { Changed?.Invoke(); }
    public void RaiseBadly() { Changed(); } // warning: CS8602
}
class Unset
{
    public string A;
    public string B { get; }
    public int C = 0;
    public Unset() { A = ""; } // warning: CS8618
    public Unset(int x) : this() { }
    public Unset(string s) { if (s.Length > 0) return; A = B = s; } // warning: CS8618
    public Unset(bool b) { Init(); B = A; }
    [MemberNotNull(nameof(A))] void Init() => A = "";
}
class Statics
{
    public static string S; // warning: CS8618
}
class Late
{
    string? text;
    [MemberNotNullWhen(true, nameof(text))] bool Has => text != null;
    [AllowNull] public string Text { get => text ?? ""; set => text = value; }
    public string Lazy => field ??= "x";
    public int Length() => Has ? text.Length : 0;
    public int Wrong() => Has ? 0 : text.Length; // warning: CS8602
}
class Box<T>(T value)
{
    public T Value = value;
    public T? Maybe => default;
    public T Bad => default; // warning: CS8603
    public T Forgiven => default!;
    public string Show() => Value.ToString() ?? ""; // warning: CS8602
    public T Checked() { if (Value == null) return Value; return Value; }
}
record Person(string Name, string? Nick);
static class Program
{
    static string? Get() => null;
    static void Take(string s) { }
    static bool Try([NotNullWhen(true)] out string? s) { s = ""; return true; }
    static T Same<T>(T x) => x;
    [return: NotNullIfNotNull(nameof(s))] static string? Echo(string? s) => s;
    [DoesNotReturn] static void Stop() => throw new Exception();
    static string Returns(bool b) { if (b) return null; return b ? "" : "x"; } // warning: CS8603
    static async Task<string> Later() { await Task.Yield(); return Get(); } // warning: CS8603
    static async Task<string?> LaterMaybe() { await Task.Yield(); return Get(); }
    static IEnumerable<string> Items() { yield return Get(); } // warning: CS8603

    static void Basics(string sure, string? maybe)
    {
        string a = null; // warning: CS8600
        string b = Get(); // warning: CS8600
        Take(Get()); // warning: CS8604
        Take(null); // warning: CS8625
        Take(Get()!);
        Take(Get() ?? "");
        var c = Get();
        _ = c.Length; // warning: CS8602
        _ = c.Length;
        c = null;
        c = "x";
        _ = c.Length;
        _ = sure.Length;
        if (sure == null) _ = sure.Length; // warning: CS8602
        _ = (string)maybe; // warning: CS8600
        _ = ((string?)"a").Length; // warning: CS8602
        _ = (new object() as string).Length; // warning: CS8602
        _ = (int)(object?)Get(); // warning: CS8605
        _ = Same(Get()).Length; // warning: CS8602
        _ = Same("a").Length;
        _ = Same<string?>("a").Length; // warning: CS8602
        _ = Echo("a").Length;
        _ = Echo(Get()).Length; // warning: CS8602
        _ = $"{Get()}" + Get();
    }
    static void Tests(string? a, string? b, string? c, string? d, string? e, string? f, string? g, object? o, Node? n)
    {
        if (a != null && a.Length > 0) Take(a);
        if (a == null || a.Length > 0) { }
        if (a is not null) Take(a);
        if (a is { Length: > 0 }) Take(a);
        if (a is "x" or "y") Take(a);
        if (a == "x") Take(a);
        if (a?.Length > 0) Take(a);
        if (a?.StartsWith("x") == true) Take(a);
        if (a?.StartsWith("x") ?? false) Take(a);
        if (a?.Length is 3) Take(a);
        if (!string.IsNullOrEmpty(a)) Take(a);
        if (string.IsNullOrWhiteSpace(a)) Take(a); // warning: CS8604
        if (o is string s) Take(s); else Take(b); // warning: CS8604
        if (n?.Next?.Note != null) Take(n.Next.Note);
        if (n is { Next.Note: not null }) Take(n.Next.Note);
        if (n is { Note: var note }) Take(note); // warning: CS8604
        if (Try(out var got)) Take(got); else Take(got); // warning: CS8604
        if (c is null) Stop();
        Take(c);
        ArgumentNullException.ThrowIfNull(d); Take(d);
        Debug.Assert(e != null); Take(e);
        f ??= ""; Take(f);
        Take(g ?? throw new Exception()); Take(g);
        _ = o switch { null => 0, int => 1, _ => o.GetHashCode() };
        switch (n) { case null: return; case { Name: "" }: break; }
        _ = n.Name;
    }
    static void Loops(Node head, List<string?> maybes, List<string> names, Dictionary<string, Node> map, string?[] array)
    {
        for (var at = head; at != null; at = at.Next) Take(at.Name);
        var walk = head;
        while (walk.Name != "") walk = walk.Next; // warning: CS8602
        string? last = "";
        foreach (var name in names) { Take(last); last = null; } // warning: CS8604
        foreach (var m in maybes) Take(m); // warning: CS8604
        foreach (string m in maybes) { } // warning: CS8600
        foreach (var m in array) Take(m); // warning: CS8604
        Take(array[0]); // warning: CS8604
        Take(maybes[0]); // warning: CS8604
        Take(names[0]);
        names.Add(null); // warning: CS8625
        maybes.Add(null);
        Take(names.FirstOrDefault()); // warning: CS8604
        Take(names.First());
        Take(maybes.First()); // warning: CS8604
        _ = maybes.Select(x => x.Length); // warning: CS8602
        _ = names.Select(x => x.Length);
        Take(names.Select(x => x.Length > 0 ? x : null).First()); // warning: CS8604
        if (map.TryGetValue("a", out var node)) Take(node.Name);
        else Take(node.Name); // warning: CS8602
        foreach (var (key, value) in map) Take(key + value.Name);
        foreach (var pair in map) Take(pair.Value.Note); // warning: CS8604
        string? line;
        while ((line = Console.ReadLine()) != null) Take(line);
        _ = int.Parse(Console.ReadLine()); // warning: CS8604
        string? t = "";
        try { t = null; t = Get() ?? ""; } catch { Take(t); } // warning: CS8604
        Take(t ?? "");
    }
    static async Task Members(int? count, int? other)
    {
        var n = new Node { Note = "x", Name = null }; // warning: CS8625
        Take(n.Note);
        n = new Node();
        Take(n.Note); // warning: CS8604
        n.Name = Get(); // warning: CS8601
        n.Next.Name = ""; // warning: CS8602
        _ = count.Value; // warning: CS8629
        if (other.HasValue) _ = other.Value;
        if (other > 0) _ = (int)other;
        _ = (int)other; // warning: CS8629
        var p = new Person(null, null); // warning: CS8625
        var (name, nick) = new Person("", null);
        Take(name);
        Take(nick); // warning: CS8604
        (string a, string? b) pair = ("", Get());
        Take(pair.b); // warning: CS8604
        var anon = new { A = Get(), B = "" };
        Take(anon.B);
        Take(anon.A); // warning: CS8604
        Take(await Later());
        Take(await LaterMaybe()); // warning: CS8604
        Func<string?, int> f = s => s.Length; // warning: CS8602
        Func<string> g = () => null; // warning: CS8603
        string? captured = null;
        void Local() => Take(captured);
        captured = ""; Local();
        string[] xs = { "a", null }; // warning: CS8625
        var ys = new string[] { "a", null }; // warning: CS8625
        List<string> zs = ["a", null]; // warning: CS8625
        new Late().Text = null;
        Take(new Box<string?>(null).Value); // warning: CS8604
        Take(new Box<string>("").Value);
        Take(new Box<string>("").Maybe); // warning: CS8604
        Take(new object().ToString()); // warning: CS8604
        Take(1.ToString());
        Exception? ex = null;
        throw ex; // warning: CS8597
    }
#nullable disable
    static string Oblivious(string s) { Take(null); return null; }
#nullable restore
    static void Main() { }
}
