namespace Whet.Lowering;

internal static class Strings
{
    /// <summary>What an operand contributes to a concatenation.</summary>
    public static string Of<T>(T value) => value is null ? null : value.ToString();
}
