// exit: 134
// stderr: Unhandled exception. System.FormatException: first
AppDomain.CurrentDomain.ProcessExit += (_, _) => Console.WriteLine("exit");
AppDomain.CurrentDomain.UnhandledException += (_, e) => Console.WriteLine($"{((Exception)e.ExceptionObject).Message} {e.IsTerminating}");
AppDomain.CurrentDomain.UnhandledException += (_, _) => throw new InvalidOperationException("second");
AppDomain.CurrentDomain.UnhandledException += (_, _) => Console.WriteLine("last");
throw new FormatException("first");
