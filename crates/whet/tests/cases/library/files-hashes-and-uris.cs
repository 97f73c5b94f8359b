// File errors, compression, keyed hashes, URIs, runes and exact time spans.
using System.IO.Compression;
using System.Security.Cryptography;
using System.Text;

string here = Directory.GetCurrentDirectory();
Directory.CreateDirectory("d/e");
File.WriteAllText("f", "x");
foreach (string name in new[] { "a.txt", "ab.txt", "a", "a.tx", "b.txt.bak" }) File.WriteAllText("d/" + name, name);
Do(() => File.ReadAllText("no"), () => File.ReadAllText("f/x"), () => File.ReadAllText("d"), () => File.ReadAllText("a\0"));
Do(() => File.Copy("f", "f"), () => File.Copy("f", "d"), () => File.Move("no", "g"), () => File.Move("f", "no/x"), () => File.Delete("d"), () => File.Delete("no/x"));
Do(() => Directory.Delete("d"), () => Directory.Delete("f"), () => Directory.CreateDirectory("f"), () => Directory.Move("d", "f"), () => Directory.GetFiles("f"));
Do(() => { using var held = File.OpenWrite("f"); File.OpenRead("f"); }, () => { using var log = new FileStream("f", FileMode.Append); log.Seek(0, SeekOrigin.Begin); });
Do(() => File.WriteAllText("/dev/full", "x"));
foreach (string pattern in new[] { "*.txt", "a?.txt", "a.*", "*.tx?", "?" }) Show(() => string.Join(" ", Directory.GetFiles("d", pattern).Order()));

using (var file = new FileStream("mixed", FileMode.Create))
{
    file.Write("0123456789"u8);
    file.Position = 2;
    file.ReadByte();
    file.Write("ab"u8);
    Show(() => $"{file.Position} {(char)file.ReadByte()} {file.Length}");
    file.SetLength(7);
}
Show(() => File.ReadAllText("mixed"));

byte[] data = Encoding.UTF8.GetBytes(string.Join(",", Enumerable.Range(0, 9000)));
foreach (var wrap in new Func<Stream, CompressionMode, Stream>[] { (s, m) => new GZipStream(s, m), (s, m) => new DeflateStream(s, m), (s, m) => new ZLibStream(s, m) })
{
    var packed = new MemoryStream();
    using (var writer = wrap(packed, CompressionMode.Compress))
    {
        writer.Write(data, 0, 100);
        writer.Flush();
        writer.Write(data, 100, data.Length - 100);
    }
    Show(() => packed.ToArray().Length < data.Length / 2 && Expand(wrap(new MemoryStream(packed.ToArray()), CompressionMode.Decompress)) == Encoding.UTF8.GetString(data));
}
// Two members, as `gzip` wrote them; then one with a wrong checksum, and something else.
const string Member = "1f8b08080000000000036800cb48cdc9c9070086a6103605000000";
foreach (string hex in new[] { Member + Member, Member[..^16] + "0000000005000000", "0102030405060708090A0B" })
{
    Show(() => Expand(new GZipStream(new MemoryStream(Convert.FromHexString(hex)), CompressionMode.Decompress)));
}

Show(() => Convert.ToHexString(HMACSHA256.HashData("key"u8, data)), () => Convert.ToHexString(new HMACSHA512(data).ComputeHash(data)), () => Convert.ToHexString(SHA384.HashData(data)));

foreach (string text in new[] { "", "a b", "/x/y", "HTTP://User:p@Ex.COM:80/a/../b c/%41%zz/\u00e9?q=a b#f", "mailto:a@b.c", "http://a:x", "http://[::1]:8", "foo:bar/baz", "http://a b/" })
{
    Show(() => new Uri(text) is var uri ? $"{uri}|{uri.AbsoluteUri}|{uri.Host}|{uri.Port}|{uri.LocalPath}|{uri.Query}|{string.Join(",", uri.Segments)}" : null);
}
foreach (string reference in new[] { "g", "./g/", "/g", "//g", "?y", "#s", "", "..", "../../../g", "g;x?y#s" }) Show(() => new Uri(new Uri("http://a/b/c/d;p?q"), reference));
Show(() => Uri.EscapeDataString("a b&\u00e9~*"), () => Uri.UnescapeDataString("%C3%A9%20%C3%2"), () => (System.Net.HttpStatusCode)302);

foreach (string hex in new[] { "", "41", "C3A941", "E282", "E241", "FF", "F09F9880" })
{
    Show(() => $"{Rune.DecodeFromUtf8(Convert.FromHexString(hex), out var rune, out int used)} {rune.Value:X} {used}");
}
foreach (var (text, format) in new[] { ("1:02:03.5", @"h\:mm\:ss\.FFF"), ("25:00", @"hh\:mm"), ("1.02:03:04", "c"), ("1.02:03:04", "g"), ("7d", @"d'd'") })
{
    Show(() => TimeSpan.TryParseExact(text, format, null, out var span) + " " + span);
}
Show(() => string.Format(null, CompositeFormat.Parse("{1}{0,3}"), 1, "b"), () => string.Format(null, CompositeFormat.Parse("{1}"), 1));
Show(() => DateTime.FromFileTimeUtc(DateTime.UnixEpoch.ToFileTimeUtc()).ToBinary(), () => long.BigMul(long.MinValue, 3));

static string Expand(Stream stream) => new StreamReader(stream).ReadToEnd();

void Do(params Action[] actions) => Show([.. actions.Select(action => (Func<object>)(() => { action(); return "done"; }))]);

void Show(params Func<object>[] computations)
{
    foreach (var compute in computations)
    {
        try { Console.WriteLine(compute()); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message.Replace(here, "~")); }
    }
}
