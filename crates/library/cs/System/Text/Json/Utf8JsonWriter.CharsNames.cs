// Generated from templates/JsonMembers.cs.in by tests/templates.rs.
namespace System.Text.Json;

public sealed partial class Utf8JsonWriter
{
    public void WriteStartObject(ReadOnlySpan<char> propertyName) => Named(propertyName).WriteStartObject();
    public void WriteStartArray(ReadOnlySpan<char> propertyName) => Named(propertyName).WriteStartArray();
    public void WriteNull(ReadOnlySpan<char> propertyName) => Named(propertyName).WriteNullValue();
    public void WriteBoolean(ReadOnlySpan<char> propertyName, bool value) =>
        Named(propertyName).WriteBooleanValue(value);
    public void WriteBase64String(ReadOnlySpan<char> propertyName, ReadOnlySpan<byte> bytes) =>
        Named(propertyName).WriteBase64StringValue(bytes);
    public void WriteString(ReadOnlySpan<char> propertyName, string value) =>
        Named(propertyName).WriteStringValue(value);
    public void WriteString(ReadOnlySpan<char> propertyName, ReadOnlySpan<char> value) =>
        Named(propertyName).WriteStringValue(value);
    public void WriteString(ReadOnlySpan<char> propertyName, ReadOnlySpan<byte> utf8Value) =>
        Named(propertyName).WriteStringValue(utf8Value);
    public void WriteString(ReadOnlySpan<char> propertyName, JsonEncodedText value) =>
        Named(propertyName).WriteStringValue(value);
    public void WriteString(ReadOnlySpan<char> propertyName, DateTime value) =>
        Named(propertyName).WriteStringValue(value);
    public void WriteString(ReadOnlySpan<char> propertyName, DateTimeOffset value) =>
        Named(propertyName).WriteStringValue(value);
    public void WriteString(ReadOnlySpan<char> propertyName, Guid value) => Named(propertyName).WriteStringValue(value);
    public void WriteNumber(ReadOnlySpan<char> propertyName, int value) => Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(ReadOnlySpan<char> propertyName, uint value) => Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(ReadOnlySpan<char> propertyName, long value) => Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(ReadOnlySpan<char> propertyName, ulong value) =>
        Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(ReadOnlySpan<char> propertyName, float value) =>
        Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(ReadOnlySpan<char> propertyName, double value) =>
        Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(ReadOnlySpan<char> propertyName, decimal value) =>
        Named(propertyName).WriteNumberValue(value);

    Utf8JsonWriter Named(ReadOnlySpan<char> propertyName)
    {
        WritePropertyName(propertyName);
        return this;
    }
}
