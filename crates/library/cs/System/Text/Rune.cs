using System.Buffers;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using Whet;

namespace System.Text;

public readonly struct Rune : IComparable, IComparable<Rune>, IEquatable<Rune>, ISpanFormattable, IUtf8SpanFormattable
{
    public Rune(int value) => Value = IsValid(value) ? value : throw new ArgumentOutOfRangeException(nameof(value));
    public Rune(uint value) : this((int)value) { }
    public Rune(char ch) => Value = IsValid(ch) ? ch : throw new ArgumentOutOfRangeException(nameof(ch));
    public Rune(char highSurrogate, char lowSurrogate) => Value = char.ConvertToUtf32(highSurrogate, lowSurrogate);

    public static Rune ReplacementChar => new(0xFFFD);

    public int Value { get; }
    public int Plane => Value >> 16;
    public bool IsAscii => Value < 0x80;
    public bool IsBmp => Value < 0x10000;
    public int Utf16SequenceLength => IsBmp ? 1 : 2;
    public int Utf8SequenceLength => IsAscii ? 1 : Value < 0x800 ? 2 : IsBmp ? 3 : 4;

    public static explicit operator Rune(char ch) => new(ch);
    public static explicit operator Rune(int value) => new(value);
    public static explicit operator Rune(uint value) => new(value);
    public static bool operator ==(Rune left, Rune right) => left.Value == right.Value;
    public static bool operator !=(Rune left, Rune right) => left.Value != right.Value;
    public static bool operator <(Rune left, Rune right) => left.Value < right.Value;
    public static bool operator >(Rune left, Rune right) => left.Value > right.Value;
    public static bool operator <=(Rune left, Rune right) => left.Value <= right.Value;
    public static bool operator >=(Rune left, Rune right) => left.Value >= right.Value;

    public int CompareTo(Rune other) => Value - other.Value;
    int IComparable.CompareTo(object obj) =>
        obj is Rune other ? CompareTo(other) : TextErrors.CompareWithOther(obj, "Rune");
    public bool Equals(Rune other) => this == other;
    public override bool Equals(object obj) => obj is Rune other && this == other;
    public override int GetHashCode() => Value;
    public override string ToString() => char.ConvertFromUtf32(Value);

    public bool TryEncodeToUtf16(Span<char> destination, out int charsWritten) =>
        Formatting.TryCopy(ToString(), destination, out charsWritten);
    public bool TryEncodeToUtf8(Span<byte> destination, out int bytesWritten) =>
        Formatting.TryCopy(ToString(), destination, out bytesWritten);
    public int EncodeToUtf16(Span<char> destination) =>
        TryEncodeToUtf16(destination, out int written) ? written : throw TextErrors.ShortDestination();
    public int EncodeToUtf8(Span<byte> destination) =>
        TryEncodeToUtf8(destination, out int written) ? written : throw TextErrors.ShortDestination();
    string IFormattable.ToString(string format, IFormatProvider provider) => ToString();
    bool ISpanFormattable.TryFormat(Span<char> destination, out int written, ReadOnlySpan<char> format,
        IFormatProvider provider) => TryEncodeToUtf16(destination, out written);
    bool IUtf8SpanFormattable.TryFormat(Span<byte> destination, out int written, ReadOnlySpan<char> format,
        IFormatProvider provider) => TryEncodeToUtf8(destination, out written);

    public static bool IsValid(int value) => (uint)value <= 0x10FFFF && (uint)(value - 0xD800) >= 0x800;

    public static bool TryCreate(int value, out Rune result)
    {
        result = IsValid(value) ? new Rune(value) : default;
        return IsValid(value);
    }

    public static bool IsValid(uint value) => IsValid((int)value);
    public static bool TryCreate(char ch, out Rune result) => TryCreate((int)ch, out result);
    public static bool TryCreate(uint value, out Rune result) => TryCreate((int)value, out result);
    public static bool TryCreate(char highSurrogate, char lowSurrogate, out Rune result) =>
        TryCreate(
            char.IsSurrogatePair(highSurrogate, lowSurrogate) ? char.ConvertToUtf32(highSurrogate, lowSurrogate) : -1,
            out result);
    public static bool TryGetRuneAt(string input, int index, out Rune value) =>
        TryCreate(Surrogates.CodeAt(Argument.Required(input), index), out value);

    public static OperationStatus DecodeFromUtf16(ReadOnlySpan<char> source, out Rune result, out int charsConsumed)
    {
        result = source.IsEmpty ? ReplacementChar : First(source);
        charsConsumed = Math.Min(result.Utf16SequenceLength, source.Length);
        if (source.IsEmpty || source.Length == 1 && char.IsHighSurrogate(source[0]))
            return OperationStatus.NeedMoreData;
        return result.IsBmp && char.IsSurrogate(source[0]) ? OperationStatus.InvalidData : OperationStatus.Done;
    }

    public static OperationStatus DecodeLastFromUtf16(
        ReadOnlySpan<char> source, out Rune result, out int charsConsumed) =>
        DecodeFromUtf16(
            source is [.., var high, var low] && char.IsSurrogatePair(high, low)
                ? source[^2..]
                : source[Math.Max(source.Length - 1, 0)..],
            out result, out charsConsumed);

    public static OperationStatus DecodeFromUtf8(ReadOnlySpan<byte> source, out Rune result, out int bytesConsumed)
    {
        source = source[..Math.Min(source.Length, 4)];
        result = ReplacementChar;
        if (Utf8.FindInvalid(source, out bytesConsumed) == 0 || source.IsEmpty)
        {
            return bytesConsumed == source.Length && Utf8.IncompleteTail(source) == source.Length
                ? OperationStatus.NeedMoreData
                : OperationStatus.InvalidData;
        }
        Span<char> units = stackalloc char[2];
        Utf8.Decode(source, units);
        result = First(units);
        bytesConsumed = result.Utf8SequenceLength;
        return OperationStatus.Done;
    }

    public static OperationStatus DecodeLastFromUtf8(ReadOnlySpan<byte> source, out Rune value, out int bytesConsumed)
    {
        int start = Math.Max(source.Length - 1, 0);
        while (start > Math.Max(source.Length - 4, 0) && (source[start] & 0xC0) == 0x80) start--;
        OperationStatus status = DecodeFromUtf8(source[start..], out value, out bytesConsumed);
        if (bytesConsumed == source.Length - start) return status;
        (value, bytesConsumed) = (ReplacementChar, 1);
        return OperationStatus.InvalidData;
    }

    public static double GetNumericValue(Rune value) => CharUnicodeInfo.GetNumericValue(value.ToString(), 0);
    public static Rune GetRuneAt(string input, int index) => new(char.ConvertToUtf32(Argument.Required(input), index));
    public static UnicodeCategory GetUnicodeCategory(Rune value) => CharUnicodeInfo.GetUnicodeCategory(value.Value);
    public static bool IsControl(Rune value) => value.IsBmp && char.IsControl((char)value.Value);
    public static bool IsWhiteSpace(Rune value) => value.IsBmp && char.IsWhiteSpace((char)value.Value);
    public static bool IsDigit(Rune value) => Categories.Has(value.Value, Categories.Digit);
    public static bool IsLetter(Rune value) => Categories.Has(value.Value, Categories.Letter);
    public static bool IsLetterOrDigit(Rune value) => Categories.Has(value.Value, Categories.Letter | Categories.Digit);
    public static bool IsLower(Rune value) => Categories.Has(value.Value, Categories.Lower);
    public static bool IsNumber(Rune value) => Categories.Has(value.Value, Categories.Number);
    public static bool IsPunctuation(Rune value) => Categories.Has(value.Value, Categories.Punctuation);
    public static bool IsSeparator(Rune value) => Categories.Has(value.Value, Categories.Separator);
    public static bool IsSymbol(Rune value) => Categories.Has(value.Value, Categories.Symbol);
    public static bool IsUpper(Rune value) => Categories.Has(value.Value, Categories.Upper);
    public static Rune ToLower(Rune value, CultureInfo culture) =>
        value.IsBmp || culture is null ? new(char.ToLower((char)value.Value, culture)) : ToLowerInvariant(value);
    public static Rune ToUpper(Rune value, CultureInfo culture) =>
        value.IsBmp || culture is null ? new(char.ToUpper((char)value.Value, culture)) : ToUpperInvariant(value);
    public static Rune ToLowerInvariant(Rune value) => new(Casing.Map(value.Value, upper: false));
    public static Rune ToUpperInvariant(Rune value) => new(Casing.Map(value.Value, upper: true));

    /// <summary>The scalar that starts the text, or the replacement character for half a pair.</summary>
    internal static Rune First(ReadOnlySpan<char> text) =>
        !char.IsSurrogate(text[0]) ? new Rune(text[0])
            : text.Length > 1 && char.IsSurrogatePair(text[0], text[1]) ? new Rune(text[0], text[1]) : ReplacementChar;
}

public struct StringRuneEnumerator : IEnumerable<Rune>, IEnumerator<Rune>
{
    readonly string text;
    int next;

    internal StringRuneEnumerator(string text) => this.text = text;

    public Rune Current { readonly get; private set; }
    readonly object IEnumerator.Current => Current;

    public readonly StringRuneEnumerator GetEnumerator() => this;
    readonly IEnumerator<Rune> IEnumerable<Rune>.GetEnumerator() => this;
    readonly IEnumerator IEnumerable.GetEnumerator() => this;
    readonly void IDisposable.Dispose() { }
    void IEnumerator.Reset() => next = 0;

    public bool MoveNext()
    {
        if (next == text.Length) return false;
        Current = Rune.First(text.AsSpan(next));
        next += Current.Utf16SequenceLength;
        return true;
    }
}
