namespace Whet;

/// <summary>What the compiler's entry function calls around Main.</summary>
internal static unsafe class Startup
{
    public static int ExitCode;

    /// <summary>Set by AppDomain. As pointers, they cost a program that has no handlers nothing.</summary>
    public static delegate*<void> OnExit;
    public static delegate*<System.Exception, void> OnUnhandled;

    /// <summary>The program's path, then its arguments.</summary>
    public static string[] Arguments => Decode(0);

    public static string[] MainArguments() => Decode(1);

    public static int Run(delegate*<int> program)
    {
        try { return program(); }
        catch (System.Exception exception) when (Exceptions.ReportUnhandled(exception)) { Exceptions.Abort(); }
        return 0;
    }

    public static void AwaitThreads() => Threading.Threads.AwaitForeground();

    public static int End()
    {
        if (OnExit != null) OnExit();
        return ExitCode;
    }

    static string[] Decode(int first)
    {
        var arguments = new string[Count() - first];
        for (int i = 0; i < arguments.Length; i++) arguments[i] = NativeCalls.FromUtf8((nint)Argument(first + i));
        return arguments;
    }

    [RuntimeImport("whet_argument_count")]
    static extern int Count();

    [RuntimeImport("whet_argument")]
    static extern byte* Argument(int index);
}
