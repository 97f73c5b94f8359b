namespace System.Numerics;

// Comparisons with machine integers, and conversions to and from the less usual numbers.
public readonly partial struct BigInteger
{
    public static bool operator ==(BigInteger left, long right) => left == (BigInteger)right;
    public static bool operator !=(BigInteger left, long right) => left != (BigInteger)right;
    public static bool operator <(BigInteger left, long right) => left < (BigInteger)right;
    public static bool operator <=(BigInteger left, long right) => left <= (BigInteger)right;
    public static bool operator >(BigInteger left, long right) => left > (BigInteger)right;
    public static bool operator >=(BigInteger left, long right) => left >= (BigInteger)right;

    public static bool operator ==(long left, BigInteger right) => (BigInteger)left == right;
    public static bool operator !=(long left, BigInteger right) => (BigInteger)left != right;
    public static bool operator <(long left, BigInteger right) => (BigInteger)left < right;
    public static bool operator <=(long left, BigInteger right) => (BigInteger)left <= right;
    public static bool operator >(long left, BigInteger right) => (BigInteger)left > right;
    public static bool operator >=(long left, BigInteger right) => (BigInteger)left >= right;

    public static bool operator ==(BigInteger left, ulong right) => left == (BigInteger)right;
    public static bool operator !=(BigInteger left, ulong right) => left != (BigInteger)right;
    public static bool operator <(BigInteger left, ulong right) => left < (BigInteger)right;
    public static bool operator <=(BigInteger left, ulong right) => left <= (BigInteger)right;
    public static bool operator >(BigInteger left, ulong right) => left > (BigInteger)right;
    public static bool operator >=(BigInteger left, ulong right) => left >= (BigInteger)right;

    public static bool operator ==(ulong left, BigInteger right) => (BigInteger)left == right;
    public static bool operator !=(ulong left, BigInteger right) => (BigInteger)left != right;
    public static bool operator <(ulong left, BigInteger right) => (BigInteger)left < right;
    public static bool operator <=(ulong left, BigInteger right) => (BigInteger)left <= right;
    public static bool operator >(ulong left, BigInteger right) => (BigInteger)left > right;
    public static bool operator >=(ulong left, BigInteger right) => (BigInteger)left >= right;

    public static explicit operator BigInteger(Half value) => new((float)value);
    public static explicit operator Half(BigInteger value) => (Half)(double)value;
    public static explicit operator BigInteger(Complex value) =>
        value.Imaginary == 0 ? new(value.Real) : throw new OverflowException();
}
