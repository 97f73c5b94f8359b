//! Looks a simple name up in the namespaces around a scope, and in what they import (§7.8.1).
//!
//! Invariant: a unit sees only its own names, those of its references and those of the library, in that order.

use smallvec::SmallVec;
use whet_base::{Diagnostic, Name};
use whet_syntax::ast::Ident;

use crate::imports::Imports;
use crate::units::Nearness;
use crate::{Member, Modifier, NamespaceId, NamespaceOrType, Scope, Symbols, TypeDefId, TypeId, UnitId};

/// What a simple name means outside all types.
#[derive(Clone, Debug)]
pub enum Imported {
    Name(NamespaceOrType),
    /// Static members from `using static`, each with the constructed type that declares it.
    /// Several that are not all methods are ambiguous.
    Members(Vec<(TypeId, Member)>),
}

impl Symbols {
    /// The part of `lookup_name` outside all types. It also finds, through `using static`, the members that `suits`
    /// accepts. A name that `is_invoked` passes over types (§12.5).
    pub fn lookup_in_namespaces(
        &self,
        scope: Scope,
        name: Ident,
        args: &[TypeId],
        is_invoked: bool,
        suits: &dyn Fn(TypeId, Member) -> bool,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<Imported> {
        self.levels(scope).find_map(|level| {
            let declared = self.declared_in_level(scope, level, name, args, diagnostics);
            if let Some(declared) = declared.filter(|it| !is_invoked || matches!(it, NamespaceOrType::Namespace(_))) {
                return Some(Imported::Name(declared));
            }
            let mut members = self.imported_members(scope, level, name.name);
            members.retain(|&(owner, member)| suits(owner, member));
            let hides_types = is_invoked || members.iter().any(|(_, member)| member.as_method().is_some());
            match if hides_types { None } else { self.imported_type(scope, level, name, args, diagnostics) } {
                None => (!members.is_empty()).then_some(Imported::Members(members)),
                Some(ty) if members.is_empty() => Some(Imported::Name(ty)),
                Some(_) => {
                    let message = format!("`{}` is both an imported type and an imported member", name.name);
                    diagnostics.push(Diagnostic::error(229, name.span, message));
                    Some(Imported::Name(NamespaceOrType::ERROR))
                }
            }
        })
    }

    pub(crate) fn lookup_type_in_namespaces(
        &self,
        scope: Scope,
        name: Ident,
        args: &[TypeId],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<NamespaceOrType> {
        self.levels(scope).find_map(|level| {
            let declared = self.declared_in_level(scope, level, name, args, diagnostics);
            declared.or_else(|| self.imported_type(scope, level, name, args, diagnostics))
        })
    }

    /// A member of the namespace, or an alias of its body.
    fn declared_in_level(
        &self,
        scope: Scope,
        level: &Imports,
        name: Ident,
        args: &[TypeId],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<NamespaceOrType> {
        let alias = if args.is_empty() { self.alias(level, name.name) } else { None };
        let member = self.namespace_member(scope, level.namespace, name, args, diagnostics);
        if alias.is_some() && member.is_some() {
            let message = format!("`{}` is both an alias and a member of the enclosing namespace", name.name);
            diagnostics.push(Diagnostic::error(576, name.span, message));
            return Some(NamespaceOrType::ERROR);
        }
        member.or(alias)
    }

    fn imported_type(
        &self,
        scope: Scope,
        level: &Imports,
        name: Ident,
        args: &[TypeId],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<NamespaceOrType> {
        let mut types: SmallVec<[TypeId; 2]> = SmallVec::new();
        for imported in self.imported(level) {
            let found = match imported {
                NamespaceOrType::Namespace(namespace) => {
                    let def = self.namespace_type(scope, namespace, name.name, args.len());
                    def.map(|def| self.unrivalled(def, scope, namespace, name, args, diagnostics))
                }
                NamespaceOrType::Type(ty) => self.nested_type(ty, name.name, args, Some(scope)),
            };
            types.extend(found.filter(|found| !types.contains(found)));
        }
        if let [a, b, ..] = types[..] {
            let (a, b) = (self.display_qualified(a), self.display_qualified(b));
            let ambiguity = Diagnostic::error(104, name.span, format!("`{}` could be `{a}` or `{b}`", name.name));
            diagnostics.push(ambiguity.help("qualify the name, or declare an alias for it"));
            return Some(NamespaceOrType::ERROR);
        }
        types.first().copied().map(NamespaceOrType::Type)
    }

    fn imported_members(&self, scope: Scope, level: &Imports, name: Name) -> Vec<(TypeId, Member)> {
        let mut found = Vec::new();
        for imported in self.imported(level) {
            let NamespaceOrType::Type(owner) = imported else { continue };
            let Some(def) = self.def_of(owner) else { continue };
            // An extension method is imported only for calls through its receiver.
            let declared = self.members_named(def, name).iter().copied().filter(|&member| match member {
                Member::Method(method) => !self[method].is_extension,
                _ => !matches!(member, Member::Type(_)) && !self.is_extension_member(member),
            });
            for member in declared.chain(self.extension_accessors(def, name).map(Member::Method)) {
                let is_imported = self.header(member).is_static() && self.is_accessible(member, scope, None);
                if is_imported && !found.contains(&(owner, member)) {
                    found.push((owner, member));
                }
            }
        }
        found
    }

    pub(crate) fn namespace_member(
        &self,
        scope: Scope,
        namespace: NamespaceId,
        name: Ident,
        args: &[TypeId],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<NamespaceOrType> {
        let nearness = |&declarer: &UnitId| self.nearness(declarer, namespace, self.unit_of(scope.file));
        let inner = self[namespace].namespaces.get(&name.name).copied().filter(|_| args.is_empty());
        let of_inner = inner.and_then(|inner| self[inner].units.iter().filter_map(nearness).max());
        match self.namespace_type(scope, namespace, name.name, args.len()) {
            Some(def) if nearness(&self[def].unit) > of_inner => {
                Some(NamespaceOrType::Type(self.unrivalled(def, scope, namespace, name, args, diagnostics)))
            }
            _ => of_inner.and(inner).map(NamespaceOrType::Namespace),
        }
    }

    pub(crate) fn namespace_type(
        &self,
        scope: Scope,
        namespace: NamespaceId,
        name: Name,
        arity: usize,
    ) -> Option<TypeDefId> {
        let candidates = self.namespace_types(scope, namespace, name, arity).rev();
        candidates
            .max_by_key(|&(def, nearness)| (self[def].modifiers.has(Modifier::File), nearness))
            .map(|(def, _)| def)
    }

    fn namespace_types(
        &self,
        scope: Scope,
        namespace: NamespaceId,
        name: Name,
        arity: usize,
    ) -> impl DoubleEndedIterator<Item = (TypeDefId, Nearness)> {
        let namesakes = self[namespace].types_named(name).iter().copied();
        let visible = namesakes.filter(move |&def| self[def].arity() == arity && self.is_visible(def, scope));
        visible.filter_map(move |def| Some((def, self.nearness(self[def].unit, namespace, self.unit_of(scope.file))?)))
    }

    /// The type that `namespace_type` found, unless a second reference has one of that name too.
    fn unrivalled(
        &self,
        def: TypeDefId,
        scope: Scope,
        namespace: NamespaceId,
        name: Ident,
        args: &[TypeId],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> TypeId {
        let unit = self[def].unit;
        let is_rival =
            |&(other, nearness): &(TypeDefId, _)| nearness == Nearness::Referenced && self[other].unit != unit;
        let mut rivals = self.namespace_types(scope, namespace, name.name, args.len()).filter(is_rival);
        let is_referenced = unit != UnitId::LIBRARY && unit != self.unit_of(scope.file);
        let Some((rival, _)) = is_referenced.then(|| rivals.next()).flatten() else { return self.named(def, args) };
        let (own, other) = (&self[unit].name, &self[self[rival].unit].name);
        let error =
            Diagnostic::error(433, name.span, format!("both `{own}` and `{other}` have a type `{}`", name.name));
        diagnostics.push(error.help("give one `ProjectReference` some `Aliases`, and use `extern alias`"));
        TypeId::ERROR
    }
}
