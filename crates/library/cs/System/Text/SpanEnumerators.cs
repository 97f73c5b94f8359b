using System.Collections;
using System.Collections.Generic;
using Whet;

namespace System.Text;

public ref struct SpanLineEnumerator : IEnumerator<ReadOnlySpan<char>>
{
    ReadOnlySpan<char> rest;
    bool active;

    internal SpanLineEnumerator(ReadOnlySpan<char> text)
    {
        rest = text;
        active = true;
    }

    public ReadOnlySpan<char> Current { readonly get; private set; }

    public readonly SpanLineEnumerator GetEnumerator() => this;
    object IEnumerator.Current => throw new NotSupportedException();
    void IEnumerator.Reset() => throw new NotSupportedException();
    void IDisposable.Dispose() { }

    public bool MoveNext()
    {
        if (!active) return false;
        int end = TextEditing.FindLineEnding(rest, out int length);
        active = end >= 0;
        Current = active ? rest.Slice(0, end) : rest;
        if (active) rest = rest.Slice(end + length);
        return true;
    }
}

public ref struct SpanRuneEnumerator : IEnumerator<Rune>
{
    ReadOnlySpan<char> rest;

    internal SpanRuneEnumerator(ReadOnlySpan<char> text) => rest = text;

    public Rune Current { readonly get; private set; }

    public readonly SpanRuneEnumerator GetEnumerator() => this;
    object IEnumerator.Current => Current;
    void IEnumerator.Reset() => throw new NotSupportedException();
    void IDisposable.Dispose() { }

    public bool MoveNext()
    {
        if (rest.IsEmpty) return false;
        Current = Rune.First(rest);
        rest = rest.Slice(Current.Utf16SequenceLength);
        return true;
    }
}
