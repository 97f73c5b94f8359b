// exit: 134
// stderr: Unhandled exception. System.FormatException: lost
AppDomain.CurrentDomain.UnhandledException += (_, _) => Console.WriteLine("reported");
using var buffered = new StreamWriter(Console.OpenStandardOutput());
buffered.WriteLine("written when the writer is disposed of");
try { throw new FormatException("lost"); }
finally { Console.WriteLine("finally"); }
