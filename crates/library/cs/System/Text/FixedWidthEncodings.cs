namespace System.Text;

/// <summary>An encoding whose bytes are the first code points. Any other character becomes a question mark.</summary>
public abstract class SingleByteEncoding : Encoding
{
    readonly char last;

    private protected SingleByteEncoding(char last, int codePage, string webName, string encodingName) : base(codePage, webName, encodingName) => this.last = last;

    public override bool IsSingleByte => true;

    public override int GetMaxByteCount(int charCount) => checked(charCount + 1);
    public override int GetMaxCharCount(int byteCount) => byteCount;

    internal override int Encode(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        for (int i = 0; i < chars.Length && i < bytes.Length; i++) bytes[i] = (byte)(chars[i] <= last ? chars[i] : '?');
        return chars.Length;
    }

    internal override int Decode(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        for (int i = 0; i < chars.Length && i < bytes.Length; i++) chars[i] = bytes[i] <= last ? (char)bytes[i] : '?';
        return bytes.Length;
    }
}

public class ASCIIEncoding() : SingleByteEncoding('\x7F', 20127, "us-ascii", "US-ASCII");

internal sealed class Latin1Encoding() : SingleByteEncoding('\xFF', 28591, "iso-8859-1", "Western European (ISO)");

/// <summary>UTF-16 or UTF-32, in either byte order.</summary>
public abstract class WideEncoding : Encoding
{
    readonly int width;
    readonly bool bigEndian;

    private protected WideEncoding(int width, bool bigEndian, bool byteOrderMark, bool throws, int codePage, string name)
        : base(codePage + (bigEndian ? 1 : 0), "utf-" + width * 8 + (bigEndian ? "BE" : ""), name)
    {
        (this.width, this.bigEndian) = (width, bigEndian);
        EmitsMark = byteOrderMark;
        Throws = throws;
    }

    public override int GetMaxByteCount(int charCount) => checked((charCount + 1) * width);
    public override int GetMaxCharCount(int byteCount) => width == 2 ? byteCount / 2 + byteCount % 2 + 1 : byteCount / 2 + 2;

    internal override int Encode(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        int count = 0;
        for (int i = 0; i < chars.Length;)
        {
            int scalar = NextScalar(chars, ref i);
            bool pair = width == 2 && scalar > char.MaxValue;
            if (pair) PutUnit(bytes, ref count, chars[i - 2]);
            PutUnit(bytes, ref count, pair ? chars[i - 1] : scalar);
        }
        return count;
    }

    internal override int Decode(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        int count = 0;
        for (int i = 0; i < bytes.Length; i += width)
        {
            int code = UnitAt(bytes, i);
            if (width == 2 && code >= 0 && char.IsHighSurrogate((char)code) && UnitAt(bytes, i + 2) is >= 0xDC00 and <= 0xDFFF)
            {
                code = char.ConvertToUtf32((char)code, (char)UnitAt(bytes, i += 2));
            }
            if (!Rune.IsValid(code)) code = Undecodable(bytes, i, Math.Min(width, bytes.Length - i));
            if (code <= char.MaxValue) Put(chars, ref count, (char)code);
            else foreach (char unit in char.ConvertFromUtf32(code)) Put(chars, ref count, unit);
        }
        return count;
    }

    internal override int IncompleteTail(ReadOnlySpan<byte> bytes)
    {
        int tail = bytes.Length % width;
        return width == 2 && bytes.Length >= 2 && char.IsHighSurrogate((char)UnitAt(bytes, bytes.Length - tail - 2)) ? tail + 2 : tail;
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
    : WideEncoding(CharSize, bigEndian, byteOrderMark, throwOnInvalidBytes, 1200, bigEndian ? "Unicode (Big-Endian)" : "Unicode")
{
    public const int CharSize = 2;

    public UnicodeEncoding() : this(false, true) { }
    public UnicodeEncoding(bool bigEndian, bool byteOrderMark) : this(bigEndian, byteOrderMark, false) { }
}

public sealed class UTF32Encoding(bool bigEndian, bool byteOrderMark, bool throwOnInvalidCharacters)
    : WideEncoding(4, bigEndian, byteOrderMark, throwOnInvalidCharacters, 12000, bigEndian ? "Unicode (UTF-32 Big-Endian)" : "Unicode (UTF-32)")
{
    public UTF32Encoding() : this(false, true) { }
    public UTF32Encoding(bool bigEndian, bool byteOrderMark) : this(bigEndian, byteOrderMark, false) { }
}
