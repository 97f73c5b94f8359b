using System.Buffers;
using System.Collections;
using Whet;
using Whet.Json;

namespace System.Text.Json;

/// <summary>What a reader needs to go on with the next block of a text.</summary>
public struct JsonReaderState(JsonReaderOptions options = default)
{
    internal int Depth;
    // Whether each open container is an object: the first 64 here, any deeper ones in the array.
    internal ulong Containers;
    internal BitArray DeepContainers;

    /// <summary>The last token, and the last that was no comment.</summary>
    internal JsonTokenType Token, Previous;
    internal bool IsAfterComma;

    /// <summary>Where the block starts in the whole text.</summary>
    internal int Line, Position;

    public readonly JsonReaderOptions Options => options;
}

/// <summary>Splits a JSON text into tokens, checking its grammar as it goes.</summary>
public ref partial struct Utf8JsonReader
{
    readonly ReadOnlySpan<byte> text;
    JsonReaderState state;
    int at;

    /// <summary>Set by the serialiser for the length of its call.</summary>
    internal References References;

    public Utf8JsonReader(ReadOnlySpan<byte> jsonData, JsonReaderOptions options = default)
        : this(jsonData, true, new(options)) { }
    public Utf8JsonReader(ReadOnlySequence<byte> jsonData, JsonReaderOptions options = default)
        : this(jsonData, true, new(options)) { }

    /// <summary>The segments are joined, so no value is ever a sequence.</summary>
    public Utf8JsonReader(ReadOnlySequence<byte> jsonData, bool isFinalBlock, JsonReaderState state)
        : this(jsonData.IsSingleSegment ? jsonData.FirstSpan : jsonData.ToArray(), isFinalBlock, state) { }

    public Utf8JsonReader(ReadOnlySpan<byte> jsonData, bool isFinalBlock, JsonReaderState state)
    {
        text = jsonData;
        (IsFinalBlock, this.state) = (isFinalBlock, state);
    }

    public readonly JsonTokenType TokenType => state.Token;
    public ReadOnlySpan<byte> ValueSpan { get; private set; }
    public bool ValueIsEscaped { get; private set; }
    public long TokenStartIndex { get; private set; }
    public bool IsFinalBlock { get; }
    public readonly long BytesConsumed => at;
    public readonly bool HasValueSequence => false;
    public readonly ReadOnlySequence<byte> ValueSequence => default;
    public readonly int CurrentDepth =>
        TokenType is JsonTokenType.StartArray or JsonTokenType.StartObject ? state.Depth - 1 : state.Depth;
    public readonly JsonReaderState CurrentState =>
        PlaceOf(at) is var (line, position) ? state with { Line = line, Position = position } : default;

    internal readonly ReadOnlySpan<byte> Text => text;
    readonly bool InObject => state.Depth <= 64
        ? (state.Containers >> state.Depth - 1 & 1) != 0 : state.DeepContainers[state.Depth - 65];

    public bool Read() => IsFinalBlock ? ReadToken() : ReadWholeToken();

    /// <summary>Moves to the last token of the current value.</summary>
    public void Skip()
    {
        if (!IsFinalBlock)
            Throw.InvalidOperation(
                "Cannot skip tokens on partial JSON. Either get the whole payload and create a Utf8JsonReader instance "
            + "where isFinalBlock is true or call TrySkip.");
        TrySkip();
    }

    public bool TrySkip()
    {
        var before = this;
        bool goesOn = TokenType != JsonTokenType.PropertyName || Read();
        for (int outer = CurrentDepth; goesOn && state.Depth > outer;) goesOn = Read();
        if (!goesOn) this = before;
        return goesOn;
    }

    /// <summary>Takes back a token that the end of the block may have cut short.</summary>
    bool ReadWholeToken()
    {
        var before = this;
        try
        {
            if (ReadToken() && (at < text.Length || TokenType != JsonTokenType.Number &&
                (TokenType != JsonTokenType.Comment || text[(int)TokenStartIndex + 1] == '*'
                    || text[^1] == '\n'))) return true;
        }
        catch (JsonException fault) when (fault == Truncated) { }
        this = before;
        return false;
    }

    static JsonException Truncated => field ??= new();

    bool ReadToken()
    {
        SkipSpace();
        if (at == text.Length) return AtEnd();
        byte next = text[at];
        JsonTokenType previous = state.Previous;
        if (next == '/' && state.Options.CommentHandling == JsonCommentHandling.Allow) ReadComment();
        else if (state.IsAfterComma) ReadAfterComma();
        else if (previous is JsonTokenType.None or JsonTokenType.PropertyName || state.Depth == 0
            && state.Options.AllowMultipleValues) ReadValue();
        else if (state.Depth == 0)
            throw Fault(Quoted(next) + " is invalid after a single JSON value. Expected end of data.");
        else if (previous == JsonTokenType.StartObject && next != '}' || previous == JsonTokenType.StartArray
            && next != ']') ReadMember();
        else if (next is (byte)'}' or (byte)']') Close();
        else if (next == ',') ReadComma();
        else throw Fault(Quoted(next) + " is invalid after a value. Expected either ',', '}', or ']'.");
        return true;
    }

    readonly bool AtEnd()
    {
        if (state.Previous == JsonTokenType.None && !state.Options.AllowMultipleValues)
            throw Fault(
                "The input does not contain any JSON tokens. Expected the input to start with a valid JSON token, when "
                    + "isFinalBlock is true.");
        return state.Depth == 0
            ? false
            : throw Fault(
                "Expected depth to be zero at the end of the JSON payload. There is an open JSON object or array that "
                    + "should be closed.");
    }

    void ReadComma()
    {
        int comma = at++;
        SkipSpace();
        if (at == text.Length)
            throw Fault(
                "Expected start of a property name or value, but instead reached end of data.",
                IsFinalBlock ? comma : at);
        state.IsAfterComma = text[at] == '/' && state.Options.CommentHandling == JsonCommentHandling.Allow;
        if (state.IsAfterComma) ReadComment();
        else ReadAfterComma();
    }

    void ReadAfterComma()
    {
        state.IsAfterComma = false;
        if (text[at] != (InObject ? '}' : ']')) ReadMember();
        else if (state.Options.AllowTrailingCommas) Close();
        else throw Fault("The JSON " + (InObject ? "object" : "array")
            + " contains a trailing comma at the end which is not supported in this mode. Change the reader options.");
    }

    void ReadComment()
    {
        int start = at;
        SkipComment();
        (state.Token, TokenStartIndex, ValueIsEscaped) = (JsonTokenType.Comment, start, false);
        ValueSpan = text[(start + 2)..(text[start + 1] == '*' ? at - 2 : at)];
        if (text[start + 1] == '/') _ = Eat('\r') | Eat('\n');
    }

    void ReadMember()
    {
        if (!InObject)
        {
            ReadValue();
            return;
        }
        if (text[at] != '"') throw Fault(Quoted(text[at])
            + " is an invalid start of a property name. Expected a '\"'.");
        ReadString(JsonTokenType.PropertyName);
        // No comment may stand before the colon.
        while (at < text.Length && text[at] is (byte)' ' or (byte)'\n' or (byte)'\r' or (byte)'\t') at++;
        if (at == text.Length) throw Fault("Expected a value, but instead reached end of data.");
        if (text[at] != ':') throw Fault(Quoted(text[at]) + " is invalid after a property name. Expected a ':'.");
        at++;
    }

    void ReadValue()
    {
        switch ((char)text[at])
        {
            case '"': ReadString(JsonTokenType.String); break;
            case '{': Open(isObject: true); break;
            case '[': Open(isObject: false); break;
            case 't': ReadLiteral("true", JsonTokenType.True); break;
            case 'f': ReadLiteral("false", JsonTokenType.False); break;
            case 'n': ReadLiteral("null", JsonTokenType.Null); break;
            case '-' or (>= '0' and <= '9'): ReadNumber(); break;
            default: throw Fault(Quoted(text[at]) + " is an invalid start of a value.");
        }
    }

    void Finish(JsonTokenType type, int start)
    {
        state.Previous = state.Token = type;
        TokenStartIndex = start;
        ValueSpan = text[start..at];
        ValueIsEscaped = false;
    }

    void Open(bool isObject)
    {
        int most = state.Options.MaxDepth == 0 ? 64 : state.Options.MaxDepth;
        if (state.Depth >= most)
            throw Fault("The maximum configured depth of " + most + " has been exceeded. Cannot read next JSON "
                + (isObject ? "object." : "array."));
        if (state.Depth < 64) state.Containers = state.Containers & ~(1UL << state.Depth) | (isObject
            ? 1UL << state.Depth : 0);
        else
        {
            state.DeepContainers ??= new(64);
            if (state.Depth - 64 == state.DeepContainers.Length) state.DeepContainers.Length *= 2;
            state.DeepContainers[state.Depth - 64] = isObject;
        }
        state.Depth++;
        Finish(isObject ? JsonTokenType.StartObject : JsonTokenType.StartArray, at++);
    }

    void Close()
    {
        if (InObject != (text[at] == '}')) throw Fault(Quoted(text[at]) + " is invalid without a matching open.");
        Finish(InObject ? JsonTokenType.EndObject : JsonTokenType.EndArray, at++);
        state.Depth--;
    }

    void ReadLiteral(string word, JsonTokenType type)
    {
        int start = at;
        foreach (char c in word)
        {
            if (at == text.Length || text[at] != c)
                throw Fault("'" + Encoding.UTF8.GetString(text[start..])
                    + "' is an invalid JSON literal. Expected the literal '" + word + "'.");
            at++;
        }
        Finish(type, start);
    }

    void ReadString(JsonTokenType type)
    {
        int start = at, end = at + 1;
        bool isEscaped = false;
        for (; end < text.Length && text[end] != '"'; end++)
        {
            if (text[end] < ' ')
                throw Fault(Quoted(text[end])
                    + " is invalid within a JSON string. The string should be correctly escaped.", end);
            if (text[end] != '\\') continue;
            isEscaped = true;
            end = SkipEscape(end + 1);
        }
        if (end >= text.Length) throw Fault("Expected end of string, but instead reached end of data.", text.Length);
        at = end + 1;
        Finish(type, start);
        ValueSpan = text[(start + 1)..end];
        ValueIsEscaped = isEscaped;
    }

    /// <summary>Gives the place of the escape's last byte.</summary>
    readonly int SkipEscape(int letter)
    {
        if (letter == text.Length || "\"\\/bfnrt".Contains((char)text[letter])) return letter;
        if (text[letter] != 'u')
            throw Fault(Quoted(text[letter])
                + " is an invalid escapable character within a JSON string. The string should be correctly escaped.",
                    letter);
        for (int digit = letter + 1; digit <= letter + 4 && digit < text.Length; digit++)
            if (!char.IsAsciiHexDigit((char)text[digit]))
                throw Fault(Quoted(text[digit])
                    + " is not a hex digit following '\\u' within a JSON string. The string should be correctly "
                    + "escaped.",
                    digit);
        return letter + 4;
    }

    void ReadNumber()
    {
        int start = at;
        Eat('-');
        if (!Eat('0')) ReadDigits("a sign character ('+' or '-')");
        else if (at < text.Length && char.IsAsciiDigit((char)text[at]))
            throw Fault("Invalid leading zero before " + Quoted(text[at]) + ".");
        if (Eat('.')) ReadDigits("a decimal point ('.')");
        if (Eat('e') || Eat('E'))
        {
            _ = Eat('+') || Eat('-');
            ReadDigits("a sign character ('+' or '-')");
        }
        if (at < text.Length && text[at] is not ((byte)',' or (byte)'}' or (byte)']' or (byte)'/' or (byte)' '
            or (byte)'\n' or (byte)'\r' or (byte)'\t'))
            throw Fault(Quoted(text[at]) + " is an invalid end of a number. Expected a delimiter.");
        Finish(JsonTokenType.Number, start);
    }

    void ReadDigits(string after)
    {
        if (at == text.Length) throw Fault("Expected a digit ('0'-'9'), but instead reached end of data.");
        if (!char.IsAsciiDigit((char)text[at]))
            throw Fault(Quoted(text[at]) + " is invalid within a number, immediately after " + after
                + ". Expected a digit ('0'-'9').");
        while (at < text.Length && char.IsAsciiDigit((char)text[at])) at++;
    }

    bool Eat(char wanted)
    {
        bool found = at < text.Length && text[at] == wanted;
        if (found) at++;
        return found;
    }

    void SkipSpace()
    {
        while (at < text.Length)
        {
            if (text[at] is (byte)' ' or (byte)'\n' or (byte)'\r' or (byte)'\t') at++;
            else if (text[at] == '/' && state.Options.CommentHandling == JsonCommentHandling.Skip) SkipComment();
            else return;
        }
    }

    void SkipComment()
    {
        at++;
        if (Eat('/')) at = text[at..].IndexOfAny((byte)'\n', (byte)'\r') is >= 0 and var end ? at + end : text.Length;
        else if (!Eat('*')) throw Fault("Expected either '/' or '*' to start a comment.");
        else at += text[at..].IndexOf("*/"u8) is >= 0 and var length
            ? length + 2 : throw Fault("Expected end of comment, but instead reached end of data.", text.Length);
    }

    static string Quoted(byte value) =>
        value is >= 0x20 and < 0x7F ? "'" + (char)value + "'" : "'0x" + value.ToString("X2") + "'";

    /// <summary>The line and the byte within it, both from 0.</summary>
    internal readonly (int Line, int Position) PlaceOf(int index) =>
        text[..index].LastIndexOf((byte)'\n') is >= 0 and int last
        ? (state.Line + text[..index].Count((byte)'\n'), index - last - 1)
        : (state.Line, state.Position + index);

    readonly JsonException Fault(string problem, int? index = null)
    {
        if (!IsFinalBlock && (index ?? at) == text.Length) return Truncated;
        var (line, position) = PlaceOf(index ?? at);
        return new JsonReaderException(problem, line, position) { Problem = problem };
    }
}
