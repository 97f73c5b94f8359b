//! Units, which .NET calls assemblies: what each one references, and who may use its `internal` names.
//!
//! Invariant: all units share one tree of namespaces, and lookup passes over what a unit does not reference. An
//! `extern alias` names a second tree, which holds only the types of the units that have that alias.

use std::sync::Arc;

use whet_base::{FileId, Name, name};

use crate::imports::Using;
use crate::{Attribute, Lazy, NamespaceId, Symbols, TypeDefId, UnitId};

/// A project, as the compiler sees it.
#[derive(Default)]
pub struct Unit {
    pub name: String,
    pub files: Vec<FileId>,
    /// Each has the alias `global`, or one for `extern alias`. The library needs no reference.
    pub references: Vec<(UnitId, Name)>,
    /// Namespaces that every file imports.
    pub implicit_usings: Vec<String>,
    pub allows_unsafe: bool,
    pub checks_overflow: bool,
    /// The name and contents of each manifest resource.
    pub resources: Vec<(String, Arc<[u8]>)>,
    /// What `AppContext` starts with. Only those of [`UnitId::PROGRAM`] count.
    pub host_settings: Vec<(String, String)>,
}

impl Unit {
    /// A program of one file.
    pub fn of_file(file: FileId, implicit_usings: &[&str]) -> Unit {
        let implicit_usings = implicit_usings.iter().map(|&name| name.to_owned()).collect();
        Unit { name: "app".into(), files: vec![file], implicit_usings, allows_unsafe: true, ..Unit::default() }
    }
}

pub(crate) struct UnitTables {
    pub unit: Unit,
    /// The `global using` directives, and the implicit ones.
    pub global_usings: Vec<Using>,
    /// The class that holds the top-level statements, and their file.
    pub top_level: Option<(TypeDefId, FileId)>,
    /// The root of the tree for each alias.
    pub aliases: Vec<(Name, NamespaceId)>,
    attributes: Lazy<Vec<Attribute>>,
    friends: Lazy<Vec<UnitId>>,
}

impl UnitTables {
    pub fn new(unit: Unit) -> UnitTables {
        let (global_usings, top_level, aliases) = Default::default();
        UnitTables { unit, global_usings, top_level, aliases, attributes: Lazy::new(), friends: Lazy::new() }
    }
}

/// Of two types with one name, the nearer hides the other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Nearness {
    Library,
    Referenced,
    Own,
}

impl std::ops::Index<UnitId> for Symbols {
    type Output = Unit;

    fn index(&self, unit: UnitId) -> &Unit {
        &self.units[unit.index()].unit
    }
}

impl Symbols {
    /// All but the library, starting with [`UnitId::PROGRAM`].
    pub fn user_units(&self) -> impl DoubleEndedIterator<Item = UnitId> + use<> {
        (UnitId::PROGRAM.index()..self.units.len()).map(UnitId::new)
    }

    pub fn user_files(&self) -> impl Iterator<Item = FileId> {
        self.user_units().flat_map(|unit| self[unit].files.iter().copied())
    }

    pub fn user_types(&self) -> Vec<TypeDefId> {
        self.user_units().flat_map(|unit| self.types_of(unit)).collect()
    }

    pub fn is_library(&self, def: TypeDefId) -> bool {
        self[def].unit == UnitId::LIBRARY
    }

    /// Nothing, if what `declarer` puts in this namespace cannot be named from `from`.
    pub(crate) fn nearness(&self, declarer: UnitId, namespace: NamespaceId, from: UnitId) -> Option<Nearness> {
        if declarer == from {
            Some(Nearness::Own)
        } else if declarer == UnitId::LIBRARY {
            Some(Nearness::Library)
        } else {
            let is_referenced =
                self[namespace].is_aliased || self[from].references.contains(&(declarer, name!("global")));
            is_referenced.then_some(Nearness::Referenced)
        }
    }

    /// The namespace that `extern alias` declares.
    pub fn extern_alias(&self, file: FileId, alias: Name) -> Option<NamespaceId> {
        let aliases = &self.units[self.unit_of(file).index()].aliases;
        aliases.iter().find(|&&(name, _)| name == alias).map(|&(_, root)| root)
    }

    /// Those written `[assembly: …]`.
    pub fn assembly_attributes(&self, unit: UnitId) -> &[Attribute] {
        self.units[unit.index()].attributes.acyclic(|| {
            let of_file = |&file: &FileId| self.declare_attributes(self.file_scope(file), &self.tree(file).attributes);
            self[unit].files.iter().flat_map(of_file).filter(|attribute| attribute.targets("assembly")).collect()
        })
    }

    /// The names that its `InternalsVisibleTo` attributes give. Lookup depends on them, so they cannot be bound.
    pub fn friend_names(&self, unit: UnitId) -> Vec<String> {
        let written = self.assembly_attributes(unit).iter().filter(|it| it.name == name!("InternalsVisibleTo"));
        let texts = written.filter_map(|attribute| self.leading_literal(attribute)?.as_text());
        texts.filter_map(|full| Some(full.split(',').next()?.trim().to_owned())).collect()
    }

    /// Whether the `internal` names of `owner` are open to `user`.
    pub fn shares_internals(&self, owner: UnitId, user: UnitId) -> bool {
        let friends = || {
            let names = self.friend_names(owner);
            self.user_units().filter(|&it| names.iter().any(|name| name.eq_ignore_ascii_case(&self[it].name))).collect()
        };
        let may_be_friends = owner != UnitId::LIBRARY && user != UnitId::LIBRARY;
        owner == user || may_be_friends && self.units[owner.index()].friends.acyclic(friends).contains(&user)
    }
}
