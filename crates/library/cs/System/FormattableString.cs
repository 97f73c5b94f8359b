using System.Globalization;

namespace System;

public abstract class FormattableString : IFormattable
{
    public abstract string Format { get; }
    public abstract int ArgumentCount { get; }

    public abstract object GetArgument(int index);
    public abstract object[] GetArguments();
    public abstract string ToString(IFormatProvider formatProvider);
    public override string ToString() => ToString(CultureInfo.CurrentCulture);
    string IFormattable.ToString(string ignored, IFormatProvider formatProvider) => ToString(formatProvider);

    public static string Invariant(FormattableString formattable) =>
        (formattable ?? throw new ArgumentNullException(nameof(formattable))).ToString(CultureInfo.InvariantCulture);

    public static string CurrentCulture(FormattableString formattable) =>
        (formattable ?? throw new ArgumentNullException(nameof(formattable))).ToString();
}
