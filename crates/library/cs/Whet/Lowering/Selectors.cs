using System;

namespace Whet.Lowering;

internal static class Selectors
{
    /// <summary>The selector of a try statement whose one clause is <c>catch (T)</c>.</summary>
    public static int Catch<T>(object closure, Exception exception) => exception is T ? 1 : 0;
}
