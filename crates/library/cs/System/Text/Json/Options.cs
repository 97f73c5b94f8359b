using System.Text.Encodings.Web;

namespace System.Text.Json;

public enum JsonTokenType : byte { None, StartObject, EndObject, StartArray, EndArray, PropertyName, Comment, String,
    Number, True, False, Null }

public enum JsonValueKind : byte { Undefined, Object, Array, String, Number, True, False, Null }

public enum JsonCommentHandling : byte { Disallow, Skip, Allow }

public struct JsonReaderOptions
{
    public bool AllowMultipleValues { get; set; }
    public bool AllowTrailingCommas { get; set; }
    public JsonCommentHandling CommentHandling { get; set; }
    public int MaxDepth { get; set; }
}

public struct JsonDocumentOptions
{
    bool refusesDuplicates;

    public bool AllowDuplicateProperties { readonly get => !refusesDuplicates; set => refusesDuplicates = !value; }
    public bool AllowTrailingCommas { get; set; }
    public JsonCommentHandling CommentHandling { get; set; }
    public int MaxDepth { get; set; }

    internal readonly JsonReaderOptions ForReader =>
        new() { AllowTrailingCommas = AllowTrailingCommas, CommentHandling = CommentHandling, MaxDepth = MaxDepth };
}

public struct JsonWriterOptions
{
    int? indentSize;

    public bool Indented { get; set; }
    public char IndentCharacter { get => field == 0 ? ' ' : field; set; }
    public int IndentSize { get => indentSize ?? 2; set => indentSize = value; }
    public string NewLine { get => field ?? Environment.NewLine; set; }
    public JavaScriptEncoder Encoder { get; set; }
    public bool SkipValidation { get; set; }
    public int MaxDepth { get; set; }
}
