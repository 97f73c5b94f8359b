// Writes invoices with System.Text.Json, and reads them back as objects, as a document and as nodes.
// args: 60
using System.Text.Json;
using System.Text.Json.Nodes;

int rounds = int.Parse(args[0]);
var random = new Random(11);
var invoices = Enumerable.Range(0, 500).Select(id => new Invoice(
    id, $"customer \"{random.Next(900)}\"", new DateTime(2024, 1, 1).AddHours(random.Next(8000)), random.Next(2) == 0,
    [.. Enumerable.Range(0, 1 + random.Next(8)).Select(i => new Line($"part-{random.Next(5000)}", 1 + i, random.Next(100_000) / 100m, random.NextDouble()))],
    new() { ["region"] = "north", ["channel"] = id % 3 == 0 ? "web" : "shop" })).ToList();
var options = new JsonSerializerOptions { PropertyNamingPolicy = JsonNamingPolicy.CamelCase };

long length = 0, quantity = 0, paid = 0;
decimal total = 0;
for (int round = 0; round < rounds; round++)
{
    string text = JsonSerializer.Serialize(invoices, options);
    length += text.Length;
    total += JsonSerializer.Deserialize<List<Invoice>>(text, options).Sum(invoice => invoice.Lines.Sum(line => line.Price));

    using var document = JsonDocument.Parse(text);
    foreach (var invoice in document.RootElement.EnumerateArray())
        quantity += invoice.GetProperty("lines").EnumerateArray().Sum(line => line.GetProperty("quantity").GetInt32());

    var nodes = JsonNode.Parse(text).AsArray();
    foreach (var node in nodes) node["checked"] = (bool)node["paid"] && ++paid > 0;
    length += nodes.ToJsonString().Length;
}
Console.WriteLine($"length {length}, total {total}, quantity {quantity}, paid {paid}");

record Line(string Part, int Quantity, decimal Price, double Weight);
record Invoice(int Id, string Customer, DateTime Issued, bool Paid, List<Line> Lines, Dictionary<string, string> Tags);
