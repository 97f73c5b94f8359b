using System;
using System.Globalization;

namespace Whet;

/// <summary>
/// What sets a culture apart from the invariant one, from Unicode's CLDR. Only cultures that sort text and change its case
/// as the invariant one does are here.
/// </summary>
internal sealed class CultureData(string name, string identity, string numbers, string datePatterns, string dateNames)
{
    readonly string[] identity = identity.Split('|');

    public string Name => name;
    public string EnglishName => identity[0];
    public string NativeName => identity[1];
    public int Id => int.Parse(identity[2], CultureInfo.InvariantCulture);
    public string ListSeparator => identity[3];

    public DateTimeFormatInfo MakeDateFormat() => new(datePatterns, dateNames);

    public NumberFormatInfo MakeNumberFormat()
    {
        string[] parts = numbers.Split('|');
        int Number(int index) => int.Parse(parts[index], CultureInfo.InvariantCulture);
        int[] Sizes(int index) => Array.ConvertAll(parts[index].ToCharArray(), size => size - '0');
        return new()
        {
            NegativeSign = parts[0], NaNSymbol = parts[1], PositiveInfinitySymbol = parts[2], NegativeInfinitySymbol = parts[3],
            NumberDecimalDigits = Number(4), NumberDecimalSeparator = parts[5], NumberGroupSeparator = parts[6], NumberGroupSizes = Sizes(7),
            PercentDecimalDigits = Number(4), PercentDecimalSeparator = parts[5], PercentGroupSeparator = parts[6], PercentGroupSizes = Sizes(7),
            CurrencySymbol = parts[8], CurrencyDecimalDigits = Number(9), CurrencyDecimalSeparator = parts[10], CurrencyGroupSeparator = parts[11],
            CurrencyGroupSizes = Sizes(12), CurrencyNegativePattern = Number(13), CurrencyPositivePattern = Number(14),
            PercentNegativePattern = Number(15), PercentPositivePattern = Number(16),
        };
    }

    public static string NameOf(int id) => Array.Find("en en-US en-GB en-AU en-CA en-IN de de-DE de-AT de-CH fr fr-FR it it-IT nl nl-NL pt pt-BR pt-PT".Split(' '), name => Find(name).Id == id);

