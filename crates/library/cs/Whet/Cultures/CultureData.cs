using System;
using System.Globalization;

namespace Whet;

/// <summary>
/// What the runtime's tables say of a culture. Each table is read, and linked, only if it is asked for.
/// </summary>
[Compact]
internal sealed class CultureData(string name)
{
    /// <summary>The cultures that were asked for by name, as a list.</summary>
    static CultureData found;
    CultureData earlier;

    public static CultureData Invariant => field ??= new("");
    public static CultureData OfEnvironment =>
        field ??= Cultures.EnvironmentName is { Length: > 0 } own ? new(own) : Invariant;

    public string Name => name;
    public string Language => name.IndexOf('-') is > 0 and int end ? name[..end] : name;

    public CultureTraits Traits => field != 0 ? field
        : field = Cultures.TraitsOf(ref name.FirstChar, name.Length) | Cultures.OfEnvironment & CultureTraits.Ordinal;

    public NumberFormatInfo Numbers => field ??= name.Length == 0 ? NumberFormatInfo.InvariantInfo : new(name);
    public string[] Dates => field ??= CultureRow.Dates(name).Fields();
    public string[][] DateNames =>
        field ??= Array.ConvertAll(CultureRow.Months(name).Fields(), list => list.Split('~'));

    string[] Names => field ??= CultureRow.Names(name).Fields();

    public string this[Fact fact] => Names[(int)fact];

    public enum Fact
    {
        Name, Id, Specific, Parent, EnglishName, NativeName, IsoLanguage, WindowsLanguage, ListSeparator, IsRightToLeft,
        AnsiCodePage, OemCodePage,
    }

    public int Number(Fact fact) => int.Parse(this[fact], CultureInfo.InvariantCulture);

    /// <summary>Null for a culture that is not in the tables.</summary>
    public static CultureData Find(string name)
    {
        if (name.Length == 0) return Invariant;
        if (Ordinal.EqualIgnoringCase(name, OfEnvironment.Name)) return OfEnvironment;
        for (var data = found; data is not null; data = data.earlier)
        {
            if (Ordinal.EqualIgnoringCase(data.Name, name)) return data;
        }
        if ((Cultures.OfEnvironment & CultureTraits.Ordinal) != 0) return null;
        if (name.Contains('_')) return Find(name.Replace('_', '-'));
        string listed = CultureRow.Names(name).Text();
        return Ordinal.EqualIgnoringCase(listed, name) ? found = new(listed) { earlier = found } : null;
    }

    public static CultureData[] All()
    {
        CultureData[] all = [];
        for (var row = CultureRow.Names(""); !row.IsPastTable;)
        {
            string[] fields = row.Fields();
            if (Find(fields[0]) is { } data) all = [.. all, data];
        }
        return all;
    }
}
