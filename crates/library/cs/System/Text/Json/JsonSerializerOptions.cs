using System.Collections.Generic;
using System.Text.Encodings.Web;
using System.Text.Json.Serialization;
using System.Text.Json.Serialization.Metadata;
using Whet.Json;

namespace System.Text.Json;

public enum JsonSerializerDefaults { General, Web }

public sealed class JsonSerializerOptions
{
    readonly Dictionary<Type, JsonConverter> converters = [];
    List<IJsonTypeInfoResolver> resolvers = [];
    JsonConverter latest;
    Settings settings = new() { IndentSize = 2, IndentCharacter = ' ', NewLine = Environment.NewLine,
        AllowDuplicateProperties = true, DefaultBufferSize = 16384 };

    struct Settings
    {
        public bool WriteIndented, AllowTrailingCommas, IncludeFields, IgnoreReadOnlyProperties, IgnoreReadOnlyFields,
            PropertyNameCaseInsensitive;
        public int IndentSize, MaxDepth;
        public char IndentCharacter;
        public string NewLine;
        public JavaScriptEncoder Encoder;
        public JsonNamingPolicy PropertyNamingPolicy, DictionaryKeyPolicy;
        public JsonIgnoreCondition DefaultIgnoreCondition;
        public JsonNumberHandling NumberHandling;
        public JsonCommentHandling ReadCommentHandling;
        public JsonUnmappedMemberHandling UnmappedMemberHandling;
        public bool AllowDuplicateProperties;
        public bool AllowOutOfOrderMetadataProperties;
        public bool IgnoreNullValues;
        public bool RespectRequiredConstructorParameters;
        public int DefaultBufferSize;
        public JsonObjectCreationHandling PreferredObjectCreationHandling;
        public JsonUnknownTypeHandling UnknownTypeHandling;
        public ReferenceHandler ReferenceHandler;
    }

    public JsonSerializerOptions() { }

    public JsonSerializerOptions(JsonSerializerOptions options)
    {
        ArgumentNullException.ThrowIfNull(options);
        (settings, Converters, resolvers) = (options.settings, [.. options.Converters], [.. options.resolvers]);
    }

    public JsonSerializerOptions(JsonSerializerDefaults defaults)
    {
        if (defaults != JsonSerializerDefaults.Web) return;
        (PropertyNameCaseInsensitive, PropertyNamingPolicy, NumberHandling) = (true, JsonNamingPolicy.CamelCase,
            JsonNumberHandling.AllowReadingFromString);
    }

    public static JsonSerializerOptions Default { get; } = new() { IsReadOnly = true };
    public static JsonSerializerOptions Web { get; } = new(JsonSerializerDefaults.Web) { IsReadOnly = true };

    public IList<JsonConverter> Converters { get; } = [];
    public bool IsReadOnly { get; private set; }
    public bool WriteIndented { get => settings.WriteIndented; set => Changing.WriteIndented = value; }
    public bool AllowTrailingCommas { get =>
        settings.AllowTrailingCommas; set => Changing.AllowTrailingCommas = value; }
    public bool IncludeFields { get => settings.IncludeFields; set => Changing.IncludeFields = value; }
    public bool IgnoreReadOnlyProperties { get =>
        settings.IgnoreReadOnlyProperties; set => Changing.IgnoreReadOnlyProperties = value; }
    public bool IgnoreReadOnlyFields { get =>
        settings.IgnoreReadOnlyFields; set => Changing.IgnoreReadOnlyFields = value; }
    public bool PropertyNameCaseInsensitive { get =>
        settings.PropertyNameCaseInsensitive; set => Changing.PropertyNameCaseInsensitive = value; }
    public int IndentSize { get => settings.IndentSize; set => Changing.IndentSize = value; }
    public int MaxDepth { get => settings.MaxDepth; set => Changing.MaxDepth = value; }
    public char IndentCharacter { get => settings.IndentCharacter; set => Changing.IndentCharacter = value; }
    public string NewLine { get => settings.NewLine; set => Changing.NewLine = value; }
    public JavaScriptEncoder Encoder { get => settings.Encoder; set => Changing.Encoder = value; }
    public JsonNamingPolicy PropertyNamingPolicy { get =>
        settings.PropertyNamingPolicy; set => Changing.PropertyNamingPolicy = value; }
    public JsonNamingPolicy DictionaryKeyPolicy { get =>
        settings.DictionaryKeyPolicy; set => Changing.DictionaryKeyPolicy = value; }
    public JsonIgnoreCondition DefaultIgnoreCondition { get =>
        settings.DefaultIgnoreCondition; set => Changing.DefaultIgnoreCondition = value; }
    public JsonNumberHandling NumberHandling { get => settings.NumberHandling; set => Changing.NumberHandling = value; }
    public JsonCommentHandling ReadCommentHandling { get =>
        settings.ReadCommentHandling; set => Changing.ReadCommentHandling = value; }
    public JsonUnmappedMemberHandling UnmappedMemberHandling { get =>
        settings.UnmappedMemberHandling; set => Changing.UnmappedMemberHandling = value; }
    public bool AllowDuplicateProperties { get =>
        settings.AllowDuplicateProperties; set => Changing.AllowDuplicateProperties = value; }
    public bool AllowOutOfOrderMetadataProperties { get =>
        settings.AllowOutOfOrderMetadataProperties; set => Changing.AllowOutOfOrderMetadataProperties = value; }
    public bool IgnoreNullValues { get => settings.IgnoreNullValues; set => Changing.IgnoreNullValues = value; }
    public bool RespectRequiredConstructorParameters { get =>
        settings.RespectRequiredConstructorParameters; set => Changing.RespectRequiredConstructorParameters = value; }
    public int DefaultBufferSize { get => settings.DefaultBufferSize; set => Changing.DefaultBufferSize = value; }
    public JsonObjectCreationHandling PreferredObjectCreationHandling { get =>
        settings.PreferredObjectCreationHandling; set => Changing.PreferredObjectCreationHandling = value; }
    public JsonUnknownTypeHandling UnknownTypeHandling { get =>
        settings.UnknownTypeHandling; set => Changing.UnknownTypeHandling = value; }
    public ReferenceHandler ReferenceHandler { get =>
        settings.ReferenceHandler; set => Changing.ReferenceHandler = value; }
    public IList<IJsonTypeInfoResolver> TypeInfoResolverChain => resolvers;

