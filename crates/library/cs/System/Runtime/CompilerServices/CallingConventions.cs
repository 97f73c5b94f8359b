namespace System.Runtime.CompilerServices;

// All of them mean the one C convention of a 64-bit platform.
public class CallConvCdecl;

public class CallConvStdcall;

public class CallConvThiscall;

public class CallConvFastcall;

public class CallConvSuppressGCTransition;
