using System.Runtime.CompilerServices;
using Whet;

namespace System.Runtime.InteropServices;

using Intrinsics = Whet.Intrinsics;

public static class MemoryMarshal
{
    public static ref T GetReference<T>(Span<T> span) => ref span.first;
    public static ref T GetReference<T>(ReadOnlySpan<T> span) => ref span.first;

    public static ref T GetArrayDataReference<T>(T[] array)
    {
        if (array is null) Throw.NullReference();
        return ref Intrinsics.FirstElement(array);
    }

    public static Span<T> CreateSpan<T>(scoped ref T reference, int length) =>
        new(ref Unsafe.AsRef(in reference), length);
    public static ReadOnlySpan<T> CreateReadOnlySpan<T>(scoped ref readonly T reference, int length) =>
        new(ref Unsafe.AsRef(in reference), length);
    public static Span<byte> AsBytes<T>(Span<T> span) where T : struct => Cast<T, byte>(span);
    public static ReadOnlySpan<byte> AsBytes<T>(ReadOnlySpan<T> span) where T : struct => Cast<T, byte>(span);

    public static Span<TTo> Cast<TFrom, TTo>(Span<TFrom> span) where TFrom : struct where TTo : struct =>
        Span<TTo>.Writable(Cast<TFrom, TTo>((ReadOnlySpan<TFrom>)span));

    public static ReadOnlySpan<TTo> Cast<TFrom, TTo>(ReadOnlySpan<TFrom> span) where TFrom : struct where TTo : struct
    {
        RequirePlain<TFrom>();
        RequirePlain<TTo>();
        int length = checked((int)((long)span.length * Unsafe.SizeOf<TFrom>() / Unsafe.SizeOf<TTo>()));
        return new(ref Unsafe.As<TFrom, TTo>(ref span.first), length);
    }

    public static ref T AsRef<T>(Span<byte> span) where T : struct =>
        ref Unsafe.AsRef(in AsRef<T>((ReadOnlySpan<byte>)span));

    public static ref readonly T AsRef<T>(ReadOnlySpan<byte> span) where T : struct
    {
        RequirePlain<T>();
        if (span.length < Unsafe.SizeOf<T>()) Throw.ArgumentOutOfRange("length");
        return ref Unsafe.As<byte, T>(ref span.first);
    }

    public static T Read<T>(ReadOnlySpan<byte> source) where T : struct => AsRef<T>(source);
    public static void Write<T>(Span<byte> destination, in T value) where T : struct => AsRef<T>(destination) = value;

    public static bool TryRead<T>(ReadOnlySpan<byte> source, out T value) where T : struct
    {
        bool fits = source.length >= Unsafe.SizeOf<T>();
        value = fits ? Read<T>(source) : default;
        return fits;
    }

    public static bool TryWrite<T>(Span<byte> destination, in T value) where T : struct
    {
        bool fits = destination.length >= Unsafe.SizeOf<T>();
        if (fits) Write(destination, in value);
        return fits;
    }

    static void RequirePlain<T>()
    {
        if (Intrinsics.ContainsReferences<T>())
            Throw.Argument(
                "Cannot use type '" + typeof(T).ToString()
                    + "'. Only value types without pointers or references are supported.");
    }

    public static Memory<T> AsMemory<T>(ReadOnlyMemory<T> memory) => new(memory);

    public static bool TryGetArray<T>(ReadOnlyMemory<T> memory, out ArraySegment<T> segment)
    {
        segment = memory.owner is T[] array ? new(array, memory.start, memory.Length)
            : memory.IsEmpty ? ArraySegment<T>.Empty : default;
        return segment.Array is not null;
    }

    public static bool TryGetString(ReadOnlyMemory<char> memory, out string text, out int start, out int length)
    {
        (text, start, length) = memory.owner is string owner ? (owner, memory.start, memory.Length) : default;
        return text is not null;
    }

    public static Collections.Generic.IEnumerable<T> ToEnumerable<T>(ReadOnlyMemory<T> memory)
    {
        for (int i = 0; i < memory.Length; i++) yield return memory.Span[i];
    }

    public static unsafe ReadOnlySpan<byte> CreateReadOnlySpanFromNullTerminated(byte* value) =>
        TextEditing.UpToNul(value);
    public static unsafe ReadOnlySpan<char> CreateReadOnlySpanFromNullTerminated(char* value) =>
        TextEditing.UpToNul(value);
}
