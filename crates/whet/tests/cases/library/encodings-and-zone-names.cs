// Fallbacks, code pages, an encoding of the program's own, and the names of time zones.
using System.Text;

static void Try(Func<object> action)
{
    try { Console.WriteLine(action() is var result && result is byte[] bytes ? Convert.ToHexString(bytes) : result); }
    catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message}"); }
}

var marking = Encoding.GetEncoding("us-ascii", new EncoderReplacementFallback("<>"), new DecoderReplacementFallback("!"));
var strict = Encoding.GetEncoding(28591, EncoderFallback.ExceptionFallback, DecoderFallback.ExceptionFallback);
Try(() => marking.GetString([.. marking.GetBytes("aé😀z"), 200]));
Try(() => strict.GetBytes("é€"));
Try(() => strict.GetBytes("é😀"));
Try(() => Encoding.Latin1.GetBytes("Łódź – ‘ok’ Ａ€"));
Try(() => Encoding.GetEncoding("utf-8", new EncoderReplacementFallback(""), new DecoderReplacementFallback("#")).GetString([65, 0xE2, 0x82, 66, 0xFF]));
Try(() => new UnicodeEncoding(false, false, true).GetString([65, 0, 0, 0xDC]));
Try(() => Encoding.UTF8.EncoderFallback = EncoderFallback.ExceptionFallback);
Try(() => Encoding.GetEncoding(1252));
Encoding.RegisterProvider(CodePagesEncodingProvider.Instance);
foreach (int page in (int[])[437, 850, 866, 1250, 1251, 1252, 1254, 20866, 28592, 28605])
{
    var encoding = Encoding.GetEncoding(page);
    string upper = encoding.GetString([.. Enumerable.Range(128, 128).Select(code => (byte)code)]);
    Console.WriteLine($"{encoding.WebName} {encoding.EncodingName} {upper.Select((c, i) => c * i).Sum()} {encoding.GetBytes(upper).Sum(b => b)}");
}

var stream = new MemoryStream();
using (var writer = new StreamWriter(stream, new Shifted())) writer.Write("HAL");
Console.WriteLine($"{Encoding.ASCII.GetString(stream.ToArray())} {new StreamReader(new MemoryStream(stream.ToArray()), new Shifted()).ReadToEnd()}");
Encoding.UTF8.GetEncoder().Convert("aé€b", new byte[5], true, out int charsUsed, out int bytesUsed, out bool completed);
Console.WriteLine($"{charsUsed} {bytesUsed} {completed}");
Encoding.UTF8.GetDecoder().Convert("aé€b"u8, new char[2], true, out bytesUsed, out charsUsed, out completed);
Console.WriteLine($"{charsUsed} {bytesUsed} {completed}");

var narrow = new byte[4];
Console.WriteLine($"{Ascii.ToUpper("ab1é", narrow, out int written)} {narrow[1]} {written} {Ascii.EqualsIgnoreCase("Ab"u8, "aB")} {Ascii.Trim(" a ")}");
Console.WriteLine($"{System.Text.Unicode.Utf8.FromUtf16("a€€", narrow, out charsUsed, out bytesUsed)} {charsUsed} {bytesUsed}");
Console.WriteLine($"{DateTime.FromOADate(-1.25):s} {DateTime.FromOADate(45000.5):s} {new DateTime(1899, 12, 20, 6, 0, 0).ToOADate()}");

foreach (string id in (string[])["UTC", "Europe/Berlin", "America/New_York", "Asia/Tokyo", "Pacific Standard Time"])
{
    var zone = TimeZoneInfo.FindSystemTimeZoneById(id);
    Console.WriteLine($"{zone.Id}|{zone}|{zone.StandardName}|{zone.DaylightName}|{zone.SupportsDaylightSavingTime}|{zone.HasIanaId}");
}
Console.WriteLine(string.Join(' ', TimeZoneInfo.FindSystemTimeZoneById("Europe/Berlin").GetAmbiguousTimeOffsets(new DateTime(2023, 10, 29, 2, 30, 0))));
var ship = TimeZoneInfo.CreateCustomTimeZone("Ship", TimeSpan.FromMinutes(-90), "At sea", "Ship's time");
Console.WriteLine($"{ship} {TimeZoneInfo.ConvertTimeFromUtc(new DateTime(2024, 1, 1), ship):s}");

class Shifted : Encoding
{
    public override int GetMaxByteCount(int charCount) => charCount;
    public override int GetMaxCharCount(int byteCount) => byteCount;
    public override int GetByteCount(char[] chars, int index, int count) => count;
    public override int GetCharCount(byte[] bytes, int index, int count) => count;

    public override int GetBytes(char[] chars, int charIndex, int count, byte[] bytes, int byteIndex)
    {
        for (int i = 0; i < count; i++) bytes[byteIndex + i] = (byte)(chars[charIndex + i] + 1);
        return count;
    }

    public override int GetChars(byte[] bytes, int byteIndex, int count, char[] chars, int charIndex)
    {
        for (int i = 0; i < count; i++) chars[charIndex + i] = (char)(bytes[byteIndex + i] - 1);
        return count;
    }
}
