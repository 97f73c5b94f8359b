namespace System.IO;

public enum MatchCasing { PlatformDefault, CaseSensitive, CaseInsensitive }

public enum MatchType { Simple, Win32 }

public class EnumerationOptions
{
    public bool RecurseSubdirectories { get; set; }
    public int MaxRecursionDepth { get; set; } = int.MaxValue;
    public bool IgnoreInaccessible { get; set; } = true;
    public FileAttributes AttributesToSkip { get; set; } = FileAttributes.Hidden | FileAttributes.System;
    public MatchType MatchType { get; set; }
    public MatchCasing MatchCasing { get; set; }
    public int BufferSize { get; set; }

    /// <summary>What the overloads that take a SearchOption do.</summary>
    internal static EnumerationOptions Of(SearchOption searchOption) => (uint)searchOption > 1
        ? throw new ArgumentOutOfRangeException(nameof(searchOption), "Enum value was out of legal range.")
        : new() { RecurseSubdirectories = searchOption == SearchOption.AllDirectories, IgnoreInaccessible = false,
            AttributesToSkip = 0, MatchType = MatchType.Win32 };
}
