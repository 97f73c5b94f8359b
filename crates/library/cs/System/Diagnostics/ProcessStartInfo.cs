using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Collections.Specialized;
using System.Text;
using Whet;

namespace System.Diagnostics;

public enum ProcessWindowStyle { Normal, Hidden, Minimized, Maximized }

public sealed class ProcessStartInfo
{
    public ProcessStartInfo() { }
    public ProcessStartInfo(string fileName) => FileName = fileName;
    public ProcessStartInfo(string fileName, string arguments) : this(fileName) => Arguments = arguments;
    public ProcessStartInfo(string fileName, IEnumerable<string> arguments) : this(fileName) =>
        ArgumentList = [.. arguments];

    public string FileName { get => field ?? ""; set; }
    public string Arguments { get => field ?? ""; set; }
    public string WorkingDirectory { get => field ?? ""; set; }
    public Collection<string> ArgumentList { get; } = [];
    public bool RedirectStandardInput { get; set; }
    public bool RedirectStandardOutput { get; set; }
    public bool RedirectStandardError { get; set; }
    public Encoding StandardInputEncoding { get; set; }
    public Encoding StandardOutputEncoding { get; set; }
    public Encoding StandardErrorEncoding { get; set; }

    /// <summary>On Linux, this changes nothing for a program. Documents and addresses are not opened.</summary>
    public bool UseShellExecute { get; set; }
    public bool CreateNoWindow { get; set; }
    public bool ErrorDialog { get; set; }
    public string Verb { get => field ?? ""; set; }
    public ProcessWindowStyle WindowStyle { get; set; }

    public IDictionary<string, string> Environment => field ??= Inherited();
    public StringDictionary EnvironmentVariables => new(Environment);

    /// <summary>Splits Arguments as Windows does, which .NET follows everywhere.</summary>
    internal List<string> CommandLine()
    {
        CheckArguments();
        List<string> words = [FileName, .. ArgumentList];
        for (var rest = Arguments.AsSpan(); !(rest = rest.TrimStart(" \t")).IsEmpty;)
        {
            var word = new TextBuffer(16);
            for (bool quoted = false; !rest.IsEmpty && (quoted || rest[0] is not (' ' or '\t'));)
            {
                // Backslashes are special only before a quote: two stand for one, and one left over escapes the quote.
                int slashes = rest.Length - rest.TrimStart('\\').Length, used = Math.Max(slashes, 1);
                if (rest[slashes..] is not ['"', ..])
                {
                    word.Append(rest[..used]);
                    rest = rest[used..];
                    continue;
                }
                bool doubled = slashes % 2 == 0 && quoted && rest[slashes..] is [_, '"', ..];
                word.Append('\\', slashes / 2);
                if (slashes % 2 == 1 || doubled) word.Append('"');
                else quoted = !quoted;
                rest = rest[(slashes + (doubled ? 2 : 1))..];
            }
            words.Add(word.Finish());
        }
        return words;
    }

    /// <summary>The one text that Windows passes, quoted so that it splits into the same words again.</summary>
    internal string WindowsCommandLine()
    {
        CheckArguments();
        var line = new StringBuilder(
            FileName.Trim() is ['"', .., '"'] and var quoted ? quoted : $"\"{FileName.Trim()}\"");
        foreach (string argument in ArgumentList)
        {
            if (argument != "" && !Array.Exists(argument.ToCharArray(), c => c == '"' || char.IsWhiteSpace(c)))
            {
                line.Append(' ').Append(argument);
                continue;
            }
            // The backslashes before each quote are doubled, and so are those before the closing one.
            string[] parts = Array.ConvertAll(argument.Split('"'), part => part + part[part.TrimEnd('\\').Length..]);
            line.Append(" \"").AppendJoin("\\\"", parts).Append('"');
        }
        return Arguments == "" ? line.ToString() : $"{line} {Arguments}";
    }

    void CheckArguments()
    {
        if (Arguments != "" && ArgumentList.Count > 0)
            Throw.InvalidOperation("Only one of Arguments or ArgumentList may be used.");
    }

    static Dictionary<string, string> Inherited()
    {
        Dictionary<string, string> variables = Platform.IsWindows ? new(StringComparer.OrdinalIgnoreCase) : [];
        foreach (DictionaryEntry entry in System.Environment.GetEnvironmentVariables())
            variables[(string)entry.Key] = (string)entry.Value;
        return variables;
    }
}
