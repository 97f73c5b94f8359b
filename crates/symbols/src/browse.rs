//! What an editor asks of the tables: which names there are, and the same program after an edit.
//!
//! Invariant: a list of names may hold some that are hidden or out of reach. Lookup alone says what each one means.

use std::mem::take;

use whet_base::{FileId, Name, Sources};
use whet_syntax::SyntaxTree;
use whet_syntax::outline::OutlinedFile;

use crate::{Input, Member, NamespaceId, NamespaceOrType, Scope, Symbols, TypeDefId, UnitId};

impl Symbols {
    /// Declares the program anew with other texts for some files, and with the same `library`. Every other tree is
    /// moved there, so these tables are then only fit to be dropped.
    pub fn revise(&mut self, library: Vec<OutlinedFile>, mut changes: Vec<(String, SyntaxTree)>) -> Symbols {
        let (count, sources) = (self.user_files().count(), Sources::default());
        let mut kept = self.take_trees().into_iter();
        let revise = |(file, kept): (FileId, Option<SyntaxTree>)| {
            let change = changes.iter().position(|(_, tree)| tree.file == file).map(|index| changes.swap_remove(index));
            let unchanged = || (self.sources[file].text.to_string(), kept.expect("the program's files are parsed"));
            let (text, tree) = change.unwrap_or_else(unchanged);
            sources.add(self.sources[file].path.clone(), text);
            tree
        };
        let trees = (0..count).map(FileId::new).zip(&mut kept).map(revise).collect();
        let units = self.units[UnitId::PROGRAM.index()..].iter_mut().map(|tables| take(&mut tables.unit)).collect();
        let revised = Symbols::new(Input { sources, trees, library, units });
        kept.flatten().for_each(|tree| revised.give_tree(tree));
        revised
    }

    /// The types that a file declares or has a part of, each with all that are nested in it.
    pub fn types_in(&self, file: FileId) -> Vec<TypeDefId> {
        let top_level = self.units[self.unit_of(file).index()].top_level;
        let is_here = |&&def: &&TypeDefId| {
            top_level == Some((def, file)) || self[def].homes.iter().any(|&(home, _)| home == file)
        };
        self.with_nested_types(self.top_level_types.iter().filter(is_here).copied())
    }

    /// The name and arity of each namespace, type or member that is declared directly in `container`.
    pub fn names_in(&self, container: NamespaceOrType) -> Vec<(Name, usize)> {
        let of_member = |member: Member| match member {
            Member::Type(def) => (self[def].name, self[def].arity()),
            _ => (self.header(member).name, 0),
        };
        match container {
            NamespaceOrType::Namespace(namespace) => {
                let types = self[namespace].types.values().flatten().map(|&def| of_member(Member::Type(def)));
                types.chain(self[namespace].namespaces.keys().map(|&name| (name, 0))).collect()
            }
            NamespaceOrType::Type(ty) => {
                let members = self.def_of(ty).into_iter().flat_map(|def| self.members(def));
                members.copied().map(of_member).collect()
            }
        }
    }

    /// What the namespaces and directives around a scope may bring into it.
    pub fn imported_names(&self, scope: Scope) -> Vec<(Name, usize)> {
        let names = self.opened(scope).flat_map(|container| self.names_in(container));
        names.chain(self.aliases(scope).map(|alias| (alias, 0))).collect()
    }

    /// The names for which [`Self::extension_candidates`] may find something.
    pub fn extension_names(&self, scope: Scope) -> Vec<Name> {
        let names = |container| -> Vec<Name> {
            match container {
                NamespaceOrType::Namespace(namespace) => self[namespace].extensions.keys().copied().collect(),
                NamespaceOrType::Type(_) => self.names_in(container).into_iter().map(|(name, _)| name).collect(),
            }
        };
        self.opened(scope).flat_map(names).collect()
    }

    /// The namespaces that have a class with an extension member of this name, which the scope could use.
    pub fn namespaces_with_extension(&self, scope: Scope, name: Name) -> impl Iterator<Item = NamespaceId> {
        self.importable_namespaces().filter(move |&namespace| {
            let is_usable = |&class: &TypeDefId| {
                self.is_visible(class, scope)
                    && self.nearness(self[class].unit, namespace, self.unit_of(scope.file)).is_some()
            };
            self[namespace].extensions.get(&name).is_some_and(|classes| classes.iter().any(is_usable))
        })
    }
}
