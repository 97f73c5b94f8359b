using System;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>The state of one type's static constructor. Compiled code tests Done, and otherwise calls Run.</summary>
internal unsafe struct StaticConstructor
{
    nint done;
    nint started;
    Exception failure;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public void Run(delegate*<void> constructor, string typeName)
    {
        if (failure != null) throw failure;
        // A constructor that needs its own type sees it half made (§15.12).
        if (started != 0) return;
        started = 1;
        try { constructor(); }
        catch (Exception cause) { failure = new TypeInitializationException(typeName, cause); }
        if (failure != null) throw failure;
        done = 1;
    }
}
