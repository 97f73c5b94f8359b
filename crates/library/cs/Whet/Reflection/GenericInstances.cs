using System;
using System.Reflection;

namespace Whet;

/// <summary>
/// Stands for a generic type definition, or for a type's generic methods, with one more type argument.
/// </summary>
internal sealed class Applied<THead, TArgument>;

/// <summary>Stands for the type T&amp;.</summary>
internal sealed class ByReference<T>;

/// <summary>Makes instances of generic types and methods, or in a built program finds them.</summary>
internal static class GenericInstances
{
    public static Type MakeType(Type definition, Type[] typeArguments)
    {
        ArgumentNullException.ThrowIfNull(typeArguments);
        if (!definition.IsGenericTypeDefinition)
        {
            Throw.InvalidOperation(definition
                + " is not a GenericTypeDefinition. MakeGenericType may only be called on a type for which "
                + "Type.IsGenericTypeDefinition is true.");
        }
        Type[] parameters = definition.GetGenericArguments();
        if (parameters.Length != typeArguments.Length)
        {
            Throw.Argument(
                "The number of generic arguments provided doesn't equal the arity of the generic type definition.",
                nameof(typeArguments));
        }
        RuntimeType applied = Apply(definition.Runtime, typeArguments) ?? throw NotCompiled(definition, typeArguments);
        return applied.Constructed() ?? throw Unfit(definition, parameters, typeArguments, applied.UnfitArgument());
    }

    public static MethodInfo MakeMethod(MethodInfo definition, Type[] typeArguments)
    {
        ArgumentNullException.ThrowIfNull(typeArguments);
        if (!definition.IsGenericMethodDefinition)
        {
            Throw.InvalidOperation(definition
                + " is not a GenericMethodDefinition. MakeGenericMethod may only be called on a method for which "
                + "MethodBase.IsGenericMethodDefinition is true.");
        }
        Type[] parameters = definition.GetGenericArguments();
        if (parameters.Length != typeArguments.Length)
        {
            Throw.Argument(
                $"The type or method has {parameters.Length} generic parameter(s), "
                + $"but {typeArguments.Length} generic argument(s) were provided. "
                + "A generic argument must be provided for each generic parameter.");
        }
        if (definition.DeclaringType.IsGenericTypeDefinition)
            Throw.NotSupported("whet makes instances only of the methods of constructed types.");
        RuntimeType applied = Apply(definition.Record.Owner, typeArguments)
            ?? throw NotCompiled(definition, typeArguments);
        MemberRecord record = Members.DeclaredIn(applied)[definition.Number];
        return record.Kind == MemberTypes.Method ? new MethodInfo(applied, definition.Number)
            : record.UnfitArgument >= 0 ? throw Unfit(definition, parameters, typeArguments, record.UnfitArgument)
            : throw NotCompiled(definition, typeArguments);
    }

    static RuntimeType Apply(RuntimeType head, Type[] arguments)
    {
        foreach (Type argument in arguments)
        {
            if (argument is null) throw new ArgumentNullException();
            if (argument.IsByRef || argument.IsPointer || argument == typeof(void))
                Throw.Argument($"The type '{argument}' may not be used as a type argument.");
        }
        if (!Intrinsics.IsJustInTime())
            return Array.Find(head.Applications() ?? [], applied => Stands(applied, head, arguments));
        foreach (Type argument in arguments) head = head.Apply(argument.Runtime);
        return head;
    }

    static bool Stands(RuntimeType applied, RuntimeType head, ReadOnlySpan<Type> arguments) => arguments.IsEmpty
        ? applied == head
        : applied != head && applied.Arguments()[1] == arguments[^1]
            && Stands(applied.Arguments()[0], head, arguments[..^1]);

    static ArgumentException Unfit(MemberInfo definition, Type[] parameters, Type[] arguments, int position) =>
        new(
            $"GenericArguments[{position}], '{arguments[position]}', on '{definition}' "
                + $"violates the constraint of type '{parameters[position]}'.");

    static NotSupportedException NotCompiled(MemberInfo definition, Type[] arguments) =>
        new(
            $"`whet build` did not compile '{definition}' for '{string.Join<Type>(", ", arguments)}'. "
            + "It will if the program uses that instance anywhere"
            + (definition is Type ? "." : ", and has the method's name as a string or in `nameof`."));
}
