namespace System.IO;

public enum FileMode { CreateNew = 1, Create, Open, OpenOrCreate, Truncate, Append }

[Flags]
public enum FileAccess { Read = 1, Write, ReadWrite }

[Flags]
public enum FileShare { None, Read, Write, ReadWrite, Delete, Inheritable = 16 }

[Flags]
public enum FileOptions
{
    WriteThrough = int.MinValue, None = 0, DeleteOnClose = 1 << 26, SequentialScan = 1 << 27, RandomAccess = 1 << 28,
    Asynchronous = 1 << 30
}

[Flags]
public enum FileAttributes
{
    None = 0, ReadOnly = 1, Hidden = 2, System = 4, Directory = 16, Archive = 32, Device = 64, Normal = 128,
    Temporary = 256, SparseFile = 512, ReparsePoint = 1024, Compressed = 2048, Offline = 4096, NotContentIndexed = 8192,
    Encrypted = 16384, IntegrityStream = 32768, NoScrubData = 131072,
}

[Flags]
public enum UnixFileMode
{
    None = 0, OtherExecute = 1, OtherWrite = 2, OtherRead = 4, GroupExecute = 8, GroupWrite = 16, GroupRead = 32,
    UserExecute = 64, UserWrite = 128, UserRead = 256, StickyBit = 512, SetGroup = 1024, SetUser = 2048,
}

public enum SearchOption { TopDirectoryOnly, AllDirectories }
