using System.Collections.Generic;

namespace System.Collections.Specialized;

public class StringDictionary : IEnumerable
{
    readonly IDictionary entries;
    readonly bool keepsCase;

    public StringDictionary() => entries = new Hashtable();

    /// <summary>A view of environment variables.</summary>
    internal StringDictionary(IDictionary<string, string> variables) =>
        (entries, keepsCase) = ((IDictionary)variables, true);

    public virtual int Count => entries.Count;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => entries.SyncRoot;
    public virtual ICollection Keys => entries.Keys;
    public virtual ICollection Values => entries.Values;
    public virtual string this[string key] { get => (string)entries[Stored(key)]; set => entries[Stored(key)] = value; }

    public virtual void Add(string key, string value) => entries.Add(Stored(key), value);
    public virtual void Remove(string key) => entries.Remove(Stored(key));
    public virtual void Clear() => entries.Clear();
    public virtual bool ContainsKey(string key) => entries.Contains(Stored(key));
    public virtual bool ContainsValue(string value) => new ArrayList(Values).Contains(value);
    public virtual void CopyTo(Array array, int index) => entries.CopyTo(array, index);
    public virtual IEnumerator GetEnumerator() => entries.GetEnumerator();

    string Stored(string key) =>
        key is null ? throw new ArgumentNullException(nameof(key)) : keepsCase ? key : key.ToLowerInvariant();
}
