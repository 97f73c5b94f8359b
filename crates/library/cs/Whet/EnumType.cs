using System;

namespace Whet;

internal enum EnumParse { Parsed, Empty, Unknown, Overflow }

/// <summary>
/// The names of one enum type's values. A value is 64 bits, sign-extended if the underlying type has a sign.
/// </summary>
internal readonly unsafe struct EnumType(RuntimeType type)
{
    public RuntimeType Type => type;
    public string[] Names => type.EnumNames();

    /// <summary>In ascending unsigned order.</summary>
    public ulong[] Values => type.EnumValues();

    public int Size => (int)type.BaseSize - sizeof(void*);

    public static EnumType Of(Type enumType)
    {
        ArgumentNullException.ThrowIfNull(enumType);
        if (!enumType.IsEnum) Throw.Argument("Type provided must be an Enum.", nameof(enumType));
        return new(enumType.Runtime);
    }

    public static ulong Read(RuntimeType type, void* value)
    {
        // A box has room for a whole word.
        int spare = 64 - 8 * new EnumType(type).Size;
        return type.Has(TypeTraits.Signed)
            ? (ulong)(*(long*)value << spare >> spare)
            : *(ulong*)value << spare >> spare;
    }

    public void Write(void* target, ulong value) => Intrinsics.CopyBytes(target, &value, (nuint)Size);

    public string NameOf(ulong value)
    {
        ulong[] values = Values;
        if (value < (ulong)values.Length && values[value] == value && values[^1] == (ulong)values.Length - 1)
            return Names[value];
        for (int low = 0, high = values.Length - 1; low <= high;)
        {
            int middle = (low + high) >>> 1;
            if (values[middle] == value) return Names[middle];
            if (values[middle] < value) low = middle + 1;
            else high = middle - 1;
        }
        return null;
    }

    public string Format(ulong value) =>
        (type.Has(TypeTraits.FlagsEnum) ? FlagNames(value) : NameOf(value)) ?? Number(value);

    public string Format(ulong value, string format) => format switch
    {
        null or "" or "G" or "g" => Format(value),
        "D" or "d" => Number(value),
        "F" or "f" => FlagNames(value) ?? Number(value),
        "X" or "x" => Hexadecimal(value),
        _ =>
            throw new FormatException(
                "Format string can be only \"G\", \"g\", \"X\", \"x\", \"F\", \"f\", \"D\" or \"d\"."),
    };

    string Number(ulong value) => type.Has(TypeTraits.Signed) ? ((long)value).ToString() : value.ToString();

    string Hexadecimal(ulong value)
    {
        Span<char> digits = stackalloc char[Size * 2];
        for (int i = digits.Length - 1; i >= 0; i--, value >>= 4) digits[i] = "0123456789ABCDEF"[(int)(value & 15)];
        return new(digits);
    }

    // Takes the largest named values first, and fails unless they cover every bit.
    string FlagNames(ulong value)
    {
        string text = NameOf(value);
        if (text != null) return text;
        for (int i = Values.Length - 1; i >= 0; i--)
        {
            ulong flag = Values[i];
            if (flag == 0 || (value & flag) != flag) continue;
            value &= ~flag;
            text = text is null ? Names[i] : Names[i] + ", " + text;
        }
        return value == 0 ? text : null;
    }

    public ulong Parse(ReadOnlySpan<char> value, bool ignoreCase) => TryParse(value, ignoreCase, out ulong bits) switch
    {
        EnumParse.Parsed => bits,
        EnumParse.Empty =>
            throw new ArgumentException("Must specify valid information for parsing in the string.", nameof(value)),
        EnumParse.Overflow =>
            throw new OverflowException("Value was either too large or too small for " + RangeName + "."),
        _ => throw new ArgumentException("Requested value '" + value.TrimStart().ToString() + "' was not found."),
    };

    string RangeName => type.Underlying().Name switch
    {
        "Byte" => "an unsigned byte",
        "SByte" => "a signed byte",
        var name => (name[0] == 'I' ? "an " : "a ") + name,
    };

    public EnumParse TryParse(ReadOnlySpan<char> text, bool ignoreCase, out ulong value)
    {
        value = 0;
        text = text.Trim();
        if (text.IsEmpty) return EnumParse.Empty;
        if (text[0] is (>= '0' and <= '9') or '+' or '-') return TryParseNumber(text, out value);
        while (true)
        {
            int comma = text.IndexOf(',');
            int index = IndexOfName((comma < 0 ? text : text[..comma]).Trim(), ignoreCase);
            if (index < 0) return EnumParse.Unknown;
            value |= Values[index];
            if (comma < 0) return EnumParse.Parsed;
            text = text[(comma + 1)..];
        }
    }

    int IndexOfName(ReadOnlySpan<char> name, bool ignoreCase)
    {
        for (int i = 0; i < Names.Length; i++)
            if (name.Equals(Names[i], ignoreCase ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal))
                return i;
        return -1;
    }

    EnumParse TryParseNumber(ReadOnlySpan<char> text, out ulong value)
    {
        value = 0;
        bool negative = text[0] == '-', signed = type.Has(TypeTraits.Signed);
        ReadOnlySpan<char> digits = text[0] is '+' or '-' ? text[1..] : text;
        if (digits.IsEmpty || digits.ContainsAnyExceptInRange('0', '9')) return EnumParse.Unknown;
        ulong largest = ulong.MaxValue >> (64 - 8 * Size + (signed ? 1 : 0));
        if (!ulong.TryParse(digits, out ulong magnitude)
            || magnitude > (!negative ? largest : signed ? largest + 1 : 0))
            return EnumParse.Overflow;
        value = negative ? 0 - magnitude : magnitude;
        return EnumParse.Parsed;
    }
}
