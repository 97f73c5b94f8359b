using System.Globalization;
using Whet;

namespace System.Numerics;

public readonly partial struct BigInteger : IAppendable, IComparable<BigInteger>, IEquatable<BigInteger>,
    IBinaryInteger<BigInteger>, ISignedNumber<BigInteger>, IRealNumber<BigInteger>
{
    /// <summary>
    /// The value itself if its magnitude is below 2^63. Otherwise the count of limbs in use, with the value's sign.
    /// </summary>
    readonly long small;

    /// <summary>The magnitude, least significant limb first. Null exactly when the value is small.</summary>
    readonly ulong[] limbs;

    public BigInteger(int value) => small = value;
    public BigInteger(uint value) => small = value;
    public BigInteger(long value) => this = value != long.MinValue ? new(null, value) : new([1UL << 63], -1);
    public BigInteger(ulong value) => this = value <= long.MaxValue ? new(null, (long)value) : new([value], 1);
    public BigInteger(float value) : this((double)value) { }
    public BigInteger(decimal value) => this = (Int128)value;
    public BigInteger(byte[] value)
        : this(new ReadOnlySpan<byte>(value ?? throw new ArgumentNullException(nameof(value)))) { }

    public BigInteger(double value)
    {
        if (!double.IsFinite(value))
            throw new OverflowException(
                double.IsNaN(value) ? "The value is not a number." : "BigInteger cannot represent infinity.");
        int shift = Math.Max(Math.ILogB(value), 62) - 62;
        this = new BigInteger((long)Math.ScaleB(value, -shift)) << shift;
    }

    public BigInteger(ReadOnlySpan<byte> value, bool isUnsigned = false, bool isBigEndian = false)
    {
        bool negative = !isUnsigned && !value.IsEmpty && value[isBigEndian ? 0 : ^1] >= 0x80;
        var magnitude = new ulong[value.Length / 8 + 1];
        for (int i = 0; i < value.Length; i++)
            magnitude[i / 8] |= (ulong)(byte)(value[isBigEndian ? ^(i + 1) : i] ^ (negative ? 0xFF : 0)) << 8 * i;
        var read = new BigInteger(magnitude.AsSpan().LastIndexOfAnyExcept(0UL) + 1, magnitude);
        this = negative ? ~read : read;
    }

    internal BigInteger(int size, ulong[] magnitude)
    {
        bool isSmall = size is >= -1 and <= 1 && (size == 0 || magnitude[0] <= long.MaxValue);
        small = !isSmall ? size : size == 0 ? 0 : size * (long)magnitude[0];
        limbs = isSmall ? null : magnitude;
    }

    BigInteger(ulong[] limbs, long small) => (this.limbs, this.small) = (limbs, small);

    public static BigInteger Zero => default;
    public static BigInteger One => 1;
    public static BigInteger MinusOne => -1;
    static BigInteger ISignedNumber<BigInteger>.NegativeOne => -1;

    public int Sign => Math.Sign(small);
    public bool IsZero => small == 0;
    public bool IsOne => small == 1 && limbs is null;
    public bool IsEven => (Limb(0) & 1) == 0;
    public bool IsPowerOfTwo => small > 0 && TrailingZeroCount(this) == GetBitLength() - 1;

    internal int Count => limbs is null ? 1 : (int)Math.Abs(small);
    long MagnitudeBits => 64L * Count - BitOperations.LeadingZeroCount(Limb(Count - 1));

    /// <summary>A small value lends its one limb from the caller's frame.</summary>
    internal unsafe Limbs View(out ulong scratch)
    {
        scratch = (ulong)Math.Abs(small);
        return limbs is null
            ? new((ulong*)Intrinsics.AddressOf(in scratch), Sign)
            : new Limbs(limbs) { Size = (int)small };
    }

    ulong Limb(int index) => index >= Count ? 0 : limbs is null ? (ulong)Math.Abs(small) : limbs[index];

    static bool AreSmall(BigInteger left, BigInteger right) => left.limbs is null && right.limbs is null;

    public static BigInteger operator +(BigInteger value) => value;
    public static BigInteger operator -(BigInteger value) => new(value.limbs, -value.small);
    public static BigInteger operator ~(BigInteger value) => -value - 1;
    public static BigInteger operator ++(BigInteger value) => value + 1;
    public static BigInteger operator --(BigInteger value) => value - 1;
    public static BigInteger operator -(BigInteger left, BigInteger right) => left + -right;

    public static BigInteger operator +(BigInteger left, BigInteger right)
    {
        long sum = left.small + right.small;
        return AreSmall(left, right) && ((sum ^ left.small) & (sum ^ right.small)) >= 0
            ? sum
            : BigArithmetic.Add(left, right);
    }

    public static BigInteger operator *(BigInteger left, BigInteger right) =>
        AreSmall(left, right) && Math.BigMul(left.small, right.small, out long product) == product >> 63
            ? product
            : BigArithmetic.Multiply(left, right);
    public static BigInteger operator /(BigInteger dividend, BigInteger divisor) =>
        AreSmall(dividend, divisor) ? dividend.small / divisor.small : BigArithmetic.Divide(dividend, divisor, out _);
    public static BigInteger operator %(BigInteger dividend, BigInteger divisor) =>
        AreSmall(dividend, divisor) ? dividend.small % divisor.small : DivRem(dividend, divisor).Remainder;
    public static BigInteger operator &(BigInteger left, BigInteger right) =>
        AreSmall(left, right) ? left.small & right.small : BigArithmetic.Apply(BigOperation.And, left, right);
    public static BigInteger operator |(BigInteger left, BigInteger right) =>
        AreSmall(left, right) ? left.small | right.small : BigArithmetic.Apply(BigOperation.Or, left, right);
    public static BigInteger operator ^(BigInteger left, BigInteger right) =>
        AreSmall(left, right) ? left.small ^ right.small : BigArithmetic.Apply(BigOperation.Xor, left, right);
    public static BigInteger operator <<(BigInteger value, int shift) =>
        value.limbs is null && (uint)shift < 63 && value.small << shift >> shift == value.small
            ? value.small << shift
            : BigArithmetic.Shift(value, shift);
    public static BigInteger operator >>(BigInteger value, int shift) =>
        value.limbs is null && shift >= 0
            ? value.small >> Math.Min(shift, 63)
            : BigArithmetic.Shift(value, -(long)shift);

    /// <summary>As on .NET, a negative value counts as being a whole number of 32-bit words wide.</summary>
    public static BigInteger operator >>>(BigInteger value, int shiftAmount) =>
        value.small >= 0 || shiftAmount <= 0 ? value >> shiftAmount : shiftAmount >= value.WordBits ? MinusOne
            : value.Unsigned >> shiftAmount;

    int WordBits => (int)GetBitLength() / 32 * 32 + 32;
    BigInteger Unsigned => small >= 0 ? this : this + (One << WordBits);

    public static bool operator ==(BigInteger left, BigInteger right) => left.Equals(right);
    public static bool operator !=(BigInteger left, BigInteger right) => !left.Equals(right);
    public static bool operator <(BigInteger left, BigInteger right) => Compare(left, right) < 0;
    public static bool operator <=(BigInteger left, BigInteger right) => Compare(left, right) <= 0;
    public static bool operator >(BigInteger left, BigInteger right) => Compare(left, right) > 0;
    public static bool operator >=(BigInteger left, BigInteger right) => Compare(left, right) >= 0;

    public static implicit operator BigInteger(char value) => new((uint)value);
    public static implicit operator BigInteger(UInt128 value) =>
        new(value.Upper != 0 ? 2 : value.Lower != 0 ? 1 : 0, [value.Lower, value.Upper]);
    public static implicit operator BigInteger(Int128 value) =>
        value < 0 ? -(BigInteger)(UInt128)(-value) : (UInt128)value;
    public static explicit operator BigInteger(float value) => new(value);
    public static explicit operator BigInteger(double value) => new(value);
    public static explicit operator BigInteger(decimal value) => new(value);
    public static explicit operator char(BigInteger value) => value.To<char>(Narrowing.Checked);
    public static explicit operator Int128(BigInteger value) => value.To<Int128>(Narrowing.Checked);
    public static explicit operator UInt128(BigInteger value) => value.To<UInt128>(Narrowing.Checked);
    public static explicit operator decimal(BigInteger value) => value.To<decimal>(Narrowing.Checked);
    public static explicit operator float(BigInteger value) => (float)(double)value;

    /// <summary>Cuts off the digits that a double has no room for, rather than rounding them.</summary>
    public static explicit operator double(BigInteger value)
    {
        if (value.limbs is null && (int)value.small == value.small) return value.small;
        int shift = (int)Math.Max(value.MagnitudeBits - 53, 0);
        return value.Sign * Math.ScaleB((Abs(value) >> shift).small, shift);
    }

    public static BigInteger Abs(BigInteger value) => new(value.limbs, Math.Abs(value.small));
    public static BigInteger Negate(BigInteger value) => -value;
    public static BigInteger Add(BigInteger left, BigInteger right) => left + right;
    public static BigInteger Subtract(BigInteger left, BigInteger right) => left - right;
    public static BigInteger Multiply(BigInteger left, BigInteger right) => left * right;
    public static BigInteger Divide(BigInteger dividend, BigInteger divisor) => dividend / divisor;
    public static BigInteger Remainder(BigInteger dividend, BigInteger divisor) => dividend % divisor;
    public static (BigInteger Quotient, BigInteger Remainder) DivRem(BigInteger left, BigInteger right) =>
        (DivRem(left, right, out var remainder), remainder);
    public static BigInteger Max(BigInteger left, BigInteger right) => left < right ? right : left;
    public static BigInteger Min(BigInteger left, BigInteger right) => left <= right ? left : right;
    public static BigInteger Clamp(BigInteger value, BigInteger min, BigInteger max) =>
        min > max ? Math.RejectRange(min, max) : Min(Max(value, min), max);
    public static BigInteger CopySign(BigInteger value, BigInteger sign) => sign.small < 0 ? -Abs(value) : Abs(value);
    public static BigInteger MaxMagnitude(BigInteger x, BigInteger y) =>
        Abs(x) == Abs(y) ? Max(x, y) : Abs(x) > Abs(y) ? x : y;
    public static BigInteger MinMagnitude(BigInteger x, BigInteger y) => MaxMagnitude(x, y) == x ? y : x;
    public static bool IsEvenInteger(BigInteger value) => value.IsEven;
    public static bool IsOddInteger(BigInteger value) => !value.IsEven;
    public static bool IsNegative(BigInteger value) => value.small < 0;
    public static bool IsPositive(BigInteger value) => value.small >= 0;
    public static bool IsPow2(BigInteger value) => value.IsPowerOfTwo;
    public static double Log(BigInteger value) => Log(value, Math.E);
    public static double Log10(BigInteger value) => Log(value, 10);
    public static BigInteger LeadingZeroCount(BigInteger value) =>
        value.small < 0 ? 0 : value.IsZero ? 32 : -value.MagnitudeBits & 31;
    public static BigInteger Log2(BigInteger value) =>
        value.small >= 0
            ? Math.Max(value.MagnitudeBits - 1, 0)
            : throw new ArgumentOutOfRangeException(nameof(value), "Non-negative number required.");

    public static BigInteger DivRem(BigInteger dividend, BigInteger divisor, out BigInteger remainder)
    {
        if (!AreSmall(dividend, divisor)) return BigArithmetic.Divide(dividend, divisor, out remainder);
        remainder = dividend.small % divisor.small;
        return dividend.small / divisor.small;
    }

    public static BigInteger GreatestCommonDivisor(BigInteger left, BigInteger right)
    {
        if (!AreSmall(left, right)) return BigArithmetic.Apply(BigOperation.GreatestCommonDivisor, left, right);
        long a = left.small, b = right.small;
        while (b != 0) (a, b) = (b, a % b);
        return Math.Abs(a);
    }

    public static BigInteger Pow(BigInteger value, int exponent)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(exponent);
        if ((value.MagnitudeBits - 1) * exponent > int.MaxValue) Throw.Overflow();
        var power = One;
        for (int bit = int.Log2(exponent); bit >= 0; bit--)
            power = (exponent >> bit & 1) != 0 ? power * power * value : power * power;
        return power;
    }

    public static BigInteger ModPow(BigInteger value, BigInteger exponent, BigInteger modulus)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(exponent.Sign, nameof(exponent));
        var power = BigArithmetic.Power(value, exponent, modulus);
        return value.small < 0 && !exponent.IsEven ? -power : power;
    }

    public static double Log(BigInteger value, double baseValue)
    {
        if (value.small < 0 || baseValue == 1) return double.NaN;
        if (baseValue == double.PositiveInfinity || baseValue == 0 && !value.IsOne) return value.IsOne ? 0 : double.NaN;
        if (value.MagnitudeBits < 32) return Math.Log(value.small, baseValue);
        int shift = (int)value.MagnitudeBits - 64;
        return Math.Log((value >> shift).Limb(0), baseValue) + shift / Math.Log(baseValue, 2);
    }

    public static BigInteger PopCount(BigInteger value)
    {
        long count = 0;
        foreach (ulong limb in value.Unsigned.View(out _).Span) count += BitOperations.PopCount(limb);
        return count;
    }

    public static BigInteger TrailingZeroCount(BigInteger value)
    {
        if (value.IsZero) return 32;
        int zeroLimbs = 0;
        while (value.Limb(zeroLimbs) == 0) zeroLimbs++;
        return 64L * zeroLimbs + BitOperations.TrailingZeroCount(value.Limb(zeroLimbs));
    }

    public long GetBitLength() => (small < 0 ? ~this : this).MagnitudeBits;

    public int GetByteCount(bool isUnsigned = false) =>
        !isUnsigned ? (int)(GetBitLength() / 8) + 1
        : small >= 0 ? (int)Math.Max((MagnitudeBits + 7) / 8, 1)
        : throw new OverflowException("Negative values do not have an unsigned representation.");

    public byte[] ToByteArray() => ToByteArray(false);

    public byte[] ToByteArray(bool isUnsigned = false, bool isBigEndian = false)
    {
        var bytes = new byte[GetByteCount(isUnsigned)];
        TryWriteBytes(bytes, out _, isUnsigned, isBigEndian);
        return bytes;
    }

    public bool TryWriteBytes(
        Span<byte> destination, out int bytesWritten, bool isUnsigned = false, bool isBigEndian = false)
    {
        int count = GetByteCount(isUnsigned);
        bytesWritten = count <= destination.Length ? count : 0;
        var magnitude = small < 0 ? ~this : this;
        for (int i = 0; i < bytesWritten; i++)
            destination[isBigEndian ? count - 1 - i : i] =
                (byte)(magnitude.Limb(i / 8) >> 8 * i ^ (ulong)(small >> 63));
        return bytesWritten > 0;
    }

    int IBinaryInteger<BigInteger>.GetByteCount() => GetByteCount();
    int IBinaryInteger<BigInteger>.GetShortestBitLength() => (int)GetBitLength() + (small < 0 ? 1 : 0);
    bool IBinaryInteger<BigInteger>.TryWriteBigEndian(Span<byte> destination, out int written) =>
        TryWriteBytes(destination, out written, isBigEndian: true);
    bool IBinaryInteger<BigInteger>.TryWriteLittleEndian(Span<byte> destination, out int written) =>
        TryWriteBytes(destination, out written);
    static bool IBinaryInteger<BigInteger>.TryReadBigEndian(
        ReadOnlySpan<byte> source, bool isUnsigned, out BigInteger value) =>
        Always(new(source, isUnsigned, true), out value);
    static bool IBinaryInteger<BigInteger>.TryReadLittleEndian(
        ReadOnlySpan<byte> source, bool isUnsigned, out BigInteger value) =>
        Always(new(source, isUnsigned), out value);

    public static int Compare(BigInteger left, BigInteger right) =>
        AreSmall(left, right) ? left.small.CompareTo(right.small) : BigArithmetic.Compare(left, right);
    public int CompareTo(BigInteger other) => Compare(this, other);
    public int CompareTo(long other) => Compare(this, other);
    public int CompareTo(ulong other) => Compare(this, other);
    public int CompareTo(object obj) =>
        obj is BigInteger other ? Compare(this, other) : obj is null ? 1
            : throw new ArgumentException("The parameter must be a BigInteger.", nameof(obj));
    public bool Equals(BigInteger other) => small == other.small && (limbs == other.limbs || Compare(this, other) == 0);
    public bool Equals(long other) => this == other;
    public bool Equals(ulong other) => this == other;
    public override bool Equals(object obj) => obj is BigInteger other && this == other;

    public override int GetHashCode() => limbs is null && (int)small == small
        ? (int)small
        : Sign + string.GetHashCode(System.Runtime.InteropServices.MemoryMarshal.Cast<ulong, char>(View(out _).Span));

    public override string ToString() => limbs is null ? small.ToString() : ToString(null, null);
    void IAppendable.AppendTo(ref TextBuffer text) => text.Append(ToString());
    void IAppendable.AppendTo(ref TextBuffer text, ReadOnlySpan<char> format, IFormatProvider provider) =>
        BigText.Append(ref text, this, format, provider);

    public static BigInteger Parse(string value, NumberStyles style, IFormatProvider provider) =>
        Parse((value ?? throw new ArgumentNullException(nameof(value))).Text, style, provider);
    public static BigInteger Parse(
        ReadOnlySpan<char> value, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        TryParse(value, style, provider, out var result)
            ? result
            : throw new FormatException("The value could not be parsed.");
    public static bool TryParse(
        ReadOnlySpan<char> value, NumberStyles style, IFormatProvider provider, out BigInteger result) =>
        BigText.TryParse(value, style, provider, out result);

    static bool INumberBase<BigInteger>.TryConvertFromChecked<TOther>(TOther value, out BigInteger result) =>
        TryFrom(value, Narrowing.Checked, out result);
    static bool INumberBase<BigInteger>.TryConvertFromSaturating<TOther>(TOther value, out BigInteger result) =>
        TryFrom(value, Narrowing.Saturating, out result);
    static bool INumberBase<BigInteger>.TryConvertFromTruncating<TOther>(TOther value, out BigInteger result) =>
        TryFrom(value, Narrowing.Truncating, out result);
    static bool INumberBase<BigInteger>.TryConvertToChecked<TOther>(BigInteger value, out TOther result) =>
        value.TryTo(Narrowing.Checked, out result);
    static bool INumberBase<BigInteger>.TryConvertToSaturating<TOther>(BigInteger value, out TOther result) =>
        value.TryTo(Narrowing.Saturating, out result);
    static bool INumberBase<BigInteger>.TryConvertToTruncating<TOther>(BigInteger value, out TOther result) =>
        value.TryTo(Narrowing.Truncating, out result);

    static bool Always(BigInteger value, out BigInteger result)
    {
        result = value;
        return true;
    }

    static bool IsFloat<T>() => typeof(T) == typeof(double) || typeof(T) == typeof(float) || typeof(T) == typeof(Half);
    static bool IsKnown<T>() =>
        NumberConversion.IsKnown<T>() || typeof(T) == typeof(Int128) || typeof(T) == typeof(UInt128)
            || typeof(T) == typeof(Half);

    static bool TryFrom<T>(T value, Narrowing mode, out BigInteger result) where T : INumberBase<T>
    {
        if (!IsKnown<T>() || mode != Narrowing.Checked && T.IsNaN(value)) result = Zero;
        else if (IsFloat<T>()) result = new(double.CreateChecked(value));
        else if (Intrinsics.IsIntegral<T>())
            result = Intrinsics.IsSigned<T>()
                ? Intrinsics.ToBits(value)
                : new BigInteger((ulong)Intrinsics.ToBits(value));
        else result = T.IsNegative(value) ? Int128.CreateChecked(value) : (BigInteger)UInt128.CreateChecked(value);
        return IsKnown<T>();
    }

    bool TryTo<T>(Narrowing mode, out T result) where T : INumberBase<T>
    {
        result = IsKnown<T>() ? To<T>(mode) : default;
        return IsKnown<T>();
    }

    /// <summary>Goes by way of the nearest type that holds the value, so that its rules apply.</summary>
    T To<T>(Narrowing mode) where T : INumberBase<T>
    {
        if (IsFloat<T>()) return T.CreateChecked((double)this);
        if (limbs is null && Intrinsics.IsIntegral<T>() && Integer<T>.Holds(small, true))
            return Intrinsics.FromBits<T>(small);
        var low = new UInt128(Limb(1), Limb(0));
        bool fits = GetBitLength() <= (small < 0 ? 127 : 128);
        if (mode == Narrowing.Checked && Intrinsics.IsIntegral<T>() && (!fits || !Holds<T>(low))) throw Overflow<T>();
        if (mode == Narrowing.Checked && !fits)
            throw IntegerTypes.Overflow(
                typeof(T) == typeof(decimal) ? "a Decimal" : typeof(T) == typeof(Int128) ? "an Int128" : "a UInt128");
        if (!fits && (mode == Narrowing.Saturating || typeof(T) == typeof(decimal)))
            low = small < 0 ? (UInt128)Int128.MinValue : UInt128.MaxValue;
        return small < 0 ? INumberBase<T>.Create(-(Int128)low, mode) : INumberBase<T>.Create(low, mode);
    }

    bool Holds<T>(UInt128 magnitude) =>
        magnitude <= (small < 0 ? (ulong)-Integer<T>.Least : (ulong)Integer<T>.Greatest);

    /// <summary>A value that fits an int is cast from one, which gives the plain message.</summary>
    OverflowException Overflow<T>() =>
        MagnitudeBits < 32
            ? new OverflowException()
            : IntegerTypes.Overflow(Intrinsics.SizeOf<T>() >= 4 ? Conversion.CodeOf<T>() : TypeCode.Int32);
}
