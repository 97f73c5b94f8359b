namespace Whet;

/// <summary>Where Console's text goes once SetOut has named a writer.</summary>
internal interface IRedirectedOutput
{
    void Write(char value);
    void Write(string value);
    void WriteLine();
    void WriteLine(string value);
}

/// <summary>The process's standard streams. Every write goes straight out.</summary>
internal static class StandardStreams
{
    public const int Input = 0, Output = 1, Error = 2;

    public static void WriteError(string text) => Write(Error, text, false);

    public static void Write(int stream, string text, bool endLine)
    {
        text ??= "";
        Write(stream, ref text.FirstChar, text.Length, endLine ? 1 : 0);
    }

    [RuntimeImport("whet_write_text")]
    public static extern void Write(int stream, ref char text, int length, int endLine);

    [RuntimeImport("whet_write_bytes")]
    public static extern void WriteBytes(int stream, ref byte bytes, int length);

    [RuntimeImport("whet_read_bytes")]
    public static extern int ReadBytes(int stream, ref byte bytes, int length);

    [RuntimeImport("whet_is_terminal")]
    public static extern int IsTerminal(int stream);
}
