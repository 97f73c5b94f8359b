using Whet;

namespace System.ComponentModel;

public class Win32Exception(int error, string message) : SystemException(message)
{
    public Win32Exception(int error) : this(error, NativeCalls.Describe(error)) { }

    public int NativeErrorCode => error;
}
