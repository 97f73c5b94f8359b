using Whet;

namespace System.Globalization;

public sealed class NumberFormatInfo : IFormatProvider, ICloneable
{
    internal int[] NumberGroups = [3], CurrencyGroups = [3], PercentGroups = [3];
    string negativeSign = "-", positiveSign = "+", nanSymbol = "NaN", negativeInfinitySymbol = "-Infinity",
        positiveInfinitySymbol = "Infinity", numberDecimalSeparator = ".", numberGroupSeparator = ",",
        currencySymbol = "\u00A4", currencyDecimalSeparator = ".", currencyGroupSeparator = ",", percentSymbol = "%",
        perMilleSymbol = "\u2030", percentDecimalSeparator = ".", percentGroupSeparator = ",";
    int numberDecimalDigits = 2, numberNegativePattern = 1, currencyDecimalDigits = 2, currencyNegativePattern,
        currencyPositivePattern, percentDecimalDigits = 2, percentNegativePattern, percentPositivePattern;

    /// <summary>Those that the fast paths may rely on. Any change clears them.</summary>
    internal CultureTraits Traits = CultureTraits.HyphenMinus | CultureTraits.PlainNumbers;

    public NumberFormatInfo() { }

    [Compact]
    internal NumberFormatInfo(string cultureName)
    {
        var row = CultureRow.Numbers(cultureName);
        negativeSign = row.Text();
        percentDecimalSeparator = numberDecimalSeparator = row.Text();
        percentGroupSeparator = numberGroupSeparator = row.Text();
        int groups = row.Number();
        if (groups > 9) NumberGroups = CurrencyGroups = PercentGroups = [groups / 10, groups % 10];
        numberNegativePattern = row.Number();
        percentDecimalDigits = numberDecimalDigits = row.Number();
        (positiveSign, nanSymbol, positiveInfinitySymbol, negativeInfinitySymbol) = (row.Text(), row.Text(), row.Text(),
            row.Text());
        (percentSymbol, perMilleSymbol) = (row.Text(), row.Text());
        (percentNegativePattern, percentPositivePattern) = (row.Number(), row.Number());

        row = CultureRow.Money(cultureName);
        (currencySymbol, currencyDecimalDigits) = (row.Text(), row.Number());
        (currencyNegativePattern, currencyPositivePattern) = (row.Number(), row.Number());
        (currencyDecimalSeparator, currencyGroupSeparator) = (row.Text(numberDecimalSeparator),
            row.Text(numberGroupSeparator));
        Traits = Cultures.TraitsOf(ref cultureName.FirstChar, cultureName.Length) & Traits;
        IsReadOnly = true;
    }

    public static NumberFormatInfo InvariantInfo =>
        (NumberFormatInfo)(Cultures.InvariantNumbers ??= new NumberFormatInfo { IsReadOnly = true });
    public static NumberFormatInfo CurrentInfo => GetInstance(null);
    static NumberFormatInfo OfEnvironment => field ??= new(Cultures.EnvironmentName);

    public bool IsReadOnly { get; private set; }

    public string NegativeSign { get => negativeSign; set => negativeSign = Checked(value); }
    public string PositiveSign { get => positiveSign; set => positiveSign = Checked(value); }
    public string NaNSymbol { get => nanSymbol; set => nanSymbol = Checked(value); }
    public string NegativeInfinitySymbol { get =>
        negativeInfinitySymbol; set => negativeInfinitySymbol = Checked(value); }
    public string PositiveInfinitySymbol { get =>
        positiveInfinitySymbol; set => positiveInfinitySymbol = Checked(value); }

    public int NumberDecimalDigits { get => numberDecimalDigits; set => numberDecimalDigits = Checked(value, 99); }
    public string NumberDecimalSeparator { get =>
        numberDecimalSeparator; set => numberDecimalSeparator = NotEmpty(value); }
    public string NumberGroupSeparator { get => numberGroupSeparator; set => numberGroupSeparator = Checked(value); }
    public int[] NumberGroupSizes { get => (int[])NumberGroups.Clone(); set => NumberGroups = Checked(value); }
    public int NumberNegativePattern { get => numberNegativePattern; set => numberNegativePattern = Checked(value, 4); }

