using System;
using System.Collections.Generic;
using System.Globalization;
using System.Numerics;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace Whet.Json;

/// <summary>A type whose values are one token, and can be a dictionary's keys.</summary>
internal abstract class Scalar(Type type) : JsonConverter(type)
{
    /// <summary>Null if the token is not one of this type.</summary>
    public virtual object TryRead(ref Utf8JsonReader reader, JsonSerializerOptions options) =>
        reader.TokenType == JsonTokenType.String ? FromText(reader.GetString()) : null;

    public abstract object FromText(string text);
    public virtual string ToText(object value) =>
        value is IFormattable formattable ? formattable.ToString(null, CultureInfo.InvariantCulture) : value.ToString();

    internal sealed override object ReadValue(ref Utf8JsonReader reader, JsonSerializerOptions options) =>
        TryRead(ref reader, options) ?? throw Faults.Unconvertible(Type);
    internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options) =>
        writer.WriteStringValue(ToText(value));
    internal override object ReadKey(ref Utf8JsonReader reader, JsonSerializerOptions options) =>
        FromText(reader.GetString());

    internal override void WriteKey(Utf8JsonWriter writer, object key, JsonSerializerOptions options)
    {
        string name = ToText(key);
        writer.WritePropertyName((key is string or Enum ? options.DictionaryKeyPolicy?.ConvertName(name) : null)
            ?? name);
    }
}

internal static class Scalars
{
    /// <summary>Null for any other type. Each instance keeps only its own line.</summary>
    public static Scalar Of<T>()
    {
        if (typeof(T) == typeof(string)) return new Quoted(typeof(string), text => text);
        if (typeof(T) == typeof(bool)) return new Truth();
        if (typeof(T) == typeof(int)) return new Number<int>(null);
        if (typeof(T) == typeof(long)) return new Number<long>(null);
        if (typeof(T) == typeof(double)) return new Number<double>(null);
        return typeof(T).Runtime.Has(TypeTraits.Library) ? LessCommon<T>() : null;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static Scalar LessCommon<T>()
    {
        if (typeof(T) == typeof(decimal)) return new Number<decimal>(null);
        if (typeof(T) == typeof(float)) return new Number<float>(null);
        if (typeof(T) == typeof(byte)) return new Number<byte>(null);
        if (typeof(T) == typeof(sbyte)) return new Number<sbyte>(null);
        if (typeof(T) == typeof(short)) return new Number<short>(null);
        if (typeof(T) == typeof(ushort)) return new Number<ushort>(null);
        if (typeof(T) == typeof(uint)) return new Number<uint>(null);
        if (typeof(T) == typeof(ulong)) return new Number<ulong>(null);
        if (typeof(T) == typeof(Half)) return new Number<Half>(null);
        if (typeof(T) == typeof(Int128)) return new Number<Int128>(null);
        if (typeof(T) == typeof(UInt128)) return new Number<UInt128>(null);
        if (typeof(T) == typeof(char)) return new Quoted(typeof(char), text => text is [var only] ? only : null);
        if (typeof(T) == typeof(Uri)) return new Address();
        if (typeof(T) == typeof(Version))
            return new Quoted(typeof(T), text => Version.TryParse(JsonText.Unpadded(text), out var it) ? it : null);
        if (typeof(T) == typeof(Guid))
            return new Plain(typeof(Guid), text =>
                JsonText.TryGuid(text, out Guid value) ? value : null, value => value.ToString());
        if (typeof(T) == typeof(byte[]))
            return new Plain(typeof(T), Bytes, value => Convert.ToBase64String((byte[])value));
        if (typeof(T) == typeof(Memory<byte>))
            return new Plain(typeof(T), text =>
                Bytes(text)?.AsMemory(), value => Convert.ToBase64String(((Memory<byte>)value).Span));
        if (typeof(T) == typeof(ReadOnlyMemory<byte>))
            return new Plain(typeof(T), text => (ReadOnlyMemory<byte>?)Bytes(text)?.AsMemory(), value =>
                Convert.ToBase64String(((ReadOnlyMemory<byte>)value).Span));
        if (typeof(T) == typeof(DateTime))
            return new Plain(typeof(T), text =>
                JsonText.TryDate(text, out DateTime value) ? value : null, value => JsonText.Date((DateTime)value));
        if (typeof(T) == typeof(DateTimeOffset))
            return new Plain(typeof(T), text => JsonText.TryDate(text, out DateTimeOffset value)
                ? value : null, value => JsonText.Date((DateTimeOffset)value));
        if (typeof(T) == typeof(DateOnly))
            return new Plain(typeof(T), text => DateOnly.TryParseExact(text, "O", out var value)
                ? value : null, value => ((DateOnly)value).ToString("O"));
        if (typeof(T) == typeof(TimeSpan))
            return new Plain(typeof(T), text => Duration(text), value => value.ToString());
        if (typeof(T) == typeof(TimeOnly))
        {
            return new Plain(typeof(T), text =>
                Duration(text) is { Days: 0, Ticks: >= 0 } time ? new TimeOnly(time.Ticks) : null,
                value => ((TimeOnly)value).ToTimeSpan().ToString());
        }
        return null;
    }

    static byte[] Bytes(string text) => JsonText.TryBytes(text, out byte[] value) ? value : null;
    static TimeSpan? Duration(string text) =>
        TimeSpan.TryParseExact(JsonText.Unpadded(text), "c", null, out TimeSpan value) ? value : null;

    class Quoted(Type type, Func<string, object> parse) : Scalar(type)
    {
        public override object FromText(string text) => parse(text);
    }

    sealed class Plain(Type type, Func<string, object> parse, Func<object, string> format) : Quoted(type, parse)
    {
        public override string ToText(object value) => format(value);
        internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options) =>
            writer.WriteTrusted(format(value));
        internal override void WriteKey(Utf8JsonWriter writer, object key, JsonSerializerOptions options) =>
            writer.WriteEscapedName(JsonText.Utf8Of(format(key)));
    }

