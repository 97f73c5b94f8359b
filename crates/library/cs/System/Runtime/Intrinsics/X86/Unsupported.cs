namespace System.Runtime.Intrinsics.X86;

// The classes that a program can ask for, and that say they are not supported.

public abstract partial class Avx512F : Avx2
{
    public static new bool IsSupported => false;
    public new abstract class X64 { public static bool IsSupported => false; }
    public abstract class VL { public static bool IsSupported => false; }
}

public abstract class Avx512BW : Avx512F { public new abstract class VL : Avx512F.VL; }
public abstract class Avx512CD : Avx512F { public new abstract class VL : Avx512F.VL; }
public abstract class Avx512DQ : Avx512F { public new abstract class VL : Avx512F.VL; }
public abstract class Avx512Vbmi : Avx512BW { public new abstract class VL : Avx512BW.VL; }
public abstract class Avx512Vbmi2 : Avx512Vbmi { public new abstract class VL : Avx512Vbmi.VL; }

public abstract class Avx10v1 : Avx2
{
    public static new bool IsSupported => false;
    public new abstract class X64 { public static bool IsSupported => false; }
    public abstract class V512 { public static bool IsSupported => false; }
}

public abstract class AvxVnni : Avx2
{
    public static new bool IsSupported => false;
    public new abstract class X64 { public static bool IsSupported => false; }
}

public abstract class Aes : Sse2
{
    public static new bool IsSupported => false;
    public new abstract class X64 { public static bool IsSupported => false; }
}

public abstract class Pclmulqdq : Sse2
{
    public static new bool IsSupported => false;
    public new abstract class X64 { public static bool IsSupported => false; }
    public abstract class V256 { public static bool IsSupported => false; }
    public abstract class V512 { public static bool IsSupported => false; }
}

public abstract class Gfni : Sse41
{
    public static new bool IsSupported => false;
    public new abstract class X64 { public static bool IsSupported => false; }
    public abstract class V256 { public static bool IsSupported => false; }
    public abstract class V512 { public static bool IsSupported => false; }
}

public abstract class Avx10v2 : Avx10v1;
