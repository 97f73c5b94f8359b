using System;

namespace Whet;

/// <summary>The operations that the compiler turns straight into instructions or constants.</summary>
[Intrinsic]
internal static unsafe class Intrinsics
{
    // Facts about a type argument. Branches on them are dropped before their code is looked at.
    public static extern bool IsValueType<T>() where T : allows ref struct;
    public static extern bool IsEnum<T>();
    public static extern bool IsNullable<T>();
    public static extern bool ContainsReferences<T>() where T : allows ref struct;
    public static extern bool IsAssignable<TFrom, TTo>();
    public static extern int SizeOf<T>() where T : allows ref struct;

    /// <summary>True for integers, char, bool and enums: values that are equal exactly when their bytes are.</summary>
    public static extern bool IsIntegral<T>();

    /// <summary>True for the signed integers, and enums over them.</summary>
    public static extern bool IsSigned<T>();

    /// <summary>An integral value, widened according to its sign.</summary>
    public static extern long ToBits<T>(T value);

    /// <summary>The integral value that has these low bits.</summary>
    public static extern T FromBits<T>(long bits);

    /// <summary>The same bits as another type of the same size: references, pointers, numbers or structs.</summary>
    public static extern TTo Reinterpret<TFrom, TTo>(TFrom value)
        where TFrom : allows ref struct where TTo : allows ref struct;

    // Addresses. Nothing moves, so a pointer is as good as a ref, and keeps its object alive from the stack.
    public static extern void* AddressOf<T>(scoped ref readonly T place) where T : allows ref struct;
    public static extern ref T At<T>(void* address) where T : allows ref struct;
    public static extern ref T Add<T>(ref T first, nint index) where T : allows ref struct;
    public static extern ref byte Fields(object value);

    /// <summary>Where element 0 is, or would be. The array is not checked for null.</summary>
    public static extern ref T FirstElement<T>(T[] array);

    /// <summary>An array element with no null, bounds or covariance check.</summary>
    public static extern ref T UncheckedElement<T>(T[] array, int index);

    /// <summary>Whether the program's own code may run on two threads at once.</summary>
    public static extern bool MayRace();

    // An element, and the first of several, that are in bounds unless the program has raced on the collection that they
    // belong to. They are checked if it MayRace.
    public static extern ref T TrustedElement<T>(T[] array, int index);
    public static extern ref T TrustedRange<T>(T[] array, int index, int count);

    /// <summary>
    /// Throws IndexOutOfRangeException unless 0 &lt;= index &lt; length, in a way the optimiser understands.
    /// </summary>
    public static extern void CheckBounds(int index, int length);

    /// <summary>Copies bytes that may overlap. The write barrier is the caller's to run.</summary>
    public static extern void CopyBytes(void* target, void* source, nuint count);
    public static extern void FillBytes(void* target, byte value, nuint count);
    public static extern void KeepAlive(object value);

    // Objects.
    public static extern RuntimeType TypeOf(object value);

    /// <summary>
    /// The type Applied&lt;THead, argument&gt;. Only for code that is compiled as it runs, as IsJustInTime tells.
    /// </summary>
    public static extern RuntimeType Apply<THead>(RuntimeType argument);
    public static extern bool IsJustInTime();

    /// <summary>
    /// A zeroed array of T with this constant rank (0 for a vector), whose bounds are the caller's to write.
    /// </summary>
    public static extern Array NewArrayOfRank<T>(int rank, int length);

    /// <summary>A zeroed string, to be filled through FirstChar. The length must not be negative.</summary>
    public static extern string AllocateString(int length);
    public static extern object Allocate(RuntimeType type, nuint size);
    public static extern Array AllocateArray(RuntimeType type, int length);
    public static extern bool HasDefaultConstructor<T>() where T : allows ref struct;
    public static extern T Construct<T>() where T : allows ref struct;

    /// <summary>
    /// If T is or implements the generic type `pattern`, a new instance of the generic class `made`, whose type
    /// arguments are T and then those of the pattern. Otherwise null. Both are constants.
    /// </summary>
    public static extern object Specialise<T>(Type pattern, Type made);

    /// <summary>Calls the visitor's Visit with each pair of instance fields of two structs.</summary>
    public static extern void VisitFields<T, TVisitor>(ref T left, ref T right, ref TVisitor visitor)
        where TVisitor : IFieldVisitor;

    // Exceptions.
    public static extern Handler* InnermostHandler();

    /// <summary>Leaves the method, as a call that threw would, on the way to this clause of this handler.</summary>
    public static extern void Unwind(Exception exception, Handler* handler, int clause);

    /// <summary>Likewise, with whatever is pending.</summary>
    public static extern void Unwind();

    /// <summary>What the runtime needs to locate the sites in a trace.</summary>
    public static extern void* SiteTable();

    /// <summary>Where the current thread keeps its Thread, which is null at first.</summary>
    public static extern ref object ThreadObject();

    /// <summary>Runs the object's finalizer, which C# cannot call.</summary>
    public static extern void Finalize(object value);

    // Native code.
    public static extern void RunModuleInitialisers();

    /// <summary>
    /// For each of this constant number of slots of NativeDelegates&lt;T&gt;, the C function that calls it.
    /// </summary>
    public static extern nint[] Callbacks<T>(int count);

    /// <summary>The size of a struct or class as native code sees it, or -1 if it has no such form.</summary>
    public static extern int NativeSize<T>();

    /// <summary>Where that form has each field, as NAME=OFFSET with spaces between them.</summary>
    public static extern string NativeOffsets<T>();
    public static extern T ReadNative<T>(void* source);
    public static extern void WriteNative<T>(T value, void* target);

    /// <summary>A delegate that calls the C function at this boxed address.</summary>
    public static extern T NativeDelegate<T>(object address);

    // Atomics, on integers of any width and on references.
    public static extern T CompareExchange<T>(ref T place, T value, T expected);
    public static extern T Exchange<T>(ref T place, T value);
    public static extern T FetchAdd<T>(ref T place, T value);
    public static extern T VolatileRead<T>(ref readonly T place);
    public static extern void VolatileWrite<T>(ref T place, T value);
    public static extern void Fence();

    // Arithmetic on float and double.
    public static extern T Sqrt<T>(T value);
    public static extern T Abs<T>(T value);
    public static extern T Floor<T>(T value);
    public static extern T Ceiling<T>(T value);
    public static extern T Truncate<T>(T value);
    public static extern T RoundToEven<T>(T value);
    public static extern T FusedMultiplyAdd<T>(T left, T right, T addend);

    // Arithmetic on integers. Counting the zeros of 0 gives the width.
    public static extern T PopCount<T>(T value);
    public static extern T LeadingZeros<T>(T value);
    public static extern T TrailingZeros<T>(T value);
    public static extern T RotateLeft<T>(T value, int count);
    public static extern T ReverseBytes<T>(T value);
    public static extern ulong MultiplyHigh(ulong left, ulong right);
}

internal interface IFieldVisitor
{
    void Visit<T>(ref T left, ref T right);
}
