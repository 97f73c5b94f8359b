using System;
using System.Collections.Generic;
using System.Globalization;
using System.Net.Http.Headers;

namespace Whet.Net;

/// <summary>The parameters of a value, each written after a semicolon.</summary>
internal sealed class ParameterList : List<NameValueHeaderValue>
{
    /// <summary>Null stands for no such parameter.</summary>
    public string this[string name]
    {
        get => Named(name)?.Value;
        set
        {
            if (value is null or "") Remove(Named(name));
            else if (Named(name) is { } parameter) parameter.Value = value;
            else Add(new(name, value));
        }
    }

    public double? Quality
    {
        get => double.TryParse(this["q"], NumberStyles.AllowDecimalPoint, CultureInfo.InvariantCulture,
            out double quality) ? quality : null;
        set => this["q"] = value is < 0 or > 1
            ? throw new ArgumentOutOfRangeException("quality") : value?.ToString("0.0##", CultureInfo.InvariantCulture);
    }

    public NameValueHeaderValue Named(string name) =>
        Find(parameter => name.Equals(parameter.Name, StringComparison.OrdinalIgnoreCase));
    public override string ToString() => string.Concat(ConvertAll(parameter => "; " + parameter));
}
