using System;
using System.Collections.Generic;
using System.Reflection;
using System.Threading.Tasks;
using Xunit.Runner;

namespace Xunit
{
    public interface IAsyncLifetime
    {
        Task InitializeAsync();
        Task DisposeAsync();
    }
}

namespace Xunit.Abstractions
{
    public interface ITestOutputHelper
    {
        void WriteLine(string message);
        void WriteLine(string format, params object[] args);
    }
}

namespace Xunit.Sdk
{
    [AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
    public abstract class DataAttribute : Attribute, IRowSource
    {
        public virtual string Skip { get; set; }

        public abstract IEnumerable<object[]> GetData(MethodInfo testMethod);

        List<Row> IRowSource.Rows(MethodInfo method, Type testClass)
        {
            List<Row> rows = this is BuiltInDataAttribute own
                ? own.Read(testClass)
                : Row.AllIn(GetData(method), GetType().Name);
            foreach (Row row in rows) row.Skip = Skip;
            return rows;
        }
    }

    /// <summary>The base of InlineData, MemberData and ClassData.</summary>
    public abstract class BuiltInDataAttribute : DataAttribute
    {
        public override IEnumerable<object[]> GetData(MethodInfo testMethod) =>
            Read(testMethod.DeclaringType).ConvertAll(row => row.Arguments);

        internal abstract List<Row> Read(Type testClass);
    }

    [AttributeUsage(AttributeTargets.Class | AttributeTargets.Method, AllowMultiple = true)]
    public abstract class BeforeAfterTestAttribute : Attribute, IHook
    {
        public virtual void Before(MethodInfo methodUnderTest) { }
        public virtual void After(MethodInfo methodUnderTest) { }

        void IHook.Before(TestCase test) => Before(test.Method);
        void IHook.After(TestCase test) => After(test.Method);
    }
}

namespace Xunit.Runner
{
    internal sealed partial class TestOutput : Abstractions.ITestOutputHelper;

    /// <summary>What the runner does differently for xUnit 2.</summary>
    internal static class Version
    {
        public static Row AsRow(object item) => null;
        public static void Initialize(object instance) => Calls.Finish((instance as IAsyncLifetime)?.InitializeAsync());

        public static void Dispose(object instance)
        {
            try { Calls.Finish((instance as IAsyncLifetime)?.DisposeAsync()); }
            finally { (instance as IDisposable)?.Dispose(); }
        }
    }
}
