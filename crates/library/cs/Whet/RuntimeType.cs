using System;
using System.Collections;
using System.Collections.Generic;

namespace Whet;

/// <summary>The bits of the fact Traits, in the order that the compiler lists them.</summary>
[Flags]
internal enum TypeTraits
{
    ValueType = 1, Interface = 2, Primitive = 4, Abstract = 8, Sealed = 16, Pointer = 32, Vector = 64, GenericDefinition = 128,
    GenericParameter = 256, FlagsEnum = 512, Signed = 1024, Public = 2048, RefLike = 4096, Library = 8192,
}

/// <summary>A type's descriptor, seen as the object that it is. It has no fields: the compiler lays it out.</summary>
internal sealed unsafe class RuntimeType : Type
{
    RuntimeType() { }

    public extern uint BaseSize { [Intrinsic] get; }
    public extern uint ElementSize { [Intrinsic] get; }
    public extern ushort ElementsOffset { [Intrinsic] get; }

    [TypeFact] extern string SimpleName();
    [TypeFact] extern string NamespaceName();
    [TypeFact] extern string Text();
    [TypeFact] extern TypeTraits Traits();
    [TypeFact] extern RuntimeType Base();
    [TypeFact] extern RuntimeType Declaring();
    [TypeFact] extern RuntimeType Definition();
    [TypeFact] extern RuntimeType[] Arguments();
    [TypeFact] extern RuntimeType[] Interfaces();
    [TypeFact] public extern int Home();
    [TypeFact] public extern RuntimeType Element();
    [TypeFact] public extern int Rank();
    [TypeFact] public extern bool HoldsReferences();
    [TypeFact] public extern RuntimeType Underlying();
    [TypeFact] public extern string[] EnumNames();
    [TypeFact] public extern ulong[] EnumValues();
    [TypeFact] public extern void* MulticastInvoker();
    [TypeFact] public extern nint[] Members();
    [TypeFact] public extern nint[] Invokers();
    [TypeFact] public extern nint[] Attributes();

    // Only object has these facts.
    [TypeFact] public extern RuntimeType[] ProgramTypes();
    [TypeFact] public extern string[] ProgramLiterals();

    public bool Has(TypeTraits trait) => (Traits() & trait) != 0;

    public override string Name => SimpleName();
    public override string Namespace => NamespaceName();
    public override string ToString() => Text();
    public override Type BaseType => Base();
    public override Type DeclaringType => Declaring();
    public override Type GetElementType() => Element();
    public override Type[] GetGenericArguments() => [.. Arguments() ?? []];
    public override Type[] GetInterfaces() => [.. Interfaces() ?? []];

    public override string FullName
    {
        get
        {
            if (ContainsGenericParameters && !IsGenericTypeDefinition) return null;
            if (Element() is { } element) return element.FullName + Text()[element.Text().Length..];
            if (IsConstructedGenericType)
                return Definition().FullName + "[" + string.Join(",", Array.ConvertAll(Arguments(), type => "[" + type.AssemblyQualifiedName + "]")) + "]";
            return IsGenericType ? Text()[..Text().IndexOf('[')] : Text();
        }
    }

    public override string AssemblyQualifiedName =>
        FullName is { } name ? name + ", " + Assembly.FullName : null;

    public override Type GetGenericTypeDefinition() =>
        Definition() ?? throw new InvalidOperationException("This operation is only valid on generic types.");

    public override bool IsGenericType => Definition() is not null;

    public override bool IsAssignableFrom(Type c) =>
        c is RuntimeType source && ((object)source == this || Accepts(source));

    [ForDescribedType(nameof(AcceptsOf))]
    extern bool Accepts(RuntimeType source);

    static bool AcceptsOf<T>(RuntimeType self, RuntimeType source) => Intrinsics.IsAssignableTo<T>(source);

    [ForDescribedType(nameof(InstanceOf), Creates = true)]
    public extern object NewInstance();

    static object InstanceOf<T>(RuntimeType self) => Activator.CreateInstance<T>();

    [ForDescribedType(nameof(NativeSizeOf))]
    public extern int NativeSize();

    static int NativeSizeOf<T>(RuntimeType self) => Intrinsics.NativeSize<T>();

    /// <summary>The JSON converter of a collection, which needs code for its element type. Null for any other type.</summary>
    [ForDescribedType(nameof(JsonCollectionOf))]
    public extern object JsonCollection();

    static object JsonCollectionOf<T>(RuntimeType self) =>
        Intrinsics.Specialise<T>(typeof(IDictionary<,>), typeof(Json.Map<,,>))
        ?? Intrinsics.Specialise<T>(typeof(IReadOnlyDictionary<,>), typeof(Json.Map<,,>))
        ?? Intrinsics.Specialise<T>(typeof(IEnumerable<>), typeof(Json.Sequence<,>))
        ?? Intrinsics.Specialise<T>(typeof(IEnumerable), typeof(Json.Sequence<>));

    /// <summary>An array of this element type; see Intrinsics.NewArrayOfRank.</summary>
    [ForDescribedType(nameof(ArrayOf), Creates = true)]
    public extern Array NewArray(int rank, int length);

    static Array ArrayOf<T>(RuntimeType self, int rank, int length) => rank switch
    {
        0 => Intrinsics.NewArrayOfRank<T>(0, length),
        1 => Intrinsics.NewArrayOfRank<T>(1, length),
        2 => Intrinsics.NewArrayOfRank<T>(2, length),
        3 => Intrinsics.NewArrayOfRank<T>(3, length),
        4 => Intrinsics.NewArrayOfRank<T>(4, length),
        _ => throw new NotSupportedException("whet makes array types of at most 4 dimensions at run time."),
    };
}
