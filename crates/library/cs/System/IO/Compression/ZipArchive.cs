using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Text;
using Whet;

namespace System.IO.Compression;

public enum ZipArchiveMode { Read, Create, Update }

/// <summary>In Create mode each entry goes out as it is written. In Update mode all go out at the end.</summary>
public class ZipArchive : IDisposable
{
    readonly List<ZipArchiveEntry> entries = [];
    readonly Dictionary<string, ZipArchiveEntry> named = [];
    readonly bool leaveOpen;
    readonly Stream given;

    internal readonly Stream Source;
    internal readonly ZipWriter Writer;
    bool isDisposed;

    public ZipArchive(Stream stream) : this(stream, ZipArchiveMode.Read) { }

    public ZipArchive(Stream stream, ZipArchiveMode mode, bool leaveOpen = false, Encoding entryNameEncoding = null)
    {
        ArgumentNullException.ThrowIfNull(stream);
        string problem = mode switch
        {
            ZipArchiveMode.Read => stream.CanRead ? null : "Cannot use read mode on a non-readable stream.",
            ZipArchiveMode.Create => stream.CanWrite ? null : "Cannot use create mode on a non-writable stream.",
            ZipArchiveMode.Update => stream is { CanRead: true, CanWrite: true, CanSeek: true } ? null
                : "Update mode requires a stream with read, write, and seek capabilities.",
            _ => throw new ArgumentOutOfRangeException(nameof(mode)),
        };
        if (problem is not null) throw new ArgumentException(problem);
        (given, Source, Mode, this.leaveOpen) = (stream, stream, mode, leaveOpen);
        if (mode != ZipArchiveMode.Read) Writer = new(stream);
        if (mode == ZipArchiveMode.Create || mode == ZipArchiveMode.Update && stream.Length == 0) return;
        if (!stream.CanSeek) stream.CopyTo(Source = new MemoryStream());
        List<ZipRecord> records =
            ZipRecord.ReadDirectory(Source, entryNameEncoding ?? Encoding.UTF8, out string comment);
        foreach (ZipRecord record in records) Keep(new(this, record, isNew: false));
        Comment = comment;
    }

    public ZipArchiveMode Mode { get; }
    public string Comment { get => field ?? ""; set; }
    public ReadOnlyCollection<ZipArchiveEntry> Entries => Listed(entries.AsReadOnly());

    public ZipArchiveEntry GetEntry(string entryName) =>
        Listed(named).GetValueOrDefault(entryName ?? throw new ArgumentNullException(nameof(entryName)));

    public ZipArchiveEntry CreateEntry(string entryName, CompressionLevel compressionLevel = CompressionLevel.Optimal)
    {
        ArgumentException.ThrowIfNullOrEmpty(entryName);
        if (Mode == ZipArchiveMode.Read)
            throw new NotSupportedException("Cannot create entries on an archive opened in read mode.");
        ThrowIfDisposed();
        return Keep(new(this, new() { Name = entryName, Level = compressionLevel, Time = DateTime.Now }, isNew: true));
    }

    public void Dispose()
    {
        if (isDisposed) return;
        using Stream closed = leaveOpen ? null : given;
        if (Mode == ZipArchiveMode.Update)
        {
            entries.ForEach(entry => entry.Preload());
            given.SetLength(given.Position = 0);
        }
        if (Writer is not null) entries.ForEach(entry => entry.Finish());
        Writer?.End(Comment);
        isDisposed = true;
    }

    internal void ThrowIfDisposed() => ObjectDisposedException.ThrowIf(isDisposed, this);

    internal void Remove(ZipArchiveEntry entry)
    {
        entries.Remove(entry);
        named.Remove(entry.FullName);
    }

    ZipArchiveEntry Keep(ZipArchiveEntry entry)
    {
        entries.Add(entry);
        named.TryAdd(entry.FullName, entry);
        return entry;
    }

    T Listed<T>(T listing)
    {
        if (Mode == ZipArchiveMode.Create) throw new NotSupportedException("Cannot access entries in Create mode.");
        ThrowIfDisposed();
        return listing;
    }
}

public class ZipArchiveEntry
{
    readonly ZipRecord record;

    /// <summary>In Update mode: the content once it has been opened, or else at the end its stored form.</summary>
    MemoryStream content;
    byte[] stored;
    Stream writing;

    internal ZipArchiveEntry(ZipArchive archive, ZipRecord record, bool isNew)
    {
        (Archive, this.record) = (archive, record);
        if (isNew) content = new();
    }

    public ZipArchive Archive { get; private set; }
    public string FullName => record.Name;
    public string Name => FullName[(FullName.LastIndexOfAny(['/', '\\']) + 1)..];
    public long Length => record.Length;
    public long CompressedLength => record.StoredLength;
    public uint Crc32 => record.Checksum;
    public bool IsEncrypted => record.IsEncrypted;
    public int ExternalAttributes { get => record.Attributes; set => record.Attributes = value; }

    public DateTimeOffset LastWriteTime
    {
        get => record.Time;
        set => record.Time = value.Year is >= 1980 and <= 2107 ? value.DateTime
            : throw new ArgumentOutOfRangeException(nameof(value),
                "The DateTimeOffset specified cannot be converted into a Zip file timestamp.");
    }

    public Stream Open()
    {
        (Archive ?? throw new InvalidOperationException("Cannot modify deleted entry.")).ThrowIfDisposed();
        if (Archive.Mode == ZipArchiveMode.Read) return record.Open(Archive.Source);
        if (Archive.Mode == ZipArchiveMode.Create)
        {
            // An entry that is refused is also left out.
            if (writing is null && Archive.Writer.IsBusy) Archive.Remove(this);
            return writing = writing is null ? Archive.Writer.Start(record)
                : throw new IOException(
                    "Entries in create mode may only be written to once, and only one entry may be held open at a "
                        + "time.");
        }
        var copy = new MemoryStream();
        (content is null ? record.Open(Archive.Source) : new MemoryStream(content.ToArray())).CopyTo(copy);
        copy.Position = 0;
        return content = copy;
    }

    public void Delete()
    {
        if (Archive is { Mode: not ZipArchiveMode.Update })
            throw new NotSupportedException("Delete can only be used when the archive is in Update mode.");
        Archive?.Remove(this);
        Archive = null;
    }

    public override string ToString() => FullName;

    internal void Preload()
    {
        if (content is null) record.OpenStored(Archive.Source).ReadExactly(stored = new byte[record.StoredLength]);
    }

    internal void Finish()
    {
        Archive.Writer.CloseEntry();
        if (stored is not null) Archive.Writer.Copy(record, stored);
        else if (writing is null) Archive.Writer.Start(record).Write(content.ToArray());
    }
}
