using System.Globalization;
using System.Numerics;
using Whet.Json;

namespace System.Text.Json;

public sealed partial class Utf8JsonWriter
{
    public void WriteNullValue() => WriteToken("null"u8);
    public void WriteBooleanValue(bool value) => WriteToken(value ? "true"u8 : "false"u8);
    public void WriteStringValue(DateTime value) => WriteTrusted(JsonText.Date(value));
    public void WriteStringValue(DateTimeOffset value) => WriteTrusted(JsonText.Date(value));
    public void WriteStringValue(Guid value) => WriteTrusted(value.ToString());
    public void WriteStringValue(ReadOnlySpan<byte> utf8Value) => WriteStringValue(Encoding.UTF8.GetString(utf8Value));
    public void WriteBase64StringValue(ReadOnlySpan<byte> bytes) => WriteTrusted(Convert.ToBase64String(bytes));
    public void WriteNumberValue(int value) => WriteAnyNumber(value);
    public void WriteNumberValue(uint value) => WriteAnyNumber(value);
    public void WriteNumberValue(long value) => WriteAnyNumber(value);
    public void WriteNumberValue(ulong value) => WriteAnyNumber(value);
    public void WriteNumberValue(float value) => WriteAnyNumber(value);
    public void WriteNumberValue(double value) => WriteAnyNumber(value);
    public void WriteNumberValue(decimal value) => WriteAnyNumber(value);

    public void WriteStartObject(string propertyName) => Named(propertyName).WriteStartObject();
    public void WriteStartArray(string propertyName) => Named(propertyName).WriteStartArray();
    public void WriteNull(string propertyName) => Named(propertyName).WriteNullValue();
    public void WriteBoolean(string propertyName, bool value) => Named(propertyName).WriteBooleanValue(value);
    public void WriteBase64String(string propertyName, ReadOnlySpan<byte> bytes) => Named(propertyName).WriteBase64StringValue(bytes);
    public void WriteString(string propertyName, string value) => Named(propertyName).WriteStringValue(value);
    public void WriteString(string propertyName, ReadOnlySpan<char> value) => Named(propertyName).WriteStringValue(value);
    public void WriteString(string propertyName, DateTime value) => Named(propertyName).WriteStringValue(value);
    public void WriteString(string propertyName, DateTimeOffset value) => Named(propertyName).WriteStringValue(value);
    public void WriteString(string propertyName, Guid value) => Named(propertyName).WriteStringValue(value);
    public void WriteNumber(string propertyName, int value) => Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(string propertyName, uint value) => Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(string propertyName, long value) => Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(string propertyName, ulong value) => Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(string propertyName, float value) => Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(string propertyName, double value) => Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(string propertyName, decimal value) => Named(propertyName).WriteNumberValue(value);

    Utf8JsonWriter Named(string propertyName)
    {
        WritePropertyName(propertyName);
        return this;
    }

    internal void WriteAnyNumber<T>(T value) where T : INumber<T>
    {
        if (!T.IsFinite(value))
            throw new ArgumentException(".NET number values such as positive and negative infinity cannot be written as valid JSON. To make it work when using 'JsonSerializer', consider specifying 'JsonNumberHandling.AllowNamedFloatingPointLiterals' (see https://learn.microsoft.com/dotnet/api/system.text.json.serialization.jsonnumberhandling).");
        Span<char> digits = stackalloc char[48];
        value.TryFormat(digits, out int length, default, CultureInfo.InvariantCulture);
        BeginValue();
        AppendAscii(digits[..length]);
    }
}
