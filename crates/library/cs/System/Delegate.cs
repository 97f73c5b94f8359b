using System.Reflection;
using System.Runtime.CompilerServices;
using Whet;

namespace System;

/// <summary>Invoking a delegate calls its code with its target as the first argument.</summary>
public abstract unsafe class Delegate : ICloneable
{
    object target;
    void* code;

    private protected Delegate() { }

    // A combined delegate's target is its invocation list, and its code is the loop over one for its type.
    Invocations Combined =>
        code == Intrinsics.TypeOf(this).MulticastInvoker() ? Intrinsics.Reinterpret<object, Invocations>(target) : null;
    Invocations List => Combined ?? new([this], 1);
    Delegate Last => Combined is { } list ? list.All[^1] : this;

    public object Target => Last.target is ITargetOfDelegate bound ? bound.Target : Last.target;
    public MethodInfo Method => DelegateMethods.Of(Last, Last.target, Last.code);
    public bool HasSingleTarget => Combined is null;

    public virtual object Clone() => MemberwiseClone();
    public virtual Delegate[] GetInvocationList() => List.All.ToArray();

    public object DynamicInvoke(params object[] args) => DelegateMethods.InvokeOf(GetType()).Invoke(this, args);

    public static Delegate CreateDelegate(Type type, MethodInfo method) => CreateDelegate(type, method, true);
    public static Delegate CreateDelegate(Type type, object firstArgument, MethodInfo method) =>
        CreateDelegate(type, firstArgument, method, true);
    public static Delegate CreateDelegate(Type type, MethodInfo method, bool throwOnBindFailure) =>
        DelegateMethods.Bind(type, null, method, mayBeClosed: false) ?? Unbound(throwOnBindFailure);
    public static Delegate CreateDelegate(
        Type type, object firstArgument, MethodInfo method, bool throwOnBindFailure) =>
        DelegateMethods.Bind(type, firstArgument, method, mayBeClosed: true) ?? Unbound(throwOnBindFailure);
    public static Delegate CreateDelegate(
        Type type, object target, string method, bool ignoreCase = false, bool throwOnBindFailure = true) =>
        DelegateMethods.Bind(type, target, target.GetType(), method, ignoreCase) ?? Unbound(throwOnBindFailure);
    public static Delegate CreateDelegate(
        Type type, Type target, string method, bool ignoreCase = false, bool throwOnBindFailure = true) =>
        DelegateMethods.Bind(type, null, target, method, ignoreCase) ?? Unbound(throwOnBindFailure);

    public static Delegate Combine(Delegate a, Delegate b)
    {
        if (a is null || b is null) return a ?? b;
        RequireSameType(a, b);
        return a.WithList(a.List.With(b.List.All));
    }

    public static Delegate Combine(params Delegate[] delegates) => Combine((ReadOnlySpan<Delegate>)delegates);

    public static Delegate Combine(params ReadOnlySpan<Delegate> delegates)
    {
        Delegate all = null;
        foreach (Delegate next in delegates) all = Combine(all, next);
        return all;
    }

    /// <summary>Removes the last run of the source's list that equals the value's whole list.</summary>
    public static Delegate Remove(Delegate source, Delegate value)
    {
        if (source is null || value is null) return source;
        RequireSameType(source, value);
        ReadOnlySpan<Delegate> all = source.List.All, run = value.List.All;
        for (int start = all.Length - run.Length; start >= 0; start--)
            if (SameMethods(all.Slice(start, run.Length), run))
                return source.WithList(new([.. all[..start], .. all[(start + run.Length)..]], all.Length - run.Length));
        return source;
    }

    public static Delegate RemoveAll(Delegate source, Delegate value)
    {
        for (Delegate before = null; (object)source != before; source = Remove(before, value)) before = source;
        return source;
    }

    public override bool Equals(object obj) =>
        obj is Delegate other && GetType() == other.GetType() && SameMethods(List.All, other.List.All);

    public override int GetHashCode()
    {
        int hash = 0;
        foreach (Delegate single in List.All)
            hash = hash * 33 + (single.target is null or ITargetOfDelegate ? 0 : single.target.IdentityHash())
                + (int)single.code;
        return hash;
    }

    public static bool operator ==(Delegate d1, Delegate d2) => (object)d1 == d2 || d1 is not null && d1.Equals(d2);
    public static bool operator !=(Delegate d1, Delegate d2) => !(d1 == d2);

    // Invocations take a delegate to be unchanging, so they must not see this one being made.
    [MethodImpl(MethodImplOptions.NoInlining)]
    Delegate WithList(Invocations list)
    {
        if (list.All.Length <= 1) return list.All.IsEmpty ? null : list.All[0];
        var combined = Intrinsics.Reinterpret<object, Delegate>(MemberwiseClone());
        combined.target = list;
        combined.code = Intrinsics.TypeOf(this).MulticastInvoker();
        return combined;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    internal Delegate WithTarget(object other)
    {
        var copy = Intrinsics.Reinterpret<object, Delegate>(MemberwiseClone());
        copy.target = other;
        return copy;
    }

    static Delegate Unbound(bool throws) =>
        throws
            ? throw new ArgumentException(
                "Cannot bind to the target method because its signature is not compatible with that of the delegate "
                    + "type.")
            : null;

    static bool SameMethods(ReadOnlySpan<Delegate> left, ReadOnlySpan<Delegate> right)
    {
        if (left.Length != right.Length) return false;
        for (int i = 0; i < left.Length; i++)
            if (left[i].code != right[i].code
                || left[i].target != right[i].target
                    && (left[i].target as ITargetOfDelegate)?.IsSame(right[i].target) != true)
                return false;
        return true;
    }

    static void RequireSameType(Delegate a, Delegate b)
    {
        if (a.GetType() != b.GetType()) Throw.Argument("Delegates must be of the same type.");
    }
}

/// <summary>
/// The delegates within a combined one. A list shares its array with those that grew from it, so adding to an event takes
/// constant time. The compiler knows the order of the fields.
/// </summary>
internal sealed class Invocations
{
    readonly Delegate[] items;
    readonly int count;

    public Invocations(Delegate[] items, int count) => (this.items, this.count) = (items, count);

    public ReadOnlySpan<Delegate> All => Backing.Prefix(items, count);

    public Invocations With(ReadOnlySpan<Delegate> more)
    {
        int total = count + more.Length;
        Delegate[] array = items;
        // Whoever takes the first spare place has those after it.
        if (total > array.Length || Intrinsics.CompareExchange(ref array[count], more[0], null) is not null)
            array = Backing.Resized(items, count, Backing.Grown(count, total));
        more.CopyTo(array.AsSpan(count));
        return new(array, total);
    }
}

/// <summary>
/// Stands between a delegate that reflection made and its real target. Other programs never reach its code.
/// </summary>
internal interface ITargetOfDelegate
{
    object Target { get; }
    bool IsSame(object other);
}

public abstract class MulticastDelegate : Delegate
{
    private protected MulticastDelegate() { }
}
