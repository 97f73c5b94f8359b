using System;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>
/// Stack traces. One is an <c>int[]</c> that holds a count, then that many sites, innermost first. The runtime appends
/// to an exception's as it leaves each frame.
/// </summary>
internal static unsafe class Traces
{
    /// <summary>In place of a site: the exception was kept, and thrown again elsewhere.</summary>
    public const int Resumed = -1;

    /// <summary>Stands for a handler below all others.</summary>
    public static Handler* Bottom => (Handler*)1;

    public struct Location
    {
        public byte* Method, File;
        public int Line, Caller;
        public bool IsAsync;
    }

    struct Standing
    {
        public Handler* Innermost;
        public int Site;
    }

    public static int[] New() => new int[12];

    /// <summary>A copy that no unwinding will add to.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int[] Copy(int[] trace, int room = 0)
    {
        int count = trace == null ? 0 : trace[0];
        var copy = new int[count + 1 + room];
        if (count > 0)
            Intrinsics.CopyBytes(
                Intrinsics.AddressOf(in copy[0]), Intrinsics.AddressOf(in trace[0]), (nuint)(count + 1) * sizeof(int));
        copy[0] = count;
        return copy;
    }

    public static int[] Append(int[] trace, int site)
    {
        if (trace[0] + 1 == trace.Length) trace = Copy(trace, trace.Length);
        trace[++trace[0]] = site;
        return trace;
    }

    /// <summary>
    /// Adds the frames of this thread: from where <paramref name="first"/> is the innermost handler, to where <paramref
    /// name="last"/> ends.
    /// </summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    [Compact]
    public static int[] WithStandingFrames(int[] trace, Handler* first, Handler* last)
    {
        void* rehearsal = Rehearse();
        if (rehearsal == null) Intrinsics.Unwind();
        trace = Copy(trace);
        Handler* handler = Intrinsics.InnermostHandler();
        bool counts = handler == first;
        Standing frame;
        for (int i = 0; RehearsedFrame(rehearsal, i, &frame); i++)
        {
            for (; handler != frame.Innermost && handler != null; handler = handler->Outer)
                counts = handler != last && (counts || handler->Outer == first);
            if (counts) trace = Append(trace, frame.Site);
        }
        return trace;
    }

    public static Location Locate(int site)
    {
        Location location = default;
        LocateSite(Intrinsics.SiteTable(), site, &location);
        return location;
    }

    /// <summary>A line for each frame, with no line end after the last.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    [Compact]
    public static string Format(int[] trace)
    {
        // Another thread may be throwing the same exception.
        trace = Copy(trace);
        int length = new Writer().Frames(trace);
        fixed (byte* text = new byte[length + 1])
            return string.FromUtf8(text, new Writer { Text = text }.Frames(trace));
    }

    /// <summary>
    /// Writes UTF-8, or only measures it. Every program has this, so it leans on nothing that formats text.
    /// </summary>
    [Compact]
    struct Writer
    {
        public byte* Text;
        int length;

        [MethodImpl(MethodImplOptions.NoInlining)]
        public int Frames(int[] trace)
        {
            bool marksResumption = false;
            for (int i = 1; i < trace.Length; i++)
            {
                if (trace[i] == Resumed && marksResumption) Line("--- End of stack trace from previous location ---");
                marksResumption &= trace[i] != Resumed;
                for (int site = trace[i]; site > 0;)
                {
                    Location location = Locate(site);
                    site = location.Caller;
                    if (*location.Method == 0) continue;
                    Line("   at ");
                    Write(location.Method, " in ");
                    Write(location.File, ":line ");
                    Write((uint)location.Line);
                    marksResumption = !location.IsAsync;
                }
            }
            return length;
        }

        void Line(string start)
        {
            if (length > 0) Write(null, Environment.NewLine);
            Write(null, start);
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        void Write(byte* name, string ascii)
        {
            for (; name != null && *name != 0; name++) Put(*name);
            foreach (char c in ascii) Put(c);
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        void Write(uint number)
        {
            if (number >= 10) Write(number / 10);
            Put('0' + number % 10);
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        void Put(uint unit)
        {
            if (Text != null) Text[length] = (byte)unit;
            length++;
        }
    }

    [RuntimeImport("whet_rehearse")]
    static extern void* Rehearse();

    [RuntimeImport("whet_rehearsed_frame")]
    static extern bool RehearsedFrame(void* rehearsal, int index, Standing* frame);

    [RuntimeImport("whet_end_rehearsal")]
    public static extern void EndRehearsal(void* frame);

    [RuntimeImport("whet_locate_site")]
    static extern void LocateSite(void* table, int site, Location* location);
}
