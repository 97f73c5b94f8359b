using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Whet;

/// <summary>What the compiler's marshalling code calls. Buffers are arrays, which never move.</summary>
internal static unsafe class NativeCalls
{
    [ThreadStatic]
    public static int LastError;

    public static ref int Errno => ref *ErrnoAddress();

    public static void* Resolve(ref nint found, string library, string name)
    {
        if (found == 0) found = NativeLibrary.Import(library, name);
        return (void*)found;
    }

    /// <summary>Windows has many functions in two forms, whose names end in A and W.</summary>
    public static void* ResolveEither(ref nint found, string library, string name, string otherName)
    {
        if (found == 0 && !NativeLibrary.TryGetExport(NativeLibrary.Search(library), name, out found))
            found = NativeLibrary.Import(library, otherName);
        return (void*)found;
    }

    /// <summary>The system's text for the code of an error.</summary>
    public static string Describe(int error) =>
        Take(ErrorText(error)) ?? (Platform.IsWindows ? $"Unknown error (0x{error:x})" : "");

    /// <summary>Reads and frees a text that the runtime has handed over.</summary>
    public static string Take(nint text)
    {
        string copy = FromUtf8(text);
        Free(text);
        return copy;
    }

    public static void SaveError(int error) => LastError = error;

    public static nint BorrowHandle(SafeHandle handle)
    {
        bool isBorrowed = false;
        (handle ?? throw new ArgumentNullException("pHandle", "SafeHandle cannot be null."))
            .DangerousAddRef(ref isBorrowed);
        return handle.DangerousGetHandle();
    }

    public static void ReturnHandle(SafeHandle handle) => handle.DangerousRelease();
    public static void AdoptHandle(SafeHandle handle, nint number) => handle.SetHandle(number);

    [RuntimeImport("whet_enter_native")]
    public static extern void Leave(void* savedRegisters);

    [RuntimeImport("whet_exit_native")]
    public static extern void Return();

    [RuntimeImport("whet_enter_callback")]
    public static extern nint EnterCallback(void* thread);

    [RuntimeImport("whet_exit_callback")]
    public static extern void LeaveCallback(nint outerCall);

    public static nint FirstElement(Array array) => array is null ? 0 : (nint)array.ElementAddress(0);
    public static byte[] ToUtf8(string text) => text is null ? null : Encoding.UTF8.GetBytes(text + "\0");
    public static char[] ToUtf16(string text) => text is null ? null : [.. text, '\0'];
    public static string FromUtf8(nint text) =>
        text == 0 ? null : string.FromUtf8((byte*)text, (int)Length((byte*)text));
    public static string FromUtf16(nint text) => text == 0 ? null : new string((char*)text);

    public static nint TextPointer(string text, bool wide, bool outlivesCall) => outlivesCall
        ? wide ? Marshal.StringToHGlobalUni(text) : Marshal.StringToHGlobalAnsi(text)
        : FirstElement(wide ? ToUtf16(text) : ToUtf8(text));

    /// <summary>Text in a field of this many zeroed bytes. It is cut short, so that a zero always ends it.</summary>
    public static void WriteText(string text, byte* field, int size, bool wide)
    {
        ReadOnlySpan<byte> bytes = wide ? MemoryMarshal.AsBytes(text.AsSpan()) : Encoding.UTF8.GetBytes(text ?? "");
        bytes[..Math.Min(bytes.Length, size - (wide ? sizeof(char) : 1))].CopyTo(new(field, size));
    }

    public static string ReadText(byte* field, int size, bool wide) =>
        (wide ? new string((char*)field, 0, size / sizeof(char)) : string.FromUtf8(field, size)).Split('\0')[0];

    public static void WriteArray(Array array, byte* field, int length)
    {
        if (array is null) return;
        if (array.Length < length)
            Throw.Argument(
                "Type could not be marshaled because the length of an embedded array instance does not match the "
                    + "declared length in the layout.");
        Intrinsics.CopyBytes(field, array.ElementAddress(0), (nuint)length * Intrinsics.TypeOf(array).ElementSize);
    }

    public static void ReadArray(Array array, byte* field) =>
        Intrinsics.CopyBytes(
            array.ElementAddress(0), field, (nuint)array.Length * Intrinsics.TypeOf(array).ElementSize);

    /// <summary>A table of pointers, followed by the texts that they point to.</summary>
    public static nint Utf8Table(string[] texts)
    {
        if (texts is null) return 0;
        byte[][] encoded = Array.ConvertAll(texts, ToUtf8);
        int next = texts.Length * sizeof(nint), size = next;
        foreach (byte[] text in encoded) size += text?.Length ?? 0;
        var table = new byte[size];
        for (int i = 0; i < encoded.Length; next += encoded[i++]?.Length ?? 0)
        {
            ((nint*)FirstElement(table))[i] = encoded[i] is null ? 0 : FirstElement(table) + next;
            encoded[i].CopyTo(table.AsSpan(next));
        }
        return FirstElement(table);
    }

    public static nint BufferFor(StringBuilder builder, bool wide)
    {
        if (builder is null) return 0;
        // The last character stays zero, whatever native code writes within the capacity.
        return TextPointer(
            builder.ToString().PadRight((builder.Capacity + 1) * (wide ? 1 : 3), '\0'), wide, outlivesCall: false);
    }

    public static void CopyBack(StringBuilder builder, nint text, bool wide) =>
        builder?.Clear().Append(wide ? FromUtf16(text) : FromUtf8(text));

    [RuntimeImport("free")]
    public static extern void Free(nint memory);

    [RuntimeImport("strlen")]
    public static extern nuint Length(byte* text);

    [RuntimeImport("whet_error_text")]
    static extern nint ErrorText(int error);

    [RuntimeImport("whet_error_address")]
    public static extern int* ErrnoAddress();
}
