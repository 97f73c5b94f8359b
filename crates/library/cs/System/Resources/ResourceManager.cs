using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Reflection;

namespace System.Resources;

/// <summary>
/// The strings of `.resx` files. The compiler embeds each as names and values in turn, all ended by a zero.
/// </summary>
public class ResourceManager
{
    readonly Assembly assembly;

    /// <summary>By the name of the culture. It holds null where there is no table.</summary>
    readonly Dictionary<string, Dictionary<string, string>> tables = [];

    public ResourceManager(Type resourceSource)
        : this(
            (resourceSource ?? throw new ArgumentNullException(nameof(resourceSource))).FullName,
            resourceSource.Assembly) { }

    public ResourceManager(string baseName, Assembly assembly)
    {
        BaseName = baseName ?? throw new ArgumentNullException(nameof(baseName));
        this.assembly = assembly ?? throw new ArgumentNullException(nameof(assembly));
    }

    public virtual string BaseName { get; }

    public virtual object GetObject(string name) => GetString(name, null);
    public virtual object GetObject(string name, CultureInfo culture) => GetString(name, culture);
    public virtual string GetString(string name) => GetString(name, null);

    public virtual string GetString(string name, CultureInfo culture)
    {
        ArgumentNullException.ThrowIfNull(name);
        for (culture ??= CultureInfo.CurrentUICulture; culture.Name != ""; culture = culture.Parent)
            if (Table(culture.Name)?.GetValueOrDefault(name) is { } translated) return translated;
        var neutral = Table("") ?? throw new MissingManifestResourceException(
            "Could not find the resource \"" + BaseName + ".resources\" among the resources embedded in the assembly \""
                + assembly.SimpleName + "\".");
        return neutral.GetValueOrDefault(name);
    }

    public virtual void ReleaseAllResources()
    {
        lock (tables) tables.Clear();
    }

    Dictionary<string, string> Table(string culture)
    {
        lock (tables)
        {
            if (tables.TryGetValue(culture, out var table)) return table;
            string wanted = BaseName + (culture == "" ? "" : "." + culture) + ".resources";
            if (Array.Find(assembly.GetManifestResourceNames(),
                name => name.Equals(wanted, StringComparison.OrdinalIgnoreCase)) is { } found)
            {
                string[] parts = new StreamReader(assembly.GetManifestResourceStream(found)).ReadToEnd().Split('\0');
                table = [];
                for (int i = 0; i + 1 < parts.Length; i += 2) table.TryAdd(parts[i], parts[i + 1]);
            }
            return tables[culture] = table;
        }
    }
}

public class MissingManifestResourceException : SystemException
{
    public MissingManifestResourceException() : base("Unable to find manifest resource.") { }
    public MissingManifestResourceException(string message) : base(message) { }
    public MissingManifestResourceException(string message, Exception inner) : base(message, inner) { }
}
