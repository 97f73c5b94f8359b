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

/// <summary>The invariant culture's names and patterns. They cannot be changed.</summary>
public sealed class DateTimeFormatInfo : IFormatProvider
{
    public static DateTimeFormatInfo InvariantInfo => CultureInfo.InvariantCulture.DateTimeFormat;
    public static DateTimeFormatInfo CurrentInfo => InvariantInfo;

    public string AMDesignator => "AM";
    public string PMDesignator => "PM";
    public string DateSeparator => "/";
    public string TimeSeparator => ":";
    public DayOfWeek FirstDayOfWeek => DayOfWeek.Sunday;
    public string ShortDatePattern => DateFormat.Standard('d');
    public string LongDatePattern => DateFormat.Standard('D');
    public string ShortTimePattern => DateFormat.Standard('t');
    public string LongTimePattern => DateFormat.Standard('T');
    public string FullDateTimePattern => DateFormat.Standard('F');
    public string MonthDayPattern => DateFormat.Standard('M');
    public string YearMonthPattern => DateFormat.Standard('Y');
    public string RFC1123Pattern => DateFormat.Standard('R');
    public string SortableDateTimePattern => DateFormat.Standard('s');
    public string UniversalSortableDateTimePattern => DateFormat.Standard('u');
    public string[] DayNames => [.. DateFormat.Days];
    public string[] MonthNames => [.. DateFormat.Months, ""];
    public string[] AbbreviatedDayNames => Array.ConvertAll(DayNames, Abbreviate);
    public string[] AbbreviatedMonthNames => Array.ConvertAll(MonthNames, Abbreviate);

    public string GetDayName(DayOfWeek dayofweek) => (uint)dayofweek < 7 ? DateFormat.Days[(int)dayofweek] : throw new ArgumentOutOfRangeException(nameof(dayofweek));
    public string GetMonthName(int month) => month is >= 1 and <= 13 ? MonthNames[month - 1] : throw new ArgumentOutOfRangeException(nameof(month));
    public string GetAbbreviatedDayName(DayOfWeek dayofweek) => Abbreviate(GetDayName(dayofweek));
    public string GetAbbreviatedMonthName(int month) => Abbreviate(GetMonthName(month));
    public object GetFormat(Type formatType) => formatType == typeof(DateTimeFormatInfo) ? this : null;

    static string Abbreviate(string name) => name.Length == 0 ? name : name.Substring(0, 3);
}
