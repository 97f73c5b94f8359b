using System.Collections.Generic;
using Whet;

namespace System.Runtime.InteropServices;

using Intrinsics = Whet.Intrinsics;

public enum GCHandleType { Weak = 0, Normal = 2, Pinned = 3 }

/// <summary>A number that stands for an object. Nothing moves, so a pinned object is only kept alive.</summary>
public struct GCHandle : IEquatable<GCHandle>
{
    static readonly Dictionary<nint, (GCHandleType Type, object Held)> table = [];
    static nint last;

    nint number;

    public readonly bool IsAllocated => number != 0;

    public object Target
    {
        readonly get => Entry is (GCHandleType.Weak, WeakReference weak) ? weak.Target : Entry.Held;
        set => Hold(Entry.Type, value);
    }

    readonly (GCHandleType Type, object Held) Entry
    {
        get
        {
            lock (table)
                return table.TryGetValue(number, out var entry)
                    ? entry
                    : throw new InvalidOperationException("Handle is not initialized.");
        }
    }

    public static GCHandle Alloc(object value, GCHandleType type = GCHandleType.Normal)
    {
        var handle = new GCHandle();
        lock (table) handle.number = last += 8;
        handle.Hold(type, value);
        return handle;
    }

    public void Free()
    {
        _ = Entry;
        lock (table) table.Remove(number);
        number = 0;
    }

    public readonly unsafe nint AddrOfPinnedObject() => Entry switch
    {
        (not GCHandleType.Pinned, _) => throw new InvalidOperationException("Handle is not pinned."),
        (_, null) => 0,
        (_, Array array) => NativeCalls.FirstElement(array),
        (_, string text) => (nint)Intrinsics.AddressOf(in text.FirstChar),
        (_, var other) => (nint)Intrinsics.AddressOf(in Intrinsics.Fields(other)),
    };

    public static nint ToIntPtr(GCHandle value) => value.number;
    public static GCHandle FromIntPtr(nint value) =>
        value != 0 ? new() { number = value } : throw new InvalidOperationException("Handle is not initialized.");
    public static explicit operator nint(GCHandle value) => ToIntPtr(value);
    public static explicit operator GCHandle(nint value) => FromIntPtr(value);
    public static bool operator ==(GCHandle a, GCHandle b) => a.Equals(b);
    public static bool operator !=(GCHandle a, GCHandle b) => !a.Equals(b);

    public readonly bool Equals(GCHandle other) => number == other.number;
    public override readonly bool Equals(object o) => o is GCHandle other && Equals(other);
    public override readonly int GetHashCode() => number.GetHashCode();

    readonly void Hold(GCHandleType type, object value)
    {
        lock (table) table[number] = (type, type == GCHandleType.Weak ? new WeakReference(value) : value);
    }
}
