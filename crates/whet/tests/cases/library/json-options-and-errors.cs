using System.Text.Encodings.Web;
using System.Text.Json;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;

static void Try(Func<object> f)
{
    try { Console.WriteLine(f()); } catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}

var zoo = new Zoo
{
    Name = "Zoö <1>", Animals = [new Dog("Rex", true), new Cat("Tom") { Lives = 7 }, null], Opened = new(2020, 5, 6, 7, 8, 9, 120, DateTimeKind.Utc),
    Visits = new Dictionary<DayOfWeek, int[]> { [DayOfWeek.Monday] = [1, 2] }, Tags = ["a", "b"], Gate = new(3, 4), Extra = new { N = 1.5, L = Enumerable.Range(1, 2).Select(n => n * n) },
};
string json = JsonSerializer.Serialize(zoo);
Console.WriteLine(json);
Console.WriteLine(JsonSerializer.Serialize(JsonSerializer.Deserialize<Zoo>(json)) == json);
var snake = new JsonSerializerOptions
{
    PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower, Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping, WriteIndented = true, IndentSize = 1,
    DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingDefault, IncludeFields = true, AllowTrailingCommas = true, ReadCommentHandling = JsonCommentHandling.Skip,
};
Console.WriteLine(JsonSerializer.Serialize(zoo, snake));
Console.WriteLine(JsonSerializer.Deserialize<Settings>("""{ /* a */ "max_io_size": 5, "mode": "Read, Write", } // b""", snake));
Try(() => snake.WriteIndented = false);
foreach (string name in new[] { "URLValue", "IOs", "X", "Base64Text", "already_snake", "ID" })
    Console.WriteLine($"{JsonNamingPolicy.CamelCase.ConvertName(name)} {JsonNamingPolicy.KebabCaseUpper.ConvertName(name)}");
Console.WriteLine(JsonSerializer.Serialize(new object[] { (1, "x"), KeyValuePair.Create(1, 'c'), TimeSpan.FromMinutes(90.5), new DateOnly(2001, 2, 3), Guid.Empty, 1e-7, 10m / 4, "😀\u0001", new Stack<int>([1, 2]) }));
Console.WriteLine(JsonSerializer.Deserialize<KeyValuePair<string, DateTimeOffset>>("""{"Key":"k","Value":"2020-01-02T03:04:05+01:00"}""").Value.UtcDateTime.ToString("O"));

foreach (string text in new[]
{
    "{}", """{"Name":1}""", """{"Name":"n","Tags":["a",2]}""", """{"Name":"n","Animals":[{"$type":"fox"}]}""", """{"Name":"n","Gate":"1"}""",
    """{"Name":"n","Visits":{"Monday":[1,{}]}}""", "{\"Name\":\"n\",\n \"Tags\":[\"a\",]}", """{"Name" "n"}""", """{"Name":"n""", """{"Name":"n","Opened":"today"}""",
    """{"Name":"n","Size":01}""", """{"Name":"n","Size":"x"}""", "[]", "nul",
})
    Try(() => JsonSerializer.Deserialize<Zoo>(text));
Try(() => JsonDocument.Parse(new string('[', 65)));
Try(() => JsonNode.Parse("[1, {\"a b\": [true]}]")[1]["a b"][0].GetPath());
Try(() => JsonNode.Parse("1.5").GetValue<int>());

foreach (string time in "T13:05:09.1234567891Z T13:05:09.12345678901234567Z T13:05+01 T13:05:09+0100 T13:05:09.Z T13:05:09. T13 Z".Split())
    Try(() => JsonSerializer.Deserialize<DateTimeOffset>($"\"2024-02-29{time}\"").ToString("O"));
foreach (string sample in new[] { """{"2024-02-29T13:05+01:00":1}""", """{"2024-02-29":-0}""" })
    Try(() => JsonSerializer.Serialize(JsonSerializer.Deserialize<Dictionary<DateTimeOffset, uint>>(sample)));
Try(() => JsonSerializer.Deserialize<Guid>($"\" {Guid.Empty}\""));
foreach (string sample in new[] { """ "\ud83d\ude00" """, """ "\ud83d" """, """ "\ude00x" """, "\"\ud83d\"" })
{
    Try(() => JsonNode.Parse(sample).ToJsonString());
    Try(() => JsonSerializer.Deserialize<string>(sample).Length);
    Try(() => JsonSerializer.Serialize(JsonElement.Parse(sample)));
}
Try(() => JsonSerializer.Deserialize<Zoo>("""{"$type":"x"}""", new JsonSerializerOptions { ReferenceHandler = ReferenceHandler.Preserve }));
Try(() => JsonSerializer.Deserialize<JsonNode>("""{"a"/**/:1}""", new JsonSerializerOptions { ReadCommentHandling = JsonCommentHandling.Skip }));
var raw = new MemoryStream();
using (var indenting = new Utf8JsonWriter(raw, new() { Indented = true }))
{
    indenting.WriteStartArray();
    indenting.WriteRawValue("1");
    indenting.WriteRawValue("2");
    indenting.WriteEndArray();
}
Console.WriteLine(System.Text.Encoding.UTF8.GetString(raw.ToArray()));

[JsonDerivedType(typeof(Dog), "dog"), JsonDerivedType(typeof(Cat), 2)]
abstract record Animal(string Name);
record Dog(string Name, bool Barks) : Animal(Name);
record Cat(string Name) : Animal(Name) { [JsonPropertyOrder(-1)] public int Lives { get; init; } }
[Flags, JsonConverter(typeof(JsonStringEnumConverter))] enum Mode { Read = 1, Write = 2 }
record Settings(int MaxIOSize, Mode Mode, string Label = "none", long? Limit = 9);
[JsonConverter(typeof(SpotConverter))] record struct Spot(int X, int Y);

class SpotConverter : JsonConverter<Spot>
{
    public override Spot Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
        reader.GetString().Split(',') is [var x, var y] ? new(int.Parse(x), int.Parse(y)) : throw new JsonException();
    public override void Write(Utf8JsonWriter writer, Spot value, JsonSerializerOptions options) => writer.WriteStringValue($"{value.X},{value.Y}");
}

class Zoo
{
    public required string Name { get; set; }
    public IReadOnlyList<Animal> Animals { get; set; }
    public DateTime Opened { get; set; }
    public IDictionary<DayOfWeek, int[]> Visits { get; set; }
    public HashSet<string> Tags { get; set; }
    public Spot? Gate { get; set; }
    public int? Size { get; set; }
    public object Extra { get; set; }
    [JsonInclude] internal int Hidden { get; private set; } = 4;
    public double Field = 0.5;
}
