using System.Runtime.InteropServices;
using Whet;

namespace System.Text;

/// <summary>
/// An encoding whose first bytes are the first code points. The rest are in a table, or stand for nothing.
/// </summary>
public abstract class SingleByteEncoding : BuiltInEncoding
{
    readonly char last;
    readonly string upperHalf;

    private protected SingleByteEncoding(char last, string upperHalf, int codePage, string webName, string encodingName)
        : base(codePage, webName, encodingName) => (this.last, this.upperHalf) = (last, upperHalf);

    public override bool IsSingleByte => true;

    public override int GetMaxByteCount(int charCount) =>
        checked((Argument.NonNegative(charCount) + 1) * EncodingGrowth);
    public override int GetMaxCharCount(int byteCount) => checked(Argument.NonNegative(byteCount) * DecodingGrowth);

    internal override bool CanEncode(char c) => c <= last || upperHalf.Contains(c);

    internal override int EncodeReplacing(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        for (int i = 0; i < chars.Length && i < bytes.Length; i++)
            bytes[i] = (byte)(chars[i] <= last ? chars[i] : Other(chars[i]));
        return chars.Length;
    }

    internal override int DecodeReplacing(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        for (int i = 0; i < chars.Length && i < bytes.Length; i++)
            chars[i] = bytes[i] <= last ? (char)bytes[i] : upperHalf == "" ? '?' : upperHalf[bytes[i] - 0x80];
        return bytes.Length;
    }

    internal override int FindInvalid(ReadOnlySpan<byte> bytes, out int length)
    {
        length = 1;
        for (int i = 0; i < bytes.Length && upperHalf == ""; i++)
        {
            if (bytes[i] > last) return i;
        }
        return -1;
    }

    private protected virtual int Other(char c) => upperHalf.IndexOf(c) is >= 0 and int index ? 0x80 + index : '?';
}

public class ASCIIEncoding() : SingleByteEncoding('\x7F', "", 20127, "us-ascii", "US-ASCII");

internal sealed class Latin1Encoding() : SingleByteEncoding('\xFF', "", 28591, "iso-8859-1", "Western European (ISO)")
{
    /// <summary>The characters that are written as a similar one, and that one.</summary>
    const string Unlike = "ĀāĂăĄąĆćĈĉĊċČčĎďĐđĒēĔĕĖėĘęĚěĜĝĞğĠġĢģĤĥĦħĨĩĪīĬĭĮįİıĴĵĶķĹĺĻļĽľŁłŃń"
        + "ŅņŇňŌōŎŏŐőŒœŔŕŖŗŘřŚśŜŝŞşŠšŢţŤťŦŧŨũŪūŬŭŮůŰűŲųŴŵŶŷŸŹźŻżŽžƀƉƑƒƗƚƟƠơ"
        + "ƫƮƯưƶǍǎǏǐǑǒǓǔǕǖǗǘǙǚǛǜǞǟǤǥǦǧǨǩǪǫǬǭǰɡʹʺʼ˄ˆˈˋˍ˜\u0300\u0302\u0303\u030E\u0331\u0332\u2000\u2001\u2002\u2003\u2004\u2005\u2006‐‑–—‘’‚"
        + "“”„•…′‵‹›™";
    const string Alike = "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiJjKkLlLlLlLlNn"
        + "NnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzbDFfIlOOo"
        + "tTUuzAaIiOoUuUuUuUuUuAaGgGgKkOoOojg'\u0022'^^'`_~`^~\u0022__       ----'',"
        + "\u0022\u0022\u0022..'`<>T";

    private protected override int Other(char c) =>
        c is >= '\uFF01' and <= '\uFF5E' ? c - 0xFEE0 : Unlike.IndexOf(c) is >= 0 and int index ? Alike[index] : '?';
}

/// <summary>UTF-16 or UTF-32, in either byte order.</summary>
public abstract class WideEncoding : BuiltInEncoding
{
    readonly int width;
    readonly bool bigEndian;

    [Compact]
    private protected WideEncoding(
        int width, bool bigEndian, bool byteOrderMark, bool throws, int codePage, string name)
        : base(codePage + (bigEndian ? 1 : 0), "utf-" + width * 8 + (bigEndian ? "BE" : ""), name)
    {
        (this.width, this.bigEndian) = (width, bigEndian);
        EmitsMark = byteOrderMark;
        Refuse(throws);
    }

    public override int GetMaxByteCount(int charCount) =>
        checked((Argument.NonNegative(charCount) + 1) * width * EncodingGrowth);
    public override int GetMaxCharCount(int byteCount) =>
        Argument.NonNegative(byteCount) / 2 + (width == 2 ? byteCount % 2 + 1 : 2);

