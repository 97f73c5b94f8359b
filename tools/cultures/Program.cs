// Writes the runtime's tables of cultures, from the CLDR data that .NET reads through ICU.
//
//     dotnet run tools/cultures/Program.cs -- crates/runtime/src/services/cultures
//
// A line is the cultures that share it, then fields, all separated by `|`; the items of a list are separated by `~`.
// The first line is the invariant culture's, and a culture is left out if its language's line serves. The classes of
// `System.Globalization` read the fields by position.
using System.Globalization;

string[] specific = """
    af-ZA ar-AE ar-EG bg-BG bn-BD ca-ES cs-CZ da-DK de-AT de-BE de-CH de-DE de-LU el-GR en-AU en-CA en-GB en-HK en-IE
    en-IN en-MY en-NG en-NZ en-PH en-SG en-US en-ZA es-AR es-BO es-CL es-CO es-CR es-DO es-EC es-ES es-GT es-MX es-PE
    es-US es-UY es-VE et-EE fi-FI fil-PH fr-BE fr-CA fr-CH fr-FR fr-LU he-IL hi-IN hr-HR hu-HU id-ID is-IS it-CH it-IT
    ja-JP ko-KR lt-LT lv-LV ms-MY nb-NO nl-BE nl-NL no-NO pl-PL pt-BR pt-PT ro-RO ru-RU sk-SK sl-SI sr-RS sv-FI sv-SE
    sw-KE ta-IN th-TH tr-TR uk-UA vi-VN zh-CN zh-HK zh-SG zh-TW
    """.Split([' ', '\n']);
string[] names = ["", "zh-Hans", "zh-Hant", .. specific, .. specific.Select(Language).Distinct()];
CultureInfo[] cultures = [.. names.Order(StringComparer.Ordinal).Select(name => new CultureInfo(name))];

Write("numbers", culture => culture.NumberFormat, n =>
[
    n.NegativeSign, n.NumberDecimalSeparator, n.NumberGroupSeparator, string.Concat(n.NumberGroupSizes),
    n.NumberNegativePattern, n.NumberDecimalDigits, n.PositiveSign, n.NaNSymbol, n.PositiveInfinitySymbol,
    n.NegativeInfinitySymbol, n.PercentSymbol, n.PerMilleSymbol, n.PercentNegativePattern, n.PercentPositivePattern,
]);
Write("money", culture => culture.NumberFormat, n =>
[
    n.CurrencySymbol, n.CurrencyDecimalDigits, n.CurrencyNegativePattern, n.CurrencyPositivePattern,
    Unless(n.NumberDecimalSeparator, n.CurrencyDecimalSeparator),
    Unless(n.NumberGroupSeparator, n.CurrencyGroupSeparator),
]);
Write("dates", culture => culture.DateTimeFormat, d =>
[
    d.AMDesignator, d.PMDesignator, d.DateSeparator, d.TimeSeparator, (int)d.FirstDayOfWeek, (int)d.CalendarWeekRule,
    d.Calendar.GetYear(new DateTime(2000, 1, 1)) - 2000, d.GetEraName(1), d.GetAbbreviatedEraName(1), d.MonthDayPattern,
    .. "dDtTy".Select(letter => string.Join('~', d.GetAllDateTimePatterns(letter))),
]);
Write("months", culture => culture.DateTimeFormat, d =>
[
    List(d.DayNames), List(d.AbbreviatedDayNames), List(d.ShortestDayNames), List(d.MonthNames),
    List(d.AbbreviatedMonthNames), Unless(List(d.MonthNames), List(d.MonthGenitiveNames)),
    Unless(List(d.AbbreviatedMonthNames), List(d.AbbreviatedMonthGenitiveNames)),
]);
Write("names", culture => culture, c =>
[
    c.Name, c.LCID, c.IsNeutralCulture ? CultureInfo.CreateSpecificCulture(c.Name).Name : "", c.Parent.Name,
    c.EnglishName, c.NativeName, c.ThreeLetterISOLanguageName, c.ThreeLetterWindowsLanguageName,
    c.TextInfo.ListSeparator, c.TextInfo.IsRightToLeft ? 1 : 0, c.TextInfo.ANSICodePage, c.TextInfo.OEMCodePage,
]);
File.WriteAllLines(Path.Combine(args[0], "regions.txt"), Regions());
File.WriteAllLines(Path.Combine(args[0], "zones.txt"), ["||||", .. Zones().Order(StringComparer.Ordinal)]);
File.WriteAllLines(Path.Combine(args[0], "windows_zones.txt"), ["|", .. WindowsZones().Order(StringComparer.Ordinal)]);

static string WindowsId(TimeZoneInfo zone) => TimeZoneInfo.TryConvertIanaIdToWindowsId(zone.Id, out var id) ? id : "";

// The display name loses its offset, and has `*` for the city in the zone's id.
static IEnumerable<string> Zones()
{
    static string Row(TimeZoneInfo zone) => string.Join('|',
        zone.DisplayName[12..].Replace(zone.Id.Split('/')[^1].Replace('_', ' '), "*"), zone.StandardName, zone.DaylightName, WindowsId(zone));
    return TimeZoneInfo.GetSystemTimeZones().GroupBy(Row, zone => zone.Id).Select(line => $"{string.Join(' ', line.Order())}|{line.Key}");
}

static IEnumerable<string> WindowsZones()
{
    foreach (string id in TimeZoneInfo.GetSystemTimeZones().Select(WindowsId).Distinct())
    {
        if (TimeZoneInfo.TryConvertWindowsIdToIanaId(id, out var iana)) yield return $"{id.Replace(' ', '_')}|{iana}";
    }
}

IEnumerable<string> Regions()
{
    CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
    foreach (string name in (string[])["", .. specific, .. specific.Select(name => name[^2..]).Distinct()])
    {
        var r = name == "" ? RegionInfo.CurrentRegion : new RegionInfo(name);
        yield return string.Join('|', name, r.Name, r.EnglishName, r.NativeName, r.ThreeLetterISORegionName, r.GeoId,
            r.IsMetric ? 1 : 0, r.CurrencySymbol, r.ISOCurrencySymbol, r.CurrencyEnglishName, r.CurrencyNativeName);
    }
}

void Write<T>(string table, Func<CultureInfo, T> part, Func<T, object[]> fields)
{
    var rows = cultures.ToDictionary(culture => culture.Name, culture => string.Join('|', fields(part(culture))));
    var own = rows.Where(row => row.Key == Language(row.Key) || row.Value != rows[Language(row.Key)]);
    var lines = own.GroupBy(row => row.Value, row => row.Key).Select(line => $"{string.Join(' ', line)}|{line.Key}");
    File.WriteAllLines(Path.Combine(args[0], table + ".txt"), lines);
}

static string Language(string name) => name.Split('-')[0];
static string List(string[] names) => string.Join('~', names.Take(12));
static string Unless(string usual, string value) => value == usual ? "" : value;
