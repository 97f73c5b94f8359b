using Whet.Json;

namespace System.Text.Json;

public ref partial struct Utf8JsonReader
{
    public readonly string GetString() => TokenType == JsonTokenType.Null ? null : Quoted();
    public readonly bool GetBoolean() =>
        TokenType is JsonTokenType.True or JsonTokenType.False
            ? TokenType == JsonTokenType.True : throw NotA("boolean");
    public readonly bool ValueTextEquals(string text) => JsonText.Matches(QuotedBytes, text ?? "");
    public readonly bool ValueTextEquals(ReadOnlySpan<char> text) => text.SequenceEqual(Quoted());
    public readonly bool ValueTextEquals(ReadOnlySpan<byte> utf8Text) =>
        ValueIsEscaped ? Quoted() == Encoding.UTF8.GetString(utf8Text) : QuotedBytes.SequenceEqual(utf8Text);
    public readonly string GetComment() =>
        TokenType == JsonTokenType.Comment ? Encoding.UTF8.GetString(ValueSpan) : throw NotA("comment");
    public readonly int CopyString(Span<char> destination) => Copy(Quoted(), destination);
    public readonly int CopyString(Span<byte> utf8Destination) =>
        Copy(Encoding.UTF8.GetBytes(Quoted()), utf8Destination);

    public readonly bool TryGetByte(out byte value) => JsonText.TryNumber(Digits, out value);
    public readonly bool TryGetSByte(out sbyte value) => JsonText.TryNumber(Digits, out value);
    public readonly bool TryGetInt16(out short value) => JsonText.TryNumber(Digits, out value);
    public readonly bool TryGetUInt16(out ushort value) => JsonText.TryNumber(Digits, out value);
    public readonly bool TryGetInt32(out int value) => JsonText.TryNumber(Digits, out value);
    public readonly bool TryGetUInt32(out uint value) => JsonText.TryNumber(Digits, out value);
    public readonly bool TryGetInt64(out long value) => JsonText.TryNumber(Digits, out value);
    public readonly bool TryGetUInt64(out ulong value) => JsonText.TryNumber(Digits, out value);
    public readonly bool TryGetSingle(out float value) => JsonText.TryNumber(Digits, out value);
    public readonly bool TryGetDouble(out double value) => JsonText.TryNumber(Digits, out value);
    public readonly bool TryGetDecimal(out decimal value) => JsonText.TryNumber(Digits, out value);
    public readonly bool TryGetDateTime(out DateTime value) => JsonText.TryDate(Quoted(), out value);
    public readonly bool TryGetDateTimeOffset(out DateTimeOffset value) => JsonText.TryDate(Quoted(), out value);
    public readonly bool TryGetGuid(out Guid value) => JsonText.TryGuid(Quoted(), out value);
    public readonly bool TryGetBytesFromBase64(out byte[] value) => JsonText.TryBytes(Quoted(), out value);

    public readonly byte GetByte() => TryGetByte(out byte value) ? value : throw Unfit("Byte");
    public readonly sbyte GetSByte() => TryGetSByte(out sbyte value) ? value : throw Unfit("SByte");
    public readonly short GetInt16() => TryGetInt16(out short value) ? value : throw Unfit("Int16");
    public readonly ushort GetUInt16() => TryGetUInt16(out ushort value) ? value : throw Unfit("UInt16");
    public readonly int GetInt32() => TryGetInt32(out int value) ? value : throw Unfit("Int32");
    public readonly uint GetUInt32() => TryGetUInt32(out uint value) ? value : throw Unfit("UInt32");
    public readonly long GetInt64() => TryGetInt64(out long value) ? value : throw Unfit("Int64");
    public readonly ulong GetUInt64() => TryGetUInt64(out ulong value) ? value : throw Unfit("UInt64");
    public readonly float GetSingle() => TryGetSingle(out float value) ? value : throw Unfit("Single");
    public readonly double GetDouble() => TryGetDouble(out double value) ? value : throw Unfit("Double");
    public readonly decimal GetDecimal() => TryGetDecimal(out decimal value) ? value : throw Unfit("Decimal");
    public readonly DateTime GetDateTime() => TryGetDateTime(out DateTime value) ? value : throw Unfit("DateTime");
    public readonly DateTimeOffset GetDateTimeOffset() =>
        TryGetDateTimeOffset(out DateTimeOffset value) ? value : throw Unfit("DateTimeOffset");
    public readonly Guid GetGuid() => TryGetGuid(out Guid value) ? value : throw Unfit("Guid");
    public readonly byte[] GetBytesFromBase64() =>
        TryGetBytesFromBase64(out byte[] value) ? value : throw Unfit("BytesFromBase64");

    readonly ReadOnlySpan<byte> Digits => TokenType == JsonTokenType.Number ? ValueSpan : throw NotA("number");
    readonly ReadOnlySpan<byte> QuotedBytes =>
        TokenType is JsonTokenType.String or JsonTokenType.PropertyName ? ValueSpan : throw NotA("string");
    readonly string Quoted() => JsonText.String(QuotedBytes);

    static int Copy<T>(ReadOnlySpan<T> source, Span<T> destination)
    {
        source.CopyTo(destination);
        return source.Length;
    }

    // The serialiser recognises these by their source, and says where they arose.
    readonly InvalidOperationException NotA(string kind) =>
        new("Cannot get the value of a token type '" + TokenType + "' as a " + kind + ".") { Source = Faults.Marker };

    readonly FormatException Unfit(string type) => new(TokenType == JsonTokenType.Number
        ? "Either the JSON value is not in a supported format, or is out of bounds for "
            + (type[0] == 'I' ? "an " : "a ") + type + "."
        : "The JSON value is not in a supported " + type + " format.") { Source = Faults.Marker };
}
