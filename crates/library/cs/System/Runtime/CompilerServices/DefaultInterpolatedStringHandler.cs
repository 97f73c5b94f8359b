using Whet;

namespace System.Runtime.CompilerServices;

[InterpolatedStringHandler]
public ref struct DefaultInterpolatedStringHandler
{
    readonly Interpolation holes;
    TextBuffer text;

    public DefaultInterpolatedStringHandler(int literalLength, int formattedCount) =>
        text = new(literalLength + 12 * formattedCount);
    public DefaultInterpolatedStringHandler(int literalLength, int formattedCount, IFormatProvider provider)
        : this(literalLength, formattedCount) =>
        holes = new(provider);
    public DefaultInterpolatedStringHandler(
        int literalLength, int formattedCount, IFormatProvider provider, Span<char> initialBuffer)
        : this(literalLength, formattedCount, provider) { }

    public ReadOnlySpan<char> Text => text.Written;

    public void AppendLiteral(string value) => text.Append(value);
    public void AppendFormatted<T>(T value) => holes.Append(ref text, value);
    public void AppendFormatted<T>(T value, string format) => holes.Append(ref text, value, 0, format);
    public void AppendFormatted<T>(T value, int alignment) => holes.Append(ref text, value, alignment);
    public void AppendFormatted<T>(T value, int alignment, string format) =>
        holes.Append(ref text, value, alignment, format);
    public void AppendFormatted(string value) => holes.Append(ref text, value);
    public void AppendFormatted(string value, int alignment = 0, string format = null) =>
        holes.Append(ref text, value, alignment, format);
    public void AppendFormatted(object value, int alignment = 0, string format = null) =>
        holes.Append(ref text, value, alignment, format);
    public void AppendFormatted(scoped ReadOnlySpan<char> value) => text.Append(value);
    public void AppendFormatted(scoped ReadOnlySpan<char> value, int alignment = 0, string format = null) =>
        Interpolation.AppendSpan(ref text, value, alignment);

    public void Clear() => text.Length = 0;
    public override string ToString() => text.Finish();

    public string ToStringAndClear()
    {
        string result = text.Finish();
        Clear();
        return result;
    }
}
