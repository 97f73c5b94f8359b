using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

unsafe
{
    nint thread, result;
    pthread_create(&thread, 0, &Start, 20);
    pthread_join(thread, &result);
    Console.WriteLine(result);
}

[UnmanagedCallersOnly]
static nint Start(nint argument)
{
    try { return Lines(1, 2, 3, 4, 5, 6) + argument + Lines(6, 5, 4, 3, 2, 1); }
    finally { Console.WriteLine("once"); }
}

[MethodImpl(MethodImplOptions.NoInlining)]
static int Lines(int a, int b, int c, int d, int e, int f)
{
    Console.WriteLine(string.Join(" ", new StackTrace(true).GetFrames().Select(frame => frame.GetFileLineNumber())));
    return a * b + c * d - e * f;
}

[DllImport("libc")]
static extern unsafe int pthread_create(nint* thread, nint attributes, delegate* unmanaged<nint, nint> start, nint argument);

[DllImport("libc")]
static extern unsafe int pthread_join(nint thread, nint* result);
