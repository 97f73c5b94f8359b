//! Tokens (§6.4).

use whet_base::{FileId, Span};

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: TokenKind,
    /// The contextual keyword that an identifier spells.
    pub word: Word,
    /// Whether this is the first token on its line.
    pub starts_line: bool,
    pub start: u32,
    pub end: u32,
    /// An index: of an identifier's name, of a literal's value, or of the token that closes a `(` or `[` (0 for none).
    pub(crate) data: u32,
}

impl Token {
    pub fn span(&self, file: FileId) -> Span {
        Span { file, start: self.start, end: self.end }
    }
}

macro_rules! token_kinds {
    (
        other { $($(#[$doc:meta])* $other:ident $description:literal,)+ }
        punctuation { $($punctuation:ident $symbol:literal,)+ }
        keywords { $($keyword:ident $spelling:literal,)+ }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum TokenKind {
            $($(#[$doc])* $other,)+
            $($punctuation,)+
            $($keyword,)+
        }

        impl TokenKind {
            /// The spelling of a keyword or punctuator, or else a description.
            pub fn text(self) -> &'static str {
                match self {
                    $(TokenKind::$other => $description,)+
                    $(TokenKind::$punctuation => $symbol,)+
                    $(TokenKind::$keyword => $spelling,)+
                }
            }

            pub fn is_keyword(self) -> bool {
                matches!(self, $(TokenKind::$keyword)|+)
            }

            pub(crate) fn keyword(text: &str) -> Option<TokenKind> {
                match text {
                    $($spelling => Some(TokenKind::$keyword),)+
                    _ => None,
                }
            }
        }
    };
}

token_kinds! {
    other {
        End "the end of the file",
        Identifier "a name",
        /// A number, character or string.
        Literal "a literal",
        /// The lexer always balances this with an `InterpolatedEnd`, and each `HoleStart` with a `HoleEnd`.
        InterpolatedStart "an interpolated string",
        InterpolatedText "text",
        HoleStart "{",
        HoleFormat "a format",
        HoleEnd "}",
        InterpolatedEnd "the end of the string",
    }
    // `>>` and `>>>` are adjacent `>` tokens, which the parser joins (§6.4.6).
    punctuation {
        OpenBrace "{", CloseBrace "}", OpenBracket "[", CloseBracket "]", OpenParen "(", CloseParen ")",
        Dot ".", DotDot "..", Comma ",", Colon ":", ColonColon "::", Semicolon ";",
        Plus "+", Minus "-", Star "*", Slash "/", Percent "%", Amp "&", Bar "|", Caret "^", Bang "!", Tilde "~",
        Equal "=", Less "<", Greater ">", Question "?", QuestionQuestion "??", PlusPlus "++", MinusMinus "--",
        AmpAmp "&&", BarBar "||", Arrow "->", FatArrow "=>", LessLess "<<",
        EqualEqual "==", BangEqual "!=", LessEqual "<=", GreaterEqual ">=",
        PlusEqual "+=", MinusEqual "-=", StarEqual "*=", SlashEqual "/=", PercentEqual "%=",
        AmpEqual "&=", BarEqual "|=", CaretEqual "^=", LessLessEqual "<<=", QuestionQuestionEqual "??=",
    }
    keywords {
        Abstract "abstract", As "as", Base "base", Bool "bool", Break "break", Byte "byte", Case "case",
        Catch "catch", Char "char", Checked "checked", Class "class", Const "const", Continue "continue",
        Decimal "decimal", Default "default", Delegate "delegate", Do "do", Double "double", Else "else",
        Enum "enum", Event "event", Explicit "explicit", Extern "extern", False "false", Finally "finally",
        Fixed "fixed", Float "float", For "for", Foreach "foreach", Goto "goto", If "if", Implicit "implicit",
        In "in", Int "int", Interface "interface", Internal "internal", Is "is", Lock "lock", Long "long",
        Namespace "namespace", New "new", Null "null", Object "object", Operator "operator", Out "out",
        Override "override", Params "params", Private "private", Protected "protected", Public "public",
        Readonly "readonly", Ref "ref", Return "return", SByte "sbyte", Sealed "sealed", Short "short",
        SizeOf "sizeof", StackAlloc "stackalloc", Static "static", String "string", Struct "struct",
        Switch "switch", This "this", Throw "throw", True "true", Try "try", TypeOf "typeof", UInt "uint",
        ULong "ulong", Unchecked "unchecked", Unsafe "unsafe", UShort "ushort", Using "using", Virtual "virtual",
        Void "void", Volatile "volatile", While "while",
    }
}

macro_rules! words {
    ($($word:ident $spelling:literal,)+) => {
        /// The contextual keywords that the parser acts on (§6.4.4).
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Word {
            None,
            $($word,)+
        }

        impl Word {
            pub fn text(self) -> &'static str {
                match self {
                    Word::None => "",
                    $(Word::$word => $spelling,)+
                }
            }

            pub(crate) fn of(text: &str) -> Word {
                match text {
                    $($spelling => Word::$word,)+
                    _ => Word::None,
                }
            }
        }
    };
}

words! {
    Add "add", Alias "alias", Allows "allows", And "and", Ascending "ascending", Async "async", Await "await",
    By "by", Descending "descending", Equals "equals", Extension "extension", Field "field", File "file",
    From "from", Get "get", Global "global", Group "group", Init "init", Into "into", Join "join", Let "let",
    Managed "managed", NameOf "nameof", Not "not", On "on", Or "or", OrderBy "orderby", Partial "partial",
    Record "record", Remove "remove", Required "required", Scoped "scoped", Select "select", Set "set",
    Underscore "_", Unmanaged "unmanaged", Var "var", When "when", Where "where", With "with", Yield "yield",
}

impl Word {
    /// Whether the word is reserved inside a query (§12.20.2).
    pub(crate) fn is_query_keyword(self) -> bool {
        use Word::*;
        matches!(
            self,
            Ascending | By | Descending | Equals | From | Group | Into | Join | Let | On | OrderBy | Select | Where
        )
    }
}
