using Whet;

namespace System.Globalization;

public class CultureInfo : IFormatProvider, ICloneable
{
    const int InvariantId = 127;

    /// <summary>Null for the invariant culture.</summary>
    readonly CultureData data;
    NumberFormatInfo numbers;
    DateTimeFormatInfo dates;

    CultureInfo() { }

    public CultureInfo(string name)
    {
        ArgumentNullException.ThrowIfNull(name);
        if (name.Length == 0) return;
        data = CultureData.Find(name) ?? throw new CultureNotFoundException(nameof(name), name, "Culture is not supported.");
        (numbers, dates) = (data.MakeNumberFormat(), data.MakeDateFormat());
    }

    public CultureInfo(int culture) : this(culture == InvariantId ? "" : CultureData.NameOf(culture) ?? throw new CultureNotFoundException(
        nameof(culture), $"{culture} (0x{culture:x4})", "Culture is not supported.")) { }
    public CultureInfo(string name, bool useUserOverride) : this(name) { }

    public static CultureInfo InvariantCulture => (CultureInfo)(Cultures.Invariant ??= new CultureInfo { IsReadOnly = true });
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
    public virtual string Name => data?.Name ?? "";
    public virtual string DisplayName => EnglishName;
    public virtual string EnglishName => data?.EnglishName ?? "Invariant Language (Invariant Country)";
    public virtual string NativeName => data?.NativeName ?? EnglishName;
    public virtual string TwoLetterISOLanguageName => data?.Name[..2] ?? "iv";
    public virtual int LCID => data?.Id ?? InvariantId;
    public virtual bool IsNeutralCulture => Name.Length == 2;
    public virtual CultureInfo Parent => Name.Length > 2 ? new(TwoLetterISOLanguageName) : InvariantCulture;
    public virtual CompareInfo CompareInfo => field ??= new CompareInfo();
    public virtual TextInfo TextInfo => field ??= new TextInfo(Name, data?.ListSeparator ?? ",");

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

    public virtual DateTimeFormatInfo DateTimeFormat
    {
        get => dates ??= IsReadOnly ? DateTimeFormatInfo.InvariantInfo : new DateTimeFormatInfo();
        set
        {
            ArgumentNullException.ThrowIfNull(value);
            CheckWritable(IsReadOnly);
            dates = value;
        }
    }

    public static CultureInfo CreateSpecificCulture(string name) => new(name switch { "en" => "en-US", "pt" => "pt-BR", { Length: 2 } => name + "-" + name, _ => name });
    public static CultureInfo GetCultureInfo(string name) => ReadOnly(new CultureInfo(name));

    public static CultureInfo ReadOnly(CultureInfo ci)
    {
        ArgumentNullException.ThrowIfNull(ci);
        if (ci.IsReadOnly) return ci;
        var copy = (CultureInfo)ci.MemberwiseClone();
        (copy.numbers, copy.dates, copy.IsReadOnly) = (NumberFormatInfo.ReadOnly(ci.NumberFormat), DateTimeFormatInfo.ReadOnly(ci.DateTimeFormat), true);
        return copy;
    }

    public virtual object Clone()
    {
        var copy = (CultureInfo)MemberwiseClone();
        (copy.numbers, copy.dates, copy.IsReadOnly) = ((NumberFormatInfo)numbers?.Clone(), (DateTimeFormatInfo)dates?.Clone(), false);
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
