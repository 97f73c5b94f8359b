namespace System.Security.Authentication;

[Flags]
public enum SslProtocols
{
    None = 0,
    [Obsolete("TLS versions 1.0 and 1.1 have known vulnerabilities and are not recommended.",
    DiagnosticId = "SYSLIB0039")] Tls = 192,
    [Obsolete("TLS versions 1.0 and 1.1 have known vulnerabilities and are not recommended.",
    DiagnosticId = "SYSLIB0039")] Tls11 = 768,
    Tls12 = 3072,
    Tls13 = 12288,
}

public class AuthenticationException : SystemException
{
    public AuthenticationException() { }
    public AuthenticationException(string message) : base(message) { }
    public AuthenticationException(string message, Exception innerException) : base(message, innerException) { }
}

public class InvalidCredentialException : AuthenticationException
{
    public InvalidCredentialException() { }
    public InvalidCredentialException(string message) : base(message) { }
    public InvalidCredentialException(string message, Exception innerException) : base(message, innerException) { }
}
