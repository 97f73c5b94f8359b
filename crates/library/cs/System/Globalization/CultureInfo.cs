using Whet;

namespace System.Globalization;

/// <summary>The invariant culture, and changed copies of it. There is no data for any other.</summary>
public class CultureInfo : IFormatProvider, ICloneable
{
    NumberFormatInfo numbers;
    DateTimeFormatInfo dates;

    public CultureInfo(string name)
    {
        ArgumentNullException.ThrowIfNull(name);
        if (name.Length > 0) throw new CultureNotFoundException(nameof(name), name, "whet supports only the invariant culture so far.");
    }

    public CultureInfo(string name, bool useUserOverride) : this(name) { }

    public static CultureInfo InvariantCulture => (CultureInfo)(Cultures.Invariant ??= new CultureInfo("") { IsReadOnly = true });
    public static CultureInfo CurrentUICulture { get => field ?? InvariantCulture; set => field = value ?? throw new ArgumentNullException(nameof(value)); }
    public static CultureInfo DefaultThreadCurrentUICulture { get; set; }

    public static CultureInfo CurrentCulture
    {
        get => (CultureInfo)Cultures.Current ?? InvariantCulture;
        set
        {
            ArgumentNullException.ThrowIfNull(value);
            Cultures.Current = value == Cultures.Invariant ? null : value;
        }
    }

    public static CultureInfo DefaultThreadCurrentCulture
    {
        get;
        set => CurrentCulture = (field = value) ?? InvariantCulture;
    }

    public bool IsReadOnly { get; private set; }
    public virtual string Name => "";
    public virtual string DisplayName => EnglishName;
    public virtual string EnglishName => "Invariant Language (Invariant Country)";
    public virtual string NativeName => EnglishName;
    public virtual string TwoLetterISOLanguageName => "iv";
    public virtual int LCID => 127;
    public virtual bool IsNeutralCulture => false;
    public virtual CultureInfo Parent => InvariantCulture;
    public virtual CompareInfo CompareInfo => field ??= new CompareInfo();
    public virtual TextInfo TextInfo => field ??= new TextInfo();

    public virtual NumberFormatInfo NumberFormat
    {
        get => numbers ??= IsReadOnly ? NumberFormatInfo.InvariantInfo : new NumberFormatInfo();
        set
        {
            ArgumentNullException.ThrowIfNull(value);
            CheckWritable(IsReadOnly);
            numbers = value;
        }
    }

    public virtual DateTimeFormatInfo DateTimeFormat => dates ??= new DateTimeFormatInfo();

    public static CultureInfo CreateSpecificCulture(string name) => new(name);
    public static CultureInfo GetCultureInfo(string name) => ReadOnly(new CultureInfo(name));

    public static CultureInfo ReadOnly(CultureInfo ci)
    {
        ArgumentNullException.ThrowIfNull(ci);
        if (ci.IsReadOnly) return ci;
        var copy = (CultureInfo)ci.MemberwiseClone();
        (copy.numbers, copy.IsReadOnly) = (NumberFormatInfo.ReadOnly(ci.NumberFormat), true);
        return copy;
    }

    public virtual object Clone()
    {
        var copy = (CultureInfo)MemberwiseClone();
        (copy.numbers, copy.IsReadOnly) = ((NumberFormatInfo)numbers?.Clone(), false);
        return copy;
    }

    public virtual object GetFormat(Type formatType) =>
        formatType == typeof(NumberFormatInfo) ? NumberFormat : formatType == typeof(DateTimeFormatInfo) ? DateTimeFormat : null;

    public override bool Equals(object value) => value is CultureInfo other && Name == other.Name;
    public override int GetHashCode() => Name.GetHashCode();
    public override string ToString() => Name;

    internal static void CheckWritable(bool readOnly)
    {
        if (readOnly) Throw.InvalidOperation("Instance is read-only.");
    }
}

public class CultureNotFoundException : ArgumentException
{
    public CultureNotFoundException() : base("Culture is not supported.") { }
    public CultureNotFoundException(string message) : base(message) { }
    public CultureNotFoundException(string paramName, string invalidCultureName, string message) : base(message, paramName) => InvalidCultureName = invalidCultureName;

    public virtual string InvalidCultureName { get; }
    public override string Message => InvalidCultureName is null ? base.Message : base.Message + "\n" + InvalidCultureName + " is an invalid culture identifier.";
}
