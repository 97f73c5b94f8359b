using System.Text;

namespace System.IO.Compression;

public static class ZipFile
{
    public static ZipArchive OpenRead(string archiveFileName) => Open(archiveFileName, ZipArchiveMode.Read);

    public static ZipArchive Open(string archiveFileName, ZipArchiveMode mode, Encoding entryNameEncoding = null)
    {
        FileStream file = mode == ZipArchiveMode.Read ? File.OpenRead(archiveFileName)
            : File.Open(archiveFileName, mode == ZipArchiveMode.Create ? FileMode.CreateNew : FileMode.OpenOrCreate);
        try { return new(file, mode, leaveOpen: false, entryNameEncoding); }
        catch
        {
            file.Dispose();
            throw;
        }
    }

    public static void CreateFromDirectory(string sourceDirectoryName, string destinationArchiveFileName,
        CompressionLevel compressionLevel = default, bool includeBaseDirectory = false)
    {
        using FileStream file = File.Open(destinationArchiveFileName, FileMode.CreateNew);
        CreateFromDirectory(sourceDirectoryName, file, compressionLevel, includeBaseDirectory);
    }

    public static void CreateFromDirectory(string sourceDirectoryName, Stream destination,
        CompressionLevel compressionLevel = default, bool includeBaseDirectory = false)
    {
        using var archive = new ZipArchive(destination, ZipArchiveMode.Create, leaveOpen: true);
        var top = new DirectoryInfo(sourceDirectoryName);
        foreach (FileSystemInfo found in top.EnumerateFileSystemInfos("*", SearchOption.AllDirectories))
        {
            string name = Path.GetRelativePath((includeBaseDirectory ? top.Parent ?? top : top).FullName,
                found.FullName).Replace(Path.DirectorySeparatorChar, '/');
            if (found is FileInfo) archive.CreateEntryFromFile(found.FullName, name, compressionLevel);
            else if (Directory.GetFileSystemEntries(found.FullName) is []) archive.CreateEntry(name + "/");
        }
    }

    public static void ExtractToDirectory(string sourceArchiveFileName, string destinationDirectoryName,
        bool overwriteFiles = false)
    {
        using ZipArchive archive = OpenRead(sourceArchiveFileName);
        archive.ExtractToDirectory(destinationDirectoryName, overwriteFiles);
    }

    public static void ExtractToDirectory(Stream source, string destinationDirectoryName,
        bool overwriteFiles = false) =>
        new ZipArchive(source, ZipArchiveMode.Read, leaveOpen: true)
            .ExtractToDirectory(destinationDirectoryName, overwriteFiles);
}

public static class ZipFileExtensions
{
    const int RegularFile = 0x8000, Permissions = 0x1FF;

    public static ZipArchiveEntry CreateEntryFromFile(this ZipArchive destination, string sourceFileName,
        string entryName, CompressionLevel compressionLevel = default)
    {
        using FileStream file = File.OpenRead(sourceFileName);
        ZipArchiveEntry entry = destination.CreateEntry(entryName, compressionLevel);
        entry.LastWriteTime = File.GetLastWriteTime(sourceFileName) is { Year: >= 1980 and <= 2107 } time ? time
            : new(1980, 1, 1);
        if (!OperatingSystem.IsWindows())
            entry.ExternalAttributes = (RegularFile | (int)File.GetUnixFileMode(sourceFileName)) << 16;
        using (Stream content = entry.Open()) file.CopyTo(content);
        return entry;
    }

    public static void ExtractToFile(this ZipArchiveEntry source, string destinationFileName, bool overwrite = false)
    {
        using (Stream content = source.Open(),
            file = File.Open(destinationFileName, overwrite ? FileMode.Create : FileMode.CreateNew))
            content.CopyTo(file);
        File.SetLastWriteTime(destinationFileName, source.LastWriteTime.DateTime);
        // The entry may make the file executable, but gives nobody access that the user's mask denies.
        if (OperatingSystem.IsWindows() || (source.ExternalAttributes >> 16 & Permissions) is not (> 0 and int wanted))
            return;
        int usual = (int)File.GetUnixFileMode(destinationFileName);
        File.SetUnixFileMode(destinationFileName, (UnixFileMode)(wanted & (usual | usual >> 2 & 0b001_001_001)));
    }

    public static void ExtractToDirectory(this ZipArchive source, string destinationDirectoryName,
        bool overwriteFiles = false)
    {
        string top = Path.TrimEndingDirectorySeparator(Directory.CreateDirectory(destinationDirectoryName).FullName)
            + Path.DirectorySeparatorChar;
        foreach (ZipArchiveEntry entry in source.Entries)
        {
            string path = Path.GetFullPath(Path.Combine(top, entry.FullName.Replace('\0', '_')));
            if (!path.StartsWith(top, StringComparison.Ordinal))
                throw new IOException(
                    "Extracting Zip entry would have resulted in a file outside the specified destination directory.");
            Directory.CreateDirectory(Path.GetDirectoryName(path));
            if (Path.GetFileName(path) != "") entry.ExtractToFile(path, overwriteFiles);
        }
    }
}
