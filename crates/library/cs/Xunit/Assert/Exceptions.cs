using System;
using System.Threading.Tasks;
using Xunit.Sdk;
using static Xunit.Sdk.Describe;

namespace Xunit;

public partial class Assert
{
    internal const string NeedsAsync =
        "Asynchronous code needs Assert.ThrowsAsync or Record.ExceptionAsync, and an await.";

    public static T Throws<T>(Action testCode) where T : Exception => (T)Throws(typeof(T), testCode);
    public static T Throws<T>(Func<object> testCode) where T : Exception => (T)Throws(typeof(T), testCode);
    public static Exception Throws(Type exceptionType, Action testCode) =>
        Exactly(exceptionType, Record.Exception(testCode));
    public static Exception Throws(Type exceptionType, Func<object> testCode) =>
        Exactly(exceptionType, Record.Exception(testCode));
    public static T Throws<T>(string paramName, Action testCode) where T : ArgumentException =>
        Naming(paramName, Throws<T>(testCode));
    public static T Throws<T>(string paramName, Func<object> testCode) where T : ArgumentException =>
        Naming(paramName, Throws<T>(testCode));
    public static T Throws<T>(Action testCode, Func<T, string> inspector) where T : Exception =>
        Inspected(Throws<T>(testCode), inspector);
    public static T Throws<T>(Func<object> testCode, Func<T, string> inspector) where T : Exception =>
        Inspected(Throws<T>(testCode), inspector);

    public static T ThrowsAny<T>(Action testCode) where T : Exception =>
        (T)Compatible(typeof(T), Record.Exception(testCode));
    public static T ThrowsAny<T>(Func<object> testCode) where T : Exception =>
        (T)Compatible(typeof(T), Record.Exception(testCode));
    public static T ThrowsAny<T>(Action testCode, Func<T, string> inspector) where T : Exception =>
        Inspected(ThrowsAny<T>(testCode), inspector);
    public static T ThrowsAny<T>(Func<object> testCode, Func<T, string> inspector) where T : Exception =>
        Inspected(ThrowsAny<T>(testCode), inspector);

    public static async Task<Exception> ThrowsAsync(Type exceptionType, Func<Task> testCode) =>
        Exactly(exceptionType, await Record.ExceptionAsync(testCode));
    public static async Task<T> ThrowsAsync<T>(Func<Task> testCode) where T : Exception =>
        (T)await ThrowsAsync(typeof(T), testCode);
    public static async Task<T> ThrowsAsync<T>(string paramName, Func<Task> testCode) where T : ArgumentException =>
        Naming(paramName, await ThrowsAsync<T>(testCode));
    public static async Task<T> ThrowsAsync<T>(Func<Task> testCode, Func<T, string> inspector) where T : Exception =>
        Inspected(await ThrowsAsync<T>(testCode), inspector);
    public static async Task<T> ThrowsAnyAsync<T>(Func<Task> testCode) where T : Exception =>
        (T)Compatible(typeof(T), await Record.ExceptionAsync(testCode));
    public static async Task<T> ThrowsAnyAsync<T>(Func<Task> testCode, Func<T, string> inspector) where T : Exception =>
        Inspected(await ThrowsAnyAsync<T>(testCode), inspector);

    [Obsolete(NeedsAsync, true)]
    public static T Throws<T>(Func<Task> testCode) where T : Exception =>
        throw new InvalidOperationException(NeedsAsync);
    [Obsolete(NeedsAsync, true)]
    public static T Throws<T>(string paramName, Func<Task> testCode) where T : ArgumentException =>
        throw new InvalidOperationException(NeedsAsync);

    static Exception Exactly(Type exceptionType, Exception thrown)
    {
        ArgumentNullException.ThrowIfNull(exceptionType);
        return thrown?.GetType() == exceptionType
            ? thrown
            : throw new ThrowsException(WrongException("Throws", "an exact match", exceptionType, thrown), thrown);
    }

    static Exception Compatible(Type expected, Exception thrown) =>
        expected.IsInstanceOfType(thrown)
            ? thrown
            : throw new ThrowsAnyException(WrongException("ThrowsAny", "compatible", expected, thrown), thrown);

    static string WrongException(string assertion, string relation, Type expected, Exception thrown) => thrown is null
        ? Failure(assertion, "No exception was thrown", "Expected", Value(expected))
        : Failure(
            assertion, "Exception type was not " + relation, "Expected", Value(expected), "Actual",
            Value(thrown.GetType()));

    static T Naming<T>(string paramName, T thrown) where T : ArgumentException => thrown.ParamName == paramName
        ? thrown
        : throw new ThrowsException(
            Failure(
                "Throws", "Incorrect parameter name", "Expected", Value(paramName), "Actual", Value(thrown.ParamName)),
            thrown);

    static T Inspected<T>(T thrown, Func<T, string> inspector) where T : Exception =>
        inspector(thrown) is { } problem ? throw new ThrowsException(Failure("Throws", problem), thrown) : thrown;
}
