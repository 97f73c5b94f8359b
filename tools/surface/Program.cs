// Compares the class library's public members with those of .NET's reference assemblies.
//
//   surface LIBRARY            a table by namespace, over the types that the library has
//   surface LIBRARY TYPE...    the count for each type, such as System.String, and the members that it lacks
using System.Runtime.InteropServices;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

if (args.Length == 0 || !Directory.Exists(args[0]))
{
    Console.Error.WriteLine("usage: surface LIBRARY [TYPE...], where LIBRARY is the folder crates/library/cs");
    return 2;
}

string packs = Path.Combine(RuntimeEnvironment.GetRuntimeDirectory(), "../../../packs/Microsoft.NETCore.App.Ref");
var assemblies = Directory.GetFiles(Path.Combine(Directory.GetDirectories(packs, "10.*").Max(), "ref/net10.0"), "*.dll");
var theirs = CSharpCompilation.Create("theirs", references: assemblies.Select(path => MetadataReference.CreateFromFile(path)));
var sources = Directory.GetFiles(args[0], "*.cs", SearchOption.AllDirectories);
var ours = CSharpCompilation.Create("ours", sources.Select(path => CSharpSyntaxTree.ParseText(File.ReadAllText(path))));

var typeFormat = new SymbolDisplayFormat(genericsOptions: SymbolDisplayGenericsOptions.IncludeTypeParameters, miscellaneousOptions: SymbolDisplayMiscellaneousOptions.UseSpecialTypes);
var ourTypes = PublicTypes(ours.GlobalNamespace).ToDictionary(FullName);

// An extension method is found whichever class declares it.
var extensions = ourTypes.Values.SelectMany(Members).Where(member => member is IMethodSymbol { IsExtensionMethod: true }).Select(Signature).ToHashSet();
var results = PublicTypes(theirs.GlobalNamespace).Where(type => ourTypes.ContainsKey(FullName(type))).Select(type =>
{
    HashSet<string> present = [.. extensions];
    for (var own = ourTypes[FullName(type)]; own is not null; own = own.BaseType) present.UnionWith(Members(own).SelectMany(Calls));
    string[] wanted = [.. Members(type).Select(Signature)];
    return (Type: type, Wanted: wanted.Length, Missing: wanted.Where(member => !present.Contains(member)).ToArray());
}).ToList();

if (args.Length > 1)
{
    foreach (var (type, wanted, missing) in results.Where(result => args.Contains(FullName(result.Type))))
    {
        Console.WriteLine($"{FullName(type)}: {wanted - missing.Length} of {wanted}");
        foreach (string member in missing) Console.WriteLine("  " + member);
    }
    return 0;
}

Console.WriteLine("| Namespace | Types | Their members | Present |\n| --- | ---: | ---: | ---: |");
foreach (var group in results.GroupBy(result => result.Type.ContainingNamespace.ToString()).OrderBy(group => group.Key, StringComparer.Ordinal))
{
    int wanted = group.Sum(result => result.Wanted), present = wanted - group.Sum(result => result.Missing.Length);
    int types = PublicTypes(theirs.GlobalNamespace).Count(type => type.ContainingNamespace.ToString() == group.Key);
    Console.WriteLine($"| `{group.Key}` | {group.Count()} of {types} | {wanted} | {100 * present / Math.Max(wanted, 1)}% |");
}
return 0;

static IEnumerable<INamedTypeSymbol> PublicTypes(INamespaceSymbol space) =>
    space.GetTypeMembers().Where(type => type.DeclaredAccessibility == Accessibility.Public).Concat(space.GetNamespaceMembers().SelectMany(PublicTypes));

static string FullName(INamedTypeSymbol type) => $"{type.ContainingNamespace}.{type.MetadataName}";

// Obsolete members, and a delegate's BeginInvoke and EndInvoke, are left out.
static IEnumerable<ISymbol> Members(INamedTypeSymbol type) => type.GetMembers().Where(member =>
    member.DeclaredAccessibility is Accessibility.Public or Accessibility.Protected
    && member is not (INamedTypeSymbol or IMethodSymbol { AssociatedSymbol: not null } or { Name: "BeginInvoke" or "EndInvoke" })
    && !member.GetAttributes().Any(attribute => attribute.AttributeClass?.Name == "ObsoleteAttribute"));

static IParameterSymbol[] Parameters(ISymbol member) => member switch
{
    IMethodSymbol method => [.. method.Parameters],
    IPropertySymbol property => [.. property.Parameters],
    _ => [],
};

string Signature(ISymbol member) => Call(member, Parameters(member).Length);

// A method with optional parameters stands for the shorter overloads too.
IEnumerable<string> Calls(ISymbol member) =>
    Enumerable.Range(0, Parameters(member).Count(parameter => parameter.IsOptional) + 1).Select(omitted => Call(member, Parameters(member).Length - omitted));

string Call(ISymbol member, int count)
{
    string result = member is IMethodSymbol { MethodKind: MethodKind.Conversion } conversion ? " " + Name(conversion.ReturnType) : "";
    return $"{member.Name}({string.Join(", ", Parameters(member).Take(count).Select(parameter => Name(parameter.Type)))}){result}";
}

string Name(ITypeSymbol type) => string.Concat(type.ToDisplayParts(typeFormat).Select(part => part.Symbol switch
{
    ITypeParameterSymbol parameter => "T" + parameter.Ordinal,
    { Name: "IntPtr" } => "nint",
    { Name: "UIntPtr" } => "nuint",
    _ => part.ToString(),
}));
