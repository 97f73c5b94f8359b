using System.Globalization;
using Whet;

namespace System.Collections;

public sealed class Comparer : IComparer
{
    public static readonly Comparer Default = new(StringComparer.CurrentCulture);
    public static readonly Comparer DefaultInvariant = new(StringComparer.InvariantCulture);

    readonly StringComparer strings;

    Comparer(StringComparer strings) => this.strings = strings;

    public Comparer(CultureInfo culture) : this(StringComparer.Create(culture, ignoreCase: false)) { }

    public int Compare(object a, object b) => strings.Compare(a, b);
}

public class CaseInsensitiveComparer : IComparer
{
    readonly StringComparer strings;

    public CaseInsensitiveComparer() => strings = StringComparer.CurrentCultureIgnoreCase;
    public CaseInsensitiveComparer(CultureInfo culture) => strings = StringComparer.Create(culture, ignoreCase: true);

    public static CaseInsensitiveComparer Default => new();
    public static CaseInsensitiveComparer DefaultInvariant => new(CultureInfo.InvariantCulture);

    public int Compare(object a, object b) => strings.Compare(a, b);
}
