// A context as .NET's source generator completes it.
using System.Text.Json;
using System.Text.Json.Serialization;
using Shop;

List<Book> books = [new("Emma", Cover.Soft, null)];
string json = JsonSerializer.Serialize(books, Shelf.Default.ListBook);
Console.WriteLine(json);
Console.WriteLine(JsonSerializer.Deserialize(json, Shelf.Default.Row)[0]);
Console.WriteLine(JsonSerializer.Serialize(books[0], typeof(Book), Shelf.Default));
Console.WriteLine(JsonSerializer.Serialize(books[0], new JsonSerializerOptions { TypeInfoResolver = Shelf.Default }));
Console.WriteLine(JsonSerializer.Serialize(books[0], new Shelf(new() { PropertyNamingPolicy = JsonNamingPolicy.KebabCaseUpper }).Book));
Console.WriteLine(JsonSerializer.Deserialize("""{"a":1}""", Shelf.Default.DictionaryStringInt32)["a"]);

namespace Shop
{
    enum Cover { Hard, Soft }

    record Book(string FullTitle, Cover Cover, int? Pages);

    [JsonSourceGenerationOptions(PropertyNamingPolicy = JsonKnownNamingPolicy.SnakeCaseLower, UseStringEnumConverter = true,
        DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull)]
    [JsonSerializable(typeof(List<Book>))]
    [JsonSerializable(typeof(Book[]), TypeInfoPropertyName = "Row")]
    [JsonSerializable(typeof(Dictionary<string, int>))]
    partial class Shelf : JsonSerializerContext;
}
