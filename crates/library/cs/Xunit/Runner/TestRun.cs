using System;
using System.Collections.Generic;
using System.Reflection;

namespace Xunit.Runner;

/// <summary>Where `whet test` starts. Tests run one at a time, a collection after another.</summary>
internal static class TestRun
{
    /// <summary>The only argument is a filter.</summary>
    public static void Main(string[] args)
    {
        Func<TestCase, bool> isChosen = args is [var text] ? Filter.Parse(text) : null;
        Report report = new();
        Type[] types = Assembly.Program.GetTypes();
        List<Type> shared = [];
        foreach (var attribute in Assembly.Program.GetCustomAttributes<AssemblyFixtureAttribute>())
            shared.Add(attribute.AssemblyFixtureType);
        Fixtures ofAssembly = new(null, shared);
        string[] collections = Array.ConvertAll(types, type => type.GetCustomAttribute<CollectionAttribute>()?.Name);
        for (int first = 0; first < types.Length; first++)
        {
            string name = collections[first];
            if (name is not null && Array.IndexOf(collections, name) < first) continue;
            Type definition = name is null
                ? null
                : Array.Find(
                    types,
                    type =>
                        type.GetCustomAttribute<CollectionDefinitionAttribute>() is { } it
                            && (it.Name ?? type.FullName) == name);
            Fixtures ofCollection = new(ofAssembly, Fixtures.DeclaredBy(definition, typeof(ICollectionFixture<>)));
            for (int i = first; i < (name is null ? first + 1 : types.Length); i++)
                if (collections[i] == name) RunClass(types[i], definition, ofCollection, isChosen, report);
            ofCollection.End(name, report);
        }
        ofAssembly.End("all tests", report);
        // A thread that a test has left running must not keep the process alive.
        Environment.Exit(report.Conclude());
    }

    static void RunClass(Type type, Type definition, Fixtures outer, Func<TestCase, bool> isChosen, Report report)
    {
        List<Type> shared = Fixtures.DeclaredBy(type, typeof(IClassFixture<>));
        shared.AddRange(Fixtures.DeclaredBy(definition, typeof(IClassFixture<>)));
        Fixtures fixtures = new(outer, shared);
        foreach (TestCase test in TestCase.AllIn(type))
        {
            if (isChosen is not null && !isChosen(test)) continue;
            if (test.IsExplicit && isChosen is null)
                report.Skipped(test, "it is explicit, so it runs only when a filter chooses it");
            else new Execution(test, fixtures).Run(report);
        }
        fixtures.End(type.FullName, report);
    }
}
