using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using System.Numerics;
using System.Text;

namespace Whet;

/// <summary>
/// Writes a zip file from start to end, with each entry's sizes after its data. It counts what it writes.
/// </summary>
internal sealed class ZipWriter(Stream archive) : ForwardStream
{
    const uint SizesSignature = 0x08074B50;
    const ushort Version = 20, MadeOnUnix = 3 << 8;

    readonly List<ZipRecord> records = [];
    Content open;
    long position;

    public override bool CanWrite => true;
    public bool IsBusy => open is not null;

    BinaryWriter Out => field ??= new(this);

    public override void Write(byte[] buffer, int offset, int count)
    {
        archive.Write(buffer, offset, count);
        position += count;
    }

    public Stream Start(ZipRecord record)
    {
        if (open is not null)
            throw new IOException("Entries cannot be created while previously created entries are still open.");
        record.Method = record.Level == CompressionLevel.NoCompression || record.Name.EndsWith('/') ? ZipRecord.Stored
            : ZipRecord.Deflated;
        (record.Flags, record.Checksum, record.Length, record.StoredLength) = (ZipRecord.SizesFollow, 0, 0, 0);
        WriteHeader(record);
        return open = new Content(this, record);
    }

    public void Copy(ZipRecord record, byte[] stored)
    {
        WriteHeader(record);
        Write(stored);
        if ((record.Flags & ZipRecord.SizesFollow) != 0) WriteSizes(record, SizesSignature);
    }

    public void CloseEntry() => open?.Dispose();

    public void End(string comment)
    {
        CloseEntry();
        long start = position;
        foreach (ZipRecord record in records)
        {
            Out.Write(ZipRecord.CentralSignature);
            Out.Write((ushort)(MadeOnUnix | Version));
            WriteCommon(record);
            Out.Write(stackalloc byte[6]);
            Out.Write(record.Attributes);
            Out.Write(Narrow<uint>(record.Offset));
            Out.Write(Encoding.UTF8.GetBytes(record.Name));
        }
        long size = position - start;
        Out.Write((ulong)ZipRecord.EndSignature);
        Out.Write(Narrow<ushort>(records.Count));
        Out.Write(Narrow<ushort>(records.Count));
        Out.Write(Narrow<uint>(size));
        Out.Write(Narrow<uint>(start));
        Out.Write(Narrow<ushort>(Encoding.UTF8.GetByteCount(comment)));
        Out.Write(Encoding.UTF8.GetBytes(comment));
        archive.Flush();
    }

    void WriteHeader(ZipRecord record)
    {
        records.Add(record);
        (record.Offset, record.Flags) = (position, (ushort)(record.Flags | ZipRecord.NameIsUtf8));
        Out.Write(ZipRecord.LocalSignature);
        WriteCommon(record);
        Out.Write(Encoding.UTF8.GetBytes(record.Name));
    }

    void WriteCommon(ZipRecord record)
    {
        Out.Write(Version);
        Out.Write(record.Flags);
        Out.Write(record.Method);
        WriteSizes(record, record.DosTime);
        Out.Write((uint)Narrow<ushort>(Encoding.UTF8.GetByteCount(record.Name)));
    }

    void WriteSizes(ZipRecord record, uint before)
    {
        Out.Write(before);
        Out.Write(record.Checksum);
        Out.Write(Narrow<uint>(record.StoredLength));
        Out.Write(Narrow<uint>(record.Length));
    }

    static T Narrow<T>(long number) where T : INumber<T>, IMinMaxValue<T> =>
        number < long.CreateChecked(T.MaxValue) ? T.CreateChecked(number)
        : throw new NotSupportedException("whet writes no zip file of more than 4 GB or 65,534 entries.");

    sealed class Content(ZipWriter writer, ZipRecord record) : ForwardStream
    {
        readonly long start = writer.position;
        Stream target = record.Method == ZipRecord.Stored ? writer
            : new DeflateStream(writer, record.Level, leaveOpen: true);

        public override bool CanWrite => target is not null;

        public override void Write(byte[] buffer, int offset, int count)
        {
            ObjectDisposedException.ThrowIf(target is null, this);
            Span<byte> bytes = Segment(buffer, offset, count);
            (record.Checksum, record.Length) =
                (DeflateCoder.Crc32(record.Checksum, ref bytes.first, count), record.Length + count);
            target.Write(buffer, offset, count);
        }

        protected override void Dispose(bool disposing)
        {
            if (target is null) return;
            if (target is DeflateStream) target.Dispose();
            // A stream that was given nothing has written nothing, but no data is still one last block.
            if (target is DeflateStream && writer.position == start) writer.Write([3, 0]);
            (record.StoredLength, target, writer.open) = (writer.position - start, null, null);
            writer.WriteSizes(record, SizesSignature);
        }
    }
}
