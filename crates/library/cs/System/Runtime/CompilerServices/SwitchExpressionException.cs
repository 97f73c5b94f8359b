namespace System.Runtime.CompilerServices;

public sealed class SwitchExpressionException : InvalidOperationException
{
    const string Default = "Non-exhaustive switch expression failed to match its input.";

    public SwitchExpressionException() : base(Default) { }
    public SwitchExpressionException(Exception innerException) : base(Default, innerException) { }
    public SwitchExpressionException(object unmatchedValue) : this() => UnmatchedValue = unmatchedValue;
    public SwitchExpressionException(string message) : base(message ?? Default) { }
    public SwitchExpressionException(string message, Exception innerException)
        : base(message ?? Default, innerException) { }

    public object UnmatchedValue { get; }
    public override string Message =>
        UnmatchedValue is null
            ? base.Message
            : base.Message + Environment.NewLine + "Unmatched value was " + UnmatchedValue.ToString() + ".";
}
