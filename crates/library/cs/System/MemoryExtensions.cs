using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Whet;

namespace System;

/// <summary>Operations on spans of any element type.</summary>
public static partial class MemoryExtensions
{
    public static Span<T> AsSpan<T>(this T[] array) => new(array);
    public static Span<T> AsSpan<T>(this T[] array, int start) => new Span<T>(array).Slice(start);
    public static Span<T> AsSpan<T>(this T[] array, int start, int length) => new(array, start, length);
    public static Span<T> AsSpan<T>(this T[] array, Index startIndex) => new Span<T>(array)[startIndex..];
    public static Span<T> AsSpan<T>(this T[] array, Range range) => new Span<T>(array)[range];
    public static Span<T> AsSpan<T>(this ArraySegment<T> segment) => segment;
    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, int start) => segment.AsSpan().Slice(start);
    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, int start, int length) =>
        segment.AsSpan().Slice(start, length);
    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, Index startIndex) => segment.AsSpan()[startIndex..];
    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, Range range) => segment.AsSpan()[range];

    public static Memory<T> AsMemory<T>(this T[] array) => new(array);
    public static Memory<T> AsMemory<T>(this T[] array, int start) => new Memory<T>(array).Slice(start);
    public static Memory<T> AsMemory<T>(this T[] array, int start, int length) => new(array, start, length);
    public static Memory<T> AsMemory<T>(this T[] array, Index startIndex) => new Memory<T>(array)[startIndex..];
    public static Memory<T> AsMemory<T>(this T[] array, Range range) => new Memory<T>(array)[range];
    public static Memory<T> AsMemory<T>(this ArraySegment<T> segment) => segment;
    public static Memory<T> AsMemory<T>(this ArraySegment<T> segment, int start) => segment.AsMemory().Slice(start);
    public static Memory<T> AsMemory<T>(this ArraySegment<T> segment, int start, int length) =>
        new(((ReadOnlyMemory<T>)segment).Slice(start, length));
    public static ReadOnlyMemory<char> AsMemory(this string text) => new((object)text, 0, text?.Length ?? 0);
    public static ReadOnlyMemory<char> AsMemory(this string text, int start) => text.AsMemory().Slice(start);
    public static ReadOnlyMemory<char> AsMemory(this string text, int start, int length) =>
        text.AsMemory().Slice(start, length);
    public static ReadOnlyMemory<char> AsMemory(this string text, Range range) => text.AsMemory()[range];
    public static ReadOnlyMemory<char> AsMemory(this string text, Index startIndex) => text.AsMemory()[startIndex..];

    public static void CopyTo<T>(this T[] source, Span<T> destination) =>
        new ReadOnlySpan<T>(source).CopyTo(destination);
    public static void CopyTo<T>(this T[] source, Memory<T> destination) => source.CopyTo(destination.Span);

    public static bool Contains<T>(this ReadOnlySpan<T> span, T value) => span.IndexOf(value) >= 0;
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1) =>
        span.IndexOfAny([value0, value1]) >= 0;
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) =>
        span.IndexOfAny([value0, value1, value2]) >= 0;
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) =>
        span.IndexOfAny(values) >= 0;
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value) => span.IndexOfAnyExcept([value]) >= 0;
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1) =>
        span.IndexOfAnyExcept([value0, value1]) >= 0;
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) =>
        span.IndexOfAnyExcept([value0, value1, value2]) >= 0;
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) =>
        span.IndexOfAnyExcept(values) >= 0;
    public static bool ContainsAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> =>
        span.IndexOfAnyInRange(lowInclusive, highInclusive) >= 0;
    public static bool ContainsAnyExceptInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> =>
        span.IndexOfAnyExceptInRange(lowInclusive, highInclusive) >= 0;

    public static int IndexOf<T>(this ReadOnlySpan<T> span, T value)
    {
        if (typeof(T) == typeof(char)) return Ordinal.IndexOf(Chars(span), Intrinsics.Reinterpret<T, char>(value));
        if (Scan.Pays(span)) return Scan.IndexOf(span, value);
        for (int i = 0; i < span.Length; i++)
            if (Defaults.Equal(span[i], value)) return i;
        return -1;
    }

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, T value)
    {
        if (Scan.Pays(span)) return Scan.LastIndexOf(span, value);
        int i = span.Length - 1;
        while (i >= 0 && !Defaults.Equal(span[i], value)) i--;
        return i;
    }

    public static int IndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value)
    {
        if (typeof(T) == typeof(char)) return Ordinal.IndexOf(Chars(span), Chars(value));
        for (int i = 0; i <= span.Length - value.Length; i++)
            if (span[i..].StartsWith(value)) return i;
        return -1;
    }

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value)
    {
        for (int i = span.Length - value.Length; i >= 0; i--)
            if (span[i..].StartsWith(value)) return i;
        return -1;
    }

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1) => span.IndexOfAny([value0, value1]);
    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) =>
        span.IndexOfAny([value0, value1, value2]);
    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) =>
        FirstWhere(span, values, among: true);
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value) => span.IndexOfAnyExcept([value]);
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1) =>
        span.IndexOfAnyExcept([value0, value1]);
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) =>
        span.IndexOfAnyExcept([value0, value1, value2]);
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) =>
        FirstWhere(span, values, among: false);
    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1) =>
        span.LastIndexOfAny([value0, value1]);
    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) =>
        span.LastIndexOfAny([value0, value1, value2]);
    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) =>
        LastWhere(span, values, among: true);
    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value) => span.LastIndexOfAnyExcept([value]);
    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1) =>
        span.LastIndexOfAnyExcept([value0, value1]);
    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) =>
        span.LastIndexOfAnyExcept([value0, value1, value2]);
    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) =>
        LastWhere(span, values, among: false);
    public static int IndexOfAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> =>
        FirstWhere(span, lowInclusive, highInclusive, inside: true);
    public static int IndexOfAnyExceptInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> =>
        FirstWhere(span, lowInclusive, highInclusive, inside: false);
    public static int LastIndexOfAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => LastWhere(span, lowInclusive, highInclusive, inside: true);
    public static int LastIndexOfAnyExceptInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => LastWhere(span, lowInclusive, highInclusive, inside: false);

    static int FirstWhere<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> values, bool among)
    {
        if (Scan.Pays(span) && !among && values is [var only]) return Scan.OutsideRange(span, only, only);
        if (Scan.Pays(span) && among && Intrinsics.SizeOf<T>() <= 2 && values.Length is > 0 and <= Scan.MostValues)
            return Scan.IndexOfAny(span, values);
        for (int i = 0; i < span.Length; i++)
            if (values.LastIndexOf(span[i]) >= 0 == among) return i;
        return -1;
    }

    static int LastWhere<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> values, bool among)
    {
        int i = span.Length - 1;
        while (i >= 0 && values.LastIndexOf(span[i]) >= 0 != among) i--;
        return i;
    }

    static int FirstWhere<T>(ReadOnlySpan<T> span, T low, T high, bool inside) where T : IComparable<T>
    {
        CheckBounds(low, high);
        if (Scan.Pays(span) && low.CompareTo(high) <= 0)
            return inside ? Scan.InRange(span, low, high) : Scan.OutsideRange(span, low, high);
        for (int i = 0; i < span.Length; i++)
            if ((low.CompareTo(span[i]) <= 0 && high.CompareTo(span[i]) >= 0) == inside) return i;
        return -1;
    }

    static int LastWhere<T>(ReadOnlySpan<T> span, T low, T high, bool inside) where T : IComparable<T>
    {
        CheckBounds(low, high);
        int i = span.Length - 1;
        while (i >= 0 && FirstWhere(span.Slice(i, 1), low, high, inside) < 0) i--;
        return i;
    }

    static void CheckBounds<T>(T lowInclusive, T highInclusive)
    {
        Argument.Required(lowInclusive);
        Argument.Required(highInclusive);
    }

    public static int CountAny<T>(this ReadOnlySpan<T> span, params ReadOnlySpan<T> values) =>
        span.CountAny(values, null);

    public static int Count<T>(this ReadOnlySpan<T> span, T value)
    {
        int count = 0;
        foreach (T item in span) count += Defaults.Equal(item, value) ? 1 : 0;
        return count;
    }

    public static int Count<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value)
    {
        int count = 0;
        for (; !value.IsEmpty && span.IndexOf(value) is >= 0 and var found; count++)
            span = span[(found + value.Length)..];
        return count;
    }

    public static bool SequenceEqual<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) => span.Length == other.Length
        && (Intrinsics.IsIntegral<T>()
            ? Memory.BytesEqual(in span.first, in other.first, span.Length)
            : span.CommonPrefixLength(other) == span.Length);

    public static int CommonPrefixLength<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other)
    {
        int i = 0;
        while (i < span.Length && i < other.Length && Defaults.Equal(span[i], other[i])) i++;
        return i;
    }

    public static int SequenceCompareTo<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) where T : IComparable<T>
    {
        for (int i = 0; i < span.Length && i < other.Length; i++)
            if (Defaults.Compare(span[i], other[i]) is not 0 and var order) return order;
        return typeof(T) == typeof(char) || typeof(T) == typeof(byte)
            ? span.Length - other.Length
            : span.Length.CompareTo(other.Length);
    }

    public static bool StartsWith<T>(this ReadOnlySpan<T> span, T value) =>
        !span.IsEmpty && Defaults.Equal(span[0], value);
    public static bool EndsWith<T>(this ReadOnlySpan<T> span, T value) =>
        !span.IsEmpty && Defaults.Equal(span[^1], value);
    public static bool StartsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) =>
        value.Length <= span.Length && span[..value.Length].SequenceEqual(value);
    public static bool EndsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) =>
        value.Length <= span.Length && span[^value.Length..].SequenceEqual(value);

    public static bool Overlaps<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) => !span.IsEmpty && !other.IsEmpty
        && !Unsafe.IsAddressLessThan(in span[^1], in other[0]) && !Unsafe.IsAddressLessThan(in other[^1], in span[0]);

    public static bool Overlaps<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other, out int elementOffset)
    {
        bool overlaps = span.Overlaps(other);
        nint bytes = overlaps ? Unsafe.ByteOffset(in span.first, in other.first) : 0;
        if (bytes % Unsafe.SizeOf<T>() != 0) Throw.Argument("Overlapping spans have mismatching alignment.");
        elementOffset = (int)(bytes / Unsafe.SizeOf<T>());
        return overlaps;
    }

    public static void Reverse<T>(this Span<T> span) =>
        Exchange(ref span.first, ref Intrinsics.Add(ref span.first, span.Length), span.Length / 2);

    /// <summary>Apart from its caller, the two ends look like two arrays, which LLVM can vectorise.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Exchange<T>(ref T first, ref T end, int count)
    {
        for (int i = 0; i < count; i++)
        {
            ref T low = ref Intrinsics.Add(ref first, i), high = ref Intrinsics.Add(ref end, ~(nint)i);
            (low, high) = (high, low);
        }
    }

    public static void Replace<T>(this Span<T> span, T oldValue, T newValue)
    {
        foreach (ref T item in span)
            if (Defaults.Equal(item, oldValue)) item = newValue;
    }

    public static void Replace<T>(this ReadOnlySpan<T> source, Span<T> destination, T oldValue, T newValue) =>
        Copied(source, destination).Replace(oldValue, newValue);

    static Span<T> Copied<T>(ReadOnlySpan<T> source, Span<T> destination)
    {
        if (source.Length > destination.Length) Throw.DestinationTooShort();
        if (source.Overlaps(destination, out int offset) && offset != 0)
            Throw.Argument("This operation is invalid on overlapping buffers.");
        source.CopyTo(destination);
        return destination[..source.Length];
    }

    public static void Sort<T>(this Span<T> span) => Sorting.Sort(span, (IComparer<T>)null);
    public static void Sort<T>(this Span<T> span, Comparison<T> comparison) =>
        Sorting.Sort(span, comparison ?? throw new ArgumentNullException(nameof(comparison)));
    public static void Sort<T, TComparer>(this Span<T> span, TComparer comparer) where TComparer : IComparer<T> =>
        Sorting.Sort(span, (IComparer<T>)comparer);
    public static void Sort<TKey, TValue>(this Span<TKey> keys, Span<TValue> items) =>
        keys.Sort(items, (IComparer<TKey>)null);
    public static void Sort<TKey, TValue>(this Span<TKey> keys, Span<TValue> items, Comparison<TKey> comparison) =>
        keys.Sort(items, Comparer<TKey>.Create(comparison));

    public static void Sort<TKey, TValue, TComparer>(this Span<TKey> keys, Span<TValue> items, TComparer comparer)
        where TComparer : IComparer<TKey>
    {
        if (keys.Length != items.Length) Throw.Argument("Length of items must be same as length of keys.");
        Sorting.Sort(keys, items, (IComparer<TKey>)comparer);
    }

    public static int BinarySearch<T, TComparer>(this ReadOnlySpan<T> span, T value, TComparer comparer)
        where TComparer : IComparer<T> =>
        Sorting.BinarySearch(span, value, comparer);

    public static int BinarySearch<T, TComparable>(this ReadOnlySpan<T> span, TComparable comparable)
        where TComparable : IComparable<T> =>
        Sorting.BinarySearch(span, default, Comparer<T>.Create((item, _) => -Math.Sign(comparable.CompareTo(item))));

    public static int BinarySearch<T>(this ReadOnlySpan<T> span, IComparable<T> comparable) =>
        span.BinarySearch<T, IComparable<T>>(Argument.Required(comparable));

    static ReadOnlySpan<char> Chars<T>(ReadOnlySpan<T> span) =>
        Intrinsics.Reinterpret<ReadOnlySpan<T>, ReadOnlySpan<char>>(span);
}
