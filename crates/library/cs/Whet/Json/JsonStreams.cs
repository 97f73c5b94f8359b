using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.CompilerServices;
using System.Text.Json;
using System.Threading;
using System.Threading.Tasks;

namespace Whet.Json;

/// <summary>The serialiser's asynchronous work. One value is always held whole; a sequence of them is not.</summary>
internal static class JsonStreams
{
    public static async Task WriteAsync(Stream stream, object value, Type type, JsonSerializerOptions options,
        CancellationToken cancellation)
    {
        cancellation.ThrowIfCancellationRequested();
        await stream.WriteAsync(JsonSerializer.Written(value, type, options).PendingMemory,
            cancellation).ConfigureAwait(false);
        await stream.FlushAsync(cancellation).ConfigureAwait(false);
    }

    public static async ValueTask<T> ReadAsync<T>(Stream stream, Type type, JsonSerializerOptions options,
        CancellationToken cancellation)
    {
        ReadOnlyMemory<byte> text = await ContentsAsync(stream, cancellation).ConfigureAwait(false);
        return (T)JsonSerializer.Deserialize(text.Span, type, options);
    }

    public static async Task<ReadOnlyMemory<byte>> ContentsAsync(Stream utf8Json, CancellationToken cancellation)
    {
        ArgumentNullException.ThrowIfNull(utf8Json);
        cancellation.ThrowIfCancellationRequested();
        var copy = new MemoryStream();
        await utf8Json.CopyToAsync(copy, cancellation).ConfigureAwait(false);
        return WithoutMark(copy.GetBuffer().AsMemory(0, (int)copy.Length));
    }

    public static ReadOnlyMemory<byte> WithoutMark(ReadOnlyMemory<byte> text) =>
        text.Span is [0xEF, 0xBB, 0xBF, ..] ? text[3..] : text;

    /// <summary>Yields each element of an array, or each value at the top, as soon as its text has come.</summary>
    public static async IAsyncEnumerable<T> ReadEachAsync<T>(Stream stream, bool atTop, JsonSerializerOptions options,
        [EnumeratorCancellation] CancellationToken cancellation)
    {
        var splitter = new Splitter((options
            ?? JsonSerializerOptions.Default).ForReader with { AllowMultipleValues = atTop });
        for (int count = -1; count != 0;)
        {
            count = await stream.ReadAsync(splitter.Room(), cancellation).ConfigureAwait(false);
            splitter.Add(count);
            while (splitter.TryTake(isFinal: count == 0, typeof(IAsyncEnumerable<T>),
                out var text)) yield return JsonSerializer.Deserialize<T>(text.Span, options);
        }
    }

    sealed class Splitter(JsonReaderOptions options)
    {
        byte[] buffer = new byte[4096];
        int start, end;
        bool hasBegun;
        JsonReaderState state = new(options);

        public void Add(int count) => end += count;

        public Memory<byte> Room()
        {
            byte[] target = end - start > buffer.Length / 2 ? new byte[checked(buffer.Length * 2)] : buffer;
            buffer.AsSpan(start..end).CopyTo(target);
            (buffer, start, end) = (target, 0, end - start);
            return buffer.AsMemory(end);
        }

        public bool TryTake(bool isFinal, Type type, out ReadOnlyMemory<byte> text)
        {
            text = default;
            if (!hasBegun && end < 3 && buffer[0] == 0xEF && !isFinal) return false;
            if (!hasBegun) (start, hasBegun) = (end - WithoutMark(buffer.AsMemory(0, end)).Length, true);
            for (var reader = new Utf8JsonReader(buffer.AsSpan(start..end), isFinal,
                state); reader.Read(); reader = new(buffer.AsSpan(start..end), isFinal, state))
            {
                int first = start + (int)reader.TokenStartIndex;
                bool isValue = options.AllowMultipleValues || reader.CurrentDepth > 0;
                if (!isValue && reader.TokenType is not (JsonTokenType.StartArray or JsonTokenType.EndArray))
                    throw Faults.Unconvertible(type);
                if (isValue && !reader.TrySkip()) return false;
                (start, state) = (start + (int)reader.BytesConsumed, reader.CurrentState);
                text = buffer.AsMemory(first..start);
                if (isValue) return true;
            }
            return false;
        }
    }
}
