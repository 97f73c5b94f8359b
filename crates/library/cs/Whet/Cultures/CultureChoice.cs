using System;
using System.Globalization;
using System.Threading;

namespace Whet;

/// <summary>
/// A culture that flows with the execution context, before a default for all threads and the environment's.
/// </summary>
internal sealed class CultureChoice : ICultureChoice
{
    /// <summary>Null until a culture is chosen.</summary>
    public static CultureChoice ForFormats, ForInterface;

    readonly AsyncLocal<CultureInfo> flowing = new();

    public CultureInfo Default { get; private set; }
    public CultureInfo Current => flowing.Value ?? Default ?? CultureInfo.InstalledUICulture;

    IFormatProvider ICultureChoice.Culture => Current;
    CultureTraits ICultureChoice.Traits => Current.Traits;
    string ICultureChoice.NegativeSign => NumberFormatInfo.CurrentInfo.NegativeSign;

    public static void Choose(ref CultureChoice choice, CultureInfo culture, bool asDefault)
    {
        if (choice is null) Interlocked.CompareExchange(ref choice, new(), null);
        bool changesNothing = culture is null || culture == CultureInfo.InstalledUICulture;
        if (choice == ForFormats && !changesNothing) Cultures.Choice = choice;
        if (asDefault) choice.Default = culture;
        else choice.flowing.Value = culture;
    }
}
