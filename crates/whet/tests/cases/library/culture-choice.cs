// The current culture belongs to the flow of execution; regions, calendars and comparisons belong to a culture.
using System.Globalization;

static void Show(string where) => Console.WriteLine($"{where}: [{CultureInfo.CurrentCulture}] {-1234.5:N1} {-7} {"i".ToUpper()}");

static void OnNewThread(string where)
{
    var thread = new Thread(() => Show(where));
    thread.Start();
    thread.Join();
}

static async Task InSwedish()
{
    CultureInfo.CurrentCulture = new("sv-SE");
    await Task.Yield();
    Show("after await");
}

Show("start");
CultureInfo.DefaultThreadCurrentCulture = CultureInfo.GetCultureInfo("tr-TR");
Show("default");
await InSwedish();
Show("caller");
CultureInfo.CurrentCulture = new("de-DE");
await Task.Run(() => Show("task"));
OnNewThread("thread");
CultureInfo.CurrentCulture.NumberFormat.NegativeSign = "~";
Show("changed");
Console.WriteLine(string.Create(CultureInfo.InvariantCulture, $"{-1.5} [{CultureInfo.CurrentUICulture}]"));

var swiss = new RegionInfo("de-CH");
Console.WriteLine($"{swiss} {swiss.EnglishName} {swiss.NativeName} {swiss.ISOCurrencySymbol} {new RegionInfo("us").IsMetric}");
Console.WriteLine($"{CultureInfo.CreateSpecificCulture("pt")} {new CultureInfo(1041).NativeName} {new CultureInfo("zh-TW").Parent}");

var calendar = CultureInfo.InvariantCulture.Calendar;
foreach (var rule in Enum.GetValues<CalendarWeekRule>())
{
    var days = Enumerable.Range(2015, 8).SelectMany(year => (DateTime[])[new(year, 1, 1), new(year, 1, 5), new(year, 12, 31)]);
    Console.WriteLine(string.Join(' ', days.Select(day => calendar.GetWeekOfYear(day, rule, DayOfWeek.Monday))));
}
Console.WriteLine($"{new ThaiBuddhistCalendar().GetYear(new(2024, 1, 1))} {calendar.ToFourDigitYear(49)} {calendar.IsLeapDay(2024, 2, 29)}");

string[] words = ["zebra", "öl", "file10", "Åsa", "file9", "file009", "oxe"];
Console.WriteLine(string.Join(' ', words.Order(StringComparer.Create(new("sv"), ignoreCase: true))));
Console.WriteLine(string.Join(' ', words.Order(StringComparer.Create(CultureInfo.InvariantCulture, CompareOptions.NumericOrdering))));
var compare = CompareInfo.GetCompareInfo("fr-FR");
Console.WriteLine($"{compare.IndexOf("un été, un ETE", "ete", 4, CompareOptions.IgnoreCase | CompareOptions.IgnoreNonSpace)} {compare.LastIndexOf("abcabc", 'b', 3)}");
