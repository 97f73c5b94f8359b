using System.Globalization;
using System.Numerics;

// The first line is a format, and the rest is a text to parse. A single line is both.
static class Formats
{
    static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;
    static readonly DateTime Moment = new(2024, 2, 29, 13, 5, 9, 70, DateTimeKind.Utc);

    static readonly IFormattable[] Values =
    [
        0, -1234567, ulong.MaxValue, -0.00012345, 1e21, 12.5f, -98765.4321m, BigInteger.Pow(-7, 31), Moment,
        new DateTimeOffset(Moment).ToOffset(TimeSpan.FromHours(-5.5)), DateOnly.FromDateTime(Moment),
        TimeOnly.FromDateTime(Moment), -new TimeSpan(3, 4, 5, 6, 7), Guid.AllBitsSet, FileAccess.ReadWrite,
    ];

    public static void Try(string input)
    {
        var (format, text) = Harness.Split(input, input);
        if (!Harness.HasLargeNumber(format))
        {
            Report("composite", () => string.Format(Invariant, format, 42, 1.5, "text", Moment));
            foreach (var value in Values)
                Report($"format {value.GetType().Name}", () => value.ToString(format, Invariant));
        }
        Number<long>(text);
        Number<byte>(text);
        Number<double>(text);
        Number<decimal>(text);
        if (!Harness.HasLargeNumber(text))
            Number<BigInteger>(text);
        Report("Guid", () => Guid.Parse(text));
        Report("TimeSpan", () => TimeSpan.Parse(text, Invariant));
        Report("DateTime", () => DateTime.Parse(text, Invariant, DateTimeStyles.AdjustToUniversal).ToString("O"));
        Report("DateTimeOffset", () => DateTimeOffset.Parse(text, Invariant).ToString("O"));
        Report("exact TimeSpan", () => TimeSpan.ParseExact(text, format, Invariant));
        Report("exact DateTime", () => DateTime.ParseExact(text, format, Invariant).ToString("O"));
    }

    static void Number<T>(string text) where T : INumber<T> =>
        Report(typeof(T).Name, () => T.Parse(text, NumberStyles.Any, Invariant));

    static void Report(string what, Func<object> work) =>
        Harness.Report(what, work, exception => exception is FormatException or OverflowException);
}
