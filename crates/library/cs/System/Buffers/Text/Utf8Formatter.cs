using System.Globalization;
using Whet;

namespace System.Buffers.Text;

public static class Utf8Formatter
{
    public static bool TryFormat(sbyte value, Span<byte> destination, out int bytesWritten,
        StandardFormat format = default) =>
        Write(value, format.ToString(), destination, out bytesWritten);

    public static bool TryFormat(byte value, Span<byte> destination, out int bytesWritten,
        StandardFormat format = default) =>
        Write(value, format.ToString(), destination, out bytesWritten);

    public static bool TryFormat(short value, Span<byte> destination, out int bytesWritten,
        StandardFormat format = default) =>
        Write(value, format.ToString(), destination, out bytesWritten);

    public static bool TryFormat(ushort value, Span<byte> destination, out int bytesWritten,
        StandardFormat format = default) =>
        Write(value, format.ToString(), destination, out bytesWritten);

    public static bool TryFormat(int value, Span<byte> destination, out int bytesWritten,
        StandardFormat format = default) =>
        Write(value, format.ToString(), destination, out bytesWritten);

    public static bool TryFormat(uint value, Span<byte> destination, out int bytesWritten,
        StandardFormat format = default) =>
        Write(value, format.ToString(), destination, out bytesWritten);

    public static bool TryFormat(long value, Span<byte> destination, out int bytesWritten,
        StandardFormat format = default) =>
        Write(value, format.ToString(), destination, out bytesWritten);

    public static bool TryFormat(ulong value, Span<byte> destination, out int bytesWritten,
        StandardFormat format = default) =>
        Write(value, format.ToString(), destination, out bytesWritten);

    public static bool TryFormat(float value, Span<byte> destination, out int bytesWritten,
        StandardFormat format = default) =>
        Write(value, format.ToString(), destination, out bytesWritten);

    public static bool TryFormat(double value, Span<byte> destination, out int bytesWritten,
        StandardFormat format = default) =>
        Write(value, format.ToString(), destination, out bytesWritten);

    public static bool TryFormat(decimal value, Span<byte> destination, out int bytesWritten,
        StandardFormat format = default) =>
        Write(value, format.ToString(), destination, out bytesWritten);

    public static bool TryFormat(bool value, Span<byte> destination, out int bytesWritten,
        StandardFormat format = default) =>
        Formatting.TryCopy(format.Symbol switch { '\0' or 'G' => value.ToString(), 'l' => value ? "true"
            : "false", _ => throw BadFormat() }, destination, out bytesWritten);

    public static bool TryFormat(Guid value, Span<byte> destination, out int bytesWritten,
        StandardFormat format = default) =>
        Write(value, Only("DBPN", format.Symbol), destination, out bytesWritten);

    public static bool TryFormat(TimeSpan value, Span<byte> destination, out int bytesWritten,
        StandardFormat format = default) =>
        Write(value, Only("ctTgG", format.Symbol), destination, out bytesWritten);

    public static bool TryFormat(DateTime value, Span<byte> destination, out int bytesWritten,
        StandardFormat format = default) =>
        WriteDate(value, format.Symbol, destination, out bytesWritten);

    public static bool TryFormat(DateTimeOffset value, Span<byte> destination, out int bytesWritten,
        StandardFormat format = default) =>
        format.IsDefault ? Write(value, DateWithOffset, destination, out bytesWritten)
            : WriteDate(value, format.Symbol, destination, out bytesWritten);

    internal const string DateWithOffset = "MM/dd/yyyy HH:mm:ss zzz";

    internal static FormatException BadFormat() => new("Format specifier was invalid.");

    /// <summary>The symbol, which must be one of these. The first is the default.</summary>
    internal static string Only(string symbols, char symbol) =>
        symbol == 0 ? symbols[..1] : symbols.Contains(symbol) ? symbol.ToString() : throw BadFormat();

    static bool WriteDate<T>(T value, char symbol, Span<byte> destination, out int written) where T : IFormattable =>
        symbol == 'l' ? Formatting.TryCopy(value.ToString("R", CultureInfo.InvariantCulture).ToLowerInvariant(),
            destination, out written)
        : Write(value, Only("GRO", symbol), destination, out written);

    static bool Write<T>(T value, string format, Span<byte> destination, out int written) where T : IFormattable =>
        Formatting.TryCopy(value.ToString(format, CultureInfo.InvariantCulture), destination, out written);
}
