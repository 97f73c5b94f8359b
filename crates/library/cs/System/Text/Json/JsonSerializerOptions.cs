using System.Collections.Generic;
using System.Text.Encodings.Web;
using System.Text.Json.Serialization;
using Whet.Json;

namespace System.Text.Json;

public enum JsonSerializerDefaults { General, Web }

public sealed class JsonSerializerOptions
{
    readonly Dictionary<Type, JsonConverter> converters = [];
    Settings settings = new() { IndentSize = 2, IndentCharacter = ' ', NewLine = Environment.NewLine };

    struct Settings
    {
        public bool WriteIndented, AllowTrailingCommas, IncludeFields, IgnoreReadOnlyProperties, IgnoreReadOnlyFields, PropertyNameCaseInsensitive;
        public int IndentSize, MaxDepth;
        public char IndentCharacter;
        public string NewLine;
        public JavaScriptEncoder Encoder;
        public JsonNamingPolicy PropertyNamingPolicy, DictionaryKeyPolicy;
        public JsonIgnoreCondition DefaultIgnoreCondition;
        public JsonNumberHandling NumberHandling;
        public JsonCommentHandling ReadCommentHandling;
        public JsonUnmappedMemberHandling UnmappedMemberHandling;
    }

    public JsonSerializerOptions() { }

    public JsonSerializerOptions(JsonSerializerOptions options)
    {
        ArgumentNullException.ThrowIfNull(options);
        (settings, Converters) = (options.settings, [.. options.Converters]);
    }

    public JsonSerializerOptions(JsonSerializerDefaults defaults)
    {
        if (defaults != JsonSerializerDefaults.Web) return;
        (PropertyNameCaseInsensitive, PropertyNamingPolicy, NumberHandling) = (true, JsonNamingPolicy.CamelCase, JsonNumberHandling.AllowReadingFromString);
    }

    public static JsonSerializerOptions Default { get; } = new() { IsReadOnly = true };
    public static JsonSerializerOptions Web { get; } = new(JsonSerializerDefaults.Web) { IsReadOnly = true };

    public IList<JsonConverter> Converters { get; } = [];
    public bool IsReadOnly { get; private set; }
    public bool WriteIndented { get => settings.WriteIndented; set => Changing.WriteIndented = value; }
    public bool AllowTrailingCommas { get => settings.AllowTrailingCommas; set => Changing.AllowTrailingCommas = value; }
    public bool IncludeFields { get => settings.IncludeFields; set => Changing.IncludeFields = value; }
    public bool IgnoreReadOnlyProperties { get => settings.IgnoreReadOnlyProperties; set => Changing.IgnoreReadOnlyProperties = value; }
    public bool IgnoreReadOnlyFields { get => settings.IgnoreReadOnlyFields; set => Changing.IgnoreReadOnlyFields = value; }
    public bool PropertyNameCaseInsensitive { get => settings.PropertyNameCaseInsensitive; set => Changing.PropertyNameCaseInsensitive = value; }
    public int IndentSize { get => settings.IndentSize; set => Changing.IndentSize = value; }
    public int MaxDepth { get => settings.MaxDepth; set => Changing.MaxDepth = value; }
    public char IndentCharacter { get => settings.IndentCharacter; set => Changing.IndentCharacter = value; }
    public string NewLine { get => settings.NewLine; set => Changing.NewLine = value; }
    public JavaScriptEncoder Encoder { get => settings.Encoder; set => Changing.Encoder = value; }
    public JsonNamingPolicy PropertyNamingPolicy { get => settings.PropertyNamingPolicy; set => Changing.PropertyNamingPolicy = value; }
    public JsonNamingPolicy DictionaryKeyPolicy { get => settings.DictionaryKeyPolicy; set => Changing.DictionaryKeyPolicy = value; }
    public JsonIgnoreCondition DefaultIgnoreCondition { get => settings.DefaultIgnoreCondition; set => Changing.DefaultIgnoreCondition = value; }
    public JsonNumberHandling NumberHandling { get => settings.NumberHandling; set => Changing.NumberHandling = value; }
    public JsonCommentHandling ReadCommentHandling { get => settings.ReadCommentHandling; set => Changing.ReadCommentHandling = value; }
    public JsonUnmappedMemberHandling UnmappedMemberHandling { get => settings.UnmappedMemberHandling; set => Changing.UnmappedMemberHandling = value; }

    internal JsonReaderOptions ForReader => new() { AllowTrailingCommas = AllowTrailingCommas, CommentHandling = ReadCommentHandling, MaxDepth = MaxDepth };
    internal JsonWriterOptions ForWriter => new() { Indented = WriteIndented, IndentSize = IndentSize, IndentCharacter = IndentCharacter, NewLine = NewLine, Encoder = Encoder };

    ref Settings Changing
    {
        get
        {
            if (IsReadOnly) throw new InvalidOperationException("This JsonSerializerOptions instance is read-only or has already been used in serialization or deserialization.");
            return ref settings;
        }
    }

    public void MakeReadOnly() => IsReadOnly = true;

    public JsonConverter GetConverter(Type typeToConvert)
    {
        ArgumentNullException.ThrowIfNull(typeToConvert);
        lock (converters)
        {
            MakeReadOnly();
            return converters.TryGetValue(typeToConvert, out JsonConverter known) ? known : converters[typeToConvert] = Conversions.Choose(typeToConvert, this);
        }
    }
}
