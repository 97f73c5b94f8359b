using System.Buffers;
using System.Collections;
using System.Collections.Generic;

namespace System;

/// <summary>Trimming and splitting spans of any element type.</summary>
public static partial class MemoryExtensions
{
    public static ReadOnlySpan<T> Trim<T>(this ReadOnlySpan<T> span, T trimElement) where T : IEquatable<T> =>
        span.TrimStart(trimElement).TrimEnd(trimElement);
    public static ReadOnlySpan<T> TrimStart<T>(this ReadOnlySpan<T> span, T trimElement) where T : IEquatable<T> =>
        span[Leading(span, [trimElement])..];
    public static ReadOnlySpan<T> TrimEnd<T>(this ReadOnlySpan<T> span, T trimElement) where T : IEquatable<T> =>
        span[..(span.LastIndexOfAnyExcept(trimElement) + 1)];
    public static ReadOnlySpan<T> Trim<T>(this ReadOnlySpan<T> span, scoped ReadOnlySpan<T> trimElements)
        where T : IEquatable<T> => span.TrimStart(trimElements).TrimEnd(trimElements);
    public static ReadOnlySpan<T> TrimStart<T>(this ReadOnlySpan<T> span, scoped ReadOnlySpan<T> trimElements)
        where T : IEquatable<T> => span[Leading(span, trimElements)..];
    public static ReadOnlySpan<T> TrimEnd<T>(this ReadOnlySpan<T> span, scoped ReadOnlySpan<T> trimElements)
        where T : IEquatable<T> => span[..(span.LastIndexOfAnyExcept(trimElements) + 1)];

    public static Span<T> Trim<T>(this Span<T> span, T trimElement) where T : IEquatable<T> =>
        span.TrimStart(trimElement).TrimEnd(trimElement);
    public static Span<T> TrimStart<T>(this Span<T> span, T trimElement) where T : IEquatable<T> =>
        span[Leading(ReadOnly(span), [trimElement])..];
    public static Span<T> TrimEnd<T>(this Span<T> span, T trimElement) where T : IEquatable<T> =>
        span[..(ReadOnly(span).LastIndexOfAnyExcept(trimElement) + 1)];
    public static Span<T> Trim<T>(this Span<T> span, scoped ReadOnlySpan<T> trimElements) where T : IEquatable<T> =>
        span.TrimStart(trimElements).TrimEnd(trimElements);
    public static Span<T> TrimStart<T>(this Span<T> span, scoped ReadOnlySpan<T> trimElements)
        where T : IEquatable<T> => span[Leading(ReadOnly(span), trimElements)..];
    public static Span<T> TrimEnd<T>(this Span<T> span, scoped ReadOnlySpan<T> trimElements) where T : IEquatable<T> =>
        span[..(ReadOnly(span).LastIndexOfAnyExcept(trimElements) + 1)];

    public static ReadOnlyMemory<T> Trim<T>(this ReadOnlyMemory<T> memory, T trimElement) where T : IEquatable<T> =>
        memory.TrimStart(trimElement).TrimEnd(trimElement);
    public static ReadOnlyMemory<T> TrimStart<T>(this ReadOnlyMemory<T> memory, T trimElement)
        where T : IEquatable<T> => memory[Leading(memory.Span, [trimElement])..];
    public static ReadOnlyMemory<T> TrimEnd<T>(this ReadOnlyMemory<T> memory, T trimElement) where T : IEquatable<T> =>
        memory[..(memory.Span.LastIndexOfAnyExcept(trimElement) + 1)];
    public static ReadOnlyMemory<T> Trim<T>(this ReadOnlyMemory<T> memory, scoped ReadOnlySpan<T> trimElements)
        where T : IEquatable<T> => memory.TrimStart(trimElements).TrimEnd(trimElements);
    public static ReadOnlyMemory<T> TrimStart<T>(this ReadOnlyMemory<T> memory, scoped ReadOnlySpan<T> trimElements)
        where T : IEquatable<T> => memory[Leading(memory.Span, trimElements)..];
    public static ReadOnlyMemory<T> TrimEnd<T>(this ReadOnlyMemory<T> memory, scoped ReadOnlySpan<T> trimElements)
        where T : IEquatable<T> => memory[..(memory.Span.LastIndexOfAnyExcept(trimElements) + 1)];

