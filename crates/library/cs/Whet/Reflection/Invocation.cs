using System;
using System.Reflection;

namespace Whet;

/// <summary>Checks and converts what reflection passes to a member, then runs the function that the compiler made for it.</summary>
internal static unsafe class Invocation
{
    public static object Call(MemberInfo method, object target, object[] arguments)
    {
        ReadOnlySpan<ParameterRecord> parameters = method.Record.Parameters;
        if (method.MemberType == MemberTypes.Method && !method.Record.Has(MemberTraits.Static) && !method.DeclaringType.IsInstanceOfType(target))
            throw new TargetException(target is null
                ? "Non-static method requires a target."
                : "Object type " + method.DeclaringType + " does not match target type " + target.GetType() + ".");
        if ((arguments?.Length ?? 0) != parameters.Length) throw new TargetParameterCountException();
        var passed = new object[parameters.Length];
        for (int i = 0; i < passed.Length; i++) passed[i] = Converted(arguments[i], parameters[i].Type);
        delegate*<object, object[], object> invoker = InvokerOf(method);
        object result;
        try { result = invoker(target, passed); }
        catch (Exception cause) { throw new TargetInvocationException(cause); }
        for (int i = 0; i < passed.Length; i++)
            if (parameters[i].IsByReference) arguments[i] = passed[i];
        return result;
    }

    /// <summary>Reads the field, after storing the one value in it if that is given.</summary>
    public static object Access(FieldInfo field, object target, object[] value)
    {
        if (!field.IsStatic && target is null) throw new TargetException("Non-static field requires a target.");
        if (!field.IsStatic && !field.DeclaringType.IsInstanceOfType(target))
            Throw.Argument("Field '" + field.Name + "' defined on type '" + field.DeclaringType + "' is not a field on the target object which is of type '" + target.GetType() + "'.");
        return InvokerOf(field)(target, value);
    }

    public static delegate*<object, object[], object> InvokerOf(MemberInfo member)
    {
        nint invoker = member.Record.Owner.Invokers()[member.Number];
        if (invoker == 0) Throw.NotSupported("Reflection cannot use '" + member + "': it is generic or abstract, or takes a pointer or a ref struct.");
        return (delegate*<object, object[], object>)invoker;
    }

    public static object Converted(object value, Type type)
    {
        if (value is null || type.IsInstanceOfType(value)) return value;
        if (!PrimitiveWidening.Widens(value.GetType(), type))
            Throw.Argument("Object of type '" + value.GetType() + "' cannot be converted to type '" + type + "'.");
        return PrimitiveWidening.Widen(value, type.Runtime.Underlying() ?? type);
    }

    /// <summary>The candidate whose parameters take these types most exactly. A null type stands for a null argument.</summary>
    public static MemberInfo Choose(MemberInfo[] candidates, Type[] types)
    {
        MemberInfo[] applicable = Array.FindAll(candidates, candidate => Takes(candidate, types));
        MemberInfo best = Array.Find(applicable, one => Array.TrueForAll(applicable, other => Takes(other, TypesOf(one))));
        return best is null && applicable.Length > 0 ? throw new AmbiguousMatchException() : best;
    }

    static Type[] TypesOf(MemberInfo member) => Array.ConvertAll(member.Record.Parameters.ToArray(), Type (parameter) => parameter.Type);

    static bool Takes(MemberInfo candidate, Type[] types)
    {
        Type[] wanted = TypesOf(candidate);
        if (wanted.Length != types.Length) return false;
        for (int i = 0; i < types.Length; i++)
            if (types[i] is { } given && !wanted[i].IsAssignableFrom(given) && !(wanted[i].IsPrimitive && PrimitiveWidening.Widens(given, wanted[i]))) return false;
        return true;
    }
}
