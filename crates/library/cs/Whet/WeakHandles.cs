namespace Whet;

/// <summary>The collector's references that keep nothing alive.</summary>
internal static class WeakHandles
{
    [RuntimeImport("whet_weak_new")]
    public static extern nint New(object target);

    [RuntimeImport("whet_weak_get")]
    public static extern object Get(nint handle);

    [RuntimeImport("whet_weak_set")]
    public static extern void Set(nint handle, object target);

    [RuntimeImport("whet_weak_free")]
    public static extern void Free(nint handle);

    /// <summary>What lives for as long as the handle's target does.</summary>
    [RuntimeImport("whet_weak_dependent")]
    public static extern object GetDependent(nint handle);

    [RuntimeImport("whet_weak_set_dependent")]
    public static extern void SetDependent(nint handle, object dependent);
}
