using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using System.Text;

namespace Whet;

/// <summary>What the directory of a zip file says of one entry. The format is that of PKWARE's APPNOTE.</summary>
internal sealed class ZipRecord
{
    public const uint LocalSignature = 0x04034B50, CentralSignature = 0x02014B50, EndSignature = 0x06054B50;
    public const ushort Stored = 0, Deflated = 8, Encrypted = 1, SizesFollow = 8, NameIsUtf8 = 0x800;
    const uint WideLocatorSignature = 0x07064B50;
    const int EndSize = 22, WideLocatorSize = 20;

    public string Name;
    public DateTime Time;
    public CompressionLevel Level;
    public ushort Method, Flags;
    public uint Checksum;
    public long Length, StoredLength, Offset;

    /// <summary>At first, a plain file that its owner may write and all may read.</summary>
    public int Attributes = 0x81A4 << 16;

    public bool IsEncrypted => (Flags & Encrypted) != 0;

    public uint DosTime
    {
        get => (uint)(Time.Year - 1980 << 25 | Time.Month << 21 | Time.Day << 16
            | Time.Hour << 11 | Time.Minute << 5 | Time.Second / 2);
        set
        {
            int Bits(int low, int count) => (int)(value >> low) & (1 << count) - 1;
            try { Time = new(1980 + Bits(25, 7), Bits(21, 4), Bits(16, 5), Bits(11, 5), Bits(5, 6), 2 * Bits(0, 5)); }
            catch (ArgumentOutOfRangeException) { Time = new(1980, 1, 1); }
        }
    }

    public static List<ZipRecord> ReadDirectory(Stream archive, Encoding names, out string comment)
    {
        var reader = new BinaryReader(archive);
        try
        {
            long count = SeekDirectory(reader, out comment);
            List<ZipRecord> records = [];
            while (records.Count < count) records.Add(Read(reader, names));
            return records;
        }
        catch (EndOfStreamException) { throw Corrupt(); }
    }

    public Stream OpenStored(Stream archive)
    {
        const int NameLengthOffset = 26;
        var reader = new BinaryReader(archive);
        InvalidDataException Damaged() => new("A local file header is corrupt.");
        archive.Position = Offset >= 0 && Offset < archive.Length - NameLengthOffset - 4 ? Offset : throw Damaged();
        if (reader.ReadUInt32() != LocalSignature) throw Damaged();
        archive.Position = Offset + NameLengthOffset;
        long start = reader.ReadUInt16() + reader.ReadUInt16() + archive.Position;
        return (ulong)StoredLength <= (ulong)Math.Max(archive.Length - start, 0)
            ? new Excerpt(archive, start, StoredLength) : throw Damaged();
    }

    /// <summary>It gives no more than the directory promises, whatever the data would expand to.</summary>
    public Stream Open(Stream archive) => IsEncrypted || Method is not (Stored or Deflated)
        ? throw new InvalidDataException("The archive entry was compressed using an unsupported compression method.")
        : Method == Stored ? OpenStored(archive)
            : new Excerpt(new DeflateStream(OpenStored(archive), CompressionMode.Decompress), null, Length);

    /// <summary>Gives the count of entries.</summary>
    static long SeekDirectory(BinaryReader reader, out string comment)
    {
        Stream archive = reader.BaseStream;
        if (archive.Length < EndSize) throw Corrupt();
        long tail = archive.Position = Math.Max(archive.Length - EndSize - ushort.MaxValue, 0);
        int found = reader.ReadBytes((int)(archive.Length - tail)).AsSpan(..^(EndSize - 4))
            .LastIndexOf(BitConverter.GetBytes(EndSignature));
        long end = found >= 0 ? tail + found
            : throw new InvalidDataException("End of Central Directory record could not be found.");
        archive.Position = end + 10;
        (long count, _, long start) = (reader.ReadUInt16(), reader.ReadUInt32(), reader.ReadUInt32());
        comment = Encoding.UTF8.GetString(reader.ReadBytes(reader.ReadUInt16()));
        archive.Position = Math.Max(end - WideLocatorSize, 0);
        if (reader.ReadUInt32() == WideLocatorSignature)
        {
            reader.ReadUInt32();
            Seek(archive, reader.ReadInt64() + 32);
            (count, _, start) = (reader.ReadInt64(), reader.ReadInt64(), reader.ReadInt64());
        }
        Seek(archive, start);
        return count;
    }

    static ZipRecord Read(BinaryReader reader, Encoding names)
    {
        if (reader.ReadUInt32() != CentralSignature) throw Corrupt();
        reader.ReadUInt32();
        var record = new ZipRecord { Flags = reader.ReadUInt16(), Method = reader.ReadUInt16(),
            DosTime = reader.ReadUInt32() };
        (record.Checksum, record.StoredLength, record.Length) =
            (reader.ReadUInt32(), reader.ReadUInt32(), reader.ReadUInt32());
        (int name, int extra, int comment, _) =
            (reader.ReadUInt16(), reader.ReadUInt16(), reader.ReadUInt16(), reader.ReadUInt32());
        (record.Attributes, record.Offset) = (reader.ReadInt32(), reader.ReadUInt32());
        record.Name = ((record.Flags & NameIsUtf8) != 0 ? Encoding.UTF8 : names).GetString(reader.ReadBytes(name));
        record.Widen(new(new MemoryStream(reader.ReadBytes(extra))));
        reader.ReadBytes(comment);
        return record;
    }

    /// <summary>The numbers that do not fit in 32 bits are in the extra field numbered 1.</summary>
    void Widen(BinaryReader extra)
    {
        while (extra.BaseStream.Position + 4 <= extra.BaseStream.Length)
        {
            (int kind, int size) = (extra.ReadUInt16(), extra.ReadUInt16());
            long Wide(long narrow) => narrow == uint.MaxValue ? extra.ReadInt64() : narrow;
            if (kind == 1)
            {
                (Length, StoredLength, Offset) = (Wide(Length), Wide(StoredLength), Wide(Offset));
                return;
            }
            extra.ReadBytes(size);
        }
    }

    static void Seek(Stream archive, long position) =>
        archive.Position = (ulong)position <= (ulong)archive.Length ? position : throw Corrupt();
    static InvalidDataException Corrupt() => new("Central Directory corrupt.");

    /// <summary>So many bytes of a stream: from a start, since others move it too, or else from where it is.</summary>
    sealed class Excerpt(Stream whole, long? start, long length) : ForwardStream
    {
        long done;

        public override bool CanRead => true;
        public override long Length => length;

        public override int Read(byte[] buffer, int offset, int count)
        {
            if (start is { } first) whole.Position = first + done;
            int read = whole.Read(buffer, offset,
                (int)Math.Clamp(length - done, 0, Segment(buffer, offset, count).Length));
            done += read;
            return read;
        }
    }
}

/// <summary>A stream that cannot seek, and reads or writes only if it says so.</summary>
internal abstract class ForwardStream : Stream
{
    public override bool CanRead => false;
    public override bool CanWrite => false;
    public override bool CanSeek => false;
    public override long Length => throw CannotSeek();
    public override long Position { get => throw CannotSeek(); set => throw CannotSeek(); }

    public override int Read(byte[] buffer, int offset, int count) => throw CannotRead();
    public override void Write(byte[] buffer, int offset, int count) => throw CannotWrite();
    public override long Seek(long offset, SeekOrigin origin) => throw CannotSeek();
    public override void SetLength(long value) => throw CannotSeek();
    public override void Flush() { }
}
