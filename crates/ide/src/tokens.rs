//! The tokens of a file, by place.

use whet_base::{FileId, Span};
use whet_syntax::ast::Ident;
use whet_syntax::{Lexed, ParseOptions, Token};

use crate::Snapshot;

pub(crate) struct Tokens {
    file: FileId,
    lexed: Lexed,
}

impl Snapshot {
    pub(crate) fn tokens(&self, file: FileId) -> Tokens {
        self.lex(file, self.text(file))
    }

    pub(crate) fn lex(&self, file: FileId, text: &str) -> Tokens {
        let (plain, project) = (ParseOptions::default(), whet_front::project_of(&self.symbols, &self.projects, file));
        Tokens { file, lexed: whet_syntax::lex(file, text, project.map_or(&plain, |it| &it.parse_options)) }
    }
}

impl Tokens {
    pub fn all(&self) -> &[Token] {
        &self.lexed.tokens
    }

    /// Those that end at or before an offset.
    pub fn before(&self, offset: u32) -> &[Token] {
        let count = self.all().partition_point(|token| token.end <= offset && token.start < offset);
        &self.all()[..count]
    }

    pub fn first_from(&self, offset: u32) -> Option<&Token> {
        self.all().get(self.before(offset).len())
    }

    /// The identifier that a cursor is in, or at either end of.
    pub fn ident_at(&self, offset: u32) -> Option<Ident> {
        let near = self.first_from(offset).into_iter().chain(self.before(offset).last());
        near.filter(|token| (token.start..=token.end).contains(&offset)).find_map(|token| self.ident(token))
    }

    pub fn ident_spanning(&self, span: Span) -> Option<Ident> {
        self.ident_at(span.start).filter(|ident| ident.span == span)
    }

    pub fn idents(&self) -> impl Iterator<Item = Ident> {
        self.all().iter().filter_map(|token| self.ident(token))
    }

    fn ident(&self, token: &Token) -> Option<Ident> {
        Some(Ident { name: self.lexed.name(token)?, span: token.span(self.file) })
    }
}
