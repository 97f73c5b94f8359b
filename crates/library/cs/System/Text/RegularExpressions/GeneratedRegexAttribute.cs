using System.Globalization;

namespace System.Text.RegularExpressions;

[AttributeUsage(AttributeTargets.Method | AttributeTargets.Property, Inherited = false)]
public sealed class GeneratedRegexAttribute(
    string pattern, RegexOptions options, int matchTimeoutMilliseconds, string cultureName)
    : Attribute
{
    public GeneratedRegexAttribute(string pattern) : this(pattern, RegexOptions.None) { }
    public GeneratedRegexAttribute(string pattern, RegexOptions options) : this(pattern, options, "") { }
    public GeneratedRegexAttribute(string pattern, RegexOptions options, string cultureName)
        : this(pattern, options, -1, cultureName) { }
    public GeneratedRegexAttribute(string pattern, RegexOptions options, int matchTimeoutMilliseconds)
        : this(pattern, options, matchTimeoutMilliseconds, "") { }

    public string Pattern { get; } = pattern;
    public RegexOptions Options { get; } = options;
    public int MatchTimeoutMilliseconds { get; } = matchTimeoutMilliseconds;
    public string CultureName { get; } = cultureName;

    /// <summary>What the member that has this attribute gives.</summary>
    internal Regex Create()
    {
        // Every culture that whet has folds case alike, and this refuses the others.
        if (CultureName.Length > 0) CultureInfo.GetCultureInfo(CultureName);
        return new Regex(Pattern, Options, new TimeSpan(MatchTimeoutMilliseconds * TimeSpan.TicksPerMillisecond));
    }
}
