using System.Globalization;
using System.IO;
using System.Text;

namespace System.CodeDom.Compiler;

/// <summary>Only WriteLine ends a line here: a line break inside written text is not followed by indentation.</summary>
public class IndentedTextWriter(TextWriter writer, string tabString) : TextWriter(CultureInfo.InvariantCulture)
{
    public const string DefaultTabString = "    ";

    bool atLineStart = true;

    public IndentedTextWriter(TextWriter writer) : this(writer, DefaultTabString) { }

    public TextWriter InnerWriter { get; } = writer ?? throw new ArgumentNullException(nameof(writer));
    public int Indent { get; set => field = Math.Max(value, 0); }
    public override Encoding Encoding => InnerWriter.Encoding;
    public override string NewLine { get => InnerWriter.NewLine; set => InnerWriter.NewLine = value; }

    TextWriter Indented
    {
        get
        {
            OutputTabs();
            return InnerWriter;
        }
    }

    public override void Close() => InnerWriter.Close();
    public override void Flush() => InnerWriter.Flush();
    public override void Write(char value) => Indented.Write(value);
    public override void Write(string s) => Indented.Write(s);
    public override void Write(char[] buffer, int index, int count) => Indented.Write(buffer, index, count);
    public void WriteLineNoTabs(string s) => InnerWriter.WriteLine(s);

    public override void WriteLine()
    {
        Indented.WriteLine();
        atLineStart = true;
    }

    public override void WriteLine(string s)
    {
        Write(s);
        WriteLine();
    }

    protected virtual void OutputTabs()
    {
        if (!atLineStart) return;
        for (int level = 0; level < Indent; level++) InnerWriter.Write(tabString);
        atLineStart = false;
    }
}
