using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.IO;
using Whet;

namespace System;

public sealed class TimeZoneInfo : IEquatable<TimeZoneInfo>
{
    const string Database = "/usr/share/zoneinfo/";

    /// <summary>The runtime keeps each zone for good, so each is loaded once.</summary>
    static readonly Dictionary<string, TimeZoneInfo> loaded = [];

    /// <summary>The runtime's rules, or 0 for a fixed offset.</summary>
    readonly nint rules;
    readonly TimeSpan fixedOffset;

    /// <summary>The display, standard and daylight names.</summary>
    string[] names;

    TimeZoneInfo(string id, nint rules) => (Id, this.rules) = (id, rules);
    TimeZoneInfo(string id, TimeSpan offset, string[] names) => (Id, fixedOffset, this.names) = (id, offset, names);

    public static TimeZoneInfo Utc { get; } =
        new("UTC", default, ["(UTC) Coordinated Universal Time", "Coordinated Universal Time",
            "Coordinated Universal Time"]);

    public static TimeZoneInfo Local => field ??= Platform.IsWindows
        ? (NativeCalls.Take(LocalName()) is { } name ? Load(name, name) : null) ?? Utc
        : Environment.GetEnvironmentVariable("TZ")?.TrimStart(':') is { Length: > 0 } id
        ? Load(id, Path.Combine(Database, id)) ?? Utc
        : Load(FileSystem.LinkTarget("/etc/localtime")?.Split("zoneinfo/")[^1] ?? "Local", "/etc/localtime") ?? Utc;

    public string Id { get; }
    public TimeSpan BaseUtcOffset =>
        new(Math.Min(OffsetAt(Solstice(1), out _).Ticks, OffsetAt(Solstice(7), out _).Ticks));
    public string DisplayName => Names[0];
    public string StandardName => Names[1];
    public string DaylightName => Names[2];
    public bool HasIanaId => (rules != 0 || this == Utc) && IanaId == Id;

    /// <summary>Whether the zone has had summer time since 1916, when it was first kept.</summary>
    public bool SupportsDaylightSavingTime
    {
        get
        {
            bool summer = false;
            for (long ticks = new DateTime(1916, 1, 1).Ticks; rules != 0 && !summer
                && ticks < Solstice(12); ticks += 28 * TimeSpan.TicksPerDay) OffsetAt(ticks, out summer);
            return summer;
        }
    }

    string IanaId => Id.Contains(' ') && TryConvertWindowsIdToIanaId(Id, out string iana) ? iana : Id;

    string[] Names
    {
        get
        {
            var row = CultureRow.Zone(IanaId);
            string offset = $"(UTC{(BaseUtcOffset.Ticks < 0 ? '-' : '+')}{BaseUtcOffset:hh\\:mm}) ",
                city = IanaId.Split('/')[^1].Replace('_', ' ');
            return names ??= [offset + row.Text(Id).Replace("*", city), row.Text(Id), row.Text(Id)];
        }
    }

    public static bool TryConvertWindowsIdToIanaId(string windowsId, out string ianaId) =>
        (ianaId = CultureRow.WindowsZone(windowsId ?? "").Text(null)) is not null;
    public static bool TryConvertIanaIdToWindowsId(string ianaId, out string windowsId) =>
        (windowsId = CultureRow.Zone(ianaId ?? "").Fields()[3] is [_, ..] id ? id : null) is not null;

    public static TimeZoneInfo CreateCustomTimeZone(string id, TimeSpan baseUtcOffset, string displayName,
        string standardDisplayName)
    {
        ArgumentException.ThrowIfNullOrEmpty(id);
        if (Math.Abs(baseUtcOffset.TotalHours) > 14)
            Throw.ArgumentOutOfRange(nameof(baseUtcOffset),
                "The TimeSpan parameter must be within plus or minus 14.0 hours.");
        if (baseUtcOffset.Ticks % TimeSpan.TicksPerMinute != 0)
            Throw.Argument("The TimeSpan parameter cannot be specified more precisely than whole minutes.",
                nameof(baseUtcOffset));
        return new(id, baseUtcOffset, [displayName ?? "", standardDisplayName ?? "", standardDisplayName ?? ""]);
    }

    public static ReadOnlyCollection<TimeZoneInfo> GetSystemTimeZones()
    {
        List<TimeZoneInfo> zones = [Utc];
        foreach (string line in File.Exists(Database + "zone.tab") ? File.ReadLines(Database + "zone.tab") : [])
        {
            if (line.Split('\t') is [not ['#', ..], _, var id, ..] && TryFindSystemTimeZoneById(id, out var zone))
                zones.Add(zone);
        }
        zones.Sort((a, b) => a.BaseUtcOffset != b.BaseUtcOffset
            ? a.BaseUtcOffset.CompareTo(b.BaseUtcOffset) : string.CompareOrdinal(a.DisplayName, b.DisplayName));
        return zones.AsReadOnly();
    }

    public static TimeZoneInfo FindSystemTimeZoneById(string id) =>
        TryFindSystemTimeZoneById(id, out var zone)
            ? zone
            : throw new TimeZoneNotFoundException($"The time zone ID '{id}' was not found on the local computer.");