    /// <summary>UTF-16 in the machine's own order, whose units are its characters.</summary>
    bool IsNative => width == 2 && !bigEndian;

    internal override int EncodeReplacing(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        if (IsNative && !HasSurrogates(chars))
        {
            MemoryMarshal.AsBytes(chars).TryCopyTo(bytes);
            return checked(chars.Length * 2);
        }
        int count = 0;
        for (int i = 0; i < chars.Length;)
        {
            var scalar = Rune.First(chars.Slice(i));
            i += scalar.Utf16SequenceLength;
            bool pair = width == 2 && !scalar.IsBmp;
            if (pair) PutUnit(bytes, ref count, chars[i - 2]);
            PutUnit(bytes, ref count, pair ? chars[i - 1] : scalar.Value);
        }
        return count;
    }

    internal override int DecodeReplacing(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        if (IsNative && bytes.Length % 2 == 0 && MemoryMarshal.Cast<byte, char>(bytes) is var units
            && !HasSurrogates(units))
        {
            units.TryCopyTo(chars);
            return units.Length;
        }
        int count = 0;
        for (int i = 0; i < bytes.Length;)
        {
            int code = Take(bytes, ref i);
            if (code <= char.MaxValue) Put(chars, ref count, code < 0 ? '\uFFFD' : (char)code);
            else foreach (char unit in char.ConvertFromUtf32(code)) Put(chars, ref count, unit);
        }
        return count;
    }

    internal override int FindInvalid(ReadOnlySpan<byte> bytes, out int length)
    {
        int start = 0;
        for (int next = 0; start < bytes.Length && Take(bytes, ref next) >= 0;) start = next;
        length = Math.Min(width, bytes.Length - start);
        return length > 0 ? start : -1;
    }

    static bool HasSurrogates(ReadOnlySpan<char> chars) => chars.ContainsAnyInRange('\uD800', '\uDFFF');

    /// <summary>Reads a scalar, or -1 for a unit that is none.</summary>
    int Take(ReadOnlySpan<byte> bytes, ref int index)
    {
        int code = UnitAt(bytes, index);
        index += width;
        if (width == 4 || code is not (>= 0xD800 and <= 0xDBFF)
            || UnitAt(bytes, index) is not (>= 0xDC00 and <= 0xDFFF and int low))
            return Rune.IsValid(code) ? code : -1;
        index += width;
        return char.ConvertToUtf32((char)code, (char)low);
    }

    internal override int IncompleteTail(ReadOnlySpan<byte> bytes)
    {
        int tail = bytes.Length % width;
        return width == 2 && bytes.Length >= 2 && char.IsHighSurrogate((char)UnitAt(bytes, bytes.Length - tail - 2))
            ? tail + 2
            : tail;
    }

    void PutUnit(Span<byte> bytes, ref int count, int unit)
    {
        for (int i = 0; i < width; i++) Put(bytes, ref count, (byte)(unit >> Shift(i)));
    }

    /// <summary>-1 if the bytes end first.</summary>
    int UnitAt(ReadOnlySpan<byte> bytes, int start)
    {
        if (start + width > bytes.Length) return -1;
        int unit = 0;
        for (int i = 0; i < width; i++) unit |= bytes[start + i] << Shift(i);
        return unit;
    }

    int Shift(int index) => 8 * (bigEndian ? width - 1 - index : index);
}

public class UnicodeEncoding(bool bigEndian, bool byteOrderMark, bool throwOnInvalidBytes)
    : WideEncoding(
        CharSize, bigEndian, byteOrderMark, throwOnInvalidBytes, 1200, bigEndian ? "Unicode (Big-Endian)" : "Unicode")
{
    public const int CharSize = 2;

    public UnicodeEncoding() : this(false, true) { }
    public UnicodeEncoding(bool bigEndian, bool byteOrderMark) : this(bigEndian, byteOrderMark, false) { }
}

public sealed class UTF32Encoding(bool bigEndian, bool byteOrderMark, bool throwOnInvalidCharacters)
    : WideEncoding(
        4, bigEndian, byteOrderMark, throwOnInvalidCharacters, 12000,
        bigEndian ? "Unicode (UTF-32 Big-Endian)" : "Unicode (UTF-32)")
{
    public UTF32Encoding() : this(false, true) { }
    public UTF32Encoding(bool bigEndian, bool byteOrderMark) : this(bigEndian, byteOrderMark, false) { }
}
