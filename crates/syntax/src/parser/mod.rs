//! A recursive-descent parser that always returns a tree.
//!
//! Invariant: the parser never rewinds. Where the grammar is ambiguous, `lookahead` reads tokens ahead and builds
//! nothing, so each token is parsed once. Every loop advances or stops, and the height of the tree is bounded.

mod creation;
mod expressions;
mod functions;
mod lookahead;
mod members;
mod misspellings;
mod modifiers;
mod namespaces;
mod operators;
mod patterns;
mod primaries;
mod queries;
mod recovery;
mod statements;
mod type_declarations;
mod types;

use std::ops::Range;

use whet_base::{Diagnostic, FileId, Name, Span, name};

use crate::ParseOptions;
use crate::ast::{Expr, ExprId, ExprKind, Ident, Late, Literal, MemberId, Nodes, SyntaxTree};
use crate::deferral::Deferral;
use crate::lexer::{Lexed, lex_ranges};
use crate::token::{Token, TokenKind, Word};

/// How deeply brackets, statements and the like may nest.
const MAX_NESTING: u32 = 2_000;
/// A chain such as `a + b + c` or `else if` may have this many links for each level of nesting that is left.
const LINKS_PER_LEVEL: u32 = 20;
/// How long a tuple or a list of parameters may be. Later phases take quadratic time over those.
const MAX_ARITY: usize = 2_000;

/// Parses one file. The diagnostics are in source order. Deeply nested input needs a stack of some megabytes.
pub fn parse(file: FileId, text: &str, options: &ParseOptions) -> (SyntaxTree, Vec<Diagnostic>) {
    parse_lazily(file, text, options, Deferral::default())
}

/// Parses all but the deferred members, which [`SyntaxTree::deferred_member`] adds.
pub fn parse_lazily(
    file: FileId,
    text: &str,
    options: &ParseOptions,
    deferral: Deferral,
) -> (SyntaxTree, Vec<Diagnostic>) {
    let mut lexed = lex_ranges(file, text, &deferral.remainder(text.len()), options);
    let directives = std::mem::take(&mut lexed.directives);
    let mut parser = Parser::new(file, text, &mut lexed, Nodes::default());
    parser.field_is_a_name = options.field_is_a_name;
    let (root, attributes, top_level) = parser.compilation_unit();
    let late = Late::new(deferral);
    let tree = SyntaxTree { file, root, attributes, top_level, directives, nodes: parser.nodes.fitted(), late };
    (tree, parser.recovery.finish(text))
}

/// Parses a member that is known to have no errors, and adds it to `nodes`.
pub(crate) fn parse_member(tree: &SyntaxTree, text: &str, source: Range<usize>, nodes: Nodes) -> (MemberId, Nodes) {
    let options = ParseOptions { defines: tree.directives.defines.clone(), ..ParseOptions::default() };
    let mut lexed = lex_ranges(tree.file, text, &[source], &options);
    let mut parser = Parser::new(tree.file, text, &mut lexed, nodes);
    (parser.member_or_skip().expect("only members without errors are deferred"), parser.nodes)
}

struct Parser<'a> {
    file: FileId,
    text: &'a str,
    tokens: &'a mut [Token],
    names: &'a [Name],
    literals: Vec<Literal>,
    /// The index of the current token.
    at: usize,
    nodes: Nodes,
    context: Context,
    field_is_a_name: bool,
    /// The depth of the current node, in links.
    depth: u32,
    /// A bound on the depth of anything parsed so far inside the current node.
    height: u32,
    recovery: recovery::State,
}

/// What the meaning of a token depends on, and what is noted about the enclosing function and property.
#[derive(Clone, Copy, Default)]
struct Context {
    function: FunctionFacts,
    in_query: bool,
    in_property: bool,
    uses_field: bool,
    /// How many `:` are awaited, by conditional expressions and `case`, since the last bracket.
    pending_colons: u32,
}

#[derive(Clone, Copy, Default)]
struct FunctionFacts {
    is_async: bool,
    has_yield: bool,
    has_await: bool,
    returns_value: bool,
}

