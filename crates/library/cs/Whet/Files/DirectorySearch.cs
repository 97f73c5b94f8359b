using System;
using System.Collections.Generic;
using System.IO;

namespace Whet;

/// <summary>Finds the entries under a folder whose names fit a pattern.</summary>
internal static class DirectorySearch
{
    /// <summary>Goes breadth first. What <paramref name="pick"/> turns to null is left out.</summary>
    public static IEnumerable<T> Run<T>(string path, string searchPattern, EnumerationOptions options,
        Func<string, bool, T> pick) where T : class
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        ArgumentNullException.ThrowIfNull(searchPattern);
        if (Path.IsPathRooted(searchPattern))
            Throw.Argument("Second path fragment must not be a drive or UNC name.", "expression");
        string top = Path.Join(path, Path.GetDirectoryName(searchPattern)), pattern = Path.GetFileName(searchPattern);
        if (!Directory.Exists(top)) throw FileSystem.Failure(Errno.Missing, Path.GetFullPath(top), isDirectory: true);
        return Walk();

        IEnumerable<T> Walk()
        {
            for (Queue<(string Folder, int Depth)> pending = new([(top, 0)]); pending.TryDequeue(out var next);)
            {
                foreach (var (name, isDirectory) in Entries(next.Folder, options.IgnoreInaccessible))
                {
                    string found = Path.Join(next.Folder, name);
                    if (options.AttributesToSkip != 0
                        && (new FileInfo(found).Attributes & options.AttributesToSkip) != 0)
                        continue;
                    if (isDirectory && options.RecurseSubdirectories && next.Depth < options.MaxRecursionDepth)
                        pending.Enqueue((found, next.Depth + 1));
                    if (Matches(name, pattern, options) && pick(found, isDirectory) is T picked) yield return picked;
                }
            }
        }
    }

    static List<(string Name, bool IsDirectory)> Entries(string folder, bool ignoresDenial)
    {
        try { return FileSystem.List(Path.GetFullPath(folder)); }
        catch (UnauthorizedAccessException) when (ignoresDenial) { return []; }
    }

    static bool Matches(string name, string pattern, EnumerationOptions options)
    {
        bool isDos = options.MatchType == MatchType.Win32;
        if (pattern is "" or "*" || isDos && pattern is "." or "*.*") return true;
        // As on DOS, a dot at the end of a pattern asks for names without an extension.
        if (isDos && pattern is [.., '*', '.']) return !name.Contains('.') && Matches(name, pattern[..^1], options);
        bool ignoresCase = options.MatchCasing == MatchCasing.PlatformDefault ? Platform.IsWindows
            : options.MatchCasing == MatchCasing.CaseInsensitive;
        return ignoresCase ? HasShape(name.ToUpperInvariant(), pattern.ToUpperInvariant(), isDos)
            : HasShape(name, pattern, isDos);
    }

    /// <summary>
    /// Only the last star is ever worth stretching. As on DOS, a question mark matches nothing before a dot.
    /// </summary>
    static bool HasShape(string name, string pattern, bool isDos)
    {
        int at = 0, next = 0, star = -1, starAt = 0;
        while (at < name.Length)
        {
            if (next < pattern.Length && pattern[next] == '*') (star, starAt) = (++next, at);
            else if (isDos && next < pattern.Length && pattern[next] == '?' && name[at] == '.') next++;
            else if (next < pattern.Length && (pattern[next] == '?' || pattern[next] == name[at]))
                (at, next) = (at + 1, next + 1);
            else if (star >= 0) (at, next) = (++starAt, star);
            else return false;
        }
        if (!isDos) return pattern.AsSpan(next).TrimStart('*').IsEmpty;
        // As on DOS, wildcards at the end may match nothing, and so may the dot before them.
        var rest = pattern.AsSpan(next).TrimStart("*?");
        return rest.IsEmpty || rest is ['.', _, ..] && rest[1..].TrimStart("*?").IsEmpty;
    }
}
