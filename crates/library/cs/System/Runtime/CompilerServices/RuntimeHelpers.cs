using Whet;

namespace System.Runtime.CompilerServices;

using Intrinsics = Whet.Intrinsics;

public static class RuntimeHelpers
{
    public static int GetHashCode(object o) => o?.IdentityHash() ?? 0;
    public static bool IsReferenceOrContainsReferences<T>() where T : allows ref struct =>
        Intrinsics.ContainsReferences<T>();

    /// <summary>What an ordinary call may need, in bytes.</summary>
    const long SufficientStack = 128 * 1024;

    public static bool TryEnsureSufficientExecutionStack() => StackRemaining() >= SufficientStack;

    public static void EnsureSufficientExecutionStack()
    {
        if (!TryEnsureSufficientExecutionStack()) throw new InsufficientExecutionStackException();
    }

    [RuntimeImport("whet_stack_remaining")]
    static extern long StackRemaining();

    public static T[] GetSubArray<T>(T[] array, Range range)
    {
        ArgumentNullException.ThrowIfNull(array);
        (int offset, int length) = range.GetOffsetAndLength(array.Length);
        if (length == 0 && array.GetType() == typeof(T[])) return Array.Empty<T>();
        T[] part = Array.NewLike(array, length);
        Memory.Move(ref Intrinsics.FirstElement(part), in Intrinsics.UncheckedElement(array, offset), length);
        return part;
    }
}
