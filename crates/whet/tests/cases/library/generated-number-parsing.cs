// Parses generated text as each kind of number, and converts between the kinds.
using System.Globalization;
using System.Numerics;

var probe = new Probe(args.Length > 0);
NumberStyles[] styles = [NumberStyles.Integer, NumberStyles.Number, NumberStyles.Float, NumberStyles.Currency, NumberStyles.Any, NumberStyles.None];

probe.Group("integers", 2500, () =>
{
    var (text, style) = (Text(), probe.Pick(styles));
    probe.Note($"[{text}] {style}", probe.Pick<Func<object>>(() => sbyte.Parse(text, style), () => ushort.Parse(text, style), () => int.Parse(text, style),
        () => uint.Parse(text, style), () => long.Parse(text, style), () => ulong.Parse(text, style)));
});
probe.Group("floats", 2500, () =>
{
    var (text, style) = (Text(), probe.Pick(styles));
    probe.Note($"[{text}] {style}", () => double.Parse(text, style) + " " + float.Parse(text, style));
});
probe.Group("decimals", 2500, () =>
{
    var (text, style) = (Text(), probe.Pick(styles));
    probe.Note($"[{text}] {style}", () => decimal.Parse(text, style));
});
probe.Group("bases", 2000, () =>
{
    string text = probe.Pick("", "", "", "-", "+", "0x", " ") + probe.Text(9, "0", "1", "11", "7", "80", "ff", "F", "9999") + probe.Pick("", "", "", " ", "g");
    int radix = probe.Pick(2, 8, 10, 16), kind = probe.Below(9);
    probe.Note($"[{text}] {radix} {kind}", () => kind switch
    {
        0 => sbyte.Parse(text, NumberStyles.HexNumber),
        1 => long.Parse(text, NumberStyles.HexNumber),
        2 => short.Parse(text, NumberStyles.BinaryNumber),
        3 => Convert.ToSByte(text, radix),
        4 => Convert.ToUInt16(text, radix),
        5 => Convert.ToInt32(text, radix),
        6 => Convert.ToUInt32(text, radix),
        7 => Convert.ToString(Convert.ToInt64(text, radix), radix),
        _ => (object)Convert.ToUInt64(text, radix),
    });
});
probe.Group("change type", 2500, () =>
{
    long bits = (long)probe.Bits() >> probe.Below(64);
    object value = probe.Pick<object>(bits > 0, (char)('0' + (bits & 15)), (sbyte)bits, (ushort)bits, (int)bits, (uint)bits, bits, (ulong)bits, bits / 2f, bits * 1.5, bits / 2m, "" + bits);
    var code = probe.Pick(TypeCode.Boolean, TypeCode.SByte, TypeCode.Byte, TypeCode.Int16, TypeCode.UInt16, TypeCode.Int32, TypeCode.UInt32, TypeCode.Int64,
        TypeCode.UInt64, TypeCode.Single, TypeCode.Double, TypeCode.Decimal, TypeCode.String);
    probe.Note($"{value.GetType().Name} {value} {code}", () => Convert.ChangeType(value, code));
});
probe.Group("generic math", 60, () =>
{
    long bits = (long)probe.Bits() >> probe.Below(64), other = (long)probe.Bits() >> probe.Below(64);
    From((sbyte)bits);
    From((uint)bits);
    From(bits);
    From((ulong)bits);
    From(probe.Pick(bits * 1.25, double.NaN, -0.5, 1e30));
    From(bits * 1.25m);
    Arithmetic((sbyte)bits, (sbyte)other);
    Arithmetic((ushort)bits, (ushort)other);
    Arithmetic((int)bits, (int)other);
    Arithmetic((ulong)bits, (ulong)other);
    Arithmetic(bits, other);
    Int128 wide = (Int128)bits * other << probe.Pick(0, 0, 70), wider = new Int128((ulong)other, probe.Bits()) >> probe.Below(128);
    From(wide);
    From((UInt128)wider);
    Arithmetic(wide, wider);
    Arithmetic((UInt128)wide, (UInt128)wider);
    probe.Note($"{wide}", () => $"{wide:N0} {wide:X} {wide:D30} {wide:E3} {(double)wide} {Int128.Parse($"{wider}")} {UInt128.Parse($"{wide:x}", NumberStyles.HexNumber)}");
});

