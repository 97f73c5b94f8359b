//! Base classes and interfaces.
//!
//! Invariant: what these functions return has no cycles. A type that depends on itself (§15.2.4.2) loses the bases that
//! lead back to it, and the declaration checks report it.

use smallvec::SmallVec;
use whet_base::{Diagnostic, FxHashSet};
use whet_syntax::ast::TypeSyntaxId;

use crate::resolve::Resolver;
use crate::{Special, Symbols, Syntax, Type, TypeDefId, TypeId, TypeKind, TypeList, WellKnown};

/// How long a chain of base types may be. Much that is asked of a type walks that chain.
const MAX_DEPTH: u32 = 256;

impl Symbols {
    /// `Array` for an array, the effective base class for a type parameter; nothing for `object`, interfaces, pointers.
    pub fn base_type(&self, ty: TypeId) -> Option<TypeId> {
        match self[ty] {
            Type::Named { def, .. } => match self[def].kind {
                TypeKind::Class if ty == TypeId::OBJECT => None,
                TypeKind::Class => Some(self.substitute(self.base_class(def), &self.substitution(ty))),
                TypeKind::Struct => Some(TypeId::VALUE_TYPE),
                TypeKind::Enum => Some(TypeId::ENUM),
                TypeKind::Delegate => Some(TypeId::MULTICAST_DELEGATE),
                TypeKind::Interface => None,
            },
            Type::Array { .. } => Some(TypeId::ARRAY),
            Type::Param(param) => Some(self.effective_base_class(param)),
            Type::Error | Type::Void | Type::Pointer(_) | Type::FunctionPointer(_) => None,
        }
    }

    /// The type, then its base classes.
    pub fn self_and_bases(&self, ty: TypeId) -> impl Iterator<Item = TypeId> {
        let mut last = None;
        // Unlike `successors`, this resolves a base only when it is asked for.
        std::iter::from_fn(move || {
            last = Some(last.map_or(Some(ty), |last| self.base_type(last))?);
            last
        })
    }

    pub fn derives_from(&self, def: TypeDefId, base: TypeDefId) -> bool {
        self.self_and_bases(self[def].ty).any(|ty| self.def_of(ty) == Some(base))
    }

    fn base_class(&self, def: TypeDefId) -> TypeId {
        let cell = &self[def].cells.base;
        if let Some(&base) = cell.get() {
            return base;
        }
        // While its own base list is being resolved, a class counts as deriving from `object`.
        let Some(written) = self.written_base(def) else { return TypeId::OBJECT };
        let base = || written.filter(|&base| !self.depends_on(base, def)).unwrap_or(TypeId::OBJECT);
        cell.force(self, base).copied().or(written).unwrap_or(TypeId::OBJECT)
    }

    /// The class that heads a base list; the outer option is empty while that is being resolved.
    pub fn written_base(&self, def: TypeDefId) -> Option<Option<TypeId>> {
        let resolve = || match self[def].ty.special() {
            Some(Special::Enum) => Some(TypeId::VALUE_TYPE),
            Some(Special::MulticastDelegate) => Some(TypeId::DELEGATE),
            Some(_) => None,
            None => {
                let parts = self.declarations(def).iter();
                let firsts = parts.filter_map(|&part| Some(part.scope.at(*self.node(part).bases.first()?)));
                firsts.map(|first| self.resolve_base(first)).find(|&base| self.kind_of(base) == Some(TypeKind::Class))
            }
        };
        self[def].cells.written_base.force(self, resolve).copied()
    }

    /// One entry of a base list.
    pub fn resolve_listed_base(&self, syntax: Syntax<TypeSyntaxId>, diagnostics: &mut Vec<Diagnostic>) -> TypeId {
        Resolver { in_header: true, ..Resolver::new(self, syntax.scope, diagnostics) }.ty(syntax.node)
    }

    /// The declaration checks report its errors.
    fn resolve_base(&self, syntax: Syntax<TypeSyntaxId>) -> TypeId {
        self.resolve_listed_base(syntax, &mut Vec::new())
    }

    pub fn written_interfaces(&self, def: TypeDefId) -> Option<TypeList> {
        let resolve = || {
            let mut interfaces: SmallVec<[TypeId; 8]> = SmallVec::new();
            for &part in self.declarations(def).iter().filter(|_| self[def].kind != TypeKind::Enum) {
                let bases = self.node(part).bases.iter().map(|&base| self.resolve_base(part.scope.at(base)));
                bases.filter(|&base| self.is_interface(base)).for_each(|base| self.add_distinct(&mut interfaces, base));
            }
            if let Some(equatable) = self.well_known(WellKnown::IEquatable).filter(|_| self[def].is_record) {
                self.add_distinct(&mut interfaces, self.named(equatable, &[self[def].ty]));
            }
            TypeList::new(&interfaces)
        };
        self[def].cells.written_interfaces.force(self, resolve).copied()
    }

