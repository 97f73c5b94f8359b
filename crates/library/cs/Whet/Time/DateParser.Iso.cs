using System;
using System.Globalization;

namespace Whet;

internal ref partial struct DateParser
{
    /// <summary>The profile of ISO 8601 that JSON uses. A fraction has up to 16 digits, of which seven count.</summary>
    public static ParsedDate ParseStrictIso(ReadOnlySpan<char> text)
    {
        var parser = new DateParser(text, null);
        if (parser.IsoDate() && (parser.rest.IsEmpty || parser.Take('T') && parser.StrictTime() && parser.StrictZone()))
            parser.date.Complete(DateTimeStyles.None, exact: true, DateParts.WithOffset, 0);
        return parser.date;
    }

    /// <summary>The usual text, 2024-05-17T09:30:00Z, or a start of it.</summary>
    bool ReadIso() =>
        IsoDate()
        && (rest.IsEmpty || ((hasTimeMark = Take('T')) || Take(' ')) && ClockTime()
            && (rest.IsEmpty || (Utc() || Offset()) && rest.IsEmpty));

    /// <summary>Hours, minutes and perhaps seconds, of two digits each.</summary>
    bool ClockTime()
    {
        if (!TwoDigits(out date.Hour) || !Take(':') || !TwoDigits(out date.Minute)) return false;
        if (!Take(':')) return true;
        return TwoDigits(out date.Second) && (!Take('.') && !Take(',') || Fraction(int.MaxValue) > 0);
    }

    bool TwoDigits(out int value)
    {
        rest = rest.TrimStart();
        bool found = Number(2, 2, out value);
        if (rest.TrimStart() is [':', ..]) rest = rest.TrimStart();
        return found;
    }

    /// <summary>What follows the T of ISO 8601, to the end.</summary>
    bool MarkedTime()
    {
        if (!ClockTime()) return false;
        rest = rest.TrimStart();
        return rest.IsEmpty || date.Offset is null && (Utc() || Offset()) && rest.IsWhiteSpace();
    }

    bool IsoDate() =>
        Number(4, 4, out date.Year) && Take('-') && Number(2, 2, out date.Month) && Take('-')
            && Number(2, 2, out date.Day);

    bool StrictTime()
    {
        if (!Number(2, 2, out date.Hour) || !Take(':') || !Number(2, 2, out date.Minute)) return false;
        if (!Take(':')) return true;
        if (!Number(2, 2, out date.Second)) return false;
        return !Take('.') || !rest.IsEmpty && Fraction(7) >= 0 && Number(0, 9, out _);
    }

    /// <summary>All that remains: nothing, Z, +hh or +hh:mm.</summary>
    bool StrictZone() => rest switch
    {
        [] => true,
        ['Z'] => Utc(),
        [_, _, not ':'] or [_, _, _, ':', _, _] => Offset() && rest.IsEmpty,
        _ => false,
    };
}
