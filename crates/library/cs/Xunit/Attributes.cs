using System;
using System.Collections.Generic;
using Xunit.Runner;
using Xunit.Sdk;
using static System.AttributeTargets;

namespace Xunit;

[AttributeUsage(Method)]
public class FactAttribute(string sourceFilePath = null, int sourceLineNumber = -1) : Attribute
{
    public virtual string DisplayName { get; set; }
    public virtual string Skip { get; set; }
    public virtual int Timeout { get; set; }
    public bool Explicit { get; set; }
    public Type[] SkipExceptions { get; set; }
    public Type SkipType { get; set; }
    public string SkipUnless { get; set; }
    public string SkipWhen { get; set; }
    public string SourceFilePath => sourceFilePath;
    public int? SourceLineNumber => sourceLineNumber < 1 ? null : sourceLineNumber;
}

[AttributeUsage(Method)]
public class TheoryAttribute(string sourceFilePath = null, int sourceLineNumber = -1)
    : FactAttribute(sourceFilePath, sourceLineNumber)
{
    public bool DisableDiscoveryEnumeration { get; set; }
    public bool SkipTestWithoutData { get; set; }
}

[AttributeUsage(Method, AllowMultiple = true)]
public sealed class InlineDataAttribute(params object[] data) : BuiltInDataAttribute
{
    /// <summary>A lone null arrives in place of the array.</summary>
    public object[] Data => data ?? [null];

    internal override List<Row> Read(Type testClass) => [new(Data)];
}

[AttributeUsage(Method, AllowMultiple = true)]
public sealed class MemberDataAttribute(string memberName, params object[] parameters) : BuiltInDataAttribute
{
    public string MemberName => memberName;
    public object[] Parameters => parameters ?? [null];
    public Type MemberType { get; set; }
    public bool DisableDiscoveryEnumeration { get; set; }

    internal override List<Row> Read(Type testClass) =>
        Row.AllIn(Calls.StaticMember(MemberType ?? testClass, memberName, Parameters), memberName);
}

[AttributeUsage(Method, AllowMultiple = true)]
public class ClassDataAttribute(Type @class) : BuiltInDataAttribute
{
    public Type Class => @class;

    internal override List<Row> Read(Type testClass) => Row.AllIn(Calls.Invoke(@class.GetConstructor([])
        ?? throw new XunitException(@class + " needs a public constructor without parameters"), null, []),
        @class.FullName);
}

[AttributeUsage(Method | Class | Assembly, AllowMultiple = true)]
public sealed class TraitAttribute(string name, string value) : Attribute
{
    public string Name => name;
    public string Value => value;
}

[AttributeUsage(Class)]
public class CollectionAttribute(string name) : Attribute
{
    public CollectionAttribute(Type type) : this(type.FullName) { }

    public string Name => name;
}

[AttributeUsage(Class)]
public sealed class CollectionDefinitionAttribute(string name = null) : Attribute
{
    public string Name => name;
    public bool DisableParallelization { get; set; }
}

public enum CollectionBehavior { CollectionPerAssembly, CollectionPerClass }

/// <summary>Tests run one at a time, which every one of these settings allows.</summary>
[AttributeUsage(Assembly)]
public sealed class CollectionBehaviorAttribute : Attribute
{
    public CollectionBehaviorAttribute() { }
    public CollectionBehaviorAttribute(CollectionBehavior collectionBehavior) { }

    public bool DisableTestParallelization { get; set; }
    public int MaxParallelThreads { get; set; }
}

[AttributeUsage(Assembly, AllowMultiple = true)]
public class AssemblyFixtureAttribute(Type assemblyFixtureType) : Attribute
{
    public Type AssemblyFixtureType => assemblyFixtureType;
}

public interface IClassFixture<TFixture> where TFixture : class;

public interface ICollectionFixture<TFixture> where TFixture : class;
