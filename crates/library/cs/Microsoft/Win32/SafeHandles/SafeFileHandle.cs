using System;
using System.IO;
using Whet;

namespace Microsoft.Win32.SafeHandles;

public sealed class SafeFileHandle : SafeHandleZeroOrMinusOneIsInvalid
{
    readonly OpenFile opened;

    public SafeFileHandle() : this(-1, ownsHandle: true) { }
    public SafeFileHandle(nint preexistingHandle, bool ownsHandle) : base(ownsHandle) => SetHandle(preexistingHandle);
    internal SafeFileHandle(OpenFile opened) : this(opened.Number, ownsHandle: true) => this.opened = opened;

    public override bool IsInvalid => Platform.IsWindows ? base.IsInvalid : handle < 0;

    internal OpenFile Open(FileAccess access)
    {
        ObjectDisposedException.ThrowIf(IsClosed, this);
        return IsInvalid ? throw new ArgumentException("Invalid handle.", nameof(handle))
            : new((int)handle, access, opened?.Name ?? "[Unknown]", this);
    }

    protected override bool ReleaseHandle()
    {
        (opened ?? new((int)handle, FileAccess.Read)).Dispose();
        return true;
    }
}
