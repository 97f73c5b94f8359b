using Whet;

namespace System.Reflection;

/// <summary>There are two: the program and the class library.</summary>
public sealed class Assembly
{
    internal static readonly Assembly Program = new("app", "0.0.0.0", "null");
    internal static readonly Assembly Library = new("System.Private.CoreLib", "10.0.0.0", "7cec85d7bea7798e");

    Assembly(string name, string version, string key) => FullName = name + ", Version=" + version + ", Culture=neutral, PublicKeyToken=" + key;

    public string FullName { get; }

    // As in any single-file program, no file holds the assembly.
    public string Location => "";

    public static Assembly GetExecutingAssembly() => Program;
    public static Assembly GetEntryAssembly() => Program;
    public static Assembly GetCallingAssembly() => Program;
    public static Assembly GetAssembly(Type type) => type.Assembly;

    public Type[] GetTypes() => this == Program ? Known : throw new NotSupportedException("whet does not list the types of its class library.");
    public Type[] GetExportedTypes() => Array.FindAll(GetTypes(), type => type.IsPublic || type.IsNestedPublic);
    public Type GetType(string name) => GetType(name, false);

    public Type GetType(string name, bool throwOnError, bool ignoreCase = false)
    {
        ArgumentException.ThrowIfNullOrEmpty(name);
        return Array.Find(Known, type => name.Equals(type.FullName, ignoreCase ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal))
            ?? (this == Library && name.StartsWith("System.", StringComparison.Ordinal)
                ? throw new NotSupportedException("Of the class library, whet finds only the predefined types by name, and not '" + name + "'.")
                : (Type)null)
            ?? (throwOnError ? throw new TypeLoadException("Could not resolve type '" + name + "' in assembly '" + FullName + "'.") : null);
    }

    public object CreateInstance(string typeName) => GetType(typeName) is { } type ? Activator.CreateInstance(type) : null;
    public override string ToString() => FullName;

    /// <summary>The program's own types, or the predefined ones.</summary>
    Type[] Known => Array.FindAll<Type>(typeof(object).Runtime.ProgramTypes(), type => type.Assembly == this);
}
