using System.Reflection;
using Whet;

namespace System;

public static class Activator
{
    public static T CreateInstance<T>() where T : allows ref struct
    {
        if (!Intrinsics.HasDefaultConstructor<T>())
            return Intrinsics.IsValueType<T>() ? default : throw NoConstructor(typeof(T));
        try { return Intrinsics.Construct<T>(); }
        catch (Exception cause) { throw new TargetInvocationException(cause); }
    }

    public static object CreateInstance(Type type)
    {
        ArgumentNullException.ThrowIfNull(type);
        if (type.ContainsGenericParameters)
            Throw.Argument("Cannot create an instance of " + type + " because Type.ContainsGenericParameters is true.");
        return type.IsAbstract ? throw NoConstructor(type) : type.Runtime.NewInstance();
    }

    public static object CreateInstance(Type type, bool nonPublic) =>
        (nonPublic ? type?.GetConstructor(BindingFlags.NonPublic | BindingFlags.Instance, []) : null)?.Invoke(null)
            ?? CreateInstance(type);

    public static object CreateInstance(Type type, params object[] args) =>
        args is null or [] ? CreateInstance(type) : CreateInstance(type, default, null, args, null);

    public static object CreateInstance(
        Type type, BindingFlags bindingAttr, Binder binder, object[] args, Globalization.CultureInfo culture)
    {
        if (type is null || type.IsAbstract || type.IsValueType && args is null or []) return CreateInstance(type);
        if ((bindingAttr & (BindingFlags.Public | BindingFlags.NonPublic)) == 0)
            bindingAttr |= BindingFlags.Public | BindingFlags.Instance;
        return Invocation.CallBest(type.GetConstructors(bindingAttr), null, args, bindingAttr,
            () => new MissingMethodException("Constructor on type '" + type.ToString() + "' not found."));
    }

    static MissingMethodException NoConstructor(Type type)
    {
        string reason = type.IsInterface ? "Cannot create an instance of an interface."
            : type.IsAbstract ? "Cannot create an abstract class."
            : "No parameterless constructor defined.";
        return new("Cannot dynamically create an instance of type '" + type.ToString() + "'. Reason: " + reason);
    }
}
