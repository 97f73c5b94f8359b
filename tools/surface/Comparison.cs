using System.Runtime.InteropServices;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

/// <summary>.NET's public types, and what the class library has for each of their members.</summary>
sealed class Comparison
{
    readonly Dictionary<string, INamedTypeSymbol> ours;
    readonly ILookup<string, ISymbol> extensions;
    readonly Dictionary<string, ILookup<string, ISymbol>> declared = [];

    public Comparison(string library)
    {
        string packs = Path.Combine(RuntimeEnvironment.GetRuntimeDirectory(),
            "../../../packs/Microsoft.NETCore.App.Ref");
        var assemblies =
            Directory.GetFiles(Path.Combine(Directory.GetDirectories(packs, "10.*").Max(), "ref/net10.0"), "*.dll");
        var references = assemblies.Select(path => MetadataReference.CreateFromFile(path));
        Types = [.. PublicTypes(CSharpCompilation.Create("theirs", references: references).GlobalNamespace)];

        var sources = Directory.GetFiles(library, "*.cs", SearchOption.AllDirectories);
        var trees = sources.Select(path => CSharpSyntaxTree.ParseText(File.ReadAllText(path)));
        ours = PublicTypes(CSharpCompilation.Create("ours", trees).GlobalNamespace).ToDictionary(Names.Of);
        extensions = ours.Values.SelectMany(Members).Where(IsExtension).ToLookup(Names.Signature);
    }

    public INamedTypeSymbol[] Types { get; }

    public INamedTypeSymbol OurType(INamedTypeSymbol type) => ours.GetValueOrDefault(Names.Of(type));

    /// <summary>
    /// The library's member of the same signature, or null. It may be inherited, and an extension may be anywhere.
    /// </summary>
    public ISymbol OurMember(ISymbol member)
    {
        string signature = Names.Signature(member);
        if (IsExtension(member)) return extensions[signature].FirstOrDefault();
        if (OurType(member.ContainingType) is not { } type) return null;
        if (!declared.TryGetValue(Names.Of(type), out var members))
            declared[Names.Of(type)] = members = WithInherited(type).ToLookup(Names.Signature);
        return members[signature].FirstOrDefault();
    }

    public bool Has(ISymbol member) => OurMember(member) is not null;

    /// <summary>
    /// What is counted: all but obsolete members, and a delegate's BeginInvoke, EndInvoke and constructor.
    /// </summary>
    public static ISymbol[] Wanted(INamedTypeSymbol type) =>
        [.. Members(type)
            .Where(member => !IsObsolete(member) && (type.TypeKind != TypeKind.Delegate || member.Name == "Invoke"))];

    public static IEnumerable<ISymbol> Members(INamedTypeSymbol type) =>
        type.GetMembers().Where(member => IsVisible(member)
            && member is not (INamedTypeSymbol or IMethodSymbol { AssociatedSymbol: not null }));

    public static bool IsVisible(ISymbol symbol) =>
        symbol?.DeclaredAccessibility is Accessibility.Public or Accessibility.Protected
            or Accessibility.ProtectedOrInternal;

    static IEnumerable<ISymbol> WithInherited(INamedTypeSymbol type) => type.BaseType is null
        ? Members(type)
        : Members(type).Concat(WithInherited(type.BaseType).Where(member => member.Name != ".ctor"));

    static IEnumerable<INamedTypeSymbol> PublicTypes(INamespaceOrTypeSymbol container) =>
        container.GetMembers().OfType<INamespaceOrTypeSymbol>().SelectMany(member => member switch
        {
            INamedTypeSymbol type => IsVisible(type) && !type.IsExtension ? PublicTypes(type).Prepend(type) : [],
            _ => PublicTypes(member),
        });

    static bool IsExtension(ISymbol member) => member is IMethodSymbol { IsExtensionMethod: true };
    static bool IsObsolete(ISymbol member) =>
        member.GetAttributes().Any(attribute => attribute.AttributeClass?.Name == "ObsoleteAttribute");
}
