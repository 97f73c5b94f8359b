//! Declares the namespaces and top-level types, from the outlines of files.
//!
//! Invariant: every namespace and top-level type exists once [`Symbols::new`] returns, with no library file parsed.

use smallvec::SmallVec;
use whet_base::{FileId, FxHashMap, Name, Sources, name};
use whet_syntax::SyntaxTree;
use whet_syntax::deferral::Deferral;
use whet_syntax::outline::{Outline, OutlinedFile, TypeOutline};

use crate::builder::TypeHeader;
use crate::files::File;
use crate::imports::Using;
use crate::units::UnitTables;
use crate::{
    Accessibility, Lazy, Modifier, ModifierSet, Namespace, NamespaceId, Special, Symbols, Type, TypeDefId, TypeKind,
    TypeList, TypeOrigin, Unit, UnitId, WellKnown,
};

pub struct Input {
    /// The program's files, and no others.
    pub sources: Sources,
    /// One for each of `sources`, in order.
    pub trees: Vec<SyntaxTree>,
    pub library: Vec<OutlinedFile>,
    /// [`UnitId::PROGRAM`] and those after it. Each file is in one.
    pub units: Vec<Unit>,
}

/// A top-level type, with its parts merged.
struct Draft {
    outline: TypeOutline,
    unit: UnitId,
    namespace: NamespaceId,
    homes: SmallVec<[(FileId, u32); 2]>,
}

impl Symbols {
    pub fn new(input: Input) -> Symbols {
        let mut symbols = Symbols { sources: input.sources, ..Symbols::default() };
        symbols.namespaces.push(Namespace::new(name!(""), None, false));
        symbols.units = [Unit::default()].into_iter().chain(input.units).map(UnitTables::new).collect();
        let program: Vec<Outline> = input.trees.iter().map(Outline::of).collect();
        let parsed = |tree| File::new(UnitId::PROGRAM, Deferral::default(), Lazy::filled(Box::new(tree)));
        symbols.files.extend(input.trees.into_iter().map(parsed));
        for unit in symbols.user_units() {
            symbols.units[unit.index()].unit.files.iter().for_each(|file| symbols.files[file.index()].unit = unit);
        }

        let mut drafts = symbols.draft_special_types();
        // A program may import any namespace of .NET, whether or not the library has anything in it.
        for qualified in crate::platform::namespaces() {
            symbols.declare_namespace(qualified, UnitId::LIBRARY);
        }
        for file in input.library {
            let id = symbols.sources.add(file.path, file.text);
            symbols.files.push(File::new(UnitId::LIBRARY, file.deferral, Lazy::new()));
            symbols.draft_file(id, &file.outline, &mut drafts);
        }
        for (index, outline) in program.iter().enumerate() {
            symbols.draft_file(FileId::new(index), outline, &mut drafts);
        }
        symbols.user_units().for_each(|unit| symbols.draft_top_level(unit, &mut drafts));
        symbols.user_units().for_each(|unit| symbols.declare_aliases(unit, &drafts));
        symbols.define(drafts);
        symbols.user_units().for_each(|unit| symbols.declare_global_usings(unit));
        symbols
    }

    fn draft_top_level(&mut self, unit: UnitId, drafts: &mut Vec<Draft>) {
        if let Some(&file) = self[unit].files.iter().find(|&&file| self.tree(file).top_level.is_some()) {
            let outline = blank_outline("Program", TypeKind::Class, ModifierSet::of(&[Modifier::Partial]));
            self.units[unit.index()].top_level = Some((self.draft(NamespaceId::GLOBAL, &outline, file, drafts), file));
        }
    }

    fn declare_aliases(&mut self, unit: UnitId, drafts: &[Draft]) {
        for (referenced, alias) in self[unit].references.clone().into_iter().filter(|it| it.1 != name!("global")) {
            let known = self.units[unit.index()].aliases.iter().find(|known| known.0 == alias).map(|known| known.1);
            let root = known.unwrap_or_else(|| {
                let root = NamespaceId::new(self.namespaces.len());
                self.namespaces.push(Namespace::new(alias, None, true));
                self.units[unit.index()].aliases.push((alias, root));
                root
            });
            self.mirror(NamespaceId::GLOBAL, root, referenced, drafts);
        }
    }

