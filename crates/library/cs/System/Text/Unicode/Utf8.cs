using System.Buffers;

namespace System.Text.Unicode;

public static class Utf8
{
    public static bool IsValid(ReadOnlySpan<byte> value) => Whet.Utf8.FindInvalid(value, out _) < 0;

    public static OperationStatus FromUtf16(ReadOnlySpan<char> source, Span<byte> destination, out int charsRead,
        out int bytesWritten,
        bool replaceInvalidSequences = true, bool isFinalBlock = true)
    {
        for (charsRead = bytesWritten = 0; charsRead < source.Length;)
        {
            var status = Judge(Rune.DecodeFromUtf16(source[charsRead..], out Rune scalar, out int read),
                replaceInvalidSequences, isFinalBlock);
            if (status != OperationStatus.Done) return status;
            if (!scalar.TryEncodeToUtf8(destination[bytesWritten..], out int written))
                return OperationStatus.DestinationTooSmall;
            (charsRead, bytesWritten) = (charsRead + read, bytesWritten + written);
        }
        return OperationStatus.Done;
    }

    public static OperationStatus ToUtf16(ReadOnlySpan<byte> source, Span<char> destination, out int bytesRead,
        out int charsWritten,
        bool replaceInvalidSequences = true, bool isFinalBlock = true)
    {
        for (bytesRead = charsWritten = 0; bytesRead < source.Length;)
        {
            var status = Judge(Rune.DecodeFromUtf8(source[bytesRead..], out Rune scalar, out int read),
                replaceInvalidSequences, isFinalBlock);
            if (status != OperationStatus.Done) return status;
            if (!scalar.TryEncodeToUtf16(destination[charsWritten..], out int written))
                return OperationStatus.DestinationTooSmall;
            (bytesRead, charsWritten) = (bytesRead + read, charsWritten + written);
        }
        return OperationStatus.Done;
    }

    static OperationStatus Judge(OperationStatus status, bool replaces, bool isFinal) =>
        status == OperationStatus.NeedMoreData && !isFinal ? status
        : status == OperationStatus.Done || replaces ? OperationStatus.Done
        : OperationStatus.InvalidData;
}
