using System.Globalization;
using System.Numerics;
using Whet.Json;

namespace System.Text.Json;

public sealed partial class Utf8JsonWriter
{
    public void WriteNullValue() => WriteToken("null"u8);
    public void WriteBooleanValue(bool value) => WriteToken(value ? "true"u8 : "false"u8);
    public void WriteCommentValue(ReadOnlySpan<char> value) => WriteCommentValue(value.ToString());
    public void WriteCommentValue(ReadOnlySpan<byte> utf8Value) =>
        WriteCommentValue(Encoding.UTF8.GetString(utf8Value));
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

    internal void WriteAnyNumber<T>(T value) where T : INumber<T>
    {
        if (!T.IsFinite(value))
            throw new ArgumentException(
                ".NET number values such as positive and negative infinity cannot be written as valid JSON. To make it "
                    + "work when using 'JsonSerializer', consider specifying "
                    + "'JsonNumberHandling.AllowNamedFloatingPointLiterals' (see "
                    + "https://learn.microsoft.com/dotnet/api/system.text.json.serialization.jsonnumberhandling).");
        Span<char> digits = stackalloc char[48];
        value.TryFormat(digits, out int length, default, CultureInfo.InvariantCulture);
        BeginValue(JsonTokenType.Number);
        AppendAscii(digits[..length]);
    }
}