    /// Adds to `copy` what the unit declares in `original` and below.
    fn mirror(&mut self, original: NamespaceId, copy: NamespaceId, unit: UnitId, drafts: &[Draft]) {
        let own = |table: &FxHashMap<Name, SmallVec<[TypeDefId; 2]>>| -> Vec<(Name, TypeDefId)> {
            let all = table.iter().flat_map(|(&name, defs)| defs.iter().map(move |&def| (name, def)));
            all.filter(|(_, def)| drafts[def.index()].unit == unit).collect()
        };
        let (types, extensions) = (own(&self[original].types), own(&self[original].extensions));
        let target = &mut self.namespaces[copy.index()];
        types.into_iter().for_each(|(name, def)| target.types.entry(name).or_default().push(def));
        extensions.into_iter().for_each(|(name, def)| target.extensions.entry(name).or_default().push(def));
        for (name, inner) in self[original].namespaces.clone() {
            if self[inner].units.contains(&unit) {
                let inner_copy = self.declare_inner_namespace(copy, name, unit);
                self.mirror(inner, inner_copy, unit, drafts);
            }
        }
    }

    fn draft_special_types(&mut self) -> Vec<Draft> {
        let namespace = self.declare_namespace("System", UnitId::LIBRARY);
        let mut drafts = Vec::new();
        for &special in Special::ALL {
            let kind = if special.size().is_some() { TypeKind::Struct } else { TypeKind::Class };
            let outline = blank_outline(special.name(), kind, ModifierSet::of(&[Modifier::Public]));
            self.namespaces[namespace.index()].types.entry(Name::new(special.name())).or_default().push(special.def());
            self.types.intern(Type::Named { def: special.def(), args: TypeList::EMPTY });
            drafts.push(Draft { outline, unit: UnitId::LIBRARY, namespace, homes: SmallVec::new() });
        }
        self.types.intern(Type::Error);
        self.types.intern(Type::Void);
        drafts
    }

    fn draft_file(&mut self, file: FileId, outline: &Outline, drafts: &mut Vec<Draft>) {
        let unit = self.unit_of(file);
        let namespaces: SmallVec<[_; 2]> =
            outline.namespaces.iter().map(|qualified| self.declare_namespace(qualified, unit)).collect();
        for (place, ty) in outline.types.iter().enumerate() {
            let namespace = ty.namespace.map_or(NamespaceId::GLOBAL, |index| namespaces[index]);
            let def = self.draft(namespace, ty, file, drafts);
            drafts[def.index()].homes.push((file, place as u32));
            for member in ty.extension_members.iter() {
                let classes = self.namespaces[namespace.index()].extensions.entry(Name::new(member)).or_default();
                if !classes.contains(&def) {
                    classes.push(def);
                }
            }
        }
    }

    /// The type that the outline is a part of, which may be new.
    fn draft(
        &mut self,
        namespace: NamespaceId,
        part: &TypeOutline,
        file: FileId,
        drafts: &mut Vec<Draft>,
    ) -> TypeDefId {
        let unit = self.unit_of(file);
        let namesakes = self.namespaces[namespace.index()].types.entry(Name::new(part.name)).or_default();
        for &def in namesakes.iter() {
            let draft = &mut drafts[def.index()];
            let is_local = draft.outline.modifiers.has(Modifier::File) || part.modifiers.has(Modifier::File);
            let joins = match draft.homes.first() {
                Some(&(home, _)) => are_parts(&draft.outline, part) && (!is_local || home == file),
                None => part.type_parameters.is_empty(),
            };
            if draft.unit == unit && joins {
                draft.outline.modifiers = draft.outline.modifiers.union(part.modifiers);
                return def;
            }
        }
        namesakes.push(TypeDefId::new(drafts.len()));
        drafts.push(Draft { outline: part.clone(), unit, namespace, homes: SmallVec::new() });
        TypeDefId::new(drafts.len() - 1)
    }

    fn define(&mut self, drafts: Vec<Draft>) {
        let find = |(qualified, arity): (&str, usize)| {
            let is_it = |draft: &Draft| draft.unit == UnitId::LIBRARY && draft.outline.type_parameters.len() == arity;
            self.types_called(qualified).iter().copied().find(|def| is_it(&drafts[def.index()]))
        };
        self.well_known = WellKnown::ALL.iter().map(|which| find(which.name())).collect();
        let known: FxHashMap<_, _> = self.well_known.iter().copied().zip(WellKnown::ALL.iter().copied()).collect();
        for (index, Draft { outline, unit, namespace, homes }) in drafts.into_iter().enumerate() {
            let well_known = known.get(&Some(TypeDefId::new(index))).copied();
            let header = TypeHeader { unit, namespace, homes, well_known, ..self.type_header(&outline, None) };
            let def = self.push_type(header);
            self.top_level_types.push(def);
        }
    }

