namespace System;

public enum StringComparison
{
    CurrentCulture, CurrentCultureIgnoreCase, InvariantCulture, InvariantCultureIgnoreCase, Ordinal, OrdinalIgnoreCase
}

[Flags]
public enum StringSplitOptions { None, RemoveEmptyEntries, TrimEntries }
