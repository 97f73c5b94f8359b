//! What the identifiers of a file stand for: those that declare something, those in types, and those in code.

use std::collections::BTreeMap;

use whet_base::{FileId, Span};
use whet_binder::Entity;
use whet_symbols::{Member, MethodKind, NamespaceId, Symbols, TypeDefId, TypeId, last_name};
use whet_syntax::ast::{Ident, MemberKind};

use crate::Snapshot;
use crate::regions::{Regions, attributes, type_parameters};
use crate::tokens::Tokens;

#[derive(Clone, Copy)]
pub(crate) struct Mention {
    pub ident: Ident,
    pub entity: Entity,
    pub declares: bool,
}

impl Snapshot {
    /// In order of place.
    pub(crate) fn mentions(&self, file: FileId) -> Vec<Mention> {
        self.find_mentions(file, &self.tokens(file), None)
    }

    pub(crate) fn mention_at(&self, file: FileId, offset: u32) -> Option<Mention> {
        let tokens = self.tokens(file);
        let span = tokens.ident_at(offset)?.span;
        self.find_mentions(file, &tokens, Some(span)).pop()
    }

    fn find_mentions(&self, file: FileId, tokens: &Tokens, only: Option<Span>) -> Vec<Mention> {
        let mut regions = Regions::of(&self.symbols, file);
        let survey = regions.survey(only);
        let mut finder = Finder { symbols: &self.symbols, regions: &regions, tokens, only, found: BTreeMap::new() };
        regions.types.iter().for_each(|&def| finder.declarations(def));
        finder.namespaces();
        finder.type_parameters();
        for (&span, &entity) in survey.mentions.iter().filter(|(span, _)| span.file == file) {
            let declares = crate::entities::definition(&self.symbols, entity) == Some(span);
            tokens.ident_spanning(span).into_iter().for_each(|ident| finder.add(ident, entity, declares));
        }
        finder.types();
        finder.found.into_values().collect()
    }
}

struct Finder<'a> {
    symbols: &'a Symbols,
    regions: &'a Regions<'a>,
    tokens: &'a Tokens,
    only: Option<Span>,
    found: BTreeMap<Span, Mention>,
}

impl Finder<'_> {
    /// The first meaning stays. What the compiler declares has the span of something else, and is left out.
    fn add(&mut self, ident: Ident, entity: Entity, declares: bool) {
        let is_written = self.tokens.ident_spanning(ident.span) == Some(ident);
        if is_written && self.only.is_none_or(|only| only == ident.span) && entity != Entity::Type(TypeId::ERROR) {
            self.found.entry(ident.span).or_insert(Mention { ident, entity, declares });
        }
    }

    fn declarations(&mut self, def: TypeDefId) {
        let (symbols, ty) = (self.symbols, Entity::Type(self.symbols[def].ty));
        symbols.declarations(def).iter().for_each(|&part| self.add(symbols.node(part).name, ty, true));
        // A record's property goes before the parameter of the same span.
        let (methods, others): (Vec<_>, Vec<_>) = symbols.members(def).iter().partition(|it| it.as_method().is_some());
        for &member in others.into_iter().chain::<Vec<&Member>>(methods) {
            let (header, entity) = (symbols.header(member), Entity::of_member(symbols, member));
            self.add(Ident { name: header.name, span: header.span }, entity, true);
            if let Member::Property(property) = member
                && let Some(MemberKind::Property(part)) =
                    symbols[property].implementation.map(|it| &symbols.node(it).kind)
            {
                self.add(part.name, entity, true);
            }
            let Member::Method(method) = member else { continue };
            for part in symbols[method].syntax.into_iter().chain(symbols[method].definition) {
                match symbols[method].kind {
                    MethodKind::Ordinary => self.add(symbols.node(part).name, entity, true),
                    MethodKind::Constructor | MethodKind::StaticConstructor | MethodKind::Finalizer => {
                        self.add(Ident { name: symbols[def].name, ..symbols.node(part).name }, ty, false);
                    }
                    _ => {}
                }
            }
            for param in &symbols.signature(method).params {
                self.add(Ident { name: param.name, span: param.span }, Entity::of_parameter(param), true);
            }
        }
    }

    fn namespaces(&mut self) {
        let symbols = self.symbols;
        for (_, declaration) in self.regions.tree.namespaces() {
            let innermost = symbols.namespace_of(self.regions.scope_at(declaration.span).imports);
            let outwards = std::iter::successors(Some(innermost), |&it: &NamespaceId| symbols[it].parent);
            for (&ident, namespace) in declaration.name.iter().rev().zip(outwards) {
                self.add(ident, Entity::Namespace(namespace), true);
            }
        }
    }

    fn type_parameters(&mut self) {
        let tree = self.regions.tree;
        let of_types = tree.type_decls().flat_map(|(_, it)| &it.constraints);
        let constrained =
            tree.functions().flat_map(|(_, it)| &it.constraints).chain(of_types).map(|it| (it.name, false));
        for (ident, declares) in type_parameters(tree).map(|it| (it.name, true)).chain(constrained) {
            let found = self.symbols.lookup_name(self.regions.scope_at(ident.span), ident, &[], &mut Vec::new());
            found.into_iter().for_each(|found| self.add(ident, found.into(), declares));
        }
    }

    fn types(&mut self) {
        let (symbols, regions, only) = (self.symbols, self.regions, self.only);
        let is_wanted = |ident: &Ident| only.is_none_or(|only| only == ident.span);
        for written in attributes(regions.tree) {
            if let Some(name) = last_name(&regions.tree[written.name].kind).filter(|name| is_wanted(&name.ident)) {
                self.add(name.ident, Entity::Type(symbols.attribute_type(&regions.attribute(written))), false);
            }
        }
        for (id, syntax) in regions.tree.types() {
            if let Some(name) = last_name(&syntax.kind).filter(|name| is_wanted(&name.ident)) {
                let found = symbols.resolve_namespace_or_type(regions.scope_at(syntax.span), id, &mut Vec::new());
                self.add(name.ident, found.into(), false);
            }
        }
    }
}