void From<T>(T value) where T : INumberBase<T>
{
    To<T, byte>(value);
    To<T, int>(value);
    To<T, long>(value);
    To<T, ulong>(value);
    To<T, Int128>(value);
    To<T, UInt128>(value);
    To<T, float>(value);
    To<T, decimal>(value);
}

void To<T, TTo>(T value) where T : INumberBase<T> where TTo : INumberBase<TTo>
{
    string input = $"{typeof(T).Name} {value} {typeof(TTo).Name}";
    probe.Note(input, () => TTo.CreateChecked(value));
    probe.Note(input, () => TTo.CreateSaturating(value) + " " + TTo.CreateTruncating(value));
}

void Arithmetic<T>(T a, T b) where T : IBinaryInteger<T>, IMinMaxValue<T>
{
    string input = $"{typeof(T).Name} {a} {b}";
    int count = probe.Below(70);
    probe.Note(input, () => $"{a + b} {a - b} {a * b} {-a} {~a & b} {a << count} {a >> count} {a >>> count} {a < b} {T.RotateRight(a, count)} {T.MaxValue} {T.MinValue}");
    probe.Note(input, () => $"{T.PopCount(a)} {T.LeadingZeroCount(a)} {T.TrailingZeroCount(a)} {a.GetShortestBitLength()} {T.MaxMagnitude(a, b)} {T.Sign(a)}");
    probe.Note(input, () => T.DivRem(a, b));
    probe.Note(input, () => checked(a + b));
    probe.Note(input, () => checked(a - b));
    probe.Note(input, () => checked(a * b));
}

string Text() => probe.Pick("", "", "", "", "-", "-", "+", " ", "(", "\u00a4", "- ", " -\u00a4 ")
    + probe.Text(4, "0", "1", "5", "25", "127", "999", "1234567890", "79228162514264337593543950335", "1,0")
    + probe.Pick("", "", "." + probe.Text(4, "0", "5", "49", "000000000", "12345678901234"))
    + probe.Pick("", "", "", "", "", "", "e2", "E-3", "e+28", "e-30", "e400", "e", "Infinity", "nan")
    + probe.Pick("", "", "", "", "", "", " ", "-", ")", "\u00a4", "\0");

/// <summary>Draws inputs from a fixed sequence, and prints a digest of each group of results. With an argument, it draws more and prints them all.</summary>
class Probe(bool verbose)
{
    ulong state = 1, digest;

    public ulong Bits()
    {
        state = state * 6364136223846793005UL + 1442695040888963407UL;
        return (state ^ state >> 29) * 0xBF58476D1CE4E5B9UL;
    }

    public int Below(int limit) => (int)((Bits() >> 33) % (ulong)limit);

    public T Pick<T>(params T[] choices) => choices[Below(choices.Length)];

    public string Text(int most, params string[] pieces)
    {
        string text = "";
        for (int count = Below(most + 1); count > 0; count--) text += Pick(pieces);
        return text;
    }

    public void Note(string input, Func<object> compute)
    {
        string result;
        try { result = "" + compute(); }
        catch (Exception e) { result = e.GetType().Name + ": " + e.Message; }
        if (verbose) Console.WriteLine(input + " -> " + result);
        foreach (char c in result + "\n") digest = digest * 1099511628211UL + c;
    }

    public void Group(string name, int rounds, Action round)
    {
        (state, digest) = (1, 0);
        for (int i = 0; i < (verbose ? rounds : rounds / 6); i++) round();
        Console.WriteLine($"{name}: {digest:x16}");
    }
}
