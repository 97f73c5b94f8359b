// Generated from templates/JsonMembers.cs.in by tests/templates.rs.
namespace System.Text.Json;

public sealed partial class Utf8JsonWriter
{
    public void WriteStartObject(ReadOnlySpan<byte> propertyName) => Named(propertyName).WriteStartObject();
    public void WriteStartArray(ReadOnlySpan<byte> propertyName) => Named(propertyName).WriteStartArray();
    public void WriteNull(ReadOnlySpan<byte> propertyName) => Named(propertyName).WriteNullValue();
    public void WriteBoolean(ReadOnlySpan<byte> propertyName, bool value) =>
        Named(propertyName).WriteBooleanValue(value);
    public void WriteBase64String(ReadOnlySpan<byte> propertyName, ReadOnlySpan<byte> bytes) =>
        Named(propertyName).WriteBase64StringValue(bytes);
    public void WriteString(ReadOnlySpan<byte> propertyName, string value) =>
        Named(propertyName).WriteStringValue(value);
    public void WriteString(ReadOnlySpan<byte> propertyName, ReadOnlySpan<char> value) =>
        Named(propertyName).WriteStringValue(value);
    public void WriteString(ReadOnlySpan<byte> propertyName, ReadOnlySpan<byte> utf8Value) =>
        Named(propertyName).WriteStringValue(utf8Value);
    public void WriteString(ReadOnlySpan<byte> propertyName, JsonEncodedText value) =>
        Named(propertyName).WriteStringValue(value);
    public void WriteString(ReadOnlySpan<byte> propertyName, DateTime value) =>
        Named(propertyName).WriteStringValue(value);
    public void WriteString(ReadOnlySpan<byte> propertyName, DateTimeOffset value) =>
        Named(propertyName).WriteStringValue(value);
    public void WriteString(ReadOnlySpan<byte> propertyName, Guid value) => Named(propertyName).WriteStringValue(value);
    public void WriteNumber(ReadOnlySpan<byte> propertyName, int value) => Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(ReadOnlySpan<byte> propertyName, uint value) => Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(ReadOnlySpan<byte> propertyName, long value) => Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(ReadOnlySpan<byte> propertyName, ulong value) =>
        Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(ReadOnlySpan<byte> propertyName, float value) =>
        Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(ReadOnlySpan<byte> propertyName, double value) =>
        Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(ReadOnlySpan<byte> propertyName, decimal value) =>
        Named(propertyName).WriteNumberValue(value);

    Utf8JsonWriter Named(ReadOnlySpan<byte> propertyName)
    {
        WritePropertyName(propertyName);
        return this;
    }
}
