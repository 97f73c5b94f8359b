//! Every mention of one thing. Members that override or implement each other count as one.

use whet_base::{FileId, FxHashSet, Name, Span};
use whet_binder::Entity;
use whet_symbols::{Member, MethodId, Symbols};

use crate::entities::{Identity, definition, identity, member, member_identity, name};
use crate::mentions::Mention;
use crate::{IsCancelled, Snapshot};

pub(crate) const ATTRIBUTE: &str = "Attribute";

impl Snapshot {
    /// In the program's own files, in order of place. Each says whether it is a declaration.
    pub fn references(&self, file: FileId, offset: u32, is_cancelled: IsCancelled) -> Option<Vec<(Span, bool)>> {
        let Some(target) = self.mention_at(file, offset) else { return Some(Vec::new()) };
        let found = self.mentions_of(target.entity, is_cancelled)?;
        Some(found.into_iter().map(|it| (it.ident.span, it.declares)).collect())
    }

    pub(crate) fn mentions_of(&self, entity: Entity, is_cancelled: IsCancelled) -> Option<Vec<Mention>> {
        let (symbols, family) = (&self.symbols, self.family(entity));
        let name = name(symbols, entity).map_or("", Name::as_str);
        let files = self.files_with(&[name.strip_suffix(ATTRIBUTE).unwrap_or(name)]);
        let is_near = |file: &FileId| {
            !is_private_to_file(entity) || definition(symbols, entity).is_some_and(|it| it.file == *file)
        };
        let mut found = Vec::new();
        for file in files.into_iter().filter(is_near) {
            if is_cancelled() {
                return None;
            }
            let is_kin = |it: &Mention| identity(symbols, it.entity).is_some_and(|it| family.contains(&it));
            found.extend(self.mentions(file).into_iter().filter(is_kin));
        }
        Some(found)
    }

    pub(crate) fn files_with(&self, words: &[&str]) -> Vec<FileId> {
        self.files().into_iter().filter(|&file| words.iter().any(|word| self.text(file).contains(word))).collect()
    }

    pub(crate) fn family(&self, entity: Entity) -> FxHashSet<Identity> {
        let symbols = &self.symbols;
        let mut family: FxHashSet<Identity> = identity(symbols, entity).into_iter().collect();
        let may_have_kin =
            member(symbols, entity).is_none_or(|it| code_of(symbols, it).is_some()) && !is_private_to_file(entity);
        let links = name(symbols, entity).filter(|_| may_have_kin).map(|name| links(symbols, name)).unwrap_or_default();
        while let Some(link) = links.iter().find(|[a, b]| family.contains(a) != family.contains(b)) {
            family.extend(link);
        }
        family
    }
}

fn is_private_to_file(entity: Entity) -> bool {
    match entity {
        Entity::Variable(variable) => variable.kind != whet_binder::LocalKind::Parameter,
        _ => matches!(entity, Entity::Label(_)),
    }
}

/// Each member of this name that overrides or implements another, with that other.
fn links(symbols: &Symbols, name: Name) -> Vec<[Identity; 2]> {
    let named = |def| {
        let members = symbols
            .members(def)
            .iter()
            .filter(move |&&it| !matches!(it, Member::Type(_)) && symbols.header(it).name == name);
        members.filter_map(|&member| code_of(symbols, member))
    };
    let mut links = Vec::new();
    for def in symbols.user_types() {
        for method in named(def) {
            let inherited = symbols.overridden_method(method).or_else(|| symbols.implemented_method(method));
            links.extend(inherited.map(|inherited| [method, inherited.def]));
        }
        let ty = symbols[def].ty;
        for &interface in symbols.all_interfaces(ty).iter().filter(|_| !symbols[def].is_interface()) {
            for method in symbols.def_of(interface).into_iter().flat_map(named) {
                let found = symbols.find_implementation(ty, symbols.method_in(method, interface));
                links.extend(found.map(|found| [found.def, method]));
            }
        }
    }
    links
        .into_iter()
        .map(|link| link.map(|method| member_identity(symbols, symbols.associated_member(method))))
        .collect()
}

/// A method, or an accessor that stands for its property or event.
fn code_of(symbols: &Symbols, member: Member) -> Option<MethodId> {
    match member {
        Member::Method(method) => Some(method),
        Member::Property(property) => symbols[property].any_accessor(),
        Member::Event(event) => symbols[event].adder(),
        Member::Field(_) | Member::Type(_) => None,
    }
}
