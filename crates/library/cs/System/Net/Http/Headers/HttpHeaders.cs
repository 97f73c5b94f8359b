using System.Collections;
using System.Collections.Generic;
using System.Linq;
using Whet.Net;

namespace System.Net.Http.Headers;

public abstract class HttpHeaders : IEnumerable<KeyValuePair<string, IEnumerable<string>>>
{
    readonly HeaderPlace place = HeaderPlace.Any;

    internal readonly OrderedDictionary<string, Field> Fields = new(StringComparer.OrdinalIgnoreCase);

    protected HttpHeaders() { }
    private protected HttpHeaders(HeaderPlace place) => this.place = place;

    public HttpHeadersNonValidated NonValidated => new(this);

    public void Add(string name, string value)
    {
        HeaderKind kind = Allowed(name);
        List<object> values = kind.Parse(value ?? "") ?? throw (kind.Read is not null ? HeaderScanner.Invalid(value)
            : new FormatException("New-line or NUL characters are not allowed in header values."));
        if (!kind.IsList && Fields.ContainsKey(name))
            throw new FormatException(
                $"Cannot add value because header '{kind.Name}' does not support multiple values.");
        if (values.Count > 0) FieldOf(kind).Values.AddRange(values);
    }

    public void Add(string name, IEnumerable<string> values)
    {
        ArgumentNullException.ThrowIfNull(values);
        foreach (string value in values) Add(name, value);
    }

    public bool TryAddWithoutValidation(string name, string value) => TryAddWithoutValidation(name, [value]);

    public bool TryAddWithoutValidation(string name, IEnumerable<string> values)
    {
        ArgumentNullException.ThrowIfNull(values);
        if (HeaderKind.Named(name) is not { } kind || !Admits(kind)) return false;
        foreach (string value in values) AddUnread(kind, value ?? "");
        return true;
    }

    public void Clear() => Fields.Clear();
    public bool Contains(string name) => Fields.ContainsKey(Allowed(name).Name);
    public bool Remove(string name) => Fields.Remove(Allowed(name).Name);

    public IEnumerable<string> GetValues(string name) =>
        TryGetValues(Allowed(name).Name, out IEnumerable<string> values)
            ? values : throw new InvalidOperationException("The given header was not found.");

    public bool TryGetValues(string name, out IEnumerable<string> values) =>
        (values = Fields.GetValueOrDefault(name ?? "")?.Read().Texts) is not null;

    public IEnumerator<KeyValuePair<string, IEnumerable<string>>> GetEnumerator() =>
        Fields.Select(field =>
            KeyValuePair.Create(field.Key, (IEnumerable<string>)field.Value.Read().Texts)).GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public override string ToString() =>
        string.Concat(Fields.Select(field => $"{field.Key}: {field.Value}{Environment.NewLine}"));

    internal void AddUnread(HeaderKind kind, string text) => FieldOf(kind).Values.Add(new Unread(text));
    internal void AddValue(string name, object value) => FieldOf(HeaderKind.Named(name)).Values.Add(value);

    /// <summary>The values that are well formed.</summary>
    internal List<object> ValuesOf(string name) =>
        Fields.GetValueOrDefault(name)?.Read().Values.FindAll(value => value is not Unread) ?? [];

    internal bool RemoveValue(string name, object value)
    {
        List<object> values = Fields.GetValueOrDefault(name)?.Read().Values ?? [];
        int index = values.FindIndex(other => AreSame(value, other));
        if (index >= 0) values.RemoveAt(index);
        if (values.Count == 0) Fields.Remove(name);
        return index >= 0;
    }

    /// <summary>Adds the other's fields, except those that are here already.</summary>
    internal void AddMissing(HttpHeaders other)
    {
        foreach (Field field in other.Fields.Values)
            if (!Fields.ContainsKey(field.Kind.Name)) FieldOf(field.Kind).Values.AddRange(field.Values);
    }

    internal static bool AreSame(object value, object other) =>
        value is string token ? token.Equals(other as string, StringComparison.OrdinalIgnoreCase) : value.Equals(other);

    private protected T Get<T>(string name) => ValuesOf(name) is [T first, ..] ? first : default;

    private protected void Set(string name, object value)
    {
        if (value is null) Fields.Remove(name);
        else FieldOf(HeaderKind.Named(name)).Values = [value];
    }

    private protected void SetText(string name, string text) =>
        Set(name, text is null or ""
            ? null : HeaderKind.Named(name).Parse(text)?[0] ?? throw HeaderScanner.Invalid(text));

    /// <summary>Whether a list holds a certain value. It is false, rather than null, if it was so set.</summary>
    private protected bool? Has(string name, object value, bool wasSet) =>
        ValuesOf(name).Exists(other => AreSame(value, other)) ? true : wasSet ? false : null;

    private protected bool Include(string name, object value, bool? isIncluded)
    {
        RemoveValue(name, value);
        if (isIncluded == true) AddValue(name, value);
        return isIncluded is not null;
    }

