// The serialiser's options, references, contracts and streams; and the reader and writer in pieces.
using System.Buffers;
using System.Collections.Immutable;
using System.Text;
using System.Text.Encodings.Web;
using System.Text.Json;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;
using System.Text.Json.Serialization.Metadata;
using System.Text.Unicode;

static void Try(Func<object> action)
{
    try { Console.WriteLine(action() ?? "null"); }
    catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message}"); }
}

static void Again<T>(string json, JsonSerializerOptions options = null) =>
    Try(() => JsonSerializer.Serialize(JsonSerializer.Deserialize<T>(json, options), options));

var boss = new Employee { Name = "Ada" };
boss.Staff.Add(new() { Name = "Bob", Boss = boss });
JsonSerializerOptions preserve = new() { ReferenceHandler = ReferenceHandler.Preserve };
string linked = JsonSerializer.Serialize(boss, preserve);
Again<Employee>(linked, preserve);
Again<Employee>("""{"$ref":"9"}""", preserve);
Try(() => JsonSerializer.Serialize(boss, new JsonSerializerOptions { ReferenceHandler = ReferenceHandler.IgnoreCycles }));
Try(() => JsonSerializer.Serialize(boss, new JsonSerializerOptions { MaxDepth = 5 }));
Try(() => JsonSerializer.Serialize(new { Inner = new { Kind = typeof(int) } }));

Again<Settings>("""{"Port":"80","Tags":["b"],"more":{"a":[1]},"Secret":1,"Link":"https://x.org/a b","Version":"1.2"}""");
Again<Settings>("""{"Tags":[]}""");
Again<Settings>("""{"Port":1,"Port":2}""", new() { AllowDuplicateProperties = false });
Again<Frozen>("""{"List":[1,2],"Map":{"2":"b"},"Queue":[3,4],"Bytes":"AQI="}""");
Again<Frozen>("""{"List":[1]}""", new() { RespectRequiredConstructorParameters = true });
Again<Frozen>("""{"list":[1,"2"],"map":{"x":""}}""", JsonSerializerOptions.Web);

Again<Shape>("""{"$type":"circle","Radius":2}""");
Again<Shape>("""{"Radius":2,"$type":"circle"}""", new() { AllowOutOfOrderMetadataProperties = true });
Again<Shape>("""{"Radius":2}""");
Again<Shape>("""{"$type":"blob"}""");
Again<IDisposable>("{}");
Try(() => JsonSerializer.Serialize<object>(new Circle(1)));
Try(() => JsonSerializer.Serialize(new[] { 1, 2 }.Select(n => n * n)));

var resolver = new DefaultJsonTypeInfoResolver().WithAddedModifier(contract =>
{
    foreach (var property in contract.Properties)
    {
        property.Name = property.Name.ToUpperInvariant();
        property.ShouldSerialize = (_, value) => value is string;
    }
});
Try(() => JsonSerializer.Serialize(boss, new JsonSerializerOptions { TypeInfoResolver = resolver }));
Try(() => JsonSerializer.Serialize("é я<", new JsonSerializerOptions { Encoder = JavaScriptEncoder.Create(UnicodeRanges.BasicLatin, UnicodeRanges.Cyrillic) }));
Again<Dictionary<Circle, int>>("""{"r3":1}""", new() { Converters = { new CircleConverter() } });
Again<Circle[]>("[4]", new() { Converters = { new CircleConverter() } });

var stream = new MemoryStream();
await JsonSerializer.SerializeAsync(stream, Enumerable.Range(0, 2000).Select(n => new Circle(n)));
stream.Position = 0;
int sum = 0;
await foreach (var circle in JsonSerializer.DeserializeAsyncEnumerable<Circle>(stream)) sum += circle.Radius;
await foreach (int n in JsonSerializer.DeserializeAsyncEnumerable<int>(new MemoryStream("1 2\n3"u8.ToArray()), topLevelValues: true)) sum += n;
Console.WriteLine(sum);

byte[] text = """{"a": /*x*/ [12.5, true, // y""".Select(c => (byte)c).Concat("\n \"s\\n\"]}"u8.ToArray()).ToArray();
var state = new JsonReaderState(new() { CommentHandling = JsonCommentHandling.Allow });
for (int start = 0, end = 1; end <= text.Length; end++)
{
    var reader = new Utf8JsonReader(text.AsSpan(start..end), end == text.Length, state);
    while (reader.Read()) Console.Write($"{reader.TokenType}({Encoding.UTF8.GetString(reader.ValueSpan)}) ");
    (start, state) = (start + (int)reader.BytesConsumed, reader.CurrentState);
}
Console.WriteLine();

var sink = new ArrayBufferWriter<byte>();
using (var writer = new Utf8JsonWriter(sink, new() { Indented = true }))
{
    writer.WriteStartObject();
    writer.WriteCommentValue("first");
    writer.WriteNumber("n"u8, 1);
    writer.WriteCommentValue("second");
    writer.WriteString(JsonEncodedText.Encode("a&b"), "c"u8);
    writer.WriteEndObject();
}
Console.WriteLine(Encoding.UTF8.GetString(sink.WrittenSpan));
var node = JsonNode.Parse("""{"a" : 1, "b": 2}""").AsObject();
node.SetAt(0, "z", node["b"].GetValue<int>() + 1);
Console.WriteLine($"{node.ToJsonString()} {JsonElement.Parse("""{"a" : 1}"""u8).EnumerateObject().First()}");

class Employee
{
    public string Name { get; set; }
    public Employee Boss { get; set; }
    public List<Employee> Staff { get; set; } = [];
}

class Settings : IJsonOnDeserialized
{
    [JsonNumberHandling(JsonNumberHandling.AllowReadingFromString | JsonNumberHandling.WriteAsString)]
    public required int Port { get; set; }

    [JsonObjectCreationHandling(JsonObjectCreationHandling.Populate)]
    public List<string> Tags { get; } = ["a"];

    [JsonExtensionData] public Dictionary<string, JsonElement> Rest { get; set; }
    [JsonIgnore] public int Secret { get; set; }
    public Uri Link { get; set; }
    public Version Version { get; set; }

    public void OnDeserialized() => Tags.Add("done");
}

record Frozen(ImmutableArray<int> List, ImmutableSortedDictionary<int, string> Map, Queue<int> Queue = null, Memory<byte> Bytes = default);

[JsonDerivedType(typeof(Circle), "circle")]
abstract record Shape;

record Circle(int Radius) : Shape;

class CircleConverter : JsonConverter<Circle>
{
    public override Circle Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
        new(((JsonConverter<int>)options.GetConverter(typeof(int))).Read(ref reader, typeof(int), options));

    public override void Write(Utf8JsonWriter writer, Circle value, JsonSerializerOptions options) => writer.WriteNumberValue(value.Radius);
    public override Circle ReadAsPropertyName(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) => new(reader.GetString()[1] - '0');
    public override void WriteAsPropertyName(Utf8JsonWriter writer, Circle value, JsonSerializerOptions options) => writer.WritePropertyName("r" + value.Radius);
}
