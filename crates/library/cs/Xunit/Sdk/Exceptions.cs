using System;

namespace Xunit.Sdk;

public class XunitException(string userMessage, Exception innerException) : Exception(userMessage, innerException)
{
    public XunitException(string userMessage) : this(userMessage, null) { }
}

public sealed class SkipException(string message) : XunitException(message)
{
    public static SkipException ForSkip(string message) => new(message);
}

public sealed class FailException(string message) : XunitException(message)
{
    public static FailException ForFailure(string message) => new(message ?? "Assert.Fail() Failure");
}

public sealed class AllException(string message) : XunitException(message);
public sealed class CollectionException(string message) : XunitException(message);
public sealed class ContainsException(string message) : XunitException(message);
public sealed class DistinctException(string message) : XunitException(message);
public sealed class DoesNotContainException(string message) : XunitException(message);
public sealed class DoesNotMatchException(string message) : XunitException(message);
public sealed class EmptyException(string message) : XunitException(message);
public sealed class EndsWithException(string message) : XunitException(message);
public sealed class EqualException(string message) : XunitException(message);
public sealed class EquivalentException(string message) : XunitException(message);
public sealed class FalseException(string message) : XunitException(message);
public sealed class InRangeException(string message) : XunitException(message);
public sealed class IsAssignableFromException(string message) : XunitException(message);
public sealed class IsNotAssignableFromException(string message) : XunitException(message);
public sealed class IsNotTypeException(string message) : XunitException(message);
public sealed class IsTypeException(string message) : XunitException(message);
public sealed class MatchesException(string message) : XunitException(message);
public sealed class MultipleException(string message) : XunitException(message);
public sealed class NotEmptyException(string message) : XunitException(message);
public sealed class NotEqualException(string message) : XunitException(message);
public sealed class NotInRangeException(string message) : XunitException(message);
public sealed class NotNullException(string message) : XunitException(message);
public sealed class NotRaisesException(string message) : XunitException(message);
public sealed class NotSameException(string message) : XunitException(message);
public sealed class NotStrictEqualException(string message) : XunitException(message);
public sealed class NullException(string message) : XunitException(message);
public sealed class ProperSubsetException(string message) : XunitException(message);
public sealed class ProperSupersetException(string message) : XunitException(message);
public sealed class PropertyChangedException(string message) : XunitException(message);
public sealed class RaisesException(string message) : XunitException(message);
public sealed class RaisesAnyException(string message) : XunitException(message);
public sealed class SameException(string message) : XunitException(message);
public sealed class SingleException(string message) : XunitException(message);
public sealed class StartsWithException(string message) : XunitException(message);
public sealed class StrictEqualException(string message) : XunitException(message);
public sealed class SubsetException(string message) : XunitException(message);
public sealed class SupersetException(string message) : XunitException(message);
public sealed class TrueException(string message) : XunitException(message);
public sealed class ThrowsException(string message, Exception inner) : XunitException(message, inner);
public sealed class ThrowsAnyException(string message, Exception inner) : XunitException(message, inner);
