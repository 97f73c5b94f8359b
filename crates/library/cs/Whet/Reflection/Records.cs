using System;
using System.Reflection;

namespace Whet;

/// <summary>The bits of a member's traits, in the order that the compiler lists them.</summary>
[Flags]
internal enum MemberTraits
{
    Public = 1, Private = 2, Protected = 4, Internal = 8, Static = 16, Virtual = 32, Abstract = 64, Override = 128,
    ReadOnly = 256, Constant = 512, Special = 1024, Generic = 2048, Required = 4096,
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

    public MemberTypes Kind => (MemberTypes)(int)kindAndTraits;
    public bool Has(MemberTraits trait) => ((MemberTraits)(kindAndTraits >> 32) & trait) != 0;
    public ReadOnlySpan<ParameterRecord> Parameters => Records.In<ParameterRecord>(parameters);

    /// <summary>The number of the getter or adder (0), or of the setter or remover (1); -1 if there is none.</summary>
    public int Accessor(int which) => (int)(accessors >> 32 * which);
}

internal readonly struct ParameterRecord
{
    public readonly string Name;
    public readonly RuntimeType Type;
    readonly long traits;

    /// <summary>Null also stands for the default value of a struct.</summary>
    public readonly object Default;

    public bool IsByReference => (traits & 1) != 0;
    public bool IsOut => (traits & 2) != 0;
    public bool IsOptional => (traits & 4) != 0;
}

internal readonly unsafe struct AttributeRecord
{
    /// <summary>The number of the member that carries it, or -1 for the type.</summary>
    public readonly long Member;
    public readonly RuntimeType Type;
    public readonly delegate*<Attribute> Make;
}

internal static unsafe class Records
{
    public static ReadOnlySpan<T> In<T>(nint[] words) => words is null
        ? default
        : new(Intrinsics.AddressOf(in Intrinsics.FirstElement(words)), words.Length * sizeof(nint) / Intrinsics.SizeOf<T>());
}