impl<'a> Parser<'a> {
    fn new(file: FileId, text: &'a str, lexed: &'a mut Lexed, mut nodes: Nodes) -> Parser<'a> {
        nodes.exprs.nodes.reserve(lexed.tokens.len() / 3);
        let diagnostics = std::mem::take(&mut lexed.diagnostics);
        Parser {
            file,
            text,
            tokens: &mut lexed.tokens,
            names: &lexed.names,
            field_is_a_name: false,
            literals: std::mem::take(&mut lexed.literals),
            at: 0,
            nodes,
            context: Context::default(),
            depth: 0,
            height: 0,
            recovery: recovery::State::new(diagnostics, lexed.unclosed_braces, lexed.is_cut_short),
        }
    }

    /// The token with this index, or the last one.
    #[inline]
    fn token(&self, index: usize) -> &Token {
        &self.tokens[index.min(self.tokens.len() - 1)]
    }

    #[inline]
    fn kind_at(&self, index: usize) -> TokenKind {
        self.token(index).kind
    }

    #[inline]
    fn kind(&self) -> TokenKind {
        self.tokens[self.at].kind
    }

    #[inline]
    fn word(&self) -> Word {
        self.tokens[self.at].word
    }

    #[inline]
    fn peek(&self, ahead: usize) -> TokenKind {
        self.kind_at(self.at + ahead)
    }

    #[inline]
    fn is(&self, kind: TokenKind) -> bool {
        self.kind() == kind
    }

    /// Whether the token is an identifier, and not a keyword of an enclosing query.
    #[inline]
    fn is_identifier(&self, index: usize) -> bool {
        let token = self.token(index);
        token.kind == TokenKind::Identifier && !(self.context.in_query && token.word.is_query_keyword())
    }

    /// The index of the token that closes the bracket with this index.
    #[inline]
    fn closer_of(&self, open: usize) -> Option<usize> {
        let token = self.token(open);
        let is_bracket = matches!(token.kind, TokenKind::OpenParen | TokenKind::OpenBracket | TokenKind::OpenBrace);
        (is_bracket && token.data != 0).then_some(token.data as usize)
    }

    /// Takes the current token and returns its span.
    #[inline]
    fn bump(&mut self) -> Span {
        let span = self.here();
        self.skip(1);
        span
    }

    #[inline]
    fn skip(&mut self, count: usize) {
        self.at = (self.at + count).min(self.tokens.len() - 1);
    }

    #[inline]
    fn eat(&mut self, kind: TokenKind) -> bool {
        self.advance_if(self.is(kind))
    }

    #[inline]
    fn eat_word(&mut self, word: Word) -> bool {
        self.advance_if(self.word() == word)
    }

    // Adding `usize::from(found)` instead is miscompiled by rustc 1.95.0, where the caller branches on the result.
    #[inline]
    fn advance_if(&mut self, found: bool) -> bool {
        if found {
            self.at += 1;
        }
        found
    }

    #[inline]
    fn ident(&mut self) -> Ident {
        if !self.is(TokenKind::Identifier) {
            return self.missing_ident();
        }
        if self.word() == Word::Await && self.context.function.is_async {
            self.error(4003, self.here(), "`await` is a keyword in async code; as a name, write `@await`");
        }
        Ident { name: self.names[self.tokens[self.at].data as usize], span: self.bump() }
    }

    fn optional_ident(&mut self) -> Option<Ident> {
        self.is(TokenKind::Identifier).then(|| self.ident())
    }

    /// Takes a keyword or punctuator that stands in for a name.
    fn token_as_ident(&mut self) -> Ident {
        Ident { name: Name::new(self.kind().text()), span: self.bump() }
    }

    fn empty_ident(&self) -> Ident {
        Ident { name: name!(""), span: self.gap() }
    }

    fn take_literal(&mut self) -> Literal {
        let index = self.tokens[self.at].data as usize;
        self.skip(1);
        std::mem::replace(&mut self.literals[index], Literal::Null)
    }

    #[inline]
    fn here(&self) -> Span {
        self.tokens[self.at].span(self.file)
    }

    /// The empty span after the last token taken.
    #[inline]
    fn gap(&self) -> Span {
        let end = self.at.checked_sub(1).map_or(0, |previous| self.tokens[previous].end);
        Span { file: self.file, start: end, end }
    }

    /// From the start of `first` to the end of the last token taken.
    #[inline]
    fn since(&self, first: Span) -> Span {
        let end = self.gap().end;
        Span { file: self.file, start: first.start.min(end), end }
    }

    #[inline]
    fn expr(&mut self, first: Span, kind: ExprKind) -> ExprId {
        Expr { span: self.since(first), kind }.add_to(&mut self.nodes)
    }

    /// Parses one level deeper. Past the limit, the rest of the file is given up, so `parse` sees only its end.
    #[inline]
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> T) -> T {
        self.depth += LINKS_PER_LEVEL;
        let outer_height = std::mem::replace(&mut self.height, self.depth);
        self.link();
        let result = parse(self);
        self.depth -= LINKS_PER_LEVEL;
        self.height = self.height.max(outer_height);
        result
    }

    /// Accounts for a node that a loop, rather than recursion, puts above the others.
    #[inline]
    fn link(&mut self) {
        self.height += 1;
        if self.height > MAX_NESTING * LINKS_PER_LEVEL {
            self.give_up_on_depth();
        }
    }
}
