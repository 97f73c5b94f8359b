using System;
using System.Collections;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;
using Xunit.Sdk;

namespace Xunit.Runner;

/// <summary>The DataAttribute of either version.</summary>
internal interface IRowSource
{
    List<Row> Rows(MethodInfo method, Type testClass);
}

/// <summary>The BeforeAfterTestAttribute of either version.</summary>
internal interface IHook
{
    void Before(TestCase test);
    void After(TestCase test);
}

/// <summary>The arguments for one run of a theory, and what they say of that run.</summary>
internal sealed class Row(object[] arguments)
{
    public object[] Arguments => arguments;
    public string Skip, DisplayName;
    public int? Timeout;
    public bool? IsExplicit;
    public readonly List<TraitAttribute> Traits = [];

    /// <summary>`source` is a sequence of arrays, tuples or rows, or a task that gives one.</summary>
    public static List<Row> AllIn(object source, string name)
    {
        if (Calls.Finish(source) is { } task) source = task.GetType().GetProperty("Result")?.GetValue(task);
        IEnumerable items = source switch
        {
            IEnumerable<object[]> arrays => new List<object[]>(arrays),
            IEnumerable sequence => sequence,
            IAsyncEnumerable<object> sequence => Calls.Drain(sequence),
            _ =>
                throw new XunitException(
                    "'" + name
                        + "' must give a sequence of rows, such as IEnumerable<object[]> or TheoryData, but gave "
                        + Describe.Value(source)),
        };
        return Reading.Whole(items).ConvertAll(item => Of(item, name));
    }

    static Row Of(object item, string name)
    {
        if (item is object[] arguments) return new(arguments);
        if (item is not ITuple tuple)
            return Version.AsRow(item)
                ?? throw new XunitException("'" + name + "' gave " + Describe.Value(item) + ", which is not a row");
        var parts = new object[tuple.Length];
        for (int i = 0; i < parts.Length; i++) parts[i] = tuple[i];
        return new(parts);
    }
}
