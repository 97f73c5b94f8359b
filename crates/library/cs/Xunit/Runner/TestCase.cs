using System;
using System.Collections.Generic;
using System.Reflection;
using Xunit.Sdk;

namespace Xunit.Runner;

/// <summary>A fact, or one row of a theory.</summary>
internal sealed class TestCase(Type type, MethodInfo method, FactAttribute fact, Row row)
{
    const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static
        | BindingFlags.FlattenHierarchy;

    public Type Class => type;
    public MethodInfo Method => method;
    public FactAttribute Fact => fact;
    public object[] Arguments => row?.Arguments ?? [];
    public int Timeout => row?.Timeout ?? fact.Timeout;
    public bool IsExplicit => row?.IsExplicit ?? fact.Explicit;
    public string FullName => type.FullName + "." + method.Name;

    /// <summary>Why its data could not be had.</summary>
    public Exception Problem { get; init; }

    public string DisplayName
    {
        get
        {
            string name = row?.DisplayName ?? fact.DisplayName ?? FullName;
            if (row is null) return name;
            ParameterInfo[] parameters = method.GetParameters();
            var parts = new string[Arguments.Length];
            for (int i = 0; i < parts.Length; i++)
                parts[i] = (i < parameters.Length ? parameters[i].Name + ": " : "") + Describe.Value(Arguments[i]);
            return name + "(" + string.Join(", ", parts) + ")";
        }
    }

    public List<TraitAttribute> Traits =>
        [.. row?.Traits ?? [], .. method.GetCustomAttributes<TraitAttribute>(),
            .. type.GetCustomAttributes<TraitAttribute>(), .. type.Assembly.GetCustomAttributes<TraitAttribute>()];

    /// <summary>Null if it is to run. This may call the user's code.</summary>
    public string ReasonToSkip()
    {
        bool Holds(string property) => (bool)Calls.StaticMember(fact.SkipType ?? type, property, []);
        if (row?.Skip is { } reason) return reason;
        return fact.Skip is null or "" || fact.SkipUnless is { } unless && Holds(unless)
            || fact.SkipWhen is { } when && !Holds(when)
            ? null
            : fact.Skip;
    }

    /// <summary>
    /// In the order of declaration. Those of an abstract or generic class belong to the classes that derive from it.
    /// </summary>
    public static List<TestCase> AllIn(Type type)
    {
        List<TestCase> tests = [];
        if (!type.IsClass || type.IsAbstract && !type.IsSealed || type.ContainsGenericParameters) return tests;
        foreach (MethodInfo method in type.GetMethods(Any))
        {
            if (method.GetCustomAttribute<FactAttribute>() is not { } fact) continue;
            bool isAlwaysSkipped = fact is { Skip: not (null or ""), SkipUnless: null, SkipWhen: null };
            if (fact is TheoryAttribute theory && !isAlwaysSkipped) AddRows(type, method, theory, tests);
            else tests.Add(new(type, method, fact, null));
        }
        return tests;
    }

    static void AddRows(Type type, MethodInfo method, TheoryAttribute theory, List<TestCase> tests)
    {
        int before = tests.Count;
        try
        {
            foreach (Attribute attribute in method.GetCustomAttributes())
                if (attribute is IRowSource source)
                    foreach (Row row in source.Rows(method, type)) tests.Add(new(type, method, theory, row));
            if (tests.Count > before) return;
            string message = "No data found for " + type.FullName + "." + method.Name;
            throw theory.SkipTestWithoutData ? new SkipException(message) : new XunitException(message);
        }
        catch (Exception problem) { tests.Add(new(type, method, theory, null) { Problem = problem }); }
    }
}
