namespace System.Globalization;

public class CultureNotFoundException : ArgumentException
{
    public CultureNotFoundException() : base("Culture is not supported.") { }
    public CultureNotFoundException(string message) : base(message) { }
    public CultureNotFoundException(string paramName, string message) : base(message, paramName) { }
    public CultureNotFoundException(string message, Exception innerException) : base(message, innerException) { }
    public CultureNotFoundException(string paramName, string invalidCultureName, string message)
        : base(message, paramName) => InvalidCultureName = invalidCultureName;
    public CultureNotFoundException(string message, string invalidCultureName, Exception innerException)
        : base(message, innerException) => InvalidCultureName = invalidCultureName;
    public CultureNotFoundException(string paramName, int invalidCultureId, string message)
        : base(message, paramName) => InvalidCultureId = invalidCultureId;
    public CultureNotFoundException(string message, int invalidCultureId, Exception innerException)
        : base(message, innerException) => InvalidCultureId = invalidCultureId;

    public virtual int? InvalidCultureId { get; }
    public virtual string InvalidCultureName { get; }

    public override string Message =>
        (InvalidCultureId is int id ? $"{id} (0x{id:x4})" : InvalidCultureName) is { } culture
        ? base.Message + Environment.NewLine + culture + " is an invalid culture identifier."
        : base.Message;
}
