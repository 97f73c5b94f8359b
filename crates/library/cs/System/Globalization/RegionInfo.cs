using Whet;

namespace System.Globalization;

public class RegionInfo
{
    readonly string[] fields;

    RegionInfo(string[] fields) => this.fields = fields;

    public RegionInfo(string name)
    {
        ArgumentNullException.ThrowIfNull(name);
        if (name.Length == 0) Throw.Argument(NoInvariantRegion, nameof(name));
        fields = CultureRow.Regions(name).Fields();
        if (name.EndsWith(Name, StringComparison.OrdinalIgnoreCase) && Name != "IV") return;
        Throw.Argument(name.Contains('-') ? $"Culture name '{name}' is not supported."
            : $"The region name {name} should not correspond to neutral culture; a specific culture name is required.",
            nameof(name));
    }

    public RegionInfo(int culture) : this(CultureInfo.GetCultureInfo(culture) switch
    {
        { Name: "" } => throw new ArgumentException(NoInvariantRegion),
        { IsNeutralCulture: true } => throw new ArgumentException(
            $"Culture ID {culture} (0x{culture:X4}) is a neutral culture; a region cannot be created from it.",
            nameof(culture)),
        var specific => specific.Name,
    })
    { }

    const string NoInvariantRegion = "There is no region associated with the Invariant Culture (Culture ID: 0x7F).";

    public static RegionInfo CurrentRegion => field ??= CultureInfo.CurrentCulture.Name is var name
        && CultureRow.Regions(name).Fields() is var own && name.EndsWith("-" + own[0], StringComparison.Ordinal)
            ? new(own)
            : new(CultureRow.Regions(name.Contains('-') ? name[^2..] : "").Fields());

    public virtual string Name => fields[0];
    public virtual string TwoLetterISORegionName => fields[0];
    public virtual string EnglishName => fields[1];
    public virtual string DisplayName => fields[1];
    public virtual string NativeName => fields[2];
    public virtual string ThreeLetterISORegionName => fields[3];
    public virtual string ThreeLetterWindowsRegionName => fields[3];
    public virtual int GeoId => int.Parse(fields[4], CultureInfo.InvariantCulture);
    public virtual bool IsMetric => fields[5] == "1";
    public virtual string CurrencySymbol => fields[6];
    public virtual string ISOCurrencySymbol => fields[7];
    public virtual string CurrencyEnglishName => fields[8];
    public virtual string CurrencyNativeName => fields[9];

    public override bool Equals(object value) => value is RegionInfo other && Name == other.Name;
    public override int GetHashCode() => Name.GetHashCode();
    public override string ToString() => Name;
}
