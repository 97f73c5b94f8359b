using Whet;

namespace System.Text;

public sealed class CompositeFormat
{
    CompositeFormat(string format) =>
        (Format, MinimumArgumentCount) = (format, CompositeFormatting.CountArguments(format));

    public string Format { get; }
    public int MinimumArgumentCount { get; }

    public static CompositeFormat Parse(string format) => new(format);

    /// <summary>The format's text, once it is known to have enough arguments.</summary>
    internal static string For(CompositeFormat format, int count)
    {
        ArgumentNullException.ThrowIfNull(format);
        return count >= format.MinimumArgumentCount ? format.Format : throw CompositeFormatting.TooFewArguments();
    }
}
