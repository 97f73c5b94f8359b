using System;
using System.Collections.Generic;
using System.Globalization;
using System.Numerics;
using System.Reflection;
using System.Text;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace Whet.Json;

/// <summary>A type whose values are one token, and can be a dictionary's keys.</summary>
internal abstract class Scalar(Type type) : JsonConverter(type)
{
    /// <summary>Null if the token is not one of this type.</summary>
    public virtual object TryRead(ref Utf8JsonReader reader, JsonSerializerOptions options) => reader.TokenType == JsonTokenType.String ? FromText(reader.GetString()) : null;

    public abstract object FromText(string text);
    public virtual string ToText(object value) => value is IFormattable formattable ? formattable.ToString(null, CultureInfo.InvariantCulture) : value.ToString();

    internal sealed override object ReadValue(ref Utf8JsonReader reader, JsonSerializerOptions options) => TryRead(ref reader, options) ?? throw Conversions.Unconvertible(Type);
    internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options) => writer.WriteStringValue(ToText(value));
}

internal static class Scalars
{
    static readonly Scalar[] all =
    [
        new Quoted(typeof(string), text => text),
        new Truth(),
        new Number<int>(), new Number<long>(), new Number<double>(), new Number<decimal>(), new Number<float>(), new Number<byte>(),
        new Number<sbyte>(), new Number<short>(), new Number<ushort>(), new Number<uint>(), new Number<ulong>(),
        new Quoted(typeof(char), text => text is [var only] ? only : null),
        new Plain(typeof(byte[]), text => JsonText.TryBytes(text, out byte[] value) ? value : null, value => Convert.ToBase64String((byte[])value)),
        new Plain(typeof(Guid), text => Guid.TryParseExact(text, "D", out Guid value) ? value : null, value => value.ToString()),
        new Plain(typeof(DateTime), text => JsonText.TryDate(text, out DateTime value) ? value : null, value => JsonText.Date((DateTime)value)),
        new Plain(typeof(DateTimeOffset), text => JsonText.TryDate(text, out DateTimeOffset value) ? value : null, value => JsonText.Date((DateTimeOffset)value)),
        new Plain(typeof(DateOnly), text => text.Length == 10 && JsonText.TryDate(text, out DateTime value) ? DateOnly.FromDateTime(value) : null, value => ((DateOnly)value).ToString("O")),
        new Plain(typeof(TimeSpan), text => Duration(text), value => value.ToString()),
        new Plain(typeof(TimeOnly), text => Duration(text) is { Days: 0, Ticks: >= 0 } time ? new TimeOnly(time.Ticks) : null, value => ((TimeOnly)value).ToTimeSpan().ToString()),
    ];

    public static Scalar For(Type type) => type.IsEnum ? new EnumNames(type, null, true) : Array.Find(all, scalar => scalar.Type == type);

    static TimeSpan? Duration(string text) => TimeSpan.TryParse(text, CultureInfo.InvariantCulture, out TimeSpan value) ? value : null;

    class Quoted(Type type, Func<string, object> parse) : Scalar(type)
    {
        public override object FromText(string text) => parse(text);
    }

    sealed class Plain(Type type, Func<string, object> parse, Func<object, string> format) : Quoted(type, parse)
    {
        public override string ToText(object value) => format(value);
        internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options) => writer.WriteTrusted(format(value));
    }

    sealed class Truth() : Scalar(typeof(bool))
    {
        public override object TryRead(ref Utf8JsonReader reader, JsonSerializerOptions options) =>
            reader.TokenType is JsonTokenType.True or JsonTokenType.False ? reader.GetBoolean() : null;

        public override object FromText(string text) => bool.TryParse(text, out bool value) ? value : null;
        internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options) => writer.WriteBooleanValue((bool)value);
    }

    sealed class Number<T>() : Scalar(typeof(T)) where T : INumber<T>
    {
        public override object TryRead(ref Utf8JsonReader reader, JsonSerializerOptions options)
        {
            if (reader.TokenType == JsonTokenType.Number) return JsonText.TryNumber(reader.ValueSpan, out T number) ? number : null;
            object quoted = base.TryRead(ref reader, options);
            return quoted is T value && AllowsQuoted(value, JsonNumberHandling.AllowReadingFromString, options) ? quoted : null;
        }

        public override object FromText(string text) => JsonText.TryNumber(Encoding.UTF8.GetBytes(text), out T value) ? value : null;

        internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options)
        {
            if (AllowsQuoted((T)value, JsonNumberHandling.WriteAsString, options)) writer.WriteTrusted(ToText(value));
            else writer.WriteAnyNumber((T)value);
        }

        static bool AllowsQuoted(T value, JsonNumberHandling wanted, JsonSerializerOptions options) =>
            (options.NumberHandling & (T.IsFinite(value) ? wanted : wanted | JsonNumberHandling.AllowNamedFloatingPointLiterals)) != 0;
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

internal sealed class EnumNames : EnumNumbers
{
    readonly Dictionary<string, string> written = [], declared = new(StringComparer.OrdinalIgnoreCase);
    readonly bool allowsNumbers;

    public EnumNames(Type type, JsonNamingPolicy policy, bool allowsNumbers) : base(type)
    {
        this.allowsNumbers = allowsNumbers;
        foreach (string name in Enum.GetNames(type))
        {
            written[name] = type.GetField(name).GetCustomAttribute<JsonStringEnumMemberNameAttribute>()?.Name ?? policy?.ConvertName(name) ?? name;
            declared[written[name]] = name;
        }
    }

    public override object TryRead(ref Utf8JsonReader reader, JsonSerializerOptions options) =>
        reader.TokenType == JsonTokenType.String ? FromText(reader.GetString()) : allowsNumbers ? base.TryRead(ref reader, options) : null;

    public override object FromText(string text) => allowsNumbers || !IsNumber(text) ? base.FromText(Renamed(text, declared)) : null;
    public override string ToText(object value) => Renamed(value.ToString(), written);

    internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options)
    {
        if (!IsNumber(value.ToString())) writer.WriteStringValue(ToText(value));
        else if (allowsNumbers) base.WriteValue(writer, value, options);
        else throw new JsonException("The object or value could not be serialized.");
    }

    static bool IsNumber(string text) => text is [(>= '0' and <= '9') or '-' or '+', ..];

    static string Renamed(string flags, Dictionary<string, string> names) =>
        string.Join(", ", Array.ConvertAll(flags.Split(',', StringSplitOptions.TrimEntries), name => names.GetValueOrDefault(name, name)));
}
