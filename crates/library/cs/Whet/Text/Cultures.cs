using System;

namespace Whet;

/// <summary>Lets formatters and parsers take their fast paths without making, or even loading, a culture.</summary>
internal static class Cultures
{
    /// <summary>The current culture, or null while that is the invariant one.</summary>
    public static IFormatProvider Current;

    /// <summary>The invariant culture and its number format, once the program has asked for them.</summary>
    public static IFormatProvider Invariant, InvariantNumbers;

    public static bool IsInvariant(IFormatProvider provider) =>
        provider is null ? Current is null : provider == Invariant || provider == InvariantNumbers;
}
