using Whet.Json;

namespace System.Text.Json;

public readonly partial struct JsonElement
{
    public string GetString() => ValueKind == JsonValueKind.Null ? null : Quoted();
    public bool GetBoolean() =>
        ValueKind is JsonValueKind.True or JsonValueKind.False
            ? ValueKind == JsonValueKind.True : throw WrongKind("Boolean");
    public bool ValueEquals(string text) => GetString() == text;
    public bool ValueEquals(ReadOnlySpan<char> text) => text.SequenceEqual(GetString());
    public bool ValueEquals(ReadOnlySpan<byte> utf8Text) => ValueEquals(Encoding.UTF8.GetString(utf8Text));

    public bool TryGetByte(out byte value) => JsonText.TryNumber(Digits, out value);
    public bool TryGetSByte(out sbyte value) => JsonText.TryNumber(Digits, out value);
    public bool TryGetInt16(out short value) => JsonText.TryNumber(Digits, out value);
    public bool TryGetUInt16(out ushort value) => JsonText.TryNumber(Digits, out value);
    public bool TryGetInt32(out int value) => JsonText.TryNumber(Digits, out value);
    public bool TryGetUInt32(out uint value) => JsonText.TryNumber(Digits, out value);
    public bool TryGetInt64(out long value) => JsonText.TryNumber(Digits, out value);
    public bool TryGetUInt64(out ulong value) => JsonText.TryNumber(Digits, out value);
    public bool TryGetSingle(out float value) => JsonText.TryNumber(Digits, out value);
    public bool TryGetDouble(out double value) => JsonText.TryNumber(Digits, out value);
    public bool TryGetDecimal(out decimal value) => JsonText.TryNumber(Digits, out value);
    public bool TryGetDateTime(out DateTime value) => JsonText.TryDate(Quoted(), out value);
    public bool TryGetDateTimeOffset(out DateTimeOffset value) => JsonText.TryDate(Quoted(), out value);
    public bool TryGetGuid(out Guid value) => JsonText.TryGuid(Quoted(), out value);
    public bool TryGetBytesFromBase64(out byte[] value) => JsonText.TryBytes(Quoted(), out value);

    public byte GetByte() => TryGetByte(out byte value) ? value : throw new FormatException();
    public sbyte GetSByte() => TryGetSByte(out sbyte value) ? value : throw new FormatException();
    public short GetInt16() => TryGetInt16(out short value) ? value : throw new FormatException();
    public ushort GetUInt16() => TryGetUInt16(out ushort value) ? value : throw new FormatException();
    public int GetInt32() => TryGetInt32(out int value) ? value : throw new FormatException();
    public uint GetUInt32() => TryGetUInt32(out uint value) ? value : throw new FormatException();
    public long GetInt64() => TryGetInt64(out long value) ? value : throw new FormatException();
    public ulong GetUInt64() => TryGetUInt64(out ulong value) ? value : throw new FormatException();
    public float GetSingle() => TryGetSingle(out float value) ? value : throw new FormatException();
    public double GetDouble() => TryGetDouble(out double value) ? value : throw new FormatException();
    public decimal GetDecimal() => TryGetDecimal(out decimal value) ? value : throw new FormatException();
    public DateTime GetDateTime() => TryGetDateTime(out DateTime value) ? value : throw new FormatException();
    public DateTimeOffset GetDateTimeOffset() =>
        TryGetDateTimeOffset(out DateTimeOffset value) ? value : throw new FormatException();
    public Guid GetGuid() => TryGetGuid(out Guid value) ? value : throw new FormatException();
    public byte[] GetBytesFromBase64() => TryGetBytesFromBase64(out byte[] value) ? value : throw new FormatException();

    ReadOnlySpan<byte> Digits => Require(JsonValueKind.Number).Raw;
    string Quoted() => JsonText.String(Require(JsonValueKind.String).Raw[1..^1]);
}
