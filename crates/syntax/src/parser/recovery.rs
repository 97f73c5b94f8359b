//! Reports syntax errors and carries on, so that one slip gives one error.
//!
//! Three things keep follow-on errors away. A line has at most one error. The parser stays quiet until it has taken
//! a few tokens after an error. And in a file whose braces do not balance, indentation says which one is to blame.

use whet_base::{Code, Diagnostic, Span};

use super::{LINKS_PER_LEVEL, MAX_ARITY, MAX_NESTING, Parser};
use crate::ast::Ident;
use crate::lexer::is_newline;
use crate::token::{TokenKind, Word};

/// How many tokens must be taken after an error before another is reported.
const QUIET_TOKENS: usize = 2;
const TAB_WIDTH: usize = 4;

pub(super) struct State {
    diagnostics: Vec<Diagnostic>,
    /// No error is reported before the token with this index.
    quiet_until: usize,
    /// How many more `{` the file has than `}`, apart from those already blamed.
    unclosed_braces: i32,
    is_cut_short: bool,
}

impl State {
    pub(super) fn new(diagnostics: Vec<Diagnostic>, unclosed_braces: i32, is_cut_short: bool) -> State {
        let unclosed_braces = if is_cut_short { 0 } else { unclosed_braces };
        State { diagnostics, quiet_until: 0, unclosed_braces, is_cut_short }
    }

    /// Keeps the error that was found first on each line. The lexer's come before the parser's.
    pub(super) fn finish(self, text: &str) -> Vec<Diagnostic> {
        let mut diagnostics = self.diagnostics;
        if diagnostics.len() > 1 {
            let line_ends: Vec<usize> = text.match_indices(is_newline).map(|(offset, _)| offset).collect();
            let mut has_error = vec![false; line_ends.len() + 1];
            diagnostics.retain(|diagnostic| {
                let line = line_ends.partition_point(|&end| end < diagnostic.span.start as usize);
                let may_follow = diagnostic.is_error() && diagnostic.code != Code::Limit;
                !(may_follow && std::mem::replace(&mut has_error[line], true))
            });
            diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
        }
        diagnostics
    }
}

/// A `{` whose `}` is still to come: the index of the token, or of the one before where it is missing.
#[derive(Clone, Copy)]
pub(super) struct OpenBrace(usize);

