using System;
using System.Diagnostics.CodeAnalysis;

namespace Whet;

/// <summary>Throws kept out of line, so that their callers stay small enough to inline.</summary>
internal static class Throw
{
    [DoesNotReturn] public static void ArgumentNull(string name) => throw new ArgumentNullException(name);
    [DoesNotReturn]
    public static void ArgumentOutOfRange(string name = null, string message = null) =>
        throw new ArgumentOutOfRangeException(name, message);
    [DoesNotReturn]
    public static void Argument(string message, string name = null) => throw new ArgumentException(message, name);
    [DoesNotReturn] public static void InvalidOperation(string message) => throw new InvalidOperationException(message);
    [DoesNotReturn] public static void NotSupported(string message = null) => throw new NotSupportedException(message);
    [DoesNotReturn] public static void Overflow() => throw new OverflowException();
    [DoesNotReturn] public static void IndexOutOfRange() => throw new IndexOutOfRangeException();
    [DoesNotReturn] public static void NullReference() => throw new NullReferenceException();
    [DoesNotReturn] public static void DivideByZero() => throw new DivideByZeroException();
    [DoesNotReturn] public static void ArrayTypeMismatch() => throw new ArrayTypeMismatchException();
    [DoesNotReturn]
    public static void NullDelegateTarget() =>
        throw new ArgumentException("Delegate to an instance method cannot have null 'this'.");
    [DoesNotReturn]
    public static void DestinationTooShort() => throw new ArgumentException("Destination is too short.", "destination");

    /// <summary>An array's length was negative, or more than any array can have.</summary>
    [DoesNotReturn]
    public static void ArrayLength(long length) =>
        throw (length is < 0 or > int.MaxValue
            ? new OverflowException() : new OutOfMemoryException("Array dimensions exceeded supported range."));

    static OutOfMemoryException exhaustion;

    /// <summary>
    /// An allocation has failed. Once the heap's reserve is spent, the last exception serves again.
    /// </summary>
    [DoesNotReturn]
    [Compact]
    public static void OutOfMemory()
    {
        OutOfMemoryException exception = exhaustion;
        if (HasRoomToThrow())
            exhaustion = exception = new(
                "Exception of type 'System.OutOfMemoryException' was thrown.") { Sites = Traces.New() };
        if (exception == null) AbortForLackOfMemory();
        exception.Sites[0] = 0;
        Exceptions.Rethrow(exception);
    }

    [RuntimeImport("whet_has_room_to_throw")]
    static extern bool HasRoomToThrow();

    [RuntimeImport("whet_out_of_memory")]
    static extern void AbortForLackOfMemory();

    [DoesNotReturn]
    public static void InvalidCast(object value, RuntimeType target) =>
        throw new InvalidCastException(
            "Unable to cast object of type '" + value.GetType().ToString() + "' to type '" + target.ToString() + "'.");

    /// <summary>Stands in for a generic instance that lies beyond what an ahead-of-time build follows.</summary>
    [DoesNotReturn]
    public static void ExpansionLimit() =>
        throw new TypeLoadException(
            "Generic types nest more deeply here than `whet build` compiles. `whet run` has no such limit.");

    [DoesNotReturn]
    public static void NotCompiledFor(RuntimeType type) =>
        throw new NotSupportedException(
            "`whet build` did not compile this use of reflection for '" + type.ToString() + "'.");
}
