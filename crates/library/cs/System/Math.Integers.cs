// Generated from templates/IntegerMath.cs.in by tests/templates.rs.
namespace System;

public static partial class Math
{
    public static sbyte Abs(sbyte value) =>
        value >= 0 ? value : value != sbyte.MinValue ? (sbyte)(-value) : (sbyte)RejectNegation();
    public static int Sign(sbyte value) => value < 0 ? -1 : value > 0 ? 1 : 0;
    public static sbyte Max(sbyte val1, sbyte val2) => val1 >= val2 ? val1 : val2;
    public static sbyte Min(sbyte val1, sbyte val2) => val1 <= val2 ? val1 : val2;
    public static sbyte Clamp(sbyte value, sbyte min, sbyte max) =>
        min > max ? RejectRange(min, max) : value < min ? min : value > max ? max : value;
    public static (sbyte Quotient, sbyte Remainder) DivRem(sbyte left, sbyte right) =>
        ((sbyte)(left / right), (sbyte)(left % right));

    public static byte Max(byte val1, byte val2) => val1 >= val2 ? val1 : val2;
    public static byte Min(byte val1, byte val2) => val1 <= val2 ? val1 : val2;
    public static byte Clamp(byte value, byte min, byte max) =>
        min > max ? RejectRange(min, max) : value < min ? min : value > max ? max : value;
    public static (byte Quotient, byte Remainder) DivRem(byte left, byte right) =>
        ((byte)(left / right), (byte)(left % right));

    public static short Abs(short value) =>
        value >= 0 ? value : value != short.MinValue ? (short)(-value) : (short)RejectNegation();
    public static int Sign(short value) => value < 0 ? -1 : value > 0 ? 1 : 0;
    public static short Max(short val1, short val2) => val1 >= val2 ? val1 : val2;
    public static short Min(short val1, short val2) => val1 <= val2 ? val1 : val2;
    public static short Clamp(short value, short min, short max) =>
        min > max ? RejectRange(min, max) : value < min ? min : value > max ? max : value;
    public static (short Quotient, short Remainder) DivRem(short left, short right) =>
        ((short)(left / right), (short)(left % right));

    public static ushort Max(ushort val1, ushort val2) => val1 >= val2 ? val1 : val2;
    public static ushort Min(ushort val1, ushort val2) => val1 <= val2 ? val1 : val2;
    public static ushort Clamp(ushort value, ushort min, ushort max) =>
        min > max ? RejectRange(min, max) : value < min ? min : value > max ? max : value;
    public static (ushort Quotient, ushort Remainder) DivRem(ushort left, ushort right) =>
        ((ushort)(left / right), (ushort)(left % right));

    public static int Abs(int value) =>
        value >= 0 ? value : value != int.MinValue ? (int)(-value) : (int)RejectNegation();
    public static int Sign(int value) => value < 0 ? -1 : value > 0 ? 1 : 0;
    public static int Max(int val1, int val2) => val1 >= val2 ? val1 : val2;
    public static int Min(int val1, int val2) => val1 <= val2 ? val1 : val2;
    public static int Clamp(int value, int min, int max) =>
        min > max ? RejectRange(min, max) : value < min ? min : value > max ? max : value;
    public static (int Quotient, int Remainder) DivRem(int left, int right) =>
        ((int)(left / right), (int)(left % right));

    public static uint Max(uint val1, uint val2) => val1 >= val2 ? val1 : val2;
    public static uint Min(uint val1, uint val2) => val1 <= val2 ? val1 : val2;
    public static uint Clamp(uint value, uint min, uint max) =>
        min > max ? RejectRange(min, max) : value < min ? min : value > max ? max : value;
    public static (uint Quotient, uint Remainder) DivRem(uint left, uint right) =>
        ((uint)(left / right), (uint)(left % right));

    public static long Abs(long value) =>
        value >= 0 ? value : value != long.MinValue ? (long)(-value) : (long)RejectNegation();
    public static int Sign(long value) => value < 0 ? -1 : value > 0 ? 1 : 0;
    public static long Max(long val1, long val2) => val1 >= val2 ? val1 : val2;
    public static long Min(long val1, long val2) => val1 <= val2 ? val1 : val2;
    public static long Clamp(long value, long min, long max) =>
        min > max ? RejectRange(min, max) : value < min ? min : value > max ? max : value;
    public static (long Quotient, long Remainder) DivRem(long left, long right) =>
        ((long)(left / right), (long)(left % right));

    public static ulong Max(ulong val1, ulong val2) => val1 >= val2 ? val1 : val2;
    public static ulong Min(ulong val1, ulong val2) => val1 <= val2 ? val1 : val2;
    public static ulong Clamp(ulong value, ulong min, ulong max) =>
        min > max ? RejectRange(min, max) : value < min ? min : value > max ? max : value;
    public static (ulong Quotient, ulong Remainder) DivRem(ulong left, ulong right) =>
        ((ulong)(left / right), (ulong)(left % right));

    public static nint Abs(nint value) =>
        value >= 0 ? value : value != nint.MinValue ? (nint)(-value) : (nint)RejectNegation();
    public static int Sign(nint value) => value < 0 ? -1 : value > 0 ? 1 : 0;
    public static nint Max(nint val1, nint val2) => val1 >= val2 ? val1 : val2;
    public static nint Min(nint val1, nint val2) => val1 <= val2 ? val1 : val2;
    public static nint Clamp(nint value, nint min, nint max) =>
        min > max ? RejectRange(min, max) : value < min ? min : value > max ? max : value;
    public static (nint Quotient, nint Remainder) DivRem(nint left, nint right) =>
        ((nint)(left / right), (nint)(left % right));

    public static nuint Max(nuint val1, nuint val2) => val1 >= val2 ? val1 : val2;
    public static nuint Min(nuint val1, nuint val2) => val1 <= val2 ? val1 : val2;
    public static nuint Clamp(nuint value, nuint min, nuint max) =>
        min > max ? RejectRange(min, max) : value < min ? min : value > max ? max : value;
    public static (nuint Quotient, nuint Remainder) DivRem(nuint left, nuint right) =>
        ((nuint)(left / right), (nuint)(left % right));
}
