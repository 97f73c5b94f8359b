using System;

namespace Whet;

/// <summary>This extern method, or each one of this class, is implemented by the compiler.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Method)]
internal sealed class IntrinsicAttribute : Attribute;

/// <summary>
/// This extern method is a C function of the runtime, libc or libm. It takes scalars, pointers, refs and object
/// references as they are, and never throws.
/// </summary>
[AttributeUsage(AttributeTargets.Method)]
internal sealed class RuntimeImportAttribute(string symbol) : Attribute
{
    public string Symbol => symbol;
}

/// <summary>
/// This extern instance method behaves as a virtual one that every type overrides: a call runs the named static generic
/// method of the same class, whose type argument is the receiver's exact type (for an array, its element type).
/// </summary>
[AttributeUsage(AttributeTargets.Method)]
internal sealed class ForExactTypeAttribute(string implementation) : Attribute
{
    public string Implementation => implementation;
}

/// <summary>
/// A call of this extern method of RuntimeType runs the named static generic method of the same class, whose type
/// argument is the type that the receiver describes.
/// </summary>
[AttributeUsage(AttributeTargets.Method)]
internal sealed class ForDescribedTypeAttribute(string implementation) : Attribute
{
    public string Implementation => implementation;

    /// <summary>
    /// It makes objects, which brings in more code, so a build compiles it only for types that programs name.
    /// </summary>
    public bool Creates { get; set; }

    /// <summary>
    /// It makes collections, so a build compiles it only for simple types and those that are familiar to the program.
    /// </summary>
    public bool Collects { get; set; }
}

/// <summary>
/// This extern method of RuntimeType reads the constant that the compiler knows by the method's name.
/// </summary>
[AttributeUsage(AttributeTargets.Method)]
internal sealed class TypeFactAttribute : Attribute;

/// <summary>
/// Code that seldom runs, and is compiled for size. So is all in a namespace called <c>Net</c>, which mostly waits.
/// </summary>
[AttributeUsage(
    AttributeTargets.Method | AttributeTargets.Constructor | AttributeTargets.Class | AttributeTargets.Struct)]
internal sealed class CompactAttribute : Attribute;
