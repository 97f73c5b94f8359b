using System;
using System.Collections.Generic;

namespace Whet;

/// <summary>The strings that have been interned, which start as the program's literals.</summary>
internal static class InternPool
{
    static readonly HashSet<string> pool = ["", .. typeof(object).Runtime.ProgramLiterals()];

    public static string Find(string str, bool add)
    {
        ArgumentNullException.ThrowIfNull(str);
        lock (pool)
        {
            if (add) pool.Add(str);
            return pool.TryGetValue(str, out string known) ? known : null;
        }
    }
}
