using System.Collections.Generic;
using System.IO;
using Whet;

namespace System.Reflection;

/// <summary>There is one for each project, and one for the whole class library.</summary>
public sealed unsafe class Assembly
{
    internal static readonly Assembly[] All = MakeAll();

    readonly int number;

    Assembly(int number) => this.number = number;

    internal static Assembly Library => All[0];
    internal static Assembly Program => All[1];

    public string FullName => Assemblies.AssemblyNames()[number];
    public bool IsDynamic => false;

    /// <summary>
    /// No such file exists, but programs take the folder of this to find the files that were copied there.
    /// </summary>
    public string Location => AppContext.BaseDirectory + SimpleName + ".dll";

    public IEnumerable<Type> ExportedTypes => GetExportedTypes();

    internal string SimpleName => FullName[..FullName.LastIndexOf(", Version=", StringComparison.Ordinal)];

    [Intrinsic] public static extern Assembly GetExecutingAssembly();
    public static Assembly GetEntryAssembly() => Program;
    public static Assembly GetCallingAssembly() => Program;
    public static Assembly GetAssembly(Type type) => (type ?? throw new ArgumentNullException(nameof(type))).Assembly;
    public static Assembly Load(AssemblyName assemblyRef) => Load(assemblyRef.Name);

    public static Assembly Load(string assemblyString) => Named(assemblyString)
        ?? throw new FileNotFoundException(
            "Could not load file or assembly '" + assemblyString + "'. The system cannot find the file specified.",
            assemblyString);

    public AssemblyName GetName() => new(SimpleName, FullName);
    public Type[] GetTypes() =>
        this != Library ? Known : throw new NotSupportedException("whet does not list the types of its class library.");
    public Type[] GetExportedTypes() => Array.FindAll(GetTypes(), type => type.IsPublic || type.IsNestedPublic);
    public Type GetType(string name) => GetType(name, false);

    public Type GetType(string name, bool throwOnError, bool ignoreCase = false)
    {
        ArgumentException.ThrowIfNullOrEmpty(name);
        return Array.Find(
            Known,
            type =>
                name.Equals(type.FullName, ignoreCase ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal))
            ?? (this == Library && name.StartsWith("System.", StringComparison.Ordinal)
                ? throw new NotSupportedException(
                    "Of the class library, whet finds only the predefined types by name, and not '" + name + "'.")
                : (Type)null)
            ?? (throwOnError ? throw new TypeLoadException("Could not resolve type '" + name + "' in assembly '"
                + FullName + "'.") : null);
    }

    public object CreateInstance(string typeName) =>
        GetType(typeName) is { } type ? Activator.CreateInstance(type) : null;

    public string[] GetManifestResourceNames()
    {
        List<string> names = [];
        foreach (ResourceRecord resource in Records.In<ResourceRecord>(Assemblies.AssemblyResources()))
            if (resource.Assembly == number) names.Add(resource.Name);
        return names.ToArray();
    }

    public Stream GetManifestResourceStream(string name)
    {
        ArgumentException.ThrowIfNullOrEmpty(name);
        foreach (ResourceRecord resource in Records.In<ResourceRecord>(Assemblies.AssemblyResources()))
            if (resource.Assembly == number && resource.Name == name)
                return new MemoryStream(
                    new ReadOnlySpan<byte>(resource.Start, (int)resource.Length).ToArray(), writable: false);
        return null;
    }

    public Stream GetManifestResourceStream(Type type, string name) =>
        GetManifestResourceStream(type?.Namespace is { } prefix ? prefix + "." + name : name);

    public object[] GetCustomAttributes(bool inherit) => Attributes<Attribute>(typeof(Attribute));

    public object[] GetCustomAttributes(Type attributeType, bool inherit)
    {
        Attribute[] found = Attributes<Attribute>(attributeType);
        Array typed = Array.CreateInstance(attributeType, found.Length);
        found.CopyTo(typed, 0);
        return (object[])typed;
    }

    public bool IsDefined(Type attributeType, bool inherit) => Attributes<Attribute>(attributeType).Length > 0;
    public override string ToString() => FullName;

    /// <summary>The one whose name starts this text, which may be a full name.</summary>
    internal static Assembly Named(string name)
    {
        ArgumentException.ThrowIfNullOrEmpty(name);
        string simple = name.Split(',')[0].Trim();
        return Array.Find(All, assembly => simple.Equals(assembly.SimpleName, StringComparison.OrdinalIgnoreCase));
    }

    internal T[] Attributes<T>(Type attributeType) where T : Attribute
    {
        ArgumentNullException.ThrowIfNull(attributeType);
        List<T> found = [];
        foreach (AttributeRecord record in Records.In<AttributeRecord>(Assemblies.AssemblyAttributes()))
            if (record.Carrier == number && attributeType.IsAssignableFrom(record.Type)) found.Add((T)record.Make());
        return found.ToArray();
    }

    internal T OnlyAttribute<T>(Type attributeType) where T : Attribute => Attributes<T>(attributeType) switch
    {
        [] => null,
        [var only] => only,
        [var first, ..] =>
            throw new AmbiguousMatchException(
                "Multiple custom attributes of the same type '" + first.GetType() + "' found."),
    };

    /// <summary>The project's own types, or the predefined ones.</summary>
    Type[] Known => Array.FindAll<Type>(typeof(object).Runtime.ProgramTypes(), type => type.Assembly == this);

    static Assembly[] MakeAll()
    {
        var all = new Assembly[Assemblies.AssemblyNames().Length];
        for (int i = 0; i < all.Length; i++) all[i] = new(i);
        return all;
    }
}
