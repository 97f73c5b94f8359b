using System.Collections.Immutable;
using System.Runtime.CompilerServices;

namespace System.Runtime.InteropServices;

public static class ImmutableCollectionsMarshal
{
    public static T[] AsArray<T>(ImmutableArray<T> array) => Unsafe.As<ImmutableArray<T>, T[]>(ref array);
    public static ImmutableArray<T> AsImmutableArray<T>(T[] array) => Unsafe.As<T[], ImmutableArray<T>>(ref array);
}
