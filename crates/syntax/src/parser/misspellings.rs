//! Reports a misspelt keyword, and carries on as if it were spelt right.
//!
//! Invariant: a name is only taken for a keyword where it could not be valid as a name.

use whet_base::Diagnostic;

use super::Parser;
use super::types::predefined_type;
use crate::token::TokenKind::{self, *};
use crate::token::Word;

impl Parser<'_> {
    /// In a statement, `name {` and `name (…) {` need a keyword.
    #[inline]
    pub(super) fn mend_keyword_before_block(&mut self, keywords: &[TokenKind]) {
        let block_follows = |parser: &Self| match parser.peek(1) {
            OpenParen => parser.kind_after_brackets(parser.at + 1) == Some(OpenBrace),
            next => next == OpenBrace,
        };
        if self.is(Identifier) && block_follows(self) {
            self.mend(keywords);
        }
    }

    /// In a type, no name comes directly before a predefined type or a modifier.
    #[inline]
    pub(super) fn mend_modifier(&mut self) {
        let is_declaration = |next| predefined_type(next).is_some() || matches!(next, Void | Static | Class);
        if self.is(Identifier) && is_declaration(self.peek(1)) {
            self.mend(&[
                Public, Private, Protected, Internal, Static, Abstract, Virtual, Override, Sealed, Readonly, Const,
            ]);
        }
    }

    /// Outside a type, `name Name {` and `name Name :` need a keyword, as does `name Name;` before a directive.
    pub(super) fn mend_namespace_item(&mut self) {
        if self.is(Identifier) && self.peek(1) == Identifier {
            match self.peek(2) {
                OpenBrace | Colon => self.mend(&[Class, Struct, Interface, Enum, Namespace]),
                Dot => self.mend(&[Using, Namespace]),
                Semicolon
                    if self.peek(3) == Using
                        && self.peek(4) == Identifier
                        && matches!(self.peek(5), Dot | Semicolon) =>
                {
                    self.mend(&[Using]);
                }
                _ => {}
            }
        }
    }

    #[cold]
    fn mend(&mut self, keywords: &[TokenKind]) {
        let written = &self.text[self.here().range()];
        let lower_case = written.to_ascii_lowercase();
        let meant = keywords.iter().find(|keyword| is_one_slip_from(lower_case.as_bytes(), keyword.text().as_bytes()));
        if let (Some(&keyword), Word::None) = (meant, self.word()) {
            let message = format!("expected `{}`, found `{written}`", keyword.text());
            self.object(Diagnostic::error(1003, self.here(), message));
            self.tokens[self.at].kind = keyword;
        }
    }
}

/// At most one letter is added, dropped or changed, or two neighbours are swapped.
fn is_one_slip_from(written: &[u8], meant: &[u8]) -> bool {
    let shared = written.iter().zip(meant).take_while(|(a, b)| a == b).count();
    match (&written[shared..], &meant[shared..]) {
        ([] | [_], []) | ([], [_]) => true,
        ([a, b, ours @ ..], [c, d, theirs @ ..]) if (a, b) == (d, c) && ours == theirs => true,
        (ours @ [_, our_rest @ ..], theirs @ [_, their_rest @ ..]) => {
            our_rest == their_rest || our_rest == theirs || ours == their_rest
        }
        _ => false,
    }
}
