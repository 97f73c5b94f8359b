using Whet;
using static System.Text.Encoding;

namespace System.Buffers.Text;

public static class Base64
{
    public static int GetMaxEncodedToUtf8Length(int length) =>
        (uint)length <= int.MaxValue / 4 * 3 ? (length + 2) / 3 * 4
            : throw new ArgumentOutOfRangeException(nameof(length));

    public static int GetMaxDecodedFromUtf8Length(int length) =>
        length >= 0 ? length / 4 * 3 : throw new ArgumentOutOfRangeException(nameof(length));

    public static bool IsValid(ReadOnlySpan<char> base64Text) => IsValid(base64Text, out _);
    public static bool IsValid(ReadOnlySpan<byte> base64TextUtf8) => IsValid(base64TextUtf8, out _);
    public static bool IsValid(ReadOnlySpan<byte> base64TextUtf8, out int decodedLength) =>
        IsValid(Latin1.GetString(base64TextUtf8), out decodedLength);

    public static bool IsValid(ReadOnlySpan<char> base64Text, out int decodedLength)
    {
        byte[] decoded = Strictly(base64Text);
        decodedLength = decoded?.Length ?? 0;
        return decoded is not null;
    }

    public static OperationStatus EncodeToUtf8(ReadOnlySpan<byte> bytes, Span<byte> utf8, out int bytesConsumed,
        out int bytesWritten, bool isFinalBlock = true)
    {
        int wanted = isFinalBlock ? bytes.Length : bytes.Length / 3 * 3;
        bytesConsumed = Math.Min(wanted, utf8.Length / 4 * 3);
        bytesWritten = Utf8.Encode(Convert.ToBase64String(bytes[..bytesConsumed]), utf8);
        return bytes.Length > utf8.Length / 4 * 3 ? OperationStatus.DestinationTooSmall
            : wanted < bytes.Length ? OperationStatus.NeedMoreData : OperationStatus.Done;
    }

    public static OperationStatus EncodeToUtf8InPlace(Span<byte> buffer, int dataLength, out int bytesWritten) =>
        Formatting.TryCopy(Convert.ToBase64String(buffer[..dataLength]), buffer, out bytesWritten)
            ? OperationStatus.Done : OperationStatus.DestinationTooSmall;

    public static OperationStatus DecodeFromUtf8InPlace(Span<byte> buffer, out int bytesWritten) =>
        DecodeFromUtf8(buffer, buffer, out _, out bytesWritten);

    /// <summary>Goes by groups of four symbols, and stops before the first that it cannot finish.</summary>
    public static OperationStatus DecodeFromUtf8(ReadOnlySpan<byte> utf8, Span<byte> bytes, out int bytesConsumed,
        out int bytesWritten, bool isFinalBlock = true)
    {
        Span<char> group = stackalloc char[4];
        (bytesConsumed, bytesWritten) = (0, 0);
        for (int end = 0; bytesConsumed < utf8.Length; bytesConsumed = end)
        {
            int count = 0;
            for (; end < utf8.Length && (count < group.Length || IsSpace(utf8[end])); end++)
                if (!IsSpace(utf8[end])) group[count++] = (char)utf8[end];
            if (count is > 0 and < 4) return isFinalBlock ? OperationStatus.InvalidData : OperationStatus.NeedMoreData;
            byte[] decoded = Strictly(group[..count]);
            if (decoded is null || group[^1] == '=' && !(isFinalBlock && utf8.Length - end < 4))
                return OperationStatus.InvalidData;
            if (!decoded.AsSpan().TryCopyTo(bytes[bytesWritten..])) return OperationStatus.DestinationTooSmall;
            bytesWritten += decoded.Length;
        }
        return OperationStatus.Done;
    }

    /// <summary>Unlike Convert, gives null where the last symbol has bits that no byte uses.</summary>
    internal static byte[] Strictly(ReadOnlySpan<char> text) => BinaryText.FromBase64(text) is not { } bytes ? null
        : bytes.Length % 3 is not 0 and int spare
            && !(spare == 1 ? "AQgw" : "AEIMQUYcgkosw048").Contains(text.TrimEnd("= \t\r\n")[^1]) ? null : bytes;

    static bool IsSpace(int c) => c is ' ' or '\t' or '\r' or '\n';
}

public static class Base64Url
{
    public static int GetEncodedLength(int bytesLength) =>
        Base64.GetMaxEncodedToUtf8Length(bytesLength) - (3 - bytesLength % 3) % 3;
    public static int GetMaxDecodedLength(int base64Length) =>
        Base64.GetMaxDecodedFromUtf8Length(base64Length) + Math.Max(base64Length % 4 - 1, 0);

    public static string EncodeToString(ReadOnlySpan<byte> source) =>
        Convert.ToBase64String(source).TrimEnd('=').Replace('+', '-').Replace('/', '_');
    public static char[] EncodeToChars(ReadOnlySpan<byte> source) => EncodeToString(source).ToCharArray();
    public static byte[] EncodeToUtf8(ReadOnlySpan<byte> source) => Latin1.GetBytes(EncodeToString(source));
    public static bool TryEncodeToChars(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten) =>
        Formatting.TryCopy(EncodeToString(source), destination, out charsWritten);
    public static bool TryEncodeToUtf8(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        Formatting.TryCopy(EncodeToString(source), destination, out bytesWritten);

    public static bool IsValid(ReadOnlySpan<char> base64UrlText) => Decoded(base64UrlText) is not null;
    public static bool IsValid(ReadOnlySpan<byte> utf8Base64UrlText) => IsValid(Latin1.GetString(utf8Base64UrlText));
    public static byte[] DecodeFromUtf8(ReadOnlySpan<byte> source) => DecodeFromChars(Latin1.GetString(source));

    public static byte[] DecodeFromChars(ReadOnlySpan<char> source) => Decoded(source) ?? throw Convert.NotBase64();

    /// <summary>Padding may be missing, or written as percent signs.</summary>
    static byte[] Decoded(ReadOnlySpan<char> source)
    {
        if (source.ContainsAny('+', '/')) return null;
        string text = source.ToString().Replace('-', '+').Replace('_', '/').Replace('%', '=');
        int symbols = text.Length - text.AsSpan().CountAny(" \t\r\n");
        return Base64.Strictly(text + new string('=', -symbols & 3));
    }
}
