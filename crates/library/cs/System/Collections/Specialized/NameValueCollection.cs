using System.Collections.Generic;

namespace System.Collections.Specialized;

/// <summary>Values in the order of their adding. A name may be null or repeated, and finds its first entry.</summary>
public abstract class NameObjectCollectionBase : ICollection
{
    readonly List<Entry> entries = [];
    readonly Hashtable firsts;
    Entry unnamed;
    int version;

    protected NameObjectCollectionBase() : this(null) { }
    protected NameObjectCollectionBase(int capacity) : this(capacity, null) { }
    protected NameObjectCollectionBase(IEqualityComparer equalityComparer) : this(0, equalityComparer) { }

    protected NameObjectCollectionBase(int capacity, IEqualityComparer equalityComparer)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        firsts = new(Comparer = equalityComparer ?? IgnoringCase.Instance);
    }

    public virtual int Count => entries.Count;
    public virtual KeysCollection Keys => field ??= new(this);
    protected bool IsReadOnly { get; set; }
    internal IEqualityComparer Comparer { get; }
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;

    public virtual IEnumerator GetEnumerator()
    {
        for (int i = 0, seen = version; ; i++)
        {
            if (seen != version)
                throw new InvalidOperationException("Collection was modified after the enumerator was instantiated.");
            if (i == entries.Count) yield break;
            yield return entries[i].Name;
        }
    }

    void ICollection.CopyTo(Array array, int index) => BaseGetAllKeys().CopyTo(array, index);

    protected bool BaseHasKeys() => firsts.Count > 0;
    protected object BaseGet(string name) => Find(name)?.Value;
    protected object BaseGet(int index) => entries[index].Value;
    protected string BaseGetKey(int index) => entries[index].Name;
    protected string[] BaseGetAllKeys() => entries.ConvertAll(entry => entry.Name).ToArray();
    protected object[] BaseGetAllValues() => entries.ConvertAll(entry => entry.Value).ToArray();
    protected void BaseSet(int index, object value) => Changing()[index].Value = value;

    protected void BaseSet(string name, object value)
    {
        Changing();
        if (Find(name) is { } entry) entry.Value = value;
        else BaseAdd(name, value);
    }

    protected void BaseAdd(string name, object value)
    {
        Changing().Add(new(name) { Value = value });
        if (name is null) unnamed ??= entries[^1];
        else firsts[name] ??= entries[^1];
    }

    protected void BaseRemove(string name)
    {
        Changing().RemoveAll(entry =>
            name is null ? entry.Name is null : entry.Name is not null && Comparer.Equals(name, entry.Name));
        Unlist(name);
    }

    protected void BaseRemoveAt(int index)
    {
        Unlist(Changing()[index].Name);
        entries.RemoveAt(index);
    }

    protected void BaseClear()
    {
        Changing().Clear();
        firsts.Clear();
        unnamed = null;
    }

    Entry Find(string name) => name is null ? unnamed : (Entry)firsts[name];

    void Unlist(string name)
    {
        if (name is null) unnamed = null;
        else firsts.Remove(name);
    }

    private protected List<Entry> Changing()
    {
        if (IsReadOnly) throw new NotSupportedException("Collection is read-only.");
        version++;
        return entries;
    }

    private protected sealed class Entry(string name)
    {
        public string Name => name;
        public object Value;
    }

    sealed class IgnoringCase : IEqualityComparer
    {
        public static readonly IgnoringCase Instance = new();

        bool IEqualityComparer.Equals(object x, object y) =>
            StringComparer.OrdinalIgnoreCase.Equals((string)x, (string)y);
        public int GetHashCode(object obj) => StringComparer.OrdinalIgnoreCase.GetHashCode((string)obj);
    }

    public class KeysCollection : ICollection
    {
        readonly NameObjectCollectionBase owner;

        internal KeysCollection(NameObjectCollectionBase owner) => this.owner = owner;

        public int Count => owner.Count;
        public string this[int index] => Get(index);
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => owner;

        public virtual string Get(int index) => owner.BaseGetKey(index);
        public IEnumerator GetEnumerator() => owner.GetEnumerator();
        void ICollection.CopyTo(Array array, int index) => ((ICollection)owner).CopyTo(array, index);
    }
}

public class NameValueCollection : NameObjectCollectionBase
{
    public NameValueCollection() { }
    public NameValueCollection(int capacity) : base(capacity) { }
    public NameValueCollection(IEqualityComparer equalityComparer) : base(equalityComparer) { }
    public NameValueCollection(int capacity, IEqualityComparer equalityComparer) : base(capacity, equalityComparer) { }
    public NameValueCollection(NameValueCollection col) : this(0, col) { }
    public NameValueCollection(int capacity, NameValueCollection col) : base(capacity, col?.Comparer) => Add(col);

    public string? this[string name] { get => Get(name); set => Set(name, value); }
    public string? this[int index] => Get(index);
    public virtual string[] AllKeys => BaseGetAllKeys();

    public bool HasKeys() => BaseHasKeys();
    public virtual string? Get(string name) => Joined(Values(BaseGet(name)));
    public virtual string? Get(int index) => Joined(Values(BaseGet(index)));
    public virtual string? GetKey(int index) => BaseGetKey(index);
    public virtual string[]? GetValues(string name) => Values(BaseGet(name));
    public virtual string[]? GetValues(int index) => Values(BaseGet(index));
    public virtual void Set(string name, string value) => BaseSet(name, new List<string> { value });
    public virtual void Remove(string name) => BaseRemove(name);
    public virtual void Clear() => BaseClear();

    public virtual void Add(string name, string value)
    {
        Changing();
        if (BaseGet(name) is not List<string> values) BaseAdd(name, values = []);
        if (value is not null) values.Add(value);
    }

    public void Add(NameValueCollection c)
    {
        ArgumentNullException.ThrowIfNull(c);
        for (int i = 0, count = c.Count; i < count; i++)
            foreach (string value in c.GetValues(i) ?? [null]) Add(c.GetKey(i), value);
    }

    public void CopyTo(Array dest, int index)
    {
        ArgumentNullException.ThrowIfNull(dest);
        for (int i = 0; i < Count; i++) dest.SetValue(Get(i), index + i);
    }

    static string[] Values(object stored) => stored is List<string> { Count: > 0 } values ? values.ToArray() : null;
    static string Joined(string[] values) =>
        values is null ? null : values is [var only] ? only : string.Join(',', values);
}
