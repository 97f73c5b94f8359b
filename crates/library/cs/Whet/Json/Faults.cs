using System;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace Whet.Json;

/// <summary>Converts a whole value, and says where in it a conversion failed.</summary>
[Compact]
internal static class Faults
{
    /// <summary>The source of the exceptions that the serialiser turns into a JsonException with a place.</summary>
    public const string Marker = "System.Text.Json.Rethrowable";

    public static void WriteRoot(Utf8JsonWriter writer, object value, Type inputType, JsonSerializerOptions options)
    {
        ArgumentNullException.ThrowIfNull(inputType);
        if (value is not null && !inputType.IsInstanceOfType(value))
            Throw.Argument("The specified type " + inputType + " must derive from the specific value's type "
                + value.GetType() + ".");
        var outer = writer.References;
        writer.References = References.For(options);
        try { options.ConverterFor(inputType).WriteAny(writer, value, options); }
        catch (JsonException fault) when (fault.Path is null && Locate(fault, writer)) { }
        catch (InvalidOperationException fault) when (fault.Source == Marker)
        {
            JsonException unwritable = Located("The object or value could not be serialized.", fault);
            Locate(unwritable, writer);
            throw unwritable;
        }
        catch (NotSupportedException fault) when (!fault.Message.Contains(" Path: "))
        {
            throw new NotSupportedException(fault.Message + " Path: " + PathOfFailure(writer) + ".", fault);
        }
        finally { writer.References = outer; }
    }

    /// <summary>An exception filter that notes, on the way out, which member was being written.</summary>
    public static bool NoteMember(Utf8JsonWriter writer, string name)
    {
        writer.FailedPath = "." + name + writer.FailedPath;
        return false;
    }

    static bool Locate(JsonException fault, Utf8JsonWriter writer)
    {
        fault.Path = PathOfFailure(writer);
        if (fault.Problem is not null) fault.Rewritten = fault.Problem + " Path: " + fault.Path + ".";
        return false;
    }

    static string PathOfFailure(Utf8JsonWriter writer)
    {
        (string path, writer.FailedPath) = (writer.FailedPath, null);
        return "$" + path;
    }

    public static object ReadRoot(ref Utf8JsonReader reader, Type returnType, JsonSerializerOptions options,
        bool isWholeText)
    {
        ArgumentNullException.ThrowIfNull(returnType);
        JsonConverter converter = options.ConverterFor(returnType);
        Utf8JsonReader start = reader;
        reader.References = References.For(options);
        try
        {
            if (reader.TokenType is JsonTokenType.None or JsonTokenType.PropertyName) reader.Read();
            object value = Read(converter, ref reader, options);
            if (isWholeText) reader.Read();
            return value;
        }
        catch (JsonException fault) when (fault.Path is null && (isWholeText || start.CurrentDepth == 0))
        {
            JsonException located = fault is JsonReaderException
                ? new(null, null, fault.LineNumber, fault.BytePositionInLine, fault) : fault;
            var (line, position) = reader.PlaceOf((int)reader.BytesConsumed);
            located.LineNumber ??= line;
            located.BytePositionInLine ??= position;
            located.Path = PathTo(start, reader.BytesConsumed, fault is JsonReaderException);
            if (fault.Problem != null)
                located.Rewritten = fault.Problem + " Path: " + located.Path + " | LineNumber: " + located.LineNumber
                    + " | BytePositionInLine: " + located.BytePositionInLine + ".";
            throw located;
        }
        catch (NotSupportedException fault) when (isWholeText && !fault.Message.Contains(" Path: "))
        {
            var (line, position) = reader.PlaceOf((int)reader.BytesConsumed);
            bool isAtName = reader.TokenType == JsonTokenType.PropertyName;
            string path = PathTo(start, reader.BytesConsumed, failedOnNextToken: false);
            if (isAtName) path = path[..^PathStep(NameAt(reader)).Length];
            throw new NotSupportedException(fault.Message + " Path: " + path + " | LineNumber: " + line
                + " | BytePositionInLine: " + position + ".", fault);
        }
        finally { reader.References = start.References; }
    }

    static object Read(JsonConverter converter, ref Utf8JsonReader reader, JsonSerializerOptions options)
    {
        try { return converter.ReadAny(ref reader, options); }
        catch (InvalidOperationException fault) when (fault.Source == Marker)
        {
            throw Unconvertible(converter.Type, fault);
        }
    }

    /// <summary>Reads the text again, so that nothing is spent on paths while all goes well.</summary>
    static string PathTo(Utf8JsonReader reader, long end, bool failedOnNextToken)
    {
        // For each open container, the current property's name or element's number.
        System.Collections.Generic.List<object> steps = [];
        while (reader.BytesConsumed < end)
        {
            try { if (!reader.Read()) break; }
            catch (JsonException) { break; }
            if (reader.TokenType is JsonTokenType.EndObject or JsonTokenType.EndArray) steps.RemoveAt(steps.Count - 1);
            else if (reader.TokenType == JsonTokenType.PropertyName) steps[^1] = NameAt(reader);
            else if (steps is [.., int number]) steps[^1] = number + 1;
            if (reader.TokenType is JsonTokenType.StartObject or JsonTokenType.StartArray)
                steps.Add(reader.TokenType == JsonTokenType.StartArray ? -1 : null);
        }
        if (failedOnNextToken && steps.Count > 0 && reader.TokenType != JsonTokenType.PropertyName)
            steps[^1] = (steps[^1] as int?) + 1;
        return "$" + string.Concat(steps.ConvertAll(step =>
            step is string name ? PathStep(name) : step is >= 0 ? "[" + step + "]" : ""));
    }

    /// <summary>As it is written, since it may be the very thing that cannot be read.</summary>
    static string NameAt(in Utf8JsonReader reader) => Utf8.ToString(reader.ValueSpan);

    public static string PathStep(string name) =>
        name.AsSpan().ContainsAny(". '/\"[]()\t\n\r\f\b\\") ? "['" + name + "']" : "." + name;

    /// <summary>The place is added to the message later.</summary>
    public static JsonException Located(string problem, Exception cause = null) =>
        new(problem, cause) { Problem = problem };

    public static JsonException Unconvertible(Type type, Exception cause = null) =>
        Located("The JSON value could not be converted to " + type + ".", cause);

    public static JsonException Duplicate(string name, Type type = null) =>
        new("Duplicate property '" + name + "' encountered during deserialization"
            + (type is null ? "." : " of type '" + type + "'."));

    public static void CheckDepth(Utf8JsonWriter writer, JsonSerializerOptions options)
    {
        int most = options.MaxDepth == 0 ? 64 : options.MaxDepth;
        if (writer.CurrentDepth < most) return;
        throw Located(
            "A possible object cycle was detected. This can either be due to a cycle or if the object depth is larger "
                + "than the maximum allowed depth of "
            + most + ". Consider using ReferenceHandler.Preserve on JsonSerializerOptions to support cycles.");
    }
}