    fn declare_global_usings(&mut self, unit: UnitId) {
        let implicit = self[unit].implicit_usings.iter().filter_map(|qualified| self.namespace_called(qualified));
        let mut usings: Vec<Using> = implicit.map(|namespace| Using::implicit(None, namespace)).collect();
        for &file in &self[unit].files {
            usings.extend(self.usings_in(file, &self.tree(file).root, NamespaceId::GLOBAL, None, true));
        }
        self.units[unit.index()].global_usings = usings;
    }

    fn declare_namespace(&mut self, qualified: &str, unit: UnitId) -> NamespaceId {
        let names = qualified.split('.').map(Name::new);
        names.fold(NamespaceId::GLOBAL, |parent, name| self.declare_inner_namespace(parent, name, unit))
    }

    fn declare_inner_namespace(&mut self, parent: NamespaceId, name: Name, unit: UnitId) -> NamespaceId {
        let next = NamespaceId::new(self.namespaces.len());
        let namespace = *self.namespaces[parent.index()].namespaces.entry(name).or_insert(next);
        if namespace == next {
            self.namespaces.push(Namespace::new(name, Some(parent), self[parent].is_aliased));
        }
        if !self[namespace].units.contains(&unit) {
            self.namespaces[namespace.index()].units.push(unit);
        }
        namespace
    }

    fn namespace_called(&self, qualified: &str) -> Option<NamespaceId> {
        let child = |parent: NamespaceId, name| self[parent].namespaces.get(&Name::new(name)).copied();
        qualified.split('.').try_fold(NamespaceId::GLOBAL, child)
    }

    fn types_called(&self, qualified: &str) -> &[TypeDefId] {
        let (namespace, name) = match qualified.rsplit_once('.') {
            Some((namespace, name)) => (self.namespace_called(namespace), name),
            None => (Some(NamespaceId::GLOBAL), qualified),
        };
        namespace.map_or(&[], |namespace| self[namespace].types_named(Name::new(name)))
    }

    /// A top-level library type, as in `library_type("System.Collections.Generic.List", 1)`.
    pub fn library_type(&self, qualified: &str, arity: usize) -> Option<TypeDefId> {
        let is_it = |&def: &TypeDefId| self.is_library(def) && self[def].arity() == arity;
        self.types_called(qualified).iter().copied().find(is_it)
    }

    pub(crate) fn type_header(&self, outline: &TypeOutline, outer: Option<TypeDefId>) -> TypeHeader {
        let accessibility = Accessibility::written(outline.modifiers).unwrap_or(match outer {
            None => Accessibility::Internal,
            Some(outer) if self[outer].is_interface() => Accessibility::Public,
            Some(_) => Accessibility::Private,
        });
        let parameters = outline.type_parameters.iter().map(|&(name, variance)| (Name::new(name), variance));
        TypeHeader {
            is_record: outline.is_record,
            modifiers: outline.modifiers,
            accessibility,
            type_params: self.push_type_params(parameters),
            ..TypeHeader::new(self, Name::new(outline.name), outline.kind, TypeOrigin::Declared, outer)
        }
    }
}

/// Whether two declarations in one place make one type. A part that lacks `partial` is reported later.
pub(crate) fn are_parts(a: &TypeOutline, b: &TypeOutline) -> bool {
    a.modifiers.union(b.modifiers).has(Modifier::Partial)
        && (a.name, a.kind, a.is_record, a.type_parameters.len())
            == (b.name, b.kind, b.is_record, b.type_parameters.len())
}

fn blank_outline(name: &'static str, kind: TypeKind, modifiers: ModifierSet) -> TypeOutline {
    let (type_parameters, extension_members) = Default::default();
    TypeOutline { namespace: None, name, kind, is_record: false, modifiers, type_parameters, extension_members }
}

impl Namespace {
    fn new(name: Name, parent: Option<NamespaceId>, is_aliased: bool) -> Namespace {
        let (units, namespaces, types, extensions) = Default::default();
        Namespace { name, parent, units, is_aliased, namespaces, types, extensions }
    }

    /// Whether the unit declares a namespace of this name within this one.
    pub fn has_namespace(&self, name: Name, unit: UnitId, symbols: &Symbols) -> bool {
        self.namespaces.get(&name).is_some_and(|&inner| symbols[inner].units.contains(&unit))
    }

    /// The types of this name, of every arity and unit.
    pub fn types_named(&self, name: Name) -> &[TypeDefId] {
        self.types.get(&name).map_or(&[], |types| types)
    }
}
