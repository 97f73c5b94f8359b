using System;
using System.Reflection;

namespace Whet;

/// <summary>The bits of a member's traits, in the order that the compiler lists them.</summary>
[Flags]
internal enum MemberTraits
{
    Public = 1, Private = 2, Protected = 4, Internal = 8, Static = 16, Virtual = 32, Abstract = 64, Override = 128,
    ReadOnly = 256, Constant = 512, Special = 1024, Generic = 2048, Required = 4096, Sealed = 8192,
        ProtectedInternal = 16384,
}

// The compiler writes these as tables of words. A struct that holds references keeps its order only if every field is
// a word, so the small ones are paired.
internal readonly struct MemberRecord
{
    readonly long kindAndTraits;
    public readonly string Name;
    public readonly RuntimeType Owner;
    public readonly RuntimeType Type;
    readonly nint[] parameters;
    readonly long accessors;

    /// <summary>A generic method's parameters, or an instance's arguments. Equal lists are one array.</summary>
    public readonly RuntimeType[] TypeArguments;

    public MemberTypes Kind => (MemberTypes)(int)kindAndTraits;
    public bool Has(MemberTraits trait) => ((MemberTraits)(kindAndTraits >> 32) & trait) != 0;
    public ReadOnlySpan<ParameterRecord> Parameters => Records.In<ParameterRecord>(parameters);

    /// <summary>
    /// For an instance that could not be made, which has no kind: the argument that breaks a constraint, or -1.
    /// </summary>
    public int UnfitArgument => (int)(kindAndTraits >> 32) - 1;

    /// <summary>The number of the getter or adder (0), or of the setter or remover (1); -1 if there is none.</summary>
    public int Accessor(int which) => (int)(accessors >> 32 * which);
}

/// <summary>A method apart from its type's table, such as a lambda.</summary>
internal readonly struct LoneRecord
{
    public readonly MemberRecord Member;

    /// <summary>Its place among its type's members, or -1.</summary>
    public readonly long Number;
    public readonly nint Invoker;
}

/// <summary>Where a member is described: in the table of a type, or with no such owner in a lone record.</summary>
internal readonly unsafe struct MemberPlace
{
    readonly void* record;
    public readonly RuntimeType Owner;
    public readonly int Number;

    public MemberPlace(RuntimeType owner, int number)
    {
        record = Intrinsics.AddressOf(in Members.DeclaredIn(owner)[number]);
        (Owner, Number) = (owner, number);
    }

    public MemberPlace(nint[] lone)
    {
        record = Intrinsics.AddressOf(in lone[0]);
        Number = (int)Intrinsics.At<LoneRecord>(record).Number;
    }

    public ref readonly MemberRecord Record => ref Intrinsics.At<MemberRecord>(record);
    public nint Invoker => Owner is null ? Intrinsics.At<LoneRecord>(record).Invoker : Owner.Invokers()[Number];
}

internal readonly struct ParameterRecord
{
    public readonly string Name;
    public readonly RuntimeType Type;
    readonly long traits;

    /// <summary>Null also stands for the default value of a struct.</summary>
    public readonly object Default;

    public bool IsByReference => Type.IsByRef;
    public bool IsIn => (traits & 1) != 0;
    public bool IsOut => (traits & 2) != 0;
    public bool IsOptional => (traits & 4) != 0;
    public bool IsParams => (traits & 8) != 0;
}

internal readonly unsafe struct AttributeRecord
{
    /// <summary>The number of the member that carries it, or -1 for the type; and above that, Carrier.Part.</summary>
    public readonly long Carrier;
    public readonly RuntimeType Type;
    public readonly delegate*<Attribute> Make;
}

internal readonly unsafe struct AttributeArgumentsRecord
{
    public readonly nint[] Constructor;

    /// <summary>The arguments, and then the name and value of each assignment.</summary>
    public readonly delegate*<object[]> List;
}

internal static unsafe class Records
{
    public static ReadOnlySpan<T> In<T>(nint[] words) => words is null
        ? default
        : new(Intrinsics.AddressOf(in Intrinsics.FirstElement(words)),
            words.Length * sizeof(nint) / Intrinsics.SizeOf<T>());
}
