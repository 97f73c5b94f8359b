using System.Globalization;
using Whet;

namespace System.Collections;

public sealed class Comparer : IComparer
{
    public static readonly Comparer Default = new();
    public static readonly Comparer DefaultInvariant = new();

    Comparer() { }

    public Comparer(CultureInfo culture) => ArgumentNullException.ThrowIfNull(culture);

    public int Compare(object a, object b) => Defaults.CompareObjects(a, b);
}

public class CaseInsensitiveComparer : IComparer
{
    public static CaseInsensitiveComparer Default => new();
    public static CaseInsensitiveComparer DefaultInvariant => new();

    public int Compare(object a, object b) => a is string left && b is string right ? string.Compare(left, right, true) : Defaults.CompareObjects(a, b);
}
