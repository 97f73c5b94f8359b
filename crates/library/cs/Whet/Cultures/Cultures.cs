using System;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>What the fast paths need to know of a culture. The runtime has the same flags.</summary>
[Flags]
internal enum CultureTraits
{
    Known = 1,
    InvariantFormats = 2,
    HyphenMinus = 4,

    /// <summary>Numbers are written as -1,234.5.</summary>
    PlainNumbers = 8,
    Named = 16,
    DottedI = 32,

    /// <summary>The number of the culture's own alphabet. This flag and the next two are also CompareOptions.</summary>
    Alphabet = 0x3F00,
    KeepsAsciiOrder = 0x4000,

    /// <summary>Invariant mode: there are no other cultures, and text is compared by code unit.</summary>
    Ordinal = 0x40000000,

    Formats = InvariantFormats | HyphenMinus | PlainNumbers,
    Order = Alphabet | KeepsAsciiOrder | Ordinal,
}

/// <summary>
/// The culture that the program chose for the running code. Only a program that chooses one reaches this.
/// </summary>
internal interface ICultureChoice
{
    IFormatProvider Culture { get; }
    CultureTraits Traits { get; }
    string NegativeSign { get; }
}

/// <summary>
/// Lets formatters, parsers and comparisons take their fast paths without making, or even loading, a culture.
/// </summary>
internal static unsafe class Cultures
{
    /// <summary>The invariant culture and its number format, once the program has asked for them.</summary>
    public static IFormatProvider Invariant, InvariantNumbers;

    /// <summary>Null until the program chooses a culture that may behave otherwise than the environment's.</summary>
    public static ICultureChoice Choice;

    static CultureTraits ofEnvironment;

    public static CultureTraits Current => Choice is null && ofEnvironment != 0 ? ofEnvironment : FindCurrent();
    public static CultureTraits OfEnvironment =>
        ofEnvironment != 0 ? ofEnvironment : ofEnvironment = ReadEnvironment(Assemblies.IsGlobalizationInvariant()
            ? 1 : 0);

    public static string EnvironmentName
    {
        get
        {
            const int Longest = 16;
            char* name = stackalloc char[Longest];
            return string.Copy(ref *name, (OfEnvironment & CultureTraits.Named) == 0 ? 0 : ReadName(name, Longest));
        }
    }

    public static string UnusualMinus => Choice?.NegativeSign ?? (field ??= CultureRow.Numbers(EnvironmentName).Text());

    public static bool IsInvariant(IFormatProvider provider) => Formats(provider, CultureTraits.InvariantFormats);

    /// <summary>Whether the provider is known to format with this trait.</summary>
    public static bool Formats(IFormatProvider provider, CultureTraits trait) =>
        provider is null ? (Current & trait) != 0 : provider == Invariant || provider == InvariantNumbers;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static CultureTraits FindCurrent() => Choice is null ? OfEnvironment : Choice.Traits;

    [RuntimeImport("whet_culture_traits")]
    public static extern CultureTraits TraitsOf(ref char name, int length);

    [RuntimeImport("whet_environment_traits")]
    static extern CultureTraits ReadEnvironment(int invariantOnly);

    [RuntimeImport("whet_environment_culture")]
    static extern int ReadName(char* target, int capacity);
}
