using System.Reflection;

namespace Prices;

public static class About
{
#if OLD
    public const string Age = "old";
#else
    public const string Age = "new";
#endif

    public static string Name => Assembly.GetExecutingAssembly().GetName().Name;

    public static string Next(int n)
    {
        try { return (n + 1).ToString(); }
        catch (OverflowException) { return "overflow"; }
    }
}
