using System;
using System.Reflection;

namespace Whet;

/// <summary>The bits of the fact Traits, in the order that the compiler lists them.</summary>
[Flags]
internal enum TypeTraits
{
    ValueType = 1, Interface = 2, Primitive = 4, Abstract = 8, Sealed = 16, Pointer = 32, Vector = 64,
    GenericDefinition = 128,
    GenericParameter = 256, FlagsEnum = 512, Signed = 1024, Public = 2048, RefLike = 4096, Library = 8192,
    ByReference = 16384,
    Private = 32768, Protected = 65536, Internal = 131072, Covariant = 262144, Contravariant = 524288,
}

/// <summary>A type's descriptor, seen as the object that it is. It has no fields: the compiler lays it out.</summary>
internal sealed unsafe class RuntimeType : TypeInfo
{
    RuntimeType() { }

    public extern uint BaseSize { [Intrinsic] get; }
    public extern uint ElementSize { [Intrinsic] get; }
    public extern ushort ElementsOffset { [Intrinsic] get; }

    [TypeFact] extern string SimpleName();
    [TypeFact] extern string NamespaceName();
    [TypeFact] extern string Text();
    [TypeFact] extern TypeTraits Traits();
    [TypeFact] public extern RuntimeType Base();
    [TypeFact] extern RuntimeType Declaring();
    [TypeFact] public extern RuntimeType Definition();
    [TypeFact] public extern RuntimeType[] Arguments();
    [TypeFact] public extern RuntimeType[] Interfaces();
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
    [TypeFact] public extern nint[] AttributeArguments();
    [TypeFact] public extern RuntimeType ByReference();
    [TypeFact] public extern RuntimeType Pointer();
    [TypeFact] public extern int Position();
    [TypeFact] public extern bool IsCollectable();
    [TypeFact] public extern RuntimeType[] Constraints();

    // Of a delegate type: the lone record of Invoke, and an instance whose code calls a BoundMethod.
    [TypeFact] public extern nint[] Invoke();
    [TypeFact] public extern Delegate Forwarder();

    // The instances of Applied that a build has for this head; and of one of them, the generic type or the argument at
    // fault.
    [TypeFact] public extern RuntimeType[] Applications();
    [TypeFact] public extern RuntimeType Constructed();
    [TypeFact] public extern int UnfitArgument();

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
    /// <summary>Without those by which the library's types share code, which .NET's types lack.</summary>
    public override Type[] GetInterfaces() => Array.FindAll<Type>(
        [.. Interfaces() ?? []], type => !type.Runtime.Has(TypeTraits.Library) || type.IsPublic);

    public override string FullName
    {
        get
        {
            if (ContainsGenericParameters && !IsGenericTypeDefinition) return null;
            if (Element() is { } element) return element.FullName + Text()[element.Text().Length..];
            if (IsConstructedGenericType)
                return Definition().FullName + "["
                    + string.Join(",", Array.ConvertAll(Arguments(), type => "[" + type.AssemblyQualifiedName + "]"))
                    + "]";
            return IsGenericType ? Text()[..Text().IndexOf('[')] : Text();
        }
    }

    public override string AssemblyQualifiedName =>
        FullName is { } name ? name + ", " + Assembly.FullName : null;

    public override Type GetGenericTypeDefinition() =>
        Definition() ?? throw new InvalidOperationException("This operation is only valid on generic types.");

    public override bool IsGenericType => Definition() is not null;

    public override bool IsAssignableFrom(Type c) =>
        (object)c == this || c is RuntimeType source && Assignability.Holds(source, this);

    [ForDescribedType(nameof(AppliedOf))]
    public extern RuntimeType Apply(RuntimeType argument);

    static RuntimeType AppliedOf<T>(RuntimeType self, RuntimeType argument) => Intrinsics.Apply<T>(argument);

    [ForDescribedType(nameof(InstanceOf), Creates = true)]
    public extern object NewInstance();

    static object InstanceOf<T>(RuntimeType self) => Activator.CreateInstance<T>();

    [ForDescribedType(nameof(NativeSizeOf))]
    public extern int NativeSize();

    static int NativeSizeOf<T>(RuntimeType self) => Intrinsics.NativeSize<T>();

    [ForDescribedType(nameof(NativeOffsetsOf))]
    public extern string NativeOffsets();

    static string NativeOffsetsOf<T>(RuntimeType self) => Intrinsics.NativeOffsets<T>();

    /// <summary>
    /// The JSON converter of a scalar or a collection, which needs code for the type. Null for any other.
    /// </summary>
    [ForDescribedType(nameof(JsonConverterOf), Collects = true)]
    public extern object JsonConverter();

    static object JsonConverterOf<T>(RuntimeType self) => Json.Conversions.BuiltIn<T>();

    /// <summary>Makes the JSON classes that have this type as their argument.</summary>
    [ForDescribedType(nameof(JsonGenericsOf), Collects = true)]
    public extern object JsonGenerics();

    static object JsonGenericsOf<T>(RuntimeType self) => new Json.Generics<T>();

    /// <summary>An array of this element type; see Intrinsics.NewArrayOfRank.</summary>
    [ForDescribedType(nameof(ArrayOf), Collects = true)]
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