    /// Whether `target` is reached from `start` through bases as they are written, and through enclosing types.
    /// A chain that passes the limit is reported, and counts as a cycle so that it is cut.
    pub fn depends_on(&self, start: TypeId, target: TypeDefId) -> bool {
        let mut seen = FxHashSet::default();
        let mut pending: Vec<(TypeDefId, u32)> = self.def_of(start).map(|def| (def, 1)).into_iter().collect();
        while let Some((def, depth)) = pending.pop() {
            if depth > MAX_DEPTH {
                let message = format!("this type passes the limit of {MAX_DEPTH} levels of inheritance");
                self.report(Diagnostic::limit(self.type_span(target), message));
                return true;
            }
            if def == target {
                return true;
            }
            if self[def].unit != self[target].unit || !seen.insert(def) {
                continue;
            }
            pending.extend(self[def].outer.map(|outer| (outer, depth)));
            let deeper = |base| Some((self.def_of(base)?, depth + 1));
            match self[def].kind {
                TypeKind::Class => pending.extend(self.written_base(def).flatten().and_then(deeper)),
                TypeKind::Interface => {
                    pending.extend(self.written_interfaces(def).unwrap_or_default().iter().copied().filter_map(deeper));
                }
                TypeKind::Struct | TypeKind::Enum | TypeKind::Delegate => {}
            }
        }
        false
    }

    /// Those listed in the declaration.
    pub fn declared_interfaces(&self, ty: TypeId) -> TypeList {
        let Some(def) = self.def_of(ty) else { return TypeList::EMPTY };
        let mut declared = self.written_interfaces(def).unwrap_or_default();
        if self[def].is_interface() && !declared.is_empty() {
            let acyclic = || declared.iter().copied().filter(|&base| !self.depends_on(base, def)).collect();
            declared = self[def].cells.interfaces.force(self, acyclic).copied().unwrap_or_default();
        }
        self.substitute_list(declared, &self.substitution(ty))
    }

    /// Every interface that the type implements or extends, but not itself; for arrays and type parameters too.
    pub fn all_interfaces(&self, ty: TypeId) -> TypeList {
        *self.entry(ty).all_interfaces.acyclic(|| self.collect_interfaces(ty))
    }

    fn collect_interfaces(&self, ty: TypeId) -> TypeList {
        match self[ty] {
            Type::Named { def, .. } if ty != self[def].ty => {
                self.substitute_list(self.all_interfaces(self[def].ty), &self.substitution(ty))
            }
            Type::Named { .. } => {
                self.with_their_interfaces(self.declared_interfaces(ty).iter().copied().chain(self.base_type(ty)))
            }
            Type::Array { element, rank: 1 } if !self.is_pointer(element) => {
                let generic = WellKnown::ARRAY_INTERFACES.map(|which| self.well_known_type(which, &[element]));
                self.with_their_interfaces(generic.into_iter().chain([TypeId::ARRAY]))
            }
            Type::Array { .. } => self.all_interfaces(TypeId::ARRAY),
            Type::Param(param) => self.with_their_interfaces(self.constraints(param).types.iter().copied()),
            Type::Error | Type::Void | Type::Pointer(_) | Type::FunctionPointer(_) => TypeList::EMPTY,
        }
    }

    /// The interfaces among `types`, each followed by all of its own; the others give only theirs.
    pub fn with_their_interfaces(&self, types: impl Iterator<Item = TypeId>) -> TypeList {
        let mut all = SmallVec::new();
        for ty in types {
            if self.is_interface(ty) {
                self.add_distinct(&mut all, ty);
            }
            self.all_interfaces(ty).iter().for_each(|&inherited| self.add_distinct(&mut all, inherited));
        }
        TypeList::new(&all)
    }

    fn add_distinct(&self, types: &mut SmallVec<[TypeId; 8]>, ty: TypeId) {
        if !types.iter().any(|&other| self.is_identical(other, ty)) {
            types.push(ty);
        }
    }

    /// The type itself, base class or first interface that is constructed from `def`.
    pub fn as_instance_of(&self, ty: TypeId, def: TypeDefId) -> Option<TypeId> {
        let is_it = |&candidate: &TypeId| self.def_of(candidate) == Some(def);
        if !self[def].is_interface() {
            return self.self_and_bases(ty).find(is_it);
        }
        Some(ty).filter(is_it).or_else(|| self.all_interfaces(ty).iter().copied().find(is_it))
    }

    pub fn enum_underlying(&self, ty: TypeId) -> Option<TypeId> {
        let def = self.def_of(ty).filter(|&def| self[def].kind == TypeKind::Enum)?;
        Some(*self[def].cells.underlying.acyclic(|| {
            let part = self.declarations(def)[0];
            let written = self.node(part).bases.first().map(|&base| self.resolve_base(part.scope.at(base)));
            written.filter(|&base| base.can_underlie_enum()).unwrap_or(TypeId::INT)
        }))
    }
}

impl TypeId {
    pub fn can_underlie_enum(self) -> bool {
        self.special().is_some_and(|special| (Special::SByte..=Special::ULong).contains(&special))
    }
}
