using System.Text.Json;
using System.Text.Json.Nodes;

static class Json
{
    record Order(
        int Id, string Name, decimal? Price, DateTime When, DayOfWeek Day,
        List<double> Items, Dictionary<string, Order> More);

    static readonly JsonDocumentOptions Lenient =
        new() { AllowTrailingCommas = true, CommentHandling = JsonCommentHandling.Skip };

    public static void Try(string text)
    {
        Report("document", () => JsonSerializer.Serialize(JsonDocument.Parse(text).RootElement));
        Report("node", () => JsonNode.Parse(text, documentOptions: Lenient)?.ToJsonString());
        Report("object", () =>
            JsonSerializer.Serialize(JsonSerializer.Deserialize<Order>(text, JsonSerializerOptions.Web)));
    }

    // An escape that is half of a surrogate pair is refused only when its string is read, and a number too large
    // for a double only when it is written.
    static void Report(string what, Func<object> work) =>
        Harness.Report(what, work, exception => exception is JsonException or InvalidOperationException
            || exception is ArgumentException && exception.Message.Contains("infinity"));
}
