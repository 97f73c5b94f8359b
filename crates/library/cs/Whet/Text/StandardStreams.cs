namespace Whet;

/// <summary>The process's standard streams. Every write goes straight out.</summary>
internal static class StandardStreams
{
    public const int Input = 0, Output = 1, Error = 2;

    /// <summary>For last words: a failure is not reported.</summary>
    public static void WriteError(string text) => WriteText(Error, ref text.FirstChar, text.Length, 0);

    public static void Write(int stream, string text, bool endLine)
    {
        text ??= "";
        Write(stream, ref text.FirstChar, text.Length, endLine ? 1 : 0);
    }

    public static void Write(int stream, ref char text, int length, int endLine) =>
        Check(WriteText(stream, ref text, length, endLine));
    public static void Write(int stream, ref byte bytes, int length) => Check(WriteBytes(stream, ref bytes, length));

    static void Check(int error)
    {
        if (error != 0) Fail(-error);
    }

    static void Fail(int code) => throw new System.IO.IOException(NativeCalls.Describe(code), code);

    [RuntimeImport("whet_write_text")]
    static extern int WriteText(int stream, ref char text, int length, int endLine);

    [RuntimeImport("whet_write_bytes")]
    static extern int WriteBytes(int stream, ref byte bytes, int length);

    [RuntimeImport("whet_read_bytes")]
    public static extern int ReadBytes(int stream, ref byte bytes, int length);

    [RuntimeImport("whet_is_terminal")]
    public static extern int IsTerminal(int stream);
}
