namespace Whet;

/// <summary>Unchecked bulk operations on characters.</summary>
internal static class Characters
{
    /// <summary>
    /// Copies between places that do not overlap. Most text is short, and is copied as overlapping words.
    /// </summary>
    public static unsafe void Copy(ref char target, ref char source, int count)
    {
        char* to = (char*)Intrinsics.AddressOf(in target), from = (char*)Intrinsics.AddressOf(in source);
        if (count > 16)
        {
            Intrinsics.CopyBytes(to, from, (nuint)(uint)count * 2);
        }
        else if (count >= 4)
        {
            nint inner = Inner(count);
            *(long*)to = *(long*)from;
            *(long*)(to + inner) = *(long*)(from + inner);
            *(long*)(to + count - 4 - inner) = *(long*)(from + count - 4 - inner);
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
        if (count > 16) return Memory.CompareBytes(a, b, (nuint)(uint)count * 2) == 0;
        if (count < 4)
            return count == 0 || a[0] == b[0] && a[count >> 1] == b[count >> 1] && a[count - 1] == b[count - 1];
        nint inner = Inner(count), last = count - 4;
        return (*(long*)a ^ *(long*)b | *(long*)(a + inner) ^ *(long*)(b + inner)
            | *(long*)(a + last - inner) ^ *(long*)(b + last - inner) | *(long*)(a + last) ^ *(long*)(b + last)) == 0;
    }

    /// <summary>
    /// How far from each end two more words lie, so that four cover any count from 4 to 16 with no branch to guess.
    /// </summary>
    static nint Inner(int count) => count + 8 >> 2 & 4;

    public static void Fill(ref char first, char value, int count)
    {
        for (int i = 0; i < count; i++) Intrinsics.Add(ref first, i) = value;
    }
}
