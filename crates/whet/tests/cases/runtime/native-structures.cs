// Structs and classes whose native form differs from their own.
using System.Runtime.InteropServices;

[StructLayout(LayoutKind.Sequential)] class Clock { public long Seconds, Microseconds; }
struct Names
{
    [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 65)] public string System;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 325)] public byte[] Rest;
}
struct Flagged { public bool On; public char Letter; public string Text; }
[StructLayout(LayoutKind.Sequential, Pack = 1, CharSet = CharSet.Unicode)]
unsafe struct Packed { public byte Tag; public Flagged Inner; public fixed short Codes[3]; [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 4)] public string Name; }

static unsafe class Program
{
    [DllImport("libc")] static extern int gettimeofday(Clock clock, nint zone);
    [DllImport("libc")] static extern int uname(out Names names);
    [DllImport("libc")] static extern nint memcpy(ref Packed to, in Packed from, nint size);
    [DllImport("libc")] static extern nint memset(ref bool flag, int value, nint size);
    [DllImport("libc")] static extern nint getline(out string line, ref nint size, nint file);
    [DllImport("libc")] static extern nint fmemopen(byte[] bytes, nint size, string mode);

    static void Main()
    {
        var clock = new Clock();
        gettimeofday(clock, 0);
        uname(out Names names);
        Console.WriteLine($"{clock.Seconds > 1_000_000} {names.System} {names.Rest.Length}");
        Console.WriteLine($"{Marshal.SizeOf<Names>()} {Marshal.SizeOf<Flagged>()} {Marshal.SizeOf(typeof(Packed))} {Marshal.SizeOf(clock)} {Marshal.SizeOf<bool>()}");
        try { Marshal.SizeOf(typeof(string)); } catch (ArgumentException e) { Console.WriteLine(e.Message); }

        Packed from = new() { Tag = 7, Inner = { On = true, Letter = 'x', Text = "héllo" }, Name = "longer" }, to = default;
        from.Codes[2] = -5;
        nint memory = Marshal.AllocHGlobal(Marshal.SizeOf<Packed>());
        Marshal.StructureToPtr(from, memory, false);
        GC.Collect();
        to = Marshal.PtrToStructure<Packed>(memory);
        Console.WriteLine($"{Marshal.ReadInt32(memory, 1)} {to.Tag} {to.Inner.On} {to.Inner.Letter} {to.Inner.Text} {to.Codes[2]} {to.Name}");
        from.Inner.Text = null;
        to = default;
        memcpy(ref to, in from, Marshal.SizeOf<Packed>());
        bool flag = false;
        memset(ref flag, 2, 4);
        Console.WriteLine($"{to.Tag} {to.Inner.Letter} {to.Codes[2]} {flag}");

        byte[] bytes = "one\ntwo\n"u8.ToArray();
        GCHandle pinned = GCHandle.Alloc(bytes, GCHandleType.Pinned);
        nint capacity = 0;
        Console.WriteLine($"{getline(out string line, ref capacity, fmemopen(bytes, bytes.Length, "r"))} {line.Trim()} {*(byte*)pinned.AddrOfPinnedObject()}");
        Console.WriteLine(GCHandle.FromIntPtr(GCHandle.ToIntPtr(pinned)).Target == bytes);
        pinned.Free();
    }
}
