using System;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>A value that writes its text straight into a buffer.</summary>
internal interface IAppendable
{
    void AppendTo(ref TextBuffer text);
    void AppendTo(ref TextBuffer text, ReadOnlySpan<char> format, IFormatProvider provider);
}

/// <summary>Growing text. Interpolation, StringBuilder and every formatter write into one of these.</summary>
internal struct TextBuffer(int capacity)
{
    /// <summary>Null in a default value, such as `new DefaultInterpolatedStringHandler()`.</summary>
    public char[] Chars = new char[capacity];
    public int Length;

    public readonly Span<char> Written => Backing.Prefix(Chars, Length);

    public readonly string Finish()
    {
        int length = Length;
        return string.Copy(ref Intrinsics.TrustedRange(Chars, 0, length), length);
    }

    /// <summary>Makes the text longer, and returns the first of the new characters for the caller to fill.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public ref char Extend(int count)
    {
        int start = Length;
        if (Chars is null || count > Chars.Length - start) Grow(count);
        Length = start + count;
        return ref Intrinsics.TrustedRange(Chars, start, count);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Append(char value) => Extend(1) = value;

    public void Append(string value)
    {
        if (value is not null) Characters.Copy(ref Extend(value.Length), ref value.FirstChar, value.Length);
    }

    public void Append(ReadOnlySpan<char> value) =>
        Characters.Copy(ref Extend(value.length), ref value.first, value.length);

    /// <summary>A sign, a separator or the like: mostly one character, and appended from many places.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public void AppendSymbol(ReadOnlySpan<char> symbol)
    {
        if (symbol.length == 1) Append(symbol.first);
        else Append(symbol);
    }

    /// <summary>Appends nothing if the count is negative.</summary>
    public void Append(char value, int count)
    {
        if (count > 0) Characters.Fill(ref Extend(count), value, count);
    }

    public void AppendValue<T>(T value)
    {
        if (value is string) Append((string)(object)value);
        else if (Intrinsics.IsAssignable<T, IAppendable>()) ((IAppendable)value).AppendTo(ref this);
        else if (!Intrinsics.IsEnum<T>() && value is IFormattable) Append(((IFormattable)value).ToString(null, null));
        else if (value is not null) Append(value.ToString());
    }

    public void AppendValue<T>(T value, string format, IFormatProvider provider)
    {
        if (value is IAppendable) ((IAppendable)value).AppendTo(ref this, format, provider);
        else if (value is IFormattable) Append(((IFormattable)value).ToString(format, provider));
        else if (value is not null) Append(value.ToString());
    }

    /// <summary>
    /// Pads what was written since <paramref name="start"/>: on the left, or on the right if the width is negative.
    /// </summary>
    public void Align(int start, int width)
    {
        int padding = (width < 0 ? -width : width) - (Length - start);
        if (padding <= 0) return;
        if (width < 0) Append(' ', padding);
        else Characters.Fill(ref Open(start, padding), ' ', padding);
    }

    /// <summary>Opens a gap within the text, and returns its first character.</summary>
    public ref char Open(int index, int count)
    {
        int moved = Length - index;
        Extend(count);
        Backing.Copy(Chars, index, Chars, index + count, moved);
        return ref Intrinsics.TrustedRange(Chars, index, count);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    void Grow(int count)
    {
        long needed = (long)Length + count, doubled = 2L * (Chars?.Length ?? 0);
        if (needed > string.MaxLength) throw new OutOfMemoryException();
        Resize((int)(needed > doubled ? needed : doubled > string.MaxLength ? string.MaxLength : doubled));
    }

    public void Resize(int size) => Chars = Backing.Resized(Chars, Length, size);
}
