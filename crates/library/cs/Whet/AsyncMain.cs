using System.Threading.Tasks;

namespace Whet;

/// <summary>What the compiler's entry function does with the task of an async Main.</summary>
internal static class AsyncMain
{
    public static void Wait(Task task) => task.GetAwaiter().GetResult();
    public static int Result(Task<int> task) => task.GetAwaiter().GetResult();
}
