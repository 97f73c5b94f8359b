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

    public static void SaveError(int error) => LastError = error;

    [RuntimeImport("whet_enter_native")]
    public static extern void Leave(void* savedRegisters);

    [RuntimeImport("whet_exit_native")]
    public static extern void Return();

    [RuntimeImport("whet_enter_callback")]
    public static extern nint EnterCallback();

    [RuntimeImport("whet_exit_callback")]
    public static extern void LeaveCallback(nint outerCall);

    public static nint FirstElement(Array array) => array is null ? 0 : (nint)array.ElementAddress(0);
    public static byte[] ToUtf8(string text) => text is null ? null : Encoding.UTF8.GetBytes(text + "\0");
    public static char[] ToUtf16(string text) => text is null ? null : [.. text, '\0'];
    public static string FromUtf8(nint text) => text == 0 ? null : string.FromUtf8((byte*)text, (int)Length((byte*)text));
    public static string FromUtf16(nint text) => text == 0 ? null : new string((char*)text);

    /// <summary>A table of pointers, followed by the texts that they point to.</summary>
    public static byte[] ToUtf8Table(string[] texts)
    {
        if (texts is null) return null;
        byte[][] encoded = Array.ConvertAll(texts, ToUtf8);
        int next = texts.Length * sizeof(nint), size = next;
        foreach (byte[] text in encoded) size += text?.Length ?? 0;
        var table = new byte[size];
        for (int i = 0; i < encoded.Length; next += encoded[i++]?.Length ?? 0)
        {
            ((nint*)FirstElement(table))[i] = encoded[i] is null ? 0 : FirstElement(table) + next;
            encoded[i].CopyTo(table.AsSpan(next));
        }
        return table;
    }

    public static Array BufferFor(StringBuilder builder, bool wide)
    {
        if (builder is null) return null;
        // The last element stays zero, whatever native code writes within the capacity.
        if (wide) return ToUtf16(builder.ToString().PadRight(builder.Capacity + 1, '\0'));
        var bytes = new byte[(builder.Capacity + 1) * 3];
        Encoding.UTF8.GetBytes(builder.ToString(), bytes);
        return bytes;
    }

    public static void CopyBack(StringBuilder builder, Array buffer)
    {
        builder?.Clear().Append(buffer is char[] ? FromUtf16(FirstElement(buffer)) : FromUtf8(FirstElement(buffer)));
        GC.KeepAlive(buffer);
    }

    [RuntimeImport("free")]
    public static extern void Free(nint memory);

    [RuntimeImport("strlen")]
    public static extern nuint Length(byte* text);

    [RuntimeImport("__errno_location")]
    public static extern int* ErrnoAddress();
}
