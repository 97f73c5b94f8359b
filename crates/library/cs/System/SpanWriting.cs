using System.Runtime.CompilerServices;
using Whet;

namespace System;

/// <summary>Interpolation into a span, which .NET has in MemoryExtensions.</summary>
public static class SpanWriting
{
    public static bool TryWrite(this Span<char> destination, ref DefaultInterpolatedStringHandler handler, out int charsWritten) =>
        Formatting.TryCopy(handler.Text, destination, out charsWritten);

    public static bool TryWrite(this Span<char> destination, IFormatProvider provider,
        [InterpolatedStringHandlerArgument(nameof(provider))] ref DefaultInterpolatedStringHandler handler, out int charsWritten) =>
        Formatting.TryCopy(handler.Text, destination, out charsWritten);
}
