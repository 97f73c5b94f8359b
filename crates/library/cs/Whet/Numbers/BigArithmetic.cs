using System;
using System.Numerics;

namespace Whet;

/// <summary>A big integer as the runtime takes it: its limbs, and their count with the number's sign.</summary>
internal unsafe struct Limbs(ulong* first, int size)
{
    public readonly ulong* First = first;
    public int Size = size;

    public Limbs(ulong[] result)
        : this((ulong*)Intrinsics.AddressOf(in Intrinsics.FirstElement(result)), result.Length) { }

    public readonly ReadOnlySpan<ulong> Span => new(First, Math.Abs(Size));
}

internal enum BigOperation { And, Or, Xor, GreatestCommonDivisor }

/// <summary>
/// The operations on big integers that do not fit a long. Each makes room for the largest result that it could have.
/// </summary>
internal static unsafe class BigArithmetic
{
    const int MostLimbs = int.MaxValue / 64;

    public static int Compare(BigInteger left, BigInteger right) => Compare(left.View(out _), right.View(out _));

    public static BigInteger Add(BigInteger left, BigInteger right)
    {
        var result = Room(Math.Max(left.Count, right.Count) + 1);
        return new(Add(left.View(out _), right.View(out _), new(result)), result);
    }

    public static BigInteger Multiply(BigInteger left, BigInteger right)
    {
        var result = Room(left.Count + right.Count);
        return new(Multiply(left.View(out _), right.View(out _), new(result)), result);
    }

    public static BigInteger Divide(BigInteger left, BigInteger right, out BigInteger remainder)
    {
        if (right.IsZero) Throw.DivideByZero();
        ulong[] quotient = Room(Math.Max(left.Count - right.Count + 1, 1)), rest = Room(right.Count);
        var restView = new Limbs(rest);
        int size = Divide(left.View(out _), right.View(out _), new(quotient), ref restView);
        remainder = new(restView.Size, rest);
        return new(size, quotient);
    }

    public static BigInteger Shift(BigInteger value, long count)
    {
        if (value.IsZero) return value;
        var result = Room(Math.Max(value.Count + count / 64, 0) + 1);
        return new(Shift(value.View(out _), count, new(result)), result);
    }

    public static BigInteger Apply(BigOperation operation, BigInteger left, BigInteger right)
    {
        var result = Room(Math.Max(left.Count, right.Count) + 1);
        return new(Apply(operation, left.View(out _), right.View(out _), new(result)), result);
    }

    public static BigInteger Power(BigInteger value, BigInteger exponent, BigInteger modulus)
    {
        if (modulus.IsZero) Throw.DivideByZero();
        var result = Room(modulus.Count);
        return new(Power(value.View(out _), exponent.View(out _), modulus.View(out _), new(result)), result);
    }

    public static Digits ToDigits(BigInteger value, byte[] buffer)
    {
        var number = new Digits((byte*)Intrinsics.AddressOf(in buffer[0]), value.Sign < 0);
        if (!value.IsZero) number.Count = number.Point = WriteDigits(value.View(out _), number.Buffer, buffer.Length);
        return number;
    }

    public static BigInteger FromDigits(in Digits number, uint radix)
    {
        var result = Room(number.Count / 16 + 1);
        return new(Parse(number.Buffer, number.Count, radix, new(result)), result);
    }

    static ulong[] Room(long limbs) => limbs <= MostLimbs ? new ulong[limbs] : throw new OverflowException();

    [RuntimeImport("whet_big_compare")]
    static extern int Compare(in Limbs left, in Limbs right);

    [RuntimeImport("whet_big_add")]
    static extern int Add(in Limbs left, in Limbs right, in Limbs result);

    [RuntimeImport("whet_big_multiply")]
    static extern int Multiply(in Limbs left, in Limbs right, in Limbs result);

    [RuntimeImport("whet_big_divide")]
    static extern int Divide(in Limbs left, in Limbs right, in Limbs quotient, ref Limbs remainder);

    [RuntimeImport("whet_big_shift")]
    static extern int Shift(in Limbs value, long count, in Limbs result);

    [RuntimeImport("whet_big_apply")]
    static extern int Apply(BigOperation operation, in Limbs left, in Limbs right, in Limbs result);

    [RuntimeImport("whet_big_power")]
    static extern int Power(in Limbs value, in Limbs exponent, in Limbs modulus, in Limbs result);

    [RuntimeImport("whet_big_digits")]
    static extern int WriteDigits(in Limbs value, byte* digits, int capacity);

    [RuntimeImport("whet_big_parse")]
    static extern int Parse(byte* digits, int count, uint radix, in Limbs result);
}
