// Arguments and texts at the edges of what the library takes.
using System.Collections;
using System.Globalization;
using System.Runtime.CompilerServices;
using System.Text;
using System.Xml.Linq;

var invariant = CultureInfo.InvariantCulture;
Each(text => DateTime.Parse(text, invariant, DateTimeStyles.AdjustToUniversal).ToString("O"),
    "2024-03-", "3/5/2024/ 1:02", "3,/5/2024", "2024-03-05T1:02", "2024-03-05T01:02:3", "2024-03-05T01:02Z,", "2024 3 5 T 01 : 02 +01",
    "2024-03-05T01:02:03,5", "Tue Mar 5 01:02:03 2024", "March 5Z 2024", "March 2024 PM", "2015-06-21aPr8e");
Each(format => DateTime.TryParseExact("1", format, invariant, 0, out _), "x", "d", "ZZ");
Each(text => TimeSpan.Parse(text, new CultureInfo("fr-FR")), "2:1:51:01.5", "2:1:51:01,5", "2.1:51:01.5", "x 1 99999999999");
Each(text => Guid.Parse(text), "{0x1,0x2,0X3,{0x4, 0x5,0x6,0x7,0x8,0x9,0xa,0x0bb}}", "{0x1,0x2,0x3,{0x4,0x5}}", "{0x1,0x,0x3,{0x4,0x5,0x6,0x7,0x8,0x9,0xa,0xb}}");

Row(() => XElement.Parse("<a xmlns:p='n'><b xmlns='n'><c/></b></a>").Descendants().Last(),
    () => XDocument.Parse(" <a><b/></a>", LoadOptions.PreserveWhitespace),
    () => new XElement("a", "\ud83d").ToString(), () => new XDocument(" ", "text"));

var paris = TimeZoneInfo.FindSystemTimeZoneById("Europe/Paris");
Row(() => paris.GetUtcOffset(new DateTime(1850, 1, 1)), () => TimeZoneInfo.ConvertTime(DateTimeOffset.MaxValue, paris).Ticks,
    () => DateTimeOffset.FromFileTime(1L << 56).ToFileTime(), () => double.CosPi(1.25), () => double.SinPi(0.75));
Row(() => string.CompareOrdinal("", 7, null, 0, 3), () => new StringBuilder().Append("", 3, 0).Length,
    () => new StringBuilder().Insert(0, "abcd", 1 << 30), () => Enum.Format(typeof(DayOfWeek), 1L, "G"),
    () => Enum.IsDefined(typeof(DayOfWeek), 1.0), () => new BinaryReader(new MemoryStream([.. new byte[15], 1])).ReadDecimal(),
    () => new PriorityQueue<int, int>([(1, 2)]).Capacity, () => new Queue<int>([1]).EnsureCapacity(2));
Row(() => Encoding.UTF8.GetEncoder().GetByteCount(null, 0, 0, true), () => Encoding.UTF8.GetDecoder().GetChars([1], 0, 2, [], 0),
    () => Encoding.UTF8.GetDecoder().GetChars([1], 0, 1, [], 1));
Row(() => { Array.ConstrainedCopy(new byte[1], 0, new int[1], 0, 1); return 0; }, () => { new Queue().CopyTo(new int[1, 1], 0); return 0; },
    () => Path.TryJoin("a", "b", new char[3], out int length) + " " + length, () => Environment.CpuUsage.TotalTime >= TimeSpan.Zero);
long kept = 5;
Unsafe.SkipInit(out kept);
Console.WriteLine(kept);

var bounded = new StringBuilder(4, 6).Append("abcd");
Row(() => bounded.Append("efg"), () => bounded.Append('e', 3), () => bounded.Insert(0, "efg"), () => bounded.Append(1.25), () => bounded);
Row(() => typeof(DayOfWeek).GetInterfaces().Length, () => typeof(List<int>).GetInterfaces().Length);

var folder = Directory.CreateTempSubdirectory();
string At(string name) => Path.Join(folder.FullName, name);
foreach (string name in new[] { "new.txt", "old.txt", "backup" }) File.WriteAllText(At(name), name);
Row(() => new FileInfo(At("missing")).Replace(At("old.txt"), At("backup")), () => new FileInfo(At("old.txt")).Replace(At("old.txt"), null),
    () => File.ReadAllText(At("backup")), () => folder.GetFiles("*.").Single().Name, () => File.ReadAllText(At("backup"), null),
    () => { File.Move(At("backup"), folder.CreateSubdirectory("inner").FullName, overwrite: true); return 0; },
    () => File.ReadAllText(new FileInfo(At("new.txt")).Replace(At("old.txt"), At("backup")).FullName) + File.ReadAllText(At("backup")));
folder.Delete(recursive: true);

static void Each(Func<string, object> work, params string[] texts) => Row([.. texts.Select(text => (Func<object>)(() => work(text)))]);

static void Row(params Func<object>[] works) => Console.WriteLine(string.Join(" | ", works.Select(work =>
{
    try { return work().ToString(); }
    catch (Exception exception) { return $"{exception.GetType().Name} {(exception as ArgumentException)?.ParamName}".Trim(); }
})));
