namespace System.Text.RegularExpressions;

[Flags]
public enum RegexOptions
{
    None = 0,
    IgnoreCase = 1,
    Multiline = 2,
    ExplicitCapture = 4,
    Compiled = 8,
    Singleline = 16,
    IgnorePatternWhitespace = 32,
    RightToLeft = 64,
    ECMAScript = 256,
    CultureInvariant = 512,
    NonBacktracking = 1024,
}

public enum RegexParseError
{
    Unknown, AlternationHasTooManyConditions, AlternationHasMalformedCondition, InvalidUnicodePropertyEscape,
    MalformedUnicodePropertyEscape,
    UnrecognizedEscape, UnrecognizedControlCharacter, MissingControlCharacter, InsufficientOrInvalidHexDigits,
    QuantifierOrCaptureGroupOutOfRange,
    UndefinedNamedReference, UndefinedNumberedReference, MalformedNamedReference, UnescapedEndingBackslash,
    UnterminatedComment,
    InvalidGroupingConstruct, AlternationHasNamedCapture, AlternationHasComment, AlternationHasMalformedReference,
    AlternationHasUndefinedReference,
    CaptureGroupNameInvalid, CaptureGroupOfZero, UnterminatedBracket, ExclusionGroupNotLast, ReversedCharacterRange,
    ShorthandClassInCharacterRange,
    InsufficientClosingParentheses, ReversedQuantifierRange, NestedQuantifiersNotParenthesized, QuantifierAfterNothing,
    InsufficientOpeningParentheses, UnrecognizedUnicodeProperty,
}

public sealed class RegexParseException : ArgumentException
{
    internal RegexParseException(RegexParseError error, int offset, string message) : base(message) =>
        (Error, Offset) = (error, offset);

    public RegexParseError Error { get; }
    public int Offset { get; }
}

public class RegexMatchTimeoutException : TimeoutException
{
    public RegexMatchTimeoutException() : this(
        "The Regex engine has timed out while trying to match a pattern to an input string. This can occur for many "
        + "reasons, including very large "
        + "inputs or excessive backtracking caused by nested quantifiers, back-references and other factors.") { }
    public RegexMatchTimeoutException(string message) : base(message) { }
    public RegexMatchTimeoutException(string message, Exception inner) : base(message, inner) { }
    public RegexMatchTimeoutException(string regexInput, string regexPattern, TimeSpan matchTimeout) : this() =>
        (Input, Pattern, MatchTimeout) = (regexInput, regexPattern, matchTimeout);

    public string Input { get; } = "";
    public string Pattern { get; } = "";
    public TimeSpan MatchTimeout { get; } = new(-1);
}