    public string CurrencySymbol { get => currencySymbol; set => currencySymbol = Checked(value); }
    public int CurrencyDecimalDigits { get =>
        currencyDecimalDigits; set => currencyDecimalDigits = Checked(value, 99); }
    public string CurrencyDecimalSeparator { get =>
        currencyDecimalSeparator; set => currencyDecimalSeparator = NotEmpty(value); }
    public string CurrencyGroupSeparator { get =>
        currencyGroupSeparator; set => currencyGroupSeparator = Checked(value); }
    public int[] CurrencyGroupSizes { get => (int[])CurrencyGroups.Clone(); set => CurrencyGroups = Checked(value); }
    public int CurrencyNegativePattern { get =>
        currencyNegativePattern; set => currencyNegativePattern = Checked(value, 16); }
    public int CurrencyPositivePattern { get =>
        currencyPositivePattern; set => currencyPositivePattern = Checked(value, 3); }

    public string PercentSymbol { get => percentSymbol; set => percentSymbol = Checked(value); }
    public string PerMilleSymbol { get => perMilleSymbol; set => perMilleSymbol = Checked(value); }
    public int PercentDecimalDigits { get => percentDecimalDigits; set => percentDecimalDigits = Checked(value, 99); }
    public string PercentDecimalSeparator { get =>
        percentDecimalSeparator; set => percentDecimalSeparator = NotEmpty(value); }
    public string PercentGroupSeparator { get => percentGroupSeparator; set => percentGroupSeparator = Checked(value); }
    public int[] PercentGroupSizes { get => (int[])PercentGroups.Clone(); set => PercentGroups = Checked(value); }
    public int PercentNegativePattern { get =>
        percentNegativePattern; set => percentNegativePattern = Checked(value, 11); }
    public int PercentPositivePattern { get =>
        percentPositivePattern; set => percentPositivePattern = Checked(value, 3); }

    public static NumberFormatInfo GetInstance(IFormatProvider formatProvider) =>
        Cultures.IsInvariant(formatProvider)
            ? InvariantInfo : Ask(formatProvider) ?? Ask(Cultures.Choice?.Culture) ?? OfEnvironment;

    public static NumberFormatInfo ReadOnly(NumberFormatInfo nfi)
    {
        ArgumentNullException.ThrowIfNull(nfi);
        return nfi.IsReadOnly ? nfi : nfi.Copy(readOnly: true);
    }

    public object Clone() => Copy(readOnly: false);
    public object GetFormat(Type formatType) => formatType == typeof(NumberFormatInfo) ? this : null;

    static NumberFormatInfo Ask(IFormatProvider provider) =>
        provider?.GetFormat(typeof(NumberFormatInfo)) as NumberFormatInfo;

    internal NumberFormatInfo Copy(bool readOnly)
    {
        var copy = (NumberFormatInfo)MemberwiseClone();
        copy.IsReadOnly = readOnly;
        return copy;
    }

    void Change()
    {
        CultureInfo.CheckWritable(IsReadOnly);
        Traits = 0;
    }

    string Checked(string value)
    {
        ArgumentNullException.ThrowIfNull(value);
        Change();
        return value;
    }

    string NotEmpty(string value)
    {
        ArgumentException.ThrowIfNullOrEmpty(value);
        return Checked(value);
    }

    int Checked(int value, int most)
    {
        if ((uint)value > most)
            throw new ArgumentOutOfRangeException(nameof(value), value,
                $"Valid values are between 0 and {most}, inclusive.");
        Change();
        return value;
    }

    int[] Checked(int[] value)
    {
        ArgumentNullException.ThrowIfNull(value);
        Change();
        for (int i = 0; i < value.Length; i++)
        {
            if (value[i] > 9 || value[i] < (i == value.Length - 1 ? 0 : 1))
            {
                Throw.Argument(
                    "Every element in the value array should be between one and nine, except for the last element, "
                        + "which can be zero.",
                    nameof(value));
            }
        }
        return (int[])value.Clone();
    }
}
