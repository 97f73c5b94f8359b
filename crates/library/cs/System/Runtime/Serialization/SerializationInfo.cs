using System.Collections.Generic;
using System.Globalization;

namespace System.Runtime.Serialization;

// .NET has dropped the formatters that used these. Many exception classes still mention them.

public interface ISerializable
{
    void GetObjectData(SerializationInfo info, StreamingContext context);
}

public interface IFormatterConverter
{
    object Convert(object value, Type type);
}

public class FormatterConverter : IFormatterConverter
{
    public object Convert(object value, Type type) =>
        System.Convert.ChangeType(value, type, CultureInfo.InvariantCulture);
}

public readonly struct StreamingContext;

public sealed class SerializationInfo(Type type, IFormatterConverter converter)
{
    readonly Dictionary<string, object> values = [];

    public Type ObjectType => type;
    public string FullTypeName => type.FullName;
    public int MemberCount => values.Count;

    public void AddValue(string name, object value, Type type = null)
    {
        if (!values.TryAdd(name, value))
            throw new SerializationException("Cannot add the same member twice to a SerializationInfo object.");
    }

    public object GetValue(string name, Type type) =>
        !values.TryGetValue(name, out object value)
            ? throw new SerializationException($"Member '{name}' was not found.")
        : value is null || type.IsInstanceOfType(value) ? value : converter.Convert(value, type);

    public string GetString(string name) => (string)GetValue(name, typeof(string));
    public bool GetBoolean(string name) => (bool)GetValue(name, typeof(bool));
    public int GetInt32(string name) => (int)GetValue(name, typeof(int));
    public long GetInt64(string name) => (long)GetValue(name, typeof(long));
    public double GetDouble(string name) => (double)GetValue(name, typeof(double));
    public decimal GetDecimal(string name) => (decimal)GetValue(name, typeof(decimal));
    public DateTime GetDateTime(string name) => (DateTime)GetValue(name, typeof(DateTime));
}

public class SerializationException(string message, Exception innerException)
    : SystemException(message ?? "Serialization error.", innerException)
{
    public SerializationException(string message) : this(message, null) { }
    public SerializationException() : this(null, null) { }
}

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Enum, Inherited = false)]
public sealed class DataContractAttribute : Attribute
{
    public string Name { get; set; }
    public string Namespace { get; set; }
}

[AttributeUsage(AttributeTargets.Property | AttributeTargets.Field, Inherited = false)]
public sealed class DataMemberAttribute : Attribute
{
    public string Name { get; set; }
    public int Order { get; set; } = -1;
    public bool IsRequired { get; set; }
    public bool EmitDefaultValue { get; set; } = true;
}

[AttributeUsage(AttributeTargets.Field, Inherited = false)]
public sealed class EnumMemberAttribute : Attribute
{
    public string Value { get; set; }
}

[AttributeUsage(AttributeTargets.Property | AttributeTargets.Field, Inherited = false)]
public sealed class IgnoreDataMemberAttribute : Attribute;

[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class OnSerializingAttribute : Attribute;

[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class OnSerializedAttribute : Attribute;

[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class OnDeserializingAttribute : Attribute;

[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class OnDeserializedAttribute : Attribute;
