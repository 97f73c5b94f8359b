using System.Collections.Generic;
using System.IO;
using Whet;

namespace System;

public static class AppContext
{
    const string BaseDirectoryKey = "APP_CONTEXT_BASE_DIRECTORY";

    /// <summary>What the program has set. The rest comes from its project.</summary>
    static Dictionary<string, object> changes;

    /// <summary>`whet run` names a folder. A built program has that of its executable.</summary>
    public static string BaseDirectory =>
        FromProject(BaseDirectoryKey)
            ?? Path.TrimEndingDirectorySeparator(Path.GetDirectoryName(Environment.ProcessPath))
                + Path.DirectorySeparatorChar;

    public static string TargetFrameworkName => ".NETCoreApp,Version=v10.0";

    public static object GetData(string name)
    {
        ArgumentNullException.ThrowIfNull(name);
        lock (typeof(AppContext))
            if (changes is not null && changes.TryGetValue(name, out object data)) return data;
        return name == BaseDirectoryKey ? BaseDirectory : FromProject(name);
    }

    public static void SetData(string name, object data)
    {
        ArgumentNullException.ThrowIfNull(name);
        lock (typeof(AppContext)) (changes ??= new())[name] = data;
    }

    public static bool TryGetSwitch(string switchName, out bool isEnabled)
    {
        ArgumentException.ThrowIfNullOrEmpty(switchName);
        object data = GetData(switchName);
        isEnabled = data is true;
        return data is bool || data is string text && bool.TryParse(text, out isEnabled);
    }

    public static void SetSwitch(string switchName, bool isEnabled)
    {
        ArgumentException.ThrowIfNullOrEmpty(switchName);
        SetData(switchName, isEnabled);
    }

    static string FromProject(string name)
    {
        string[] settings = Assemblies.HostSettings();
        for (int i = settings.Length - 2; i >= 0; i -= 2)
            if (settings[i] == name) return settings[i + 1];
        return null;
    }
}
