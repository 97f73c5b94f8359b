using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Whet;

namespace System;

public struct HashCode
{
    ulong state;

    public void Add<T>(T value) => Mix(Defaults.Hash(value));
    public void Add<T>(T value, IEqualityComparer<T> comparer) =>
        Mix(value is null ? 0 : comparer?.GetHashCode(value) ?? value.GetHashCode());

    public void AddBytes(ReadOnlySpan<byte> value)
    {
        foreach (byte item in value) Mix(item);
    }

    public int ToHashCode() => (int)(state ^ state >> 32);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    void Mix(int hash) => state = (Intrinsics.RotateLeft(state, 29) + (uint)hash + 1) * 0x9E3779B97F4A7C15;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Combine<T1>(T1 value1)
    {
        HashCode hash = default;
        hash.Add(value1);
        return hash.ToHashCode();
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Combine<T1, T2>(T1 value1, T2 value2)
    {
        HashCode hash = default;
        hash.Add(value1); hash.Add(value2);
        return hash.ToHashCode();
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Combine<T1, T2, T3>(T1 value1, T2 value2, T3 value3)
    {
        HashCode hash = default;
        hash.Add(value1); hash.Add(value2); hash.Add(value3);
        return hash.ToHashCode();
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Combine<T1, T2, T3, T4>(T1 value1, T2 value2, T3 value3, T4 value4)
    {
        HashCode hash = default;
        hash.Add(value1); hash.Add(value2); hash.Add(value3); hash.Add(value4);
        return hash.ToHashCode();
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Combine<T1, T2, T3, T4, T5>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5)
    {
        HashCode hash = default;
        hash.Add(value1); hash.Add(value2); hash.Add(value3); hash.Add(value4);
        hash.Add(value5);
        return hash.ToHashCode();
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Combine<T1, T2, T3, T4, T5, T6>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6)
    {
        HashCode hash = default;
        hash.Add(value1); hash.Add(value2); hash.Add(value3); hash.Add(value4);
        hash.Add(value5); hash.Add(value6);
        return hash.ToHashCode();
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Combine<T1, T2, T3, T4, T5, T6, T7>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7)
    {
        HashCode hash = default;
        hash.Add(value1); hash.Add(value2); hash.Add(value3); hash.Add(value4);
        hash.Add(value5); hash.Add(value6); hash.Add(value7);
        return hash.ToHashCode();
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Combine<T1, T2, T3, T4, T5, T6, T7, T8>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7, T8 value8)
    {
        HashCode hash = default;
        hash.Add(value1); hash.Add(value2); hash.Add(value3); hash.Add(value4);
        hash.Add(value5); hash.Add(value6); hash.Add(value7); hash.Add(value8);
        return hash.ToHashCode();
    }

    public override int GetHashCode() =>
        throw new NotSupportedException(
            "HashCode is a mutable struct and should not be compared with other HashCodes. Use ToHashCode to retrieve "
                + "the computed hash code.");

    public override bool Equals(object obj) =>
        throw new NotSupportedException(
            "HashCode is a mutable struct and should not be compared with other HashCodes.");
}
