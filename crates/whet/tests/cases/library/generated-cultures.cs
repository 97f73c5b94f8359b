// Numbers and dates in several cultures, time zones, and generated paths.
using System.Globalization;

var probe = new Probe(args.Length > 0);
CultureInfo[] cultures = [.. "en-US en-GB en-IN de-DE de-CH fr-FR it-IT nl-NL pt-BR".Split(' ').Select(CultureInfo.GetCultureInfo)];

probe.Group("numbers", 500, () =>
{
    var (culture, value, format) = (probe.Pick(cultures), (probe.Below(2_000_001) - 1_000_000) * probe.Pick(1e-3, 1e3), probe.Pick("", "N", "C", "P1", "#,0.0"));
    probe.Note($"{culture} {value} {format}", () => value.ToString(format, culture) + " " + decimal.Parse(value.ToString("C", culture), NumberStyles.Currency, culture));
});
probe.Group("dates", 800, () =>
{
    var (culture, date) = (probe.Pick(cultures), Date());
    string format = probe.Pick("d", "D", "f", "g", "G", "Y", "d MMM yyyy", "yyyy-MM-dd", "dd/MM/yyyy"), text = date.ToString(format, culture);
    probe.Note($"{culture} {format} {text}", () => $"{text} {DateTime.ParseExact(text, format, culture):s}");
    if (format != "dd/MM/yyyy") probe.Note($"{culture} {format} {text}", () => $"{DateTime.Parse(text, culture):s}");
});
probe.Group("parts of dates", 400, () =>
{
    var date = Date();
    var (day, time, moment) = (DateOnly.FromDateTime(date), TimeOnly.FromDateTime(date), new DateTimeOffset(date, TimeSpan.FromMinutes(probe.Below(49) * 30 - 720)));
    probe.Note($"{date:o}", () => $"{day} {day:r} {time} {time:o} {time.AddHours(-7.5)} {moment} {moment:u} {DateTimeOffset.Parse($"{moment:o}"):o} {moment.ToUnixTimeMilliseconds()}");
    probe.Note($"{date:o}", () => $"{ISOWeek.GetYear(date)} {ISOWeek.GetWeekOfYear(date)} {ISOWeek.GetYearEnd(date.Year):d}");
});
probe.Group("paths", 1500, () =>
{
    string a = probe.Text(5, "/", "/", "a", "bc", ".", "..", ".x"), b = probe.Text(4, "/", "a", "bc", ".", "..");
    probe.Note($"[{a}]", () => $"{Path.GetDirectoryName(a) ?? "null"}|{Path.GetFileNameWithoutExtension(a)}|{Path.GetExtension(a)}|{Path.ChangeExtension(a, "y")}");
    probe.Note($"[{a}] [{b}]", () => $"{Path.Combine(a, b)}|{Path.Join(a, b)}|{Path.GetFullPath(a, "/p/q")}|{Path.GetRelativePath("/r/" + a, "/r/" + b)}");
});
probe.Group("text elements", 300, () =>
{
    string text = probe.Text(6, "a", "\u0301", "\r\n", "\U0001F468", "\u200d", "\U0001F1EB", "\ufe0f", "\u1100\u1161", "\ud800");
    probe.Note($"{text.Length}", () => string.Join(",", StringInfo.ParseCombiningCharacters(text)));
});

DateTime Date() => new DateTime(1975, 1, 1).AddSeconds(probe.Below(1_800_000_000));

/// <summary>Draws inputs from a fixed sequence, and prints a digest of each group of results. With an argument, it draws more and prints them all.</summary>
class Probe(bool verbose)
{
    ulong state = 1, digest;

    public ulong Bits()
    {
        state = state * 6364136223846793005UL + 1442695040888963407UL;
        return (state ^ state >> 29) * 0xBF58476D1CE4E5B9UL;
    }

    public int Below(int limit) => (int)((Bits() >> 33) % (ulong)limit);

    public T Pick<T>(params T[] choices) => choices[Below(choices.Length)];

    public string Text(int most, params string[] pieces)
    {
        string text = "";
        for (int count = Below(most + 1); count > 0; count--) text += Pick(pieces);
        return text;
    }

    public void Note(string input, Func<object> compute)
    {
        string result;
        try { result = "" + compute(); }
        catch (Exception e) { result = e.GetType().Name + ": " + e.Message; }
        if (verbose) Console.WriteLine(input + " -> " + result);
        foreach (char c in result + "\n") digest = digest * 1099511628211UL + c;
    }

    public void Group(string name, int rounds, Action round)
    {
        (state, digest) = (1, 0);
        for (int i = 0; i < (verbose ? rounds : rounds / 6); i++) round();
        Console.WriteLine($"{name}: {digest:x16}");
    }
}