    sealed class Address() : Scalar(typeof(Uri))
    {
        public override object FromText(string text) =>
            Uri.TryCreate(text, UriKind.RelativeOrAbsolute, out var value) ? value : null;
        public override string ToText(object value) => ((Uri)value).OriginalString;
    }

    sealed class Truth() : Scalar(typeof(bool))
    {
        public override object TryRead(ref Utf8JsonReader reader, JsonSerializerOptions options) =>
            reader.TokenType is JsonTokenType.True or JsonTokenType.False ? reader.GetBoolean() : null;

        public override object FromText(string text) => bool.TryParse(text, out bool value) ? value : null;
        internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options) =>
            writer.WriteBooleanValue((bool)value);
    }

    sealed class Number<T>(JsonNumberHandling? own) : Scalar(typeof(T)) where T : INumber<T>
    {
        public override object TryRead(ref Utf8JsonReader reader, JsonSerializerOptions options)
        {
            if (reader.TokenType == JsonTokenType.Number)
                return JsonText.TryNumber(reader.ValueSpan, out T number) ? number : null;
            object quoted = base.TryRead(ref reader, options);
            return quoted is T value && AllowsQuoted(value, JsonNumberHandling.AllowReadingFromString, options)
                ? quoted : null;
        }

        [Compact]
        public override object FromText(string text) =>
            JsonText.TryNumber(Encoding.UTF8.GetBytes(text), out T value) ? value : null;

        internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options)
        {
            if (AllowsQuoted((T)value, JsonNumberHandling.WriteAsString, options)) writer.WriteTrusted(ToText(value));
            else writer.WriteAnyNumber((T)value);
        }

        internal override JsonConverter With(JsonNumberHandling handling) => new Number<T>(handling);

        bool AllowsQuoted(T value, JsonNumberHandling wanted, JsonSerializerOptions options) =>
            ((own ?? options.NumberHandling) & (T.IsFinite(value)
                ? wanted : wanted | JsonNumberHandling.AllowNamedFloatingPointLiterals)) != 0;
    }
}

internal class EnumNumbers(Type type) : Scalar(type)
{
    public override object TryRead(ref Utf8JsonReader reader, JsonSerializerOptions options) =>
        reader.TokenType == JsonTokenType.Number ? FromText(Encoding.UTF8.GetString(reader.ValueSpan)) : null;

    public override object FromText(string text) => Enum.TryParse(Type, text, true, out object value) ? value : null;

    internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options) =>
        writer.WriteToken(Encoding.UTF8.GetBytes(((Enum)value).ToString("D")));
}

[Compact]
internal sealed class EnumNames : EnumNumbers
{
    readonly Dictionary<string, string> written = [], declared = new(StringComparer.OrdinalIgnoreCase);
    readonly bool allowsNumbers;

    public EnumNames(Type type, JsonNamingPolicy policy, bool allowsNumbers) : base(type)
    {
        this.allowsNumbers = allowsNumbers;
        foreach (string name in Enum.GetNames(type))
        {
            written[name] = type.GetField(name).GetCustomAttribute<JsonStringEnumMemberNameAttribute>()?.Name
                ?? policy?.ConvertName(name) ?? name;
            declared[written[name]] = name;
        }
    }

    public override object TryRead(ref Utf8JsonReader reader, JsonSerializerOptions options) =>
        reader.TokenType == JsonTokenType.String
            ? FromText(reader.GetString()) : allowsNumbers ? base.TryRead(ref reader, options) : null;

    public override object FromText(string text) =>
        allowsNumbers || !IsNumber(text) ? base.FromText(Renamed(text, declared)) : null;
    public override string ToText(object value) => Renamed(value.ToString(), written);

    internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options)
    {
        if (!IsNumber(value.ToString())) writer.WriteStringValue(ToText(value));
        else if (allowsNumbers) base.WriteValue(writer, value, options);
        else throw Faults.Located("The object or value could not be serialized.");
    }

    static bool IsNumber(string text) => text is [(>= '0' and <= '9') or '-' or '+', ..];

    static string Renamed(string flags, Dictionary<string, string> names) =>
        string.Join(", ", Array.ConvertAll(flags.Split(',', StringSplitOptions.TrimEntries), name =>
            names.GetValueOrDefault(name, name)));
}
