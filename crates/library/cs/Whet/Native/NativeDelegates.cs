using System;

namespace Whet;

/// <summary>
/// Gives delegates of one type addresses that C can call. Executables make no code as they run, so each type has a
/// fixed pool of functions, and a slot is free again once its delegate has been collected.
/// </summary>
internal static class NativeDelegates<T> where T : class
{
    const int Slots = 32;

    static readonly WeakReference<T>[] pool = new WeakReference<T>[Slots];

    public static nint AddressOf(T target)
    {
        if (target is null) return 0;
        lock (pool)
        {
            int slot = Array.FindIndex(pool, held => (object)TargetOf(held) == target);
            if (slot < 0) pool[slot = FreeSlot()] = new(target);
            return Intrinsics.Callbacks<T>(Slots)[slot];
        }
    }

    public static T At(nint address) => address == 0 ? null : Intrinsics.NativeDelegate<T>(address);

    public static T InSlot(int slot) =>
        TargetOf(pool[slot])
            ?? throw new InvalidOperationException(
                "Native code called a delegate of type '" + typeof(T) + "' that has been collected.");

    static T TargetOf(WeakReference<T> held) => held != null && held.TryGetTarget(out T target) ? target : null;

    static int FreeSlot()
    {
        if (!Array.Exists(pool, held => TargetOf(held) is null)) GC.Collect();
        return Array.FindIndex(pool, held => TargetOf(held) is null) is >= 0 and var slot
            ? slot
            : throw new NotSupportedException(
                "At most " + Slots + " live delegates of type '" + typeof(T) + "' can be passed to native code.");
    }
}
