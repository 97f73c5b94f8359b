//! What one name is and where it is declared, and the kinds of all the names in a file.

use whet_base::{FileId, Span};
use whet_binder::Entity;
use whet_symbols::Member;

use crate::Snapshot;
use crate::describe::{describe, documentation};
use crate::entities::{Kind, definition, kind, member};
use crate::mentions::Mention;

pub struct Hover {
    pub span: Span,
    /// In C#.
    pub declaration: String,
    /// In Markdown. It may be empty.
    pub documentation: String,
}

pub struct Highlight {
    pub span: Span,
    pub kind: Kind,
    pub declares: bool,
    pub is_static: bool,
    pub is_from_library: bool,
}

impl Snapshot {
    pub fn hover(&self, file: FileId, offset: u32) -> Option<Hover> {
        let (symbols, Mention { ident, entity, .. }) = (&self.symbols, self.mention_at(file, offset)?);
        Some(Hover {
            span: ident.span,
            declaration: describe(symbols, entity),
            documentation: documentation(symbols, entity),
        })
    }

    /// One for each part of a partial type.
    pub fn definitions(&self, file: FileId, offset: u32) -> Vec<Span> {
        let (symbols, Some(Mention { entity, .. })) = (&self.symbols, self.mention_at(file, offset)) else {
            return Vec::new();
        };
        match member(symbols, entity) {
            Some(Member::Type(def)) => {
                symbols.declarations(def).iter().map(|&part| symbols.node(part).name.span).collect()
            }
            _ => definition(symbols, entity).into_iter().collect(),
        }
    }

    /// In order of place.
    pub fn highlights(&self, file: FileId) -> Vec<Highlight> {
        let symbols = &self.symbols;
        let highlight = |Mention { ident, entity, declares }| {
            let header = member(symbols, entity).map(|member| symbols.header(member));
            let is_extension = matches!(entity, Entity::Method(it) if symbols[it.def].is_extension);
            Highlight {
                span: ident.span,
                kind: kind(symbols, entity),
                declares,
                is_static: !is_extension && header.is_some_and(|it| it.is_static()),
                is_from_library: header.is_some_and(|it| it.span != Span::NONE && self.is_library(it.span.file)),
            }
        };
        self.mentions(file).into_iter().map(highlight).collect()
    }
}
