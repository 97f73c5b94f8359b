using System;
using System.IO;

namespace Whet;

/// <summary>What Environment and RuntimeInformation tell of the system.</summary>
internal static class Machine
{
    public static OperatingSystem System =>
        field ??= new(Platform.IsWindows ? PlatformID.Win32NT : PlatformID.Unix, FirstNumbers(Release));

    public static string Description
    {
        get
        {
            const string Path = "/etc/os-release", Key = "PRETTY_NAME=";
            if (Platform.IsWindows) return "Microsoft Windows " + Release;
            string line = File.Exists(Path)
                ? Array.Find(File.ReadAllLines(Path), line => line.StartsWith(Key, StringComparison.Ordinal)) : null;
            return line?[Key.Length..].Trim('"', '\'') ?? "Linux " + Release;
        }
    }

    static string Release => NativeCalls.Take(SystemRelease());

    public static string Folder(Environment.SpecialFolder folder, Environment.SpecialFolderOption option)
    {
        if (!Enum.IsDefined(folder))
            throw new ArgumentOutOfRangeException(nameof(folder), folder, $"Illegal enum value: {folder}.");
        string path = (Platform.IsWindows ? WindowsFolder(folder) : UnixFolder(folder)) ?? "";
        if (path == "" || option == Environment.SpecialFolderOption.DoNotVerify || Directory.Exists(path)) return path;
        return option == Environment.SpecialFolderOption.Create ? Directory.CreateDirectory(path).FullName : "";
    }

    static string UnixFolder(Environment.SpecialFolder folder)
    {
        string home = Environment.GetEnvironmentVariable("HOME") ?? "/";
        string Chosen(string variable, string usual) =>
            Environment.GetEnvironmentVariable(variable) is ['/', ..] path ? path : Path.Combine(home, usual);
        return folder switch
        {
            Environment.SpecialFolder.UserProfile => home,
            Environment.SpecialFolder.CommonApplicationData => "/usr/share",
            Environment.SpecialFolder.CommonTemplates => "/usr/share/templates",
            Environment.SpecialFolder.ApplicationData => Chosen("XDG_CONFIG_HOME", ".config"),
            Environment.SpecialFolder.LocalApplicationData => Chosen("XDG_DATA_HOME", ".local/share"),
            Environment.SpecialFolder.Fonts => Path.Combine(home, ".fonts"),
            _ => PersonalFolder(folder) is { } name ? Chosen($"XDG_{name.ToUpperInvariant()}_DIR", name) : null,
        };
    }

    static string WindowsFolder(Environment.SpecialFolder folder) => folder switch
    {
        Environment.SpecialFolder.UserProfile => Environment.GetEnvironmentVariable("USERPROFILE"),
        Environment.SpecialFolder.CommonApplicationData => Environment.GetEnvironmentVariable("ProgramData"),
        Environment.SpecialFolder.ApplicationData => Environment.GetEnvironmentVariable("APPDATA"),
        Environment.SpecialFolder.LocalApplicationData => Environment.GetEnvironmentVariable("LOCALAPPDATA"),
        Environment.SpecialFolder.ProgramFiles => Environment.GetEnvironmentVariable("ProgramFiles"),
        Environment.SpecialFolder.ProgramFilesX86 => Environment.GetEnvironmentVariable("ProgramFiles(x86)"),
        Environment.SpecialFolder.Windows => Environment.GetEnvironmentVariable("SystemRoot"),
        Environment.SpecialFolder.System => Environment.GetEnvironmentVariable("SystemRoot") + @"\system32",
        _ =>
            PersonalFolder(folder) is { } name ? Path.Join(WindowsFolder(Environment.SpecialFolder.UserProfile), name)
                : null,
    };

    static string PersonalFolder(Environment.SpecialFolder folder) => folder switch
    {
        Environment.SpecialFolder.Desktop or Environment.SpecialFolder.DesktopDirectory => "Desktop",
        Environment.SpecialFolder.MyDocuments => "Documents",
        Environment.SpecialFolder.MyMusic => "Music",
        Environment.SpecialFolder.MyPictures => "Pictures",
        Environment.SpecialFolder.MyVideos => "Videos",
        Environment.SpecialFolder.Templates => "Templates",
        _ => null,
    };

    static Version FirstNumbers(string text)
    {
        var numbers = new int[4];
        for (int i = 0, found = 0; i < text.Length && found < numbers.Length; i++)
        {
            if (char.IsAsciiDigit(text[i]))
                numbers[found] = (int)Math.Min(numbers[found] * 10L + (text[i] - '0'), int.MaxValue);
            else if (i > 0 && char.IsAsciiDigit(text[i - 1])) found++;
        }
        return new(numbers[0], numbers[1], numbers[2], numbers[3]);
    }

    [RuntimeImport("whet_page_size")]
    public static extern int PageSize();

    [RuntimeImport("whet_system_release")]
    static extern nint SystemRelease();
}

/// <summary>What the system tells of a process. Times are in nanoseconds, and sizes in bytes.</summary>
internal struct ProcessStatus
{
    public long UserTime, SystemTime, Age, Parent, Resident, PeakResident, Mapped, PeakMapped, Private;

    public static ProcessStatus Own => Read(Environment.ProcessId, out ProcessStatus status) is null ? default : status;

    /// <summary>The name of the process, or null if it is not running.</summary>
    public static string Read(int process, out ProcessStatus status)
    {
        status = default;
        return NativeCalls.Take(Ask(process, ref status));
    }

    public static int[] Running()
    {
        for (var ids = new int[256]; ; ids = new int[ids.Length * 4])
            if (List(ref ids[0], ids.Length) is var count && count <= ids.Length) return ids[..count];
    }

    [RuntimeImport("whet_process_status")]
    static extern nint Ask(int process, ref ProcessStatus status);

    [RuntimeImport("whet_process_list")]
    static extern int List(ref int ids, int length);
}
