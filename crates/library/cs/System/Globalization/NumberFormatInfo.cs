using Whet;

namespace System.Globalization;

public sealed class NumberFormatInfo : IFormatProvider, ICloneable
{
    internal int[] NumberGroups = [3], CurrencyGroups = [3], PercentGroups = [3];

    public static NumberFormatInfo InvariantInfo => (NumberFormatInfo)(Cultures.InvariantNumbers ??= new NumberFormatInfo { IsReadOnly = true });
    public static NumberFormatInfo CurrentInfo => GetInstance(null);

    public bool IsReadOnly { get; private set; }

    public string NegativeSign { get; set => field = Checked(value); } = "-";
    public string PositiveSign { get; set => field = Checked(value); } = "+";
    public string NaNSymbol { get; set => field = Checked(value); } = "NaN";
    public string NegativeInfinitySymbol { get; set => field = Checked(value); } = "-Infinity";
    public string PositiveInfinitySymbol { get; set => field = Checked(value); } = "Infinity";

    public int NumberDecimalDigits { get; set => field = Checked(value, 99); } = 2;
    public string NumberDecimalSeparator { get; set => field = NotEmpty(value); } = ".";
    public string NumberGroupSeparator { get; set => field = Checked(value); } = ",";
    public int[] NumberGroupSizes { get => (int[])NumberGroups.Clone(); set => NumberGroups = Checked(value); }
    public int NumberNegativePattern { get; set => field = Checked(value, 4); } = 1;

    public string CurrencySymbol { get; set => field = Checked(value); } = "\u00A4";
    public int CurrencyDecimalDigits { get; set => field = Checked(value, 99); } = 2;
    public string CurrencyDecimalSeparator { get; set => field = NotEmpty(value); } = ".";
    public string CurrencyGroupSeparator { get; set => field = Checked(value); } = ",";
    public int[] CurrencyGroupSizes { get => (int[])CurrencyGroups.Clone(); set => CurrencyGroups = Checked(value); }
    public int CurrencyNegativePattern { get; set => field = Checked(value, 16); }
    public int CurrencyPositivePattern { get; set => field = Checked(value, 3); }

    public string PercentSymbol { get; set => field = Checked(value); } = "%";
    public string PerMilleSymbol { get; set => field = Checked(value); } = "\u2030";
    public int PercentDecimalDigits { get; set => field = Checked(value, 99); } = 2;
    public string PercentDecimalSeparator { get; set => field = NotEmpty(value); } = ".";
    public string PercentGroupSeparator { get; set => field = Checked(value); } = ",";
    public int[] PercentGroupSizes { get => (int[])PercentGroups.Clone(); set => PercentGroups = Checked(value); }
    public int PercentNegativePattern { get; set => field = Checked(value, 11); }
    public int PercentPositivePattern { get; set => field = Checked(value, 3); }

    public static NumberFormatInfo GetInstance(IFormatProvider formatProvider) =>
        Cultures.IsInvariant(formatProvider) ? InvariantInfo : Ask(formatProvider) ?? Ask(Cultures.Current) ?? InvariantInfo;

    public static NumberFormatInfo ReadOnly(NumberFormatInfo nfi)
    {
        ArgumentNullException.ThrowIfNull(nfi);
        return nfi.IsReadOnly ? nfi : nfi.Copy(readOnly: true);
    }

    public object Clone() => Copy(readOnly: false);
    public object GetFormat(Type formatType) => formatType == typeof(NumberFormatInfo) ? this : null;

    static NumberFormatInfo Ask(IFormatProvider provider) => provider?.GetFormat(typeof(NumberFormatInfo)) as NumberFormatInfo;

    NumberFormatInfo Copy(bool readOnly)
    {
        var copy = (NumberFormatInfo)MemberwiseClone();
        copy.IsReadOnly = readOnly;
        return copy;
    }

    string Checked(string value)
    {
        ArgumentNullException.ThrowIfNull(value);
        CultureInfo.CheckWritable(IsReadOnly);
        return value;
    }

    string NotEmpty(string value)
    {
        ArgumentException.ThrowIfNullOrEmpty(value);
        return Checked(value);
    }

    int Checked(int value, int most)
    {
        if ((uint)value > most) throw new ArgumentOutOfRangeException(nameof(value), value, $"Valid values are between 0 and {most}, inclusive.");
        CultureInfo.CheckWritable(IsReadOnly);
        return value;
    }

    int[] Checked(int[] value)
    {
        ArgumentNullException.ThrowIfNull(value);
        CultureInfo.CheckWritable(IsReadOnly);
        for (int i = 0; i < value.Length; i++)
        {
            if (value[i] > 9 || value[i] < (i == value.Length - 1 ? 0 : 1))
            {
                Throw.Argument("Every element in the value array should be between one and nine, except for the last element, which can be zero.", nameof(value));
            }
        }
        return (int[])value.Clone();
    }
}
