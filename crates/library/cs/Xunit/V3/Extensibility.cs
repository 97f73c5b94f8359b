using System;
using System.Collections.Generic;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using Xunit.Runner;
using Xunit.Sdk;
using Xunit.v3;

namespace Xunit
{
    public interface IAsyncLifetime : IAsyncDisposable
    {
        ValueTask InitializeAsync();
    }

    public interface ITestOutputHelper
    {
        string Output { get; }

        void Write(string message);
        void Write(string format, params object[] args);
        void WriteLine(string message);
        void WriteLine(string format, params object[] args);
    }

    public interface ITestContext
    {
        CancellationToken CancellationToken { get; }
        ITest Test { get; }
        ITestOutputHelper TestOutputHelper { get; }
    }

    /// <summary>Outside a test, it has no test and no output.</summary>
    public sealed class TestContext : ITestContext
    {
        readonly Execution execution = Execution.Current;

        TestContext() { }

        public static ITestContext Current => new TestContext();

        public CancellationToken CancellationToken => execution?.CancellationToken ?? default;
        public ITest Test => execution is null ? null : new XunitTest(execution.Test);
        public ITestOutputHelper TestOutputHelper => execution?.Output;
    }

    public sealed class ClassDataAttribute<TClass>() : ClassDataAttribute(typeof(TClass));

    public sealed class CollectionAttribute<TCollectionDefinition>()
        : CollectionAttribute(typeof(TCollectionDefinition));
}

namespace Xunit.v3
{
    public interface IXunitTest : ITest;

    [AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
    public abstract class DataAttribute : Attribute, IRowSource
    {
        bool? isExplicit;
        int? timeout;

        public bool Explicit { get => isExplicit ?? false; set => isExplicit = value; }
        public string Skip { get; set; }
        public string TestDisplayName { get; set; }
        public int Timeout { get => timeout ?? 0; set => timeout = value; }

        /// <summary>Names and values in turn.</summary>
        public string[] Traits { get; set; }

        public abstract ValueTask<IReadOnlyCollection<ITheoryDataRow>> GetData(
            MethodInfo testMethod, DisposalTracker disposalTracker);
        public abstract bool SupportsDiscoveryEnumeration();

        List<Row> IRowSource.Rows(MethodInfo method, Type testClass)
        {
            List<Row> rows = this is BuiltInDataAttribute own
                ? own.Read(testClass)
                : Row.AllIn(GetData(method, DisposalTracker.OfRun), GetType().Name);
            foreach (Row row in rows)
            {
                (row.Skip, row.DisplayName) = (row.Skip ?? Skip, row.DisplayName ?? TestDisplayName);
                (row.IsExplicit, row.Timeout) = (row.IsExplicit ?? isExplicit, row.Timeout ?? timeout);
                for (int i = 1; i < Traits?.Length; i += 2) row.Traits.Add(new(Traits[i - 1], Traits[i]));
            }
            return rows;
        }
    }

    [AttributeUsage(AttributeTargets.Class | AttributeTargets.Method, AllowMultiple = true)]
    public abstract class BeforeAfterTestAttribute : Attribute, IHook
    {
        public virtual void Before(MethodInfo methodUnderTest, IXunitTest test) { }
        public virtual void After(MethodInfo methodUnderTest, IXunitTest test) { }

        void IHook.Before(TestCase test) => Before(test.Method, new XunitTest(test));
        void IHook.After(TestCase test) => After(test.Method, new XunitTest(test));
    }
}

namespace Xunit.Sdk
{
    public interface ITest
    {
        string TestDisplayName { get; }
    }

    /// <summary>The base of InlineData, MemberData and ClassData.</summary>
    public abstract class BuiltInDataAttribute : DataAttribute
    {
        public override ValueTask<IReadOnlyCollection<ITheoryDataRow>> GetData(
            MethodInfo testMethod, DisposalTracker disposalTracker) =>
            new(Read(testMethod.DeclaringType).ConvertAll(ITheoryDataRow (row) => new TheoryDataRow(row.Arguments)));

        public override bool SupportsDiscoveryEnumeration() => true;

        internal abstract List<Row> Read(Type testClass);
    }

    public class DisposalTracker : IAsyncDisposable
    {
        internal static readonly DisposalTracker OfRun = new();

        readonly Stack<object> tracked = [];

        public void Add(object @object) => tracked.Push(@object);

        public ValueTask DisposeAsync()
        {
            while (tracked.TryPop(out object last)) Runner.Version.Dispose(last);
            return default;
        }
    }
}

namespace Xunit.Runner
{
    internal sealed partial class TestOutput : ITestOutputHelper;

    internal sealed class XunitTest(TestCase test) : IXunitTest
    {
        public string TestDisplayName => test.DisplayName;
    }

    /// <summary>What the runner does differently for xUnit 3.</summary>
    internal static class Version
    {
        public static Row AsRow(object item)
        {
            if (item is not ITheoryDataRow given) return null;
            Row row = new(given.GetData())
            {
                Skip = given.Skip, DisplayName = given.TestDisplayName, Timeout = given.Timeout,
                IsExplicit = given.Explicit,
            };
            foreach (var (name, values) in given.Traits ?? [])
                foreach (string value in values) row.Traits.Add(new(name, value));
            return row;
        }

        public static void Initialize(object instance)
        {
            if (instance is IAsyncLifetime lifetime) Calls.Finish(lifetime.InitializeAsync().AsTask());
        }

        public static void Dispose(object instance)
        {
            if (instance is IAsyncDisposable disposable) Calls.Finish(disposable.DisposeAsync().AsTask());
            else (instance as IDisposable)?.Dispose();
        }
    }
}
