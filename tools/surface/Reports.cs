using Microsoft.CodeAnalysis;

static class Reports
{
    /// <summary>A name stands for the types of every arity, with those nested in them.</summary>
    static readonly (string Namespace, string Names)[] Core =
    [
        ("System", "String Char Boolean SByte Byte Int16 UInt16 Int32 UInt32 Int64 UInt64 IntPtr UIntPtr"),
        ("System", "Int128 UInt128 Half Single Double Decimal Convert Math MathF Array ArraySegment"),
        ("System", "Span ReadOnlySpan Memory ReadOnlyMemory MemoryExtensions Enum Tuple ValueTuple"),
        ("System.Text", "Rune StringBuilder"),
        ("System.Collections.Generic",
            "List Dictionary HashSet Queue Stack PriorityQueue LinkedList SortedDictionary SortedList SortedSet"),
        ("System.Collections.Generic", "OrderedDictionary CollectionExtensions Comparer EqualityComparer"),
        ("System.Collections", "ArrayList Hashtable Queue Stack SortedList BitArray"),
        ("System.Linq", "Enumerable Lookup"),
    ];

    public static void Namespaces(Comparison comparison)
    {
        Console.WriteLine("| Namespace | Types | Their members | Present |\n| --- | ---: | ---: | ---: |");
        var outermost = comparison.Types.Where(type => type.ContainingType is null);
        foreach (var space in outermost.GroupBy(type => type.ContainingNamespace.ToString())
            .OrderBy(space => space.Key, StringComparer.Ordinal))
        {
            var present = space.Where(type => comparison.OurType(type) is not null).ToArray();
            if (present.Length > 0)
                Console.WriteLine(
                    $"| `{space.Key}` | {present.Length} of {space.Count()} | {Share(comparison, present)} |");
        }
    }

    public static void CoreTypes(Comparison comparison)
    {
        string[] cells = [.. Core.SelectMany(group => group.Names.Split(' ').Select(name =>
        {
            bool IsNamed(INamedTypeSymbol type) =>
                $"{Names.Of(type)}.".Replace('`', '.')
                    .StartsWith($"{group.Namespace}.{name}.", StringComparison.Ordinal);
            string note = group.Namespace == "System.Collections" ? " (untyped)" : "";
            return $"`{name}`{note} | {Share(comparison, comparison.Types.Where(IsNamed))}";
        }))];
        Console.WriteLine("| Type | Members | Present | Type | Members | Present |");
        Console.WriteLine("| --- | ---: | ---: | --- | ---: | ---: |");
        int rows = (cells.Length + 1) / 2;
        for (int row = 0; row < rows; row++)
            Console.WriteLine($"| {cells[row]} | {cells.ElementAtOrDefault(rows + row) ?? "| |"} |");
    }

    public static void Usage(Comparison comparison, IEnumerable<string> table)
    {
        var members = comparison.Types.SelectMany(Comparison.Members)
            .SelectMany(member => Names.Rows(member).Select(row => (row, member)))
                .ToLookup(pair => pair.row, pair => pair.member);
        string[][] rows =
            [.. table.Select(line => line.Split('\t')).Where(row => row.Length == 2 && int.TryParse(row[0], out _))];
        string[][] missing = [.. rows.Where(row => !members[row[1]].Any(comparison.Has))];
        foreach (string[] row in missing)
            Console.WriteLine($"{row[0]}\t{row[1]}{(members.Contains(row[1]) ? "" : "\t(not in .NET)")}");
        int present = rows.Length - missing.Length;
        Console.WriteLine($"{present} of {rows.Length} rows exist ({100.0 * present / Math.Max(rows.Length, 1):F1}%)");
    }

    public static void Lacks(Comparison comparison, string[] patterns)
    {
        bool IsAsked(string name) =>
            patterns.Any(pattern => pattern is [.. var start, '*'] ? name.StartsWith(start, StringComparison.Ordinal)
                : name == pattern);
        foreach (INamedTypeSymbol type in comparison.Types.Where(type => IsAsked(Names.Of(type))))
        {
            if (comparison.OurType(type) is not { } ours)
            {
                Console.WriteLine($"{Names.Of(type)}: missing");
                continue;
            }
            ISymbol[] wanted = Comparison.Wanted(type);
            Console.WriteLine($"{Names.Of(type)}: {wanted.Count(comparison.Has)} of {wanted.Length}");
            foreach (string name in type.Interfaces.Select(Names.TypeName)
                .Except(ours.AllInterfaces.Select(Names.TypeName)))
                Console.WriteLine($"  : {name}");
            foreach (ISymbol member in wanted)
            {
                string names = ParameterNames(member);
                if (comparison.OurMember(member) is not { } own)
                    Console.WriteLine($"  {Names.Signature(member)} {names}".TrimEnd());
                else if (ParameterNames(own) != names)
                    Console.WriteLine($"  {member.Name} has {ParameterNames(own)} for {names}");
            }
        }
    }

    /// <summary>Named arguments depend on these.</summary>
    static string ParameterNames(ISymbol member) =>
        Names.Parameters(member).Any()
            ? $"[{string.Join(", ", Names.Parameters(member).Select(parameter => parameter.Name))}]" : "";

    static string Share(Comparison comparison, IEnumerable<INamedTypeSymbol> types)
    {
        ISymbol[] wanted = [.. types.SelectMany(Comparison.Wanted)];
        return $"{wanted.Length} | {(wanted.Length == 0 ? 100 : 100 * wanted.Count(comparison.Has) / wanted.Length)}%";
    }
}
