//! What could be written at the cursor.
//!
//! Invariant: the binder is always asked about an identifier. Where there is none yet, a letter is supposed.

use whet_base::{FileId, FxHashSet, Name, Span};
use whet_binder::{Code, Entity};
use whet_syntax::TokenKind;

use crate::describe::describe;
use crate::entities::{Kind, definition, kind};
use crate::regions::Regions;
use crate::{Session, Snapshot};

const KEYWORDS: &str = "\
    abstract and as async await base bool break byte case catch char checked class const continue decimal default \
    delegate do double else enum event explicit extension extern false finally fixed float for foreach from get \
    global goto if implicit in init int interface internal is lock long nameof namespace new nint not nuint null \
    object operator or orderby out override params partial private protected public readonly record ref required \
    return sbyte sealed select set short sizeof stackalloc static string struct switch this throw true try typeof \
    uint ulong unchecked unsafe ushort using var virtual void volatile when where while with yield";

pub struct Completion {
    pub label: String,
    pub kind: Kind,
    pub detail: String,
}

impl Session {
    /// The nearest come first: variables, members, extension members, types and keywords. The editor narrows them.
    pub fn completions(&mut self, file: FileId, offset: u32) -> Vec<Completion> {
        let tokens = self.tokens(file);
        let text = self.text(file);
        let snapshot = match (tokens.ident_at(offset), tokens.before(offset).last()) {
            (Some(_), _) => self.snapshot(),
            (_, Some(last)) if last.end == offset && last.kind == TokenKind::Literal => return Vec::new(),
            _ => {
                let (before, after) = text.split_at(offset as usize);
                let supposed = format!("{before}x{after}");
                self.suppose(vec![(file, supposed)])
            }
        };
        snapshot.completions(file, offset)
    }
}

impl Snapshot {
    fn completions(&self, file: FileId, offset: u32) -> Vec<Completion> {
        let (symbols, tokens) = (&self.symbols, self.tokens(file));
        let Some(ident) = tokens.ident_at(offset) else { return Vec::new() };
        let Some(mut candidates) = self.candidates(ident.span) else { return Vec::new() };
        let previous = tokens.before(ident.span.start).last().map(|token| token.kind);
        if previous == Some(TokenKind::New) {
            candidates.retain(|(_, entity)| is_namespace_or_type(entity));
        }
        let rank = |entity: &Entity| match *entity {
            Entity::Variable(_) | Entity::Label(_) => 0,
            Entity::Method(method) if symbols[method.def].is_extension => 2,
            Entity::Method(method) if method.owner == whet_symbols::TypeId::OBJECT => 3,
            Entity::Method(_) | Entity::Member(..) => 1,
            Entity::Type(_) | Entity::Namespace(_) => 4,
        };
        candidates.sort_by_key(|(name, entity)| (rank(entity), name.as_str()));
        let mut seen = FxHashSet::default();
        let mut completions = Vec::new();
        for namesakes in candidates.chunk_by(|a, b| a.0 == b.0).filter(|it| seen.insert(it[0].0)) {
            let (name, entity) = namesakes[0];
            let more = if namesakes.len() > 1 { format!(" (+{})", namesakes.len() - 1) } else { String::new() };
            let label = crate::rename::identifier(name.as_str()).unwrap_or_else(|_| name.to_string());
            completions.push(Completion {
                label,
                kind: kind(symbols, entity),
                detail: describe(symbols, entity) + &more,
            });
        }
        if !matches!(previous, Some(TokenKind::Dot | TokenKind::Arrow | TokenKind::ColonColon)) {
            let keyword =
                |word: &str| Completion { label: word.to_owned(), kind: Kind::Keyword, detail: String::new() };
            completions.extend(KEYWORDS.split(' ').map(keyword));
        }
        completions
    }

    /// What could stand in place of an identifier; nothing, if that declares a variable.
    pub(crate) fn candidates(&self, focus: Span) -> Option<Vec<(Name, Entity)>> {
        let (symbols, mut regions) = (&self.symbols, Regions::of(&self.symbols, focus.file));
        let mut survey = regions.survey_about(focus);
        if survey.candidates.is_some() {
            return survey.candidates;
        }
        if survey.mentions.get(&focus).is_some_and(|&entity| definition(symbols, entity) == Some(focus)) {
            return None;
        }
        // No code has it, so it is in a declaration, where only types and namespaces are named.
        let scope = regions.scope_at(focus);
        let is_it = |kind| whet_symbols::last_name(kind).is_some_and(|name| name.ident.span == focus);
        match regions.tree.types().find(|(_, ty)| is_it(&ty.kind)) {
            Some((ty, _)) => survey.add(symbols, Code::Type(scope, ty)),
            None if self.text(focus.file)[..focus.start as usize].ends_with('.') => {}
            None => survey.add(symbols, Code::Scope(scope)),
        }
        Some(survey.candidates.into_iter().flatten().filter(|(_, entity)| is_namespace_or_type(entity)).collect())
    }
}

fn is_namespace_or_type(entity: &Entity) -> bool {
    matches!(entity, Entity::Namespace(_) | Entity::Type(_))
}
