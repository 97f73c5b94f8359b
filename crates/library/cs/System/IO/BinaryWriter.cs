using System.Text;
using Whet;

namespace System.IO;

public class BinaryWriter : IDisposable
{
    readonly Encoding encoding;
    readonly bool leaveOpen;

    protected Stream OutStream;

    public BinaryWriter(Stream output) : this(output, Encoding.UTF8) { }
    public BinaryWriter(Stream output, Encoding encoding) : this(output, encoding, false) { }

    public BinaryWriter(Stream output, Encoding encoding, bool leaveOpen)
    {
        ArgumentNullException.ThrowIfNull(output);
        ArgumentNullException.ThrowIfNull(encoding);
        if (!output.CanWrite) Throw.Argument("Stream was not writable.");
        (OutStream, this.encoding, this.leaveOpen) = (output, encoding, leaveOpen);
    }

    public virtual Stream BaseStream
    {
        get
        {
            Flush();
            return OutStream;
        }
    }

    public virtual void Flush() => OutStream.Flush();
    public virtual long Seek(int offset, SeekOrigin origin) => OutStream.Seek(offset, origin);

    public virtual void Write(bool value) => OutStream.WriteByte((byte)(value ? 1 : 0));
    public virtual void Write(byte value) => OutStream.WriteByte(value);
    public virtual void Write(sbyte value) => OutStream.WriteByte((byte)value);
    public virtual void Write(short value) => WriteScalar(value);
    public virtual void Write(ushort value) => WriteScalar(value);
    public virtual void Write(int value) => WriteScalar(value);
    public virtual void Write(uint value) => WriteScalar(value);
    public virtual void Write(long value) => WriteScalar(value);
    public virtual void Write(ulong value) => WriteScalar(value);
    public virtual void Write(Half value) => WriteScalar(value);
    public virtual void Write(float value) => WriteScalar(value);
    public virtual void Write(double value) => WriteScalar(value);
    public virtual void Write(decimal value) => Array.ForEach(decimal.GetBits(value), WriteScalar);
    public virtual void Write(byte[] buffer) => OutStream.Write(buffer, 0, buffer?.Length ?? 0);
    public virtual void Write(byte[] buffer, int index, int count) => OutStream.Write(buffer, index, count);
    public virtual void Write(ReadOnlySpan<byte> buffer) => OutStream.Write(buffer);
    public virtual void Write(char ch) => Write(!char.IsSurrogate(ch) ? new[] { ch } : throw new ArgumentException(
        "Unicode surrogate characters must be written out as pairs together in the same call, not individually. "
            + "Consider passing in a character array instead."));
    public virtual void Write(char[] chars) => OutStream.Write(encoding.GetBytes(chars));
    public virtual void Write(char[] chars, int index, int count) =>
        OutStream.Write(encoding.GetBytes(chars, index, count));
    public virtual void Write(ReadOnlySpan<char> chars) => Write(chars.ToArray());
    public void Write7BitEncodedInt(int value) => Write7BitEncodedInt64((uint)value);

    public virtual void Write(string value)
    {
        byte[] bytes = encoding.GetBytes(value ?? throw new ArgumentNullException(nameof(value)));
        Write7BitEncodedInt(bytes.Length);
        OutStream.Write(bytes);
    }

    public void Write7BitEncodedInt64(long value)
    {
        for (; (ulong)value >= 0x80; value >>>= 7) Write((byte)(value | 0x80));
        Write((byte)value);
    }

    public virtual void Close() => Dispose(true);
    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        if (leaveOpen) OutStream.Flush();
        else OutStream.Close();
    }

    unsafe void WriteScalar<T>(T value) =>
        OutStream.Write(new ReadOnlySpan<byte>(Intrinsics.AddressOf(in value), Intrinsics.SizeOf<T>()));
}
