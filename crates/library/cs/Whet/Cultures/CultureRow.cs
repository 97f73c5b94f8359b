using System;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>Reads a culture's line in one of the runtime's tables, which `tools/cultures` writes.</summary>
internal unsafe struct CultureRow(byte* next)
{
    public static CultureRow Numbers(string name) => new(FindNumbers(ref name.FirstChar, name.Length));
    public static CultureRow Money(string name) => new(FindMoney(ref name.FirstChar, name.Length));
    public static CultureRow Dates(string name) => new(FindDates(ref name.FirstChar, name.Length));
    public static CultureRow Months(string name) => new(FindMonths(ref name.FirstChar, name.Length));
    public static CultureRow Names(string name) => new(FindNames(ref name.FirstChar, name.Length));
    public static CultureRow Regions(string name) => new(FindRegions(ref name.FirstChar, name.Length));
    public static CultureRow Zone(string id) => new(FindZone(ref id.FirstChar, id.Length));
    public static CultureRow WindowsZone(string id) =>
        new(FindWindowsZone(ref id.Replace(' ', '_').FirstChar, id.Length));

    public readonly bool IsPastTable => *next == 0;

    /// <summary>The next field, or the substitute if it is empty.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public string Text(string substitute = "")
    {
        byte* start = next;
        while (*next != '|' && *next != '\n') next++;
        int length = (int)(next++ - start);
        return length == 0 ? substitute : Utf8.ToString(new ReadOnlySpan<byte>(ref *start, length));
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public int Number()
    {
        int value = 0;
        for (; *next != '|' && *next != '\n'; next++) value = value * 10 + *next - '0';
        next++;
        return value;
    }

    /// <summary>The rest of the line.</summary>
    public string[] Fields()
    {
        byte* start = next;
        while (*next != '\n') next++;
        return Utf8.ToString(new ReadOnlySpan<byte>(ref *start, (int)(next++ - start))).Split('|');
    }

    [RuntimeImport("whet_culture_numbers")]
    static extern byte* FindNumbers(ref char name, int length);

    [RuntimeImport("whet_culture_money")]
    static extern byte* FindMoney(ref char name, int length);

    [RuntimeImport("whet_culture_dates")]
    static extern byte* FindDates(ref char name, int length);

    [RuntimeImport("whet_culture_months")]
    static extern byte* FindMonths(ref char name, int length);

    [RuntimeImport("whet_culture_names")]
    static extern byte* FindNames(ref char name, int length);

    [RuntimeImport("whet_culture_regions")]
    static extern byte* FindRegions(ref char name, int length);

    [RuntimeImport("whet_zone_names")]
    static extern byte* FindZone(ref char id, int length);

    [RuntimeImport("whet_windows_zones")]
    static extern byte* FindWindowsZone(ref char id, int length);
}
