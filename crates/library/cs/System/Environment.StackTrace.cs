using Whet;

namespace System;

public static partial class Environment
{
    public static string StackTrace =>
        "   at System.Environment.get_StackTrace()" + NewLine + Traces.Format(Diagnostics.StackTrace.Standing());
}
