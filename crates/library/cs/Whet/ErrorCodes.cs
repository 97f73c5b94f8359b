using System;

namespace Whet;

/// <summary>
/// The HResult that each exception starts with. By name, so that asking brings in no exception class.
/// </summary>
[Compact]
internal static class ErrorCodes
{
    public static int For(Type type) =>
        type == typeof(Exception) ? unchecked((int)0x80131500)
        : type.Runtime.Has(TypeTraits.Library) && Own(type.Name) is uint code ? (int)code
        : For(type.BaseType);

    static uint? Own(string name) => name switch
    {
        "AccessViolationException" => 0x80004003,
        "AmbiguousMatchException" => 0x8000211D,
        "ApplicationException" => 0x80131600,
        "ArgumentException" => 0x80070057,
        "ArgumentNullException" => 0x80004003,
        "ArgumentOutOfRangeException" => 0x80131502,
        "ArithmeticException" => 0x80070216,
        "ArrayTypeMismatchException" => 0x80131503,
        "DirectoryNotFoundException" => 0x80070003,
        "DivideByZeroException" => 0x80020012,
        "DllNotFoundException" => 0x80131524,
        "EndOfStreamException" => 0x80070026,
        "EntryPointNotFoundException" => 0x80131523,
        "FieldAccessException" => 0x80131507,
        "FileNotFoundException" => 0x80070002,
        "FormatException" => 0x80131537,
        "IOException" => 0x80131620,
        "IndexOutOfRangeException" => 0x80131508,
        "InvalidCastException" => 0x80004002,
        "InvalidOperationException" => 0x80131509,
        "KeyNotFoundException" => 0x80131577,
        "MemberAccessException" => 0x8013151A,
        "MissingMemberException" => 0x80131512,
        "MissingMethodException" => 0x80131513,
        "NotImplementedException" => 0x80004001,
        "NotSupportedException" => 0x80131515,
        "NullReferenceException" => 0x80004003,
        "ObjectDisposedException" => 0x80131622,
        "OperationCanceledException" => 0x8013153B,
        "OutOfMemoryException" => 0x8007000E,
        "OverflowException" => 0x80131516,
        "PathTooLongException" => 0x800700CE,
        "PlatformNotSupportedException" => 0x80131539,
        "RankException" => 0x80131517,
        "StackOverflowException" => 0x800703E9,
        "SynchronizationLockException" => 0x80131518,
        "SystemException" => 0x80131501,
        "TargetException" => 0x80131603,
        "TargetInvocationException" => 0x80131604,
        "TargetParameterCountException" => 0x8002000E,
        "ThreadStateException" => 0x80131520,
        "TimeoutException" => 0x80131505,
        "TypeInitializationException" => 0x80131534,
        "TypeLoadException" => 0x80131522,
        "UnauthorizedAccessException" => 0x80070005,
        _ => null,
    };
}
