using System;

namespace Whet;

/// <summary>
/// How the holes of an interpolated string are formatted. Few strings name a provider, so that code sits behind a
/// virtual call, and a program that never names one never reaches it.
/// </summary>
internal readonly struct Interpolation
{
    readonly IHoleFormatter formatter;

    public Interpolation(IFormatProvider provider)
    {
        if (provider is not null && !(Cultures.IsInvariant(provider) && Cultures.IsInvariant(null)))
            formatter = new ProviderFormatter(provider);
    }

    public void Append<T>(ref TextBuffer text, T value)
    {
        if (formatter is null) text.AppendValue(value);
        else formatter.Append(ref text, value, null);
    }

    public void Append<T>(ref TextBuffer text, T value, int alignment)
    {
        int start = text.Length;
        Append(ref text, value);
        text.Align(start, alignment);
    }

    public void Append<T>(ref TextBuffer text, T value, int alignment, string format)
    {
        int start = text.Length;
        if (formatter is null) text.AppendValue(value, format, null);
        else formatter.Append(ref text, value, format);
        if (alignment != 0) text.Align(start, alignment);
    }

    public static void AppendSpan(ref TextBuffer text, ReadOnlySpan<char> value, int alignment)
    {
        text.Append(value);
        text.Align(text.Length - value.Length, alignment);
    }

    interface IHoleFormatter
    {
        void Append(ref TextBuffer text, object value, string format);
    }

    sealed class ProviderFormatter(IFormatProvider provider) : IHoleFormatter
    {
        readonly ICustomFormatter custom = Formatting.CustomFormatter(provider);

        public void Append(ref TextBuffer text, object value, string format)
        {
            if (custom is null) text.AppendValue(value, format, provider);
            else text.Append(custom.Format(format, value, provider));
        }
    }
}
