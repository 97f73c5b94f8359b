using Whet;

namespace System.Collections;

/// <summary>
/// Open addressing with double hashing. Enumeration shows where keys lie, so the probes are those of .NET.
/// </summary>
public class Hashtable : IDictionary, ICloneable
{
    const float FullLoad = 0.72f;

    struct Slot
    {
        public object Key, Value;
        public int Hash;

        /// <summary>Whether some key went on past this slot, so that a search must too.</summary>
        public bool WasPassed;
    }

    readonly float load;
    Slot[] slots;
    int count;
    int passed;
    int version;

    public Hashtable() : this(0, 1f, null) { }
    public Hashtable(int capacity) : this(capacity, 1f, null) { }
    public Hashtable(int capacity, float loadFactor) : this(capacity, loadFactor, null) { }
    public Hashtable(IEqualityComparer equalityComparer) : this(0, 1f, equalityComparer) { }
    public Hashtable(int capacity, IEqualityComparer equalityComparer) : this(capacity, 1f, equalityComparer) { }
    public Hashtable(IDictionary d) : this(d, 1f, null) { }
    public Hashtable(IDictionary d, float loadFactor) : this(d, loadFactor, null) { }
    public Hashtable(IDictionary d, IEqualityComparer equalityComparer) : this(d, 1f, equalityComparer) { }

    public Hashtable(int capacity, float loadFactor, IEqualityComparer equalityComparer)
    {
        CollectionErrors.CheckNotNegative(capacity, nameof(capacity));
        if (loadFactor is not (>= 0.1f and <= 1f))
            Throw.ArgumentOutOfRange(nameof(loadFactor), "Load factor needs to be between 0.1 and 1.0.");
        load = FullLoad * loadFactor;
        slots = new Slot[HashSizes.AtLeast((int)(capacity / load))];
        EqualityComparer = equalityComparer;
    }

    public Hashtable(IDictionary d, float loadFactor, IEqualityComparer equalityComparer)
        : this(d?.Count ?? throw new ArgumentNullException(nameof(d)), loadFactor, equalityComparer)
    {
        foreach (DictionaryEntry entry in d) Add(entry.Key, entry.Value);
    }

    protected IEqualityComparer EqualityComparer { get; }

    public static Hashtable Synchronized(Hashtable table) =>
        new SynchronizedHashtable(table ?? throw new ArgumentNullException(nameof(table)));

    public virtual int Count => count;
    public virtual bool IsFixedSize => false;
    public virtual bool IsReadOnly => false;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;
    public virtual ICollection Keys => new View(this, entry => entry.Key);
    public virtual ICollection Values => new View(this, entry => entry.Value);
    public virtual object this[object key]
    {
        get => Find(key) is >= 0 and int index ? slots[index].Value : null;
        set => Store(key, value, true);
    }

    protected virtual int GetHash(object key) => EqualityComparer?.GetHashCode(key) ?? key.GetHashCode();
    protected virtual bool KeyEquals(object item, object key) =>
        item == key || (EqualityComparer?.Equals(item, key) ?? item?.Equals(key) ?? false);

    public virtual void Add(object key, object value) => Store(key, value, false);
    public virtual bool Contains(object key) => ContainsKey(key);
    public virtual bool ContainsKey(object key) => Find(key) >= 0;
    public virtual bool ContainsValue(object value) =>
        Array.Exists(slots, slot => slot.Key is not null && Equals(slot.Value, value));
    public virtual object Clone() => new Hashtable(this, load / FullLoad, EqualityComparer);
    public virtual void CopyTo(Array array, int arrayIndex) => UntypedCollections.CopyTo(this, array, arrayIndex);
    public virtual IDictionaryEnumerator GetEnumerator() => new Enumerator(this, entry => entry);
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public virtual void Remove(object key)
    {
        if (Find(key) is not (>= 0 and int index)) return;
        slots[index].Key = slots[index].Value = null;
        count--;
        version++;
    }

    public virtual void Clear()
    {
        Array.Clear(slots);
        count = passed = 0;
        version++;
    }

    int HashOf(object key) => GetHash(key ?? throw new ArgumentNullException(nameof(key))) & int.MaxValue;
    int NextProbe(int index, int hash) =>
        (int)((index + 1L + (uint)hash * 101 % (uint)(slots.Length - 1)) % slots.Length);
    int Find(object key) => Find(key, HashOf(key));

    int Find(object key, int hash)
    {
        for (int index = hash % slots.Length, probes = 0; probes < slots.Length;
            index = NextProbe(index, hash), probes++)
        {
            Slot slot = slots[index];
            if (slot.Key is not null && slot.Hash == hash && KeyEquals(slot.Key, key)) return index;
            if (!slot.WasPassed) break;
        }
        return -1;
    }

    void Store(object key, object value, bool replaces)
    {
        int hash = HashOf(key), limit = (int)(load * slots.Length);
        if (count >= limit) Rehash(HashSizes.After(slots.Length));
        else if (passed > limit && count > 100) Rehash(slots.Length);
        if (Find(key, hash) is >= 0 and int index)
        {
            if (!replaces) throw CollectionErrors.AlreadyAdded(slots[index].Key, key);
            slots[index].Value = value;
        }
        else
        {
            Place(key, value, hash);
            count++;
        }
        version++;
    }

    void Place(object key, object value, int hash)
    {
        int index = hash % slots.Length;
        for (; slots[index].Key is not null; index = NextProbe(index, hash))
        {
            if (!slots[index].WasPassed) passed++;
            slots[index].WasPassed = true;
        }
        slots[index] = slots[index] with { Key = key, Value = value, Hash = hash };
    }

    void Rehash(int size)
    {
        Slot[] old = slots;
        slots = new Slot[size];
        passed = 0;
        foreach (Slot slot in old)
            if (slot.Key is not null) Place(slot.Key, slot.Value, slot.Hash);
    }

    sealed class Enumerator(Hashtable table, Func<DictionaryEntry, object> part) : IDictionaryEnumerator
    {
        IndexWalk walk = new(table.version);
        DictionaryEntry entry;

        public DictionaryEntry Entry => walk.Checked(entry);
        public object Current => part(Entry);
        public object Key => Entry.Key;
        public object Value => Entry.Value;
        public void Reset() => walk.Reset(table.version);

        public bool MoveNext()
        {
            if (walk.Version != table.version) CollectionErrors.Modified();
            while (walk.Advance(table.slots.Length) is >= 0 and int fromEnd)
            {
                Slot slot = table.slots[table.slots.Length - 1 - fromEnd];
                entry = new(slot.Key, slot.Value);
                if (slot.Key is not null) return true;
            }
            return false;
        }
    }

    sealed class View(Hashtable table, Func<DictionaryEntry, object> part) : ICollection
    {
        public int Count => table.count;
        public bool IsSynchronized => false;
        public object SyncRoot => table.SyncRoot;
        public void CopyTo(Array array, int index) => UntypedCollections.CopyTo(this, array, index);
        public IEnumerator GetEnumerator() => new Enumerator(table, part);
    }
}
