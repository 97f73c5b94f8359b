namespace Whet;

/// <summary>
/// The capacities that hash tables take. Programs see them, as Capacity and in the order of a Hashtable.
/// </summary>
internal static class HashSizes
{
    const int Largest = 0x7FFFFFC3;

    static System.ReadOnlySpan<int> Usual =>
    [
        3, 7, 11, 17, 23, 29, 37, 47, 59, 71, 89, 107, 131, 163, 197, 239, 293, 353, 431, 521, 631, 761, 919, 1103,
        1327, 1597, 1931, 2333, 2801, 3371, 4049, 4861, 5839, 7013, 8419, 10103, 12143, 14591, 17519, 21023, 25229,
        30293, 36353, 43627, 52361, 62851, 75431, 90523, 108631, 130363, 156437, 187751, 225307, 270371, 324449,
        389357, 467237, 560689, 672827, 807403, 968897, 1162687, 1395263, 1674319, 2009191, 2411033, 2893249, 3471899,
        4166287, 4999559, 5999471, 7199369,
    ];

    public static int AtLeast(int count)
    {
        foreach (int size in Usual)
            if (size >= count) return size;
        int candidate = count | 1;
        while (candidate < Largest && !IsUsable(candidate)) candidate += 2;
        return candidate;
    }

    public static int After(int size) => size > Largest / 2 ? Largest : AtLeast(2 * size);

    // A Hashtable's probe step is a multiple of 101, modulo one less than the size.
    static bool IsUsable(int odd)
    {
        for (long divisor = 3; divisor * divisor <= odd; divisor += 2)
            if (odd % divisor == 0) return false;
        return (odd - 1) % 101 != 0;
    }
}
