using System;
using System.Collections.Generic;
using System.Reflection;
using Xunit.Sdk;

namespace Xunit.Runner;

/// <summary>The objects that the tests of a class, a collection or the whole assembly share.</summary>
internal sealed class Fixtures
{
    readonly Fixtures outer;
    readonly List<object> made = [];
    readonly List<Type> wanted;

    /// <summary>Why one could not be made. It fails every test that shares them.</summary>
    Exception problem;

    public Fixtures(Fixtures outer, List<Type> types) => (this.outer, wanted) = (outer, types);

    /// <summary>The arguments of each IClassFixture or ICollectionFixture that the type has.</summary>
    public static List<Type> DeclaredBy(Type type, Type marker)
    {
        List<Type> types = [];
        foreach (Type face in type?.GetInterfaces() ?? [])
            if (face.IsGenericType && face.GetGenericTypeDefinition() == marker)
                types.Add(face.GetGenericArguments()[0]);
        return types;
    }

    /// <summary>Makes them when the first test needs them, and gives any failure to do so.</summary>
    public Exception Prepare()
    {
        problem ??= outer?.Prepare();
        for (; problem is null && wanted.Count > 0; wanted.RemoveAt(0))
        {
            if (made.Exists(fixture => fixture.GetType() == wanted[0])) continue;
            problem = Record.Exception(() =>
            {
                made.Add(Construct(wanted[0], null));
                Version.Initialize(made[^1]);
            });
        }
        return problem;
    }

    /// <summary>Calls the only public constructor, with fixtures and `output` as its arguments.</summary>
    public object Construct(Type type, object output)
    {
        if (type.GetConstructors() is not [var constructor])
            throw new XunitException(type + " must have exactly one public constructor");
        object Argument(ParameterInfo parameter) => Find(parameter.ParameterType)
            ?? (parameter.ParameterType.IsInstanceOfType(output) ? output
                : parameter.IsOptional ? parameter.DefaultValue
                : throw new XunitException(
                    "No fixture matches the parameter '" + parameter + "' of the constructor of " + type));
        return Calls.Invoke(constructor, null, Array.ConvertAll(constructor.GetParameters(), Argument));
    }

    public void End(string owner, Report report)
    {
        foreach (object fixture in made)
            if (Record.Exception(() => Version.Dispose(fixture)) is { } failure)
                report.Failed("cleaning up " + fixture.GetType() + " for " + owner, [failure], "");
    }

    object Find(Type type) => made.Find(fixture => fixture.GetType() == type) ?? outer?.Find(type);
}
