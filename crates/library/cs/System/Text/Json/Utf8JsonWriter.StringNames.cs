// Generated from templates/JsonMembers.cs.in by tests/templates.rs.
namespace System.Text.Json;

public sealed partial class Utf8JsonWriter
{
    public void WriteStartObject(string propertyName) => Named(propertyName).WriteStartObject();
    public void WriteStartArray(string propertyName) => Named(propertyName).WriteStartArray();
    public void WriteNull(string propertyName) => Named(propertyName).WriteNullValue();
    public void WriteBoolean(string propertyName, bool value) => Named(propertyName).WriteBooleanValue(value);
    public void WriteBase64String(string propertyName, ReadOnlySpan<byte> bytes) =>
        Named(propertyName).WriteBase64StringValue(bytes);
    public void WriteString(string propertyName, string value) => Named(propertyName).WriteStringValue(value);
    public void WriteString(string propertyName, ReadOnlySpan<char> value) =>
        Named(propertyName).WriteStringValue(value);
    public void WriteString(string propertyName, ReadOnlySpan<byte> utf8Value) =>
        Named(propertyName).WriteStringValue(utf8Value);
    public void WriteString(string propertyName, JsonEncodedText value) => Named(propertyName).WriteStringValue(value);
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
}
