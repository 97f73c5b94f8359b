using Microsoft.CodeAnalysis;

/// <summary>Types and members as text that is the same whichever compilation declares them.</summary>
static class Names
{
    static readonly SymbolDisplayFormat Short = new(
        genericsOptions: SymbolDisplayGenericsOptions.IncludeTypeParameters,
        miscellaneousOptions: SymbolDisplayMiscellaneousOptions.UseSpecialTypes,
        memberOptions: SymbolDisplayMemberOptions.IncludeParameters,
        parameterOptions: SymbolDisplayParameterOptions.IncludeType | SymbolDisplayParameterOptions.IncludeModifiers,
        typeQualificationStyle: SymbolDisplayTypeQualificationStyle.NameAndContainingTypes);

    static readonly SymbolDisplayFormat Qualified = new(
        typeQualificationStyle: SymbolDisplayTypeQualificationStyle.NameAndContainingTypesAndNamespaces,
        genericsOptions: SymbolDisplayGenericsOptions.IncludeTypeParameters,
        miscellaneousOptions: SymbolDisplayMiscellaneousOptions.ExpandNullable
            | SymbolDisplayMiscellaneousOptions.ExpandValueTuple);

    /// <summary>Such as System.Collections.Generic.List`1.Enumerator.</summary>
    public static string Of(INamedTypeSymbol type) =>
        $"{(type.ContainingType is { } outer ? Of(outer) : type.ContainingNamespace)}.{type.MetadataName}";

    /// <summary>All that tells members apart for a caller, except the names of parameters.</summary>
    public static string Signature(ISymbol member)
    {
        string parameters = string.Join(", ",
            Parameters(member).Select(parameter => Passing(parameter.RefKind) + TypeName(parameter.Type)));
        return (member.IsStatic ? "static " : "") + member switch
        {
            IMethodSymbol method =>
                $"{TypeName(method.ReturnType)} "
                    + $"{method.Name}{(method.Arity > 0 ? $"`{method.Arity}" : "")}({parameters})",
            IPropertySymbol property =>
                $"{TypeName(property.Type)} {property.Name.Replace("[]", $"[{parameters}]")} "
                    + $"{{ get;{(Comparison.IsVisible(property.SetMethod) ? " set;" : "")} }}",
            IFieldSymbol field => $"{TypeName(field.Type)} {field.Name}",
            IEventSymbol raised => $"event {TypeName(raised.Type)} {raised.Name}",
            _ => member.Name,
        };
    }

    /// <summary>The ways in which a table of usage names the member.</summary>
    public static string[] Rows(ISymbol member)
    {
        string type = member.ContainingType.ToDisplayString(Qualified), own = member.ToDisplayString(Short);
        return member switch
        {
            IFieldSymbol => [$"{type}.{member.Name}"],
            IEventSymbol raised =>
                [$"{type}.{own}", $"{type}.{own}.add({raised.Type.Name})", $"{type}.{own}.remove({raised.Type.Name})"],
            { Name: ".ctor" } => [$"new {type}{own[own.IndexOf('(')..]}"],
            _ => [$"{type}.{own}"],
        };
    }

    public static IEnumerable<IParameterSymbol> Parameters(ISymbol member) => member switch
    {
        IMethodSymbol method => method.Parameters,
        IPropertySymbol property => property.Parameters,
        _ => [],
    };

    /// <summary>Type parameters are numbered: T0 for a type's first, and M0 for a method's.</summary>
    public static string TypeName(ITypeSymbol type) =>
        string.Concat(type.ToDisplayParts(Short).Select(part => part.Symbol switch
    {
        ITypeParameterSymbol parameter => (parameter.DeclaringMethod is null ? "T" : "M") + parameter.Ordinal,
        { Name: "IntPtr" } => "nint",
        { Name: "UIntPtr" } => "nuint",
        _ => part.ToString(),
    }));

    static string Passing(RefKind kind) => kind switch
    {
        RefKind.None => "",
        RefKind.Ref => "ref ",
        RefKind.Out => "out ",
        _ => "in ",
    };
}
