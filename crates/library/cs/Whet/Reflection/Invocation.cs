using System;
using System.Reflection;

namespace Whet;

/// <summary>
/// Checks and converts what reflection passes to a member, then runs the function that the compiler made for it.
/// </summary>
internal static unsafe class Invocation
{
    public static object Call(MethodBase method, object target, object[] arguments, BindingFlags flags = default)
    {
        ReadOnlySpan<ParameterRecord> parameters = method.Record.Parameters;
        if (method.ClosedOwner is not { } owner)
            throw new InvalidOperationException(
                "Late bound operations cannot be performed on types or methods for which ContainsGenericParameters is "
                    + "true.");
        if (method is MethodInfo && !method.IsStatic && !owner.IsInstanceOfType(target))
            throw new TargetException(target is null
                ? "Non-static method requires a target."
                : "Object type " + method.DeclaringType + " does not match target type " + target.GetType() + ".");
        if ((arguments?.Length ?? 0) != parameters.Length) throw new TargetParameterCountException();
        object[] passed = arguments;
        for (int i = 0; i < parameters.Length; i++)
        {
            if (arguments[i]?.GetType() == parameters[i].Type && passed == arguments
                && arguments.GetType() == typeof(object[])) continue;
            if (passed == arguments) passed = [.. arguments];
            passed[i] = arguments[i] is not Missing ? Converted(arguments[i], parameters[i].Type)
                : parameters[i].IsOptional ? parameters[i].Default
                : throw new ArgumentException("Missing parameter does not have a default value.", "parameters");
        }
        delegate*<object, object[], object> invoker = InvokerOf(method);
        object result;
        try { result = invoker(target, passed); }
        catch (Exception cause) when ((flags & BindingFlags.DoNotWrapExceptions) == 0)
        {
            throw new TargetInvocationException(cause);
        }
        for (int i = 0; passed != arguments && i < passed.Length; i++)
            if (parameters[i].IsByReference) arguments[i] = passed[i];
        return result;
    }

    /// <summary>
    /// Calls the best of the candidates for the arguments, the last of which may go to a params array.
    /// </summary>
    public static object CallBest(MethodBase[] candidates, object target, object[] arguments, BindingFlags flags,
        Func<Exception> missing)
    {
        Type[] types = Array.ConvertAll(arguments ??= [], argument => argument?.GetType());
        if (Choose(candidates, types) is MethodBase best) return Call(best, target, arguments, flags);
        foreach (MethodBase candidate in candidates)
        {
            if (candidate.Record.Parameters is not [.. var leading, { IsParams: true, Type: { IsArray: true } array }])
                continue;
            int count = leading.Length;
            Type[] expanded = [.. TypesOf(candidate)[..count],
                .. Array.ConvertAll(new int[Math.Max(types.Length - count, 0)], _ => array.GetElementType())];
            if (!Takes(expanded, types)) continue;
            Array rest = Array.CreateInstance(array.GetElementType(), types.Length - count);
            for (int i = 0; i < rest.Length; i++) rest.SetValue(arguments[count + i], i);
            return Call(candidate, target, [.. arguments[..count], rest], flags);
        }
        throw missing();
    }

    public static object ByName(Type type, string name, BindingFlags flags, object target, object[] arguments)
    {
        bool Asks(BindingFlags any) => (flags & any) != 0;
        if (!Asks(BindingFlags.Public | BindingFlags.NonPublic)) flags |= Members.AllPublic;
        if (Asks(BindingFlags.CreateInstance))
            return Activator.CreateInstance(type, flags & ~BindingFlags.Static, null, arguments, null);
        if (Asks(BindingFlags.GetField | BindingFlags.SetField) && type.GetField(name, flags) is { } field)
        {
            if (Asks(BindingFlags.GetField)) return field.GetValue(target);
            field.SetValue(target, arguments[0]);
            return null;
        }
        if (!Asks(BindingFlags.InvokeMethod | BindingFlags.GetProperty | BindingFlags.SetProperty))
        {
            throw Asks(BindingFlags.GetField | BindingFlags.SetField)
                ? new MissingFieldException("Field '" + type.FullName + "." + name + "' not found.")
                : new ArgumentException("Must specify binding flags describing the invoke operation required "
                    + "(BindingFlags.InvokeMethod CreateInstance GetField SetField GetProperty SetProperty).",
                        "bindingFlags");
        }
        string prefix = Asks(BindingFlags.InvokeMethod) ? "" : Asks(BindingFlags.GetProperty) ? "get_" : "set_";
        return CallBest(Members.Find<MethodBase>(type, MemberTypes.Method, prefix + name, flags), target, arguments,
            flags,
            () => new MissingMethodException("Method '" + type.FullName + "." + name + "' not found."));
    }

    /// <summary>Reads the field, after storing the one value in it if that is given.</summary>
    public static object Access(FieldInfo field, object target, object[] value)
    {
        if (!field.IsStatic && target is null) throw new TargetException("Non-static field requires a target.");
        if (!field.IsStatic && !field.DeclaringType.IsInstanceOfType(target))
            Throw.Argument("Field '" + field.Name + "' defined on type '" + field.DeclaringType
                + "' is not a field on the target object which is of type '" + target.GetType() + "'.");
        return InvokerOf(field)(target, value);
    }

    public static delegate*<object, object[], object> InvokerOf(MemberInfo member)
    {
        nint invoker = member.Place.Invoker;
        if (invoker == 0)
        {
            Throw.NotSupported("Reflection cannot use '" + member
                + "': it is abstract, or takes a pointer or a ref struct"
                + (Intrinsics.IsJustInTime()
                    ? "." : ", or is the library's and the program does not have its name as a string."));
        }
        return (delegate*<object, object[], object>)invoker;
    }

    public static object Converted(object value, Type type)
    {
        if (value is null || (type.IsByRef ? type.GetElementType() : type).IsInstanceOfType(value)) return value;
        if (type.IsByRef || !PrimitiveWidening.Widens(value.GetType(), type))
            Throw.Argument("Object of type '" + value.GetType() + "' cannot be converted to type '" + type + "'.");
        return PrimitiveWidening.Widen(value, type.Runtime.Underlying() ?? type);
    }

    /// <summary>A constant as metadata has it, where an enum is its number.</summary>
    public static object Raw(object value) =>
        value is Enum ? PrimitiveWidening.Widen(value, value.GetType().Runtime.Underlying()) : value;

    /// <summary>
    /// The candidate whose parameters take these types most exactly. A null type stands for a null argument.
    /// </summary>
    [Compact]
    public static MemberInfo Choose(MemberInfo[] candidates, Type[] types)
    {
        MemberInfo[] applicable = Array.FindAll(candidates, candidate => Takes(TypesOf(candidate), types));
        MemberInfo best = Array.Find(applicable, one =>
            Array.TrueForAll(applicable, other => Takes(TypesOf(other), TypesOf(one))));
        return best is null && applicable.Length > 0 ? throw new AmbiguousMatchException() : best;
    }

    public static Type[] TypesOf(MemberInfo member) =>
        Array.ConvertAll(member.Record.Parameters.ToArray(), Type (parameter) => parameter.Type);

    static bool Takes(Type[] wanted, Type[] types)
    {
        if (wanted.Length != types.Length) return false;
        for (int i = 0; i < types.Length; i++)
            if (types[i] is { } given && !wanted[i].IsAssignableFrom(given)
                && !(wanted[i].IsPrimitive && PrimitiveWidening.Widens(given, wanted[i]))) return false;
        return true;
    }
}
