using System;
using System.Collections.Generic;
using System.Globalization;
using Fact = Whet.CultureData.Fact;

namespace Whet;

/// <summary>Finds cultures by name, by number and through each other.</summary>
internal static class NamedCultures
{
    static readonly Dictionary<CultureData, CultureInfo> shared = [];

    static string Unsupported => (Cultures.OfEnvironment & CultureTraits.Ordinal) == 0
        ? "Culture is not supported."
        : "Only the invariant culture is supported in globalization-invariant mode. "
            + "See https://aka.ms/GlobalizationInvariantMode for more information.";

    public static CultureData Find(string name) =>
        CultureData.Find(name ?? throw new ArgumentNullException(nameof(name)))
        ?? throw new CultureNotFoundException(nameof(name), name, Unsupported);

    public static CultureData Find(int culture)
    {
        const int Custom = 0x1000;
        ArgumentOutOfRangeException.ThrowIfNegative(culture);
        return Array.FindLast(CultureData.All(), data => culture != Custom && data.Number(Fact.Id) == culture)
            ?? throw new CultureNotFoundException(nameof(culture), culture, Unsupported);
    }

    public static CultureInfo Shared(CultureData data)
    {
        lock (shared) return shared.TryGetValue(data, out var culture)
            ? culture : shared[data] = new(data, readOnly: true);
    }

    /// <summary>The environment may name a culture that the tables know only by its language.</summary>
    public static bool IsNeutral(CultureData data) => data[Fact.Specific].Length > 0 && data[Fact.Name] == data.Name;

    public static CultureInfo ParentOf(CultureData data) =>
        data[data[Fact.Name] == data.Name ? Fact.Parent : Fact.Name] is { Length: > 0 } parent
            ? new(parent)
            : CultureInfo.InvariantCulture;

    public static CultureInfo Specific(string name)
    {
        var data = CultureData.Find(name ?? throw new ArgumentNullException(nameof(name))) ?? Find(name.Split('-')[0]);
        return new(IsNeutral(data) ? CultureData.Find(data[Fact.Specific]) ?? data : data, readOnly: false);
    }

    public static CultureTypes TypesOf(CultureData data) =>
        IsNeutral(data) ? CultureTypes.NeutralCultures : CultureTypes.SpecificCultures;

    public static CultureInfo[] OfTypes(CultureTypes types)
    {
        bool IsWanted(CultureData data) =>
            (types & (data.Name == "" ? CultureTypes.NeutralCultures : TypesOf(data))) != 0;
        return Array.ConvertAll(Array.FindAll(CultureData.All(), IsWanted), data =>
            new CultureInfo(data, readOnly: false));
    }
}
