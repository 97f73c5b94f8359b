using System.Reflection;
using System.Text.Json.Serialization.Metadata;
using Whet.Json;

namespace System.Text.Json.Serialization;

/// <summary>
/// The compiler gives each derived class its constructors and properties. The contracts come from reflection.
/// </summary>
public abstract class JsonSerializerContext : IJsonTypeInfoResolver
{
    protected JsonSerializerContext(JsonSerializerOptions options)
    {
        var declared = GetType().GetCustomAttribute<JsonSourceGenerationOptionsAttribute>(false) ?? new();
        (Options, NamesEnums) = (options ?? declared.Options, declared.UseStringEnumConverter);
        Options.TypeInfoResolver = this;
        Options.MakeReadOnly();
    }

    public JsonSerializerOptions Options { get; }

    /// <summary>Unlike its other settings, this holds under any options.</summary>
    internal bool NamesEnums { get; }

    public virtual JsonTypeInfo GetTypeInfo(Type type) => Options.GetTypeInfo(type);

    JsonTypeInfo IJsonTypeInfoResolver.GetTypeInfo(Type type, JsonSerializerOptions options) =>
        Generics.Of(type).TypeInfo(type, options);

    protected JsonTypeInfo<T> TypeInfoOf<T>() => (JsonTypeInfo<T>)GetTypeInfo(typeof(T));
}

[Flags]
public enum JsonSourceGenerationMode { Default, Metadata, Serialization }

public enum JsonKnownNamingPolicy { Unspecified, CamelCase, SnakeCaseLower, SnakeCaseUpper, KebabCaseLower,
    KebabCaseUpper }

public enum JsonKnownReferenceHandler { Unspecified, Preserve, IgnoreCycles }

[AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
public sealed class JsonSerializableAttribute(Type type) : JsonAttribute
{
    public string TypeInfoPropertyName { get; set; }
    public JsonSourceGenerationMode GenerationMode { get; set; }

    internal Type Type => type;
}

[AttributeUsage(AttributeTargets.Class)]
public sealed class JsonSourceGenerationOptionsAttribute(JsonSerializerDefaults defaults) : JsonAttribute
{
    internal readonly JsonSerializerOptions Options = new(defaults);

    public JsonSourceGenerationOptionsAttribute() : this(JsonSerializerDefaults.General) { }

    public bool AllowDuplicateProperties { get =>
        Options.AllowDuplicateProperties; set => Options.AllowDuplicateProperties = value; }
    public bool AllowOutOfOrderMetadataProperties { get =>
        Options.AllowOutOfOrderMetadataProperties; set => Options.AllowOutOfOrderMetadataProperties = value; }
    public bool AllowTrailingCommas { get => Options.AllowTrailingCommas; set => Options.AllowTrailingCommas = value; }
    public int DefaultBufferSize { get => Options.DefaultBufferSize; set => Options.DefaultBufferSize = value; }
    public JsonIgnoreCondition DefaultIgnoreCondition { get =>
        Options.DefaultIgnoreCondition; set => Options.DefaultIgnoreCondition = value; }
    public bool IgnoreReadOnlyFields { get =>
        Options.IgnoreReadOnlyFields; set => Options.IgnoreReadOnlyFields = value; }
    public bool IgnoreReadOnlyProperties { get =>
        Options.IgnoreReadOnlyProperties; set => Options.IgnoreReadOnlyProperties = value; }
    public bool IncludeFields { get => Options.IncludeFields; set => Options.IncludeFields = value; }
    public char IndentCharacter { get => Options.IndentCharacter; set => Options.IndentCharacter = value; }
    public int IndentSize { get => Options.IndentSize; set => Options.IndentSize = value; }
    public int MaxDepth { get => Options.MaxDepth; set => Options.MaxDepth = value; }
    public string NewLine { get => Options.NewLine; set => Options.NewLine = value; }
    public JsonNumberHandling NumberHandling { get => Options.NumberHandling; set => Options.NumberHandling = value; }
    public JsonObjectCreationHandling PreferredObjectCreationHandling { get =>
        Options.PreferredObjectCreationHandling; set => Options.PreferredObjectCreationHandling = value; }
    public bool PropertyNameCaseInsensitive { get =>
        Options.PropertyNameCaseInsensitive; set => Options.PropertyNameCaseInsensitive = value; }
    public JsonCommentHandling ReadCommentHandling { get =>
        Options.ReadCommentHandling; set => Options.ReadCommentHandling = value; }
    public bool RespectRequiredConstructorParameters { get =>
        Options.RespectRequiredConstructorParameters; set => Options.RespectRequiredConstructorParameters = value; }
    public JsonUnknownTypeHandling UnknownTypeHandling { get =>
        Options.UnknownTypeHandling; set => Options.UnknownTypeHandling = value; }
    public JsonUnmappedMemberHandling UnmappedMemberHandling { get =>
        Options.UnmappedMemberHandling; set => Options.UnmappedMemberHandling = value; }
    public bool WriteIndented { get => Options.WriteIndented; set => Options.WriteIndented = value; }
    public JsonSourceGenerationMode GenerationMode { get; set; }
    public JsonKnownNamingPolicy PropertyNamingPolicy { get; set =>
        Options.PropertyNamingPolicy = Policy(field = value); }
    public JsonKnownNamingPolicy DictionaryKeyPolicy { get; set =>
        Options.DictionaryKeyPolicy = Policy(field = value); }

    public JsonKnownReferenceHandler ReferenceHandler
    {
        get;
        set => Options.ReferenceHandler = (field = value) == default ? null
            : value == JsonKnownReferenceHandler.Preserve
                ? Serialization.ReferenceHandler.Preserve : Serialization.ReferenceHandler.IgnoreCycles;
    }

    public bool UseStringEnumConverter { get; set; }

    public Type[] Converters
    {
        get;
        set
        {
            foreach (Type type in (field = value) ?? []) Options.Converters.Add(Conversions.Instance(type));
        }
    }

    static JsonNamingPolicy Policy(JsonKnownNamingPolicy known) => ((JsonNamingPolicy[])
    [
        null, JsonNamingPolicy.CamelCase, JsonNamingPolicy.SnakeCaseLower, JsonNamingPolicy.SnakeCaseUpper,
            JsonNamingPolicy.KebabCaseLower,
        JsonNamingPolicy.KebabCaseUpper,
    ])[(int)known];
}