    public static Memory<T> Trim<T>(this Memory<T> memory, T trimElement) where T : IEquatable<T> =>
        memory.TrimStart(trimElement).TrimEnd(trimElement);
    public static Memory<T> TrimStart<T>(this Memory<T> memory, T trimElement) where T : IEquatable<T> =>
        memory[Leading(ReadOnly(memory.Span), [trimElement])..];
    public static Memory<T> TrimEnd<T>(this Memory<T> memory, T trimElement) where T : IEquatable<T> =>
        memory[..(ReadOnly(memory.Span).LastIndexOfAnyExcept(trimElement) + 1)];
    public static Memory<T> Trim<T>(this Memory<T> memory, scoped ReadOnlySpan<T> trimElements)
        where T : IEquatable<T> => memory.TrimStart(trimElements).TrimEnd(trimElements);
    public static Memory<T> TrimStart<T>(this Memory<T> memory, scoped ReadOnlySpan<T> trimElements)
        where T : IEquatable<T> => memory[Leading(ReadOnly(memory.Span), trimElements)..];
    public static Memory<T> TrimEnd<T>(this Memory<T> memory, scoped ReadOnlySpan<T> trimElements)
        where T : IEquatable<T> => memory[..(ReadOnly(memory.Span).LastIndexOfAnyExcept(trimElements) + 1)];

    static int Leading<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> values) =>
        span.IndexOfAnyExcept(values) is >= 0 and int first ? first : span.Length;

    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, T separator) where T : IEquatable<T> =>
        new(source, new[] { separator }, isSequence: true);
    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, ReadOnlySpan<T> separator)
        where T : IEquatable<T> => new(source, separator, isSequence: true);
    public static SpanSplitEnumerator<T> SplitAny<T>(this ReadOnlySpan<T> source, params ReadOnlySpan<T> separators)
        where T : IEquatable<T> => new(source, separators.ToArray(), isSequence: false);
    public static SpanSplitEnumerator<T> SplitAny<T>(this ReadOnlySpan<T> source, SearchValues<T> separators)
        where T : IEquatable<T> => new(source, default, isSequence: false, separators);

    /// <summary>The ranges between the separators of a span.</summary>
    public ref struct SpanSplitEnumerator<T> : IEnumerator<Range> where T : IEquatable<T>
    {
        readonly ReadOnlySpan<T> separators;
        readonly SearchValues<T> values;
        readonly bool isSequence;
        int next;

        internal SpanSplitEnumerator(ReadOnlySpan<T> source, ReadOnlySpan<T> separators, bool isSequence,
            SearchValues<T> values = null)
        {
            Source = source;
            this.separators = separators;
            (this.isSequence, this.values) = (isSequence, values);
        }

        public ReadOnlySpan<T> Source { get; }
        public Range Current { readonly get; private set; }
        readonly object IEnumerator.Current => Current;

        public readonly SpanSplitEnumerator<T> GetEnumerator() => this;
        void IEnumerator.Reset() => throw new NotSupportedException();
        void IDisposable.Dispose() { }

        public bool MoveNext()
        {
            if (next < 0) return false;
            int end = Find(Source[next..]);
            Current = next..(end < 0 ? Source.Length : next + end);
            next = end < 0 ? -1 : next + end + (isSequence ? separators.Length : 1);
            return true;
        }

        readonly int Find(ReadOnlySpan<T> rest) => values is not null ? rest.IndexOfAny(values)
            : !separators.IsEmpty ? isSequence ? rest.IndexOf(separators) : rest.IndexOfAny(separators)
            : !isSequence && typeof(T) == typeof(char) ? new Whet.AnyCharacter(default).Find(Chars(rest), out _)
            : -1;
    }
}
