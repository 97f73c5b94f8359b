using System.Collections;
using System.Collections.Generic;

namespace System.Text.RegularExpressions;

/// <summary>
/// What the three collections of results share: they are read-only lists whose items are made on demand.
/// </summary>
public abstract class ResultList<T> : IList<T>, IReadOnlyList<T>, ICollection where T : class
{
    private protected ResultList() { }

    public abstract int Count { get; }
    public bool IsReadOnly => true;
    public bool IsSynchronized => false;
    public object SyncRoot => this;

    T IReadOnlyList<T>.this[int index] => Existing(index);
    T IList<T>.this[int index] { get => Existing(index); set => throw ReadOnly(); }

    /// <summary>Null past the end.</summary>
    internal abstract T At(int index);

    private protected T Existing(int i) => (i < 0 ? null : At(i)) ?? throw new ArgumentOutOfRangeException(nameof(i));

    public IEnumerator GetEnumerator() => Enumerate();
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Enumerate();

    public void CopyTo(T[] array, int arrayIndex) => CopyTo((Array)array, arrayIndex);

    public void CopyTo(Array array, int arrayIndex)
    {
        ArgumentNullException.ThrowIfNull(array);
        var items = new T[Count];
        for (int i = 0; i < items.Length; i++) items[i] = At(i);
        items.CopyTo(array, arrayIndex);
    }

    bool ICollection<T>.Contains(T item) => ((IList<T>)this).IndexOf(item) >= 0;

    int IList<T>.IndexOf(T item)
    {
        int index = Count - 1;
        while (index >= 0 && At(index) != item) index--;
        return index;
    }

    void ICollection<T>.Add(T item) => throw ReadOnly();
    void ICollection<T>.Clear() => throw ReadOnly();
    bool ICollection<T>.Remove(T item) => throw ReadOnly();
    void IList<T>.Insert(int index, T item) => throw ReadOnly();
    void IList<T>.RemoveAt(int index) => throw ReadOnly();

    static NotSupportedException ReadOnly() => new("Collection is read-only.");

    IEnumerator<T> Enumerate()
    {
        for (int i = 0; At(i) is T item; i++) yield return item;
    }
}

public class CaptureCollection : ResultList<Capture>
{
    readonly Capture[] captures;

    internal CaptureCollection(Capture[] captures) => this.captures = captures;

    public override int Count => captures.Length;
    public Capture this[int i] => Existing(i);

    internal override Capture At(int index) => index < captures.Length ? captures[index] : null;
}

public class MatchCollection : ResultList<Match>
{
    readonly Regex regex;
    readonly string input;
    readonly int start;
    readonly List<Match> found = [];
    bool done;

    internal MatchCollection(Regex regex, string input, int start) =>
        (this.regex, this.input, this.start) = (regex, input, start);

    public override int Count => At(int.MaxValue) is null ? found.Count : int.MaxValue;
    public virtual Match this[int i] => Existing(i);

    internal override Match At(int index)
    {
        while (index >= found.Count && !done)
        {
            var match = found.Count == 0 ? regex.Match(input, start) : found[^1].NextMatch();
            done = !match.Success;
            if (!done) found.Add(match);
        }
        return index < found.Count ? found[index] : null;
    }
}

public class GroupCollection : ResultList<Group>, IReadOnlyDictionary<string, Group>
{
    readonly Match match;
    readonly Whet.Regexes.GroupTable table;
    readonly Group[] groups;

    internal GroupCollection(Match match, Whet.Regexes.GroupTable table)
    {
        (this.match, this.table, groups) = (match, table, new Group[table?.Numbers.Length ?? 1]);
        groups[0] = match;
    }

    static Group Missing => field ??= new Group("", 0, 0, "", false);

    public override int Count => groups.Length;
    public Group this[int groupnum] => At(table?.SlotOf(groupnum) ?? groupnum) ?? Missing;
    public Group this[string groupname] =>
        At(table?.SlotOf(groupname ?? throw new ArgumentNullException(nameof(groupname))) ?? -1) ?? Missing;
    public IEnumerable<string> Keys => table is null ? ["0"] : [.. table.Names];

    public IEnumerable<Group> Values
    {
        get
        {
            for (int slot = 0; slot < Count; slot++) yield return At(slot);
        }
    }

    public bool ContainsKey(string key) => TryGetValue(key, out _);

    public bool TryGetValue(string key, out Group value)
    {
        value = At(table?.SlotOf(key) ?? -1);
        return value is not null;
    }

    IEnumerator<KeyValuePair<string, Group>> IEnumerable<KeyValuePair<string, Group>>.GetEnumerator()
    {
        foreach (var group in Values) yield return new(group.Name, group);
    }

    internal override Group At(int index) =>
        (uint)index < groups.Length ? groups[index] ??= match.MakeGroup(index) : null;
}