    /// <summary>A request's field means nothing special in a response, and the reverse.</summary>
    bool Admits(HeaderKind kind) =>
        (kind.Place & (place == HeaderPlace.Content ? place : place | HeaderPlace.General)) != 0;

    HeaderKind Allowed(string name)
    {
        ArgumentException.ThrowIfNullOrEmpty(name);
        HeaderKind kind = HeaderKind.Named(name)
            ?? throw new FormatException($"The header name '{name}' has an invalid format.");
        return !Admits(kind) ? throw new InvalidOperationException(
            $"Misused header name, '{name}'. Make sure request headers are used with "
                + "HttpRequestMessage, response headers with HttpResponseMessage, and content headers with "
                + "HttpContent objects.")
            : (kind.Place & place) == 0 ? new(kind.Name) : kind;
    }

    Field FieldOf(HeaderKind kind) =>
        Fields.TryGetValue(kind.Name, out Field found) ? found : Fields[kind.Name] = new(kind);

    /// <summary>Text that has not been parsed yet, or could not be.</summary>
    sealed class Unread(string text)
    {
        public override string ToString() => text;
    }

    internal sealed class Field(HeaderKind kind)
    {
        public List<object> Values = [];

        public HeaderKind Kind => kind;
        public string[] Texts => Values.ConvertAll(HeaderKind.Write).ToArray();

        /// <summary>Parses what can be. Readers on other threads see the old list or the new one.</summary>
        public Field Read()
        {
            if (Values.Exists(value => value is Unread))
                Values = [.. Values.SelectMany(value =>
                    value is Unread && kind.Parse(value.ToString()) is [_, ..] parsed ? parsed : [value])];
            return this;
        }

        public override string ToString() =>
            Values is [var only] ? HeaderKind.Write(only) : string.Join(kind.Separator, Texts);
    }
}

public readonly struct HeaderStringValues : IReadOnlyCollection<string>
{
    readonly HttpHeaders.Field source;

    internal HeaderStringValues(HttpHeaders.Field source) => this.source = source;

    public int Count => source?.Values.Count ?? 0;

    public IEnumerator<string> GetEnumerator() => ((IEnumerable<string>)source?.Texts ?? []).GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    public override string ToString() => source?.ToString() ?? "";
}

public readonly struct HttpHeadersNonValidated : IReadOnlyDictionary<string, HeaderStringValues>
{
    readonly HttpHeaders headers;

    internal HttpHeadersNonValidated(HttpHeaders headers) => this.headers = headers;

    public int Count => headers.Fields.Count;
    public HeaderStringValues this[string headerName] =>
        TryGetValue(headerName, out HeaderStringValues values)
            ? values : throw new KeyNotFoundException("The given header was not found.");
    IEnumerable<string> IReadOnlyDictionary<string, HeaderStringValues>.Keys => headers.Fields.Keys;
    IEnumerable<HeaderStringValues> IReadOnlyDictionary<string, HeaderStringValues>.Values =>
        this.Select(pair => pair.Value);

    public bool Contains(string headerName) => headers.Fields.ContainsKey(headerName ?? "");
    bool IReadOnlyDictionary<string, HeaderStringValues>.ContainsKey(string key) => Contains(key);
    public bool TryGetValues(string headerName, out HeaderStringValues values) => TryGetValue(headerName, out values);
    public bool TryGetValue(string key, out HeaderStringValues value) =>
        (value = new(headers.Fields.GetValueOrDefault(key ?? ""))).Count > 0;

    public IEnumerator<KeyValuePair<string, HeaderStringValues>> GetEnumerator() =>
        headers.Fields.Select(field =>
            KeyValuePair.Create(field.Key, new HeaderStringValues(field.Value))).GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

public sealed class HttpHeaderValueCollection<T> : ICollection<T> where T : class
{
    readonly HttpHeaders headers;
    readonly string name;

    internal HttpHeaderValueCollection(HttpHeaders headers, string name) => (this.headers, this.name) = (headers, name);

    public int Count => headers.ValuesOf(name).Count;
    public bool IsReadOnly => false;

    public void Add(T item) => headers.AddValue(name, Checked(item));
    public void ParseAdd(string input) => headers.Add(name, input);
    public void Clear() => headers.Remove(name);
    public bool Contains(T item) => headers.ValuesOf(name).Exists(other => HttpHeaders.AreSame(Checked(item), other));
    public bool Remove(T item) => headers.RemoveValue(name, Checked(item));
    public void CopyTo(T[] array, int arrayIndex) =>
        headers.ValuesOf(name).ConvertAll(value => (T)value).CopyTo(array, arrayIndex);
    public IEnumerator<T> GetEnumerator() => headers.ValuesOf(name).Cast<T>().GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    public override string ToString() => headers.Fields.GetValueOrDefault(name)?.ToString() ?? "";

    public bool TryParseAdd(string input)
    {
        bool isValid = HeaderKind.Named(name).Parse(input ?? "") is not null;
        if (isValid) ParseAdd(input);
        return isValid;
    }

    static object Checked(T item) =>
        item is string token
            ? HeaderScanner.CheckToken(token, nameof(item)) : item ?? throw new ArgumentNullException(nameof(item));
}
