using Whet;

namespace System.Globalization;

/// <summary>Each property is read from the culture's data when it is first asked for.</summary>
[Compact]
public sealed class DateTimeFormatInfo : IFormatProvider, ICloneable
{
    /// <summary>The fields of the table of dates. Those from ShortDates on are lists.</summary>
    enum Fact
    {
        Am, Pm, DateSeparator, TimeSeparator, FirstDay, WeekRule, YearOffset, Era, ShortEra, MonthDay, ShortDates,
            LongDates,
        ShortTimes, LongTimes, YearMonths,
    }

    readonly CultureData data;
    Calendar calendar;
    DayOfWeek? firstDay;
    CalendarWeekRule? weekRule;

    public DateTimeFormatInfo() : this(CultureData.Invariant, readOnly: false) { }

    internal DateTimeFormatInfo(CultureData data, bool readOnly) => (this.data, IsReadOnly) = (data, readOnly);

    public static DateTimeFormatInfo InvariantInfo => field ??= new(CultureData.Invariant, readOnly: true);
    public static DateTimeFormatInfo CurrentInfo => GetInstance(null);

    public bool IsReadOnly { get; private set; }
    public string AMDesignator { get => field ??= Read(Fact.Am); set => field = Checked(value); }
    public string PMDesignator { get => field ??= Read(Fact.Pm); set => field = Checked(value); }
    public string DateSeparator { get => field ??= Read(Fact.DateSeparator); set => field = Checked(value); }
    public string TimeSeparator { get => field ??= Read(Fact.TimeSeparator); set => field = Checked(value); }
    public string ShortDatePattern { get => field ??= List(Fact.ShortDates)[0]; set => field = Checked(value); }
    public string LongDatePattern { get => field ??= List(Fact.LongDates)[0]; set => field = Checked(value); }
    public string ShortTimePattern { get => field ??= List(Fact.ShortTimes)[0]; set => field = Checked(value); }
    public string LongTimePattern { get => field ??= List(Fact.LongTimes)[0]; set => field = Checked(value); }
    public string YearMonthPattern { get => field ??= List(Fact.YearMonths)[0]; set => field = Checked(value); }
    public string MonthDayPattern { get => field ??= Read(Fact.MonthDay); set => field = Checked(value); }
    public string FullDateTimePattern { get =>
        field ?? LongDatePattern + " " + LongTimePattern; set => field = Checked(value); }
    public string RFC1123Pattern => "ddd, dd MMM yyyy HH':'mm':'ss 'GMT'";
    public string SortableDateTimePattern => "yyyy'-'MM'-'dd'T'HH':'mm':'ss";
    public string UniversalSortableDateTimePattern => "yyyy'-'MM'-'dd HH':'mm':'ss'Z'";
    public string[] DayNames { get => [.. Days]; set => Days = Names(value, 7); }
    public string[] AbbreviatedDayNames { get => [.. ShortDays]; set => ShortDays = Names(value, 7); }
    public string[] ShortestDayNames { get => [.. field ?? data.DateNames[2]]; set => field = Names(value, 7); }
    public string[] MonthNames { get => [.. Months, ""]; set => Months = Names(value, 13)[..12]; }
    public string[] AbbreviatedMonthNames { get => [.. ShortMonths, ""]; set => ShortMonths = Names(value, 13)[..12]; }
    public string[] MonthGenitiveNames { get =>
        [.. GenitiveMonths, ""]; set => GenitiveMonths = Names(value, 13)[..12]; }
    public string[] AbbreviatedMonthGenitiveNames { get =>
        [.. ShortGenitiveMonths, ""]; set => ShortGenitiveMonths = Names(value, 13)[..12]; }

    public DayOfWeek FirstDayOfWeek
    {
        get => firstDay ?? (DayOfWeek)(Read(Fact.FirstDay)[0] - '0');
        set => firstDay = Checked(Calendar.Checked(value, nameof(value)));
    }

    public CalendarWeekRule CalendarWeekRule
    {
        get => weekRule ?? (CalendarWeekRule)(Read(Fact.WeekRule)[0] - '0');
        set => weekRule = Checked(Calendar.Checked(value, nameof(value)));
    }

    public Calendar Calendar
    {
        get => calendar ??= (HasBuddhistYears
            ? new ThaiBuddhistCalendar() : (Calendar)new GregorianCalendar()).Copy(IsReadOnly);
        set => calendar = Checked(value) is GregorianCalendar || value is ThaiBuddhistCalendar && HasBuddhistYears
            ? value
            : throw new ArgumentOutOfRangeException(nameof(value), value,
                "Not a valid calendar for the given culture.");
    }

    internal string[] Days { get => field ??= data.DateNames[0]; private set; }
    internal string[] ShortDays { get => field ??= data.DateNames[1]; private set; }
    internal string[] Months { get => field ??= data.DateNames[3]; private set; }
    internal string[] ShortMonths { get => field ??= data.DateNames[4]; private set; }

    /// <summary>
    /// The forms of the months' names that go with the number of a day. The table omits the usual ones.
    /// </summary>
    internal string[] GenitiveMonths { get => field ??= data.DateNames[data.DateNames[5] is [_] ? 3 : 5]; private set; }
    internal string[] ShortGenitiveMonths { get =>
        field ??= data.DateNames[data.DateNames[6] is [_] ? 4 : 6]; private set; }

