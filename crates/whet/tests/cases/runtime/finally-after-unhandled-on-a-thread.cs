// exit: 134
// stderr: Unhandled exception. System.FormatException: lost
var thread = new Thread(() =>
{
    try { throw new FormatException("lost"); }
    finally { Console.WriteLine("the thread's finally"); }
});
try
{
    thread.Start();
    thread.Join();
}
finally { Console.WriteLine("not reached"); }
