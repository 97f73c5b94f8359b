using System.Runtime.CompilerServices;
using Whet;

namespace System.Runtime.InteropServices;

using Intrinsics = Whet.Intrinsics;

public static unsafe class Marshal
{
    public static int GetLastPInvokeError() => NativeCalls.LastError;
    public static int GetLastWin32Error() => NativeCalls.LastError;
    public static void SetLastPInvokeError(int error) => NativeCalls.LastError = error;
    public static int GetLastSystemError() => NativeCalls.Errno;
    public static void SetLastSystemError(int error) => NativeCalls.Errno = error;

    public static nint AllocHGlobal(int cb) => AllocHGlobal((nint)cb);
    public static nint AllocHGlobal(nint cb) => (nint)NativeMemory.Alloc((nuint)cb);
    public static nint ReAllocHGlobal(nint pv, nint cb) => (nint)NativeMemory.Realloc((void*)pv, (nuint)cb);
    public static void FreeHGlobal(nint hglobal) => NativeCalls.Free(hglobal);
    public static nint AllocCoTaskMem(int cb) => AllocHGlobal(cb);
    public static void FreeCoTaskMem(nint ptr) => NativeCalls.Free(ptr);

    public static string PtrToStringUTF8(nint ptr) => NativeCalls.FromUtf8(ptr);
    public static string PtrToStringUTF8(nint ptr, int byteLen) => string.FromUtf8(Checked<byte>(ptr), byteLen);
    public static string PtrToStringAnsi(nint ptr) => PtrToStringUTF8(ptr);
    public static string PtrToStringAnsi(nint ptr, int len) => PtrToStringUTF8(ptr, len);
    public static string PtrToStringUni(nint ptr) => NativeCalls.FromUtf16(ptr);
    public static string PtrToStringUni(nint ptr, int len) => new(new ReadOnlySpan<char>(Checked<char>(ptr), len));
    public static nint StringToHGlobalAnsi(string s) => Duplicate(NativeCalls.ToUtf8(s));
    public static nint StringToHGlobalUni(string s) => Duplicate(NativeCalls.ToUtf16(s));
    public static nint StringToCoTaskMemUTF8(string s) => StringToHGlobalAnsi(s);
    public static nint StringToCoTaskMemAnsi(string s) => StringToHGlobalAnsi(s);
    public static nint StringToCoTaskMemUni(string s) => StringToHGlobalUni(s);
    public static nint StringToHGlobalAuto(string s) =>
        Platform.IsWindows ? StringToHGlobalUni(s) : StringToHGlobalAnsi(s);
    public static string PtrToStringAuto(nint ptr) => Platform.IsWindows ? PtrToStringUni(ptr) : PtrToStringUTF8(ptr);
    public static string GetPInvokeErrorMessage(int error) => NativeCalls.Describe(error);
    public static string GetLastPInvokeErrorMessage() => GetPInvokeErrorMessage(GetLastPInvokeError());
    public static void InitHandle(SafeHandle safeHandle, nint handle) => safeHandle.SetHandle(handle);
    public static nint UnsafeAddrOfPinnedArrayElement<T>(T[] arr, int index) =>
        (nint)Intrinsics.AddressOf(
            in Intrinsics.Add(ref Intrinsics.FirstElement(arr ?? throw new ArgumentNullException(nameof(arr))), index));

    public static int SizeOf<T>() => Measured(Intrinsics.NativeSize<T>(), typeof(T));
    public static int SizeOf<T>(T structure) =>
        SizeOf(structure?.GetType() ?? throw new ArgumentNullException(nameof(structure)));
    public static int SizeOf(Type t) =>
        Measured((t ?? throw new ArgumentNullException(nameof(t))).Runtime.NativeSize(), t);
    public static nint OffsetOf<T>(string fieldName) => OffsetOf(typeof(T), fieldName);
    public static nint OffsetOf(Type t, string fieldName) => Offset(t, t?.Runtime.NativeOffsets(), fieldName);
    public static T PtrToStructure<T>(nint ptr) =>
        ptr != 0 && SizeOf<T>() > 0 ? Intrinsics.ReadNative<T>((void*)ptr) : (T)(object)null;

