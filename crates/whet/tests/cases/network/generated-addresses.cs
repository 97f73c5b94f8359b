// URIs and Internet addresses drawn from a fixed sequence. Prints a digest of the results, or with any argument, more
// of them one by one.
using System.Net;

bool verbose = args.Length > 0;
var random = new Random(7);
int rounds = verbose ? 3000 : 500;

string[] schemes = ["http://", "http://", "HTTPS://", "ws://", "ftp://", "git+ssh://", "mailto:", "urn:", "http:", ""];
string[] users = ["", "", "", "", "me@", "a:b%40c@", "é f@"];
string[] hosts =
[
    "example.test", "EXAMPLE.test.", "localhost", "a_b", "bücher.test", "ÉCOLE.test", "例え.テスト", "xn--bcher-kva.test", "127.0.0.1", "127.1", "0x7f.0.0.01",
    "2130706433", "1.2.3.256", "[::1]", "[0:0:0:0:0:FFFF:102:304]", "[2001:0DB8:0:0:1:0:0:1]", "[fe80::1%4]", "[::g]", "a..b", "a b", "-a.test", "",
];
string[] ports = ["", "", "", "", ":80", ":443", ":08080", ":", ":65536", ":x"];
string[] pieces = ["/", "/", "/", "a", "Bc", ".", "..", " ", "%20", "%41", "%2F", "%2e", "%c3%a9", "é", "😀", "\\", "?", "=", "&", "+", ":", "@", "[", "{", "\"", "~", ";"];

Section("absolute", () => Pick(schemes) + Pick(users) + Pick(hosts) + Pick(ports) + Pick(["/", "/", "?", "#"]) + Tail(), text =>
{
    var uri = new Uri(text);
    return string.Join(" | ", uri.AbsoluteUri, uri, uri.UserInfo, uri.Authority, uri.IdnHost, uri.HostNameType, uri.Port, uri.IsLoopback,
        uri.AbsolutePath, uri.Query, uri.Fragment, uri.LocalPath, uri.Segments.Length, uri.GetLeftPart(UriPartial.Authority));
});
Section("file", () => Pick(["/a/", "c:\\", "\\\\Host\\", "file:///a/", "file:///c:/", "file://host/"]) + Tail().Replace("%", "").Replace('\\', '/'), text =>
{
    var uri = new Uri(text);
    return string.Join(" | ", uri.AbsoluteUri, uri, uri.AbsolutePath, uri.LocalPath, uri.IsUnc);
});
Section("kind", () => Pick(schemes) + Pick(["a.test/", "//a.test/", "/", "a b/"]) + Tail().Replace("é", "").Replace("😀", ""), text =>
    $"{new Uri(text, UriKind.RelativeOrAbsolute).IsAbsoluteUri} {Uri.TryCreate(text, UriKind.Relative, out _)}");
Section("well formed", () => Pick(["http://a.test/", "/", "a"]) + Pick(pieces).Replace("😀", "") + "z", text => Uri.IsWellFormedUriString(text, UriKind.RelativeOrAbsolute));
Section("resolved", Tail, text =>
{
    Uri start = new("http://me@a.test:81/b/c/d;p?q#f"), end = new(start, text);
    return $"{end.AbsoluteUri} {start.MakeRelativeUri(end)} {start.IsBaseOf(end)} {start == end}";
});
Section("built", Tail, text => new UriBuilder("HTTPS", Pick(["a.test", "::1"]), random.Next(-1, 2), text) { Query = text, UserName = Pick(["", "a/b@"]) }.ToString());
Section("host", () => Pick(hosts), text => Uri.CheckHostName(text));
Section("escaped", Tail, text => $"{Uri.EscapeDataString(text)} {Uri.UnescapeDataString(text)}");

string[] parts = ["0", "0", "1", "00", "255", "256", "017", "08", "0x1F", "65536", "4294967295", ""];
string[] groups = ["0", "0", "0", "0", "1", "FFFF", "ffff", "5efe", "0db8", "fe80", "102", ""];
Section("IPv4", () => Join('.', parts, random.Next(1, 6)), text => IPEndPoint.Parse(text + Pick(["", ":80", ":"])));
Section("IPv6", () => Join(':', groups, random.Next(3, 9)) + Pick(["", "", "", "::", "::1", ":1.2.3.4", "%3"]), text =>
{
    IPAddress address = IPAddress.Parse(Pick([text, text, $"[{text}]:80"]));
    var network = new IPNetwork(address, random.Next(129));
    return $"{address} {address.IsIPv6LinkLocal} {address.IsIPv4MappedToIPv6} {address.MapToIPv4()} {network} {network.Contains(IPAddress.IPv6Loopback)}";
});

string Pick(string[] choices) => choices[random.Next(choices.Length)];
string Join(char separator, string[] choices, int count) => string.Join(separator, Enumerable.Range(0, count).Select(_ => Pick(choices)));
string Tail() => string.Concat(Enumerable.Range(0, random.Next(7)).Select(_ => Pick(pieces))) + Pick(["z", "z/", "z/.", "z/.."]);

void Section(string name, Func<string> draw, Func<string, object> use)
{
    ulong digest = 0;
    foreach (string input in Enumerable.Range(0, rounds).Select(_ => draw()).Distinct().ToList())
    {
        string result;
        try { result = $"{use(input)}"; }
        catch (FormatException e) { result = e.Message; }
        if (verbose) Console.WriteLine($"{name} {input} => {result}");
        foreach (char c in result) digest = digest * 31 + c;
    }
    Console.WriteLine($"{name} {digest:x}");
}
