using System.Collections;

namespace System.Text.Json;

/// <summary>Splits one whole JSON text into tokens, checking its grammar as it goes.</summary>
public ref partial struct Utf8JsonReader
{
    readonly ReadOnlySpan<byte> text;
    readonly JsonReaderOptions options;
    int at, depth;
    // Whether each open container is an object: the first 64 here, any deeper ones in the array.
    ulong containers;
    BitArray deepContainers;

    public Utf8JsonReader(ReadOnlySpan<byte> jsonData, JsonReaderOptions options = default)
    {
        text = jsonData;
        this.options = options;
    }

    public JsonTokenType TokenType { get; private set; }
    public ReadOnlySpan<byte> ValueSpan { get; private set; }
    public bool ValueIsEscaped { get; private set; }
    public long TokenStartIndex { get; private set; }
    public readonly long BytesConsumed => at;
    public readonly bool HasValueSequence => false;
    public readonly bool IsFinalBlock => true;
    public readonly int CurrentDepth => TokenType is JsonTokenType.StartArray or JsonTokenType.StartObject ? depth - 1 : depth;

    internal readonly ReadOnlySpan<byte> Text => text;
    readonly bool InObject => depth <= 64 ? (containers >> depth - 1 & 1) != 0 : deepContainers[depth - 65];

    public bool Read()
    {
        SkipSpace();
        if (at == text.Length)
        {
            if (TokenType == JsonTokenType.None)
                throw Fault("The input does not contain any JSON tokens. Expected the input to start with a valid JSON token, when isFinalBlock is true.");
            return depth == 0 ? false : throw Fault("Expected depth to be zero at the end of the JSON payload. There is an open JSON object or array that should be closed.");
        }
        byte next = text[at];
        if (TokenType is JsonTokenType.None or JsonTokenType.PropertyName) ReadValue();
        else if (depth == 0) throw Fault(Quoted(next) + " is invalid after a single JSON value. Expected end of data.");
        else if (TokenType == JsonTokenType.StartObject && next != '}' || TokenType == JsonTokenType.StartArray && next != ']') ReadMember();
        else if (next is (byte)'}' or (byte)']') Close();
        else if (next == ',') ReadAfterComma();
        else throw Fault(Quoted(next) + " is invalid after a value. Expected either ',', '}', or ']'.");
        return true;
    }

    /// <summary>Moves to the last token of the current value.</summary>
    public void Skip()
    {
        if (TokenType == JsonTokenType.PropertyName) Read();
        for (int outer = CurrentDepth; depth > outer;) Read();
    }

    public bool TrySkip()
    {
        Skip();
        return true;
    }

    void ReadAfterComma()
    {
        int comma = at++;
        SkipSpace();
        if (at == text.Length) throw Fault("Expected start of a property name or value, but instead reached end of data.", comma);
        if (text[at] != (InObject ? '}' : ']')) ReadMember();
        else if (options.AllowTrailingCommas) Close();
        else throw Fault("The JSON " + (InObject ? "object" : "array") + " contains a trailing comma at the end which is not supported in this mode. Change the reader options.");
    }

    void ReadMember()
    {
        if (!InObject)
        {
            ReadValue();
            return;
        }
        if (text[at] != '"') throw Fault(Quoted(text[at]) + " is an invalid start of a property name. Expected a '\"'.");
        ReadString(JsonTokenType.PropertyName);
        SkipSpace();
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
        TokenType = type;
        TokenStartIndex = start;
        ValueSpan = text[start..at];
        ValueIsEscaped = false;
    }

    void Open(bool isObject)
    {
        int most = options.MaxDepth == 0 ? 64 : options.MaxDepth;
        if (depth >= most) throw Fault("The maximum configured depth of " + most + " has been exceeded. Cannot read next JSON " + (isObject ? "object." : "array."));
        if (depth < 64) containers = containers & ~(1UL << depth) | (isObject ? 1UL << depth : 0);
        else
        {
            deepContainers ??= new(64);
            if (depth - 64 == deepContainers.Length) deepContainers.Length *= 2;
            deepContainers[depth - 64] = isObject;
        }
        depth++;
        Finish(isObject ? JsonTokenType.StartObject : JsonTokenType.StartArray, at++);
    }

    void Close()
    {
        if (InObject != (text[at] == '}')) throw Fault(Quoted(text[at]) + " is invalid without a matching open.");
        Finish(InObject ? JsonTokenType.EndObject : JsonTokenType.EndArray, at++);
        depth--;
    }

    void ReadLiteral(string word, JsonTokenType type)
    {
        int start = at;
        foreach (char c in word)
        {
            if (at == text.Length || text[at] != c)
                throw Fault("'" + Encoding.UTF8.GetString(text[start..]) + "' is an invalid JSON literal. Expected the literal '" + word + "'.");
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
            if (text[end] < ' ') throw Fault(Quoted(text[end]) + " is invalid within a JSON string. The string should be correctly escaped.", end);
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
        if (text[letter] != 'u') throw Fault(Quoted(text[letter]) + " is an invalid escapable character within a JSON string. The string should be correctly escaped.", letter);
        for (int digit = letter + 1; digit <= letter + 4 && digit < text.Length; digit++)
            if (!char.IsAsciiHexDigit((char)text[digit]))
                throw Fault(Quoted(text[digit]) + " is not a hex digit following '\\u' within a JSON string. The string should be correctly escaped.", digit);
        return letter + 4;
    }

    void ReadNumber()
    {
        int start = at;
        Eat('-');
        if (!Eat('0')) ReadDigits("a sign character ('+' or '-')");
        else if (at < text.Length && char.IsAsciiDigit((char)text[at])) throw Fault("Invalid leading zero before " + Quoted(text[at]) + ".");
        if (Eat('.')) ReadDigits("a decimal point ('.')");
        if (Eat('e') || Eat('E'))
        {
            _ = Eat('+') || Eat('-');
            ReadDigits("a sign character ('+' or '-')");
        }
        if (at < text.Length && text[at] is not ((byte)',' or (byte)'}' or (byte)']' or (byte)'/' or (byte)' ' or (byte)'\n' or (byte)'\r' or (byte)'\t'))
            throw Fault(Quoted(text[at]) + " is an invalid end of a number. Expected a delimiter.");
        Finish(JsonTokenType.Number, start);
    }

    void ReadDigits(string after)
    {
        if (at == text.Length) throw Fault("Expected a digit ('0'-'9'), but instead reached end of data.");
        if (!char.IsAsciiDigit((char)text[at])) throw Fault(Quoted(text[at]) + " is invalid within a number, immediately after " + after + ". Expected a digit ('0'-'9').");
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
            else if (text[at] == '/' && options.CommentHandling == JsonCommentHandling.Skip) SkipComment();
            else return;
        }
    }

    void SkipComment()
    {
        at++;
        if (Eat('/')) at = text[at..].IndexOfAny((byte)'\n', (byte)'\r') is >= 0 and var end ? at + end : text.Length;
        else if (!Eat('*')) throw Fault("Expected either '/' or '*' to start a comment.");
        else at += text[at..].IndexOf("*/"u8) is >= 0 and var length ? length + 2 : throw Fault("Expected end of comment, but instead reached end of data.", text.Length);
    }

    static string Quoted(byte value) => value is >= 0x20 and < 0x7F ? "'" + (char)value + "'" : "'0x" + value.ToString("X2") + "'";

    /// <summary>The line and the byte within it, both from 0.</summary>
    internal readonly (int Line, int Position) PlaceOf(int index) => (text[..index].Count((byte)'\n'), index - text[..index].LastIndexOf((byte)'\n') - 1);

    readonly JsonException Fault(string problem, int? index = null)
    {
        var (line, position) = PlaceOf(index ?? at);
        return new JsonReaderException(problem, line, position) { Problem = problem };
    }
}
