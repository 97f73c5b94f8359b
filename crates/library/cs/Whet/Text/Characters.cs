namespace Whet;

/// <summary>Unchecked bulk operations on characters.</summary>
internal static class Characters
{
    /// <summary>Copies between places that do not overlap. Most text is short, and is copied as two overlapping words.</summary>
    public static unsafe void Copy(ref char target, ref char source, int count)
    {
        char* to = (char*)Intrinsics.AddressOf(in target), from = (char*)Intrinsics.AddressOf(in source);
        if (count > 8)
        {
            Intrinsics.CopyBytes(to, from, (nuint)(uint)count * 2);
        }
        else if (count >= 4)
        {
            *(long*)to = *(long*)from;
            *(long*)(to + count - 4) = *(long*)(from + count - 4);
        }
        else if (count > 0)
        {
            to[0] = from[0];
            to[count >> 1] = from[count >> 1];
            to[count - 1] = from[count - 1];
        }
    }

    public static unsafe bool Equal(ref char left, ref char right, int count)
    {
        char* a = (char*)Intrinsics.AddressOf(in left), b = (char*)Intrinsics.AddressOf(in right);
        if (count > 8) return Memory.CompareBytes(a, b, (nuint)(uint)count * 2) == 0;
        if (count >= 4) return *(long*)a == *(long*)b && *(long*)(a + count - 4) == *(long*)(b + count - 4);
        return count == 0 || a[0] == b[0] && a[count >> 1] == b[count >> 1] && a[count - 1] == b[count - 1];
    }

    public static void Fill(ref char first, char value, int count)
    {
        for (int i = 0; i < count; i++) Intrinsics.Add(ref first, i) = value;
    }
}
