// Generated from templates/JsonMembers.cs.in by tests/templates.rs.
namespace System.Text.Json;

public sealed partial class Utf8JsonWriter
{
    public void WriteStartObject(JsonEncodedText propertyName) => Named(propertyName).WriteStartObject();
    public void WriteStartArray(JsonEncodedText propertyName) => Named(propertyName).WriteStartArray();
    public void WriteNull(JsonEncodedText propertyName) => Named(propertyName).WriteNullValue();
    public void WriteBoolean(JsonEncodedText propertyName, bool value) => Named(propertyName).WriteBooleanValue(value);
    public void WriteBase64String(JsonEncodedText propertyName, ReadOnlySpan<byte> bytes) =>
        Named(propertyName).WriteBase64StringValue(bytes);
    public void WriteString(JsonEncodedText propertyName, string value) => Named(propertyName).WriteStringValue(value);
    public void WriteString(JsonEncodedText propertyName, ReadOnlySpan<char> value) =>
        Named(propertyName).WriteStringValue(value);
    public void WriteString(JsonEncodedText propertyName, ReadOnlySpan<byte> utf8Value) =>
        Named(propertyName).WriteStringValue(utf8Value);
    public void WriteString(JsonEncodedText propertyName, JsonEncodedText value) =>
        Named(propertyName).WriteStringValue(value);
    public void WriteString(JsonEncodedText propertyName, DateTime value) =>
        Named(propertyName).WriteStringValue(value);
    public void WriteString(JsonEncodedText propertyName, DateTimeOffset value) =>
        Named(propertyName).WriteStringValue(value);
    public void WriteString(JsonEncodedText propertyName, Guid value) => Named(propertyName).WriteStringValue(value);
    public void WriteNumber(JsonEncodedText propertyName, int value) => Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(JsonEncodedText propertyName, uint value) => Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(JsonEncodedText propertyName, long value) => Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(JsonEncodedText propertyName, ulong value) => Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(JsonEncodedText propertyName, float value) => Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(JsonEncodedText propertyName, double value) => Named(propertyName).WriteNumberValue(value);
    public void WriteNumber(JsonEncodedText propertyName, decimal value) => Named(propertyName).WriteNumberValue(value);

    Utf8JsonWriter Named(JsonEncodedText propertyName)
    {
        WritePropertyName(propertyName);
        return this;
    }
}
