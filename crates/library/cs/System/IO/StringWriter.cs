using System.Text;
using Whet;

namespace System.IO;

public class StringWriter : TextWriter
{
    readonly StringBuilder builder;
    bool closed;

    public StringWriter() : this(new StringBuilder(), null) { }
    public StringWriter(IFormatProvider formatProvider) : this(new StringBuilder(), formatProvider) { }
    public StringWriter(StringBuilder sb) : this(sb, null) { }
    public StringWriter(StringBuilder sb, IFormatProvider formatProvider) : base(formatProvider) =>
        builder = sb ?? throw new ArgumentNullException(nameof(sb));

    public override Encoding Encoding => field ??= new UnicodeEncoding(false, false);

    StringBuilder Open => closed ? throw Closed(null) : builder;

    public virtual StringBuilder GetStringBuilder() => builder;
    public override string ToString() => builder.ToString();
    public override void Write(char value) => Open.Append(value);
    public override void Write(string value) => Open.Append(value);
    public override void Write(char[] buffer, int index, int count) =>
        Open.Append(TextErrors.Segment(buffer, index, count));
    protected override void Dispose(bool disposing) => closed = true;
}