    public static void StructureToPtr<T>(T structure, nint ptr, bool fDeleteOld)
    {
        ArgumentNullException.ThrowIfNull(structure);
        if (fDeleteOld && Intrinsics.ContainsReferences<T>())
            Throw.NotSupported("whet does not free what an old structure points to.");
        if (SizeOf<T>() > 0) Intrinsics.WriteNative(structure, Checked<byte>(ptr));
    }

    static nint Offset(Type t, string offsets, string fieldName)
    {
        SizeOf(t);
        ArgumentNullException.ThrowIfNull(fieldName);
        foreach (string entry in offsets.Split(' '))
            if (entry.Split('=') is [var name, var offset] && name == fieldName) return int.Parse(offset);
        throw new ArgumentException($"Field passed in is not a marshaled member of the type '{t}'.", nameof(fieldName));
    }

    static int Measured(int size, Type type) => size >= 0
        ? size
        : throw new ArgumentException(
            "Type '" + type
                + "' cannot be marshaled as an unmanaged structure; no meaningful size or offset can be computed.");

    public static nint GetFunctionPointerForDelegate<TDelegate>(TDelegate d) where TDelegate : class =>
        NativeDelegates<TDelegate>.AddressOf(d ?? throw new ArgumentNullException(nameof(d)));

    public static TDelegate GetDelegateForFunctionPointer<TDelegate>(nint ptr) where TDelegate : class =>
        NativeDelegates<TDelegate>.At(ptr) ?? throw new ArgumentNullException(nameof(ptr));

    public static void Copy<T>(T[] source, int startIndex, nint destination, int length) where T : unmanaged =>
        source.AsSpan(startIndex, length).CopyTo(new(Checked<T>(destination), length));

    public static void Copy<T>(nint source, T[] destination, int startIndex, int length) where T : unmanaged =>
        new ReadOnlySpan<T>(Checked<T>(source), length).CopyTo(destination.AsSpan(startIndex, length));

    public static byte ReadByte(nint ptr, int ofs = 0) => *(byte*)(ptr + ofs);
    public static void WriteByte(nint ptr, byte val) => *(byte*)ptr = val;
    public static void WriteByte(nint ptr, int ofs, byte val) => *(byte*)(ptr + ofs) = val;
    public static short ReadInt16(nint ptr, int ofs = 0) => *(short*)(ptr + ofs);
    public static void WriteInt16(nint ptr, short val) => *(short*)ptr = val;
    public static void WriteInt16(nint ptr, int ofs, short val) => *(short*)(ptr + ofs) = val;
    public static int ReadInt32(nint ptr, int ofs = 0) => *(int*)(ptr + ofs);
    public static void WriteInt32(nint ptr, int val) => *(int*)ptr = val;
    public static void WriteInt32(nint ptr, int ofs, int val) => *(int*)(ptr + ofs) = val;
    public static long ReadInt64(nint ptr, int ofs = 0) => *(long*)(ptr + ofs);
    public static void WriteInt64(nint ptr, long val) => *(long*)ptr = val;
    public static void WriteInt64(nint ptr, int ofs, long val) => *(long*)(ptr + ofs) = val;
    public static nint ReadIntPtr(nint ptr, int ofs = 0) => *(nint*)(ptr + ofs);
    public static void WriteIntPtr(nint ptr, nint val) => *(nint*)ptr = val;
    public static void WriteIntPtr(nint ptr, int ofs, nint val) => *(nint*)(ptr + ofs) = val;

    static T* Checked<T>(nint ptr) where T : unmanaged =>
        ptr != 0 ? (T*)ptr : throw new ArgumentNullException(nameof(ptr));

    static nint Duplicate<T>(T[] items) where T : unmanaged
    {
        if (items is null) return 0;
        nint memory = AllocHGlobal(items.Length * Unsafe.SizeOf<T>());
        Copy(items, 0, memory, items.Length);
        return memory;
    }
}
