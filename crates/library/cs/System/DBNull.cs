namespace System;

public sealed class DBNull
{
    public static readonly DBNull Value = new();

    DBNull() { }

    public override string ToString() => "";
}
