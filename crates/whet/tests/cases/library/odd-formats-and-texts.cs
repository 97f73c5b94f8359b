// Inputs on which fuzzing found the library to differ from .NET.
using System.Text.Json.Nodes;

var moment = new DateTime(2020, 1, 2, 3, 4, 5);
IFormattable[] times = [moment, DateOnly.FromDateTime(moment), TimeOnly.FromDateTime(moment), moment.TimeOfDay];
foreach (var format in new[] { "a%\\d", "%'a'", "hK", "hk", "yK", "yk", "h\0", "%\0", "h'\0'" })
    Console.WriteLine(string.Join(' ', times.Select(time => Try(() => time.ToString(format, null)))));
foreach (var format in new[] { "'a\0b'0", "0\\\0a", "'a\0;b'0;x", "0'a\0b'c0" })
    Console.WriteLine($"{Try(() => 12.ToString(format))} {Try(() => (-12).ToString(format))}");
foreach (var text in new[] { "23:4:40.5", "24:4:40.5", "24:4:40", "5\n", "\t5 " })
    Console.WriteLine($"{Try(() => TimeSpan.Parse(text))} {Try(() => TimeSpan.ParseExact(text, "c", null))}");

var node = JsonNode.Parse("""{ "fine": 1, "twice": { "a": 1, "a": 2 } }""");
Console.WriteLine($"{node["fine"]} {node.ToJsonString()} {Try(() => node["twice"]["a"])}");

static string Try(Func<object> work)
{
    try { return work().ToString().Replace('\0', '~'); }
    catch (Exception exception) { return exception.GetType().Name; }
}
