using System;
using System.Text;

namespace Whet;

/// <summary>Finds encodings by name and by code page. Registered providers are asked first.</summary>
internal static class EncodingNames
{
    const string SeeProviders =
        "For information on defining a custom encoding, see the documentation for the Encoding.RegisterProvider "
            + "method.";

    static EncodingProvider[] providers = [];

    public static void Register(EncodingProvider provider) =>
        providers = [.. providers, provider ?? throw new ArgumentNullException(nameof(provider))];
    public static NotSupportedException NoData(int codePage) =>
        new($"No data is available for encoding {codePage}. {SeeProviders}");

    public static Encoding Find(string name) =>
        Provided(provider => provider.GetEncoding(name)) ?? Find(name.ToLowerInvariant() switch
    {
        "utf-8" or "unicode-1-1-utf-8" => 65001,
        "ascii" or "us-ascii" => 20127,
        "latin1" or "l1" or "iso-8859-1" or "iso8859-1" or "iso_8859-1" => 28591,
        "unicode" or "utf-16" or "utf-16le" or "ucs-2" => 1200,
        "utf-16be" or "unicodefffe" => 1201,
        "utf-32" or "utf-32le" => 12000,
        "utf-32be" => 12001,
        _ => throw new ArgumentException($"'{name}' is not a supported encoding name. {SeeProviders}", nameof(name)),
    });

    public static Encoding Find(int codePage) => Provided(provider => provider.GetEncoding(codePage)) ?? codePage switch
    {
        0 => Encoding.Default,
        65001 => Encoding.UTF8,
        20127 => Encoding.ASCII,
        28591 => Encoding.Latin1,
        1200 => Encoding.Unicode,
        1201 => Encoding.BigEndianUnicode,
        12000 => Encoding.UTF32,
        12001 => new UTF32Encoding(true, true),
        _ => throw NoData(codePage),
    };

    static Encoding Provided(Func<EncodingProvider, Encoding> ask)
    {
        foreach (EncodingProvider provider in providers)
        {
            if (ask(provider) is { } encoding) return encoding;
        }
        return null;
    }
}
