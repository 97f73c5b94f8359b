using Whet;

namespace System.Globalization;

[Flags]
public enum DateTimeStyles
{
    None = 0,
    AllowLeadingWhite = 1,
    AllowTrailingWhite = 2,
    AllowInnerWhite = 4,
    AllowWhiteSpaces = 7,
    NoCurrentDateDefault = 8,
    AdjustToUniversal = 16,
    AssumeLocal = 32,
    AssumeUniversal = 64,
    RoundtripKind = 128,
}

public sealed class DateTimeFormatInfo : IFormatProvider, ICloneable
{
    internal string[] Days, ShortDays, Months, ShortMonths;

    /// <summary>The forms of the months' names that go with the number of a day.</summary>
    internal string[] GenitiveMonths, ShortGenitiveMonths;
    internal readonly string Era;

    public DateTimeFormatInfo() : this("AM|PM|/|0|MM/dd/yyyy|dddd, dd MMMM yyyy|HH:mm|HH:mm:ss|MMMM dd|yyyy MMMM|A.D.", CultureNames.English) { }

    internal DateTimeFormatInfo(string patterns, string names)
    {
        string[] parts = patterns.Split('|'), lists = names.Split(';');
        (AMDesignator, PMDesignator, DateSeparator, FirstDayOfWeek) = (parts[0], parts[1], parts[2], (DayOfWeek)(parts[3][0] - '0'));
        (ShortDatePattern, LongDatePattern, ShortTimePattern, LongTimePattern) = (parts[4], parts[5], parts[6], parts[7]);
        (MonthDayPattern, YearMonthPattern, Era) = (parts[8], parts[9], parts[10]);
        (Days, ShortDays, Months, ShortMonths) = (lists[0].Split('|'), lists[1].Split('|'), lists[2].Split('|'), lists[3].Split('|'));
        (GenitiveMonths, ShortGenitiveMonths) = (Months, lists.Length > 4 ? lists[4].Split('|') : ShortMonths);
    }

    public static DateTimeFormatInfo InvariantInfo => field ??= new DateTimeFormatInfo { IsReadOnly = true };
    public static DateTimeFormatInfo CurrentInfo => GetInstance(null);

    public bool IsReadOnly { get; private set; }
    public string AMDesignator { get; set => field = Checked(value); }
    public string PMDesignator { get; set => field = Checked(value); }
    public string DateSeparator { get; set => field = Checked(value); }
    public string TimeSeparator { get; set => field = Checked(value); } = ":";
    public DayOfWeek FirstDayOfWeek { get; set => field = Checked(value); }
    public string ShortDatePattern { get; set => field = Checked(value); }
    public string LongDatePattern { get; set => field = Checked(value); }
    public string ShortTimePattern { get; set => field = Checked(value); }
    public string LongTimePattern { get; set => field = Checked(value); }
    public string FullDateTimePattern { get => field ?? LongDatePattern + " " + LongTimePattern; set => field = Checked(value); }
    public string MonthDayPattern { get; set => field = Checked(value); }
    public string YearMonthPattern { get; set => field = Checked(value); }
    public string RFC1123Pattern => "ddd, dd MMM yyyy HH':'mm':'ss 'GMT'";
    public string SortableDateTimePattern => "yyyy'-'MM'-'dd'T'HH':'mm':'ss";
    public string UniversalSortableDateTimePattern => "yyyy'-'MM'-'dd HH':'mm':'ss'Z'";
    public string[] DayNames { get => [.. Days]; set => Days = Names(value, 7); }
    public string[] AbbreviatedDayNames { get => [.. ShortDays]; set => ShortDays = Names(value, 7); }
    public string[] MonthNames { get => [.. Months, ""]; set => Months = Names(value, 13)[..12]; }
    public string[] AbbreviatedMonthNames { get => [.. ShortMonths, ""]; set => ShortMonths = Names(value, 13)[..12]; }
    public string[] MonthGenitiveNames { get => [.. GenitiveMonths, ""]; set => GenitiveMonths = Names(value, 13)[..12]; }
    public string[] AbbreviatedMonthGenitiveNames { get => [.. ShortGenitiveMonths, ""]; set => ShortGenitiveMonths = Names(value, 13)[..12]; }

    public static DateTimeFormatInfo GetInstance(IFormatProvider provider) =>
        Cultures.IsInvariant(provider) ? InvariantInfo : Ask(provider) ?? Ask(Cultures.Current) ?? InvariantInfo;

    public static DateTimeFormatInfo ReadOnly(DateTimeFormatInfo dtfi) => dtfi.IsReadOnly ? dtfi : dtfi.Copy(readOnly: true);

    public string GetDayName(DayOfWeek dayofweek) => Name(Days, (int)dayofweek, 0, nameof(dayofweek));
    public string GetAbbreviatedDayName(DayOfWeek dayofweek) => Name(ShortDays, (int)dayofweek, 0, nameof(dayofweek));
    public string GetMonthName(int month) => Name(MonthNames, month, 1, nameof(month));
    public string GetAbbreviatedMonthName(int month) => Name(AbbreviatedMonthNames, month, 1, nameof(month));
    public object GetFormat(Type formatType) => formatType == typeof(DateTimeFormatInfo) ? this : null;
    public object Clone() => Copy(readOnly: false);

    static DateTimeFormatInfo Ask(IFormatProvider provider) => provider?.GetFormat(typeof(DateTimeFormatInfo)) as DateTimeFormatInfo;

    static string Name(string[] names, int number, int first, string name) => (uint)(number - first) < names.Length
        ? names[number - first]
        : throw new ArgumentOutOfRangeException(name, number, $"Valid values are between {first} and {first + names.Length - 1}, inclusive.");

    DateTimeFormatInfo Copy(bool readOnly)
    {
        var copy = (DateTimeFormatInfo)MemberwiseClone();
        copy.IsReadOnly = readOnly;
        return copy;
    }

    T Checked<T>(T value)
    {
        CultureInfo.CheckWritable(IsReadOnly);
        return value ?? throw new ArgumentNullException(nameof(value));
    }

    string[] Names(string[] value, int count) => Checked(value).Length == count ? [.. value] : throw new ArgumentException($"Length of the array must be {count}.", nameof(value));
}
