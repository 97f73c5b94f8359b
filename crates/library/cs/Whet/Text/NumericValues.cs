using System;

namespace Whet;

/// <summary>
/// The values of the numbers in the basic plane that are not decimal digits, from the Unicode Character Database.
/// </summary>
internal static class NumericValues
{
    /// <summary>A character, and its value as a fraction. The numbers that follow it count up from there.</summary>
    static ReadOnlySpan<int> Runs =>
    [
        0x00B2, 2, 1, 0x00B9, 1, 1, 0x00BC, 1, 4, 0x00BD, 1, 2, 0x00BE, 3, 4, 0x09F4, 1, 16, 0x09F5, 1, 8, 0x09F6, 3,
        16,
        0x09F7, 1, 4, 0x09F8, 3, 4, 0x09F9, 16, 1, 0x0B72, 1, 4, 0x0B73, 1, 2, 0x0B74, 3, 4, 0x0B75, 1, 16, 0x0B76, 1,
        8,
        0x0B77, 3, 16, 0x0BF0, 10, 1, 0x0BF1, 100, 1, 0x0BF2, 1000, 1, 0x0C78, 0, 1, 0x0C7C, 1, 1, 0x0D58, 1, 160,
        0x0D59, 1, 40,
        0x0D5A, 3, 80, 0x0D5B, 1, 20, 0x0D5C, 1, 10, 0x0D5D, 3, 20, 0x0D5E, 1, 5, 0x0D70, 10, 1, 0x0D71, 100, 1, 0x0D72,
        1000, 1,
        0x0D73, 1, 4, 0x0D74, 1, 2, 0x0D75, 3, 4, 0x0D76, 1, 16, 0x0D77, 1, 8, 0x0D78, 3, 16, 0x0F2A, 1, 2, 0x0F2B, 3,
        2,
        0x0F2C, 5, 2, 0x0F2D, 7, 2, 0x0F2E, 9, 2, 0x0F2F, 11, 2, 0x0F30, 13, 2, 0x0F31, 15, 2, 0x0F32, 17, 2, 0x0F33,
        -1, 2,
        0x1369, 1, 1, 0x1373, 20, 1, 0x1374, 30, 1, 0x1375, 40, 1, 0x1376, 50, 1, 0x1377, 60, 1, 0x1378, 70, 1, 0x1379,
        80, 1,
        0x137A, 90, 1, 0x137B, 100, 1, 0x137C, 10000, 1, 0x16EE, 17, 1, 0x17F0, 0, 1, 0x19DA, 1, 1, 0x2070, 0, 1,
        0x2074, 4, 1,
        0x2080, 0, 1, 0x2150, 1, 7, 0x2151, 1, 9, 0x2152, 1, 10, 0x2153, 1, 3, 0x2154, 2, 3, 0x2155, 1, 5, 0x2156, 2, 5,
        0x2157, 3, 5, 0x2158, 4, 5, 0x2159, 1, 6, 0x215A, 5, 6, 0x215B, 1, 8, 0x215C, 3, 8, 0x215D, 5, 8, 0x215E, 7, 8,
        0x215F, 1, 1, 0x2160, 1, 1, 0x216C, 50, 1, 0x216D, 100, 1, 0x216E, 500, 1, 0x216F, 1000, 1, 0x2170, 1, 1,
        0x217C, 50, 1,
        0x217D, 100, 1, 0x217E, 500, 1, 0x217F, 1000, 1, 0x2180, 1000, 1, 0x2181, 5000, 1, 0x2182, 10000, 1, 0x2185, 6,
        1, 0x2186, 50, 1,
        0x2187, 50000, 1, 0x2188, 100000, 1, 0x2189, 0, 1, 0x2460, 1, 1, 0x2474, 1, 1, 0x2488, 1, 1, 0x24EA, 0, 1,
        0x24EB, 11, 1,
        0x24F5, 1, 1, 0x24FF, 0, 1, 0x2776, 1, 1, 0x2780, 1, 1, 0x278A, 1, 1, 0x2CFD, 1, 2, 0x3007, 0, 1, 0x3021, 1, 1,
        0x3038, 10, 1, 0x3039, 20, 1, 0x303A, 30, 1, 0x3192, 1, 1, 0x3220, 1, 1, 0x3248, 10, 1, 0x3249, 20, 1, 0x324A,
        30, 1,
        0x324B, 40, 1, 0x324C, 50, 1, 0x324D, 60, 1, 0x324E, 70, 1, 0x324F, 80, 1, 0x3251, 21, 1, 0x3280, 1, 1, 0x32B1,
        36, 1,
        0xA6E6, 1, 1, 0xA6EF, 0, 1, 0xA830, 1, 4, 0xA831, 1, 2, 0xA832, 3, 4, 0xA833, 1, 16, 0xA834, 1, 8, 0xA835, 3,
        16,
    ];

    public static double Of(char number)
    {
        var runs = Runs;
        int run = 0;
        while (run + 3 < runs.Length && runs[run + 3] <= number) run += 3;
        return (double)runs[run + 1] / runs[run + 2] + (number - runs[run]);
    }
}
