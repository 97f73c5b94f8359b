using System.Text.Encodings.Web;
using Whet.Json;

namespace System.Text.Json;

public readonly struct JsonEncodedText : IEquatable<JsonEncodedText>
{
    readonly byte[] bytes;

    JsonEncodedText(byte[] bytes) => this.bytes = bytes;

    public ReadOnlySpan<byte> EncodedUtf8Bytes => bytes;
    public string Value => Encoding.UTF8.GetString(EncodedUtf8Bytes);

    public static JsonEncodedText Encode(string value, JavaScriptEncoder encoder = null) =>
        Encode((value ?? throw new ArgumentNullException(nameof(value))).AsSpan(), encoder);
    public static JsonEncodedText Encode(ReadOnlySpan<byte> utf8Value, JavaScriptEncoder encoder = null) =>
        Encode(Encoding.UTF8.GetString(utf8Value), encoder);
    public static JsonEncodedText Encode(ReadOnlySpan<char> value, JavaScriptEncoder encoder = null) =>
        new(JsonText.Utf8Of((encoder ?? JavaScriptEncoder.Default).EscapeForJson(value)));

    public bool Equals(JsonEncodedText other) => EncodedUtf8Bytes.SequenceEqual(other.EncodedUtf8Bytes);
    public override bool Equals(object obj) => obj is JsonEncodedText other && Equals(other);
    public override int GetHashCode() => Value.GetHashCode();
    public override string ToString() => Value;
}
