using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using Whet;

namespace System;

public abstract class StringComparer : IComparer, IEqualityComparer, IComparer<string>, IEqualityComparer<string>
{
    // Each is made when it is first asked for, so that a program links only the comparisons that it uses.
    static StringComparer ordinal, ordinalIgnoreCase, culture, cultureIgnoreCase;

    public static StringComparer Ordinal => ordinal ??= new OrdinalCaseSensitiveComparer();
    public static StringComparer OrdinalIgnoreCase => ordinalIgnoreCase ??= new OrdinalIgnoreCaseComparer();
    public static StringComparer InvariantCulture => culture ??= InCulture(StringComparison.InvariantCulture);
    public static StringComparer InvariantCultureIgnoreCase =>
        cultureIgnoreCase ??= InCulture(StringComparison.InvariantCultureIgnoreCase);
    public static StringComparer CurrentCulture => InCulture(StringComparison.CurrentCulture);
    public static StringComparer CurrentCultureIgnoreCase => InCulture(StringComparison.CurrentCultureIgnoreCase);

    public static StringComparer FromComparison(StringComparison comparisonType) => comparisonType switch
    {
        StringComparison.Ordinal => Ordinal,
        StringComparison.OrdinalIgnoreCase => OrdinalIgnoreCase,
        StringComparison.InvariantCulture => InvariantCulture,
        StringComparison.InvariantCultureIgnoreCase => InvariantCultureIgnoreCase,
        _ => InCulture(comparisonType),
    };

    public static StringComparer Create(CultureInfo culture, bool ignoreCase) =>
        Create(culture, ignoreCase ? CompareOptions.IgnoreCase : CompareOptions.None);

    public static StringComparer Create(CultureInfo culture, CompareOptions options)
    {
        ArgumentNullException.ThrowIfNull(culture);
        return new CultureAwareComparer(Collation.Checked(options, culture.Data.Traits));
    }

    public abstract int Compare(string x, string y);
    public abstract bool Equals(string x, string y);
    public abstract int GetHashCode(string obj);

    public int Compare(object x, object y) =>
        x is string left && y is string right ? Compare(left, right) : Defaults.CompareObjects(x, y);
    public new bool Equals(object x, object y) =>
        x is string left && y is string right ? Equals(left, right) : object.Equals(x, y);
    public int GetHashCode(object obj) =>
        obj is string text ? GetHashCode(text) : (obj ?? throw new ArgumentNullException(nameof(obj))).GetHashCode();

    static StringComparer InCulture(StringComparison comparisonType) =>
        new CultureAwareComparer(Collation.Options(comparisonType));

    private protected static ReadOnlySpan<char> Hashed(string obj)
    {
        if (obj is null) Throw.ArgumentNull(nameof(obj));
        return obj.Text;
    }
}

internal sealed class OrdinalCaseSensitiveComparer : StringComparer
{
    public override int Compare(string x, string y) => string.CompareOrdinal(x, y);
    public override bool Equals(string x, string y) => x == y;
    public override int GetHashCode(string obj) => string.GetHashCode(Hashed(obj));
}

internal sealed class OrdinalIgnoreCaseComparer : StringComparer
{
    public override int Compare(string x, string y) =>
        x is null || y is null ? Whet.Ordinal.CompareNulls(x, y) : Whet.Ordinal.CompareIgnoringCase(x, y);
    public override bool Equals(string x, string y) =>
        x is null || y is null ? x == y : Whet.Ordinal.EqualIgnoringCase(x, y);
    public override int GetHashCode(string obj) => Whet.Ordinal.HashIgnoringCase(Hashed(obj));
}

internal sealed class CultureAwareComparer(CompareOptions options) : StringComparer
{
    readonly CompareOptions options = options;

    public override int Compare(string x, string y) => Collation.Compare(x, y, options);
    public override bool Equals(string x, string y) => Collation.Equal(x, y, options);
    public override int GetHashCode(string obj) => Collation.Hash(Hashed(obj), options);
    public override bool Equals(object obj) => obj is CultureAwareComparer other && options == other.options;
    public override int GetHashCode() => (int)options;
}
