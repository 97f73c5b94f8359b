using Whet;

namespace System.Numerics;

public readonly partial struct Complex(double real, double imaginary)
{
    public static readonly Complex Zero = default;
    public static readonly Complex One = new(1, 0);
    public static readonly Complex ImaginaryOne = new(0, 1);
    public static readonly Complex NaN = new(double.NaN, double.NaN);
    public static readonly Complex Infinity = new(double.PositiveInfinity, double.PositiveInfinity);

    public double Real { get; } = real;
    public double Imaginary { get; } = imaginary;
    public double Magnitude => double.Hypot(Real, Imaginary);
    public double Phase => Math.Atan2(Imaginary, Real);

    public static implicit operator Complex(sbyte value) => new(value, 0);
    public static implicit operator Complex(byte value) => new(value, 0);
    public static implicit operator Complex(short value) => new(value, 0);
    public static implicit operator Complex(ushort value) => new(value, 0);
    public static implicit operator Complex(int value) => new(value, 0);
    public static implicit operator Complex(uint value) => new(value, 0);
    public static implicit operator Complex(long value) => new(value, 0);
    public static implicit operator Complex(ulong value) => new(value, 0);
    public static implicit operator Complex(float value) => new(value, 0);
    public static implicit operator Complex(double value) => new(value, 0);
    public static implicit operator Complex(char value) => new(value, 0);
    public static implicit operator Complex(nint value) => new(value, 0);
    public static implicit operator Complex(nuint value) => new(value, 0);
    public static implicit operator Complex(Half value) => new((double)value, 0);
    public static explicit operator Complex(Int128 value) => new((double)value, 0);
    public static explicit operator Complex(UInt128 value) => new((double)value, 0);
    public static explicit operator Complex(decimal value) => new((double)value, 0);
    public static explicit operator Complex(BigInteger value) => new((double)value, 0);

    public static Complex operator +(Complex value) => value;
    public static Complex operator -(Complex value) => new(-value.Real, -value.Imaginary);
    public static Complex operator ++(Complex value) => value + One;
    public static Complex operator --(Complex value) => value - One;
    public static Complex operator +(Complex left, Complex right) =>
        new(left.Real + right.Real, left.Imaginary + right.Imaginary);
    public static Complex operator +(Complex left, double right) => new(left.Real + right, left.Imaginary);
    public static Complex operator +(double left, Complex right) => right + left;
    public static Complex operator -(Complex left, Complex right) =>
        new(left.Real - right.Real, left.Imaginary - right.Imaginary);
    public static Complex operator -(Complex left, double right) => new(left.Real - right, left.Imaginary);
    public static Complex operator -(double left, Complex right) => new(left - right.Real, -right.Imaginary);
    public static Complex operator *(Complex left, Complex right) =>
        new(
            left.Real * right.Real - left.Imaginary * right.Imaginary,
            left.Imaginary * right.Real + left.Real * right.Imaginary);
    public static Complex operator *(Complex left, double right) =>
        IsFinite(left) ? new(left.Real * right, left.Imaginary * right) : left * new Complex(right, 0);
    public static Complex operator *(double left, Complex right) => right * left;
    public static Complex operator /(Complex left, double right) =>
        right == 0 ? NaN : IsFinite(left) ? new(left.Real / right, left.Imaginary / right)
            : left / new Complex(right, 0);
    public static bool operator ==(Complex left, Complex right) =>
        left.Real == right.Real && left.Imaginary == right.Imaginary;
    public static bool operator !=(Complex left, Complex right) => !(left == right);

    /// <summary>Smith's method, which scales by the larger part of the divisor to avoid overflow.</summary>
    public static Complex operator /(Complex left, Complex right)
    {
        var (a, b, c, d) = (left.Real, left.Imaginary, right.Real, right.Imaginary);
        bool mostlyReal = Math.Abs(d) < Math.Abs(c);
        double ratio = mostlyReal ? d / c : c / d, scale = mostlyReal ? c + d * ratio : d + c * ratio;
        return mostlyReal
            ? new((a + b * ratio) / scale, (b - a * ratio) / scale)
            : new((b + a * ratio) / scale, (b * ratio - a) / scale);
    }

    public static Complex operator /(double left, Complex right) => new Complex(left, -0.0) / right;

    public static Complex Negate(Complex value) => -value;
    public static Complex Add(Complex left, Complex right) => left + right;
    public static Complex Add(Complex left, double right) => left + right;
    public static Complex Add(double left, Complex right) => left + right;
    public static Complex Subtract(Complex left, Complex right) => left - right;
    public static Complex Subtract(Complex left, double right) => left - right;
    public static Complex Subtract(double left, Complex right) => left - right;
    public static Complex Multiply(Complex left, Complex right) => left * right;
    public static Complex Multiply(Complex left, double right) => left * right;
    public static Complex Multiply(double left, Complex right) => left * right;
    public static Complex Divide(Complex dividend, Complex divisor) => dividend / divisor;
    public static Complex Divide(Complex dividend, double divisor) => dividend / divisor;
    public static Complex Divide(double dividend, Complex divisor) => dividend / divisor;
    public static double Abs(Complex value) => value.Magnitude;
    public static Complex Conjugate(Complex value) => new(value.Real, -value.Imaginary);
    public static Complex Reciprocal(Complex value) => value == Zero ? Zero : One / value;
    public static Complex FromPolarCoordinates(double magnitude, double phase) =>
        new(magnitude * Math.Cos(phase), magnitude * Math.Sin(phase));

    public static Complex Exp(Complex value) => FromPolarCoordinates(Math.Exp(value.Real), value.Imaginary);
    public static Complex Log(Complex value) => new(Math.Log(value.Magnitude), value.Phase);
    public static Complex Log(Complex value, double baseValue) => Log(value) / Log(baseValue);
    public static Complex Log10(Complex value) => Log(value) * 0.43429448190325;
    public static Complex Pow(Complex value, double power) => Pow(value, new Complex(power, 0));
    public static Complex Sin(Complex value) =>
        new(Math.Sin(value.Real) * Math.Cosh(value.Imaginary), Math.Cos(value.Real) * Math.Sinh(value.Imaginary));
    public static Complex Cos(Complex value) =>
        new(Math.Cos(value.Real) * Math.Cosh(value.Imaginary), -Math.Sin(value.Real) * Math.Sinh(value.Imaginary));
    public static Complex Sinh(Complex value) => Sin(value.TimesI).OverI;
    public static Complex Cosh(Complex value) => Cos(value.TimesI);
    public static Complex Tanh(Complex value) => Tan(value.TimesI).OverI;
    public static Complex Asin(Complex value) => Log(value.TimesI + Sqrt(One - value * value)).OverI;
    public static Complex Acos(Complex value) => Math.PI / 2 - Asin(value);
    public static Complex Atan(Complex value) =>
        ImaginaryOne / new Complex(2, 0) * (Log(One - ImaginaryOne * value) - Log(One + ImaginaryOne * value));

    public static Complex Tan(Complex value)
    {
        var (sin, cos) = Math.SinCos(2 * value.Real);
        double twice = 2 * value.Imaginary, cosh = Math.Cosh(twice);
        return Math.Abs(twice) <= 8
            ? new Complex(sin, Math.Sinh(twice)) / (cos + cosh)
            : new Complex(sin / cosh, Math.Tanh(twice)) / (1 + cos / cosh);
    }

    public static Complex Pow(Complex value, Complex power)
    {
        if (power == Zero || value == Zero) return power == Zero ? One : Zero;
        double size = Math.Pow(value.Magnitude, power.Real) * Math.Exp(-power.Imaginary * value.Phase);
        return FromPolarCoordinates(size, power.Real * value.Phase + power.Imaginary * Math.Log(value.Magnitude));
    }

    /// <summary>The larger part is found first, which avoids cancellation.</summary>
    public static Complex Sqrt(Complex value)
    {
        var (a, b) = (value.Real, value.Imaginary);
        if (b == 0) return a < 0 ? new(0, Math.Sqrt(-a)) : new(Math.Sqrt(a), 0);
        if (double.IsInfinity(b)) return new(double.PositiveInfinity, b);
        double larger = Math.Sqrt((value.Magnitude + Math.Abs(a)) * 0.5), smaller = Math.Abs(b) / (2 * larger);
        return a >= 0 ? new(larger, Math.CopySign(smaller, b)) : new(smaller, Math.CopySign(larger, b));
    }

    Complex TimesI => new(-Imaginary, Real);
    Complex OverI => new(Imaginary, -Real);

    public bool Equals(Complex value) => Real.Equals(value.Real) && Imaginary.Equals(value.Imaginary);
    public override bool Equals(object obj) => obj is Complex other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Real, Imaginary);

    public override string ToString() => ToString(null, null);
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);
    public string ToString(string format, IFormatProvider provider) =>
        "<" + Real.ToString(format, provider) + "; " + Imaginary.ToString(format, provider) + ">";
    public bool TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        Formatting.TryCopy(ToString(format.ToString(), provider), destination, out charsWritten);
}
