using System;

namespace Whet;

/// <summary>ToString and TryFormat for the types that can append themselves.</summary>
internal static class Formatting
{
    public static string ToString<T>(T value, ReadOnlySpan<char> format, IFormatProvider provider) where T : IAppendable
    {
        var text = new TextBuffer(24);
        value.AppendTo(ref text, format, provider);
        return text.Finish();
    }

    public static bool TryFormat<T>(
        T value, Span<char> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider)
        where T : IAppendable
    {
        var text = new TextBuffer(24);
        value.AppendTo(ref text, format, provider);
        return TryCopy(text.Written, destination, out written);
    }

    public static bool TryFormat<T>(
        T value, Span<byte> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider)
        where T : IAppendable
    {
        var text = new TextBuffer(24);
        value.AppendTo(ref text, format, provider);
        return TryCopy(text.Written, destination, out written);
    }

    public static bool TryCopy(ReadOnlySpan<char> text, Span<byte> destination, out int written)
    {
        int length = Utf8.Encode(text, destination);
        written = length <= destination.Length ? length : 0;
        return length <= destination.Length;
    }

    public static bool TryCopy(ReadOnlySpan<char> text, Span<char> destination, out int written)
    {
        bool fits = text.TryCopyTo(destination);
        written = fits ? text.Length : 0;
        return fits;
    }

    /// <summary>The text that a writer shows for an object.</summary>
    public static string Describe(object value, IFormatProvider provider) =>
        value is IFormattable formattable ? formattable.ToString(null, provider) : value?.ToString();

    /// <summary>Takes one from the provider, if it has its own way to format every value.</summary>
    public static ICustomFormatter CustomFormatter(IFormatProvider provider) =>
        (ICustomFormatter)provider?.GetFormat(typeof(ICustomFormatter));
}