    /// <summary>Null for a culture that is not here.</summary>
    public static CultureData Find(string name) => name.ToLowerInvariant().Replace('_', '-') switch
    {
        "en" => new("en", "English|English|9|,",
            "-|NaN|\u221E|-\u221E|3|.|,|3|\u00A4|2|.|,|3|1|0|1|1",
            "AM|PM|/|0|M/d/yyyy|dddd, MMMM d, yyyy|h:mm\u202Ftt|h:mm:ss\u202Ftt|MMMM d|MMMM yyyy|AD", CultureNames.English),
        "en-us" => new("en-US", "English (United States)|English (United States)|1033|,",
            "-|NaN|\u221E|-\u221E|3|.|,|3|$|2|.|,|3|1|0|1|1",
            "AM|PM|/|0|M/d/yyyy|dddd, MMMM d, yyyy|h:mm\u202Ftt|h:mm:ss\u202Ftt|MMMM d|MMMM yyyy|AD", CultureNames.English),
        "en-gb" => new("en-GB", "English (United Kingdom)|English (United Kingdom)|2057|,",
            "-|NaN|\u221E|-\u221E|3|.|,|3|\u00A3|2|.|,|3|1|0|1|1",
            "am|pm|/|1|dd/MM/yyyy|dddd, d MMMM yyyy|HH:mm|HH:mm:ss|d MMMM|MMMM yyyy|AD", CultureNames.EnglishOfUnitedKingdom),
        "en-au" => new("en-AU", "English (Australia)|English (Australia)|3081|,",
            "-|NaN|\u221E|-\u221E|3|.|,|3|$|2|.|,|3|1|0|1|1",
            "am|pm|/|1|d/M/yyyy|dddd, d MMMM yyyy|h:mm\u202Ftt|h:mm:ss\u202Ftt|d MMMM|MMMM yyyy|AD", CultureNames.EnglishOfAustralia),
        "en-ca" => new("en-CA", "English (Canada)|English (Canada)|4105|,",
            "-|NaN|\u221E|-\u221E|3|.|,|3|$|2|.|,|3|1|0|1|1",
            "a.m.|p.m.|-|0|yyyy-MM-dd|dddd, MMMM d, yyyy|h:mm\u202Ftt|h:mm:ss\u202Ftt|MMMM d|MMMM yyyy|AD", CultureNames.English),
        "en-in" => new("en-IN", "English (India)|English (India)|16393|,",
            "-|NaN|\u221E|-\u221E|3|.|,|32|\u20B9|2|.|,|32|1|0|1|1",
            "am|pm|/|0|dd/MM/yyyy|dddd, d MMMM yyyy|h:mm\u202Ftt|h:mm:ss\u202Ftt|d MMMM|MMMM yyyy|AD", CultureNames.EnglishOfUnitedKingdom),
        "de" => new("de", "German|Deutsch|7|;",
            "-|NaN|\u221E|-\u221E|3|,|.|3|\u00A4|2|,|.|3|8|3|0|0",
            "AM|PM|.|1|dd.MM.yyyy|dddd, d. MMMM yyyy|HH:mm|HH:mm:ss|d. MMMM|MMMM yyyy|n. Chr.", CultureNames.German),
        "de-de" => new("de-DE", "German (Germany)|Deutsch (Deutschland)|1031|;",
            "-|NaN|\u221E|-\u221E|3|,|.|3|\u20AC|2|,|.|3|8|3|0|0",
            "AM|PM|.|1|dd.MM.yyyy|dddd, d. MMMM yyyy|HH:mm|HH:mm:ss|d. MMMM|MMMM yyyy|n. Chr.", CultureNames.German),
        "de-at" => new("de-AT", "German (Austria)|Deutsch (Österreich)|3079|;",
            "-|NaN|\u221E|-\u221E|3|,|\u00A0|3|\u20AC|2|,|.|3|9|2|0|0",
            "AM|PM|.|1|dd.MM.yyyy|dddd, d. MMMM yyyy|HH:mm|HH:mm:ss|d. MMMM|MMMM yyyy|n. Chr.", CultureNames.GermanOfAustria),
        "de-ch" => new("de-CH", "German (Switzerland)|Deutsch (Schweiz)|2055|;",
            "-|NaN|\u221E|-\u221E|3|.|'|3|CHF|2|.|'|3|2|2|1|1",
            "AM|PM|.|1|dd.MM.yyyy|dddd, d. MMMM yyyy|HH:mm|HH:mm:ss|d. MMMM|MMMM yyyy|n. Chr.", CultureNames.German),
        "fr" => new("fr", "French|français|12|;",
            "-|NaN|\u221E|-\u221E|3|,|\u202F|3|\u00A4|2|,|\u202F|3|8|3|0|0",
            "AM|PM|/|1|dd/MM/yyyy|dddd d MMMM yyyy|HH:mm|HH:mm:ss|d MMMM|MMMM yyyy|ap. J.-C.", CultureNames.French),
        "fr-fr" => new("fr-FR", "French (France)|français (France)|1036|;",
            "-|NaN|\u221E|-\u221E|3|,|\u202F|3|\u20AC|2|,|\u202F|3|8|3|0|0",
            "AM|PM|/|1|dd/MM/yyyy|dddd d MMMM yyyy|HH:mm|HH:mm:ss|d MMMM|MMMM yyyy|ap. J.-C.", CultureNames.French),
        "it" => new("it", "Italian|italiano|16|;",
            "-|NaN|\u221E|-\u221E|3|,|.|3|\u00A4|2|,|.|3|8|3|1|1",
            "AM|PM|/|1|dd/MM/yyyy|dddd d MMMM yyyy|HH:mm|HH:mm:ss|d MMMM|MMMM yyyy|d.C.", CultureNames.Italian),
        "it-it" => new("it-IT", "Italian (Italy)|italiano (Italia)|1040|;",
            "-|NaN|\u221E|-\u221E|3|,|.|3|\u20AC|2|,|.|3|8|3|1|1",
            "AM|PM|/|1|dd/MM/yyyy|dddd d MMMM yyyy|HH:mm|HH:mm:ss|d MMMM|MMMM yyyy|d.C.", CultureNames.Italian),
        "nl" => new("nl", "Dutch|Nederlands|19|;",
            "-|NaN|\u221E|-\u221E|3|,|.|3|\u00A4|2|,|.|3|12|2|1|1",
            "a.m.|p.m.|-|1|dd-MM-yyyy|dddd d MMMM yyyy|HH:mm|HH:mm:ss|d MMMM|MMMM yyyy|n.Chr.", CultureNames.Dutch),
        "nl-nl" => new("nl-NL", "Dutch (Netherlands)|Nederlands (Nederland)|1043|;",
            "-|NaN|\u221E|-\u221E|3|,|.|3|\u20AC|2|,|.|3|12|2|1|1",
            "a.m.|p.m.|-|1|dd-MM-yyyy|dddd d MMMM yyyy|HH:mm|HH:mm:ss|d MMMM|MMMM yyyy|n.Chr.", CultureNames.Dutch),
        "pt" => new("pt", "Portuguese|português|22|;",
            "-|NaN|\u221E|-\u221E|3|,|.|3|\u00A4|2|,|.|3|9|2|1|1",
            "AM|PM|/|0|dd/MM/yyyy|dddd, d 'de' MMMM 'de' yyyy|HH:mm|HH:mm:ss|d 'de' MMMM|MMMM 'de' yyyy|d.C.", CultureNames.Portuguese),
        "pt-br" => new("pt-BR", "Portuguese (Brazil)|português (Brasil)|1046|;",
            "-|NaN|\u221E|-\u221E|3|,|.|3|R$|2|,|.|3|9|2|1|1",
            "AM|PM|/|0|dd/MM/yyyy|dddd, d 'de' MMMM 'de' yyyy|HH:mm|HH:mm:ss|d 'de' MMMM|MMMM 'de' yyyy|d.C.", CultureNames.Portuguese),
        "pt-pt" => new("pt-PT", "Portuguese (Portugal)|português (Portugal)|2070|;",
            "-|NaN|\u221E|-\u221E|3|,|\u00A0|3|\u20AC|2|,|\u00A0|3|8|3|1|1",
            "a.m.|p.m.|/|0|dd/MM/yyyy|dddd, d 'de' MMMM 'de' yyyy|HH:mm|HH:mm:ss|d 'de' MMMM|MMMM 'de' yyyy|d.C.", CultureNames.PortugueseOfPortugal),
        _ => null,
    };
}
