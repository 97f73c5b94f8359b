// Writes dotnet-names.txt, which lets whet tell a name that it lacks from one that does not exist:
//
//     dotnet run ListNames.cs > dotnet-names.txt
//
// The first line has every namespace. Each other line has a type, then the names of the members and nested types that
// it declares. A `+` marks an extension method. An overloaded method or a constructor ends with the parameter types of
// each overload, as in `Round/Double/Double,Int32`. Type arguments are left out; `?` is a type parameter, `[]` an array.
// An abstract or static nested class, such as `Sse+X64`, has a line too.
#:property PublishAot=false

using System.Reflection;
using System.Runtime.CompilerServices;

var folder = Path.GetDirectoryName(typeof(object).Assembly.Location)!;
var types = Directory.GetFiles(folder, "System*.dll").Concat(Directory.GetFiles(folder, "Microsoft.*.dll"))
    .Select(Path.GetFileNameWithoutExtension)
    .Where(name => !name!.StartsWith("System.Private.") && !name.EndsWith(".Native"))
    .Select(name => Assembly.Load(name!))
    .SelectMany(assembly => assembly.GetExportedTypes().Concat(Forwarded(assembly)))
    .Where(type => (type.IsPublic || type is { IsNestedPublic: true, IsGenericType: false, IsAbstract: true }) && type.Namespace is not null)
    .Distinct()
    .OrderBy(type => type.FullName, StringComparer.Ordinal)
    .ToList();

Console.WriteLine(string.Join(' ', types.Select(type => type.Namespace).Distinct().Order(StringComparer.Ordinal)));
foreach (var type in types)
{
    const BindingFlags Declared = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;
    var names = type.GetMembers(Declared).Where(IsNamed).GroupBy(NameOf).Select(Entry).Order(StringComparer.Ordinal);
    Console.WriteLine(string.Join(' ', names.Prepend(type.FullName)));
}

static IEnumerable<Type> Forwarded(Assembly assembly)
{
    try { return assembly.GetForwardedTypes(); }
    catch (ReflectionTypeLoadException partly) { return partly.Types.OfType<Type>(); }
}

static bool IsNamed(MemberInfo member) =>
    member is not (MethodInfo { IsSpecialName: true } or FieldInfo { IsSpecialName: true }) && !member.Name.StartsWith('<');

static string NameOf(MemberInfo member) =>
    (member is MethodInfo && member.IsDefined(typeof(ExtensionAttribute)) ? "+" : "") + member.Name.Split('`')[0];

static string Entry(IGrouping<string, MemberInfo> members)
{
    var overloads = members.OfType<MethodBase>().ToList();
    if (overloads is [] or [MethodInfo]) return members.Key;
    var lists = overloads.Select(method => string.Join(',', method.GetParameters().Select(it => Outline(it.ParameterType))));
    return string.Join('/', lists.Distinct().Order(StringComparer.Ordinal).Prepend(members.Key));
}

static string Outline(Type type) => type switch
{
    { IsByRef: true } => Outline(type.GetElementType()!),
    { IsArray: true } => "[]",
    { IsGenericParameter: true } or { IsPointer: true } or { IsFunctionPointer: true } => "?",
    _ => type.Name.Split('`')[0],
};
