//! Who may use a member (§7.5).

use whet_base::{Diagnostic, Span};

use crate::{Accessibility, Member, MethodKind, Modifier, Scope, Symbols, TypeDefId, TypeId, UnitId};

impl Symbols {
    /// `through` is the type of the receiver, for the rule on protected instance members (§7.5.4).
    pub fn is_accessible(&self, member: Member, from: Scope, through: Option<TypeId>) -> bool {
        let (owner, accessibility, is_static) = match member {
            Member::Type(def) => match self[def].outer {
                Some(outer) => (outer, self[def].accessibility, true),
                None => return self.is_visible(def, from),
            },
            Member::Method(method) if matches!(self[method].kind, MethodKind::LocalFunction | MethodKind::Lambda) => {
                return true;
            }
            _ => {
                let header = self.header(member);
                (header.owner, header.accessibility, header.is_static())
            }
        };
        let enclosing = || self.self_and_outers(from.ty);
        let private = || enclosing().any(|def| def == owner);
        let internal = || self.shares_internals(self[owner].unit, self.unit_of(from.file));
        let protected = || {
            let through = through.filter(|&ty| !is_static && ty != TypeId::ERROR);
            let is_own = |def: TypeDefId| through.is_none_or(|ty| self.as_instance_of(ty, def).is_some());
            private() || enclosing().any(|def| self.inherits_members(def, owner) && is_own(def))
        };
        match accessibility {
            Accessibility::Public => true,
            Accessibility::Private => private(),
            Accessibility::Internal => internal(),
            Accessibility::Protected => protected(),
            Accessibility::ProtectedInternal => internal() || protected(),
            Accessibility::PrivateProtected => internal() && protected(),
        }
    }

    /// Whether a top-level type is accessible.
    pub(crate) fn is_visible(&self, def: TypeDefId, scope: Scope) -> bool {
        let (ty, unit) = (&self[def], self.unit_of(scope.file));
        if ty.modifiers.has(Modifier::File) {
            return ty.homes.iter().any(|&(file, _)| file == scope.file);
        }
        ty.accessibility == Accessibility::Public && unit != UnitId::LIBRARY || self.shares_internals(ty.unit, unit)
    }

    /// This runs while base lists are being resolved, so it must not cache the interfaces that it finds.
    fn inherits_members(&self, def: TypeDefId, owner: TypeDefId) -> bool {
        if !self[owner].is_interface() {
            return self.derives_from(def, owner);
        }
        let ty = self[def].ty;
        let supertypes = self.declared_interfaces(ty).as_slice().iter().copied().chain(self.base_type(ty));
        def == owner || supertypes.filter_map(|ty| self.def_of(ty)).any(|def| self.inherits_members(def, owner))
    }

    /// The error for using a member that `is_accessible` refused.
    pub fn inaccessible(&self, member: Member, span: Span) -> Diagnostic {
        let header = self.header(member);
        let message =
            format!("`{}` is {}, and cannot be used here", self.display_member(member), header.accessibility.text());
        Diagnostic::error(122, span, message).secondary(header.span, "declared here")
    }
}
