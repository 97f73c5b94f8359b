using System.Collections;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Globalization;
using System.Runtime.CompilerServices;
using Whet;

namespace System;

// Every program parses all the parts of this class, so anything long lives in a helper in Whet/Text.
public sealed partial class String : IComparable, IComparable<string>, IEquatable<string>, IEnumerable<char>,
    ICloneable, ISpanParsable<string>, IConvertibleString
{
    internal const int MaxLength = 0x3FFFFFDF;

    readonly int length;
    char firstChar;

    public extern String(char[] value);
    public extern String(char[] value, int startIndex, int length);
    public extern String(char c, int count);
    public extern String(ReadOnlySpan<char> value);
    public extern unsafe String(char* value);
    public extern unsafe String(char* value, int startIndex, int length);
    public extern unsafe String(sbyte* value);
    public extern unsafe String(sbyte* value, int startIndex, int length);
    public extern unsafe String(sbyte* value, int startIndex, int length, System.Text.Encoding enc);

    static string Construct(char[] value) => Construct(new ReadOnlySpan<char>(value));
    static string Construct(char[] value, int startIndex, int length) =>
        Construct(TextErrors.Slice<char>(value ?? throw new ArgumentNullException(nameof(value)), startIndex, length));
    static string Construct(char c, int count) => TextEditing.Repeat(c, count);
    static string Construct(ReadOnlySpan<char> value) => Copy(ref value.first, value.length);
    static unsafe string Construct(char* value) => Construct(TextEditing.UpToNul(value));
    static unsafe string Construct(char* value, int startIndex, int length) =>
        Construct(new ReadOnlySpan<char>(value + startIndex, length));
    static unsafe string Construct(sbyte* value) => Utf8.ToString(TextEditing.UpToNul((byte*)value));
    static unsafe string Construct(sbyte* value, int startIndex, int length) =>
        FromUtf8((byte*)value + startIndex, length);
    static unsafe string Construct(sbyte* value, int startIndex, int length, System.Text.Encoding enc) =>
        (enc ?? System.Text.Encoding.UTF8).GetString(new ReadOnlySpan<byte>(value + startIndex, length));

    internal static unsafe string FromUtf8(byte* text, int length) =>
        Utf8.ToString(new ReadOnlySpan<byte>(ref *text, length));

    /// <summary>For a length that the program chose, and that may be too great.</summary>
    internal static string Allocate(long length)
    {
        if (length > MaxLength) throw new OutOfMemoryException();
        return length == 0 ? "" : Intrinsics.AllocateString((int)length);
    }

    internal static string Copy(ref char first, int length)
    {
        if (length == 0) return "";
        string copy = Intrinsics.AllocateString(length);
        Characters.Copy(ref copy.firstChar, ref first, length);
        return copy;
    }

    public static string Create(
        IFormatProvider provider,
        [InterpolatedStringHandlerArgument(nameof(provider))] ref DefaultInterpolatedStringHandler handler) =>
        handler.ToStringAndClear();
    public static string Create(IFormatProvider provider, Span<char> initialBuffer,
        [InterpolatedStringHandlerArgument(nameof(provider),
            nameof(initialBuffer))] ref DefaultInterpolatedStringHandler handler) =>
        handler.ToStringAndClear();

    public static string Create<TState>(int length, TState state, Buffers.SpanAction<char, TState> action)
        where TState : allows ref struct
    {
        ArgumentNullException.ThrowIfNull(action);
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        string result = Allocate(length);
        if (length > 0) action(result.Unfinished, state);
        return result;
    }

    public static readonly string Empty = "";
    public int Length => length;

    [IndexerName("Chars")]
    public char this[int index]
    {
        get
        {
            Intrinsics.CheckBounds(index, length);
            return Intrinsics.Add(ref firstChar, index);
        }
    }

    internal ref char FirstChar => ref firstChar;
    internal ReadOnlySpan<char> Text => new(ref firstChar, length);

    /// <summary>The characters of a string that has just been allocated, to be filled in.</summary>
    internal Span<char> Unfinished => new(ref firstChar, length);

    public static implicit operator ReadOnlySpan<char>(string value) => value is null ? default : value.Text;
    public ref readonly char GetPinnableReference() => ref firstChar;
    public System.Text.StringRuneEnumerator EnumerateRunes() => new(this);
    public CharEnumerator GetEnumerator() => new(this);
    IEnumerator<char> IEnumerable<char>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public object Clone() => this;
    public override string ToString() => this;
    public string ToString(IFormatProvider provider) => this;
    public TypeCode GetTypeCode() => TypeCode.String;
    public char[] ToCharArray() => Text.ToArray();
    public char[] ToCharArray(int startIndex, int length) => TextErrors.Slice(Text, startIndex, length).ToArray();
    public void CopyTo(Span<char> destination) => Text.CopyTo(destination);
    public bool TryCopyTo(Span<char> destination) => Text.TryCopyTo(destination);
    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count) =>
        TextEditing.CopyTo(Text, sourceIndex, destination, destinationIndex, count);

    public static string Copy(string str) => new((str ?? throw new ArgumentNullException(nameof(str))).Text);
    public static string Intern(string str) => InternPool.Find(str, add: true);
    public static string? IsInterned(string str) => InternPool.Find(str, add: false);
    public static bool IsNullOrEmpty([NotNullWhen(false)] string? value) => value is null || value.length == 0;
    public static bool IsNullOrWhiteSpace([NotNullWhen(false)] string? value) => value.AsSpan().IsWhiteSpace();

    static string IParsable<string>.Parse(string s, IFormatProvider provider) =>
        s ?? throw new ArgumentNullException(nameof(s));
    static bool IParsable<string>.TryParse(string s, IFormatProvider provider, out string result) =>
        (result = s) is not null;
    static string ISpanParsable<string>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => new(s);
    static bool ISpanParsable<string>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out string result) =>
        (result = new(s)) is not null;

    public static bool operator ==(string a, string b) => Equals(a, b);
    public static bool operator !=(string a, string b) => !Equals(a, b);
    public override bool Equals(object obj) => obj is string other && Equals(other);
    public bool Equals(string value) =>
        (object)this == value
            || value is not null && length == value.length
                && Characters.Equal(ref firstChar, ref value.firstChar, length);
    public bool Equals(string value, StringComparison comparisonType) => Equals(this, value, comparisonType);
    public static bool Equals(string a, string b) => a is null ? b is null : a.Equals(b);
    public static bool Equals(string a, string b, StringComparison comparisonType) =>
        Collation.Equal(a, b, Collation.Options(comparisonType));

    public override int GetHashCode() => Ordinal.Hash(ref firstChar, length);
    public int GetHashCode(StringComparison comparisonType) => GetHashCode(Text, comparisonType);
    public static int GetHashCode(ReadOnlySpan<char> value) => Ordinal.Hash(ref value.first, value.length);
    public static int GetHashCode(ReadOnlySpan<char> value, StringComparison comparisonType) =>
        Collation.Hash(value, Collation.Options(comparisonType));

    public int CompareTo(string strB) => Compare(this, strB);
    public int CompareTo(object value) =>
        value is string other ? CompareTo(other) : TextErrors.CompareWithOther(value, "String");
    public static int CompareOrdinal(string strA, string strB) => Ordinal.Compare(strA, strB);
    public static int CompareOrdinal(string strA, int indexA, string strB, int indexB, int length) =>
        strA is null || strB is null ? Ordinal.CompareNulls(strA, strB) : Ordinal.Compare(
            TextEditing.AtMost(strA, indexA, length, nameof(indexA)),
            TextEditing.AtMost(strB, indexB, length, nameof(indexB)));
    public static int Compare(string strA, string strB) => Compare(strA, strB, ignoreCase: false);
    public static int Compare(string strA, string strB, bool ignoreCase) =>
        Collation.Compare(strA, strB, Collation.Options(ignoreCase));
    public static int Compare(string strA, string strB, bool ignoreCase, CultureInfo culture) =>
        Collation.Compare(strA, strB, Collation.Options(ignoreCase, culture));
    public static int Compare(string strA, string strB, StringComparison comparisonType) =>
        Collation.Compare(strA, strB, Collation.Options(comparisonType));
    public static int Compare(string strA, string strB, CultureInfo culture, CompareOptions options) =>
        Collation.Compare(strA, strB, Collation.Checked(options, Collation.TraitsOf(culture)));
    public static int Compare(string strA, int indexA, string strB, int indexB, int length) =>
        Compare(strA, indexA, strB, indexB, length, false);
    public static int Compare(string strA, int indexA, string strB, int indexB, int length, bool ignoreCase) =>
        Compare(strA, indexA, strB, indexB, length, Collation.Options(ignoreCase));
    public static int Compare(
        string strA, int indexA, string strB, int indexB, int length, bool ignoreCase, CultureInfo culture) =>
        Compare(strA, indexA, strB, indexB, length, Collation.Options(ignoreCase, culture));
    public static int Compare(
        string strA, int indexA, string strB, int indexB, int length, StringComparison comparisonType) =>
        strA is null || strB is null
            ? Compare(strA, strB, comparisonType)
            : Compare(strA, indexA, strB, indexB, length, Collation.Options(comparisonType));
    public static int Compare(
        string strA, int indexA, string strB, int indexB, int length, CultureInfo culture, CompareOptions options) =>
        Compare(strA, indexA, strB, indexB, length, Collation.Checked(options, Collation.TraitsOf(culture)));

    static int Compare(string strA, int indexA, string strB, int indexB, int length, CompareOptions options) =>
        Collation.Compare(
        TextEditing.AtMost(strA, indexA, length, nameof(indexA)),
        TextEditing.AtMost(strB, indexB, length, nameof(indexB)), options);
}
