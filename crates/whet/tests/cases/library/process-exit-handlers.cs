// exit: 9
AppDomain.CurrentDomain.ProcessExit += (sender, e) => Console.WriteLine($"first: {sender is AppDomain} {Environment.ExitCode}");
AppDomain.CurrentDomain.ProcessExit += (_, _) => Environment.ExitCode = 9;
try { Environment.Exit(3); }
finally { Console.WriteLine("not reached"); }