    public static bool TryFindSystemTimeZoneById(string id, out TimeZoneInfo timeZoneInfo)
    {
        ArgumentNullException.ThrowIfNull(id);
        timeZoneInfo = id.Equals("UTC", StringComparison.OrdinalIgnoreCase)
            ? Utc : id.Contains("..") ? null : Load(id, Platform.IsWindows ? id : Database + id);
        if (timeZoneInfo is not null) return true;
        // The system knows its zones by one of the two kinds of name.
        if (Platform.IsWindows && TryConvertIanaIdToWindowsId(id, out string name)) timeZoneInfo = Load(id, name);
        else if (TryConvertWindowsIdToIanaId(id, out name)) timeZoneInfo = Load(id, Database + name);
        return timeZoneInfo is not null;
    }

    public TimeSpan GetUtcOffset(DateTime dateTime) => OffsetAt(Instant(dateTime), out _);
    public TimeSpan GetUtcOffset(DateTimeOffset dateTimeOffset) => GetUtcOffset(dateTimeOffset.UtcDateTime);
    public bool IsDaylightSavingTime(DateTimeOffset dateTimeOffset) => IsDaylightSavingTime(dateTimeOffset.UtcDateTime);
    public bool IsInvalidTime(DateTime dateTime) =>
        dateTime.Kind == DateTimeKind.Unspecified && Readings(dateTime.Ticks) == 0;
    public bool IsAmbiguousTime(DateTime dateTime) =>
        Readings(Instant(dateTime) + GetUtcOffset(dateTime).Ticks) == 2 && !IsInvalidTime(dateTime);
    public bool IsAmbiguousTime(DateTimeOffset dateTimeOffset) => IsAmbiguousTime(dateTimeOffset.UtcDateTime);

    public TimeSpan[] GetAmbiguousTimeOffsets(DateTime dateTime) =>
        IsAmbiguousTime(dateTime) && Around(Instant(dateTime)) is var (before, after)
        ? [new(after), new(before)]
        : throw new ArgumentException("The supplied DateTime is not in an ambiguous time range.", nameof(dateTime));

    public TimeSpan[] GetAmbiguousTimeOffsets(DateTimeOffset dateTimeOffset) => IsAmbiguousTime(dateTimeOffset)
        ? GetAmbiguousTimeOffsets(dateTimeOffset.UtcDateTime)
        : throw new ArgumentException(
            "The supplied DateTimeOffset is not in an ambiguous time range.", nameof(dateTimeOffset));

    public bool IsDaylightSavingTime(DateTime dateTime)
    {
        OffsetAt(Instant(dateTime), out bool summer);
        return summer && !IsInvalidTime(dateTime);
    }

    public static DateTimeOffset ConvertTime(DateTimeOffset dateTimeOffset, TimeZoneInfo destinationTimeZone)
    {
        TimeSpan offset = Argument.Required(destinationTimeZone).GetUtcOffset(dateTimeOffset);
        long ticks = dateTimeOffset.UtcTicks + offset.Ticks;
        return ticks < 0 ? DateTimeOffset.MinValue : ticks > DateTime.MaxTicks ? DateTimeOffset.MaxValue
            : new(ticks, offset);
    }

    public static DateTime ConvertTime(DateTime dateTime, TimeZoneInfo destinationTimeZone) =>
        ConvertTime(dateTime, dateTime.Kind == DateTimeKind.Utc ? Utc : Local, destinationTimeZone);
    public static DateTime ConvertTimeFromUtc(DateTime dateTime, TimeZoneInfo destinationTimeZone) =>
        ConvertTime(dateTime, Utc, destinationTimeZone);
    public static DateTime ConvertTimeToUtc(DateTime dateTime) => ConvertTime(dateTime, Utc);
    public static DateTime ConvertTimeToUtc(DateTime dateTime, TimeZoneInfo sourceTimeZone) =>
        ConvertTime(dateTime, sourceTimeZone, Utc);
    public static DateTime ConvertTimeBySystemTimeZoneId(DateTime dateTime, string destinationTimeZoneId) =>
        ConvertTime(dateTime, FindSystemTimeZoneById(destinationTimeZoneId));
    public static DateTime ConvertTimeBySystemTimeZoneId(DateTime dateTime, string sourceTimeZoneId,
        string destinationTimeZoneId) =>
        ConvertTime(
            dateTime, dateTime.Kind == DateTimeKind.Local && sourceTimeZoneId == Local.Id
                ? Local : FindSystemTimeZoneById(sourceTimeZoneId),
            FindSystemTimeZoneById(destinationTimeZoneId));
    public static DateTimeOffset ConvertTimeBySystemTimeZoneId(DateTimeOffset dateTimeOffset,
        string destinationTimeZoneId) =>
        ConvertTime(dateTimeOffset, FindSystemTimeZoneById(destinationTimeZoneId));

