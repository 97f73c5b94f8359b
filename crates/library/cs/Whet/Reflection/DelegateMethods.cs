using System;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>Goes from delegates to methods, and back.</summary>
internal static unsafe class DelegateMethods
{
    /// <summary>The lone record of the method behind the code of each delegate that the program has made.</summary>
    static readonly Dictionary<nint, nint[]> noted = [];

    /// <summary>Called where a delegate is made, but only in a program that asks for Delegate.Method.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Note(void* code, nint[] record)
    {
        lock (noted) noted[(nint)code] = record;
    }

    /// <summary>For a delegate that the library made, this is the delegate type's own Invoke.</summary>
    public static MethodInfo Of(Delegate single, object target, void* code)
    {
        if (target is BoundMethod bound) return bound.Method;
        nint[] record;
        lock (noted) record = noted.GetValueOrDefault((nint)code);
        var method = record is null ? InvokeOf(single.GetType()) : new MethodInfo(record);
        return record is not null && method.IsVirtual && target is not null
            ? Members.Override(method, target.GetType()) : method;
    }

    public static MethodInfo InvokeOf(Type type) => new(type.Runtime.Invoke());

    /// <summary>
    /// Null if the method does not suit the type. With no target, the delegate's first argument may be one.
    /// </summary>
    public static Delegate Bind(Type type, object target, MethodInfo method, bool mayBeClosed)
    {
        ArgumentNullException.ThrowIfNull(type);
        ArgumentNullException.ThrowIfNull(method);
        if (type.BaseType != typeof(MulticastDelegate)) Throw.Argument("Type must derive from Delegate.", nameof(type));
        MethodInfo invoke = InvokeOf(type);
        Type[] given = Invocation.TypesOf(invoke), wanted = [.. method.IsStatic
            ? [] : (Type[])[method.DeclaringType], .. Invocation.TypesOf(method)];
        bool isClosed = mayBeClosed && wanted.Length == given.Length + 1
            && (target is null || wanted[0].IsInstanceOfType(target));
        if (isClosed) wanted = wanted[1..];
        else if (target is not null || wanted.Length != given.Length) return null;
        for (int i = 0; i < given.Length; i++)
        {
            if (!Passes(given[i], wanted[i])) return null;
        }
        if (!Passes(method.ReturnType, invoke.ReturnType)) return null;
        if (type.Runtime.Forwarder() is not { } forwarder || invoke.ReturnType.IsByRef)
        {
            throw new NotSupportedException("Reflection cannot make a '" + type
                + "': it takes a pointer or a ref struct, or returns by reference.");
        }
        return forwarder.WithTarget(new BoundMethod(method, target, isClosed));
    }

    /// <summary>
    /// Binds the first suitable method of this name: an instance method if there is a target, and else a static one.
    /// </summary>
    public static Delegate Bind(Type type, object target, Type owner, string name, bool ignoreCase)
    {
        var flags = BindingFlags.Public | BindingFlags.NonPublic | (target is null
            ? BindingFlags.Static : BindingFlags.Instance);
        foreach (var method in Members.Find<MethodInfo>(owner, MemberTypes.Method, name, flags | (ignoreCase
            ? BindingFlags.IgnoreCase : 0)))
        {
            if (!method.IsGenericMethod && Bind(type, target, method, mayBeClosed: target is not null) is { } bound)
                return bound;
        }
        return null;
    }

    static bool Passes(Type from, Type to) =>
        (from.Runtime.Underlying() ?? from) == (to.Runtime.Underlying() ?? to) || !from.IsValueType
            && to.IsAssignableFrom(from);
}

/// <summary>The target of a delegate that reflection made.</summary>
internal sealed unsafe class BoundMethod(MethodInfo method, object target, bool isClosed) : ITargetOfDelegate
{
    readonly delegate*<object, object[], object> invoker = Invocation.InvokerOf(method);
    readonly bool isStatic = method.IsStatic;

    public MethodInfo Method => method;
    public object Target => target;

    public static object Call(BoundMethod self, object[] arguments) => self.Pass(arguments);

    public bool IsSame(object other) => other is BoundMethod bound && bound.Target == target && bound.Method == method;

    object Pass(object[] arguments)
    {
        if (isStatic != isClosed)
            return invoker(isStatic ? null : target ?? throw new NullReferenceException(), arguments);
        object[] shifted = isStatic ? [target, .. arguments] : arguments[1..];
        object result = invoker(isStatic ? null : arguments[0] ?? throw new NullReferenceException(), shifted);
        int count = Math.Min(arguments.Length, shifted.Length);
        shifted.AsSpan(^count).CopyTo(arguments.AsSpan(^count));
        return result;
    }
}
