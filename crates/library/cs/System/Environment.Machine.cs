using System.Collections;
using Whet;

namespace System;

public enum EnvironmentVariableTarget { Process, User, Machine }

public static partial class Environment
{
    public static OperatingSystem OSVersion => Machine.System;
    public static int SystemPageSize => Machine.PageSize();
    public static string SystemDirectory => GetFolderPath(SpecialFolder.System);
    public static string UserDomainName => MachineName;
    public static long WorkingSet => ProcessStatus.Own.Resident;

    public static ProcessCpuUsage CpuUsage
    {
        get
        {
            using var own = Diagnostics.Process.GetCurrentProcess();
            return new() { UserTime = own.UserProcessorTime, PrivilegedTime = own.PrivilegedProcessorTime };
        }
    }

    public static string GetFolderPath(SpecialFolder folder) => GetFolderPath(folder, SpecialFolderOption.None);
    public static string GetFolderPath(SpecialFolder folder, SpecialFolderOption option) =>
        Machine.Folder(folder, option);

    // Only Windows keeps variables for the user and the machine.
    public static string? GetEnvironmentVariable(string variable, EnvironmentVariableTarget target) =>
        IsProcess(target) ? GetEnvironmentVariable(variable) : null;
    public static IDictionary GetEnvironmentVariables(EnvironmentVariableTarget target) =>
        IsProcess(target) ? GetEnvironmentVariables() : new Hashtable();

    public static void SetEnvironmentVariable(string variable, string value, EnvironmentVariableTarget target)
    {
        if (IsProcess(target)) SetEnvironmentVariable(variable, value);
    }

    static bool IsProcess(EnvironmentVariableTarget target) => target == EnvironmentVariableTarget.Process
        || (Platform.IsWindows ? throw new PlatformNotSupportedException("whet does not reach the registry.") : false);

    public readonly struct ProcessCpuUsage
    {
        public TimeSpan UserTime { get; internal init; }
        public TimeSpan PrivilegedTime { get; internal init; }
        public TimeSpan TotalTime => UserTime + PrivilegedTime;
    }

    public enum SpecialFolderOption { None = 0, DoNotVerify = 0x4000, Create = 0x8000 }

    public enum SpecialFolder
    {
        Desktop = 0, Programs = 2, MyDocuments = 5, Personal = 5, Favorites, Startup, Recent, SendTo, StartMenu = 11,
        MyMusic = 13, MyVideos, DesktopDirectory = 16, MyComputer, NetworkShortcuts = 19, Fonts, Templates,
        CommonStartMenu, CommonPrograms, CommonStartup, CommonDesktopDirectory, ApplicationData, PrinterShortcuts,
        LocalApplicationData, InternetCache = 32, Cookies, History, CommonApplicationData, Windows, System,
        ProgramFiles, MyPictures, UserProfile, SystemX86, ProgramFilesX86, CommonProgramFiles, CommonProgramFilesX86,
        CommonTemplates, CommonDocuments, CommonAdminTools, AdminTools, CommonMusic = 53, CommonPictures, CommonVideos,
        Resources, LocalizedResources, CommonOemLinks, CDBurning,
    }
}
