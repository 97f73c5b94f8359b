using System.Runtime.CompilerServices;
using Whet;

namespace System;

public class Object
{
    public Object() { }

    ~Object() { }

    public virtual string? ToString() => GetType().ToString();
    public virtual bool Equals(object? obj) => this == obj;
    public virtual int GetHashCode() => IdentityHash();
    public Type GetType() => Intrinsics.TypeOf(this);

    public static bool Equals(object objA, object objB) =>
        objA == objB || objA != null && objB != null && objA.Equals(objB);
    public static bool ReferenceEquals(object objA, object objB) => objA == objB;

    [MethodImpl(MethodImplOptions.NoInlining)]
    protected unsafe object MemberwiseClone()
    {
        RuntimeType type = Intrinsics.TypeOf(this);
        nuint size = type.BaseSize;
        object copy;
        if (type.ElementSize == 0) copy = Intrinsics.Allocate(type, size);
        else
        {
            int length = Intrinsics.Reinterpret<object, Array>(this).Length;
            copy = Intrinsics.AllocateArray(type, length);
            size += (nuint)length * type.ElementSize;
        }
        // The copy is younger than anything that it will point to, so it needs no barrier.
        void* source = Intrinsics.AddressOf(in Intrinsics.Fields(this));
        Intrinsics.CopyBytes(Intrinsics.AddressOf(in Intrinsics.Fields(copy)), source, size - (nuint)sizeof(void*));
        return copy;
    }

    // Objects never move, so their address identifies them.
    internal int IdentityHash() => (int)(Intrinsics.Reinterpret<object, ulong>(this) * 0x9E3779B97F4A7C15 >> 38);
}
