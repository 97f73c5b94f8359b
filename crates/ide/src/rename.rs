//! Gives something another name.
//!
//! Invariant: a rename is tried before it is offered. Every name must then mean what it did, with no more errors.

use whet_base::{FileId, Span};
use whet_binder::Entity;
use whet_symbols::UnitId;
use whet_syntax::{ParseOptions, TokenKind};

use crate::entities::{Identity, definition, name};
use crate::mentions::Mention;
use crate::references::ATTRIBUTE;
use crate::{Edit, IsCancelled, Session, Snapshot};

/// Where a name starts.
type Start = (FileId, u32);

impl Snapshot {
    /// The name that a rename from here would change, or why there can be none.
    pub fn prepare_rename(&self, file: FileId, offset: u32) -> Result<Span, String> {
        self.renamable(file, offset).map(|mention| mention.ident.span)
    }

    fn renamable(&self, file: FileId, offset: u32) -> Result<Mention, String> {
        let symbols = &self.symbols;
        let mention = self.mention_at(file, offset).ok_or("there is nothing to rename here")?;
        let (written, declared) = (mention.ident.name, name(symbols, mention.entity));
        let is_declared_at = |span: Span| {
            span != Span::NONE
                && self.tokens(span.file).ident_spanning(span).is_some_and(|it| Some(it.name) == declared)
        };
        let is_library = |identity| match identity {
            Identity::Namespace(it) => symbols[it]
                .parent
                .is_none_or(|up| symbols[up].has_namespace(symbols[it].name, UnitId::LIBRARY, symbols)),
            Identity::Member(member) => symbols.is_library(symbols.header(member).owner),
            Identity::Place(span) => self.is_library(span.file),
        };
        let is_namespace = matches!(mention.entity, Entity::Namespace(_));
        if !is_namespace && !definition(symbols, mention.entity).is_some_and(is_declared_at) {
            return Err(format!("`{written}` has no declaration of its own to rename"));
        }
        if self.family(mention.entity).into_iter().any(is_library) {
            return Err(format!("`{written}` has its name from the class library"));
        }
        if declared != Some(written) {
            return Err(format!("`{written}` stands for another name; rename that where it is declared"));
        }
        Ok(mention)
    }

    /// The start of each name in the files with that of its declaration, and how many errors they have.
    fn meanings(&self, files: &[FileId], shift: impl Fn(Span) -> Start) -> (Vec<[Option<Start>; 2]>, usize) {
        let mentions = files.iter().flat_map(|&file| self.mentions(file));
        let places =
            mentions.map(|it| [Some(it.ident.span), definition(&self.symbols, it.entity)].map(|it| it.map(&shift)));
        let errors = files.iter().flat_map(|&file| self.diagnostics_in(file)).filter(|it| it.is_error());
        (places.collect(), errors.count())
    }
}

impl Session {
    /// The edits, in order of place.
    pub fn rename(
        &mut self,
        file: FileId,
        offset: u32,
        new: &str,
        is_cancelled: IsCancelled,
    ) -> Result<Vec<Edit>, String> {
        let new = &identifier(new)?;
        let snapshot = self.snapshot();
        let target = snapshot.renamable(file, offset)?;
        let old = target.ident.name.as_str();
        let edit = |Mention { ident, .. }| {
            let is_short = old.strip_suffix(ATTRIBUTE) == Some(ident.name.as_str());
            let text = new.strip_suffix(ATTRIBUTE).filter(|short| is_short && !short.is_empty()).unwrap_or(new);
            (is_short || ident.name.as_str() == old).then(|| Edit { span: ident.span, text: text.to_owned() })
        };
        let mentions = snapshot.mentions_of(target.entity, is_cancelled).ok_or("the rename was cancelled")?;
        let edits: Vec<Edit> = mentions.into_iter().filter_map(edit).collect();

        let mut files = snapshot.files_with(&[new.trim_start_matches('@')]);
        files.extend(edits.iter().map(|edit| edit.span.file));
        files.sort();
        files.dedup();
        let (meanings, errors) = snapshot.meanings(&files, |span| (span.file, shifted(span, &edits)));
        let texts = edits.chunk_by(|a, b| a.span.file == b.span.file);
        let texts = texts.map(|edits| (edits[0].span.file, apply(snapshot.text(edits[0].span.file), edits))).collect();
        match self.suppose(texts).meanings(&files, |span| (span.file, span.start)) {
            (after, more) if after == meanings && more <= errors => Ok(edits),
            _ => Err(format!("renaming `{old}` to `{new}` would change what the program means")),
        }
    }
}

/// A keyword gets its `@`.
pub(crate) fn identifier(text: &str) -> Result<String, String> {
    let lexed = whet_syntax::lex(FileId(0), text, &ParseOptions::default());
    match lexed.tokens[0] {
        token if token.span(FileId(0)).range() != (0..text.len()) || !lexed.diagnostics.is_empty() => None,
        token if token.kind.is_keyword() => Some(format!("@{text}")),
        token => (token.kind == TokenKind::Identifier).then(|| text.to_owned()),
    }
    .ok_or_else(|| format!("`{text}` is not a valid name"))
}

/// Where a span starts after the edits.
fn shifted(span: Span, edits: &[Edit]) -> u32 {
    let earlier = edits[..edits.partition_point(|edit| edit.span < span)].iter().rev();
    let earlier = earlier.take_while(|edit| edit.span.file == span.file);
    earlier.fold(span.start, |start, edit| start + edit.text.len() as u32 - edit.span.range().len() as u32)
}

fn apply(text: &str, edits: &[Edit]) -> String {
    let mut text = text.to_owned();
    edits.iter().rev().for_each(|edit| text.replace_range(edit.span.range(), &edit.text));
    text
}
