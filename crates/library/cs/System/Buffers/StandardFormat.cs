namespace System.Buffers;

public readonly struct StandardFormat : IEquatable<StandardFormat>
{
    public const byte NoPrecision = byte.MaxValue, MaxPrecision = 99;

    public StandardFormat(char symbol, byte precision = NoPrecision)
    {
        if (precision is > MaxPrecision and not NoPrecision)
            throw new ArgumentOutOfRangeException(nameof(precision), "Precision cannot be larger than 99.");
        if (symbol > byte.MaxValue)
            throw new ArgumentOutOfRangeException(nameof(symbol), "Format symbol must be a single byte.");
        (Symbol, Precision) = (symbol, precision);
    }

    public char Symbol { get; }
    public byte Precision { get; }
    public bool HasPrecision => Precision != NoPrecision;
    public bool IsDefault => Symbol == 0 && Precision == 0;

    public static StandardFormat Parse(string format) => Parse(format.AsSpan());

    public static StandardFormat Parse(ReadOnlySpan<char> format) =>
        TryParse(format, out StandardFormat result) ? result
        : throw new FormatException(format[1..].ContainsAnyExceptInRange('0', '9')
            ? "Characters following the format symbol must be a number of 99 or less."
            : "Precision cannot be larger than 99.");

    public static bool TryParse(ReadOnlySpan<char> format, out StandardFormat result)
    {
        byte precision = NoPrecision;
        bool isValid = format.Length < 2 || byte.TryParse(format[1..], Globalization.NumberStyles.None, null,
            out precision) && precision <= MaxPrecision;
        result = isValid && !format.IsEmpty ? new(format[0], precision) : default;
        return isValid;
    }

    public static implicit operator StandardFormat(char symbol) => new(symbol);
    public static bool operator ==(StandardFormat left, StandardFormat right) => left.Equals(right);
    public static bool operator !=(StandardFormat left, StandardFormat right) => !left.Equals(right);
    public bool Equals(StandardFormat other) => Symbol == other.Symbol && Precision == other.Precision;
    public override bool Equals(object obj) => obj is StandardFormat other && Equals(other);
    public override int GetHashCode() => Symbol ^ Precision;
    public override string ToString() => Symbol == 0 ? "" : HasPrecision ? $"{Symbol}{Precision}" : Symbol.ToString();
}
