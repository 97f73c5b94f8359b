// Dates and time spans read from pieces put together at random. Prints digests, or with an argument every result.
using System.Globalization;

bool verbose = args.Length > 0;
uint state = 11, digest = 0;
CultureInfo[] cultures = [CultureInfo.InvariantCulture, new("en-US"), new("de-DE"), new("sv-SE")];
string[] numbers = ["1", "05", "12", "13", "29", "31", "99", "2024", "1999", "0", "123"];
string[] months = ["Jan", "february", "MAY", "Sep"], separators = ["/", "-", ".", " ", ", ", " / "];
string[] times = ["9:05", "23:59:59", "7:3:1", "10:30:15.25", "1:02:03.123456789", "12:00 AM", "3pm", "13:00 PM", "24:00", "5:61", "0:30 PM"];
string[] zones = ["Z", " GMT", "+02:00", " -0530", "+1", " +15:00", " UTC", " GMT+1"];
string[] fields = ["yyyy", "yy", "M", "MM", "MMM", "MMMM", "d", "dd", "ddd", "H", "HH", "hh", "mm", "ss", "fff", "FF", "tt", "zzz", "zz", "K"];
string[] literals = ["-", "/", ":", " ", ".", "'at'", "T", ""];

Topic("free", 300, culture =>
{
    string time = Next(3) == 0 ? "" : Pick(times) + (Next(3) == 0 ? Pick(zones) : "");
    string date = Next(8) == 0 ? "" : Date(time == "" && Next(2) == 0 ? 2 : 3);
    string text = Next(10) switch { 0 => $"{time} {date}", 1 => $"Mon, {date} {time}", 2 => $"{date}T{time}", _ => $"{date} {time}" };
    return $"[{text}] " + Attempt(() => Next(8) switch
    {
        0 => Shown(DateOnly.Parse(text, culture).ToDateTime(default)),
        1 when !months.Any(text.Contains) => TimeOnly.Parse(text, culture).ToString("O"),
        _ => Shown(DateTime.Parse(text, culture, DateTimeStyles.AdjustToUniversal | DateTimeStyles.NoCurrentDateDefault)),
    }).Split(": ")[0];
});

Topic("exact", 200, culture =>
{
    string format = "yyyy" + string.Concat(Enumerable.Range(0, 1 + Next(4)).Select(_ => Pick(literals) + Pick(fields)));
    var value = new DateTimeOffset(1980, 1, 1, 0, 0, 0, TimeSpan.FromMinutes(Next(40) * 30 - 600)).AddMilliseconds(Next(1 << 23) * 199_999L);
    return Attempt(() =>
    {
        string text = Damaged(value.ToString(format, culture));
        var styles = DateTimeStyles.AssumeUniversal | (Next(4) == 0 ? DateTimeStyles.AllowWhiteSpaces : 0);
        return $"[{format}] [{text}] " + Attempt(() => DateTimeOffset.ParseExact(text, format, culture, styles).ToString("O"));
    });
});

Topic("spans", 200, culture =>
{
    string format = Pick(["c", "g", "G", @"hh\:mm", @"d\.hh\:mm\:ss", @"m\:ss\.FF", "hhmmss", "%d", @"s\.fff", "hh:mm", "x", "h'h"]);
    var value = TimeSpan.FromMilliseconds((Next(1 << 20) - 100_000L) * Pick([1, 1000, 60_000]));
    string text = Damaged(Attempt(() => value.ToString(format, culture)) is var own && own.Contains("Exception") ? "1:02" : own);
    return $"[{format}] [{text}] {Attempt(() => TimeSpan.ParseExact(text, format, culture))} {Attempt(() => TimeSpan.Parse(text, culture))}";
});

string Date(int count)
{
    string separator = Pick(separators);
    List<string> parts = [.. Enumerable.Range(0, count).Select(_ => Pick(numbers))];
    if (Next(3) == 0) parts[Next(parts.Count)] = Pick(months);
    return string.Join(separator, parts);
}

string Damaged(string text) => text == "" ? text : Next(6) switch
{
    0 => text.Remove(Next(text.Length), 1),
    1 => text.Insert(Next(text.Length + 1), Pick(["9", " ", ":", "0"])),
    _ => text,
};

// A date without a year takes the present one, and no number above is one.
static string Shown(DateTime value) => value.Year is >= 2026 and < 2029 or > 2031 and < 2049 ? "this year" : value.ToString("O");

void Topic(string name, int count, Func<CultureInfo, string> draw)
{
    for (int i = 0; i < (verbose ? 6 * count : count); i++)
    {
        var culture = Pick(cultures);
        string result = draw(culture);
        if (verbose) Console.WriteLine($"{culture.Name}: {result}");
        else foreach (char c in result) digest = digest * 31 + c;
    }
    Console.WriteLine($"{name} {digest:x8}");
}

int Next(int limit) => (int)((state = state * 1664525 + 1013904223) >> 8) % limit;
T Pick<T>(T[] choices) => choices[Next(choices.Length)];

static string Attempt<T>(Func<T> action)
{
    try { return action().ToString(); }
    catch (Exception exception) { return $"{exception.GetType().Name}: {exception.Message}"; }
}
