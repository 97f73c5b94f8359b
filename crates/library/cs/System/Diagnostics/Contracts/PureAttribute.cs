namespace System.Diagnostics.Contracts;

[Conditional("CONTRACTS_FULL"), AttributeUsage(AttributeTargets.All)]
public sealed class PureAttribute : Attribute;
