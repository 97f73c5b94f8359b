using Whet;

namespace System.Text;

public ref struct SpanLineEnumerator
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

public ref struct SpanRuneEnumerator
{
    ReadOnlySpan<char> rest;

    internal SpanRuneEnumerator(ReadOnlySpan<char> text) => rest = text;

    public Rune Current { readonly get; private set; }

    public readonly SpanRuneEnumerator GetEnumerator() => this;

    public bool MoveNext()
    {
        if (rest.IsEmpty) return false;
        Current = Rune.First(rest);
        rest = rest.Slice(Current.Utf16SequenceLength);
        return true;
    }
}

/// <summary>The ranges between the separators of a span.</summary>
public ref struct SpanSplitEnumerator
{
    readonly ReadOnlySpan<char> separator;
    readonly bool any;
    int next;

    internal SpanSplitEnumerator(ReadOnlySpan<char> source, ReadOnlySpan<char> separator, bool any)
    {
        Source = source;
        this.separator = separator;
        this.any = any;
    }

    public ReadOnlySpan<char> Source { get; }
    public Range Current { readonly get; private set; }

    public readonly SpanSplitEnumerator GetEnumerator() => this;

    public bool MoveNext()
    {
        if (next < 0) return false;
        var rest = Source.Slice(next);
        int length, end = any ? new AnyCharacter(separator).Find(rest, out length) : new OneString(separator).Find(rest, out length);
        Current = next..(end < 0 ? Source.Length : next + end);
        next = end < 0 ? -1 : next + end + length;
        return true;
    }
}
