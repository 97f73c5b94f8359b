using Whet;

namespace System;

public class WeakReference(object target)
{
    readonly nint handle = New(target);
    bool isFreed;

    ~WeakReference()
    {
        isFreed = true;
        Free(handle);
    }

    public virtual bool IsAlive => Target != null;
    public virtual bool TrackResurrection => false;

    public virtual object Target
    {
        get
        {
            object held = isFreed ? null : Get(handle);
            GC.KeepAlive(this);
            return held;
        }
        set
        {
            if (isFreed) Throw.InvalidOperation("Handle is not initialized.");
            Set(handle, value);
            GC.KeepAlive(this);
        }
    }

    [RuntimeImport("whet_weak_new")]
    static extern nint New(object target);

    [RuntimeImport("whet_weak_get")]
    static extern object Get(nint handle);

    [RuntimeImport("whet_weak_set")]
    static extern void Set(nint handle, object target);

    [RuntimeImport("whet_weak_free")]
    static extern void Free(nint handle);
}

public sealed class WeakReference<T>(T target) where T : class
{
    readonly WeakReference untyped = new(target);

    public void SetTarget(T target) => untyped.Target = target;
    public bool TryGetTarget(out T target) => (target = Intrinsics.Reinterpret<object, T>(untyped.Target)) != null;
}
