// Compares the class library's public members with those of .NET's reference assemblies.
const string Usage = """
    usage: surface LIBRARY                 a table by namespace, over the types that the library has
           surface LIBRARY --core          a table of the core types
           surface LIBRARY --usage TABLE   how many members in a table of `count<TAB>member` rows exist
           surface LIBRARY NAME...         what these types lack; `System.IO.*` means each type whose name starts so
    LIBRARY is the folder crates/library/cs.
    """;

if (args is [] || !Directory.Exists(args[0])
    || args is [_, "--usage", .. var rest] && !(rest is [var path] && File.Exists(path)))
{
    Console.Error.WriteLine(Usage);
    return 2;
}

var comparison = new Comparison(args[0]);
switch (args[1..])
{
    case []: Reports.Namespaces(comparison); break;
    case ["--core"]: Reports.CoreTypes(comparison); break;
    case ["--usage", string table]: Reports.Usage(comparison, File.ReadLines(table)); break;
    case var names: Reports.Lacks(comparison, names); break;
}
return 0;
