using System.Globalization;
using System.Numerics;
using Whet;

namespace System;

public readonly struct Char : IAppendable, IComparable<char>, IEquatable<char>, IPrimitiveInteger<char>,
    IUnsignedNumber<char>, IConvertibleValue<char>
{
    readonly char self;

    public const char MinValue = '\0', MaxValue = '\uFFFF';

    public int CompareTo(char value) => self - value;
    public int CompareTo(object value) =>
        value is char other ? CompareTo(other) : TextErrors.CompareWithOther(value, "Char");
    public bool Equals(char obj) => self == obj;
    public override bool Equals(object obj) => obj is char other && self == other;
    public override int GetHashCode() => self | self << 16;
    public TypeCode GetTypeCode() => TypeCode.Char;

    public static string ToString(char c)
    {
        string text = Intrinsics.AllocateString(1);
        text.FirstChar = c;
        return text;
    }

    public override string ToString() => ToString(self);
    public string ToString(IFormatProvider provider) => ToString(self);
    string IFormattable.ToString(string format, IFormatProvider formatProvider) => ToString(self);
    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Formatting.TryCopy(new ReadOnlySpan<char>(in self), destination, out written);
    void IAppendable.AppendTo(ref TextBuffer text) => text.Append(self);
    void IAppendable.AppendTo(ref TextBuffer text, ReadOnlySpan<char> format, IFormatProvider provider) =>
        text.Append(self);

    public static char Parse(string s) => Parse((s ?? throw new ArgumentNullException(nameof(s))).Text);
    public static bool TryParse(string s, out char result) => TryParse(s.AsSpan(), out result);
    static char Parse(ReadOnlySpan<char> s) =>
        s.Length == 1 ? s[0] : throw new FormatException("String must be exactly one character long.");

    static bool TryParse(ReadOnlySpan<char> s, out char result)
    {
        result = s.Length == 1 ? s[0] : '\0';
        return s.Length == 1;
    }

    public static bool IsAscii(char c) => c < 0x80;
    public static bool IsAsciiDigit(char c) => (uint)(c - '0') < 10;
    public static bool IsAsciiLetter(char c) => (uint)((c | 0x20) - 'a') < 26;
    public static bool IsAsciiLetterLower(char c) => (uint)(c - 'a') < 26;
    public static bool IsAsciiLetterUpper(char c) => (uint)(c - 'A') < 26;
    public static bool IsAsciiLetterOrDigit(char c) => IsAsciiLetter(c) | IsAsciiDigit(c);
    public static bool IsAsciiHexDigit(char c) => IsAsciiDigit(c) || (uint)((c | 0x20) - 'a') < 6;
    public static bool IsAsciiHexDigitLower(char c) => IsAsciiDigit(c) || (uint)(c - 'a') < 6;
    public static bool IsAsciiHexDigitUpper(char c) => IsAsciiDigit(c) || (uint)(c - 'A') < 6;
    public static bool IsBetween(char c, char minInclusive, char maxInclusive) =>
        (uint)(c - minInclusive) <= (uint)(maxInclusive - minInclusive);

    public static bool IsControl(char c) => c < 0x20 || (uint)(c - 0x7F) < 0x21;
    public static bool IsDigit(char c) => c < 0x80 ? IsAsciiDigit(c) : Categories.Has(c, Categories.Digit);
    public static bool IsLetter(char c) => c < 0x80 ? IsAsciiLetter(c) : Categories.Has(c, Categories.Letter);
    public static bool IsLetterOrDigit(char c) =>
        c < 0x80 ? IsAsciiLetterOrDigit(c) : Categories.Has(c, Categories.Letter | Categories.Digit);
    public static bool IsLower(char c) => c < 0x80 ? IsAsciiLetterLower(c) : Categories.Has(c, Categories.Lower);
    public static bool IsUpper(char c) => c < 0x80 ? IsAsciiLetterUpper(c) : Categories.Has(c, Categories.Upper);
    public static bool IsNumber(char c) => c < 0x80 ? IsAsciiDigit(c) : Categories.Has(c, Categories.Number);
    public static bool IsPunctuation(char c) => Categories.Has(c, Categories.Punctuation);
    public static bool IsSeparator(char c) => Categories.Has(c, Categories.Separator);
    public static bool IsSymbol(char c) => Categories.Has(c, Categories.Symbol);
    public static bool IsWhiteSpace(char c) => c < 0x80 ? c == ' ' || (uint)(c - '\t') < 5 : IsWideSpace(c);
    public static bool IsSurrogate(char c) => (uint)(c - 0xD800) < 0x800;
    public static bool IsHighSurrogate(char c) => (uint)(c - 0xD800) < 0x400;
    public static bool IsLowSurrogate(char c) => (uint)(c - 0xDC00) < 0x400;
    public static bool IsSurrogatePair(char highSurrogate, char lowSurrogate) =>
        IsHighSurrogate(highSurrogate) && IsLowSurrogate(lowSurrogate);
    public static UnicodeCategory GetUnicodeCategory(char c) => (UnicodeCategory)Categories.Of(c);
    public static double GetNumericValue(char c) => CharUnicodeInfo.GetNumericValue(c);

    public static bool IsControl(string s, int index) => IsControl(Surrogates.UnitAt(s, index));
    public static bool IsDigit(string s, int index) => Surrogates.Has(s, index, Categories.Digit);
    public static bool IsLetter(string s, int index) => Surrogates.Has(s, index, Categories.Letter);
    public static bool IsLetterOrDigit(string s, int index) =>
        Surrogates.Has(s, index, Categories.Letter | Categories.Digit);
    public static bool IsLower(string s, int index) => Surrogates.Has(s, index, Categories.Lower);
    public static bool IsUpper(string s, int index) => Surrogates.Has(s, index, Categories.Upper);
    public static bool IsNumber(string s, int index) => Surrogates.Has(s, index, Categories.Number);
    public static bool IsPunctuation(string s, int index) => Surrogates.Has(s, index, Categories.Punctuation);
    public static bool IsSeparator(string s, int index) => Surrogates.Has(s, index, Categories.Separator);
    public static bool IsSymbol(string s, int index) => Surrogates.Has(s, index, Categories.Symbol);
    public static bool IsWhiteSpace(string s, int index) => IsWhiteSpace(Surrogates.UnitAt(s, index));
    public static bool IsSurrogate(string s, int index) => IsSurrogate(Surrogates.UnitAt(s, index));
    public static bool IsHighSurrogate(string s, int index) => IsHighSurrogate(Surrogates.UnitAt(s, index));
    public static bool IsLowSurrogate(string s, int index) => IsLowSurrogate(Surrogates.UnitAt(s, index));
    public static bool IsSurrogatePair(string s, int index) => Surrogates.CodeAt(s, index) > MaxValue;
    public static UnicodeCategory GetUnicodeCategory(string s, int index) =>
        (UnicodeCategory)Categories.Of(Surrogates.CodeAt(s, index));
    public static double GetNumericValue(string s, int index) => GetNumericValue(Surrogates.UnitAt(s, index));

    public static char ToLower(char c) => Casing.ChangeInCurrentCulture(c, upper: false);
    public static char ToLower(char c, CultureInfo culture) => Casing.Change(c, upper: false, Casing.TraitsOf(culture));
    public static char ToLowerInvariant(char c) => Casing.Change(c, upper: false);
    public static char ToUpper(char c) => Casing.ChangeInCurrentCulture(c, upper: true);
    public static char ToUpper(char c, CultureInfo culture) => Casing.Change(c, upper: true, Casing.TraitsOf(culture));
    public static char ToUpperInvariant(char c) => Casing.Change(c, upper: true);

    public static string ConvertFromUtf32(int utf32) => Surrogates.Split(utf32);
    public static int ConvertToUtf32(char highSurrogate, char lowSurrogate) =>
        Surrogates.Combine(highSurrogate, lowSurrogate);
    public static int ConvertToUtf32(string s, int index) => Surrogates.ScalarAt(s, index);

    static bool IsWideSpace(char c) =>
        c is '\u0085' or '\u00A0' or '\u1680' or (>= '\u2000' and <= '\u200A') or '\u2028' or '\u2029' or '\u202F'
            or '\u205F' or '\u3000';

    static bool INumberBase<char>.IsEvenInteger(char value) => (value & 1) == 0;
    static bool INumberBase<char>.IsOddInteger(char value) => (value & 1) != 0;
    static bool IBinaryNumber<char>.IsPow2(char value) => ushort.IsPow2(value);
    static char IBinaryNumber<char>.Log2(char value) => (char)ushort.Log2(value);
    static char IBinaryInteger<char>.LeadingZeroCount(char value) => (char)ushort.LeadingZeroCount(value);
    static char IBinaryInteger<char>.PopCount(char value) => (char)ushort.PopCount(value);
    static char IBinaryInteger<char>.TrailingZeroCount(char value) => (char)ushort.TrailingZeroCount(value);
    static char IParsable<char>.Parse(string s, IFormatProvider provider) => Parse(s);
    static char ISpanParsable<char>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s);
    static char INumberBase<char>.Parse(string s, NumberStyles style, IFormatProvider provider) => Parse(s);
    static char INumberBase<char>.Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider) => Parse(s);
    static bool IParsable<char>.TryParse(string s, IFormatProvider provider, out char result) =>
        TryParse(s, out result);
    static bool ISpanParsable<char>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out char result) =>
        TryParse(s, out result);
    static bool INumberBase<char>.TryParse(string s, NumberStyles style, IFormatProvider provider, out char result) =>
        TryParse(s, out result);
    static bool INumberBase<char>.TryParse(
        ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out char result) =>
        TryParse(s, out result);
}