    public IJsonTypeInfoResolver TypeInfoResolver
    {
        get => resolvers.Count > 1
            ? JsonTypeInfoResolver.Combine([.. resolvers]) : resolvers is [var only] ? only : null;
        set
        {
            _ = Changing;
            resolvers = value is null ? [] : [value];
        }
    }

    internal bool NamesEnums => resolvers.Exists(resolver => resolver is JsonSerializerContext { NamesEnums: true });
    internal JsonReaderOptions ForReader =>
        new() { AllowTrailingCommas = AllowTrailingCommas, CommentHandling = ReadCommentHandling, MaxDepth = MaxDepth };
    internal JsonWriterOptions ForWriter =>
        new() { Indented = WriteIndented, IndentSize = IndentSize, IndentCharacter = IndentCharacter, NewLine = NewLine,
            Encoder = Encoder,
        MaxDepth = MaxDepth > 1000 ? MaxDepth : 0 };

    ref Settings Changing
    {
        get
        {
            if (IsReadOnly)
                throw new InvalidOperationException(
                    "This JsonSerializerOptions instance is read-only or has already been used in serialization or "
                        + "deserialization.");
            return ref settings;
        }
    }

    public void MakeReadOnly() => IsReadOnly = true;
    public void MakeReadOnly(bool populateMissingResolver) => MakeReadOnly();

    public JsonConverter GetConverter(Type typeToConvert) =>
        Generics.Of(typeToConvert
            ?? throw new ArgumentNullException(nameof(typeToConvert))).Converter(ConverterFor(typeToConvert));

    public JsonTypeInfo GetTypeInfo(Type type) =>
        Resolved(type ?? throw new ArgumentNullException(nameof(type))) ?? Generics.Of(type).TypeInfo(type, this);
    public bool TryGetTypeInfo(Type type, out JsonTypeInfo typeInfo) => (typeInfo = GetTypeInfo(type)) is not null;

    /// <summary>The contract of an object, which need not be a JsonTypeInfo&lt;T&gt;.</summary>
    internal JsonTypeInfo Resolve(Type type) => Resolved(type) ?? new(type, this);

    internal JsonConverter ConverterFor(Type type)
    {
        if (latest is { } guess && guess.Type == type) return guess;
        lock (converters)
        {
            MakeReadOnly();
            if (!converters.TryGetValue(type, out JsonConverter known))
                known = converters[type] = Conversions.Choose(type, this);
            return known.Type == type ? latest = known : known;
        }
    }

    JsonTypeInfo Resolved(Type type)
    {
        foreach (IJsonTypeInfoResolver resolver in resolvers)
        {
            if (resolver.GetTypeInfo(type, this) is { } contract) return contract;
        }
        return null;
    }
}
