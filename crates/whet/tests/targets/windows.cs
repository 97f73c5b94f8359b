// What differs on Windows. The expected values are those of .NET's documentation. It prints each check that fails.
using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

if (args.Length > 0)
{
    Console.Write(string.Join('|', args));
    return;
}
Check(OperatingSystem.IsWindows() && !OperatingSystem.IsLinux(), true);
Check(RuntimeInformation.IsOSPlatform(OSPlatform.Windows), true);
Check(Environment.NewLine + new StringBuilder().AppendLine() + new StringWriter().NewLine, "\r\n\r\n\r\n");
Check($"{Path.DirectorySeparatorChar}{Path.AltDirectorySeparatorChar}", @"\/");
Check($"{Path.VolumeSeparatorChar}{Path.PathSeparator}", ":;");

Check(Path.Combine("a", "b", "c.txt"), @"a\b\c.txt");
Check(Path.Combine(@"a\", "D:b"), "D:b");
Check(Path.GetPathRoot(@"C:\a"), @"C:\");
Check(Path.GetPathRoot("C:a"), "C:");
Check(Path.GetPathRoot("//server/share/a"), @"\\server\share");
Check(Path.GetPathRoot(@"\\?\UNC\server\share\a"), @"\\?\UNC\server\share");
Check(Path.GetPathRoot(@"\\?\C:\a"), @"\\?\C:\");
Check(Path.GetDirectoryName("C:/a//b/c.txt"), @"C:\a\b");
Check(Path.GetDirectoryName(@"C:\a"), @"C:\");
Check(Path.GetDirectoryName(@"C:\"), null);
Check(Path.GetFileName("C:a.txt") + Path.GetExtension(@"a.b\c"), "a.txt");
Check(Path.TrimEndingDirectorySeparator(@"C:\") + Path.TrimEndingDirectorySeparator(@"a\"), @"C:\a");
Check((Path.IsPathRooted(@"\a"), Path.IsPathFullyQualified(@"\a")), (true, false));
Check((Path.IsPathFullyQualified("C:a"), Path.IsPathFullyQualified("C:/a")), (false, true));
Check(Path.GetFullPath("C:/a/./b/../c"), @"C:\a\c");
Check(Path.GetFullPath(@"\x", @"D:\a") + Path.GetFullPath("d:x", @"D:\a"), @"D:\xD:\a\x");
Check(Path.GetFullPath("C:x", @"D:\a"), @"C:\x");
Check(Path.GetRelativePath(@"C:\A\b", @"c:\a\c") + Path.GetRelativePath(@"C:\a", @"D:\a"), @"..\cD:\a");

File.WriteAllLines("Lines.TXT", ["a", "b"]);
Check(File.ReadAllText("lines.txt"), "a\r\nb\r\n");
Check(Directory.GetFiles(".", "l*.txt").Single(), @".\Lines.TXT");
using (File.OpenRead("lines.txt")) Check(Failure(() => File.Delete("lines.txt"))?.HResult, unchecked((int)0x80070020));
File.SetAttributes("lines.txt", FileAttributes.ReadOnly);
Check(new FileInfo("lines.txt").IsReadOnly, true);
new FileInfo("lines.txt").IsReadOnly = false;
Check(Failure(() => File.GetUnixFileMode("lines.txt")) is PlatformNotSupportedException, true);
string deep = Path.Combine([.. Enumerable.Repeat(new string('d', 100), 3)]);
File.WriteAllText(Path.Combine(Directory.CreateDirectory(deep).FullName, "far"), "away");
Check(File.ReadAllText(Directory.GetFiles(deep).Single()), "away");

Check(Environment.GetEnvironmentVariable("SYSTEMROOT"), Environment.GetEnvironmentVariable("systemroot") ?? "unset");
var pacific = TimeZoneInfo.FindSystemTimeZoneById("Pacific Standard Time");
Check(pacific.GetUtcOffset(new DateTime(2020, 1, 1)).Hours, -8);
var july = new DateTime(2020, 7, 1);
Check((pacific.GetUtcOffset(july).Hours, pacific.IsDaylightSavingTime(july)), (-7, true));
Check(TimeZoneInfo.FindSystemTimeZoneById("Asia/Tokyo").BaseUtcOffset.Hours, 9);

var current = Process.GetCurrentProcess();
Check((current.ProcessName, current.WorkingSet64 > 0), ("app", true));
Check(Environment.OSVersion.Platform, PlatformID.Win32NT);
string[] words = ["", "a b", "\"", @"c\", @"d \", @"e\""f", "añ😀"];
var itself = new ProcessStartInfo(Environment.ProcessPath, words) { RedirectStandardOutput = true };
using (var child = Process.Start(itself)) Check(child.StandardOutput.ReadToEnd(), string.Join('|', words));

Check(Failure(() => Process.Start("absent")) is System.ComponentModel.Win32Exception { NativeErrorCode: 2 }, true);

Check(lstrlen("añb"), 3);
Check((SetCurrentDirectory(@"C:\absent"), Marshal.GetLastWin32Error() is 2 or 3), (false, true));
Console.WriteLine("checked");

static void Check<T>(T found, T expected, [CallerLineNumber] int line = 0)
{
    if (!Equals(found, expected)) Console.WriteLine($"line {line}: {found}, not {expected}");
}

static Exception Failure(Action action)
{
    try { action(); }
    catch (Exception failure) { return failure; }
    return null;
}

[DllImport("kernel32", CharSet = CharSet.Unicode)]
static extern int lstrlen(string text);

[DllImport("kernel32.dll", SetLastError = true)]
static extern bool SetCurrentDirectory(string path);
