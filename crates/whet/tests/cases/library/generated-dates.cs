// Formats, parses and moves generated dates and time spans.
using System.Globalization;

var probe = new Probe(args.Length > 0);

probe.Group("calendar", 1000, () =>
{
    var (date, months, days) = (Date(), probe.Below(400) - 200, (probe.Below(2_000_000) - 1_000_000) / 1000.0);
    probe.Note($"{date.Ticks} {months} {days}", () => $"{date:o} {date.DayOfYear} {date.DayOfWeek} {date.AddMonths(months):s} {date.AddDays(days).Ticks}");
});
probe.Group("date formats", 1500, () =>
{
    var date = Date();
    string format = probe.Pick(Standard(), probe.Text(6, "y", "yyyy", "M", "MMM", "d", "ddd", "H", "h", "m", "s", "f", ".FF", "t", "g", "/", ":", " ", "'at'", "\\d", "%d"));
    probe.Note($"{date.Ticks} {format}", () => date.ToString(format));
});
probe.Group("date parsing", 1000, () =>
{
    string format = probe.Pick("d", "D", "f", "F", "g", "G", "o", "r", "s", "u", "Y", "yyyy-MM-dd", "M/d/yy h:mm tt", "d MMM yyyy", "MMMM d, yyyy", "yyyy/M/d H:mm:ss.fff", "dd.MM.yyyy");
    string text = Date().ToString(format);
    probe.Note($"{text}", () => DateTime.Parse(text, null, DateTimeStyles.AdjustToUniversal).Ticks);
    probe.Note($"{text} {format}", () => DateTime.ParseExact(text, format, null, DateTimeStyles.AdjustToUniversal).Ticks);
});
probe.Group("span formats", 1000, () =>
{
    var span = new TimeSpan(((long)probe.Bits() >> probe.Below(64)) / 1000 * probe.Pick(1, 1000));
    string format = probe.Pick("", "c", "g", "G", probe.Text(4, "d", "hh", "m", "ss", "f", "FFF", "\\:", "' '", "%h"));
    probe.Note($"{span.Ticks} {format}", () => span.ToString(format) + " " + span.TotalHours + " " + span / 3);
});
probe.Group("span parsing", 1500, () =>
{
    string text = probe.Pick("", "-", " ") + probe.Below(30);
    for (int parts = probe.Below(5); parts > 0; parts--) text += probe.Pick(":", ":", ".") + probe.Pick("0", "05", "23", "59", "60", "123");
    probe.Note(text, () => TimeSpan.Parse(text));
});

DateTime Date() => new((long)(probe.Bits() % 3_000_000_000_000_000_000) / 1000 * probe.Pick(1000, 1000, 999) + 40_000_000_000_000_000);

string Standard() => probe.Pick("d", "D", "f", "F", "g", "G", "m", "o", "r", "s", "t", "T", "u", "y", "x");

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
