namespace System.Globalization;

[Flags]
public enum TimeSpanStyles { None, AssumeNegative }