    public static DateTime ConvertTime(DateTime dateTime, TimeZoneInfo sourceTimeZone, TimeZoneInfo destinationTimeZone)
    {
        ArgumentNullException.ThrowIfNull(sourceTimeZone);
        ArgumentNullException.ThrowIfNull(destinationTimeZone);
        if (dateTime.Kind != DateTimeKind.Unspecified && dateTime.Kind != sourceTimeZone.Kind)
        {
            Throw.Argument(
                "The conversion could not be completed because the supplied DateTime did not have the Kind property "
                    + "set correctly.  "
                + "For example, when the Kind property is DateTimeKind.Local, the source time zone must be "
                + "TimeZoneInfo.Local.",
                nameof(sourceTimeZone));
        }
        if (sourceTimeZone.IsInvalidTime(dateTime))
        {
            Throw.Argument(
                "The supplied DateTime represents an invalid time.  For example, when the clock is adjusted forward, "
                + "any time in the period that is skipped is invalid.", nameof(dateTime));
        }
        long utc = sourceTimeZone.Instant(dateTime);
        return new(Math.Clamp(utc + destinationTimeZone.OffsetAt(utc, out _).Ticks, 0, DateTime.MaxTicks),
            destinationTimeZone.Kind);
    }

    public bool Equals(TimeZoneInfo other) => Id.Equals(other?.Id, StringComparison.OrdinalIgnoreCase);
    public override bool Equals(object obj) => Equals(obj as TimeZoneInfo);
    public override int GetHashCode() => Id.GetHashCode(StringComparison.OrdinalIgnoreCase);
    public override string ToString() => DisplayName;

    DateTimeKind Kind => this == Utc ? DateTimeKind.Utc : this == Local ? DateTimeKind.Local : DateTimeKind.Unspecified;

    static long Solstice(int month) => new DateTime(DateTime.UtcNow.Year, month, 1).Ticks;

    /// <summary>On Windows, the path is a name in the registry.</summary>
    static TimeZoneInfo Load(string id, string path)
    {
        lock (loaded)
        {
            if (loaded.TryGetValue(id, out var zone)) return zone;
            nint rules = Platform.IsWindows ? FindInRegistry(ref NativeCalls.ToUtf8(path)[0])
                : Parse(File.Exists(path) ? File.ReadAllBytes(path) : []);
            return rules == 0 ? null : loaded[id] = new(id, rules);
        }
    }

    static nint Parse(byte[] bytes) => Parse(ref Intrinsics.FirstElement(bytes), bytes.Length);

    /// <summary>As on .NET, the offsets of local mean time are rounded to minutes, towards today's.</summary>
    TimeSpan OffsetAt(long utcTicks, out bool summer)
    {
        long instant = utcTicks / TimeSpan.TicksPerSecond - DateTime.UnixEpochTicks / TimeSpan.TicksPerSecond;
        int isSummer = 0, seconds = rules == 0 ? 0 : Platform.IsWindows
            ? OffsetInRegistry(rules, instant, out isSummer) : Offset(rules, instant, out isSummer);
        summer = isSummer != 0;
        int usual = seconds % 60 == 0 ? 0 : (int)BaseUtcOffset.TotalMinutes;
        return fixedOffset + TimeSpan.FromMinutes(usual + (seconds - usual * 60) / 60);
    }

    /// <summary>
    /// The offsets a day before and a day after, one of which applies to a time on this zone's clocks.
    /// </summary>
    (long Before, long After) Around(long clock) =>
        (OffsetAt(clock - TimeSpan.TicksPerDay, out _).Ticks, OffsetAt(clock + TimeSpan.TicksPerDay, out _).Ticks);

    bool Shows(long clock, long offset) => OffsetAt(clock - offset, out _).Ticks == offset;

    /// <summary>How often the zone's clocks show this time.</summary>
    int Readings(long clock) =>
        Around(clock) is var (before, after) && before == after
            ? 1 : (Shows(clock, before) ? 1 : 0) + (Shows(clock, after) ? 1 : 0);

    /// <summary>
    /// The UTC ticks of a time, which is on this zone's clocks unless it has a kind. Of two readings, the later is
    /// meant.
    /// </summary>
    long Instant(DateTime time)
    {
        if (time.Kind != DateTimeKind.Unspecified) return time.ToUniversalTime().Ticks;
        var (before, after) = Around(time.Ticks);
        return time.Ticks - (Shows(time.Ticks, after) || !Shows(time.Ticks, before) ? after : before);
    }

    [RuntimeImport("whet_registry_local_zone")]
    static extern nint LocalName();

    [RuntimeImport("whet_registry_zone")]
    static extern nint FindInRegistry(ref byte name);

    [RuntimeImport("whet_registry_zone_offset")]
    static extern int OffsetInRegistry(nint rules, long seconds, out int isSummer);

    [RuntimeImport("whet_zone_load")]
    static extern nint Parse(ref byte bytes, int length);

    [RuntimeImport("whet_zone_offset")]
    static extern int Offset(nint rules, long seconds, out int isSummer);
}

public class TimeZoneNotFoundException(string message = null, Exception innerException = null)
    : Exception(message, innerException);

public class InvalidTimeZoneException(string message = null, Exception innerException = null)
    : Exception(message, innerException);
