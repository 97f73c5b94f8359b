using System;
using System.Collections.Generic;
using System.Globalization;
using System.Reflection;
using System.Runtime.ExceptionServices;
using System.Threading.Tasks;
using Xunit.Sdk;

namespace Xunit.Runner;

/// <summary>
/// Calls the user's code through reflection, with arguments as loosely typed as attributes give them.
/// </summary>
internal static class Calls
{
    const BindingFlags OwnStatic =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.DeclaredOnly;

    /// <summary>What the code throws comes out as it is.</summary>
    public static object Invoke(MethodBase code, object target, object[] arguments)
    {
        Exception cause;
        try
        {
            return code is ConstructorInfo constructor
                ? constructor.Invoke(arguments)
                : ((MethodInfo)code).Invoke(target, arguments);
        }
        catch (TargetInvocationException wrapper) { cause = wrapper.InnerException; }
        ExceptionDispatchInfo.Throw(cause);
        return null;
    }

    /// <summary>Waits for any kind of task, and gives it as a Task. Anything else gives null.</summary>
    public static Task Finish(object result)
    {
        if (result is null) return null;
        bool isValueTask = result is ValueTask
            || result.GetType() is { IsGenericType: true } type
                && type.GetGenericTypeDefinition() == typeof(ValueTask<>);
        Task task = isValueTask ? (Task)Invoke(result.GetType().GetMethod("AsTask"), result, []) : result as Task;
        task?.GetAwaiter().GetResult();
        return task;
    }

    public static IEnumerable<T> Drain<T>(IAsyncEnumerable<T> sequence) =>
        sequence is null ? null : Task.Run(async () =>
    {
        List<T> items = [];
        await foreach (T item in sequence) items.Add(item);
        return items;
    }).GetAwaiter().GetResult();

    /// <summary>The value of a property, a field or a method of the type or one of its bases.</summary>
    public static object StaticMember(Type type, string name, object[] arguments)
    {
        for (Type owner = type; owner is not null; owner = owner.BaseType)
        {
            if (owner.GetProperty(name, OwnStatic) is { GetMethod: { } getter }) return Invoke(getter, null, []);
            if (owner.GetField(name, OwnStatic) is { } field) return field.GetValue(null);
            MethodInfo[] methods = Array.FindAll(owner.GetMethods(OwnStatic), method => method.Name == name);
            if ((Array.Find(methods, method => TakesExactly(method, arguments))
                ?? Array.Find(methods, method => method.GetParameters().Length >= arguments.Length)) is { } chosen)
                return Invoke(chosen, null, Fitted(chosen, arguments));
        }
        throw new XunitException("Could not find a static property, field or method named '" + name + "' on " + type);
    }

    /// <summary>
    /// Gathers the values for a last array, adds defaults, and converts each value to its parameter's type.
    /// </summary>
    public static object[] Fitted(MethodInfo method, object[] given)
    {
        ParameterInfo[] parameters = method.GetParameters();
        int last = parameters.Length - 1;
        if (parameters is [.., { ParameterType.IsSZArray: true, IsOptional: false }] && given.Length >= last
            && !(given.Length == last + 1 && given[last] is null or Array))
            given = [.. given[..last], given[last..]];
        if (given.Length > parameters.Length
            || given.Length < parameters.Length && !parameters[given.Length].IsOptional)
            throw new XunitException(
                method.Name + " takes " + parameters.Length + " arguments, but was given " + given.Length);
        var fitted = new object[parameters.Length];
        for (int i = 0; i < fitted.Length; i++)
            fitted[i] = i < given.Length
                ? Converted(given[i], parameters[i].ParameterType)
                : parameters[i].DefaultValue;
        return fitted;
    }

    /// <summary>Each type argument comes from the first value that shows it, or else is object.</summary>
    public static MethodInfo Instance(MethodInfo generic, object[] arguments)
    {
        ParameterInfo[] parameters = generic.GetParameters();
        return generic.MakeGenericMethod(Array.ConvertAll(generic.GetGenericArguments(), wanted =>
        {
            for (int i = 0; i < parameters.Length && i < arguments.Length; i++)
                if (Inferred(wanted, parameters[i].ParameterType, arguments[i]?.GetType()) is { } found) return found;
            return typeof(object);
        }));
    }

    static Type Inferred(Type wanted, Type declared, Type given)
    {
        if (given is null || declared == wanted) return given;
        if (declared.IsArray) return Inferred(wanted, declared.GetElementType(), given.GetElementType());
        if (Nullable.GetUnderlyingType(declared) is { } underlying) return Inferred(wanted, underlying, given);
        if (!declared.IsGenericType) return null;
        Type match = Array.Find(
            [given, .. given.GetInterfaces()],
            type => type.IsGenericType && type.GetGenericTypeDefinition() == declared.GetGenericTypeDefinition());
        for (int i = 0; i < match?.GetGenericArguments().Length; i++)
            if (Inferred(wanted, declared.GetGenericArguments()[i], match.GetGenericArguments()[i]) is { } found)
                return found;
        return null;
    }

    static bool TakesExactly(MethodInfo method, object[] arguments) =>
        method.GetParameters() is var parameters && parameters.Length == arguments.Length
        && Array.TrueForAll(
            parameters,
            parameter =>
                arguments[parameter.Position] is not { } argument
                    || parameter.ParameterType.IsInstanceOfType(argument));

    static object Converted(object value, Type type) =>
        value is null || type.IsInstanceOfType(value)
            ? value
            : Changed(value, Nullable.GetUnderlyingType(type) ?? type);

    /// <summary>A value that nothing converts stays as it is, and the call then fails.</summary>
    static object Changed(object value, Type type)
    {
        if (value is Array items && type.IsSZArray)
        {
            Array typed = Array.CreateInstance(type.GetElementType(), items.Length);
            for (int i = 0; i < items.Length; i++)
                typed.SetValue(Converted(items.GetValue(i), type.GetElementType()), i);
            return typed;
        }
        if ((Operator(type, value, type) ?? Operator(value.GetType(), value, type)) is { } conversion)
            return Invoke(conversion, null, [value]);
        return value switch
        {
            string text when type == typeof(Guid) => Guid.Parse(text),
            string text when type == typeof(DateTimeOffset) => DateTimeOffset.Parse(text, CultureInfo.InvariantCulture),
            not string when type.IsEnum => Enum.ToObject(type, value),
            IConvertible when Type.GetTypeCode(type) != TypeCode.Object && !type.IsEnum =>
                Convert.ChangeType(value, type, CultureInfo.InvariantCulture),
            _ => value,
        };
    }

    static MethodInfo Operator(Type owner, object value, Type target) => Array.Find(owner.GetMethods(OwnStatic),
        method =>
            method.Name is "op_Implicit" or "op_Explicit" && method.ReturnType == target
                && TakesExactly(method, [value]));
}
