using System;
using System.Collections.Generic;

namespace Whet.Regexes;

/// <summary>
/// A pattern's groups. A group's slot is its place in the order of their numbers, which may have gaps.
/// </summary>
internal sealed class GroupTable
{
    public readonly int[] Numbers;
    public readonly string[] Names;

    /// <summary>Named groups take the free numbers after the unnamed ones.</summary>
    public GroupTable(int unnamed, List<int> numbered, List<string> named)
    {
        List<int> numbers = [];
        for (int number = 0; number <= unnamed; number++) numbers.Add(number);
        foreach (int number in numbered)
        {
            if (!numbers.Contains(number)) Insert(numbers, number);
        }
        var given = new int[named.Count];
        for (int i = 0, next = unnamed + 1; i < given.Length; i++)
        {
            while (numbers.Contains(next)) next++;
            Insert(numbers, given[i] = next);
        }
        Numbers = numbers.ToArray();
        Names = new string[Numbers.Length];
        for (int slot = 0; slot < Names.Length; slot++)
            Names[slot] = Array.IndexOf(given, Numbers[slot]) is >= 0 and int name
                ? named[name]
                : Numbers[slot].ToString();
    }

    public int SlotOf(int number) =>
        (uint)number < Numbers.Length && Numbers[number] == number ? number : Array.IndexOf(Numbers, number);
    public int SlotOf(string name) => Array.IndexOf(Names, name);

    static void Insert(List<int> sorted, int number)
    {
        int index = sorted.Count;
        while (sorted[index - 1] > number) index--;
        sorted.Insert(index, number);
    }
}
