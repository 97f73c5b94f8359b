using Whet;

namespace System;

public abstract unsafe class Enum : ValueType, IComparable, ISpanFormattable, IConvertibleEnum
{
    RuntimeType Exact => Intrinsics.TypeOf(this);

    /// <summary>The value, sign-extended if the underlying type has a sign.</summary>
    internal ulong Bits => EnumType.Read(Exact, Intrinsics.AddressOf(in Intrinsics.Fields(this)));

    public override string ToString() => new EnumType(Exact).Format(Bits);
    public string ToString(string format) => new EnumType(Exact).Format(Bits, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);
    public string ToString(IFormatProvider provider) => ToString();
    bool ISpanFormattable.TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format,
        IFormatProvider provider) => Formatting.TryCopy(ToString(format.ToString()), destination, out charsWritten);
    public static bool TryFormat<TEnum>(TEnum value, Span<char> destination, out int charsWritten,
        ReadOnlySpan<char> format = default) where TEnum : struct, Enum =>
        Formatting.TryCopy(value.ToString(format.ToString()), destination, out charsWritten);

    public override bool Equals(object obj) => obj?.GetType() == GetType() && ((Enum)obj).Bits == Bits;
    public override int GetHashCode() => new EnumType(Exact).Size == 8 ? Bits.GetHashCode() : (int)Bits;
    public TypeCode GetTypeCode() => Type.GetTypeCode(Exact);

    public int CompareTo(object target)
    {
        if (target is null) return 1;
        if (target.GetType() != GetType()) throw Mismatch(target, Exact);
        return Defaults.CompareIntegers(
            (long)Bits, (long)((Enum)target).Bits, new EnumType(Exact).Size, Exact.Has(TypeTraits.Signed));
    }

    public bool HasFlag(Enum flag)
    {
        ArgumentNullException.ThrowIfNull(flag);
        if (flag.GetType() != GetType())
            Throw.Argument(
                "The argument type, '" + flag.GetType().ToString() + "', is not the same as the enum type '"
                    + GetType().ToString() + "'.");
        return (Bits & flag.Bits) == flag.Bits;
    }

    public static Type GetUnderlyingType(Type enumType) => EnumType.Of(enumType).Type.Underlying();
    public static string[] GetNames(Type enumType) => [.. EnumType.Of(enumType).Names];
    public static string[] GetNames<TEnum>() where TEnum : struct, Enum => GetNames(typeof(TEnum));
    public static string GetName<TEnum>(TEnum value) where TEnum : struct, Enum =>
        EnumType.Of(typeof(TEnum)).NameOf((ulong)Intrinsics.ToBits(value));
    public static string GetName(Type enumType, object value) => EnumType.Of(enumType).NameOf(BitsOf(value));
    public static TEnum[] GetValues<TEnum>() where TEnum : struct, Enum =>
        Array.ConvertAll(typeof(TEnum).Runtime.EnumValues(), bits => Intrinsics.FromBits<TEnum>((long)bits));

    public static Array GetValues(Type enumType) => ValuesAs(EnumType.Of(enumType), enumType);
    public static Array GetValuesAsUnderlyingType(Type enumType) =>
        ValuesAs(EnumType.Of(enumType), GetUnderlyingType(enumType));
    public static Array GetValuesAsUnderlyingType<TEnum>() where TEnum : struct, Enum =>
        GetValuesAsUnderlyingType(typeof(TEnum));

    static Array ValuesAs(EnumType type, Type element)
    {
        Array values = element.Runtime.NewArray(0, type.Values.Length);
        for (int i = 0; i < values.Length; i++) type.Write(values.ElementAddress(i), type.Values[i]);
        return values;
    }

    public static bool IsDefined<TEnum>(TEnum value) where TEnum : struct, Enum => GetName(value) != null;

    public static bool IsDefined(Type enumType, object value)
    {
        var type = EnumType.Of(enumType);
        ArgumentNullException.ThrowIfNull(value);
        if (value is string name) return Array.IndexOf(type.Names, name) >= 0;
        if (value is Enum && value.GetType() != enumType) throw Mismatch(value, enumType);
        if (value is not (Enum or int or long or byte or sbyte or short or ushort or uint or ulong or char))
            Throw.InvalidOperation("Unknown enum type.");
        if (value is not Enum && value.GetType() != type.Type.Underlying())
            Throw.Argument(
                "Enum underlying type and the object must be same type or object must be a String. Type passed in was '"
                + value.GetType().ToString() + "'; the enum underlying type was '" + type.Type.Underlying().ToString()
                + "'.");
        return type.NameOf(BitsOf(value)) != null;
    }

    public static string Format(Type enumType, object value, string format)
    {
        ArgumentNullException.ThrowIfNull(value);
        ArgumentNullException.ThrowIfNull(format);
        var type = EnumType.Of(enumType);
        if (value is Enum && value.GetType() != enumType) throw Mismatch(value, enumType);
        if (value is not Enum && value.GetType() != type.Type.Underlying())
            Throw.Argument(
                "Enum underlying type and the object must be same type or object. Type passed in was '"
                + value.GetType().ToString() + "'; the enum underlying type was '" + type.Type.Underlying().ToString()
                + "'.");
        return type.Format(BitsOf(value), format == "" ? "?" : format);
    }

    public static object ToObject(Type enumType, object value) => ToObject(enumType, BitsOf(value));
    public static object ToObject(Type enumType, sbyte value) => ToObject(enumType, (ulong)value);
    public static object ToObject(Type enumType, byte value) => ToObject(enumType, (ulong)value);
    public static object ToObject(Type enumType, short value) => ToObject(enumType, (ulong)value);
    public static object ToObject(Type enumType, ushort value) => ToObject(enumType, (ulong)value);
    public static object ToObject(Type enumType, int value) => ToObject(enumType, (ulong)value);
    public static object ToObject(Type enumType, uint value) => ToObject(enumType, (ulong)value);
    public static object ToObject(Type enumType, long value) => ToObject(enumType, (ulong)value);

    public static object ToObject(Type enumType, ulong value)
    {
        var type = EnumType.Of(enumType);
        object box = type.Type.NewInstance();
        type.Write(Intrinsics.AddressOf(in Intrinsics.Fields(box)), value);
        return box;
    }

    public static object Parse(Type enumType, string value) => Parse(enumType, value, false);
    public static object Parse(Type enumType, ReadOnlySpan<char> value) => Parse(enumType, value, false);
    public static object Parse(Type enumType, string value, bool ignoreCase) =>
        Parse(enumType, Argument.Chars(value), ignoreCase);
    public static object Parse(Type enumType, ReadOnlySpan<char> value, bool ignoreCase) =>
        ToObject(enumType, EnumType.Of(enumType).Parse(value, ignoreCase));
    public static TEnum Parse<TEnum>(string value) where TEnum : struct => Parse<TEnum>(value, false);
    public static TEnum Parse<TEnum>(ReadOnlySpan<char> value) where TEnum : struct => Parse<TEnum>(value, false);
    public static TEnum Parse<TEnum>(string value, bool ignoreCase) where TEnum : struct =>
        Parse<TEnum>(Argument.Chars(value), ignoreCase);
    public static TEnum Parse<TEnum>(ReadOnlySpan<char> value, bool ignoreCase) where TEnum : struct =>
        Intrinsics.FromBits<TEnum>((long)EnumType.Of(typeof(TEnum)).Parse(value, ignoreCase));

    public static bool TryParse(Type enumType, string value, out object result) =>
        TryParse(enumType, value.AsSpan(), false, out result);
    public static bool TryParse(Type enumType, ReadOnlySpan<char> value, out object result) =>
        TryParse(enumType, value, false, out result);
    public static bool TryParse(Type enumType, string value, bool ignoreCase, out object result) =>
        TryParse(enumType, value.AsSpan(), ignoreCase, out result);
    public static bool TryParse<TEnum>(string value, out TEnum result) where TEnum : struct =>
        TryParse(value.AsSpan(), false, out result);
    public static bool TryParse<TEnum>(ReadOnlySpan<char> value, out TEnum result) where TEnum : struct =>
        TryParse(value, false, out result);
    public static bool TryParse<TEnum>(string value, bool ignoreCase, out TEnum result) where TEnum : struct =>
        TryParse(value.AsSpan(), ignoreCase, out result);

    public static bool TryParse(Type enumType, ReadOnlySpan<char> value, bool ignoreCase, out object result)
    {
        bool parsed = EnumType.Of(enumType).TryParse(value, ignoreCase, out ulong bits) == EnumParse.Parsed;
        result = parsed ? ToObject(enumType, bits) : null;
        return parsed;
    }

    public static bool TryParse<TEnum>(ReadOnlySpan<char> value, bool ignoreCase, out TEnum result) where TEnum : struct
    {
        bool parsed = EnumType.Of(typeof(TEnum)).TryParse(value, ignoreCase, out ulong bits) == EnumParse.Parsed;
        result = parsed ? Intrinsics.FromBits<TEnum>((long)bits) : default;
        return parsed;
    }

    static ulong BitsOf(object value)
    {
        ArgumentNullException.ThrowIfNull(value);
        if (value is not (Enum or int or long or byte or sbyte or short or ushort or uint or ulong or char or bool))
            Throw.Argument(
                "The value passed in must be an enum base or an underlying type for an enum, such as an Int32.",
                nameof(value));
        return EnumType.Read(Intrinsics.TypeOf(value), Intrinsics.AddressOf(in Intrinsics.Fields(value)));
    }

    static ArgumentException Mismatch(object value, Type enumType) => new(
        "Object must be the same type as the enum. The type passed in was '" + value.GetType().ToString()
            + "'; the enum type was '" + enumType.ToString() + "'.");
}
