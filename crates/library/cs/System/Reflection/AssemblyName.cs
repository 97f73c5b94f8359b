namespace System.Reflection;

public sealed class AssemblyName : ICloneable
{
    string publicKeyToken;

    public AssemblyName() { }

    public AssemblyName(string assemblyName) : this(SimpleNameIn(assemblyName), assemblyName) { }

    internal AssemblyName(string simpleName, string fullName)
    {
        Name = simpleName;
        foreach (string part in fullName.Split(','))
        {
            if (part.Split('=', StringSplitOptions.TrimEntries) is not [var key, var value]) continue;
            switch (key.ToLowerInvariant())
            {
                case "version": Version = Version.Parse(value); break;
                case "culture": CultureName = value == "neutral" ? "" : value; break;
                case "publickeytoken": publicKeyToken = value; break;
            }
        }
    }

    public string Name { get; set; }
    public Version Version { get; set; }
    public string CultureName { get; set; }

    public string FullName => string.IsNullOrEmpty(Name) ? "" : Name
        + (Version is null ? "" : ", Version=" + Version.ToString())
        + (CultureName is null ? "" : ", Culture=" + (CultureName == "" ? "neutral" : CultureName))
        + (publicKeyToken is null ? "" : ", PublicKeyToken=" + publicKeyToken);

    public byte[] GetPublicKeyToken() =>
        publicKeyToken switch { null => null, "null" => [], _ => Convert.FromHexString(publicKeyToken) };
    public object Clone() => MemberwiseClone();
    public override string ToString() => FullName;

    static string SimpleNameIn(string assemblyName)
    {
        ArgumentException.ThrowIfNullOrEmpty(assemblyName);
        return assemblyName.Split(',')[0].Trim();
    }
}
