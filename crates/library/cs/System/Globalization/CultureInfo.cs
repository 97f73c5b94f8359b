using Whet;
using Fact = Whet.CultureData.Fact;

namespace System.Globalization;

[Compact]
public class CultureInfo : IFormatProvider, ICloneable
{
    internal readonly CultureData Data;
    NumberFormatInfo numbers;
    DateTimeFormatInfo dates;
    TextInfo text;

    internal CultureInfo(CultureData data, bool readOnly) => (Data, IsReadOnly) = (data, readOnly);

    public CultureInfo(string name) : this(name, true) { }
    public CultureInfo(int culture) : this(culture, true) { }
    public CultureInfo(string name, bool useUserOverride) => Data = NamedCultures.Find(name);
    public CultureInfo(int culture, bool useUserOverride) => Data = NamedCultures.Find(culture);

    public static CultureInfo InvariantCulture =>
        (CultureInfo)(Cultures.Invariant ??= new CultureInfo(CultureData.Invariant, readOnly: true));

    public static CultureInfo InstalledUICulture => field ??=
        CultureData.OfEnvironment == CultureData.Invariant
            ? InvariantCulture : new(CultureData.OfEnvironment, readOnly: true);

    public static CultureInfo CurrentCulture
    {
        get => (CultureInfo)Cultures.Choice?.Culture ?? InstalledUICulture;
        set => CultureChoice.Choose(ref CultureChoice.ForFormats, Argument.Required(value), asDefault: false);
    }

    public static CultureInfo CurrentUICulture
    {
        get => CultureChoice.ForInterface?.Current ?? InstalledUICulture;
        set => CultureChoice.Choose(ref CultureChoice.ForInterface, Argument.Required(value), asDefault: false);
    }

    public static CultureInfo DefaultThreadCurrentCulture
    {
        get => CultureChoice.ForFormats?.Default;
        set => CultureChoice.Choose(ref CultureChoice.ForFormats, value, asDefault: true);
    }

    public static CultureInfo DefaultThreadCurrentUICulture
    {
        get => CultureChoice.ForInterface?.Default;
        set => CultureChoice.Choose(ref CultureChoice.ForInterface, value, asDefault: true);
    }

    public bool IsReadOnly { get; private set; }
    public bool UseUserOverride => false;
    public string IetfLanguageTag => Name;
    public CultureTypes CultureTypes => NamedCultures.TypesOf(Data);
    public virtual string Name => Data.Name;
    public virtual string DisplayName => CurrentUICulture.Data.Language == Data.Language ? NativeName : EnglishName;
    public virtual string EnglishName => Data[Fact.EnglishName];
    public virtual string NativeName => Data[Fact.NativeName];
    public virtual string TwoLetterISOLanguageName => Data.Name.Length == 0 ? "iv" : Data.Language;
    public virtual string ThreeLetterISOLanguageName => Data[Fact.IsoLanguage];
    public virtual string ThreeLetterWindowsLanguageName => Data[Fact.WindowsLanguage];
    public virtual int LCID => Data.Number(Fact.Id);
    public virtual int KeyboardLayoutId => LCID;
    public virtual bool IsNeutralCulture => NamedCultures.IsNeutral(Data);
    public virtual CultureInfo Parent => field ??= NamedCultures.ParentOf(Data);
    public virtual CompareInfo CompareInfo => field ??= new CompareInfo(Data);
    public virtual TextInfo TextInfo => text ??= new TextInfo(Data, IsReadOnly);
    public virtual Calendar Calendar => DateTimeFormat.Calendar;

    public virtual NumberFormatInfo NumberFormat
    {
        get => numbers ??= IsReadOnly ? Data.Numbers : (NumberFormatInfo)Data.Numbers.Clone();
        set => numbers = Writable(value);
    }

    public virtual DateTimeFormatInfo DateTimeFormat
    {
        get => dates ??= this == Cultures.Invariant ? DateTimeFormatInfo.InvariantInfo : new(Data, IsReadOnly);
        set => dates = Writable(value);
    }

    /// <summary>The formats may have been changed, or in a derived class replaced.</summary>
    internal CultureTraits Traits => this == Cultures.Invariant ? Data.Traits
        : Data.Traits & ~CultureTraits.Formats | (GetType() == typeof(CultureInfo) ? NumberFormat.Traits : 0);

    public static CultureInfo CreateSpecificCulture(string name) => NamedCultures.Specific(name);
    public static CultureInfo GetCultureInfo(string name) => NamedCultures.Shared(NamedCultures.Find(name));
    public static CultureInfo GetCultureInfo(int culture) => NamedCultures.Shared(NamedCultures.Find(culture));
    public static CultureInfo GetCultureInfo(string name, bool predefinedOnly) => GetCultureInfo(name);
    public static CultureInfo GetCultureInfoByIetfLanguageTag(string name) => GetCultureInfo(name);
    public static CultureInfo[] GetCultures(CultureTypes types) => NamedCultures.OfTypes(types);

    public static CultureInfo ReadOnly(CultureInfo ci)
    {
        ArgumentNullException.ThrowIfNull(ci);
        return ci.IsReadOnly ? ci : ci.Copy(readOnly: true);
    }

    public virtual object Clone() => Copy(readOnly: false);
    public void ClearCachedData() { }

    public virtual object GetFormat(Type formatType) =>
        formatType == typeof(NumberFormatInfo)
            ? NumberFormat : formatType == typeof(DateTimeFormatInfo) ? DateTimeFormat : null;

    public override bool Equals(object value) => value is CultureInfo other && Name == other.Name;
    public override int GetHashCode() => Name.GetHashCode();
    public override string ToString() => Name;

    internal static void CheckWritable(bool readOnly)
    {
        if (readOnly) Throw.InvalidOperation("Instance is read-only.");
    }

    T Writable<T>(T value)
    {
        Argument.Required(value);
        CheckWritable(IsReadOnly);
        return value;
    }

    CultureInfo Copy(bool readOnly)
    {
        var copy = (CultureInfo)MemberwiseClone();
        (copy.numbers, copy.dates, copy.text) = (numbers?.Copy(readOnly), dates?.Copy(readOnly), text?.Copy(readOnly));
        copy.IsReadOnly = readOnly;
        return copy;
    }
}