    /// <summary>The words that mean nothing in a date, such as the Spanish "de" and the names of the era.</summary>
    internal string[] DateWords => field ??=
        [Era, Read(Fact.ShortEra), .. Pattern.WordsOf(string.Join(' ', data.Dates, (int)Fact.MonthDay, 6))];

    internal string Era => Read(Fact.Era);
    internal int YearOffset => calendar?.YearOffset ?? (HasBuddhistYears ? ThaiBuddhistCalendar.Offset : 0);
    internal int TwoDigitYearMax =>
        calendar?.TwoDigitYearMax ?? (HasBuddhistYears ? ThaiBuddhistCalendar.UsualYearMax : Calendar.UsualYearMax);

    bool HasBuddhistYears => Read(Fact.YearOffset).Length > 1;

    public static DateTimeFormatInfo GetInstance(IFormatProvider provider) =>
        Cultures.IsInvariant(provider) && provider is not NumberFormatInfo ? InvariantInfo
        : Ask(provider) ?? Ask(CultureInfo.CurrentCulture) ?? InvariantInfo;

    public static DateTimeFormatInfo ReadOnly(DateTimeFormatInfo dtfi) =>
        dtfi.IsReadOnly ? dtfi : dtfi.Copy(readOnly: true);

    public string GetDayName(DayOfWeek dayofweek) => Name(Days, (int)dayofweek, 0, nameof(dayofweek));
    public string GetAbbreviatedDayName(DayOfWeek dayofweek) => Name(ShortDays, (int)dayofweek, 0, nameof(dayofweek));
    public string GetShortestDayName(DayOfWeek dayOfWeek) =>
        Name(ShortestDayNames, (int)dayOfWeek, 0, nameof(dayOfWeek));
    public string GetMonthName(int month) => Name(MonthNames, month, 1, nameof(month));
    public string GetAbbreviatedMonthName(int month) => Name(AbbreviatedMonthNames, month, 1, nameof(month));
    public string GetEraName(int era) => EraName(era, Fact.Era);
    public string GetAbbreviatedEraName(int era) => EraName(era, Fact.ShortEra);

    public int GetEra(string eraName) => (eraName ?? throw new ArgumentNullException(nameof(eraName))).Length > 0
        && (Ordinal.EqualIgnoringCase(eraName, Era) || Ordinal.EqualIgnoringCase(eraName, Read(Fact.ShortEra))
            || eraName == "AD") ? 1 : -1;

    public string[] GetAllDateTimePatterns()
    {
        string[] all = [];
        foreach (char format in "dDfFgGmMoOrRstTuUyY") all = [.. all, .. GetAllDateTimePatterns(format)];
        return all;
    }

    public string[] GetAllDateTimePatterns(char format) => format switch
    {
        'd' => Patterns(ShortDatePattern, Fact.ShortDates),
        'D' => Patterns(LongDatePattern, Fact.LongDates),
        't' => Patterns(ShortTimePattern, Fact.ShortTimes),
        'T' => Patterns(LongTimePattern, Fact.LongTimes),
        'y' or 'Y' => Patterns(YearMonthPattern, Fact.YearMonths),
        'f' => Combined('D', 't'),
        'F' or 'U' => Combined('D', 'T'),
        'g' => Combined('d', 't'),
        'G' => Combined('d', 'T'),
        'm' or 'M' => [MonthDayPattern],
        'o' or 'O' => ["yyyy'-'MM'-'dd'T'HH':'mm':'ss.fffffffK"],
        'r' or 'R' => [RFC1123Pattern],
        's' => [SortableDateTimePattern],
        'u' => [UniversalSortableDateTimePattern],
        _ => throw new ArgumentException($"Format specifier '{format}' was invalid.", nameof(format)),
    };

    public object GetFormat(Type formatType) => formatType == typeof(DateTimeFormatInfo) ? this : null;
    public object Clone() => Copy(readOnly: false);

    internal DateTimeFormatInfo Copy(bool readOnly)
    {
        var copy = (DateTimeFormatInfo)MemberwiseClone();
        (copy.calendar, copy.IsReadOnly) = (calendar?.Copy(readOnly), readOnly);
        return copy;
    }

    static DateTimeFormatInfo Ask(IFormatProvider provider) =>
        provider?.GetFormat(typeof(DateTimeFormatInfo)) as DateTimeFormatInfo;

    static string Name(string[] names, int number, int first, string name) => (uint)(number - first) < names.Length
        ? names[number - first]
        : throw new ArgumentOutOfRangeException(name, number,
            $"Valid values are between {first} and {first + names.Length - 1}, inclusive.");

    string Read(Fact fact) => data.Dates[(int)fact];
    string[] List(Fact fact) => Read(fact).Split('~');
    string[] Patterns(string usual, Fact fact) => [usual, .. Array.FindAll(List(fact), other => other != usual)];

    string EraName(int era, Fact form)
    {
        Calendar.CheckEra(era);
        return Read(form);
    }

    string[] Combined(char dates, char times)
    {
        string[] all = [];
        foreach (string date in GetAllDateTimePatterns(dates))
        {
            all = [.. all, .. Array.ConvertAll(GetAllDateTimePatterns(times), time => date + " " + time)];
        }
        return all;
    }

    T Checked<T>(T value)
    {
        CultureInfo.CheckWritable(IsReadOnly);
        return value ?? throw new ArgumentNullException(nameof(value));
    }

    string[] Names(string[] value, int count) =>
        Checked(value).Length == count
            ? [.. value] : throw new ArgumentException($"Length of the array must be {count}.", nameof(value));
}