impl Parser<'_> {
    /// Reports an error after which the parser may have lost its place.
    #[cold]
    fn report(&mut self, diagnostic: Diagnostic) {
        self.object(diagnostic);
        self.recovery.quiet_until = self.at + QUIET_TOKENS;
    }

    /// Reports an error in something that the parser can still follow.
    #[cold]
    pub(super) fn object(&mut self, diagnostic: Diagnostic) {
        let is_past_cut = self.recovery.is_cut_short && self.is(TokenKind::End);
        if self.at >= self.recovery.quiet_until && !is_past_cut {
            self.recovery.diagnostics.push(diagnostic);
        }
    }

    #[cold]
    pub(super) fn error(&mut self, number: u16, span: Span, message: impl Into<String>) {
        self.object(Diagnostic::error(number, span, message));
    }

    pub(super) fn warn(&mut self, number: u16, span: Span, message: impl Into<String>) {
        self.recovery.diagnostics.push(Diagnostic::warning(number, span, message));
    }

    /// An error that says what should be here. At the end of a line, it points there and not at the next line.
    fn expectation(&self, number: u16, what: &str) -> Diagnostic {
        let token = self.token(self.at);
        if token.starts_line && self.at > 0 {
            return Diagnostic::error(number, self.gap(), format!("expected {what}"));
        }
        Diagnostic::error(number, self.here(), format!("expected {what}, found {}", self.found()))
    }

    #[cold]
    pub(super) fn expected(&mut self, number: u16, what: &str) {
        self.report(self.expectation(number, what));
    }

    /// The current token, as a message names it.
    pub(super) fn found(&self) -> String {
        use TokenKind::*;
        match self.kind() {
            End | Literal | InterpolatedStart | InterpolatedText | InterpolatedEnd => self.kind().text().to_owned(),
            HoleEnd => "`}`".to_owned(),
            _ => format!("`{}`", &self.text[self.here().range()]),
        }
    }

    #[inline]
    pub(super) fn expect(&mut self, kind: TokenKind) -> bool {
        self.eat(kind) || {
            self.report(self.missing(kind));
            false
        }
    }

    #[cold]
    fn missing(&self, kind: TokenKind) -> Diagnostic {
        let number = match kind {
            TokenKind::Semicolon => 1002,
            TokenKind::CloseParen => 1026,
            TokenKind::CloseBrace => 1513,
            TokenKind::OpenBrace => 1514,
            TokenKind::In => 1515,
            _ => 1003,
        };
        self.expectation(number, &format!("`{}`", kind.text()))
    }

    pub(super) fn expect_word(&mut self, word: Word, number: u16) {
        if !self.eat_word(word) {
            self.expected(number, &format!("`{}`", word.text()));
        }
    }

    #[cold]
    pub(super) fn missing_ident(&mut self) -> Ident {
        use TokenKind::*;
        let ends_name = matches!(self.peek(1), Equal | Semicolon | Comma | CloseParen | In);
        if self.kind().is_keyword() && ends_name && !self.token(self.at).starts_line {
            let keyword = self.kind().text();
            let error = Diagnostic::error(1041, self.here(), format!("expected a name, found the keyword `{keyword}`"));
            self.report(error.help(format!("to use it as a name, write `@{keyword}`")));
            return self.token_as_ident();
        }
        self.expected(1001, "a name");
        self.empty_ident()
    }

    /// The `;` that ends a statement or declaration. Where it is missing, skips what is left of either on this line.
    #[inline]
    pub(super) fn semicolon(&mut self) {
        if !self.expect(TokenKind::Semicolon) {
            self.skip_rest_of_statement();
        }
    }

    /// Skips the line, and then any braces that are followed by a `;`, since those are part of an expression.
    #[cold]
    fn skip_rest_of_statement(&mut self) {
        use TokenKind::*;
        self.skip_rest_of_line();
        if self.is(OpenBrace) && self.kind_after_brackets(self.at) == Some(Semicolon) && self.braces_balance() {
            self.skip_tree();
            self.skip(1);
        }
    }

    pub(super) fn braces_balance(&self) -> bool {
        self.recovery.unclosed_braces == 0
    }

    /// Reports and skips a `;` that parts a header from the block that must be its body.
    #[cold]
    pub(super) fn semicolon_before_body(&mut self, number: u16) {
        self.object(Diagnostic::error(number, self.here(), "expected `{`, found `;`").help("remove the `;`"));
        self.skip(1);
    }

    #[cold]
    pub(super) fn skip_rest_of_line(&mut self) {
        use TokenKind::*;
        while !self.token(self.at).starts_line && !matches!(self.kind(), OpenBrace | CloseBrace | HoleEnd) {
            if self.eat(Semicolon) {
                break;
            }
            self.skip_tree();
        }
    }

    /// Skips a token, with all that it encloses.
    pub(super) fn skip_tree(&mut self) {
        if self.is(TokenKind::InterpolatedStart) {
            self.at = self.end_of_interpolated(self.at);
        }
        self.at = self.closer_of(self.at).unwrap_or(self.at);
        self.skip(1);
    }

    /// Parses what stands between a `(` or `[` and its closer.
    #[inline]
    pub(super) fn enclosed<T>(&mut self, opener: TokenKind, parse: impl FnOnce(&mut Self) -> T) -> T {
        let open = self.expect(opener).then(|| self.at - 1);
        let result = parse(self);
        let closer = closer_kind(opener);
        if !self.eat(closer) {
            self.missing_closer(open, closer);
        }
        result
    }

    #[cold]
    fn missing_closer(&mut self, open: Option<usize>, closer: TokenKind) {
        let mut error = self.missing(closer);
        if let Some(open) = open {
            error = error.secondary(self.token(open).span(self.file), "to close this");
        }
        self.report(error);
        if let Some(close) = open.and_then(|open| self.closer_of(open)).filter(|&close| close > self.at) {
            self.at = close + 1;
            self.recovery.quiet_until = self.at + 1;
        }
    }

    /// A list in parentheses or square brackets. `starts_element` tells a missing comma from a missing closer.
    #[inline]
    pub(super) fn bracketed_list<T>(
        &mut self,
        opener: TokenKind,
        allows_trailing_comma: bool,
        starts_element: fn(&Self, usize) -> bool,
        mut element: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        let close = self.closer_of(self.at);
        let most = close.map_or(0, |close| self.most_elements(self.at, close));
        self.enclosed(opener, |parser| {
            let mut elements = Vec::with_capacity(most);
            let mut continues =
                !parser.is(closer_kind(opener)) && (close.is_some() || starts_element(parser, parser.at));
            while continues {
                let start = parser.at;
                elements.push(element(parser));
                continues = if parser.eat(TokenKind::Comma) {
                    !(allows_trailing_comma && parser.is(closer_kind(opener)))
                } else {
                    let is_inside = close.is_some_and(|close| start < parser.at && parser.at < close);
                    is_inside && starts_element(parser, parser.at) && !parser.expect(TokenKind::Comma)
                };
            }
            elements
        })
    }

    /// A bound on the elements between two brackets. Most lists have one or two, for which a `Vec` would make room for
    /// four.
    fn most_elements(&self, open: usize, close: usize) -> usize {
        let (mut at, mut count) = (open + 1, usize::from(close > open + 1));
        while at < close {
            count += usize::from(self.kind_at(at) == TokenKind::Comma);
            at = self.closer_of(at).unwrap_or(at) + 1;
        }
        count
    }

    /// A list in braces, which may end with a comma.
    pub(super) fn braced_list<T>(
        &mut self,
        starts_element: fn(&Self, usize) -> bool,
        mut element: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        let mut elements = Vec::new();
        let Some(open) = self.open_brace() else { return elements };
        while !matches!(self.kind(), TokenKind::CloseBrace | TokenKind::End) && !self.is_left_open(open) {
            let start = self.at;
            elements.push(self.nested(&mut element));
            if self.eat(TokenKind::Comma) || self.is(TokenKind::CloseBrace) {
                continue;
            }
            // Where every brace has its partner, even a `;` is a slip for a comma.
            let is_semicolon = self.is(TokenKind::Semicolon) && self.recovery.unclosed_braces <= 0;
            if !is_semicolon && (self.at == start || !starts_element(self, self.at) || self.is_left_open(open)) {
                break;
            }
            self.expect(TokenKind::Comma);
            self.eat(TokenKind::Semicolon);
        }
        self.close_brace(open);
        elements
    }

    /// One or more elements with commas between them.
    pub(super) fn comma_separated<T>(&mut self, mut element: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let mut elements = vec![element(self)];
        while self.eat(TokenKind::Comma) {
            elements.push(element(self));
        }
        elements
    }

    /// Takes a `{`. Where it is missing but its `}` seems to follow, carries on as if it were there.
    #[inline]
    pub(super) fn open_brace(&mut self) -> Option<OpenBrace> {
        if !self.expect(TokenKind::OpenBrace) {
            if self.recovery.unclosed_braces < 0 {
                self.recovery.unclosed_braces += 1;
            } else {
                self.skip_rest_of_line();
                self.eat(TokenKind::OpenBrace).then_some(())?;
            }
        }
        Some(OpenBrace(self.at.saturating_sub(1)))
    }

    /// Whether another statement or member follows inside these braces.
    #[inline]
    pub(super) fn continues_in(&mut self, open: OpenBrace) -> bool {
        while self.recovery.unclosed_braces < 0 && self.is_stray_brace(open) {
            self.recovery.unclosed_braces += 1;
            self.error(1022, self.here(), "this `}` has no `{` to close");
            self.skip(1);
        }
        !matches!(self.kind(), TokenKind::CloseBrace | TokenKind::End) && !self.is_left_open(open)
    }

    #[inline]
    pub(super) fn close_brace(&mut self, open: OpenBrace) {
        if self.is_left_open(open) || !self.eat(TokenKind::CloseBrace) {
            let is_unbalanced = self.recovery.unclosed_braces > 0;
            self.missing_closer(Some(open.0).filter(|_| !is_unbalanced), TokenKind::CloseBrace);
            self.recovery.unclosed_braces -= i32::from(is_unbalanced);
        }
    }

    /// Whether the file lacks a `}`, and the indentation here has gone back to where that of `open` should be.
    #[inline]
    fn is_left_open(&self, open: OpenBrace) -> bool {
        self.recovery.unclosed_braces > 0 && self.token(self.at).starts_line && {
            let (here, outer) = (self.indentation(self.at), self.indentation(open.0));
            match self.kind() {
                TokenKind::CloseBrace | TokenKind::Case | TokenKind::Default => here < outer,
                TokenKind::Identifier if self.peek(1) == TokenKind::Colon => false,
                _ => here <= outer && self.indents_its_content(open),
            }
        }
    }

    fn indents_its_content(&self, open: OpenBrace) -> bool {
        !(self.token(open.0).starts_line && self.token(open.0 + 1).starts_line)
            || self.indentation(open.0 + 1) > self.indentation(open.0)
    }

    fn is_stray_brace(&self, open: OpenBrace) -> bool {
        self.is(TokenKind::CloseBrace) && self.indentation(self.at) > self.indentation(open.0)
    }

    /// The indentation of the line that holds this token.
    fn indentation(&self, index: usize) -> usize {
        let before = &self.text[..self.token(index).start as usize];
        let line = before.rsplit(is_newline).next().unwrap_or(before);
        let width = |c| match c {
            ' ' => Some(1),
            '\t' => Some(TAB_WIDTH),
            _ => None,
        };
        line.chars().map_while(width).sum()
    }

    /// Reports a token that can start nothing here, and skips it with the rest of its line.
    #[cold]
    pub(super) fn skip_unexpected(&mut self, number: u16, what: &str) {
        self.error(number, self.here(), format!("expected {what}, found {}", self.found()));
        self.skip_tree();
        self.skip_rest_of_line();
        self.recovery.quiet_until = self.at + 1;
    }

    pub(super) fn limit_arity<T>(&mut self, items: Vec<T>, what: &str) -> Vec<T> {
        if items.len() > MAX_ARITY {
            let message = format!("this list passes the limit of {MAX_ARITY} {what}");
            self.recovery.diagnostics.push(Diagnostic::limit(self.here(), message));
        }
        items
    }

    #[cold]
    pub(super) fn give_up_on_depth(&mut self) {
        if !(self.recovery.is_cut_short && self.is(TokenKind::End)) {
            let links = MAX_NESTING * LINKS_PER_LEVEL;
            let error = Diagnostic::limit(self.here(), "this code passes the limit on nesting")
                .help(format!("whet takes {MAX_NESTING} levels of nesting, or {links} operators in a row"));
            self.recovery.diagnostics.push(error);
            self.recovery.is_cut_short = true;
            self.recovery.unclosed_braces = 0;
        }
        self.at = self.tokens.len() - 1;
    }
}

fn closer_kind(opener: TokenKind) -> TokenKind {
    if opener == TokenKind::OpenParen { TokenKind::CloseParen } else { TokenKind::CloseBracket }
}
