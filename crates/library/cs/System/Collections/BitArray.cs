using System.Runtime.CompilerServices;
using Whet;

namespace System.Collections;

public sealed class BitArray : ICollection, ICloneable
{
    // The bits past the length are always clear.
    ulong[] words;
    int length;
    int version;

    public BitArray(int length) : this(length, false) { }

    public BitArray(int length, bool defaultValue)
    {
        CollectionErrors.CheckNotNegative(length, nameof(length));
        words = new ulong[WordsFor(length)];
        this.length = length;
        if (defaultValue) SetAll(true);
    }

    public BitArray(bool[] values) : this(values?.Length ?? throw new ArgumentNullException(nameof(values)))
    {
        for (int i = 0; i < values.Length; i++) Set(i, values[i]);
    }

    public BitArray(byte[] bytes) : this(checked(8 * bytes?.Length) ?? throw new ArgumentNullException(nameof(bytes)))
    {
        for (int i = 0; i < bytes.Length; i++) words[i / 8] |= (ulong)bytes[i] << (8 * i);
    }

    public BitArray(int[] values)
        : this(checked(32 * values?.Length) ?? throw new ArgumentNullException(nameof(values)))
    {
        for (int i = 0; i < values.Length; i++) words[i / 2] |= (ulong)(uint)values[i] << (32 * i);
    }

    public BitArray(BitArray bits) : this(bits?.length ?? throw new ArgumentNullException(nameof(bits))) => Or(bits);

    static int WordsFor(int length) => (int)(((uint)length + 63) / 64);

    public int Count => length;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => this;
    public bool this[int index] { get => Get(index); set => Set(index, value); }

    public int Length
    {
        get => length;
        set
        {
            CollectionErrors.CheckNotNegative(value, nameof(value));
            Array.Resize(ref words, WordsFor(value));
            length = value;
            Changed();
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    ref ulong Word(int index)
    {
        if ((uint)index >= (uint)length) CollectionErrors.BadIndex(index);
        return ref Intrinsics.TrustedElement(words, index >> 6);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool Get(int index) => (Word(index) >> index & 1) != 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Set(int index, bool value)
    {
        ref ulong word = ref Word(index);
        word = value ? word | 1UL << index : word & ~(1UL << index);
        version++;
    }

    BitArray Changed()
    {
        if (length % 64 != 0) words[words.Length - 1] &= (1UL << length) - 1;
        version++;
        return this;
    }

    public void SetAll(bool value)
    {
        Array.Fill(words, value ? ulong.MaxValue : 0);
        Changed();
    }

    public BitArray And(BitArray value) => Combine(value, (left, right) => left & right);
    public BitArray Or(BitArray value) => Combine(value, (left, right) => left | right);
    public BitArray Xor(BitArray value) => Combine(value, (left, right) => left ^ right);
    public BitArray Not() => Combine(this, (left, _) => ~left);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    BitArray Combine(BitArray value, Func<ulong, ulong, ulong> combine)
    {
        if (value is null) Throw.ArgumentNull(nameof(value));
        if (value.length != length) Throw.Argument("Array lengths must be the same.");
        ulong[] mine = words, theirs = value.words;
        for (int i = 0; i < mine.Length; i++) mine[i] = combine(mine[i], theirs[i]);
        return Changed();
    }

    public BitArray LeftShift(int count)
    {
        CollectionErrors.CheckNotNegative(count, nameof(count));
        for (int i = words.Length - 1; i >= 0; i--) words[i] = WordFromBit(64L * i - count);
        return Changed();
    }

    public BitArray RightShift(int count)
    {
        CollectionErrors.CheckNotNegative(count, nameof(count));
        for (int i = 0; i < words.Length; i++) words[i] = WordFromBit(64L * i + count);
        return Changed();
    }

    /// <summary>The 64 bits that start at this one. Those outside the array are clear.</summary>
    ulong WordFromBit(long bit)
    {
        int shift = (int)bit & 63;
        return WordOrZero(bit >> 6) >> shift | (shift == 0 ? 0 : WordOrZero((bit >> 6) + 1) << (64 - shift));
    }

    ulong WordOrZero(long index) => (ulong)index < (ulong)words.Length ? words[index] : 0;

    public bool HasAnySet() => Array.Exists(words, word => word != 0);
    public bool HasAllSet() => !new BitArray(this).Not().HasAnySet();
    public object Clone() => new BitArray(this);
    public IEnumerator GetEnumerator() => new ObjectEnumerator(() => version, length, index => Get(index));

    public void CopyTo(Array array, int index)
    {
        int width = array switch
        {
            null => throw new ArgumentNullException(nameof(array)),
            bool[] => 1,
            byte[] => 8,
            int[] => 32,
            _ =>
                throw new ArgumentException(
                    "Only supported array types for CopyTo on BitArrays are Boolean[], Int32[] and Byte[].",
                    nameof(array)),
        };
        int count = (int)((length + (long)width - 1) / width);
        CollectionErrors.CheckTarget(array, index, count, CollectionErrors.RangeOutside);
        for (int i = 0; i < count; i++)
        {
            ulong bits = WordFromBit((long)i * width);
            if (width == 1) ((bool[])array)[index + i] = (bits & 1) != 0;
            else if (width == 8) ((byte[])array)[index + i] = (byte)bits;
            else ((int[])array)[index + i] = (int)bits;
        }
    }
}
