using Whet;

namespace System;

public class WeakReference(object target)
{
    readonly nint handle = WeakHandles.New(target);
    bool isFreed;

    ~WeakReference()
    {
        isFreed = true;
        WeakHandles.Free(handle);
    }

    public virtual bool IsAlive => Target != null;
    public virtual bool TrackResurrection => false;

    public virtual object Target
    {
        get
        {
            object held = isFreed ? null : WeakHandles.Get(handle);
            GC.KeepAlive(this);
            return held;
        }
        set
        {
            if (isFreed) Throw.InvalidOperation("Handle is not initialized.");
            WeakHandles.Set(handle, value);
            GC.KeepAlive(this);
        }
    }
}

public sealed class WeakReference<T>(T target) where T : class
{
    readonly WeakReference untyped = new(target);

    public void SetTarget(T target) => untyped.Target = target;
    public bool TryGetTarget(out T target) => (target = Intrinsics.Reinterpret<object, T>(untyped.Target)) != null;
}
